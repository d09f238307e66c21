"""Accuracy figures against scikit-learn and the worked example of Olofsson et al. (2014)."""

import json
import re
import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from rs_deep.accuracy.assess import assess_accuracy
from rs_deep.accuracy.olofsson import estimate_areas
from rs_deep.classes import MapClass
from rs_deep.errors import RsDeepError
from rs_deep.output.raster import ClassRaster
from rs_deep.output.staging import Staging
from rs_deep.raster.labels import Labels
from rs_deep.raster.opening import open_raster
from rs_deep.report.metrics import Confusion
from support.desk import write_features, write_raster

# The paper's table 8: a row for each mapped class.
COUNTS = np.array([[66, 0, 5, 4], [0, 55, 8, 12], [1, 0, 153, 11], [2, 1, 9, 313]])
PIXELS = np.array([200_000, 150_000, 3_200_000, 6_450_000])


def classes(*ids):
    return [MapClass(number, str(number), "#000000") for number in ids]


def point(column, row):
    return f"POINT ({500005 + 10 * column} {4999995 - 10 * row})"


def box(left, top, right, bottom):
    corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    return "POLYGON (({}))".format(",".join(f"{500000 + 10 * x} {5000000 - 10 * y}" for x, y in corners))


@pytest.fixture
def water(tmp_path):
    """Land in the west, water in the east, and nodata in the last row."""
    values = np.zeros((10, 10), np.uint8)
    values[:, 5:], values[9] = 1, 255
    grid = open_raster(write_raster(tmp_path / "plain.tif", values)).grid
    with Staging() as stage:
        legend = [MapClass(0, "Land", "#eeeeee"), MapClass(1, "Open water", "#0072b2")]
        ClassRaster(stage, tmp_path / "water.tif", grid, legend).write(grid.window, values)
    return tmp_path / "water.tif"


@given(st.lists(st.tuples(*[st.sampled_from([0, 3, 7, 300])] * 2), min_size=1))
def test_figures_are_those_of_scikit_learn(pairs):
    (truth, mapped), ids = np.array(pairs).T, np.unique(pairs)
    found = Confusion.from_labels(truth, mapped, classes(*ids))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        expected = (
            metrics.accuracy_score(truth, mapped),
            metrics.balanced_accuracy_score(truth, mapped),
            metrics.cohen_kappa_score(truth, mapped),
        )
        each = metrics.precision_recall_fscore_support(truth, mapped, zero_division=np.nan)[:3]
        np.testing.assert_array_equal(found.matrix, metrics.confusion_matrix(truth, mapped))
    np.testing.assert_allclose((found.overall, found.average, found.kappa), expected, atol=1e-12)
    np.testing.assert_allclose((found.users, found.producers, found.f1), each)
    np.testing.assert_allclose(found.iou, metrics.jaccard_score(truth, mapped, average=None))


def test_the_worked_example_of_olofsson():
    found = estimate_areas(Confusion(COUNTS.T, tuple(classes(1, 2, 3, 4))), PIXELS * 0.09)
    np.testing.assert_allclose(found.area, [21158, 11686, 285770, 581386], atol=0.5)
    np.testing.assert_allclose(found.area_margin, [6158, 3756, 15510, 16282], atol=0.6)
    assert np.round([found.overall, found.overall_margin], 2).tolist() == [0.95, 0.02]
    assert found.users.round(2).tolist() == [0.88, 0.73, 0.93, 0.96]
    assert found.users_margin.round(2).tolist() == [0.07, 0.10, 0.04, 0.02]
    assert found.producers.round(2).tolist() == [0.75, 0.85, 0.93, 0.96]
    assert found.producers_margin.round(2).tolist()[::2] == [0.21, 0.03]
    # The other two margins as printed (0.23 and 0.01) do not follow from the paper's equation 7, written out here.
    sizes = COUNTS.sum(axis=1)
    for j, producers in enumerate(found.producers):
        terms = [PIXELS[i] ** 2 * (p := COUNTS[i, j] / sizes[i]) * (1 - p) / (sizes[i] - 1) for i in range(4)]
        variance = (1 - producers) ** 2 * terms[j] + producers**2 * (sum(terms) - terms[j])
        assert found.producers_margin[j] == pytest.approx(1.96 * variance**0.5 / (PIXELS / sizes @ COUNTS[:, j]))


