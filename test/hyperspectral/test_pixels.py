"""From labels to a map in one step."""

import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal

from rs_deep import Area, Labels, RsDeepError, classify_hyperspectral, classify_pixels, read_card, train_hyperspectral
from rs_deep.classes import MapClass
from rs_deep.feedback import Feedback
from rs_deep.hyperspectral.bands import Bands
from rs_deep.hyperspectral.classifier import fit_classifier
from rs_deep.hyperspectral.components import Projection, fit_projection
from rs_deep.hyperspectral.forest import fit_forest
from rs_deep.hyperspectral.lattice import sparsely
from rs_deep.hyperspectral.learned import Learned
from rs_deep.hyperspectral.samples import Samples
from rs_deep.learning.band_list import as_ranges, listed_bands, split_bands
from rs_deep.learning.class_colours import colours_for
from rs_deep.raster.band import Band
from support.rasters import FIELD, LAKE, box, read, rows_of, write, write_features

TOWN, SAND = (1300, 1400, 1600, 1900, 2400, 2200), (2500, 3200, 3900, 4400, 5600, 5200)
BOXES = {
    "grass": [(5, 5), (40, 20), (10, 90)],
    "urban": [(90, 5), (110, 40), (95, 60)],
    "water": [(85, 95), (110, 105)],
}


def truth():
    """Grass with a road of one pixel and a pond of nine, a town, a lake, and sand that no label names."""
    classes = np.ones((120, 130), int)
    classes[:80, 80:], classes[90:, 80:], classes[100:, 30:60] = 2, 3, 4
    classes[60, :80], classes[40:43, 20:23] = 2, 3
    return classes


def image(path, gain=1.0, bands=slice(None)):
    values = np.array([FIELD, TOWN, LAKE, SAND]).T[:, truth() - 1]
    values = (values + np.random.default_rng(0).normal(0, 120, values.shape)).clip(5) * gain
    names = ("B2", "B3", "B4", "B8", "B11", "B12")
    return write(path, values[bands].astype(np.uint16), names[bands], nodata=0)


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scene")
    rows = [(box(x, y, x + 8, y + 8), name) for name, corners in BOXES.items() for x, y in corners]
    labels = Labels(write_features(folder / "labels.gpkg", rows), "class")
    extra = {"confidence": folder / "sure.tif", "model_file": folder / "model.onnx"}
    classify_pixels(image(folder / "image.tif"), labels, folder / "map.tif", **extra)
    return folder, labels


def test_the_map_keeps_a_road_and_a_pond_and_doubts_what_it_never_saw(scene):
    found, sure, known = read(scene[0] / "map.tif"), read(scene[0] / "sure.tif"), truth() < 4
    assert np.mean((found == truth())[known]) > 0.995
    assert np.mean(found[60, :80] == 2) > 0.9 and np.mean(found[40:43, 20:23] == 3) > 0.8
    assert np.mean(sure[~known] < 0.5) > 0.95 and np.median(sure[known]) > 0.8


def test_the_model_gives_the_same_map_in_any_extent_and_at_another_gain(scene, tmp_path):
    folder, expected = scene[0], read(scene[0] / "map.tif")

    def mapped(source, **options):
        return read(classify_hyperspectral(source, tmp_path / "m.tif", model=folder / "model.onnx", **options).output)

    assert (mapped(folder / "image.tif") == expected).all()
    part = Area(extent=(500_330, 4_999_000, 501_000, 4_999_690), crs="EPSG:32633")
    assert (mapped(folder / "image.tif", area=part) == expected[31:100, 33:100]).all()
    dark = image(tmp_path / "dark.tif", 0.6)
    mapped(dark, confidence=tmp_path / "matched.tif")
    mapped(dark, confidence=tmp_path / "plain.tif", match_brightness=False)
    assert read(tmp_path / "matched.tif").mean() > 0.7 > 0.4 > read(tmp_path / "plain.tif").mean()


def test_a_model_of_counts_needs_no_units_for_a_darker_copy(samples, tmp_path):
    source, model = samples / "raleigh_landsat7.tif", tmp_path / "m.onnx"
    given = {"bands": "1-5", "spatial": False, "model_file": model}
    whole = classify_pixels(source, Labels(samples / "raleigh_polygons.gpkg", "id"), tmp_path / "a.tif", **given).output
    gdal.Translate(str(tmp_path / "dark.tif"), str(source), options="-ot Float32 -scale 0 1 0 0.8")
    found = classify_hyperspectral(tmp_path / "dark.tif", tmp_path / "b.tif", model=model).output
    assert np.mean(read(found) == read(whole)) > 0.9


