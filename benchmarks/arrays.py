"""Whole rasters as arrays."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from osgeo import gdal


def read(path: str | Path) -> np.ndarray:
    return gdal.Open(str(path)).ReadAsArray()
