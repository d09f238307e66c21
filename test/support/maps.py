"""Water maps of files, to compare with each other."""

import tempfile
from pathlib import Path

import numpy as np
from osgeo import gdal

from rs_deep import extract_water
from support.rasters import read

SENTINEL = ("B2", "B3", "B4", "B8", "B11", "B12")


def water_map(source, **options):
    with tempfile.TemporaryDirectory() as folder:
        extract_water(source, Path(folder) / "water.tif", **options)
        return read(Path(folder) / "water.tif")


def recorded(source, **options):
    """The metadata of the water map."""
    with tempfile.TemporaryDirectory() as folder:
        extract_water(source, Path(folder) / "water.tif", **options)
        return gdal.Open(str(Path(folder) / "water.tif")).GetMetadata()


def agreement(one, other, where=None):
    return float(np.mean((one == other)[slice(None) if where is None else where]))


def iou(one, other):
    return ((one == 1) & (other == 1)).sum() / ((one == 1) | (other == 1)).sum()
