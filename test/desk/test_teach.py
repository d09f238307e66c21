"""The Teach dock in a real QGIS window, with mouse events on the canvas."""

import shutil

import numpy as np
import pytest
from osgeo import gdal

from rs_deep import extract_water
from rs_deep.accuracy.stratified import sample_map
from scripts.animation import STROKES
from scripts.desktop import as_analyst
from support.rasters import SIX, landscape, patch, read, rows_of, write


@pytest.fixture
def visit(tmp_path):
    if not shutil.which("xvfb-run"):
        pytest.skip("needs Xvfb")
    return lambda name, **arguments: as_analyst(tmp_path, f"support.teaching:{name}", **arguments)


def test_from_an_open_image_to_a_saved_map_of_five_classes(visit, samples, tmp_path):
    seen = visit("five_classes", imagery=samples / "raleigh_landsat7.tif", strokes=STROKES)
    count = sum(map(len, STROKES.values()))
    assert "Teach" in seen["menu"] and not seen["dock imported at start"]
    assert (seen["strokes"], seen["previewed"], seen["first class"]) == (count, 5, next(iter(STROKES)))
    assert seen["moved"] > 0.01 and seen["undone"] and seen["moved after undo"] == 0
    assert 0.01 < seen["doubt"] < 0.5
    assert seen["dialogs"] == ["QFileDialog"] * 2 and seen["legend"] == seen["classes"] and len(seen["legend"]) == 5
    found, preview = read(tmp_path / "cover.tif"), np.load(tmp_path / "preview.npy")
    assert (found == preview)[preview > 0].mean() > 0.85
    assert all(f"rsdeep:{name}" in " ".join(seen["history"]) for name in ("classifypixels", "trainhyperspectral"))
    assert all("classes_labels.gpkg" in command for command in seen["history"])
    assert seen["reopened"] == [list(STROKES), count] and seen["offered"] == str(tmp_path / "mine.onnx")


def test_a_click_corrects_the_water_and_another_finds_the_like(visit, samples, tmp_path):
    lake, reeds = patch((120, 190), (10, 120), (200, 300)), patch((10, 100), (150, 290), (200, 300))
    bands = landscape(lake)
    bands[3:, reeds] //= 2
    imagery = write(tmp_path / "scene.tif", bands, SIX)
    photo = write(tmp_path / "photo.tif", read(samples / "raleigh_landsat7.tif")[2::-1, 60:400, 60:400], transform=None)
    seen = visit("water_and_similar", imagery=imagery, wrong=(200, 50), photo=photo)
    assert seen["before"] != seen["after"] == "#0072b2"
    extract_water(imagery, tmp_path / "again.tif", model=seen["offered"])
    found = read(tmp_path / "water.tif")
    assert (found == read(tmp_path / "again.tif")).all()
    assert found[reeds].mean() > 0.8 and (found != lake)[~reeds].mean() < 0.01
    assert seen["alike"] == 4 and len(seen["layers"]) == 3
    assert sum(row["example"] for row in rows_of(tmp_path / "alike.gpkg")) >= 1


def test_leaving_in_mid_run_is_safe(visit, samples, tmp_path):
    gdal.Translate(str(tmp_path / "large.vrt"), str(samples / "raleigh_landsat7.tif"), width=20000, height=20000)
    seen = visit("interruptions", imagery=tmp_path / "large.vrt")
    assert seen.pop("gone") == [None, None] and seen.pop("back")
    assert list(seen.values()) == [{"busy": True, "left": 0}] * 5 and not list(tmp_path.glob("*.tif"))


def test_sample_points_get_their_classes_from_keys(visit, samples, tmp_path):
    extract_water(samples / "raleigh_landsat7.tif", tmp_path / "water.tif")
    count = sum(sample_map(tmp_path / "water.tif", tmp_path / "sample.gpkg").counts.values())
    seen = visit("points", imagery=samples / "raleigh_landsat7.tif", sample=tmp_path / "sample.gpkg")
    assert seen["answers"] == ["Water", "Water", "marsh", None] and seen["centred"]
    assert seen["status"].startswith(f"Point 4 of {count}; {count - 3} still")
    assert [row["reference"] for row in rows_of(tmp_path / "sample.gpkg")[:3]] == seen["answers"][:3]


def test_a_basemap_runs_on_the_first_press(visit, tmp_path):
    """One tile in a folder, which covers 153 m beside the origin."""
    colours = landscape(patch((0, 256), (0, 90), (256, 256)))[2::-1] // 8
    write(tmp_path / "tiles/18/131072/131071.png", colours.astype(np.uint8))
    seen = visit("basemap", uri=f"type=xyz&zmin=18&zmax=18&url={(tmp_path / 'tiles').as_uri()}/{{z}}/{{x}}/{{y}}.png")
    assert seen["finished"] == [True] and seen["size"] == pytest.approx([1, 1], abs=0.03)
    assert "[EPSG:3857]" in seen["history"][0] and seen["taught on"] == "gdal"
