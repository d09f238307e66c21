"""How alike the cells of one image are, from their features."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from rs_deep.scenes.head import softened, unit

_AXES = 64
_NEIGHBOURS = 8
_ROWS = 2048  # that are worked on at a time, and that the axes are fitted to


def condensed(features: np.ndarray) -> np.ndarray:
    """Unit vectors along the axes in which the rows differ most, half whitened. What all share counts for little."""
    sample = softened(features[:: -(-len(features) // _ROWS)].astype(np.float32))
    mean, spread = sample.mean(axis=0), sample.std(axis=0)
    scale = 1 / (spread + spread.mean() + 0.05 * np.abs(mean).mean() + 1e-9)
    sample = (sample - mean) * scale
    basis = np.random.default_rng(0).standard_normal((len(mean), _AXES + 16), np.float32)
    for _ in range(3):  # a full decomposition would take longer than all else in a search
        basis = np.linalg.qr(sample.T @ (sample @ basis))[0]
    _, sizes, turn = np.linalg.svd(sample @ basis, full_matrices=False)
    weights = np.sqrt((sizes[0] + 1e-9) / (sizes[:_AXES] + 0.1 * sizes[0] + 1e-9))
    axes = scale[:, None] * (basis @ turn[:_AXES].T * weights)
    parts = (features[at : at + _ROWS].astype(np.float32) for at in range(0, len(features), _ROWS))
    points = np.concatenate([(softened(part) - mean) @ axes for part in parts])
    # The constant keeps cells alike where the whole image is of one kind, and only noise tells them apart.
    return unit(np.column_stack([points, np.full(len(points), 0.1 * math.sqrt(len(mean)), np.float32)]))


def likeness(points: np.ndarray, examples: Sequence[int]) -> np.ndarray:
    """For each of the `condensed` rows, the mean of its cosines to the nearest example and to the examples' mean.

    Each example is first moved towards its nearest rows, which share its kind but not its accidents.
    """
    count, total = min(_NEIGHBOURS + 1, len(points)), np.zeros_like(points[0])
    nearest = np.full(len(points), -1, np.float32)
    for example in examples:
        cosines = points @ points[example]
        near = np.argpartition(-cosines, count - 1)[:count]
        wanted = unit(np.square(cosines[near].clip(0))[None] @ points[near])[0]
        nearest, total = np.maximum(nearest, points @ wanted), total + wanted
    scores = ((nearest + points @ unit(total[None])[0]) / 2).clip(-1, 1)
    scores[list(examples)] = 1
    return scores
