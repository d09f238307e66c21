import csv
import random
import sqlite3
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal, ogr

from rs_deep.classes import MapClass
from rs_deep.errors import RsDeepError
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.grid import Grid, spatial_reference
from rs_deep.output.raster import ClassRaster
from rs_deep.output.staging import Staging
from rs_deep.output.style import polygon_style
from rs_deep.output.vector import FORMATS, VectorWriter

NAMES = ["=1+1", '<b>&amp;"', "l'été 水'); DROP TABLE maps; --"]
CLASSES = [MapClass(id, name, "#0072b2") for id, name in enumerate(NAMES, 1)]
GRID = Grid(600, 300, (5e5, 10, 0, 5e6, 0, -10), spatial_reference("EPSG:32633").ExportToWkt())


@gdal_errors()
def write_classes(destination, names=NAMES, fail=False):
    square = ogr.CreateGeometryFromWkt("POLYGON ((0 0, 1 0, 1 1, 0 0))")
    style = polygon_style("class", [(name, name, "#0072b2") for name in names])
    with Staging() as stage:
        writer = VectorWriter(stage, destination, [("class", str), ("area", float)], ogr.wkbPolygon, GRID.crs, style)
        for name in names:
            writer.add([name, np.float32(-1.5)], square)
        if fail:
            raise RsDeepError("stopped")


def classes_in(path, layer=0):
    dataset = ogr.Open(str(path))
    return [row["class"] for row in dataset.GetLayer(layer)]


@given(st.integers(20, 600), st.integers(20, 300), st.sampled_from([(1, 2), (0, 255), (7, 300), (-4, 70000)]))
def test_windows_of_any_shape_and_order_make_the_raster(tmp_path_factory, width, height, ids):
    path, values = tmp_path_factory.mktemp("raster") / "map.tif", np.random.default_rng(0).choice(ids, (300, 600))
    skipped, *windows = random.Random(0).sample(parts := GRID.window.split(width, height), len(parts))
    with gdal_errors(), Staging() as stage:
        raster = ClassRaster(stage, path, GRID, [MapClass(id, str(id), "#000000") for id in ids])
        for window in windows:
            raster.write(window, values[window.slices])
    dataset = gdal.Open(str(path))
    values[skipped.slices] = nodata = dataset.GetRasterBand(1).GetNoDataValue()
    assert nodata not in ids
    assert (dataset.ReadAsArray() == values).all()
    assert dataset.GetGeoTransform() == GRID.transform
    assert dataset.GetRasterBand(1).GetBlockSize() == [256, 256]
    assert dataset.GetMetadataItem("COMPRESSION", "IMAGE_STRUCTURE") == "DEFLATE"


def test_a_raster_opens_styled_with_its_names_as_text(tmp_path, qgis_app):
    from qgis.core import QgsRasterLayer

    with gdal_errors(), Staging() as stage:
        ClassRaster(stage, tmp_path / "map.tif", GRID, CLASSES).write(GRID.window, np.ones((300, 600)))
    layer, dataset = QgsRasterLayer(str(tmp_path / "map.tif")), gdal.Open(str(tmp_path / "map.tif"))
    assert [(item.label, item.color.name()) for item in layer.renderer().classes()] == [(n, "#0072b2") for n in NAMES]
    assert dataset.GetGeoTransform() == GRID.transform  # which also makes GDAL read the sidecar
    assert dataset.GetRasterBand(1).GetCategoryNames()[1:] == NAMES
    assert dataset.GetRasterBand(1).GetColorTable().GetColorEntry(2) == (0, 114, 178, 255)


@pytest.mark.parametrize("extension", ["gpkg", "shp", "geojson", "fgb"])
def test_polygons_open_styled_with_their_names_as_text(tmp_path, qgis_app, extension):
    from qgis.core import QgsVectorLayer

    write_classes(tmp_path / f"l'eau 水.{extension}")
    layer = QgsVectorLayer(str(tmp_path / f"l'eau 水.{extension}"))
    assert [category.label() for category in layer.renderer().categories()] == NAMES
    assert sorted(feature["class"] for feature in layer.getFeatures()) == sorted(NAMES)


@pytest.mark.parametrize("extension", FORMATS)
def test_a_failed_run_leaves_an_earlier_layer_untouched(tmp_path, extension):
    write_classes(tmp_path / f"map.{extension}", ["earlier"])
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(RsDeepError, match="stopped"):
        write_classes(tmp_path / f"map.{extension}", fail=True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert classes_in(tmp_path / f"map.{extension}") == ["earlier"]


def test_a_csv_holds_no_formula_and_keeps_its_numbers(tmp_path):
    write_classes(tmp_path / "table.csv")
    with (tmp_path / "table.csv").open(encoding="utf-8-sig") as file:
        assert [(row["class"], row["area"]) for row in csv.DictReader(file)] == [
            (name, "-1.5") for name in ("'=1+1", *NAMES[1:])
        ]


def test_a_geopackage_keeps_its_other_layers(tmp_path):
    path = tmp_path / "maps.gpkg"
    write_classes(f"{path}|layername=roads", ["road"])
    write_classes(path, ["first"])
    write_classes(path)
    assert (classes_in(path, "roads"), classes_in(path, "maps")) == (["road"], NAMES)
    with closing(sqlite3.connect(path)) as database:
        assert sorted(database.execute("SELECT f_table_name FROM layer_styles")) == [("maps",), ("roads",)]


def test_a_geopackage_has_a_version_that_every_qgis_can_change(tmp_path):
    write_classes(tmp_path / "map.gpkg")
    with closing(sqlite3.connect(tmp_path / "map.gpkg")) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (10200,)


def test_another_file_is_not_taken_for_a_geopackage(tmp_path):
    (tmp_path / "notes.gpkg").write_text("my notes")
    with pytest.raises(RsDeepError, match="not a GeoPackage"):
        write_classes(tmp_path / "notes.gpkg")
    assert (tmp_path / "notes.gpkg").read_text() == "my notes"
