"""A made valley whose flood is a formula, so that every answer is known without a raster."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from benchmarks.flood.files import NORTH, UTM, WEST, grid_of, house, line, save_layer, save_raster, table_of
from rs_deep import assess_flood, map_flood
from rs_deep.geo.grid import Grid
from rs_deep.geo.reprojection import moved, polygon

LENGTH, WIDTH = 6000, 4000  # metres
_RIVER, _FLOOD = 60, 700  # from the valley's axis
_BANK, _FALL = 0.006, 0.001  # the slopes across it and along it
_SCALE = 0.9996  # of UTM on its central meridian
_OTHER_CRS = {
    **{"district": "EPSG:4326", "building": "EPSG:3857", "road": "EPSG:3035", "well": "EPSG:32634"},
    **{"people": "ESRI:54009", "dem": "EPSG:4258"},
}


def _axis(x: Any) -> Any:
    return NORTH - WIDTH / 2 + 500 * np.sin((x - WEST) / 900)


def _depth(x: Any, y: Any) -> Any:
    return _BANK * (_FLOOD - np.abs(y - _axis(x)))


def _is_flooded(x: Any, y: Any) -> Any:
    return (_depth(x, y) > 0) & (np.abs(y - _axis(x)) > _RIVER) & (x > WEST) & (x < WEST + LENGTH)


def _band(reach: float) -> ogr.Geometry:
    x = np.linspace(WEST, WEST + LENGTH, 200)
    return polygon([*x, *x[::-1]], [*(_axis(x) + reach), *(_axis(x) - reach)[::-1]])


def _places(grid: Grid, cuts: int = 1) -> tuple[np.ndarray, np.ndarray]:
    """In UTM, those of `cuts` by `cuts` points in each pixel."""
    rows, columns = (np.indices((grid.height * cuts, grid.width * cuts)) + 0.5) / cuts
    x, y = moved(*grid.to_map(columns.ravel(), rows.ravel()), grid.crs, UTM)
    return x.reshape(rows.shape), y.reshape(rows.shape)


def _grid_around(crs: str, size: float) -> Grid:
    x, y = moved(WEST + np.array([-1, 1, 1, -1]) * 4000 + 3000, NORTH - np.array([-3, -3, 43, 43]) * 100.0, UTM, crs)
    return grid_of(int(np.ptp(x) / size), int(np.ptp(y) / size), size, crs, (x.min(), y.max()))


def _shapes(count: int) -> dict[str, list[ogr.Geometry]]:
    random = np.random.default_rng(0)
    x, y = WEST + random.uniform(30, LENGTH - 30, (3, count)), NORTH - random.uniform(30, WIDTH - 30, (3, count))
    edges = WEST + np.array([[-400, 2130, 3870, 6000], [-400, 1720, 4410, 6000]])
    sizes = zip(*random.uniform(6, 25, (2, count)), random.uniform(0, 3, count))
    walks = random.normal(0, 120, (count // 10, 2, 8)).cumsum(axis=2)
    return {
        "district": [
            polygon([*edges[0, i : i + 2], *edges[1, i : i + 2][::-1]], NORTH - np.array([0, 0, WIDTH, WIDTH]))
            for i in range(3)
        ],
        "building": [polygon(*house(*place, *size)) for place, size in zip(zip(x[0], y[0]), sizes)],
        "road": [line(east + walk[0], north + walk[1]) for east, north, walk in zip(x[1], y[1], walks)],
        "well": [ogr.CreateGeometryFromWkt(f"POINT ({east} {north})") for east, north in zip(x[2], y[2])],
    }


def make(folder: Path, mixed: bool, count: int) -> tuple[dict[str, Any], list[dict[str, float]]]:
    """The keywords of `assess_flood`, and the true figures of each district. `mixed` gives each layer another CRS."""
    crs, grid = _OTHER_CRS if mixed else dict.fromkeys(_OTHER_CRS, UTM), grid_of(LENGTH // 10, WIDTH // 10, 10)
    x, y = _places(grid)
    before = save_raster(folder / "2024-03-01.tif", (np.abs(y - _axis(x)) <= _RIVER).view(np.uint8), grid)
    map_flood(before, save_raster(folder / "2024-05-17.tif", (_depth(x, y) > 0).view(np.uint8), grid), folder / "f.tif")
    shapes, coarse = _shapes(count), _grid_around(crs["dem"], 0.0003 if mixed else 30)
    files = {
        name: save_layer(folder / f"{name}.gpkg", found, found[0].GetGeometryType(), crs[name])
        for name, found in shapes.items()
    }
    x, y = _places(coarse)
    dem = save_raster(folder / "dem.tif", (100 - _FALL * (x - WEST) - _depth(x, y)).astype(np.float32), coarse)
    cells = _grid_around(crs["people"], 93)
    people = np.random.default_rng(1).lognormal(1, 1, cells.window.shape).astype(np.float32)
    given = {"flood": folder / "f.tif", "districts": files.pop("district"), "assets": list(files.values())}
    given.update(elevation=dem, population=save_raster(folder / "people.tif", people, cells))
    x, y = _places(cells, 12)
    weights = people.repeat(12, 0).repeat(12, 1) / 144 * _is_flooded(x, y)
    return given, [_truth(district, shapes, x, y, weights) for district in shapes["district"]]


def _truth(
    district: ogr.Geometry, shapes: dict[str, list[ogr.Geometry]], x: np.ndarray, y: np.ndarray, people: np.ndarray
) -> dict[str, float]:
    flood = _band(_FLOOD).Difference(_band(_RIVER)).Intersection(district)
    (west, _), (east, _), (low_east, _), (low_west, _), _ = district.GetGeometryRef(0).GetPoints()
    down = (NORTH - y) / WIDTH
    inside = (x > west + down * (low_west - west)) & (x < east + down * (low_east - east))
    wet = {
        name: [part for shape in shapes[name] if shape.Intersects(flood) and (part := shape.Intersection(flood))]
        for name in ("building", "road", "well")
    }
    return {
        "flood_km2": flood.GetArea() / 1e6 / _SCALE**2,
        "people": float(people[inside].sum()),
        "well_n": len(wet["well"]),
        "building_n": len(wet["building"]),
        "building_ha": sum(part.GetArea() for part in wet["building"]) / 1e4 / _SCALE**2,
        "road_km": sum(part.Length() for part in wet["road"]) / 1e3 / _SCALE,
    }


def errors(folder: Path, mixed: bool, count: int = 6000) -> dict[str, float]:
    """Each figure's largest relative error in any district, and the largest error of depth in metres."""
    given, truths = make(folder, mixed, count)
    assess_flood(**given, report=folder / "brief.html", table=folder / "table.gpkg", depth=folder / "depth.tif")
    rows = table_of(folder / "table.gpkg")
    found = {name: max(abs(row[name] / true[name] - 1) for row, true in zip(rows, truths)) for name in truths[0]}
    x, y = _places(grid_of(LENGTH // 10, WIDTH // 10, 10))
    depths = gdal.Open(str(folder / "depth.tif")).ReadAsArray()
    return {**found, "depth_m": float(np.abs(depths - _depth(x, y))[_is_flooded(x, y)].max())}
