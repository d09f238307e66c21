"""What the trainers share: labelled pixels, sampling, folds, calibration, linear heads and torch helpers."""
