"""How much a trained water model changes the map where there are no labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Window
from rs_deep.geo.part import Part
from rs_deep.learning.labelled import Labelled
from rs_deep.water.classes import LAND, UNKNOWN, WATER
from rs_deep.water.detect import Detector

_SIDE, _MOST_SQUARES = 512, 12


@dataclass(frozen=True)
class Change:
    """Shares of the unlabelled pixels that both models map."""

    to_water: float
    to_land: float
    is_sample: bool  # of a scene too large to map twice for this

    @property
    def total(self) -> float:
        return self.to_water + self.to_land


def measure_change(
    before: Sequence[Detector], after: Sequence[Detector], labelled: Labelled, feedback: Feedback
) -> Change | None:
    """None where every pixel is labelled."""
    squares = [
        (index, square)
        for index, detector in enumerate(before)
        for square in detector.image.grid.window.split(*(_SIDE * min(detector.inputs.shrink, 4),) * 2)
    ]
    counts, done, is_sample = np.zeros(3), 0, False
    for position in np.random.default_rng(0).permutation(len(squares)):
        if is_sample := done == _MOST_SQUARES:
            break
        index, square = squares[position]
        quiet = feedback.part(*(done / min(len(squares), _MOST_SQUARES),) * 2)
        old = _classes(before[index], square, quiet)
        if (old == UNKNOWN).all():
            continue
        new, done = _classes(after[index], square, quiet), done + 1
        rows, columns = labelled.rows - square.y, labelled.columns - square.x
        here = (labelled.image == index) & (rows >= 0) & (rows < square.height) & (columns >= 0)
        here &= columns < square.width
        old[rows[here], columns[here]] = UNKNOWN
        kinds = (old == LAND) & (new == WATER), (old == WATER) & (new == LAND), (old != UNKNOWN) & (new != UNKNOWN)
        counts += [np.count_nonzero(kind) for kind in kinds]
    return Change(float(counts[0] / counts[2]), float(counts[1] / counts[2]), is_sample) if counts[2] else None


def _classes(detector: Detector, square: Window, feedback: Feedback) -> np.ndarray:
    classes = np.full(square.shape, UNKNOWN, np.uint8)
    for window, result, known in detector.windows(Part(square), feedback):
        if result:
            np.copyto(classes[window.slices], result[0], where=True if known is None else known)
    return classes
