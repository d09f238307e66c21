import numpy as np
import pytest
import torch

from rs_deep import Labels, RsDeepError, extract_water, read_card, train_water
from rs_deep.models.catalogue import bundled_names, bundled_path
from rs_deep.models.file import load_model
from rs_deep.water.tuning import network_of
from support.rasters import SIX, box, landscape, read, write, write_features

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
    assert extract_water(marsh[0], tmp_path / "before.tif").water_area_km2 == 0
    extract_water(marsh[0], tmp_path / "after.tif", model=tmp_path / "m.onnx")
    assert (read(tmp_path / "after.tif") == MARSH).mean() > 0.9
    assert result["IOU"] > 0.9
    assert "left out of training" in (tmp_path / "r.html").read_text(encoding="utf-8")
    assert read_card(tmp_path / "m.onnx").settings["provenance"]["RSDEEP_SOURCE"] == "in.tif"


def test_the_full_network_becomes_an_ordinary_model(marsh, tmp_path):
    train_water(marsh[0], Labels(marsh[1], "class"), tmp_path / "m.onnx", full=True, steps=1)
    assert read_card(tmp_path / "m.onnx").settings["network"]["depths"] == [3, 4, 6, 3]
    assert extract_water(marsh[0], tmp_path / "w.tif", model=tmp_path / "m.onnx").water_area_km2 is not None


def test_unknown_class_names_are_asked_about(marsh, tmp_path):
    labels = write_features(tmp_path / "other.gpkg", [(box(0, 0, 9, 9), "reeds"), (box(40, 0, 49, 9), "field")])
    with pytest.raises(RsDeepError, match="WATER_CLASS"):
        train_water(marsh[0], Labels(labels, "class"), tmp_path / "m.onnx")
