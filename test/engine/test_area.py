"""Extents and masks that are far larger than the imagery, in another CRS."""

import numpy as np
import pytest

from rs_deep import Area, RsDeepError
from rs_deep.geo.grid import Grid, spatial_reference
from support.rasters import write_features

GRIDS = {
    "utm": ("EPSG:32651", 350_000, 3_450_000, 10),
    "south": ("EPSG:32721", 350_000, 6_000_000, 30),
    "date line": ("EPSG:32660", 820_000, 1_000_000, 100),
    "pole": ("EPSG:3031", -50_500, 40_500, 500),
    "national": ("EPSG:27700", 400_000, 300_000, 1),
}
MERCATOR = 20_037_508.34


def grid_of(name):
    crs, x, y, size = GRIDS[name]
    return Grid(200, 160, (x, size, 0, y, 0, -size), spatial_reference(crs).ExportToWkt())


def mask(folder, west, south, east, north):
    ring = [(west, south), (east, south), (east, north), (west, north), (west, south)]
    return Area(mask=write_features(folder / "m.gpkg", [({"type": "Polygon", "coordinates": [ring]}, 1)], "EPSG:4326"))


@pytest.mark.parametrize("name", GRIDS)
def test_the_whole_world_is_the_whole_image(tmp_path, name):
    grid = grid_of(name)
    assert Area((-180, -90, 180, 90), "EPSG:4326").window(grid) == grid.window
    assert Area((-400, -200, 400, 200), "EPSG:4326").window(grid) == grid.window
    assert mask(tmp_path, -180, -90, 180, 90).inside(grid, grid.window).all()
    if name != "pole":
        assert Area((-MERCATOR, -MERCATOR, MERCATOR, MERCATOR), "EPSG:3857").window(grid) == grid.window


def test_half_the_world_ends_where_it_should(tmp_path):
    grid = Grid(200, 160, (499_000, 10, 0, 800, 0, -10), spatial_reference("EPSG:32633").ExportToWkt())
    assert tuple(Area((15, 0, 180, 90), "EPSG:4326").window(grid)) == (100, 0, 100, 80)
    rows, columns = np.indices((160, 200))
    assert (mask(tmp_path, 15, 0, 180, 90).inside(grid, grid.window) == (rows < 80) & (columns >= 100)).all()
    with pytest.raises(RsDeepError, match="does not overlap"):
        Area((-180, -90, 0, 90), "EPSG:4326").window(grid)
