import numpy as np
import pytest
import torch

from rs_deep import Labels, RsDeepError, extract_water, read_card, train_water
from rs_deep.accuracy.assess import assess_accuracy
from rs_deep.models.catalogue import bundled_names, bundled_path
from rs_deep.models.file import load_model
from rs_deep.water.tuning import network_of
from support.rasters import SIX, box, landscape, patch, read, write, write_features

MARSH = np.indices((256, 256))[1] // 32 % 2 == 0


@pytest.fixture
def marsh(tmp_path):
    """Flooded reeds, which no index takes for water, with a few of them labelled."""
    bands = landscape(np.zeros_like(MARSH))
    bands[3:, MARSH] //= 2
    rows = [
        (box(x + 4, y, x + 28, y + 24), "land" if x % 64 else "Water") for x in (0, 32, 128, 160) for y in (20, 150)
    ]
    return write(tmp_path / "in.tif", bands, SIX), write_features(tmp_path / "labels.gpkg", rows)


@pytest.mark.parametrize("name", [name for name in bundled_names("water") if name != "water-colour"])
def test_a_bundled_file_loads_back_into_its_network(name):
    model = load_model(bundled_path(name), "water")
    side = 2 * model.card.context_px + 32
    image = np.random.default_rng(0).uniform(0, 0.3, (1, len(model.card.bands), side, side)).astype(np.float32)
    with torch.no_grad():
        assert network_of(model)(torch.tensor(image))[0].numpy() == pytest.approx(
            model.run({"image": image})[0], abs=1e-3
        )


def test_fine_tuning_learns_what_the_bundled_model_misses(marsh, tmp_path, run_algorithm):
    outputs = {"OUTPUT": tmp_path / "m.onnx", "REPORT": tmp_path / "r.html"}
    result = run_algorithm("trainwater", INPUT=marsh[0], LABELS=marsh[1], FIELD="class", STEPS=70, **outputs)
    extract_water(marsh[0], tmp_path / "before.tif")
    assert read(tmp_path / "before.tif")[MARSH].mean() < 0.1
    extract_water(marsh[0], tmp_path / "after.tif", model=tmp_path / "m.onnx")
    assert (read(tmp_path / "after.tif") == MARSH).mean() > 0.9
    assert result["IOU"] > 0.9
    assert "left out of training" in (tmp_path / "r.html").read_text(encoding="utf-8")
    assert read_card(tmp_path / "m.onnx").settings["provenance"]["RSDEEP_SOURCE"] == "in.tif"


@pytest.mark.parametrize("correct", [False, True])
def test_what_no_label_speaks_of_stays_and_the_change_is_reported(tmp_path, correct):
    """Reeds are labelled in one corner. A lake and dry scrub, which is as dark in the near infrared, lie far off."""
    reeds, lake = patch((10, 120), (10, 120), (384, 384)), patch((260, 360), (20, 150), (384, 384))
    bands = landscape(lake)
    bands[3:, reeds] //= 2
    bands[3, 240:, 240:] //= 2
    image = write(tmp_path / "in.tif", bands, SIX)
    rows = [(box(12, 12, 118, 60), "water"), (box(122, 10, 127, 120), "land")]
    outputs = {"report": tmp_path / "r.html", "water_map": tmp_path / "map.tif"}
    labels = Labels(write_features(tmp_path / "labels.gpkg", rows), "class")
    result = train_water(image, labels, tmp_path / "m.onnx", correct=correct, steps=50, **outputs)
    extract_water(image, tmp_path / "before.tif")
    extract_water(image, tmp_path / "after.tif", model=tmp_path / "m.onnx")
    before, after = read(tmp_path / "before.tif"), read(tmp_path / "after.tif")
    assert (read(tmp_path / "map.tif") == after).all()
    assert after[reeds].mean() > 0.85 and (after != before)[~reeds].mean() < 0.003
    free = ~(patch((12, 60), (12, 118), reeds.shape) | patch((10, 120), (122, 127), reeds.shape))
    assert result.changed == pytest.approx((after != before)[free].mean())
    assert "Changed outside the labels" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_an_assessment_notices_the_training_labels(marsh, tmp_path):
    labels, outputs = Labels(marsh[1], "class"), {"water_map": tmp_path / "map.tif", "correct": True}
    train_water(marsh[0], labels, tmp_path / "m.onnx", **outputs)
    assert assess_accuracy(tmp_path / "map.tif", labels, tmp_path / "r.html").trained_samples == 8 * 24 * 24
    more = Labels(write_features(tmp_path / "more.gpkg", [(box(70, 90, 80, 100), "water")]), "class")
    assert assess_accuracy(tmp_path / "map.tif", more, tmp_path / "r.html").trained_samples == 0
    train_water(marsh[0], more, tmp_path / "n.onnx", model=tmp_path / "m.onnx", **outputs)
    extract_water(marsh[0], tmp_path / "map.tif", model=tmp_path / "n.onnx")
    for given, count in ((labels, 8 * 24 * 24), (more, 100)):
        assert assess_accuracy(tmp_path / "map.tif", given, tmp_path / "r.html").trained_samples == count


@pytest.mark.parametrize("correct", [False, True])
def test_a_model_of_the_first_release_is_trained_further(marsh, data, tmp_path, correct):
    start, outputs = data.parent / "released/0.1.0/water.onnx", {"water_map": tmp_path / "map.tif"}
    train_water(
        marsh[0], Labels(marsh[1], "class"), tmp_path / "m.onnx", model=start, correct=correct, steps=70, **outputs
    )
    assert (read(tmp_path / "map.tif") == MARSH).mean() > 0.85 and read_card(tmp_path / "m.onnx").format == 1


def test_unknown_class_names_are_asked_about(marsh, tmp_path):
    labels = write_features(tmp_path / "other.gpkg", [(box(0, 0, 9, 9), "reeds"), (box(40, 0, 49, 9), "field")])
    with pytest.raises(RsDeepError, match="WATER_CLASS"):
        train_water(marsh[0], Labels(labels, "class"), tmp_path / "m.onnx")
