"""An elevation model on the imagery's grid, and where it is too steep for water."""

from __future__ import annotations

import math
import re
from dataclasses import replace

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.geo.extents import overlaps
from rs_deep.geo.grid import Grid, Window
from rs_deep.i18n import tr
from rs_deep.raster.fill import Fill
from rs_deep.raster.image import Image
from rs_deep.raster.opening import open_raster
from rs_deep.raster.source import ImageSource
from rs_deep.raster.warp import Warped, warp
from rs_deep.reading.sample import LOWEST

_UNITS = (("ft|foot|feet", 0.3048), ("^(?:cm|centi)", 0.01), ("^(?:mm|milli)", 0.001), ("^(?:dm|deci)", 0.1))


def open_heights(source: ImageSource) -> Image:
    """The band's scale leads to metres, from the unit that the file states."""
    image = open_raster(source)
    metres = _metres_in_unit(image.dataset.GetRasterBand(1).GetUnitType())
    bands = tuple(replace(band, scale=band.scale * metres, offset=band.offset * metres) for band in image.bands)
    return replace(image, bands=bands, fill=Fill(flat=(32767, 65535), low=LOWEST))


def _metres_in_unit(unit: str) -> float:
    """GDAL gives a GeoTIFF's band the unit of its vertical CRS."""
    return next((metres for pattern, metres in _UNITS if re.search(pattern, unit, re.IGNORECASE)), 1)


def heights_on(elevation: Image, grid: Grid) -> Image | Warped:
    """Its stored values, interpolated."""
    if len(elevation.bands) != 1 or not grid.resolution_m or not overlaps(elevation.grid, grid):
        message = tr("{name} must be one band of heights that overlaps the imagery, and both need a CRS.")
        raise RsDeepError(message.format(name=elevation.name))
    return warp(elevation.floating(), grid, "bilinear")


class Slopes:
    """Nothing is steep where the model has no heights, or where they are below sea level: that may be the sea's bed."""

    def __init__(self, elevation: Image, grid: Grid, most_degrees: float) -> None:
        self._heights, self._grid = heights_on(elevation, grid), grid
        band = elevation.bands[0]
        self._limit, self._sea = math.tan(math.radians(most_degrees)) / band.scale, -band.offset / band.scale

    def steep(self, window: Window) -> np.ndarray:
        around = window.grown(1).intersection(self._grid.window) or window
        if min(around.shape) < 2:
            return np.zeros(window.shape, bool)
        data, valid = self._heights.read(around)
        width, height = self._grid.sizes_at(
            np.array(window.x + window.width / 2), np.array(window.y + window.height / 2)
        )
        down, across = np.gradient(np.where(valid, data[0].clip(self._sea), np.nan), float(height), float(width))
        return (np.hypot(down, across) > self._limit)[window.within(around)]
