import shutil

import numpy as np
import pytest
import torch
from osgeo import gdal

from rs_deep import Labels, RsDeepError, classify_images, classify_scenes, read_card, train_scenes
from rs_deep.learning.torch_export import load_weights
from rs_deep.models.catalogue import bundled_path
from rs_deep.models.file import load_model
from rs_deep.scenes.export import Backbone
from rs_deep.scenes.networks import Body, SceneNetwork
from support.chips import unpack, write_picture
from support.rasters import SIX, box, landscape, patch, point, rows_of, write, write_features

NAMES = ["beach", "forest", "parkinglot"]


def test_ten_examples_from_a_folder(data, tmp_path, run_algorithm):
    train, test = (unpack(data / "scene/ucmerced.zip", split, NAMES, 10, tmp_path) for split in ("train", "val"))
    (train / "beach").rename(train / "<b>=1+1")
    result = run_algorithm("trainscenes", FOLDER=train, OUTPUT=tmp_path / "m.onnx", REPORT=tmp_path / "r.html")
    write(test / "cloud.tif", np.full((3, 256, 256), 245, np.uint8))
    classify_images(test, tmp_path / "t.gpkg", model=tmp_path / "m.onnx")
    rows = {row["file"]: row for row in rows_of(tmp_path / "t.gpkg")}
    assert rows.pop("cloud.tif")["uncertain"]
    assert (
        np.mean([row["class"].replace("<b>=1+1", "beach") == file.split("/")[0] for file, row in rows.items()]) > 0.93
    )
    assert np.mean([row["uncertain"] for row in rows.values()]) < 0.2
    assert result["OVERALL_ACCURACY"] > 0.9
    assert "<b>=1+1" not in (tmp_path / "r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("form", ["points", "polygons", "raster"])
def test_labels_on_a_raster(samples, tmp_path, form):
    rows = (sorted(samples.glob(f"chips/*/{name}/*.tif"))[:9] for name in ("forest", "developed"))
    chips = [[gdal.Open(str(path)).ReadAsArray(buf_xsize=64, buf_ysize=64) for path in row] for row in rows]
    picture = write_picture(tmp_path / "in.tif", np.block(chips))
    places = [(64 * column, 64 * row, number) for row, number in enumerate((7, 300)) for column in range(6)]
    if form == "raster":
        labels = Labels(write(tmp_path / "l.tif", np.repeat([7, 300], 64).astype(np.int16)[:, None].repeat(384, 1)))
    else:
        rows = [(point(x + 32, y + 32) if form == "points" else box(x, y, x + 64, y + 64), n) for x, y, n in places]
        labels = Labels(write_features(tmp_path / "l.gpkg", rows), "class")
    train_scenes(picture, labels, tmp_path / "m.onnx")
    classify_scenes(picture, tmp_path / "s.gpkg", model=tmp_path / "m.onnx")
    right = np.reshape([row["class_id"] for row in rows_of(tmp_path / "s.gpkg")], (2, 9)) == [[7], [300]]
    assert right[:, :6].all() and right[:, 6:].sum() >= 5


@pytest.mark.parametrize("method", ["finetune", "jmnet"])
def test_networks_become_ordinary_models(data, tmp_path, method):
    train, test = (unpack(data / "scene/ucmerced.zip", split, NAMES[:2], 8, tmp_path) for split in ("train", "val"))
    train_scenes(train, None, tmp_path / "m.onnx", method=method, epochs=2)
    classify_images(test, tmp_path / "t.csv", model=tmp_path / "m.onnx")
    assert np.mean([row["file"].startswith(row["class"]) for row in rows_of(tmp_path / "t.csv")]) > 0.8


def test_a_class_with_one_example_is_kept_and_named(samples, tmp_path, caplog):
    folder = shutil.copytree(samples / "chips/train", tmp_path / "train")
    write(folder / "snow/only.tif", np.random.default_rng(0).integers(200, 250, (3, 21, 21), np.uint8))
    train_scenes(folder, None, tmp_path / "m.onnx", report=tmp_path / "r.html")
    assert [item.name for item in read_card(tmp_path / "m.onnx").classes] == ["developed", "forest", "snow"]
    assert "snow has only 1" in caplog.text


def test_a_folder_of_one_class_is_not_enough(samples, tmp_path):
    shutil.copytree(samples / "chips/train/forest", tmp_path / "train/forest")
    with pytest.raises(RsDeepError, match="two classes"):
        train_scenes(tmp_path / "train", None, tmp_path / "m.onnx")


def test_the_backbone_loads_back_into_its_network():
    model = load_model(bundled_path("scenes-backbone"), "scenes")
    side = model.card.settings["network_px"]
    graph, image = (
        Backbone(Body("mobilenet", side), 4).eval(),
        np.random.default_rng(0).integers(0, 255, (1, 3, side, side), np.uint8),
    )
    load_weights(graph, model.path)
    with torch.no_grad():
        assert graph(torch.tensor(image)).numpy() == pytest.approx(model.run({"image": image})[0], abs=1e-2)


def test_jm_net_has_the_shapes_of_the_papers_table():
    maps = SceneNetwork(Body("jmnet", 224), 21).body(torch.zeros(1, 3, 224, 224))
    assert [tuple(item.shape[1:]) for item in maps] == [(256, 55, 55), (512, 27, 27), (2048, 13, 13)]


def test_plain_examples_that_wake_few_features(tmp_path):
    wet = patch((0, 192), (0, 64), (192, 192))
    rows = [(box(x, y, x + 6, y + 6), "water" if x < 64 else "land") for x in (8, 40, 104, 168) for y in (24, 88, 152)]
    labels = Labels(write_features(tmp_path / "labels.gpkg", rows), "class")
    result = train_scenes(write(tmp_path / "in.tif", landscape(wet), SIX), labels, tmp_path / "m.onnx")
    assert result.accuracy == 1


@pytest.mark.parametrize("method", [0, 2])
def test_one_class_against_the_rest_with_its_map(samples, tmp_path, run_algorithm, method):
    """The right half of the first row is forest too, but is not marked."""
    forest, town = (sorted(samples.glob(f"chips/*/{name}/*.tif")) for name in ("forest", "developed"))
    rows = forest[:10], town[:10], town[10:20]
    chips = [[gdal.Open(str(path)).ReadAsArray(buf_xsize=64, buf_ysize=64) for path in row] for row in rows]
    marks = write_features(tmp_path / "l.gpkg", [(point(64 * column + 32, 32), "woods") for column in range(6)])
    given = {"INPUT": write_picture(tmp_path / "in.tif", np.block(chips)), "LABELS": marks, "FIELD": "class"}
    outputs = {"OUTPUT": tmp_path / "m.onnx", "MAP": tmp_path / "map.gpkg", "REPORT": tmp_path / "r.html"}
    run_algorithm("trainscenes", **given, **outputs, METHOD=method, EPOCHS=1)
    classify_scenes(given["INPUT"], tmp_path / "again.gpkg", model=tmp_path / "m.onnx")
    found, again = ([row["class"] for row in rows_of(tmp_path / name)] for name in ("map.gpkg", "again.gpkg"))
    assert found == again and set(found) == {"woods", "other"}
    assert "cells that you did not mark" in (tmp_path / "r.html").read_text(encoding="utf-8")
    if method == 0:
        assert found[:6] == ["woods"] * 6 and found[6:10].count("woods") >= 2 and found[10:].count("other") >= 17


def test_a_folder_gives_no_map(samples, tmp_path):
    with pytest.raises(RsDeepError, match="A map needs imagery"):
        train_scenes(samples / "chips/train", None, tmp_path / "m.onnx", scene_map=tmp_path / "map.gpkg")


def test_the_parts_of_a_data_set_are_no_classes(tmp_path):
    for part in ("train", "Val"):
        write(tmp_path / "set" / part / "forest" / "a.png", np.ones((3, 64, 64), np.uint8), transform=None)
    with pytest.raises(RsDeepError, match="parts of a data set"):
        train_scenes(tmp_path / "set", None, tmp_path / "m.onnx")
