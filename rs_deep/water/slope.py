"""Where an elevation model is too steep for water."""

from __future__ import annotations

import math

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.geo.area import footprint, window_around
from rs_deep.geo.grid import Grid, Window
from rs_deep.i18n import tr
from rs_deep.raster.image import Image
from rs_deep.raster.warp import warp


class Slopes:
    """Heights are taken to be in metres. Where the model has none, nothing is steep."""

    def __init__(self, elevation: Image, grid: Grid, most_degrees: float) -> None:
        covered = window_around(footprint(elevation.grid, grid.crs), grid)
        if len(elevation.bands) != 1 or not grid.resolution_m or not (covered and covered.intersection(grid.window)):
            message = tr("{name} must be one band of heights that overlaps the imagery, and both need a CRS.")
            raise RsDeepError(message.format(name=elevation.name))
        self._heights, self._grid = warp(elevation.floating(), grid, "bilinear"), grid
        self._limit = math.tan(math.radians(most_degrees)) / elevation.bands[0].scale

    def steep(self, window: Window) -> np.ndarray:
        around = window.grown(1).intersection(self._grid.window) or window
        if min(around.shape) < 2:
            return np.zeros(window.shape, bool)
        data, valid = self._heights.read(around)
        width, height = self._grid.sizes_at(
            np.array(window.x + window.width / 2), np.array(window.y + window.height / 2)
        )
        down, across = np.gradient(np.where(valid, data[0], np.nan), float(height), float(width))
        return (np.hypot(down, across) > self._limit)[window.within(around)]
