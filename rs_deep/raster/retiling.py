"""A file whose blocks are too large for every thread to decode, read from a temporary copy in small tiles."""

from __future__ import annotations

import shutil
import tempfile
import threading
import weakref
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from osgeo import gdal

from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import close_dataset
from rs_deep.geo.grid import Window
from rs_deep.i18n import tr
from rs_deep.paths import full_folder

_LARGE_BYTES, _LARGE_PIXELS = 48 << 20, 4 << 20  # of a block, over all bands
_TILE_BYTES, _PART_BYTES = 8 << 20, 16 << 20


class Layout(NamedTuple):
    together: int  # bands in a block
    held: int  # bytes of a block that GDAL must have in memory at once
    tile: tuple[int, int] | None  # of the copy, if one is needed

    @classmethod
    def of(cls, dataset: gdal.Dataset) -> Layout:
        band, count = dataset.GetRasterBand(1), dataset.RasterCount
        (width, height), size = band.GetBlockSize(), gdal.GetDataTypeSize(band.DataType) // 8
        is_virtual, strip = dataset.GetDriver().ShortName == "VRT", _only_strip(dataset)
        together = count if dataset.GetMetadataItem("INTERLEAVE", "IMAGE_STRUCTURE") == "PIXEL" else 1
        if is_virtual:  # those of a product are its files' blocks, rounded up
            width, height, together = min(width, dataset.RasterXSize), min(height, dataset.RasterYSize), 1
        pixels = width * (dataset.RasterYSize if strip else height)
        is_large = pixels > _LARGE_PIXELS or (pixels * count * size > _LARGE_BYTES and not is_virtual)
        side = next((side for side in (256, 128, 64) if side * side * count * size <= _TILE_BYTES), 32)
        return cls(together, strip or pixels * together * size, (side, side) if is_large else None)


class _Unreadable(RuntimeError):
    """The file's fault, where any other failure is the temporary folder's."""


class Retiled:
    """The copy is made when it is first needed, and lasts as long as anything reads it."""

    def __init__(self, location: str, name: str, layout: Layout) -> None:
        self._location, self._name, self._layout, self._lock = location, name, layout, threading.Lock()
        self._path: Path | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Retiled, (self._location, self._name, self._layout)

    def open(self, feedback: Feedback) -> gdal.Dataset:
        with self._lock:
            self._path = self._path or self._make(feedback)
        dataset = gdal.Open(str(self._path))
        dataset.owner = self  # Windows cannot delete a file that is open
        return dataset

    def _make(self, feedback: Feedback) -> Path:
        message = tr("{name} is stored in very large blocks, so it is first copied to the temporary folder.")
        feedback.info(message.format(name=self._name))
        path = Path(tempfile.mkdtemp(prefix="rsdeep-")) / "tiles.tif"
        remove = weakref.finalize(self, shutil.rmtree, path.parent, ignore_errors=True)
        try:
            _copy(gdal.OpenEx(self._location, gdal.OF_RASTER), self._layout, path, feedback)
        except BaseException as error:
            remove()
            if isinstance(error, RuntimeError) and not isinstance(error, _Unreadable):
                raise full_folder(path.parent.parent) from error
            raise
        return path


def _only_strip(dataset: gdal.Dataset) -> int:
    """The stored bytes of a TIFF in one strip that GDAL presents as rows. It can decode those only from the top."""
    band = dataset.GetRasterBand(1)
    if dataset.GetDriver().ShortName != "GTiff" or band.GetBlockSize()[1] > 1:
        return 0
    first, last = (band.GetMetadataItem(f"BLOCK_SIZE_0_{row}", "TIFF") for row in (0, dataset.RasterYSize - 1))
    return 0 if last else int(first or 0)


def _copy(source: gdal.Dataset, layout: Layout, path: Path, feedback: Feedback) -> None:
    first, count, size = source.GetRasterBand(1), source.RasterCount, (source.RasterXSize, source.RasterYSize)
    kind = reduce(gdal.DataTypeUnion, (source.GetRasterBand(number + 1).DataType for number in range(count)))
    options = ["TILED=YES", "INTERLEAVE=BAND", "PHOTOMETRIC=MINISBLACK", "BIGTIFF=YES", "SPARSE_OK=YES"]
    options += [f"BLOCK{axis}SIZE={side}" for axis, side in zip("XY", layout.tile or ())]
    copy, failed = gdal.GetDriverByName("GTiff").Create(str(path), *size, count, kind, options), True
    try:
        if first.GetNoDataValue() is not None:
            copy.GetRasterBand(1).SetNoDataValue(first.GetNoDataValue())
        pairs = [(source.GetRasterBand(number), copy.GetRasterBand(number)) for number in range(1, count + 1)]
        groups = [pairs[start : start + layout.together] for start in range(0, count, layout.together)]
        if first.GetMaskFlags() == gdal.GMF_PER_DATASET:
            copy.CreateMaskBand(gdal.GMF_PER_DATASET)
            groups.append([(first.GetMaskBand(), copy.GetRasterBand(1).GetMaskBand())])
        for group in groups:
            _copy_bands(group, Window(0, 0, *size), feedback)
        failed = False
    finally:
        close_dataset(copy, quietly=failed)


def _copy_bands(pairs: list[tuple[gdal.Band, gdal.Band]], whole: Window, feedback: Feedback) -> None:
    """Of bands that share their blocks, each of which is decoded once."""
    (width, height), size = pairs[0][0].GetBlockSize(), gdal.GetDataTypeSize(pairs[0][0].DataType) // 8
    rows = max(1, _PART_BYTES // (width * size))
    for block in whole.split(width, height * max(1, min(rows // len(pairs), 256) // height)):
        for source, copy in pairs:
            for part in block.split(block.right, rows):
                feedback.check()
                copy.WriteRaster(*part, _read(source, part), buf_type=source.DataType)
                copy.FlushCache()
            source.FlushCache()


def _read(band: gdal.Band, part: Window) -> bytes:
    try:
        return band.ReadRaster(*part)
    except RuntimeError as error:
        raise _Unreadable(error) from error
