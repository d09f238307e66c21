"""One band of indexes into a colour table, which may be a photograph or a map."""

from __future__ import annotations

import numpy as np
from osgeo import gdal

from rs_deep.raster.band import RGB
from rs_deep.raster.image import Image
from rs_deep.raster.quality import ALPHA
from rs_deep.raster.virtual import VirtualBand, stack_text

_FEWEST_COLOURS = 64
_RAMP_STEP = 8  # the most that a ramp's colours usually change from one entry to the next


def colour_table(image: Image) -> gdal.ColorTable | None:
    return image.dataset.GetRasterBand(1).GetColorTable() if len(image.bands) == 1 else None


def is_photograph(image: Image) -> bool:
    """A map has few colours, or names for them, or a ramp."""
    table = colour_table(image)
    if table is None or image.dataset.GetMetadataItem("RSDEEP_VERSION"):
        return False
    band, colours = image.dataset.GetRasterBand(1), [table.GetColorEntry(i)[:3] for i in range(table.GetCount())]
    distinct = list(dict.fromkeys(colours))
    if len(distinct) < _FEWEST_COLOURS or band.GetCategoryNames() or band.GetDefaultRAT():
        return False
    return bool(np.median(np.abs(np.diff(distinct, axis=0)).max(axis=1)) > _RAMP_STEP)


def colours_text(image: Image) -> str:
    """Its red, green, blue and opacity as a virtual raster."""
    bands = [VirtualBand(image.location, name, component=number) for number, name in enumerate((*RGB, ALPHA), 1)]
    return stack_text(bands, image.name)
