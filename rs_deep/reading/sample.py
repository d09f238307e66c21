"""A fixed spread of an image's pixels, read at little cost whatever its size and layout."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Pixels, Window
from rs_deep.raster.fill import grown
from rs_deep.raster.image import MANY_BANDS, Image
from rs_deep.raster.quality import ALPHA

# What programs write where they have nothing, and do not always declare.
USUAL_FILLS = (0, -9999, -999, -99, -32768, -32767, 32767, 65535)
LOWEST = -9000  # no encoding of light or backscatter reaches below

_WHOLE_BYTES = 8 << 20  # an image this small is read whole
_BUDGET_BYTES = 12 << 20  # to decode of a larger one
_MOST_WINDOWS = 16
_VALUES, _LEAST_PIXELS = 120_000, 2000
_SEARCHED_BYTES = 4 << 20  # at a time, in an image that seems empty
_CORNER_PX = 4
_JPEG_2000_ZOOM = 8  # it decodes a coarse level far faster than a fine one


@dataclass(frozen=True, eq=False)
class Sample:
    patches: list[Pixels]  # as stored, and valid by the alpha and data masks
    values: np.ndarray  # [bands, n], as stored but NaN for declared nodata; none is a usual fill in every band
    places: np.ndarray  # [2, n], rows and columns on the image
    inner: np.ndarray  # [n], whether a pixel lies well away from fill, into which resampling blurs its neighbours
    corners: frozenset[float] = frozenset()  # the greys that fill a corner of an 8-bit image

    def where(self, chosen: np.ndarray) -> Sample:
        return replace(self, values=self.values[:, chosen], places=self.places[:, chosen], inner=self.inner[chosen])

    def of_bands(self, positions: list[int]) -> Sample:
        return replace(self, values=self.values[positions], patches=[Pixels(d[positions], v) for d, v in self.patches])


def take_sample(image: Image, feedback: Feedback) -> Sample:
    """Cloud masks do not count, since cloud shows the units as well as the ground does."""
    image = replace(image, masks=tuple(mask for mask in image.masks if mask.kind == ALPHA))
    with image.reporting_damage():
        image.pixel_source(feedback)  # where it can be cancelled
    windows, zoom = _windows(image)
    corners = _corners(image, 0, zoom)  # from the top down, as a plain JPEG is decoded
    parts = [_read(image, window, zoom) for window in windows]
    corners |= _corners(image, image.grid.height - _CORNER_PX * zoom, zoom)
    filled = [part for part in parts if part[2].mean() > 0.02]
    if windows != [image.grid.window] and len(filled) < min(4, (len(parts) + 1) // 2):
        parts += _search(image, zoom, feedback)
    most, total = max(_LEAST_PIXELS, _VALUES // len(image.bands)), sum(int(part[2].sum()) for part in parts)
    step, columns = max(1.0, total / most), []
    for window, (data, _), useful in parts:
        found = np.flatnonzero(useful)
        count = math.ceil(len(found) / step)
        # Not at even steps, which could fall in with stripes.
        offsets = (np.arange(count) + np.arange(count) * 0.618034 % 1) * step
        y, x = np.divmod(found[offsets.astype(int).clip(max=len(found) - 1)], useful.shape[1])
        inner = np.ones(count, bool) if useful.all() else ~grown(~useful, 2)[y, x]
        columns.append((data[:, y, x], np.stack([window.y + y * zoom, window.x + x * zoom]), inner))
    stored, places, inner = (np.concatenate(column, axis=-1) for column in zip(*columns))
    values = stored.astype(np.float64 if stored.dtype.itemsize > 4 else np.float32)
    for row, original, band in zip(values, stored, image.bands):
        row[image.missing(original, band)] = np.nan
    return Sample([pixels for _, pixels, _ in parts], values, places, inner, frozenset(corners))


def _corners(image: Image, top: int, zoom: int) -> set[float]:
    side, grid = _CORNER_PX * zoom, image.grid
    if image.dtype != np.uint8 or not 3 <= len(image.bands) <= MANY_BANDS or min(grid.window.shape) < side:
        return set()
    squares = (_read(image, Window(left, top, side, side), zoom)[1] for left in (0, grid.width - side))
    return {
        data.item(0) for data, valid in squares if valid.all() and (data[: max(3, len(data) - 1)] == data.item(0)).all()
    }


def _read(image: Image, window: Window, zoom: int) -> tuple[Window, Pixels, np.ndarray]:
    """With the pixels that may tell something: neither nodata nor a usual fill in two bands far apart."""
    with image.reporting_damage():
        pixels = image.read_stored(window, (-(-window.width // zoom), -(-window.height // zoom)), exact=True)
    data, probed = pixels.data, sorted({0, len(image.bands) // 3, len(image.bands) // 2})
    empty = np.logical_and.reduce(
        [image.missing(data[i], image.bands[i]) | np.zeros_like(pixels.valid) for i in probed]
    )
    alike = np.logical_and.reduce([data[0] == data[i] for i in {*probed, min(2, len(data) - 1)}])
    alike[alike] = np.isin(data[0][alike], USUAL_FILLS) | (data[0][alike] < -1e30)
    useful = pixels.valid & ~empty & ~alike
    if len(data) > 16 and not useful.any():  # those bands may be dead ones
        present = [
            ~image.missing(values, band) & ~np.isin(values, USUAL_FILLS) for values, band in zip(data, image.bands)
        ]
        useful = pixels.valid & np.logical_or.reduce(present)
    return window, pixels, useful


def _windows(image: Image) -> tuple[list[Window], int]:
    """As many whole blocks as the budget pays for, spread evenly, and how much to shrink them."""
    grid, (across, down) = image.grid, image.block
    pixel_bytes = len(image.bands) * image.dtype.itemsize
    if grid.width * grid.height * pixel_bytes <= _WHOLE_BYTES:
        return [grid.window], 1
    zoom = _JPEG_2000_ZOOM if ".jp2" in image.location.lower() and min(across, down) >= 512 else 1
    if across >= grid.width:
        width, height = min(grid.width, 16_384), int(np.clip((1 << 20) // (grid.width * pixel_bytes), 2, 32))
    elif len(image.bands) > 16:
        width = height = 64
    else:
        width, height = (max(128, min(side, 512 * zoom)) for side in (across, down))
    cost = max(width, across) * max(height, down) * pixel_bytes // zoom**2 * (1 + 15 * (zoom > 1))
    count = int(np.clip(_BUDGET_BYTES // cost, 4 if len(image.bands) <= 16 else 2, _MOST_WINDOWS))
    rows, columns = (np.arange(count) + 0.5) / count, (np.arange(count) * 0.618034 + 0.2) % 1
    windows = (
        Window(int(column * grid.width) // width * width, int(row * grid.height) // height * height, width, height)
        for row, column in zip(rows, columns)
    )
    return [window.intersection(grid.window) or window for window in dict.fromkeys(windows)], zoom


def _search(image: Image, zoom: int, feedback: Feedback) -> Iterator[tuple[Window, Pixels, np.ndarray]]:
    """Some cells with data, wherever they are. Once one is found, the search ends soon."""
    grid, pixels = image.grid, _SEARCHED_BYTES // (len(image.bands) * image.dtype.itemsize)
    side = max(32, 1 << (math.isqrt(pixels).bit_length() - 1)) * zoom
    width = min(grid.width, side * side) if image.block[0] >= grid.width else side
    height = side * side // width
    across, down = -(-grid.width // width), -(-grid.height // height)
    count, found, patience = across * down, 0, math.inf
    stride = next(step for step in range(int(count * 0.618), 2 * count + 2) if math.gcd(step, count) == 1)
    corners = dict.fromkeys((0, across - 1, count - across, count - 1))
    rest = (index for turn in range(count) if (index := turn * stride % count) not in corners)
    for cells in (corners, rest):
        for index in cells:
            feedback.check()
            cell = Window(index % across * width, index // across * height, width, height)
            part, patience = _read(image, cell.intersection(grid.window) or cell, zoom), patience - 1
            if part[2].any():
                found, patience = found + 1, min(patience, 12)
                yield part
            if found == 4 or not patience:
                return
