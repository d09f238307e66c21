"""Features laid on pixels, against GEOS."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import ogr

from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.coverage import Stretches, holders, runs_in
from rs_deep.geo.extents import ground_area_m2
from rs_deep.geo.grid import Grid, spatial_reference
from rs_deep.geo.outlines import Outlines, as_wkb
from rs_deep.geo.reprojection import polygon, rectangle

GRID = Grid(12, 9, (0, 1, 0, 0, 0, 1))


def star(random, whole):
    """With a hole, and reaching past the grid. With `whole`, its vertices are pixels' corners."""
    angles, (x, y) = np.sort(random.uniform(0, 2 * np.pi, 9))[:: random.choice([1, -1])], random.uniform(0, 10, 2)
    reach = random.uniform(1, 7, 9)
    corners = np.array([x + reach * np.cos(angles), y + reach * np.sin(angles)])
    shape = polygon(*(corners.round() if whole else corners)).Buffer(0)
    return shape.Difference(rectangle(x - 0.4, y - 0.7, x + 0.6, y + 0.2))


def measured(shapes, chosen):
    outlines, found = Outlines.read([as_wkb(shape) for shape in shapes]), np.zeros(len(shapes))
    for window in GRID.window.split(5, 4):
        for runs in runs_in(outlines, GRID, window):
            (pixels,) = Stretches(chosen[window.slices], [runs]).sums(runs, [1])
            found += np.bincount(runs.owner, runs.amount * pixels, len(shapes))
    return found


@given(st.integers(0, 999), st.booleans())
def test_areas_and_lengths_are_those_of_an_overlay(seed, whole):
    random = np.random.default_rng(seed)
    chosen, polygons = random.random((9, 12)) < 0.5, [star(random, whole) for _ in range(3)]
    pixels = [rectangle(x, y, x + 1, y + 1) for y, x in np.argwhere(chosen)]
    line = star(random, False).Boundary()
    expected = [
        sum(
            shape.Intersection(pixel).GetArea()
            for pixel in pixels
            if shape.Overlaps(pixel) or shape.Contains(pixel) or shape.Within(pixel)
        )
        for shape in polygons
    ]
    length = sum(line.Intersection(pixel).Length() for pixel in pixels if line.Intersects(pixel))
    assert measured([*polygons, None, line], chosen) == pytest.approx([*expected, 0, length], abs=1e-5)


@given(st.integers(0, 999))
def test_places_are_in_the_polygons_that_hold_them(seed):
    random = np.random.default_rng(seed)
    shapes, (x, y) = [star(random, False) for _ in range(3)], random.uniform(0, 9, (2, 60))
    points = [ogr.CreateGeometryFromWkt(f"POINT ({a} {b})") for a, b in zip(x, y)]
    found = {(n, i) for n, inside in holders(Outlines.read(list(map(as_wkb, shapes))), x, y) for i in inside}
    assert found == {(n, i) for n, shape in enumerate(shapes) for i, item in enumerate(points) if shape.Contains(item)}


@pytest.mark.parametrize(
    "wkt, amount",
    [
        ("MULTIPOINT Z (1 1 5, 2.5 2.5 5, 20 1 5)", 2),
        ("LINESTRING ZM (1 1.5 0 0, 4 5.5 9 9)", 5),
        ("CURVEPOLYGON (CIRCULARSTRING (2 4, 6 4, 2 4))", 4 * np.pi),
        ("GEOMETRYCOLLECTION (POINT (1 1), MULTIPOLYGON (((1 1, 3 1, 3 2, 1 2, 1 1))))", 2),
        ("POLYGON ((0 0, 4 4, 4 0, 0 4, 0 0))", 8),  # a bow tie
        ("POLYGON EMPTY", 0),
        ("POINT EMPTY", 0),
    ],
)
def test_every_kind_of_geometry(wkt, amount):
    found = measured([ogr.CreateGeometryFromWkt(wkt)], np.ones((9, 12), bool))[0]
    assert found == pytest.approx(amount, rel=0.002)


@pytest.mark.parametrize(
    "crs, transform", [("EPSG:4326", (179, 0.1, 0, 60, 0, -0.1)), ("EPSG:32660", (7e5, 9e3, 0, 2e6, 0, -9e3))]
)
def test_a_polygon_across_the_date_line_has_the_area_of_its_pixels(crs, transform):
    with gdal_errors():
        grid = Grid(20, 20, transform, spatial_reference(crs).ExportToWkt())
        shape = rectangle(*grid.to_map(0, 20), *grid.to_map(20, 0))
        expected = grid.area_m2(grid.window, np.ones((20, 20), bool))
        assert ground_area_m2(shape, grid.crs) == pytest.approx(expected, rel=1e-4)
