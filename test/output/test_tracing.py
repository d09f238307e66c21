"""Outlines against GDAL's own polygons, on masks that are full of holes and of corners that touch."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal, ogr

from rs_deep import Feedback
from rs_deep.classes import MapClass
from rs_deep.geo import tracing
from rs_deep.geo.grid import Grid, spatial_reference
from rs_deep.output.regions import RegionWriter
from rs_deep.output.staging import Staging


def traced(values, grid, path):
    with Staging([]) as stage:
        classes = [MapClass(n, str(n), "#000000") for n in (1, 2)]
        writer = RegionWriter(stage, path, grid, classes, {1: "a", 2: "b"}, Feedback())
        for window in grid.window.split(16, 16):
            writer.add(window, values[window.slices])
    store = ogr.Open(str(path))
    return [(row["value"], row.geometry().Clone(), row["area_m2"], row["perimeter_m"]) for row in store.GetLayer()]


def polygonised(values, grid):
    raster, store = grid.create(), ogr.GetDriverByName("GPKG").CreateDataSource("/vsimem/gdal.gpkg")
    raster.WriteArray(values)
    layer, band = store.CreateLayer("all"), raster.GetRasterBand(1)
    layer.CreateField(ogr.FieldDefn("value", ogr.OFTInteger))
    gdal.Polygonize(band, band, layer, 0)
    found = [(row["value"], row.geometry().MakeValid()) for row in layer]
    layer = store = None
    gdal.Unlink("/vsimem/gdal.gpkg")
    return found


def key(item):
    return item[0], item[1].GetEnvelope(), item[1].GetArea()


@settings(max_examples=60)
@given(st.integers(0, 9999), st.integers(1, 40), st.integers(1, 40), st.floats(0, 1), st.sampled_from([1, 50, 10**6]))
def test_the_polygons_are_valid_and_are_those_of_gdal(tmp_path_factory, seed, width, height, share, piece):
    draws = np.random.default_rng(seed)
    values = np.where(draws.random((height, width)) < share**0.5, 1, draws.choice([0, 2], (height, width))).astype("u1")
    grid = Grid(width, height, (5e5, 10, 0, 5e6, 0, [-20, 20][seed % 2]), spatial_reference("EPSG:32633").ExportToWkt())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tracing, "_PIECE", piece)
        patch.setattr(tracing, "_FEWEST", piece)
        ours = sorted(traced(values, grid, tmp_path_factory.mktemp("traced") / "ours.gpkg"), key=key)
    theirs = sorted(polygonised(values, grid), key=key)
    assert list(map(key, ours)) == list(map(key, theirs))
    for (_, shape, area, perimeter), (_, wanted) in zip(ours, theirs):
        assert shape.IsValid()
        assert shape.SymDifference(wanted).IsEmpty()
        assert (area, perimeter) == pytest.approx(
            (shape.GetArea() / 0.9996**2, shape.Boundary().Length() / 0.9996), 1e-5
        )


def test_a_lake_on_an_island_in_a_lake_is_a_polygon_of_its_own(tmp_path):
    values = (np.abs(np.mgrid[-150:151, -150:151]).max(axis=0) // 30 % 2 == 0).astype("u1")
    found = traced(values, Grid(301, 301), tmp_path / "rings.gpkg")
    assert sorted((shape.GetArea(), shape.GetGeometryCount(), area) for _, shape, area, _ in found) == [
        (59**2, 1, None),
        (179**2 - 119**2, 2, None),
        (299**2 - 239**2, 2, None),
    ]
