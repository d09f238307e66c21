"""The recipes of the water models."""
