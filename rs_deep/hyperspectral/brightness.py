"""The gain between an image and the one that a model learned from, as between two flight lines.

The card keeps typical pixels of the training image. A gain counts only if it brings the new image's pixels nearer to
those, and those nearer to the new image's, so that ground that is merely darker is left as it is.
"""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

_TYPICAL = 64
_PIXELS = 1000
_LEAST_PIXELS = 50
_GAINS = 2 ** np.linspace(-1, 1, 41)
_CLEARLY = 0.15  # nearer, in the logarithm of the distance


def thinned(pixels: np.ndarray) -> np.ndarray:
    """At most so many of [bands, n] as are needed here."""
    return pixels[:, np.random.default_rng(0).permutation(pixels.shape[1])[:_PIXELS]]


def typical_pixels(components: np.ndarray) -> np.ndarray:
    """[typical, components] by k-means, from [components, pixels]."""
    points = components.T.astype(float)
    centres = points[:: -(-len(points) // _TYPICAL)].copy()
    for _ in range(8):
        nearest = _distances(points, centres).argmin(axis=1)
        for index in np.unique(nearest):
            centres[index] = points[nearest == index].mean(axis=0)
    return centres


def find_gain(undone: Callable[[float], np.ndarray], typical: np.ndarray, linear: bool) -> float:
    """`undone` gives the components [components, pixels] of an image's pixels, once divided by a gain."""

    def misfits(gain: float) -> tuple[float, float]:
        distances = _distances(undone(gain).T.astype(float), typical)
        there, back = (np.log(distances.min(axis=axis) + 1e-3).mean() / 2 for axis in (1, 0))
        return there + linear * np.log(gain), back  # dividing shrinks the noise too, which is no better fit

    if undone(1).shape[1] < _LEAST_PIXELS:
        return 1.0
    coarse = min(_GAINS, key=lambda gain: sum(misfits(gain)))
    best = min(coarse * 2 ** np.linspace(-0.05, 0.05, 21), key=lambda gain: sum(misfits(gain)))
    gained = np.subtract(misfits(1), misfits(best))
    return float(best) if gained.min() > 0 and gained.sum() > _CLEARLY and _GAINS[0] < coarse < _GAINS[-1] else 1.0


def _distances(points: np.ndarray, others: np.ndarray) -> np.ndarray:
    squares = np.square(points).sum(axis=1)[:, None] + np.square(others).sum(axis=1)
    return np.maximum(squares - 2 * points @ others.T, 0)
