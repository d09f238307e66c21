"""The ground around cloud, on which no comparison of dates may rest.

A cloud's thin edge over a lake looks like land, and the models doubt the water beside it. One map hardly shows that,
but between two dates it becomes a flood. So near cloud, only a sure verdict on clear ground counts.
"""

from __future__ import annotations

from pathlib import Path

import numpy as np

from rs_deep.geo.grid import Grid, Window
from rs_deep.geo.sums import cell_sums, sums_around
from rs_deep.output.raster import ValueRaster
from rs_deep.output.staging import Staging
from rs_deep.raster.fill import grown
from rs_deep.raster.image import Image
from rs_deep.reading.reading import Reading
from rs_deep.reading.units import REFLECTANCE
from rs_deep.water.classes import LAND, UNKNOWN

_CELL, _REACH = 16, 6  # pixels, and cells: how far "near" is
_LEAST_CLOUD = 0.005  # of the ground within reach
_EDGE = 2  # pixels around cloud and haze
_UNSURE = (0.03, 0.8)  # probabilities of water
# Haze raises blue - red / 2, which is much the same on all clear ground of a scene.
_HAZE_RISE, _HAZE_LIMITS = 0.03, (0.06, 0.085)


class Doubts(ValueRaster):
    """Takes probabilities of water, and keeps only where they are unsure."""

    def __init__(self, stage: Staging, path: Path, grid: Grid) -> None:
        super().__init__(stage, path, grid, "", dtype=np.uint8, nodata=2)

    def write(self, window: Window, values: np.ndarray | None, known: np.ndarray | None = None) -> np.ndarray:
        return super().write(window, None if values is None else (values > _UNSURE[0]) & (values < _UNSURE[1]))


class Haze:
    """`classes` and `doubts` are the map of the `region` of the image that was read."""

    def __init__(self, reading: Reading, region: Window, classes: Image, doubts: Image) -> None:
        self._colours = reading.of_roles(("blue", "red")) or reading.take([0])
        self._region, self._classes, self._doubts = region, classes, doubts
        self._limit = None
        if self._colours.units.kind == REFLECTANCE and len(self._colours.image.bands) == 2:
            sample = self._haziness(self._colours.sample)
            clear = np.median(sample[sample <= max(sample.min(), _HAZE_LIMITS[1])])
            self._limit = np.clip(clear + _HAZE_RISE, *_HAZE_LIMITS)

    def cleared(self, window: Window) -> tuple[Window, np.ndarray]:
        """The window's classes, with all that is doubtful near cloud unknown."""
        around = window.grown(_CELL * (_REACH + 1)).intersection(self._classes.grid.window) or window
        classes, core = self._classes.read(around).data[0], window.within(around)
        if not (classes == UNKNOWN).any():
            return window, classes[core]
        data, valid = self._colours.image.read(
            around._replace(x=around.x + self._region.x, y=around.y + self._region.y)
        )
        cloud = (classes == UNKNOWN) & valid
        cloudy = sums_around(cell_sums(cloud, _CELL), _REACH) > _LEAST_CLOUD * (_CELL * (2 * _REACH + 1)) ** 2
        if cloudy.any():
            near = cloudy.repeat(_CELL, 0).repeat(_CELL, 1)[: around.height, : around.width]
            if self._limit is not None:
                cloud |= (classes == LAND) & (self._haziness(data) > self._limit)
            doubtful = grown(cloud & near, _EDGE) | (near & (self._doubts.read(around).data[0] == 1))
            classes = np.where(doubtful, np.uint8(UNKNOWN), classes)
        return window, classes[core]

    def _haziness(self, stored: np.ndarray) -> np.ndarray:
        blue, red = self._colours.units.apply(stored)
        return blue - red / 2
