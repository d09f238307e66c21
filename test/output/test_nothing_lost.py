"""No run harms an input, a user's style or an earlier result."""

import os
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsPointXY, QgsRasterLayer, QgsVectorLayer

from rs_deep import RsDeepError, extract_water
from rs_deep.gdal_errors import gdal_errors
from rs_deep.output.staging import Staging
from rs_deep.output.vector import VectorWriter
from scripts.headless import ROOT
from support.disks import files_of_at_most
from support.rasters import SIX, UTM, landscape, patch, read, rows_of, write

LAKE = patch((20, 70), (30, 100))
THEIRS = "<!DOCTYPE qgis PUBLIC 'http://mrcc.com/qgis.dtd' 'SYSTEM'>\n<qgis/>"


@pytest.fixture
def scene(tmp_path):
    return write(tmp_path / "scene.tif", landscape(LAKE), SIX)


def test_a_source_deep_inside_a_virtual_raster_is_an_input(scene, tmp_path):
    inner = scene
    for name in ("a.vrt", "deeper/b.vrt", "c.vrt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        gdal.BuildVRT(str(tmp_path / name), [str(inner)]).FlushCache()
        inner = tmp_path / name
    with pytest.raises(RsDeepError, match="also an input"):
        extract_water(inner, scene)


def test_an_inputs_sidecar_is_an_input(scene, tmp_path):
    (tmp_path / "scene.prj").write_text("theirs")
    with pytest.raises(RsDeepError, match="scene.prj is also an input"):
        extract_water(scene, tmp_path / "w.tif", polygons=tmp_path / "scene.shp")
    assert (tmp_path / "scene.prj").read_text() == "theirs" and not (tmp_path / "w.tif").exists()


@pytest.mark.parametrize("styled", [True, False])
def test_the_style_of_another_layer_of_that_name_stays(scene, tmp_path, run_algorithm, project, styled):
    if styled:
        scene.with_suffix(".qml").write_text(THEIRS)
    run_algorithm("extractwater", load=True, INPUT=scene, OUTPUT=tmp_path / "w.tif", POLYGONS=tmp_path / "scene.shp")
    assert scene.with_suffix(".qml").read_text() == THEIRS if styled else not scene.with_suffix(".qml").exists()
    assert {layer.renderer().type() for layer in project.mapLayers().values()} == {"paletted", "categorizedSymbol"}


@pytest.mark.parametrize("runs", [1, 2])
def test_a_raster_and_polygons_of_one_name_each_open_styled(qgis_app, scene, tmp_path, runs):
    for _ in range(runs):
        extract_water(scene, tmp_path / "w.tif", polygons=tmp_path / "w.shp")
    raster, polygons = QgsRasterLayer(str(tmp_path / "w.tif")), QgsVectorLayer(str(tmp_path / "w.shp"))
    assert [(item.label, item.color.alpha()) for item in raster.renderer().classes()][:2] == [
        ("Land", 0),
        ("Water", 255),
    ]
    assert [item.label() for item in polygons.renderer().categories()] == ["Water"]


@pytest.fixture
def held_open(monkeypatch, tmp_path):
    """As Windows treats a file that QGIS shows: it can be written, and not renamed."""
    target, replace = tmp_path / "a.txt", os.replace

    def refusing(source, destination):
        if target in (Path(source), Path(destination)):
            raise PermissionError(13, "The file is being used by another process")
        replace(source, destination)

    target.write_text("the earlier and longer text")
    monkeypatch.setattr(os, "replace", refusing)
    return target


def test_a_file_that_cannot_be_renamed_is_overwritten_or_left_whole(held_open, tmp_path):
    with pytest.raises(RsDeepError), Staging() as stage:
        stage.path(held_open).write_text("new")
        stage.merge(tmp_path / "c.gpkg", (tmp_path / "absent").read_text)
    assert held_open.read_text() == "the earlier and longer text"
    with Staging() as stage:
        stage.path(held_open).write_text("new")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a.txt": "new"}


def test_an_obsolete_file_that_cannot_be_renamed_is_emptied(held_open, tmp_path):
    with Staging() as stage:
        stage.path(tmp_path / "b.txt", obsolete=[held_open]).write_text("new")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a.txt": "", "b.txt": "new"}


def test_a_disk_that_fills_during_a_merge_leaves_the_rows_and_their_count(tmp_path):
    def deliver(count):
        with gdal_errors(), Staging() as stage:
            writer = VectorWriter(stage, tmp_path / "t.gpkg", [("text", str)])
            for _ in range(count):
                writer.add(["x" * 1000])

    deliver(3)
    with sqlite3.connect(tmp_path / "t.gpkg") as database:
        database.execute("CREATE TABLE ballast AS SELECT zeroblob(2000000)")
    database.close()
    with files_of_at_most((tmp_path / "t.gpkg").stat().st_size + 100_000), pytest.raises(RsDeepError, match="written"):
        deliver(1000)
    with sqlite3.connect(tmp_path / "t.gpkg") as database:
        assert database.execute("SELECT table_name, feature_count FROM gpkg_ogr_contents").fetchall() in (
            [("t", 3)],
            [("t", None)],
        )
    assert len(rows_of(tmp_path / "t.gpkg")) == 3


def test_a_full_temporary_folder_is_named(scene, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    with pytest.raises(RsDeepError, match="temporary folder .* is full"):
        extract_water(scene, tmp_path / "w.tif", min_area_m2=500)


def test_an_earlier_file_that_cannot_be_put_back_is_kept(tmp_path):
    def obstruct():
        (tmp_path / "a.txt").unlink()
        (tmp_path / "a.txt/in the way").mkdir(parents=True)
        raise OSError(5, "failed")

    (tmp_path / "a.txt").write_text("earlier")
    with pytest.raises(RsDeepError, match="it is kept as") as failure, Staging() as stage:
        stage.path(tmp_path / "a.txt").write_text("new")
        stage.merge(tmp_path / "c.gpkg", obstruct)
    assert (tmp_path / str(failure.value).rstrip(".").rpartition(" ")[2]).read_text() == "earlier"


def test_a_loaded_layer_shows_the_new_result(scene, tmp_path, run_algorithm, project):
    run_algorithm("extractwater", load=True, INPUT=scene, OUTPUT=tmp_path / "w.tif")
    (layer,), middle = project.mapLayers().values(), QgsPointXY(UTM[0] + 500, UTM[3] - 400)
    assert layer.dataProvider().sample(middle, 1)[0] == 1
    run_algorithm("extractwater", INPUT=write(scene, landscape(~LAKE), SIX), OUTPUT=tmp_path / "w.tif")
    assert layer.dataProvider().sample(middle, 1)[0] == 0


def test_a_layer_replaced_in_a_geopackage_keeps_its_index_and_its_style(qgis_app, scene, tmp_path):
    for wet in (LAKE, LAKE | patch((90, 99), (9, 19))):
        extract_water(write(scene, landscape(wet), SIX), tmp_path / "w.tif", polygons=tmp_path / "w.gpkg")
    with sqlite3.connect(tmp_path / "w.gpkg") as database:
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master")]
        assert database.execute("SELECT count(*) FROM rtree_w_geom").fetchone() == (2,)
    assert len(rows_of(tmp_path / "w.gpkg")) == 2 and not [name for name in tables if "rsdeep_" in name]
    assert QgsVectorLayer(f"{tmp_path}/w.gpkg|layername=w").renderer().type() == "categorizedSymbol"
    assert read(tmp_path / "w.tif")[95, 12] == 1


@pytest.mark.parametrize("name", ["s.shp", "s.geojson", "s.csv", "s.fgb", "w.tif"])
def test_a_temporary_folder_that_fills_ends_in_a_sentence(tmp_path, name):
    """In a process of its own, since a file that was left open would crash it on the way out."""
    wet = np.random.default_rng(0).random((400, 400)) < 0.3
    source = write(tmp_path / "in.tif", landscape(wet), SIX)
    job = "extract_water(*paths, min_area_m2=500)" if name == "w.tif" else "classify_scenes(*paths, cell_size_m=160)"
    code = (
        f"import sys, rs_deep\npaths = sys.argv[1:]\ntry: rs_deep.{job}\nexcept rs_deep.RsDeepError as e: sys.exit(e)"
    )
    with files_of_at_most(8000):
        command = [sys.executable, "-B", "-c", code, source, tmp_path / name]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, restore_signals=False)
    assert done.returncode == 1 and "written" in done.stderr and "Traceback" not in done.stderr, done.stderr
    assert list(tmp_path.iterdir()) == [source]


def test_a_result_has_the_rights_of_a_new_file_in_its_folder(tmp_path):
    with Staging() as stage:
        stage.path(tmp_path / "result.txt").touch(mode=0o600)
    (tmp_path / "new.txt").touch()
    assert (tmp_path / "result.txt").stat().st_mode == (tmp_path / "new.txt").stat().st_mode
