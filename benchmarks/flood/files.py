"""Made rasters and layers, written to files."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from osgeo import gdal, ogr

from rs_deep.geo.grid import Grid, spatial_reference
from rs_deep.geo.reprojection import reproject

UTM = "EPSG:32633"
WEST, NORTH = 500_000.0, 5_000_000.0


def grid_of(width: int, height: int, size: float, crs: str = UTM, corner: Sequence[float] = (WEST, NORTH)) -> Grid:
    return Grid(width, height, (corner[0], size, 0, corner[1], 0, -size), spatial_reference(crs).ExportToWkt())


def save_raster(path: Path, values: np.ndarray, grid: Grid, names: Sequence[str] = ()) -> Path:
    dataset = grid.create(len(names) or 1, values.dtype)
    dataset.WriteArray(np.ascontiguousarray(values))
    for number, name in enumerate(names, 1):
        dataset.GetRasterBand(number).SetDescription(name)
    gdal.Translate(str(path), dataset, creationOptions=["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1"])
    return path


def save_layer(path: Path, shapes: Iterable[ogr.Geometry], kind: int, crs: str = UTM) -> Path:
    """From UTM. The features are named after the file, and numbered from 1."""
    dataset = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    layer = dataset.CreateLayer(path.stem, spatial_reference(crs), kind)
    layer.CreateField(ogr.FieldDefn("name"))
    layer.StartTransaction()
    for number, shape in enumerate(shapes, 1):
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetFieldString(0, f"{path.stem} {number}")
        feature.SetGeometry(reproject(shape, UTM, crs))
        layer.CreateFeature(feature)
    layer.CommitTransaction()
    return path


def line(x: np.ndarray, y: np.ndarray) -> ogr.Geometry:
    shape = ogr.Geometry(ogr.wkbLineString)
    for point in zip(x.tolist(), y.tolist()):
        shape.AddPoint_2D(*point)
    return shape


def house(x: float, y: float, width: float, depth: float, angle: float) -> tuple[np.ndarray, np.ndarray]:
    corners = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j]) / 2
    turned = (corners.real * width + 1j * corners.imag * depth) * np.exp(1j * angle)
    return x + turned.real, y + turned.imag


def table_of(path: Path) -> list[dict[str, float]]:
    dataset = ogr.Open(str(path))
    return [row.items() for row in dataset.GetLayer(0)]
