"""The largest inputs that are accepted. Anything larger is refused before a pixel is read."""

from __future__ import annotations

import math

from osgeo import gdal

from rs_deep import compute
from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr

MAX_SIDE = 2_000_000
MAX_PIXELS = 500_000_000_000
MAX_BANDS = 2048
# GDAL holds a block as stored and as decoded, and one of several bands once more, band by band.
MAX_BLOCK_BYTES, MAX_INTERLEAVED_BLOCK_BYTES = 250_000_000, 160_000_000
MAX_LABELLED_PIXELS = 130_000_000
MAX_METADATA_BYTES = 5_000_000


def check_size(name: str, width: int, height: int, bands: int) -> None:
    if max(width, height) > MAX_SIDE or width * height > MAX_PIXELS:
        message = tr("{name} has {width} x {height} pixels; the limits are {side} a side and {pixels} in all.")
        raise RsDeepError(message.format(name=name, width=width, height=height, side=MAX_SIDE, pixels=MAX_PIXELS))
    if bands > MAX_BANDS:
        message = tr("{name} has {count} bands; the limit is {limit}.")
        raise RsDeepError(message.format(name=name, count=bands, limit=MAX_BANDS))


def check_block(name: str, size: int, bands: int) -> None:
    """The limit rises with the memory that a run may use."""
    most = MAX_INTERLEAVED_BLOCK_BYTES if bands > 1 else MAX_BLOCK_BYTES
    if size > most * max(1, compute.current().memory_mb / compute.MEMORY_MB):
        message = tr(
            "{name} is stored in blocks of {size} MB, too large for this run's memory: save it as a tiled GeoTIFF, "
            "or set the memory (RSDEEP_MEMORY_MB) to {needed} MB."
        )
        needed = math.ceil(size / most * compute.MEMORY_MB)
        raise RsDeepError(message.format(name=name, size=math.ceil(size / 1e6), needed=needed))


def check_complete(dataset: gdal.Dataset, name: str) -> None:
    """GDAL reads the missing end of an ENVI file as zeros, where other formats give an error."""
    if dataset.GetDriver().ShortName != "ENVI" or dataset.GetMetadataItem("file_compression", "ENVI") == "1":
        return
    values = dataset.RasterXSize * dataset.RasterYSize * dataset.RasterCount
    if gdal.VSIStatL(dataset.GetDescription()).size * 8 < values * gdal.GetDataTypeSize(
        dataset.GetRasterBand(1).DataType
    ):
        message = tr("{name} is damaged or incomplete: {reason}.")
        raise RsDeepError(message.format(name=name, reason=tr("it is shorter than its header says")))
