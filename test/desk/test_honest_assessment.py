"""Sampling a map, and what an assessment refuses to believe."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal, ogr
from qgis.core import QgsProcessingException

from rs_deep import Labels, RsDeepError, assess_accuracy, classify_pixels, sample_map
from rs_deep.geo.grid import Grid
from rs_deep.learning.labelled import Labelled
from rs_deep.learning.trained import Trained
from support.rasters import box, point, read, rows_of, write, write_features

IDS = {"water": 1, "forest": 2, "urban": 3}  # not in the sorted order that names are numbered in


def stripes(shape=(60, 90)):
    return (np.indices(shape)[1] * 3 // shape[1] + 1).astype(np.uint8)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """A map from the names of polygons that have ids too."""
    folder = tmp_path_factory.mktemp("trained")
    values = np.random.default_rng(0).normal(stripes() * 60.0, 5, (3, 60, 90)).astype(np.uint8)
    rows = [(box(30 * n - 25, y, 30 * n - 15, y + 10), name) for name, n in IDS.items() for y in (5, 40)]
    file = ogr.Open(str(write_features(folder / "labels.gpkg", rows)), 1)
    file.GetLayer(0).CreateField(ogr.FieldDefn("code", ogr.OFTInteger))
    for name, number in IDS.items():
        file.ExecuteSQL(f"UPDATE labels SET code = {number} WHERE class = '{name}'")
    del file
    classify_pixels(write(folder / "image.tif", values), Labels(folder / "labels.gpkg", "class"), folder / "map.tif")
    return folder


def test_training_labels_are_noticed_and_get_no_interval(trained, tmp_path, run_algorithm):
    given = {"INPUT": trained / "map.tif", "LABELS": trained / "labels.gpkg", "FIELD": "class"}
    result = run_algorithm("assessaccuracy", **given, REPORT=tmp_path / "r.html")
    assert result["TRAINED_SAMPLES"] == result["SAMPLES"] == 600 and result["WEIGHTED_ACCURACY_MARGIN"] is None
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "trained on 600 of these 600" in page and page.count("±") == 1


def test_ids_are_matched_by_name_where_training_renumbered_them(trained, tmp_path, caplog):
    assert assess_accuracy(trained / "map.tif", Labels(trained / "labels.gpkg", "code")).confusion.overall == 1
    whole = assess_accuracy(trained / "map.tif", Labels(write(tmp_path / "truth.tif", stripes())))
    assert whole.confusion.overall > 0.98 and whole.trained_samples == 600
    bare = write(tmp_path / "bare.tif", read(trained / "map.tif"))
    assert assess_accuracy(bare, Labels(tmp_path / "truth.tif")).confusion.overall < 0.02
    assert "numbered differently" in caplog.text


@given(st.integers(0, 999))
def test_the_record_of_training_holds_exactly_its_pixels(seed):
    mask, grid = np.random.default_rng(seed).random((9, 7)) < 0.5, Grid(7, 9)
    rows, columns = np.nonzero(mask)
    record = Trained.from_text(Trained.of(Labelled((), 0 * rows, rows, columns, rows, rows), [grid]).to_text())
    assert (record.holds(grid, *np.indices((11, 9)).reshape(2, -1) - 1) == np.pad(mask, 1).ravel()).all()


def test_an_untagged_zero_is_unclassified(tmp_path):
    partly = write(tmp_path / "map.tif", stripes() * (np.indices((60, 90))[0] < 40).astype(np.uint8))
    points = [(point(x, y), int(stripes()[y, x])) for x in (5, 35, 65) for y in (5, 15, 50)]
    sparse = write(tmp_path / "truth.tif", stripes() * (np.indices((60, 90))[1] % 2).astype(np.uint8))
    for labels in (Labels(write_features(tmp_path / "p.gpkg", points), "class"), Labels(sparse)):
        assert assess_accuracy(partly, labels).confusion.overall == 1
        assert assess_accuracy(partly, labels, zero_is_class=True).confusion.overall < 0.7
    assert set(sample_map(partly, tmp_path / "s.gpkg").counts) == {1, 2, 3}


def test_a_geopackage_of_several_layers_is_not_guessed_at(trained, tmp_path, run_algorithm):
    for mode, name in ((None, "train"), ("update", "test")):
        gdal.VectorTranslate(str(tmp_path / "both.gpkg"), str(trained / "labels.gpkg"), layerName=name, accessMode=mode)
    given = {"INPUT": trained / "map.tif", "FIELD": "class", "REPORT": tmp_path / "r.html"}
    with pytest.raises(QgsProcessingException, match="holds the layers"):
        run_algorithm("assessaccuracy", LABELS=tmp_path / "both.gpkg", **given)
    assert run_algorithm("assessaccuracy", LABELS=f"{tmp_path}/both.gpkg|layername=test", **given)["SAMPLES"] == 600


def test_a_sample_labelled_and_assessed_has_the_stated_margin(tmp_path, run_algorithm):
    truth = stripes((600, 700))
    truth[:20, :20] = 4
    mapped = np.where(np.random.default_rng(0).random(truth.shape) < 0.2, truth % 3 + 1, truth)
    source, sample = write(tmp_path / "map.tif", mapped), tmp_path / "sample.gpkg"
    run_algorithm("samplemap", INPUT=source, OUTPUT=sample, MARGIN=3)
    rows = rows_of(sample)
    places = [(int((5e6 - row["shape"].GetY()) // 10), int((row["shape"].GetX() - 5e5) // 10)) for row in rows]
    assert len(set(places)) == len(rows) and [row["map_value"] for row in rows] == [mapped[place] for place in places]
    assert sum(row["map_value"] == 4 for row in rows) == 30 and not any(row["reference"] for row in rows)
    labels = write_features(tmp_path / "done.gpkg", [(point(x, y), int(truth[y, x])) for y, x in places])
    outputs = {"REPORT": tmp_path / "r.html", "TABLE": tmp_path / "t.csv"}
    result = run_algorithm("assessaccuracy", INPUT=source, LABELS=labels, FIELD="class", **outputs)
    assert result["WEIGHTED_ACCURACY_MARGIN"] == pytest.approx(0.03, abs=0.004)
    assert result["WEIGHTED_ACCURACY"] == pytest.approx(0.8, abs=0.045)
    table = rows_of(outputs["TABLE"])
    assert sum(row[f"as_{number}"] for row in table for number in range(1, 5)) == len(rows)
    assert sum(row["area_km2"] for row in table) == pytest.approx(42, rel=2e-3) and table[0]["margin_km2"] > 0


def test_few_or_faultless_points_get_no_interval(tmp_path):
    source = write(tmp_path / "map.tif", stripes())
    for count, wrong in ((4, 1), (20, 0)):
        rows = [(point(30 * n - 9, 2 * y), n % 3 + 1 if y < wrong else n) for n in (1, 2, 3) for y in range(count)]
        areas = assess_accuracy(source, Labels(write_features(tmp_path / f"{count}.gpkg", rows), "class")).areas
        assert np.isnan([areas.overall_margin, *areas.area_margin, *areas.users_margin]).all()


def test_a_map_of_polygons_is_sampled_inside_them(tmp_path):
    source = write_features(tmp_path / "map.gpkg", [(box(0, 0, 90, 10), "wood"), (box(0, 10, 10, 20), "town")])
    assert sample_map(source, tmp_path / "s.gpkg", margin_percent=10).counts == {1: 30, 2: 57}
    assert assess_accuracy(source, Labels(tmp_path / "s.gpkg", "map_class")).confusion.overall == 1
    with pytest.raises(RsDeepError, match="more than 100000 points"):
        sample_map(source, tmp_path / "s.gpkg", margin_percent=0.1)
