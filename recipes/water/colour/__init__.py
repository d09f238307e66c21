"""The recipe of the colour model."""