def test_ground_that_is_merely_darker_gets_no_gain(scene, tmp_path, caplog):
    gdal.Translate(str(tmp_path / "lake.tif"), str(scene[0] / "image.tif"), srcWin=[80, 90, 50, 30])
    given = {"model": scene[0] / "model.onnx", "bands": "scale=0.0001"}
    result = classify_hyperspectral(tmp_path / "lake.tif", tmp_path / "m.tif", **given)
    assert result.pixels == {3: 1500} and "times as bright" not in caplog.text


def test_the_algorithm_with_every_output(scene, tmp_path, run_algorithm):
    outputs = {"OUTPUT": "m.tif", "CONFIDENCE": "c.tif", "AREAS": "a.csv", "REPORT": "r.html", "MODEL_FILE": "m.onnx"}
    given = {"INPUT": scene[0] / "image.tif", "LABELS": scene[1].source, "FIELD": "class"}
    result = run_algorithm(
        "classifypixels",
        **given,
        **{key: tmp_path / name for key, name in outputs.items()},
        MIN_AREA=2000,
        UNKNOWN_ID=9,
    )
    found, rows = read(result["OUTPUT"]), {row["class"]: row for row in rows_of(result["AREAS"])}
    assert result["OVERALL_ACCURACY"] > 0.95 and np.mean(found[truth() == 4] == 9) > 0.95
    assert (found[38:45, 18:25] != 3).all() and np.mean(found[truth() < 4] == 9) < 0.1
    assert list(rows) == ["grass", "urban", "water", "unknown"] and rows["water"]["pixels"] == (found == 3).sum()
    assert rows["water"]["area_km2"] == pytest.approx((found == 3).sum() / 1e4, rel=2e-3)
    page = Path(result["REPORT"]).read_text(encoding="utf-8")
    assert page.count('class="figure"') == 1 and "Random forest" in page and "DWS-MKL" in page
    assert read_card(result["MODEL_FILE"]).format == 2


@pytest.mark.parametrize("word", ["supervised", "multispectral", "random forest"])
def test_the_toolbox_finds_it(qgis_app, word):
    assert word in qgis_app.processingRegistry().algorithmById("rsdeep:classifypixels").tags()


def test_a_quick_model_does_not_depend_on_the_extent(scene, tmp_path, monkeypatch):
    monkeypatch.setattr("rs_deep.hyperspectral.samples._LARGE", 1000)
    source, model = scene[0] / "image.tif", tmp_path / "m.onnx"
    whole = read(classify_pixels(source, scene[1], tmp_path / "m.tif", model_file=model).output)
    assert read_card(model).settings["sparse"] and np.mean(whole[60, :80] == 2) > 0.9
    part = Area(extent=(500_330, 4_999_010, 501_010, 4_999_690), crs="EPSG:32633")
    classify_hyperspectral(source, tmp_path / "p.tif", model=model, area=part, confidence=tmp_path / "pc.tif")
    classify_hyperspectral(source, tmp_path / "w.tif", model=model, confidence=tmp_path / "wc.tif")
    assert np.allclose(read(tmp_path / "pc.tif"), read(tmp_path / "wc.tif")[31:99, 33:101], atol=1.1e-3)


@given(st.integers(1, 12), st.integers(1, 12), st.integers(0, 99))
def test_the_lattice_misses_no_pixel_that_stands_out(height, width, seed):
    draws = np.random.default_rng(seed)
    classes, valid = (draws.random((height, width)) < 0.2).astype(int), draws.random((height, width)) < 0.9
    chances = np.eye(2, dtype="f4")[classes.ravel()].T
    found = sparsely(lambda chosen: chances[:, chosen], 3 * classes[None].astype("f4"), valid, 2)
    assert (found.argmax(axis=0) == classes)[valid].all()