def test_the_worked_example_as_files_through_qgis_process(qgis_process, tmp_path):
    mapped = np.repeat(np.arange(1, 5, dtype=np.uint8), PIXELS // 1000)
    truth = np.zeros_like(mapped)
    for number, counts in enumerate(COUNTS, 1):
        truth[np.flatnonzero(mapped == number)[: counts.sum()]] = np.repeat([1, 2, 3, 4], counts)
    files = [write_raster(tmp_path / name, a.reshape(100, 100)) for name, a in (("m.tif", mapped), ("t.tif", truth))]
    done = qgis_process("assessaccuracy", "--json", INPUT=files[0], LABELS_RASTER=files[1], REPORT=tmp_path / "r.html")
    results = json.loads(done.stdout)["results"]
    assert results["OVERALL_ACCURACY"] == pytest.approx(587 / 640)
    assert results["WEIGHTED_ACCURACY"] == pytest.approx(0.9465, abs=1e-4)
    page = (tmp_path / "r.html").read_text()
    assert page.count("<svg") == 2 and not re.search("src=|href=|<script", page)


@pytest.mark.parametrize(("land", "wet"), [(0, 1), ("land", "open_water"), ("0", "1")])
def test_labels_match_by_id_or_by_name(water, tmp_path, land, wet):
    rows = [(land, point(0, 0)), (land, point(7, 0)), (wet, point(8, 1)), (wet, point(9, 1)), (wet, point(9, 9))]
    result = assess_accuracy(water, Labels(write_features(tmp_path / "labels.geojson", rows), "class"))
    assert result.confusion.matrix.tolist() == [[1, 1], [0, 2]]
    assert result.areas.mapped == pytest.approx([0.0045, 0.0045], rel=1e-3)


def test_zero_is_a_class_only_where_the_map_has_one(water, tmp_path):
    labels = Labels(tmp_path / "plain.tif")
    assert assess_accuracy(water, labels).confusion.total == 90
    result = assess_accuracy(water, labels, zero_is_class=False)
    assert result.confusion.total == 45 and result.areas is None


def test_a_class_that_the_map_lacks_counts_as_mistakes(water, tmp_path):
    labels = write_features(tmp_path / "labels.geojson", [("Land", point(0, 0)), ("<b>Ice", point(7, 0))])
    assert assess_accuracy(water, Labels(labels, "class"), tmp_path / "r.html").confusion.overall == 0.5
    assert "&lt;b&gt;Ice" in (tmp_path / "r.html").read_text()


def test_a_polygon_map(run_algorithm, tmp_path):
    tiles = [("Forest", box(0, 0, 5, 5)), ("Town", box(5, 0, 10, 5)), ("Forest", box(0, 5, 5, 10))]
    scenes = write_features(tmp_path / "scenes.geojson", tiles)
    rows = [("forest", box(0, 0, 10, 5)), ("Forest", box(0, 5, 1, 6)), ("Town", box(8, 8, 9, 9))]
    labels = write_features(tmp_path / "labels.geojson", rows)
    results = run_algorithm("assessaccuracy", INPUT=scenes, LABELS=labels, FIELD="class", REPORT=tmp_path / "r.html")
    assert (results["SAMPLES"], results["OVERALL_ACCURACY"]) == (3, pytest.approx(2 / 3))
    assert "1 samples lie where nothing is mapped" in results["log"]

    numbered = write_features(tmp_path / "numbered.geojson", [(len(name), shape) for name, shape in tiles])
    result = assess_accuracy(numbered, Labels(write_raster(tmp_path / "six.tif", np.full((10, 10), 6, np.uint8))))
    assert result.confusion.matrix.tolist() == [[0, 0], [25, 50]]
    assert result.areas.mapped == pytest.approx([0.0025, 0.005], rel=1e-3)


def test_refusals(water, tmp_path):
    labels = Labels(write_features(tmp_path / "labels.geojson", [("Ice", point(0, 0))]), "class")
    with pytest.raises(RsDeepError, match=r"\(Ice\) are not those of the map \(Land, Open water\)"):
        assess_accuracy(water, labels, tmp_path / "r.html")
    with pytest.raises(RsDeepError, match="not a class map"):
        assess_accuracy(write_raster(tmp_path / "p.tif", np.full((9, 9), 0.5, np.float32)), labels)
    assert not (tmp_path / "r.html").exists()
