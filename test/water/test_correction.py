"""The head that corrects a water model without torch."""

import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal

from rs_deep import Labels, extract_water, read_card, train_water
from rs_deep.geo.grid import Window
from rs_deep.geo.part import Part
from rs_deep.models.catalogue import bundled, bundled_path
from rs_deep.models.file import load_model
from rs_deep.models.names import CHOICES
from rs_deep.water.correction import Points, Taught, fit_correction
from rs_deep.water.inner_maps import Opened
from scripts.headless import ROOT
from support.rasters import SIX, box, landscape, patch, read, write, write_features

SHAPE = (200, 300)
LAKE, REEDS = patch((120, 190), (10, 120), SHAPE), patch((10, 100), (150, 290), SHAPE)


@pytest.fixture
def scene(tmp_path):
    bands = landscape(LAKE)
    bands[3:, REEDS] //= 2
    return write(tmp_path / "in.tif", bands, SIX)


def clicks(path, *places):
    return Labels(write_features(path, [(box(x - 3, y - 3, x + 3, y + 3), kind) for x, y, kind in places]), "class")


def corrected(scene, labels, folder, name="m", **options):
    train_water(scene, labels, folder / f"{name}.onnx", correct=True, water_map=folder / f"{name}.tif", **options)
    return read(folder / f"{name}.tif")


@pytest.mark.parametrize("name", CHOICES["water"])
def test_inner_maps_are_found_in_every_bundled_model(name):
    card = bundled("water")[name]
    side, planes = (
        2 * card.context_px + 4 * card.settings["stride"],
        len(card.bands) + 2 * ("window_px" in card.settings),
    )
    image = np.random.default_rng(0).uniform(0.02, 0.3, (1, planes, side, side)).astype(np.float32)
    model = load_model(bundled_path(name), "water")
    opened = Opened(model, image)
    (water, *_), maps = opened.run(image)
    assert water == pytest.approx(model.run({"image": image})[0], abs=1e-3)
    assert len(opened.inner) >= 2 and all(np.isfinite(values).all() for values in maps)


def test_one_click_needs_no_torch_and_is_the_default_without_it(scene, tmp_path):
    clicks(tmp_path / "labels.gpkg", (200, 50, "water"))
    code = (
        "import sys; sys.modules['torch'] = sys.modules['sklearn'] = None; from rs_deep import Labels, train_water;"
        "train_water(sys.argv[1], Labels(sys.argv[2], 'class'), sys.argv[3])"
    )
    subprocess.run([sys.executable, "-c", code, scene, tmp_path / "labels.gpkg", tmp_path / "m"], check=True, cwd=ROOT)
    extract_water(scene, tmp_path / "map.tif", model=tmp_path / "m.onnx")
    found = read(tmp_path / "map.tif")
    assert found[REEDS].mean() > 0.8 and (found == LAKE)[~REEDS].mean() > 0.995
    assert read_card(tmp_path / "m.onnx").format == bundled("water")["water-multispectral"].format


def test_a_correction_is_kept_when_the_model_is_trained_further(scene, tmp_path):
    corrected(scene, clicks(tmp_path / "a.gpkg", (200, 50, "1")), tmp_path)
    options = {"model": tmp_path / "m.onnx", "water_map": tmp_path / "n.tif", "correct": False}
    train_water(scene, clicks(tmp_path / "b.gpkg", (60, 150, "0")), tmp_path / "n.onnx", **options)
    found = read(tmp_path / "n.tif")
    assert found[REEDS].mean() > 0.8 and found[LAKE].mean() < 0.2


def test_a_part_equals_that_part_of_the_whole_map(scene, tmp_path):
    corrected(scene, clicks(tmp_path / "a.gpkg", (200, 50, "water"), (152, 50, "water")), tmp_path)
    part, options = Window(141, 7, 61, 95), {"model": tmp_path / "m.onnx", "probability": tmp_path / "p.tif"}
    extract_water(scene, tmp_path / "o.tif", **options)
    whole = read(tmp_path / "p.tif")
    extract_water(scene, tmp_path / "o.tif", area=Part(part), **options)
    assert read(tmp_path / "p.tif") == pytest.approx(whole[part.slices], abs=2e-3)


def test_an_image_stored_south_up_is_corrected_alike(scene, tmp_path):
    labels = clicks(tmp_path / "a.gpkg", (200, 20, "water"))
    flipped = write(tmp_path / "flipped.tif", read(scene)[:, ::-1], SIX)
    x, across, _, y, _, down = gdal.Open(str(scene)).GetGeoTransform()
    gdal.Open(str(flipped), gdal.GA_Update).SetGeoTransform((x, across, 0, y + SHAPE[0] * down, 0, -down))
    assert (corrected(flipped, labels, tmp_path, "f")[::-1] == corrected(scene, labels, tmp_path)).mean() > 0.98


def test_the_colour_model_is_corrected_in_its_own_windows(samples, tmp_path):
    """It misses Raleigh's small dark lakes where it has only hazy colours."""
    image, truth = tmp_path / "colours.tif", read(samples / "raleigh_water_1996.tif") == 1
    gdal.Translate(str(image), str(samples / "raleigh_landsat7.tif"), bandList=[3, 2, 1])
    lake = truth & patch((150, 200), (130, 200), truth.shape)
    few = np.where(lake & (np.indices(lake.shape)[0] % 4 == 0), 1, 255).astype(np.uint8)
    labels = gdal.Translate(str(tmp_path / "labels.tif"), str(samples / "raleigh_water_1996.tif"), noData=255)
    labels.GetRasterBand(1).WriteArray(few)
    del labels
    found = corrected(image, Labels(tmp_path / "labels.tif"), tmp_path)
    assert lake.sum() > 300 and (found[lake] == 1).mean() > 0.9 and (found[~truth] == 1).mean() < 0.015
    assert read_card(tmp_path / "m.onnx").format == 2


@settings(max_examples=15)
@given(st.integers(0, 1000), st.integers(1, 60), st.booleans())
def test_labels_are_followed_and_unlike_ground_is_left(seed, count, wet):
    draws = np.random.default_rng(seed)
    near, far = (draws.normal(centre, 0.05, (300, 12)).astype(np.float32) for centre in (0, 1))
    scene = Points(np.vstack([near, far]), np.r_[np.full(300, float(not wet)), draws.choice([0.1, 0.9], 300)])
    points = Points(near[:count], scene.water[:count])
    correction = fit_correction(Taught(points, np.full(count, wet), np.full(count, 1 / count), np.zeros(count)), scene)
    found = correction.is_water(scene)
    assert (found[:300] == wet).mean() > 0.95 and (found[300:] == (scene.water[300:] > 0.5)).all()
