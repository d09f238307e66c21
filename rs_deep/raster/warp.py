"""An image seen on another grid."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from osgeo import gdal

from rs_deep.errors import RsDeepError
from rs_deep.geo.area import footprint, window_around
from rs_deep.geo.grid import Grid, Pixels, Window
from rs_deep.i18n import tr
from rs_deep.raster.image import Image

_PIECE = 2048  # the most source pixels a side that are held at once


@dataclass(frozen=True, eq=False)
class Warped:
    source: Image
    grid: Grid
    resampling: str
    block = (256, 256)

    @property
    def dtype(self) -> Any:
        return self.source.dtype

    @property
    def bands(self) -> Any:
        return self.source.bands

    def read(self, window: Window) -> Pixels:
        count, source = len(self.bands), self.source.grid
        result = Pixels(np.zeros((count, *window.shape), self.dtype), np.zeros(window.shape, bool))
        around = window_around(footprint(self.grid.crop(window), source.crs), source)
        part = around.grown(2).intersection(source.window) if around else None
        if part is None:
            return result
        if max(part.shape) > _PIECE and max(window.shape) > 1:
            for piece in window.split(math.ceil(window.width / 2), math.ceil(window.height / 2)):
                result.data[(..., *piece.within(window))], result.valid[piece.within(window)] = self.read(piece)
            return result
        data, valid = self.source.read(part)
        before = source.crop(part).create(count + 1, self.dtype)
        before.WriteArray(np.concatenate([data, valid[None] * self.dtype.type(100)]))
        after = self.grid.crop(window).create(count + 1, self.dtype)
        options = {"resampleAlg": self.resampling, "warpOptions": ["SRC_ALPHA_MAX=100", "DST_ALPHA_MAX=100"]}
        for dataset in (before, after):
            dataset.GetRasterBand(count + 1).SetColorInterpretation(gdal.GCI_AlphaBand)
        gdal.Warp(after, before, errorThreshold=0.01, **options)
        warped = after.ReadAsArray()
        return Pixels(warped[:-1], warped[-1] > 50)


def warp(image: Image, grid: Grid, resampling: str = "near") -> Image | Warped:
    """Rasters of one size of which either has no place on the map are taken to match, pixel for pixel."""
    own = image.grid
    placed = all(item.transform or item.gcps for item in (own, grid))
    if own.window == grid.window and (not placed or (own.affine == grid.affine and own.crs == grid.crs)):
        return replace(image, grid=grid)
    if not placed:
        message = tr("{name} cannot be laid over the other raster: their sizes differ and one has no georeference.")
        raise RsDeepError(message.format(name=image.name))
    return Warped(image, grid, resampling)
