"""Files that keep each band in a variable of its own, as openEO, xarray and ACOLITE write them."""

from __future__ import annotations

import re
from pathlib import Path

from osgeo import gdal

from rs_deep.raster.limits import check_size
from rs_deep.raster.names import code_named, role_named, wavelength_named
from rs_deep.raster.quality import IGNORED, quality_kind
from rs_deep.raster.virtual import VirtualBand, stack_text

_LOCATION = re.compile(
    r'(?:(?:NETCDF|HDF5|ZARR|HDF4_EOS:EOS_GRID):"?)?(.+?\.(?:nc4?|h5|hdf|zarr))(?:"?:(.+))?', re.IGNORECASE
)


def joined_variables(location: str) -> tuple[Path, str] | None:
    """The file, and its bands as a virtual raster. One of them, as QGIS lists it, stands for all.

    Several dates follow one another, and then come without their masks.
    """
    found = _LOCATION.fullmatch(location)
    if not found or not Path(found[1]).exists() or (found[2] and not _is_band(_name(found[2]))):
        return None
    try:
        listed = {_name(item): item for item, _ in gdal.OpenEx(found[1], gdal.OF_RASTER).GetSubDatasets()}
    except RuntimeError:  # it is reported when the file is opened as a raster
        return None
    bands, file = [name for name in listed if _is_band(name)], Path(found[1])
    if len(bands) < 2:
        return None
    layers = [gdal.OpenEx(listed[name], gdal.OF_RASTER) for name in bands]
    dates = min(layer.RasterCount for layer in layers)
    check_size(file.name, layers[0].RasterXSize, layers[0].RasterYSize, dates * len(bands))
    masks = [name for name in listed if quality_kind(name) not in (None, IGNORED) and dates == 1]
    stack = [
        VirtualBand(listed[name], name + f" t{number}" * (dates > 1), number=number)
        for number in range(1, dates + 1)
        for name in (*bands, *masks)
    ]
    return file, stack_text(stack, file.name)


def _name(variable: str) -> str:
    return re.split("[:/]", variable)[-1].strip('"')


def _is_band(name: str) -> bool:
    return not quality_kind(name) and bool(role_named(name) or code_named(name) or wavelength_named(name))
