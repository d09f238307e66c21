"""A model whose card disagrees with its graph is refused by every job."""

from dataclasses import replace

import onnx
import pytest

from rs_deep import RsDeepError, classify_hyperspectral, classify_scenes, read_card
from rs_deep.models.catalogue import bundled_names, bundled_path
from rs_deep.models.file import load_model, save_model
from rs_deep.water.agreement import check_agreement

CHANGES = {
    "8 more": lambda card: {"context_px": card.context_px + 8},
    "a class less": lambda card: {"classes": card.classes[:-1]},
    "no context": lambda card: {"context_px": 0},
    "a band less": lambda card: {"bands": card.bands[:-1]},
}


def altered(name, change, folder):
    card = read_card(bundled_path(name))
    save_model(onnx.load(bundled_path(name)), replace(card, **CHANGES[change](card)), folder / "m.onnx")
    return folder / "m.onnx"


@pytest.mark.parametrize("name", bundled_names("water"))
def test_water(tmp_path, name):
    check_agreement(load_model(bundled_path(name), "water"))
    for change in CHANGES.keys() - {"no context"} if name == "water-colour" else CHANGES:
        with pytest.raises(RsDeepError, match="m.onnx does not fit its graph"):
            check_agreement(load_model(altered(name, change, tmp_path), "water"))


@pytest.mark.parametrize("change", ["8 more", "a class less"])
@pytest.mark.parametrize(
    ("job", "name", "image", "output"),
    [
        (classify_scenes, "scenes-satellite", "scene.tif", "out.gpkg"),
        (classify_hyperspectral, "hyperspectral-landcover", "cube.tif", "out.tif"),
    ],
)
def test_scenes_and_cubes(inputs, tmp_path, job, name, image, output, change):
    with pytest.raises(RsDeepError, match="m.onnx does not fit its graph"):
        job(inputs / image, tmp_path / output, model=altered(name, change, tmp_path))
