"""Support vector machines with squared slack, one class against the rest, solved exactly by active sets.

Such a machine is a least-squares fit to the samples inside its margin (Keerthi and DeCoste 2005), so it is found by
refitting until that set stays the same. The bias is a constant that the caller adds to the kernel or the features.
"""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from rs_deep.feedback import Feedback
from rs_deep.learning.ridge import least_squares, ridge_solve

MOST_REFITTED = 255  # classes: refitting takes time as their fourth power, so more keep the least-squares fit
_MOST_REFITS = 30
_MOST_IN_A_GRAM = 2000  # samples


def fit_kernel(kernel: np.ndarray, targets: np.ndarray, penalty: float, start: np.ndarray | None = None) -> np.ndarray:
    """The signed dual coefficients [samples, classes], zero but for support vectors. `start` is an earlier answer."""

    def solve(chosen: np.ndarray, target: np.ndarray) -> np.ndarray:
        dual = np.zeros(len(kernel))
        dual[chosen] = ridge_solve(kernel[chosen][:, chosen], target[chosen], 1 / penalty)
        return dual

    if start is None:
        start = ridge_solve(kernel.copy(), targets, 1 / penalty)
    return _settle(kernel, targets, start * targets > 0, solve)


def fit_features(
    features: np.ndarray, targets: np.ndarray, costs: np.ndarray, start: np.ndarray | None, feedback: Feedback
) -> np.ndarray:
    """The weights [features, classes] of a linear machine. `costs` is each sample's C, `start` an earlier answer."""
    roots = np.sqrt(costs)
    scaled = features * roots[:, None]
    if targets.shape[1] > MOST_REFITTED:
        feedback.check()
        return least_squares(scaled, targets * roots[:, None])
    gram = scaled @ scaled.T if len(scaled) <= _MOST_IN_A_GRAM else None

    def solve(chosen: np.ndarray, target: np.ndarray) -> np.ndarray:
        feedback.check()
        right = target[chosen] * roots[chosen]
        if gram is not None and len(chosen) < scaled.shape[1]:
            return ridge_solve(gram[chosen][:, chosen], right, 1) @ scaled[chosen]
        return least_squares(scaled[chosen], right)

    if start is None:
        start = least_squares(scaled, targets * roots[:, None])
    return _settle(features, targets, features @ start * targets < 1, solve)


def _settle(
    design: np.ndarray, targets: np.ndarray, inside: np.ndarray, solve: Callable[[np.ndarray, np.ndarray], np.ndarray]
) -> np.ndarray:
    solution = np.zeros((design.shape[1], targets.shape[1]))
    moving = np.arange(targets.shape[1])
    for _ in range(_MOST_REFITS):
        for column in moving:
            solution[:, column] = solve(np.flatnonzero(inside[:, column]), targets[:, column])
        now = design @ solution[:, moving] * targets[:, moving] < 1
        changed = (now != inside[:, moving]).any(axis=0)
        inside[:, moving] = now
        moving = moving[changed]
        if not moving.size:
            break
    return solution
