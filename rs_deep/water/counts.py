"""On how many dates each pixel was seen, and on how many it was water."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from rs_deep.feedback import Feedback
from rs_deep.geo.area import Area
from rs_deep.geo.grid import Grid, Window
from rs_deep.output.raster import ValueRaster
from rs_deep.output.scratch import ScratchRaster
from rs_deep.output.staging import Staging
from rs_deep.raster.opening import open_raster
from rs_deep.water.classes import UNKNOWN, WATER
from rs_deep.water.estimates import LEVELS, STATES, kinds_of
from rs_deep.water.masks import WINDOW
from rs_deep.water.observed import Observed
from rs_deep.water.zones import Zones

_SEEN = 1 << 16  # a pixel's two counts share one number: the dates seen in its upper half, those wet in its lower
MOST_DATES = _SEEN - 1
_CLEAR_SHARE = 0.9  # seen, of the ground that any date saw
_KINDS = LEVELS * STATES


class Counts:
    """`maps` are the dates' water maps on the grid.

    Cloud comes with high water, so the counts of pixels that were seen on different dates do not compare. Where there
    are enough clear dates, those are counted apart, to judge hidden pixels by.
    """

    def __init__(self, maps: Sequence[Path], grid: Grid, area: Area | None, stage: Staging, feedback: Feedback) -> None:
        self.grid, self._area, self._feedback = grid, area, feedback
        self._all, self._of_clear = (ScratchRaster(stage, grid, np.uint32) for _ in range(2))
        self.seen_shares = {path: self._add(path, self._all) for path in maps}
        ever = Observed(grid, area)
        for window in self._windows():
            ever.add(window, self._all.read(window) > 0)
        ever.log(feedback)
        clear = {path for path, share in self.seen_shares.items() if share >= _CLEAR_SHARE * ever.share}
        self._clear = clear if max(2, len(maps) / 5) <= len(clear) < len(maps) else set()
        for path in self._clear:
            self._add(path, self._of_clear)

    def write(self, frequency: ValueRaster, count: ValueRaster | None) -> None:
        for window in self._windows():
            seen, wet = np.divmod(self._all.read(window), _SEEN)
            frequency.write(window, wet / np.maximum(seen, 1), seen > 0)
            if count:
                count.write(window, seen)

    def kinds(self, path: Path, lakes: Zones | None) -> tuple[np.ndarray, np.ndarray]:
        """The area of each of `kinds_of` on that date: on the whole grid, and in each lake."""
        whole, by_lake = np.zeros(_KINDS), np.zeros((len(lakes or ()), _KINDS))
        for window, classes in self._read(path):
            own = _as_counts(classes)
            others = self._all.read(window) - own
            if self._clear:
                clear = self._of_clear.read(window) - own * (path in self._clear)
                others = np.where(clear > 0, clear, others)
            kinds = kinds_of(classes, others >> 16, others & MOST_DATES)
            sizes = np.broadcast_to(self.grid.pixel_areas_m2(window) if self.grid.resolution_m else 1.0, window.shape)
            whole += np.bincount(kinds.ravel(), sizes.ravel(), _KINDS)
            for runs in lakes.runs(window) if lakes else ():
                pixels = runs.pixels()
                places = pixels.owner * _KINDS + kinds[pixels.row, pixels.start]
                by_lake += np.bincount(places, pixels.amount, by_lake.size).reshape(by_lake.shape)
        return whole, by_lake

    def _add(self, path: Path, counts: ScratchRaster) -> float:
        """Returns the share that this date saw."""
        observed = Observed(self.grid, self._area)
        for window, classes in self._read(path):
            counts.write(window, counts.read(window) + _as_counts(classes))
            observed.add(window, classes != UNKNOWN)
        return observed.share

    def _read(self, path: Path) -> Iterator[tuple[Window, np.ndarray]]:
        stored = open_raster(path)
        for window in self._windows():
            yield window, stored.read(window).data[0]
        stored.close()

    def _windows(self) -> Iterator[Window]:
        for window in self.grid.window.split(WINDOW, WINDOW):
            self._feedback.check()
            yield window


def _as_counts(classes: np.ndarray) -> np.ndarray:
    return (classes != UNKNOWN) * np.uint32(_SEEN) + (classes == WATER)
