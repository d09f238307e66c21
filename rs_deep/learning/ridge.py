"""Ridge regression onto classes: a least-squares SVM, one class against the rest."""

from __future__ import annotations

import numpy as np


def signs(labels: np.ndarray, classes: int) -> np.ndarray:
    """[samples, classes]: 1 for a sample's class and -1 for the others."""
    return np.where(labels[:, None] == np.arange(classes), 1.0, -1.0)


def least_squares(features: np.ndarray, targets: np.ndarray, ridge: float = 1) -> np.ndarray:
    """The weights [features, classes], by whichever of the two systems is the smaller."""
    if len(features) < features.shape[1]:
        return features.T @ ridge_solve(features @ features.T, targets, ridge)
    return ridge_solve(features.T @ features, features.T @ targets, ridge)


def ridge_solve(matrix: np.ndarray, right: np.ndarray, ridge: float) -> np.ndarray:
    """Solve (matrix + ridge I) x = right, overwriting `matrix`."""
    matrix.flat[:: len(matrix) + 1] += ridge
    return np.linalg.solve(matrix, right)
