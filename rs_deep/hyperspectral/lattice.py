"""A model run on a quarter of the pixels, and on the others only where those do not already tell the answer."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

_ALIKE = 0.6  # squared distance, in components, from the mean of the pixels either side: thrice that of neighbours


def sparsely(
    run: Callable[[np.ndarray], np.ndarray], components: np.ndarray, valid: np.ndarray, classes: int
) -> np.ndarray:
    """[rows, height, width] of what `run` gives as [rows, n] for n flat positions; its first rows are probabilities.

    Every second pixel of every second row is run. A pixel between them takes their mean if they have one class and it
    looks like them. So edges, roads and ponds are always run.
    """
    pixels = np.arange(valid.size).reshape(valid.shape)
    anchors = np.s_[::2, ::2]
    known = run(pixels[anchors].ravel()).reshape(-1, *pixels[anchors].shape)
    result, found = np.zeros((len(known), *valid.shape), np.float32), np.zeros(valid.shape, np.uint16)
    result[(..., *anchors)], found[anchors] = known, first_best(known[:classes]) * valid[anchors]
    expected = components.copy()
    # Along the anchors' rows, and then down every column.
    for axis, lines in ((1, np.s_[::2]), (0, np.s_[:])):
        count = (valid.shape[axis] - 1) // 2
        before, between, after = (
            (lines, side) if axis else (side, lines) for side in (slice(i, 2 * count + i, 2) for i in range(3))
        )
        for values in (result, expected):
            values[(..., *between)] = (values[(..., *before)] + values[(..., *after)]) / 2
        found[between] = found[before] * (found[before] == found[after])
    expected -= components
    needed = (found == 0) | (np.einsum("cyx,cyx->yx", expected, expected) > _ALIKE)
    needed[anchors] = False
    chosen = np.flatnonzero(needed & valid)
    for row, values in zip(result.reshape(len(result), -1), run(chosen)):
        row[chosen] = values
    return result


def first_best(scores: np.ndarray) -> np.ndarray:
    """argmax + 1 over the first axis, which numpy would first move to the end."""
    best, most = np.ones(scores.shape[1:], np.uint16), scores[0].copy()
    for position, values in enumerate(scores[1:], 2):
        np.maximum(best, (values > most) * np.uint16(position), out=best)
        np.maximum(most, values, out=most)
    return best
