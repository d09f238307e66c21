"""What a flood has put under water, and the brief that tells it."""
