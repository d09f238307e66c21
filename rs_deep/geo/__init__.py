"""Grids, windows, features and areas of interest."""