@pytest.mark.parametrize("method", ["dws-mkl", "forest", "blend"])
def test_the_graph_gives_what_was_trained_and_a_rare_class_is_learned(tmp_path, method):
    given = spectra_of(np.random.default_rng(0).normal(0, 2, (5, 3)), np.repeat([0, 1, 2], [400, 40, 8]))
    learned = Learned(given, fit_classifier(given, Feedback(), method))
    learned.save(tmp_path / "m.onnx", name="m")
    feeds = {
        "features": given.features.components,
        **({} if method == "dws-mkl" else {"extras": given.features.extras}),
    }
    chances, novelty = onnxruntime.InferenceSession(str(tmp_path / "m.onnx")).run(None, feeds)
    assert np.allclose(chances, learned.classifier.learner.chances(given.features), atol=5e-3)
    assert np.allclose(novelty, learned.classifier.novelty(given.features.components), atol=1e-2)
    assert learned.confusion.producers.min() >= 0.5
    assert read_card(tmp_path / "m.onnx").format == (1 if method == "dws-mkl" else 2)


def test_pure_patches_in_mixed_ground_get_a_forest_of_the_pixels_themselves(tmp_path):
    draws = np.random.default_rng(0)
    ends = 3000 + 1000 * np.sin(np.outer([1, 2], np.linspace(0, 3, 30)))
    share, labels = draws.random((64, 64)), np.zeros((64, 64), np.uint8)
    for index, (y, x) in enumerate([(y, x) for y in (6, 30, 52) for x in (6, 30, 52)]):
        share[y - 3 : y + 8, x - 3 : x + 8], labels[y : y + 5, x : x + 5] = index % 2, 1 + index % 2
    cube = np.tensordot(ends.T, [1 - share, share], 1) + draws.normal(0, np.where(share % 1, 90, 30), (30, 64, 64))
    given = (write(tmp_path / "cube.tif", cube.astype("f4")), Labels(write(tmp_path / "labels.tif", labels)))
    result = classify_pixels(*given, tmp_path / "m.tif", model_file=tmp_path / "m.onnx")
    assert result.method == "forest" and not read_card(tmp_path / "m.onnx").settings["spread_steps"]
    assert np.mean((read(result.output) == 1 + (share > 0.5))[np.abs(share - 0.5) > 0.2]) > 0.98


def spectra_of(means, labels):
    spectra = (means[:, labels] + np.random.default_rng(1).normal(size=(len(means), len(labels)))).astype("f4")
    bands, every = Bands(np.arange(5), 5, np.empty(0), np.empty(0), "numbers"), np.arange(len(labels))
    classes = tuple(MapClass(number, str(number), "#000000") for number in range(means.shape[1]))
    return Samples.of_spectra(bands, fit_projection(spectra), classes, labels, every % 5, every, spectra)


def test_a_small_class_counts_extra_only_if_it_can_be_recognised():
    """The last is like the first."""
    means = np.array([[0, 9, 1.4, 0]] * 5)
    boosts = fit_forest(spectra_of(means, np.repeat([0, 1, 2, 3], [500, 500, 20, 10])), 1, Feedback()).boosts
    assert boosts[2] > 2 and boosts[[0, 1, 3]].tolist() == [1, 1, 1]


def test_fields_get_dws_mkl_on_a_lattice_in_any_extent(samples, tmp_path):
    cube, model = samples / "indian_pines.tif", tmp_path / "m.onnx"
    result = classify_pixels(
        cube, Labels(cube.with_name("indian_pines_train.tif")), tmp_path / "m.tif", model_file=model
    )
    whole, test = read(result.output), read(cube.with_name("indian_pines_test.tif"))
    assert result.method == "dws-mkl" and read_card(model).settings["sparse"]
    assert np.mean((whole == test)[test > 0]) > 0.985
    corners = np.array([gdal.ApplyGeoTransform(gdal.Open(str(cube)).GetGeoTransform(), n, n) for n in (33, 101)])
    part = Area(extent=(*corners.min(axis=0), *corners.max(axis=0)))
    classify_hyperspectral(cube, tmp_path / "p.tif", model=model, area=part)
    assert (read(tmp_path / "p.tif") == whole[33:101, 33:101]).all()


@pytest.mark.filterwarnings("error")
def test_fill_that_overflows_becomes_zeros():
    projection = Projection(np.array([[2.0, 2], [-2, -2]]), np.zeros(2))
    assert projection(np.array([[-3.4e38, 1], [-3.4e38, 2]], "f4")).tolist() == [[0, 6], [0, -6]]


