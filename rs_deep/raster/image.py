"""An opened image: its bands, and its pixels together with which of them count."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal

from rs_deep.errors import RsDeepError
from rs_deep.geo.grid import Grid, Pixels, Window, gdal_type
from rs_deep.i18n import tr
from rs_deep.raster.band import Band
from rs_deep.raster.quality import is_clear

_SAMPLE_VALUES = 4_000_000
_KEPT_BYTES = 24 << 20  # an image this small stays decoded
_KEPT_BLOCK_PIXELS = 4 << 20  # a block this large serves many reads


class Handles(threading.local):
    """A GDAL dataset may be used by one thread only, so each opens its own."""

    dataset: Any = None
    bytes_read = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return Handles, ()


@dataclass(frozen=True, eq=False)
class Image:
    name: str
    location: str  # what GDAL opens: a path, or the text of a virtual raster
    files: tuple[Path, ...]
    grid: Grid
    block: tuple[int, int]
    dtype: np.dtype
    bands: tuple[Band, ...]  # measurements only
    date: date | None = None
    masks: tuple[tuple[int, str], ...] = ()  # the number and the kind of each band that says which pixels count
    has_mask_band: bool = False
    nodata_ranges: tuple[tuple[float, float], ...] = ()
    zero_is_nodata: bool = False  # where it is in every band
    calibrated: bool = False  # the scale and offset come from a product's own metadata
    handles: Handles = field(default_factory=Handles)

    @property
    def dataset(self) -> gdal.Dataset:
        if self.handles.dataset is None:
            self.handles.dataset = gdal.OpenEx(self.location, gdal.OF_RASTER)
        return self.handles.dataset

    def select(self, bands: Sequence[Band]) -> Image:
        return replace(self, bands=tuple(bands))

    def floating(self) -> Image:
        """Read as float32, so that what is interpolated keeps its fractions."""
        return replace(self, dtype=np.dtype(np.float32))

    def close(self) -> None:
        """Let go of the files and the sample, until the next read."""
        self.handles.dataset = None
        self.__dict__.pop("_sample", None)

    def read(self, window: Window, size: tuple[int, int] | None = None) -> Pixels:
        """The window's pixels, or those averaged to another `size` (width, height), for which overviews serve."""
        data, valid = self._read(window, size)
        # In an 8-bit picture, one band alone reaches 0 or 255 in deep shadow and on bright roofs.
        together = self.dtype == np.uint8 and len(self.bands) > 1
        missing = self._missing(data[0], self.bands[0])
        for values, band in zip(data[1:], self.bands[1:]):
            if together and not missing.any():
                break
            missing = (np.logical_and if together else np.logical_or)(missing, self._missing(values, band))
        return Pixels(data, valid & ~missing if missing.any() else valid)

    def sample(self) -> np.ndarray:
        """[bands, n]: the stored values of a fixed spread of pixels, NaN where a band has no data. Do not change it."""
        return self._sample

    @cached_property
    def _sample(self) -> np.ndarray:
        whole = self.grid.width * self.grid.height * len(self.bands) <= _SAMPLE_VALUES
        costly = self.block[0] * self.block[1] * len(self.bands) > _SAMPLE_VALUES  # each window decodes a whole block
        for across in (
            2 if costly and len(self.bands) > 16 else 4,
            16,
        ):  # the second for an image that is nearly all nodata
            parts = [self._read(window, None) for window in ([self.grid.window] if whole else self._spread(across))]
            stored = np.concatenate([data[:, valid] for data, valid in parts], axis=1)
            values = stored.astype(np.float32, order="C")
            for row, original, band in zip(values, stored, self.bands):
                row[self._missing(original, band)] = np.nan
            values = values.compress(~np.isnan(values).all(axis=0), axis=1)
            if whole or values.shape[1] > 1000:
                break
        return values

    def _spread(self, across: int) -> list[Window]:
        grid, side = self.grid, 64 if len(self.bands) <= 16 else max(16, 64 // across)
        columns, rows = (
            np.unique(((np.arange(across) + 0.5) / across * length).astype(int) // side * side).tolist()
            for length in (grid.width, grid.height)
        )
        return [Window(x, y, min(side, grid.width - x), min(side, grid.height - y)) for y in rows for x in columns]

    def _missing(self, values: np.ndarray, band: Band) -> Any:
        floating = values.dtype.kind == "f"
        missing = ~np.isfinite(values) if floating else np.False_
        if band.nodata is not None and band.nodata == band.nodata and abs(band.nodata) < 3.5e38:
            if floating or (band.nodata == int(band.nodata) and _holds(values.dtype, band.nodata)):
                equal = values == values.dtype.type(band.nodata)
                missing = missing | equal if floating else equal
        elif floating and band.nodata is not None:
            missing = missing | (values == band.nodata)
        for low, high in self.nodata_ranges:
            missing = missing | ((values >= low) & (values <= high))
        return missing

    def _read(self, window: Window, size: tuple[int, int] | None) -> Pixels:
        """Here `valid` holds what applies to all bands alike."""
        try:
            data, valid = self.read_stored(window, size or (window.width, window.height))
        except RuntimeError as error:
            message = tr("{name} is damaged or incomplete: {reason}.")
            raise RsDeepError(message.format(name=self.name, reason=str(error).split("\n")[0].rstrip("."))) from error
        if self.zero_is_nodata and not data[0].all():
            valid &= data.any(axis=0)
        return Pixels(data, valid)

    def read_stored(self, window: Window, size: tuple[int, int]) -> Pixels:
        dataset, numbers = self.dataset, [band.number for band in self.bands]
        shape = {"buf_xsize": size[0], "buf_ysize": size[1]}
        method = gdal.GRIORA_Average if window.width >= 2 * size[0] else gdal.GRIORA_Bilinear
        data = dataset.ReadAsArray(
            *window, buf_type=gdal_type(self.dtype), band_list=numbers, resample_alg=method, **shape
        )
        if data is None:
            raise RuntimeError(gdal.GetLastErrorMsg())
        valid = np.ones(size[::-1], bool)
        for number, kind in self.masks:
            valid &= is_clear(kind, dataset.GetRasterBand(number).ReadAsArray(*window, **shape))
        if self.has_mask_band:
            valid &= dataset.GetRasterBand(numbers[0]).GetMaskBand().ReadAsArray(*window, **shape) > 0
        stored = self.grid.width * self.grid.height * dataset.RasterCount * self.dtype.itemsize
        if stored > _KEPT_BYTES and self.block[0] * self.block[1] <= _KEPT_BLOCK_PIXELS:
            dataset.FlushCache()  # or GDAL would keep decoded blocks until they fill 5 % of the machine's memory
            self.handles.bytes_read += window.width * window.height * len(numbers) * self.dtype.itemsize
            if self.handles.bytes_read > _KEPT_BYTES and dataset.GetDriver().ShortName == "VRT":
                self.handles.dataset, self.handles.bytes_read = None, 0  # its files' blocks go only when it closes
        return Pixels(data.reshape(len(numbers), *size[::-1]), valid)


def _holds(dtype: np.dtype, value: float) -> bool:
    return bool(np.iinfo(dtype).min <= value <= np.iinfo(dtype).max)
