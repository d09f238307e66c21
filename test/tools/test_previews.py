"""The quick maps that the Teach dock shows."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rs_deep import Feedback, Labels, RsDeepError, train_water
from rs_deep.geo.grid import Window
from rs_deep.geo.part import Part
from rs_deep.tools.previews import classes, water
from support.rasters import SIX, UTM, box, landscape, patch, read, write, write_features

SHAPE = (301, 410)
LAKE, REEDS = patch((180, 290), (10, 170), SHAPE), patch((10, 130), (220, 400), SHAPE)


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    bands = landscape(LAKE)
    bands[3:, REEDS] //= 2
    bands[:, :8, :60] = 0
    return write(tmp_path_factory.mktemp("scene") / "in.tif", bands, SIX, nodata=0)


def strokes(path, *places):
    return Labels(write_features(path, [(box(x, y, x + 12, y + 12), kind) for x, y, kind in places]), "class")


def under(sketch, truth):
    """The truth at the centres of a sketch's pixels."""
    rows, columns = np.indices(sketch.classes.shape) + 0.5
    x, y = sketch.grid.to_map(columns, rows)
    return truth[((y - UTM[3]) / UTM[5]).astype(int), ((x - UTM[0]) / UTM[1]).astype(int)]


@pytest.fixture(scope="module")
def taught(scene):
    labels = strokes(scene.with_name("labels.gpkg"), (60, 220, "lake"), (300, 60, "reeds"), (90, 60, "field"))
    return classes.ClassPreview(scene, None, Feedback()), labels


@settings(max_examples=12)
@given(st.integers(0, 200), st.integers(0, 150), st.sampled_from([400_000, 9000, 4000, 1500]))
def test_classes_lie_in_their_places_in_any_view_and_at_any_step(taught, x, y, most):
    preview, labels = taught
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(classes, "_MOST_POINTS", most)
        preview._view = None
        sketch = preview.draw(labels, Part(Window(x, y, 210, 151)), Feedback())
    truth = np.where(patch((0, 8), (0, 60), SHAPE), 0, 1 + LAKE + 2 * REEDS)
    assert (sketch.classes == under(sketch, truth)).mean() > 0.93 and sketch.is_coarse == (most == 1500)


def test_one_class_draws_nothing_and_labels_on_nodata_are_explained(taught, tmp_path):
    view = Part(Window(0, 0, 99, 99))
    assert taught[0].draw(strokes(tmp_path / "one.gpkg", (60, 220, "lake")), view, Feedback()) is None
    with pytest.raises(RsDeepError, match="two classes"):
        taught[0].draw(strokes(tmp_path / "two.gpkg", (60, 220, "lake"), (9, -6, "void")), view, Feedback())


def test_the_water_preview_is_the_saved_map_and_is_rough_from_afar(scene, tmp_path, monkeypatch):
    labels, preview = strokes(tmp_path / "l.gpkg", (300, 60, "1")), water.WaterPreview(scene, None, None, Feedback())
    view = Window(31, 5, 370, 290)
    assert (preview.draw(None, Part(view), Feedback()).classes == LAKE[view.slices]).mean() > 0.99
    train_water(scene, labels, tmp_path / "m.onnx", correct=True, water_map=tmp_path / "map.tif")
    saved, sketch = read(tmp_path / "map.tif") == 1, preview.draw(labels, Part(view), Feedback())
    assert saved[REEDS].mean() > 0.8 and ((sketch.classes == 1) == saved[view.slices]).mean() > 0.9995
    monkeypatch.setattr(water, "_MOST_PIXELS", 50_000)
    rough = preview.draw(labels, Part(view), Feedback())
    assert rough.is_coarse and not sketch.is_coarse and (rough.classes == under(rough, saved)).mean() > 0.9
