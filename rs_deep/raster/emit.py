"""EMIT's netCDF cubes, whose bands are the last axis and whose place on the map is a lookup table."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal

from rs_deep.geo.grid import Grid, Pixels, Window, resized
from rs_deep.raster.band import Band
from rs_deep.raster.dates import find_date
from rs_deep.raster.image import Image
from rs_deep.raster.limits import check_size

_CUBES = ("reflectance", "radiance")
_FILL = -9999.0


@dataclass(frozen=True, eq=False)
class _Cube(Image):
    @property
    def dataset(self) -> gdal.Dataset:
        if self.handles.dataset is None:
            self.handles.dataset = gdal.OpenEx(self.location, gdal.OF_MULTIDIM_RASTER)
        return self.handles.dataset

    def read_stored(self, window: Window, size: tuple[int, int], exact: bool = False) -> Pixels:
        root = self.dataset.GetRootGroup()
        if self.grid.transform:  # the table counts from 1, and has 0 beside the swath
            rows, columns = (
                _array(root, "location", name).ReadAsArray([window.y, window.x], window.shape) - 1
                for name in ("glt_y", "glt_x")
            )
        else:
            rows, columns = np.mgrid[window.slices]
        valid = (rows >= 0) & (columns >= 0)
        data = np.full((len(self.bands), *window.shape), _FILL, np.float32)
        if valid.any():
            cube, rows, columns = _cube(root), rows[valid], columns[valid]
            top, left = int(rows.min()), int(columns.min())
            count = [int(rows.max()) - top + 1, int(columns.max()) - left + 1, cube.GetDimensions()[2].GetSize()]
            spectra = cube.ReadAsArray([top, left, 0], count)[rows - top, columns - left]
            data[:, valid] = spectra[:, [band.number - 1 for band in self.bands]].T
        return Pixels(data, valid) if size[::-1] == window.shape else resized(Pixels(data, valid), size)


def emit_file(location: str) -> Path | None:
    """The file of an EMIT cube, given as it is or as QGIS lists it: NETCDF:"file":reflectance."""
    listed = re.fullmatch(r'(?:NETCDF|HDF5):"?(.+?\.nc)"?:/*(?:reflectance|radiance)', location, re.IGNORECASE)
    path = Path(listed[1] if listed else location)
    return path if _is_emit(path) else None


def _is_emit(path: Path) -> bool:
    if path.suffix.lower() != ".nc" or not path.is_file():
        return False
    dataset = gdal.OpenEx(str(path), gdal.OF_MULTIDIM_RASTER)
    cube = _cube(dataset.GetRootGroup())
    return cube is not None and [axis.GetName() for axis in cube.GetDimensions()][2:] == ["bands"]


def open_emit(path: Path) -> Image:
    dataset = gdal.OpenEx(str(path), gdal.OF_MULTIDIM_RASTER)
    root = dataset.GetRootGroup()
    attributes = {item.GetName(): item.Read() for item in root.GetAttributes()}
    height, width, count = (axis.GetSize() for axis in _cube(root).GetDimensions())
    grid, table = Grid(width, height), _array(root, "location", "glt_x")
    if table is not None and {"geotransform", "spatial_ref"} <= attributes.keys():
        height, width = (axis.GetSize() for axis in table.GetDimensions())
        grid = Grid(width, height, tuple(attributes["geotransform"]), attributes["spatial_ref"])
    check_size(path.name, width, height, count)
    lists = (_array(root, "sensor_band_parameters", name) for name in ("wavelengths", "fwhm", "good_wavelengths"))
    columns = ([None] * count if array is None else array.ReadAsArray().tolist() for array in lists)
    bands = [
        Band(number, "", None, centre, fwhm, nodata=_FILL, bad=good == 0)
        for number, (centre, fwhm, good) in enumerate(zip(*columns), 1)
    ]
    date = find_date({key: str(value) for key, value in attributes.items()}, path.name)
    return _Cube(path.name, str(path), (path,), grid, (128, 128), np.dtype(np.float32), tuple(bands), date)


def _cube(root: gdal.Group) -> Any:
    return next((root.OpenMDArray(name) for name in root.GetMDArrayNames() or () if name in _CUBES), None)


def _array(root: gdal.Group, group: str, name: str) -> Any:
    inner = root.OpenGroup(group) if group in (root.GetGroupNames() or ()) else None
    return inner.OpenMDArray(name) if inner and name in (inner.GetMDArrayNames() or ()) else None
