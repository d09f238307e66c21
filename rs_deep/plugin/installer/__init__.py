"""Installs the Python packages that QGIS does not bring into the user's profile."""
