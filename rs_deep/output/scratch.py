"""A raster on disk that lasts for one run, for steps that need a whole map and must not hold it in memory."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np
from osgeo import gdal

from rs_deep.gdal_errors import close_dataset
from rs_deep.geo.grid import Grid, Window, gdal_type
from rs_deep.output.staging import Staging


class ScratchRaster:
    """It starts as zeros. For one thread."""

    def __init__(self, stage: Staging, grid: Grid, dtype: Any = np.uint8) -> None:
        self._stage, self.path = stage, stage.scratch() / "scratch.tif"
        options = ["TILED=YES", "SPARSE_OK=YES", "BIGTIFF=YES"]
        driver = gdal.GetDriverByName("GTiff")
        self._dataset = driver.Create(str(self.path), grid.width, grid.height, 1, gdal_type(dtype), options)
        replace(grid, transform=grid.affine).georeference(self._dataset)
        stage.writers.callback(close_dataset, self._dataset, quietly=True)

    @property
    def band(self) -> gdal.Band:
        return self._dataset.GetRasterBand(1)

    def read(self, window: Window) -> np.ndarray:
        values = self.band.ReadAsArray(*window)
        self.band.FlushCache()
        return values

    def write(self, window: Window, values: np.ndarray) -> None:
        self._stage.check_room(values.nbytes)  # or libtiff would print a line for each tile that does not fit
        self.band.WriteArray(values.view(np.uint8) if values.dtype == bool else values, window.x, window.y)
        self.band.FlushCache()
