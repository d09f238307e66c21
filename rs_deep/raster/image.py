"""An opened image: its bands, and its pixels together with which of them count."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_options
from rs_deep.geo.grid import Grid, Pixels, Window, gdal_type
from rs_deep.i18n import tr
from rs_deep.raster.band import Band, Calibration
from rs_deep.raster.fill import Fill, in_frame
from rs_deep.raster.quality import Mask
from rs_deep.raster.retiling import Retiled

MANY_BANDS = 16
_KEPT_BYTES = 24 << 20  # an image this small stays decoded


class Handles(threading.local):
    """A GDAL dataset may be used by one thread only, so each opens its own."""

    dataset: Any = None
    copy: Any = None  # of `retiled`
    bytes_read = 0

    def __init__(self, retiled: Retiled | None = None) -> None:
        self.retiled = retiled

    def __reduce__(self) -> tuple[Any, ...]:
        return Handles, (self.retiled,)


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
    masks: tuple[Mask, ...] = ()
    has_mask_band: bool = False
    nodata_ranges: tuple[tuple[float, float], ...] = ()
    calibration: Calibration | None = None
    title: str = ""  # the names of its file and of its product, which tell of the sensor and the processing
    fill: Fill = Fill()
    handles: Handles = field(default_factory=Handles)

    @property
    def dataset(self) -> gdal.Dataset:
        if self.handles.dataset is None:
            # An uncompressed TIFF of many bands is read over twice as fast past GDAL's cache of blocks.
            is_cube = len(self.bands) > MANY_BANDS and os.path.isfile(self.location)
            with gdal_options({"GTIFF_DIRECT_IO": "YES"} if is_cube else {}):
                self.handles.dataset = gdal.OpenEx(self.location, gdal.OF_RASTER)
        return self.handles.dataset

    def pixel_source(self, feedback: Feedback | None = None) -> gdal.Dataset:
        """The dataset, or where its blocks are too large a copy, which the first call makes."""
        if self.handles.retiled and self.handles.copy is None:
            self.handles.copy = self.handles.retiled.open(feedback or Feedback())
        return self.handles.copy or self.dataset

    def select(self, bands: Sequence[Band]) -> Image:
        return replace(self, bands=tuple(bands))

    def with_zero_valid(self) -> Image:
        """For a map in which 0 is a class, though the file declares it nodata."""
        return self.select([replace(band, nodata=band.nodata or None) for band in self.bands])

    def floating(self) -> Image:
        """Read as float32, so that what is interpolated keeps its fractions."""
        return replace(self, dtype=np.dtype(np.float32))

    def close(self) -> None:
        """Let go of the files, until the next read."""
        self.handles.dataset = self.handles.copy = None

    def read(self, window: Window, size: tuple[int, int] | None = None) -> Pixels:
        """The window's pixels, or those averaged to another `size` (width, height), for which overviews serve."""
        size = size or (window.width, window.height)
        with self.reporting_damage():
            data, valid = self.read_stored(window, size)
        blank = self.blank(data, size[0] / window.width)
        if self.fill.frame:
            blank = blank | in_frame(data, window, self.grid)
        return Pixels(data, valid & ~blank if blank.any() else valid)

    def blank(self, data: np.ndarray, zoom: float) -> Any:
        """Where stored values, read at `zoom` times their size, are nodata or fill. Bad bands do not count."""
        bands = self.bands
        if 0 < len(live := [index for index, band in enumerate(bands) if not band.bad]) < len(bands):
            data, bands = data[live], tuple(bands[index] for index in live)
        fill = self.fill.find(data, [band.number for band in bands], zoom)
        missing = self.missing(data[0], bands[0])
        for values, band in zip(data[1:], bands[1:]):
            if self.fill.together and not missing.any():
                break
            missing = (np.logical_and if self.fill.together else np.logical_or)(missing, self.missing(values, band))
        return missing if fill is None else missing | fill

    def missing(self, values: np.ndarray, band: Band) -> Any:
        """Where one band's stored values are nodata, as the file or the user declares it."""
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

    @contextmanager
    def reporting_damage(self) -> Iterator[None]:
        try:
            yield
        except RuntimeError as error:
            message = tr("{name} is damaged or incomplete: {reason}.")
            raise RsDeepError(message.format(name=self.name, reason=str(error).split("\n")[0].rstrip("."))) from error

    def read_stored(self, window: Window, size: tuple[int, int], exact: bool = False) -> Pixels:
        """Here `valid` holds what the masks say. With `exact`, another size picks pixels and does not average them."""
        dataset, numbers = self.pixel_source(), [band.number for band in self.bands]
        shape = {"buf_xsize": size[0], "buf_ysize": size[1]}
        method = gdal.GRIORA_Average if window.width >= 2 * size[0] else gdal.GRIORA_Bilinear
        if exact or size == (window.width, window.height):  # or a virtual raster would blur its coarse bands into fill
            method = gdal.GRIORA_NearestNeighbour
        data = dataset.ReadAsArray(
            *window, buf_type=gdal_type(self.dtype), band_list=numbers, resample_alg=method, **shape
        )
        if data is None:
            raise RuntimeError(gdal.GetLastErrorMsg())
        valid = np.ones(size[::-1], bool)
        for mask in self.masks:
            valid &= mask.is_clear(dataset.GetRasterBand(mask.number).ReadAsArray(*window, **shape))
        if self.has_mask_band:
            valid &= dataset.GetRasterBand(numbers[0]).GetMaskBand().ReadAsArray(*window, **shape) > 0
        stored = self.grid.width * self.grid.height * dataset.RasterCount * self.dtype.itemsize
        if stored > _KEPT_BYTES:
            dataset.FlushCache()  # or GDAL would keep decoded blocks until they fill 5 % of the machine's memory
            self.handles.bytes_read += window.width * window.height * len(numbers) * self.dtype.itemsize
            if self.handles.bytes_read > _KEPT_BYTES and dataset.GetDriver().ShortName == "VRT":
                self.handles.dataset, self.handles.bytes_read = None, 0  # its files' blocks go only when it closes
        return Pixels(data.reshape(len(numbers), *size[::-1]), valid)


def _holds(dtype: np.dtype, value: float) -> bool:
    return bool(np.iinfo(dtype).min <= value <= np.iinfo(dtype).max)
