import numpy as np
import pytest
import torch

from rs_deep import Labels, RsDeepError, classify_images, classify_scenes, read_card, train_scenes
from rs_deep.learning.torch_export import load_weights
from rs_deep.models.catalogue import bundled_path
from rs_deep.models.file import load_model
from rs_deep.scenes.export import Features
from rs_deep.scenes.networks import Body, SceneNetwork
from support.chips import mosaic, unpack, write_picture
from support.rasters import box, point, rows_of, write, write_features

NAMES = ["beach", "forest", "parkinglot"]


def test_ten_examples_from_a_folder(data, tmp_path, run_algorithm):
    train, test = (unpack(data / "scene/ucmerced.zip", split, NAMES, 10, tmp_path) for split in ("train", "val"))
    (train / "beach").rename(train / "<b>=1+1")
    result = run_algorithm("trainscenes", FOLDER=train, OUTPUT=tmp_path / "m.onnx", REPORT=tmp_path / "r.html")
    write(test / "cloud.tif", np.full((3, 256, 256), 245, np.uint8))
    classify_images(test, tmp_path / "t.gpkg", model=tmp_path / "m.onnx")
    rows = {row["file"]: row for row in rows_of(tmp_path / "t.gpkg")}
    del rows["cloud.tif"]
    assert (
        np.mean([row["class"].replace("<b>=1+1", "beach") == file.split("/")[0] for file, row in rows.items()]) > 0.93
    )
    assert np.mean([row["uncertain"] for row in rows.values()]) < 0.2
    assert result["OVERALL_ACCURACY"] > 0.9
    assert "<b>=1+1" not in (tmp_path / "r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("form", ["points", "polygons", "raster"])
def test_labels_on_a_raster(data, tmp_path, form):
    picture = write_picture(
        tmp_path / "in.tif", mosaic(data / "scene/eurosat_subset.zip", "val", ["Forest", "Industrial"], 9)
    )
    places = [(64 * column, 64 * row, number) for row, number in enumerate((7, 300)) for column in range(6)]
    if form == "raster":
        labels = Labels(write(tmp_path / "l.tif", np.repeat([7, 300], 64).astype(np.int16)[:, None].repeat(384, 1)))
    else:
        rows = [(point(x + 32, y + 32) if form == "points" else box(x, y, x + 64, y + 64), n) for x, y, n in places]
        labels = Labels(write_features(tmp_path / "l.gpkg", rows), "class")
    train_scenes(picture, labels, tmp_path / "m.onnx")
    classify_scenes(picture, tmp_path / "s.gpkg", model=tmp_path / "m.onnx")
    assert [row["class_id"] for row in rows_of(tmp_path / "s.gpkg")] == [7] * 9 + [300] * 9


@pytest.mark.parametrize("method", ["finetune", "jmnet"])
def test_networks_become_ordinary_models(data, tmp_path, method):
    folder = unpack(data / "scene/ucmerced.zip", "train", NAMES[:2], 8, tmp_path)
    train_scenes(folder, None, tmp_path / "m.onnx", method=method, epochs=2)
    classify_images(folder, tmp_path / "t.csv", model=tmp_path / "m.onnx")
    assert np.mean([row["file"].startswith(row["class"]) for row in rows_of(tmp_path / "t.csv")]) > 0.8


def test_a_class_with_one_example_is_kept_and_named(data, tmp_path, caplog):
    folder = unpack(data / "scene/ucmerced.zip", "train", NAMES[:2], 3, tmp_path)
    unpack(data / "scene/ucmerced.zip", "train", NAMES[2:], 1, tmp_path)
    train_scenes(folder, None, tmp_path / "m.onnx", report=tmp_path / "r.html")
    assert [item.name for item in read_card(tmp_path / "m.onnx").classes] == NAMES
    assert "parkinglot has only 1" in caplog.text


def test_one_class_is_not_enough(data, tmp_path):
    with pytest.raises(RsDeepError, match="two classes"):
        train_scenes(unpack(data / "scene/ucmerced.zip", "train", NAMES[:1], 3, tmp_path), None, tmp_path / "m.onnx")


def test_the_backbone_loads_back_into_its_network():
    model = load_model(bundled_path("scenes-backbone"), "scenes")
    side = model.card.settings["network_px"]
    graph, image = (
        Features(Body("mobilenet", side), 4).eval(),
        np.random.default_rng(0).integers(0, 255, (1, 3, side, side), np.uint8),
    )
    load_weights(graph, model.path)
    with torch.no_grad():
        assert graph(torch.tensor(image)).numpy() == pytest.approx(model.run({"image": image})[0], abs=1e-2)


def test_jm_net_has_the_shapes_of_the_papers_table():
    maps = SceneNetwork(Body("jmnet", 224), 21).body(torch.zeros(1, 3, 224, 224))
    assert [tuple(item.shape[1:]) for item in maps] == [(256, 55, 55), (512, 27, 27), (2048, 13, 13)]
