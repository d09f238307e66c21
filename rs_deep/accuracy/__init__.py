"""Accuracy figures, area estimates and the HTML report that every job shares."""
