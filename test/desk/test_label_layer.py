"""The layer that the Teach dock paints into."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from qgis.core import QgsGeometry, QgsPointXY, QgsRasterLayer

from rs_deep import RsDeepError
from rs_deep.plugin.teach.labels import LabelLayer
from support.rasters import SIX, UTM, landscape, patch, rows_of, write

NAMES = ["lake", 'it\'s <b>"dry"</b>', "林"]


@pytest.fixture
def imagery(project, tmp_path):
    project.setPresetHomePath(str(tmp_path))
    return project.addMapLayer(
        QgsRasterLayer(str(write(tmp_path / "in.tif", landscape(patch((0, 9), (0, 9))), SIX)), "a/b")
    )


def disc(x):
    return QgsGeometry.fromPointXY(QgsPointXY(UTM[0] + 30 * x, UTM[3] - 200)).buffer(50, 4)


def stored(labels):
    return sorted((row["class"], row["shape"].ExportToWkt()) for row in rows_of(labels.layer.source()))


@settings(max_examples=6)
@given(st.lists(st.tuples(st.integers(0, 6), st.sampled_from([*NAMES, None])), min_size=2, max_size=7))
def test_classes_never_overlap_and_every_step_is_undone(imagery, project, strokes):
    labels, states = LabelLayer(imagery, "classes", ()), []
    for name in NAMES:
        labels.add_class(name)
    for x, name in [(3, NAMES[0]), *strokes]:
        before = stored(labels)
        labels.paint(disc(x), name)
        states += [before] * (stored(labels) != before)
    features = list(labels.layer.getFeatures())
    pairs = [(a.geometry(), b.geometry()) for a in features for b in features if a["class"] != b["class"]]
    assert all(a.intersection(b).area() < 1e-3 for a, b in pairs)
    for _ in range(len(labels._steps) - len(NAMES)):
        labels.undo()
        assert stored(labels) in states
    assert stored(labels) == [] and [item.title for item in labels.classes] == NAMES
    project.removeMapLayer(labels.layer)


def test_classes_are_renamed_and_removed_with_their_strokes(imagery, tmp_path):
    labels = LabelLayer(imagery, "classes", ())
    for x, name in enumerate(["forest", "wood", "trees", "copse", "tree", "woods"]):
        labels.add_class(name)
        labels.paint(disc(5 * x), name)
    assert len({item.colour for item in labels.classes}) == 6 and (tmp_path / "a_b_classes_labels.gpkg").is_file()
    with pytest.raises(RsDeepError, match="name of its own"):
        labels.rename_class("wood", " Forest ")
    labels.rename_class("wood", "field")
    labels.remove_class("forest")
    assert [item.title for item in labels.classes][0] == "field" and {"wood", "forest"}.isdisjoint(dict(stored(labels)))
    labels.undo()
    assert "forest" in dict(stored(labels)) and LabelLayer(imagery, "classes", ()).classes == labels.classes
    labels.layer.startEditing()
    with pytest.raises(RsDeepError, match="Finish editing"):
        labels.paint(disc(1), "field")
    labels.layer.rollBack()
