"""Masks and rasters of classes, in the ways that other programs save them."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from rs_deep.geo.grid import Pixels, Window
from rs_deep.raster.image import Image
from rs_deep.raster.quality import ALPHA

_FILLS = (-9999, -32768, -32767, 32767, 65535, -(2**31))
_WHITE, _HIGHEST_SMALL_ID = 255, 100
_SIDE, _LEAST_WINDOWS, _MOST_WINDOWS, _MOST_VALUES = 1024, 8, 256, 300


@dataclass(frozen=True, eq=False)
class _Marked(Image):
    """1 where the file has `mark` and 0 elsewhere. Nodata is `blank_as`, or stays nodata."""

    mark: float = 1
    blank_as: int | None = None

    def read(self, window: Window, size: tuple[int, int] | None = None) -> Pixels:
        data, valid = super().read(window, size)
        marked = (data == self.mark).astype(self.dtype)
        if self.blank_as is None:
            return Pixels(marked, valid)
        marked[:, ~valid] = self.blank_as
        return Pixels(marked, np.ones_like(valid))


def as_codes(
    image: Image, lone: int | None = None, zero_counts: bool = True, backgrounds: tuple[int, ...] = (-1, _WHITE)
) -> tuple[Image, set[float]]:
    """The raster with one band, with 0 and 1 for black and white, and without untagged fill; and its values.

    `lone` is for a mask that may hold just that one of 0 and 1, and nodata for the other. `backgrounds` are fill only
    beside two other classes, of which 0 is one if `zero_counts`. The values are those of enough of the raster to tell
    its kind, and none for a map of ours or for several bands that differ.
    """
    image = _one_band(image)
    band = image.dataset.GetRasterBand(1)
    if len(image.bands) > 1 or image.dataset.GetMetadataItem("RSDEEP_VERSION"):
        return image, set()
    image = _without(image, *_FILLS)
    values = _values(image)
    if band.GetCategoryNames():
        return image, values
    if lone is not None and values == {lone}:
        return _Marked(**vars(image), blank_as=1 - lone), {0, 1}
    if values == {0, _WHITE}:
        return _Marked(**vars(image), mark=_WHITE), {0, 1}
    ids = values - {-1, _WHITE}
    if (
        len(ids if zero_counts else ids - {0}) > 1
        and 0 <= min(ids) <= max(ids) <= _HIGHEST_SMALL_ID
        and image.bands[0].nodata is None
    ):
        return _without(image, *backgrounds), ids
    return image, values


def _without(image: Image, *values: int) -> Image:
    limits = np.iinfo(image.dtype) if image.dtype.kind in "iu" else np.finfo(image.dtype)
    held = ((value, value) for value in values if limits.min <= value <= limits.max)
    return replace(image, nodata_ranges=(*image.nodata_ranges, *held))


def _one_band(image: Image) -> Image:
    """A paint program saves grey as three equal bands."""
    if len(image.bands) != 3 + (image.bands[-1].tag == ALPHA):
        return image
    colours = (image.select(image.bands[:3]).read(window).data for window in _windows(image)[:_LEAST_WINDOWS])
    return image.select(image.bands[:1]) if all((data == data[0]).all() for data in colours) else image


def _values(image: Image) -> set[float]:
    """Only a search through all of it shows that a mask lacks a value."""
    found: set[float] = set()
    for count, window in enumerate(_windows(image), 1):
        (values,), valid = image.read(window)
        found.update(np.unique(values[valid])[:_MOST_VALUES].tolist())
        if count >= _LEAST_WINDOWS and len(found - {_WHITE}) > 1:
            break
    return found


def _windows(image: Image) -> list[Window]:
    """In a fixed random order."""
    grid = image.grid
    width = grid.width if image.block[0] >= grid.width else _SIDE
    height = max(1, _SIDE**2 // width)
    across, down = -(-grid.width // width), -(-grid.height // height)
    chosen = np.random.default_rng(0).choice(across * down, min(across * down, _MOST_WINDOWS), replace=False).tolist()
    cells = (Window(index % across * width, index // across * height, width, height) for index in chosen)
    return [cell.intersection(grid.window) or cell for cell in cells]
