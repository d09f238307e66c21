"""A small picture of each date's imagery. It travels inside the flood map, for the brief."""

from __future__ import annotations

import base64
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from osgeo import gdal

from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Grid, Window
from rs_deep.raster.image import Handles, Image
from rs_deep.reading.preview import preview
from rs_deep.reading.reading import Reading
from rs_deep.report.maps import encoded
from rs_deep.water.masks import View, part_under

DOMAIN = "RSDEEP_PICTURES"
_SIDE = 700
_MOST_PIXELS = 50_000_000  # of an image without overviews, all of which must be decoded once more
_STRIP_PIXELS = 4_000_000
_BLANK = 235


class Thumbnail:
    """Shows at each place the image that the map took there."""

    def __init__(self, views: Sequence[View], grid: Grid) -> None:
        self._views, self._grid = views, grid
        self._step = -(-max(grid.window.shape) // _SIDE)
        self._small = _shrunk(grid, self._step)
        self._chosen = np.zeros(self._small.window.shape, np.uint16)

    def add(self, window: Window, chosen: np.ndarray) -> None:
        picked = chosen[-window.y % self._step :: self._step, -window.x % self._step :: self._step]
        self._chosen[Window(-(-window.x // self._step), -(-window.y // self._step), *picked.shape[::-1]).slices] = (
            picked
        )

    def as_text(self, feedback: Feedback) -> str:
        """A JPEG in base 64, or nothing."""
        colours, drawn = np.full((3, *self._chosen.shape), _BLANK, np.uint8), np.zeros(self._chosen.shape, bool)
        for position, view in enumerate(self._views):
            feedback.check()
            if view.reading and (picture := self._picture(view.reading)) is not None:
                shown = (picture[3] > 0) & (~drawn | (self._chosen == position))
                colours[:, shown], drawn = picture[:3, shown], drawn | shown
        return base64.b64encode(encoded(colours, "JPEG")).decode() if drawn.any() else ""

    def _picture(self, reading: Reading) -> np.ndarray | None:
        image = reading.image
        part = part_under(image, self._grid)
        if part.width * part.height > _MOST_PIXELS and not image.dataset.GetRasterBand(1).GetOverviewCount():
            return None
        own = image.grid.crop(part) if image.grid.transform or image.grid.gcps else self._grid
        step = -(-max(part.shape) // _SIDE)
        small = _shrunk(own, step)
        copy, valid = _thinned(image, part, step, small)
        colours = preview(replace(reading, image=copy), max(small.window.shape)).transpose(2, 0, 1) * valid
        source, target = small.create(4), self._small.create(4)
        source.WriteArray(np.ascontiguousarray(colours))
        if small.window == self._small.window and not (self._grid.transform or self._grid.gcps):
            return source.ReadAsArray()
        gdal.Warp(target, source)
        return target.ReadAsArray()


def place_text(grid: Grid) -> str:
    return " ".join(f"{value:.12g}" for value in (grid.width, grid.height, *grid.affine))


def thumbnails_in(flood: Image) -> list[bytes]:
    """Before and after. Each is empty unless the map has it, and still covers the same ground."""
    items = flood.dataset.GetMetadata(DOMAIN) or {}
    try:
        fits = items.get("PLACE") == place_text(flood.grid)
        return [base64.b64decode(items.get(side, "")) if fits else b"" for side in ("BEFORE", "AFTER")]
    except ValueError:
        return [b"", b""]


def _thinned(image: Image, part: Window, step: int, small: Grid) -> tuple[Image, np.ndarray]:
    """One in `step` pixels each way as an image in memory, and what its masks let through. Read strip by strip."""
    dataset = small.create(max(band.number for band in image.bands), image.dtype)
    valid, rows = np.zeros(small.window.shape, bool), max(1, _STRIP_PIXELS // (part.width * step))
    for strip in small.window.split(small.width, rows):
        top, bottom = (part.y + edge * part.height // small.height for edge in (strip.y, strip.bottom))
        with image.reporting_damage():
            pixels = image.read_stored(Window(part.x, top, part.width, bottom - top), strip[2:], exact=True)
        valid[strip.slices] = pixels.valid
        for band, values in zip(image.bands, pixels.data):
            dataset.GetRasterBand(band.number).WriteArray(values, 0, strip.y)
    copy = replace(image, grid=small, masks=(), has_mask_band=False, handles=Handles())
    copy.handles.dataset = dataset
    return copy, valid


def _shrunk(grid: Grid, step: int) -> Grid:
    width, height = -(-grid.width // step), -(-grid.height // step)
    scales = (1, grid.width / width, grid.height / height) * 2
    return Grid(width, height, tuple(value * scale for value, scale in zip(grid.affine, scales)), grid.crs)
