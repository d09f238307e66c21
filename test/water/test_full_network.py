"""METHOD=1: ResNet-34 from ImageNet weights. The hub is a server on this machine."""

import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np
import pytest
import torch

from rs_deep import Feedback, Labels, RsDeepError, read_card, train_water
from rs_deep.models.file import load_model
from rs_deep.water.imagenet import NAME, imagenet_weights, kept_file
from rs_deep.water.resnet import ResNet34
from rs_deep.water.tuning import network_of
from support.rasters import SIX, box, landscape, patch, write, write_features

SHAPES = {"conv1.weight": (2, 3)}
SMALL = {"conv1.weight": np.arange(6, dtype="<f4").reshape(2, 3)}


def write_weights(path, arrays):
    ends = np.cumsum([values.nbytes for values in arrays.values()]).tolist()
    table = {
        name: {"dtype": "F32", "shape": values.shape, "data_offsets": [end - values.nbytes, end]}
        for (name, values), end in zip(arrays.items(), ends)
    }
    header = json.dumps(table).encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(len(header).to_bytes(8, "little") + header + b"".join(v.tobytes() for v in arrays.values()))
    return path


@pytest.fixture(autouse=True)
def hub(tmp_path, monkeypatch):
    """Gives the path that it serves the weights from."""
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=str(tmp_path / "hub")))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    yield tmp_path / "hub" / NAME / "resolve/main/model.safetensors"
    server.shutdown()
    server.server_close()


@pytest.fixture
def lake(tmp_path):
    rows = [(box(5, 5, 25, 60), "water"), (box(40, 5, 60, 60), "land")]
    image = write(tmp_path / "in.tif", landscape(patch((0, 64), (0, 32), (64, 64))), SIX)
    return image, Labels(write_features(tmp_path / "labels.gpkg", rows), "class")


def test_the_weights_are_fetched_once(hub):
    write_weights(hub, SMALL)
    assert (imagenet_weights(SHAPES, None, Feedback())["conv1.weight"] == SMALL["conv1.weight"]).all()
    hub.unlink()
    assert (imagenet_weights(SHAPES, None, Feedback())["conv1.weight"] == SMALL["conv1.weight"]).all()


@pytest.mark.parametrize("trouble", ["absent", "cut short", "a login page", "forbidden"])
def test_without_the_weights_it_says_so_and_keeps_nothing(hub, trouble, caplog, monkeypatch):
    content = write_weights(hub, SMALL).read_bytes()
    hub.write_bytes({"cut short": content[:-3], "a login page": b"<html>Log in</html>"}.get(trouble, content))
    if trouble == "absent":
        hub.unlink()
    monkeypatch.setenv("HF_HUB_OFFLINE", str(int(trouble == "forbidden")))
    assert imagenet_weights(SHAPES, None, Feedback()) is None
    assert "starts from random ones" in caplog.text and not list(kept_file().parent.glob("*"))


def test_a_file_of_other_weights_is_refused(lake, tmp_path):
    with pytest.raises(RsDeepError, match="other.safetensors is not a whole"):
        train_water(*lake, tmp_path / "m.onnx", full=True, weights=write_weights(tmp_path / "other.safetensors", SMALL))
    with pytest.raises(RsDeepError, match="METHOD=1"):
        train_water(*lake, tmp_path / "m.onnx", weights=tmp_path / "other.safetensors")
    assert not (tmp_path / "m.onnx").exists()


def test_the_network_starts_from_the_file_and_can_be_trained_further(lake, tmp_path):
    torch.manual_seed(5)
    given = {name: values.numpy() for name, values in ResNet34(3).state_dict().items() if values.ndim}
    assert sum(values.size for name, values in given.items() if "running" not in name) == 21_284_672  # ResNet-34's
    weights = write_weights(tmp_path / "w.safetensors", given)
    train_water(*lake, tmp_path / "m.onnx", full=True, weights=weights, steps=1)
    model = load_model(tmp_path / "m.onnx", "water")
    network, card = network_of(model), model.card
    state = {name: values.numpy() for name, values in network.resnet.state_dict().items()}
    assert np.allclose(state["layer3.2.conv1.weight"], given["layer3.2.conv1.weight"], atol=1e-3)
    assert np.allclose(state["conv1.weight"][:, 0], given["conv1.weight"][:, 2] / 2, atol=1e-3)  # blue, of six bands
    assert card.training_data == ("in.tif", "ImageNet-1k, through w.safetensors") and not network.shape.bound
    train_water(*lake, tmp_path / "n.onnx", model=tmp_path / "m.onnx", steps=1)
    assert read_card(tmp_path / "n.onnx").settings["encoder"] == "resnet34"
