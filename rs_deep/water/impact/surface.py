"""The height of the water's surface, from that of its shore."""

from __future__ import annotations

import numpy as np
from osgeo import gdal, ogr

from rs_deep.geo.area import memory_store
from rs_deep.geo.grid import Grid
from rs_deep.geo.sums import sums_around
from rs_deep.raster.fill import grown

_NONE = -1e6
_DAMPING = 0.01  # of a shore's spread: across a straight shore, nothing tells a slope


def water_surface(heights: np.ndarray, weights: np.ndarray, wet: np.ndarray, unseen: np.ndarray) -> np.ndarray:
    """NaN where no shore is in reach. The shore is where `weights` are above 0.

    GDAL's interpolation flattens a slope between shores, so each water body's fall is taken out first, as a plane.
    """
    around, crossed = grown(wet, 1), grown(wet | unseen, 1)
    planes = np.full(wet.shape, np.nan, np.float32)
    rows, columns = np.nonzero(around)
    planes[around] = _planes(_bodies(around)[around], rows, columns, heights[around], weights[around])
    surface = planes + _interpolated(np.nan_to_num(heights - planes), weights, crossed)
    if (lacking := wet & np.isnan(surface)).any():  # water seen through a hole in the cloud has no shore of its own
        surface = np.where(grown(lacking, 1), _interpolated(heights, weights, crossed), surface)
    return surface.astype(np.float32)


def _bodies(wet: np.ndarray) -> np.ndarray:
    """A number for each connected patch."""
    raster, store = Grid(*wet.shape[::-1]).create(1, np.int32), memory_store()
    band, layer = raster.GetRasterBand(1), store.CreateLayer("bodies")
    band.WriteArray(wet.astype(np.int32))
    layer.CreateField(ogr.FieldDefn("number", ogr.OFTInteger))
    gdal.Polygonize(band, band, layer, 0)
    for number in range(layer.GetFeatureCount()):
        feature = layer.GetFeature(number)
        feature.SetField(0, number)
        layer.SetFeature(feature)
    gdal.RasterizeLayer(raster, [1], layer, options=["ATTRIBUTE=number"])
    return raster.ReadAsArray()


def _planes(bodies: np.ndarray, y: np.ndarray, x: np.ndarray, heights: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """At each place, the height of the plane that fits its body's shore best, or NaN for a body without one."""
    totals = np.bincount(bodies, weights)

    def mean(values: np.ndarray) -> np.ndarray:
        return (np.bincount(bodies, weights * values) / np.where(totals > 0, totals, np.nan))[bodies]

    x, y, level = x - mean(x), y - mean(y), mean(heights)
    xx, xy, yy, xz, yz = (mean(a * b) for a, b in ((x, x), (x, y), (y, y), (x, heights - level), (y, heights - level)))
    damping = _DAMPING * (xx + yy) + 1
    xx, yy = xx + damping, yy + damping
    return level + (x * (xz * yy - yz * xy) + y * (yz * xx - xz * xy)) / (xx * yy - xy**2)


def _interpolated(values: np.ndarray, weights: np.ndarray, crossed: np.ndarray) -> np.ndarray:
    shore, grid = weights > 0, Grid(*values.shape[::-1])
    nearby = sums_around(values * weights, 2) / np.maximum(sums_around(weights, 2), 1e-9)
    filled, known = grid.create(1, np.float32), grid.create()
    filled.WriteArray(np.where(shore, nearby, _NONE).astype(np.float32))
    # Dry ground counts as known, with no value: so the search for a shore ends there.
    known.WriteArray((shore | ~crossed).view(np.uint8))
    if shore.any():
        options = ["TEMP_FILE_DRIVER=MEM", f"NODATA={_NONE:.0f}"]
        gdal.FillNodata(filled.GetRasterBand(1), known.GetRasterBand(1), sum(shore.shape), 0, options)
    values = filled.ReadAsArray()
    found = values > _NONE / 100
    counts = sums_around(found, 1)
    return sums_around(values * found, 1) / np.where(counts > 0.5, counts, np.nan)
