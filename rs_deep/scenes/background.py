"""Examples of "everything else", for a user who has marked only what they look for."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

import numpy as np

from rs_deep.geo.grid import Window
from rs_deep.scenes.cells import Cells
from rs_deep.scenes.head import Head
from rs_deep.scenes.likeness import condensed, likeness

_CELLS = 240
_FOLDS = 5
_Place = tuple[int, Window]  # an image's position, and a cell on it


def unmarked(cells: Sequence[Cells], marked: Sequence[_Place], has_data: Callable[[_Place], bool]) -> list[_Place]:
    """Cells drawn from all over the images that overlap no marked one by much."""
    found = []
    for index, layout in enumerate(cells):
        (width, height), (across, down) = layout.grid.window[2:], layout.size
        columns, rows = math.ceil(width / across), math.ceil(height / down)
        x, y = np.array([view[:2] for image, view in marked if image == index]).reshape(-1, 2).T
        count = min(columns * rows, max(1, _CELLS // len(cells)))
        for number in np.sort(np.random.default_rng(0).choice(columns * rows, count, replace=False)).tolist():
            view = layout.around((number % columns + 0.5) * across, (number // columns + 0.5) * down)
            if not ((np.abs(x - view.x) < 0.75 * across) & (np.abs(y - view.y) < 0.75 * down)).any():
                found.append((index, view))
    return list(filter(has_data, dict.fromkeys(found)))


def lookalikes(features: np.ndarray, is_marked: np.ndarray) -> np.ndarray:
    """The unmarked rows that seem to be of the marked class, and so must not count against it.

    At first these are the rows as like the marked ones as those are like each other. Then an SVM that has not seen a
    row decides. The least alike always stays.
    """
    marked, points = np.flatnonzero(is_marked), condensed(features)
    scores = likeness(points, marked.tolist())
    tried = marked[:: -(-len(marked) // 20)] if len(marked) > 1 else marked[:0]
    usual = [likeness(points, marked[marked != row].tolist())[row] for row in tried]
    least = 0.7 * float(np.median(usual)) if usual else 0.5
    alike, folds = ~is_marked & (scores > max(least, scores.min())), np.arange(len(features)) % _FOLDS
    for _ in range(2):
        found = alike.copy()
        for fold in range(_FOLDS):
            tested = ~is_marked & (folds == fold)
            used = ~tested & ~alike
            if tested.any() and not is_marked[used].all():
                answers = Head.fit(features[used], is_marked[used].astype(int), 2)(features[tested])[0]
                found[tested] = answers.argmax(axis=1) == 1
        alike = found & (scores > scores.min())
    return alike
