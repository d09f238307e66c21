"""The recipe of the cloud model."""
