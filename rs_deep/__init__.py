"""RS Deep."""