def test_without_scikit_learn_dws_mkl_trains_alone(scene, tmp_path):
    code = (
        "import sys; sys.modules['sklearn'] = None; import rs_deep;"
        "print(rs_deep.classify_pixels(sys.argv[1], rs_deep.Labels(sys.argv[2], 'class'), sys.argv[3]).method)"
    )
    command = [sys.executable, "-c", code, scene[0] / "image.tif", scene[1].source, tmp_path / "m.tif"]
    done = subprocess.run(command, check=True, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.stdout.strip() == "dws-mkl" and "trained alone" in done.stderr
    assert np.mean((read(tmp_path / "m.tif") == truth())[truth() < 4]) > 0.98


@pytest.mark.parametrize("decibels", [False, True])
def test_speckled_radar(scene, tmp_path, decibels):
    levels = np.array([[0.08, 0.5, 0.005, 0.08], [0.02, 0.08, 0.001, 0.02]])[:, truth() - 1]
    power = (levels * np.random.default_rng(0).gamma(4, 1 / 4, levels.shape)).astype("f4")
    source = write(tmp_path / "radar.tif", 10 * np.log10(power) if decibels else power, ("VV", "VH"))
    assert np.mean(read(classify_pixels(source, scene[1], tmp_path / "m.tif").output) == (truth() - 1) % 3 + 1) > 0.97


def test_lacking_bands_are_told_and_can_be_left_out(scene, tmp_path):
    source, fewer = scene[0] / "image.tif", image(tmp_path / "four.tif", bands=slice(4))
    items = [{"wavelength": str(nm), "wavelength_units": "nm"} for nm in (490, 560, 665, 840, 1610, 2190)]
    source, fewer = (write(tmp_path / f"{i}.tif", read(file), items=items) for i, file in enumerate((source, fewer)))
    model = train_hyperspectral(source, scene[1], tmp_path / "all.onnx", spatial=False).output
    with pytest.raises(RsDeepError, match=r"does not cover 2 .* BANDS=1-4\."):
        classify_hyperspectral(fewer, tmp_path / "m.tif", model=model, bands="scale=0.0001")
    train_hyperspectral(source, scene[1], model, bands="1-4,scale=0.0001")
    found = read(classify_hyperspectral(fewer, tmp_path / "m.tif", model=model, bands="scale=0.0001").output)
    assert np.mean((found == truth())[truth() < 4]) > 0.98


@given(st.sets(st.integers(1, 30), min_size=1))
def test_ranges_of_bands_come_back(numbers):
    entries, rest = split_bands(as_ranges(numbers) + ",scale=0.1")
    assert [band.number for band in listed_bands([Band(n) for n in range(1, 31)], entries)] == sorted(numbers)
    assert rest == "scale=0.1"


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"unknown_id": 3}, "class water"), ({"bands": "5-9"}, "1 to 6"), ({"method": "svm"}, "forest, blend")],
)
def test_refusals_leave_nothing(scene, tmp_path, options, cause):
    with pytest.raises(RsDeepError, match=cause):
        classify_pixels(scene[0] / "image.tif", scene[1], tmp_path / "m.tif", report=tmp_path / "r.html", **options)
    assert not list(tmp_path.iterdir())


def test_colours_follow_names_in_four_languages():
    rows = ["Water,Forest,built-up", "agua,Bosques,zona urbana", "Eau,Forêt,bâti", "水体,森林,建筑"]
    (water, forest, town), *others = (colours_for(row.split(",")) for row in rows)
    assert others == [[water, forest, town]] * 3
    assert [np.argmax(list(bytes.fromhex(colour[1:]))) for colour in (town, forest, water)] == [0, 1, 2]
    mixed = colours_for(["lake", "river", "not water", "watermelon", "7"])
    assert len(set(mixed)) == 5 and mixed[0] == water


def test_a_model_of_the_first_release_gives_the_same_classes(data, tmp_path):
    released = Path(shutil.copytree(data.parent / "released/0.1.0", tmp_path / "old"))
    cube = data / "hyperspectral/pavia_crop/cube.tif"
    found = classify_hyperspectral(cube, tmp_path / "m.tif", model=released / "hyperspectral.onnx").output
    assert (read(found) == read(released / "hyperspectral.tif")).all()
