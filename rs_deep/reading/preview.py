"""A small picture of an image as a reading understands it."""

from __future__ import annotations

import numpy as np

from rs_deep.geo.grid import Window
from rs_deep.raster.band import RGB
from rs_deep.reading.differences import WHITE_REFLECTANCE
from rs_deep.reading.reading import Reading
from rs_deep.reading.units import BACKSCATTER, PICTURE

_MOST_PIXELS = 1500  # a side, of the part shown of an image that has no overviews
_FALSE_COLOUR = ("nir", "red", "green")
_DARKEST_DB, _SPAN_DB = -25, 25


def preview(reading: Reading, side: int) -> np.ndarray:
    """[height, width, 4] bytes: true colour where there is any, with fill transparent. Wrong units look wrong."""
    first = next((index for index, band in enumerate(reading.image.bands) if band.role), 0)
    shown = reading.of_roles(RGB) or reading.of_roles(_FALSE_COLOUR) or reading.take([first])
    image, units = shown.image, shown.units
    window = image.grid.window
    if not image.dataset.GetRasterBand(1).GetOverviewCount():
        middle = Window(image.grid.width // 2, image.grid.height // 2, 0, 0)
        window = middle.grown(_MOST_PIXELS // 2).intersection(window) or window
    zoom = side / max(window.shape)
    size = max(1, round(window.width * zoom)), max(1, round(window.height * zoom))
    with image.reporting_damage():
        data, valid = image.read_stored(window, size, exact=True)
    valid &= ~image.blank(data, zoom)
    if units.kind in BACKSCATTER:
        values = (units.decibels(data) - _DARKEST_DB) / _SPAN_DB
    elif units.kind == PICTURE:
        values = units.apply(data)
    else:
        values = (units.apply(data) / (1.3 * WHITE_REFLECTANCE)).clip(0) ** 0.7
    colours = np.broadcast_to(np.nan_to_num(values).clip(0, 1), (3, *valid.shape))
    return np.ascontiguousarray((255 * np.dstack([*colours, valid])).astype(np.uint8))
