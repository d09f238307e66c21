"""What a preview draws."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from osgeo import gdal

from rs_deep.geo.grid import Grid

CLEAR = 0


@dataclass(frozen=True, eq=False)
class Sketch:
    grid: Grid
    classes: np.ndarray  # uint8: CLEAR, or a position in `colours` counted from 1
    colours: tuple[str, ...]
    doubt: np.ndarray  # uint8: 255 where the model is least sure
    is_coarse: bool = False  # drawn from averaged pixels, so that the map itself will differ

    def in_crs(self, crs: str) -> Sketch:
        """As it is, where it has that CRS or either has none."""
        if not crs or not self.grid.crs or crs == self.grid.crs:
            return self
        dataset = self.grid.create(2)
        dataset.WriteArray(np.stack([self.classes, self.doubt]))
        laid = gdal.Warp("", dataset, format="MEM", dstSRS=crs)
        classes, doubt = laid.ReadAsArray()
        grid = Grid(laid.RasterXSize, laid.RasterYSize, laid.GetGeoTransform(), crs)
        return replace(self, grid=grid, classes=classes, doubt=doubt)


def doubt_of(margin: np.ndarray, sure: float) -> np.ndarray:
    """From the lead of the likeliest class over the next. There is none from a lead of `sure` on."""
    return (255 * (1 - margin / sure).clip(0, 1)).astype(np.uint8)
