"""Scores turned into probabilities by one factor, fitted to samples that were held out."""

from __future__ import annotations

import numpy as np

_FACTORS = 0.25 * 48 ** (np.arange(25) / 19)  # up to 33
_USUAL = 2.5


def calibrate(scores: np.ndarray, labels: np.ndarray, weights: np.ndarray | None = None) -> tuple[float, float]:
    """The factor whose softmax of `scores` [samples, classes] has the least log loss, and that loss."""
    if not len(labels):
        return _USUAL, 0.0
    below = (scores - scores.max(axis=1, keepdims=True)).astype(np.float32)
    # Platt's correction: a few samples that are all right do not prove certainty.
    doubt = 1 / (len(labels) + 2)
    own = (1 - doubt) * below[np.arange(len(labels)), labels] + doubt * below.mean(axis=1)
    losses = [
        np.average(np.log(np.exp(float(factor) * below).sum(axis=1)) - factor * own, weights=weights)
        for factor in _FACTORS
    ]
    return float(_FACTORS[np.argmin(losses)]), float(min(losses))
