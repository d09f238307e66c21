"""Cells of one colour, which only their infrared tells apart."""

from dataclasses import replace

import numpy as np
import onnx
import pytest
from hypothesis import given, strategies

from rs_deep import RsDeepError, classify_images, classify_scenes, read_card
from rs_deep.models.catalogue import bundled_path
from rs_deep.models.file import save_model
from rs_deep.scenes.infrared import RULES, SIGNS, signs_of, weigh
from support.rasters import SIX, read, rows_of, write

WATER = {"sea or lake", "river"}


@pytest.fixture(scope="module")
def woods(samples):
    """The blue, green and red of a cell of real forest."""
    return read(samples / "sentinel2.tif")[:3, :64, 128:192]


def cell(colours, infrared):
    noise = np.random.default_rng(0).normal(1, 0.04, (6, 64, 64))
    return np.concatenate([colours * np.ones((3, 64, 64)), np.reshape(infrared, (3, 1, 1)) * noise[3:]]).astype(
        np.int16
    )


def classes(cells, folder, count=6, **options):
    image = write(folder / "in.tif", np.concatenate(cells, axis=2)[:count], SIX[:count])
    classify_scenes(image, folder / "out.gpkg", bands="scale=0.0001", **options)
    return [(row["class"], row["uncertain"]) for row in rows_of(folder / "out.gpkg")]


@pytest.mark.parametrize("count", [4, 6])
def test_a_lake_in_the_colours_of_a_forest_is_water(woods, tmp_path, count):
    forest, lake = classes([cell(woods, (2800, 1300, 600)), cell(woods, (120, 50, 30))], tmp_path, count)
    assert forest == ("forest", False) and lake[0] in WATER


def test_rock_is_no_forest_but_leafless_woods_are(woods, tmp_path):
    rock, leafless = classes([cell(woods, (330, 900, 800)), cell(woods, (1100, 1500, 900))], tmp_path)
    assert rock[0] != "forest" and leafless[0] == "forest"


def test_white_is_snow_where_the_short_wave_infrared_is_dark(tmp_path):
    snow, cloud = classes([cell(8000, (7000, 600, 500)), cell(8000, (8000, 6000, 4500))], tmp_path)
    assert snow == ("snow or ice", False) and cloud[1]


def test_a_folder_of_chips_is_judged_alike(woods, tmp_path):
    write(tmp_path / "chips/lake.tif", cell(woods, (120, 50, 30)), SIX)
    classify_images(tmp_path / "chips", tmp_path / "out.csv", bands="scale=0.0001")
    assert rows_of(tmp_path / "out.csv")[0]["class"] in WATER


def test_raw_counts_of_a_leafless_forest(samples, tmp_path):
    """The cells on the sample's training polygons, against those on its town."""
    zones = samples / "raleigh_polygons.gpkg"
    classify_scenes(samples / "raleigh_landsat7.tif", tmp_path / "out.gpkg", zones=zones)
    rows = [row for row in rows_of(tmp_path / "out.gpkg") if row["class"]]
    forest, town = (
        [row["class"] == "forest" for row in rows if row["label"] == name] for name in ("forest", "developed")
    )
    assert np.mean(forest) > 0.5 and not any(town)


def with_settings(folder, **settings):
    path = bundled_path("scenes-satellite")
    card = read_card(path)
    save_model(onnx.load(path), replace(card, settings={**card.settings, **settings}), folder / "m.onnx")
    return folder / "m.onnx"


def test_a_model_without_covers_goes_by_colour_alone(woods, tmp_path):
    assert classes([cell(woods, (120, 50, 30))], tmp_path, model=with_settings(tmp_path, covers={}))[0][0] == "forest"


@pytest.mark.parametrize(
    "settings", [{"covers": {"forest": "jungle"}}, {"covers": []}, {"uncertain_id": 2}, {"least_confidence": "high"}]
)
def test_unsound_settings_are_refused(woods, tmp_path, settings):
    with pytest.raises(RsDeepError, match="m.onnx is damaged"):
        classes([cell(woods, (120, 50, 30))], tmp_path, model=with_settings(tmp_path, **settings))


@given(strategies.lists(strategies.floats(0.001, 1), min_size=3, max_size=4), strategies.booleans())
def test_no_spectrum_is_both_water_and_land_or_rules_out_every_cover(spectrum, is_reflectance):
    signs, logits = signs_of(np.reshape(spectrum, (-1, 1, 1)), is_reflectance), np.zeros((1, len(RULES)))
    assert not (signs[SIGNS.index("water")] & signs[SIGNS.index("land")]).any()
    weigh(logits, np.zeros(1), signs[None], list(RULES))
    assert logits.max() == 0
