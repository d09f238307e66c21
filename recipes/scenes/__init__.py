"""What the recipes of the scene models share."""
