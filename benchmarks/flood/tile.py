"""A whole Sentinel-2 tile of flood with its layers, and the same figures by QGIS's own algorithms: FOLDER."""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, gdal_array, ogr

from benchmarks.flood.files import NORTH, WEST, grid_of, house, line, save_layer, save_raster
from rs_deep import map_flood
from rs_deep.geo.reprojection import polygon

SIDE, BUILDINGS, ROADS, DISTRICTS = 10_980, 500_000, 50_000, (20, 10)
_METRES = 10.0 * SIDE


def make(folder: Path) -> None:
    """Fractal land, of which the lowest 3 % is water and the next 10 % is flooded. Cloud hides 5 %."""
    random, grid = np.random.default_rng(0), grid_of(SIDE, SIDE, 10)
    heights = 100 + 12 * _fractal(random, SIDE // 3, 1.8)
    save_raster(folder / "dem.tif", heights, grid_of(SIDE // 3, SIDE // 3, 30))
    fine, (usual, high) = _enlarged(heights), np.percentile(heights, [3, 13])
    before, after = (fine < usual).view(np.uint8), (fine < high).view(np.uint8)
    cloud = _fractal(random, SIDE // 10, 1.8)
    after[_enlarged(cloud) > np.percentile(cloud, 95)] = 255
    masks = [save_raster(folder / f"2024-0{month}-01.tif", item, grid) for month, item in ((3, before), (5, after))]
    map_flood(masks[0], masks[1], folder / "flood.tif")
    people = random.lognormal(0, 1, (1300, 1300)).astype(np.float32)
    save_raster(folder / "people.tif", people, grid_of(1300, 1300, 90, corner=(WEST - 2000, NORTH + 2000)))
    towns = random.uniform(0.02, 0.98, (2, 1500)) * _METRES
    x, y = towns[:, random.integers(0, 1500, BUILDINGS)] + random.normal(0, 400, (2, BUILDINGS))
    sizes = zip(WEST + x, NORTH - y, *random.uniform(6, 22, (2, BUILDINGS)), random.uniform(0, 3, BUILDINGS))
    save_layer(folder / "buildings.gpkg", (polygon(*house(*size)) for size in sizes), ogr.wkbPolygon)
    walks = random.uniform(0, _METRES, (ROADS, 2, 1)) + random.normal(0, 60, (ROADS, 2, 12)).cumsum(axis=2)
    save_layer(folder / "roads.gpkg", (line(WEST + x, NORTH - y) for x, y in walks), ogr.wkbLineString)
    save_layer(folder / "districts.gpkg", (_district(*cell) for cell in np.ndindex(DISTRICTS)), ogr.wkbPolygon)


def _fractal(random: np.random.Generator, side: int, roughness: float) -> np.ndarray:
    waves = np.hypot(np.fft.fftfreq(side)[:, None], np.fft.rfftfreq(side)) + 6 / side
    values = np.fft.irfft2(np.fft.rfft2(random.normal(size=(side, side))) / waves**roughness)
    return ((values - values.mean()) / values.std()).astype(np.float32)


def _enlarged(values: np.ndarray) -> np.ndarray:
    return gdal_array.OpenArray(values).ReadAsArray(buf_xsize=SIDE, buf_ysize=SIDE, resample_alg=gdal.GRIORA_Bilinear)


def _district(column: int, row: int) -> ogr.Geometry:
    """A cell of a wavy lattice, of 800 vertices."""
    step, zero = np.linspace(0, 1, 200, endpoint=False), np.zeros(200)
    x = (column + np.concatenate([step, zero + 1, 1 - step, zero])) * _METRES / DISTRICTS[0]
    y = (row + np.concatenate([zero, step, zero + 1, 1 - step])) * _METRES / DISTRICTS[1]
    return polygon(WEST + x + 500 * np.sin(y / 1300), NORTH - y - 500 * np.sin(x / 1700))


def native(folder: Path) -> dict[str, float]:
    """As a practised user would: the flood is subdivided and indexed first, and every layer stays in memory."""
    import processing

    def run(algorithm: str, **parameters: Any) -> Any:
        return processing.run(algorithm, {"OUTPUT": "TEMPORARY_OUTPUT", **parameters})["OUTPUT"]

    def summed(layer: Any, formula: str, by: str) -> float:
        sized = run("native:fieldcalculator", INPUT=layer, FIELD_NAME="size", FORMULA=formula)
        groups = run("qgis:statisticsbycategories", INPUT=sized, VALUES_FIELD_NAME="size", CATEGORIES_FIELD_NAME=by)
        return sum(row["sum"] for row in groups.getFeatures())

    patches = run("gdal:polygonize", INPUT=str(folder / "flood.tif"), FIELD="value")
    flood = run("native:extractbyattribute", INPUT=patches, FIELD="value", VALUE="2")
    flood = run("native:subdivide", INPUT=run("native:fixgeometries", INPUT=flood), MAX_NODES=256)
    flood = run("native:multiparttosingleparts", INPUT=run("native:fixgeometries", INPUT=flood))
    flood = run("native:intersection", INPUT=flood, OVERLAY=str(folder / "districts.gpkg"), INPUT_FIELDS="value")
    run("native:createspatialindex", INPUT=flood)
    cut = {
        name: run("native:intersection", INPUT=str(folder / f"{name}.gpkg"), OVERLAY=flood, OVERLAY_FIELDS_PREFIX="in_")
        for name in ("buildings", "roads")
    }
    people = run("native:zonalstatisticsfb", INPUT=flood, INPUT_RASTER=str(folder / "people.tif"), STATISTICS=[1])
    return {
        "FLOODED_AREA_KM2": summed(flood, "area($geometry) / 1e6", "name"),
        "AFFECTED_PEOPLE": summed(people, '"_sum"', "name"),
        "AFFECTED_FEATURES": sum(len(layer.uniqueValues(layer.fields().indexOf("name"))) for layer in cut.values()),
        "FLOODED_LENGTH_KM": summed(cut["roads"], "length($geometry) / 1e3", "in_name"),
        "FLOODED_ASSETS_HA": summed(cut["buildings"], "area($geometry) / 1e4", "in_name"),
    }


if __name__ == "__main__":
    from qgis.core import QgsApplication

    application = QgsApplication([], True)
    application.initQgis()
    from processing.core.Processing import Processing

    Processing.initialize()
    (Path(sys.argv[1]) / "native.json").write_text(json.dumps(native(Path(sys.argv[1]))))
    os._exit(0)  # QGIS does not like to be torn down by Python
