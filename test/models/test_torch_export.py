import numpy as np
import onnx
import pytest
import torch
from onnx import TensorProto, numpy_helper
from torch import nn

from recipes.scenes.compact import compact
from rs_deep.errors import RsDeepError
from rs_deep.learning.torch_export import load_weights, to_onnx
from rs_deep.models.card import Card
from rs_deep.models.file import load_model, save_model


def network(seed, width=32):
    torch.manual_seed(seed)
    layers = nn.Sequential(nn.Conv2d(3, width, 3), nn.BatchNorm2d(width), nn.ReLU(), nn.Conv2d(width, 2, 3))
    layers(torch.rand(4, 3, 9, 9))  # moves the batch norm's statistics
    return layers.eval().requires_grad_(False)


def export(path, storage):
    graph = to_onnx(network(0), {"x": torch.rand(1, 3, 9, 9)}, ["y"], {"x": {0: "n", 2: "h", 3: "w"}}, storage)
    save_model(graph, Card("water", "small"), path)
    return path


@pytest.mark.parametrize("storage, tolerance", [("float32", 1e-5), ("float16", 1e-3), ("int8", 1e-2)])
def test_weights_go_to_the_file_and_back(tmp_path, storage, tolerance):
    path, x, restored = export(tmp_path / "m.onnx", storage), torch.rand(2, 3, 12, 20), network(1)
    exported = load_model(path, "water").run({"x": x.numpy()})[0]
    load_weights(restored, path)
    np.testing.assert_allclose(exported, network(0)(x), atol=tolerance)
    np.testing.assert_allclose(exported, restored(x), atol=1e-5)


def test_linear_layers_multiply_small_integers(tmp_path):
    torch.manual_seed(0)
    layers, restored = (
        nn.Sequential(nn.Linear(64, 96), nn.GELU(), nn.Linear(96, 8)).requires_grad_(False) for _ in "ab"
    )
    x = torch.randn(1, 50, 64)
    graph = to_onnx(layers, {"x": x}, ["y"], {}, "integer")
    stored = [numpy_helper.to_array(tensor) for tensor in graph.graph.initializer if tensor.name.endswith(":stored")]
    assert [(array.dtype, np.abs(array).max()) for array in stored] == [(np.int8, 31)] * 2
    assert [node.op_type for node in graph.graph.node].count("MatMulInteger") == 2
    save_model(graph, Card("water", "small"), tmp_path / "m.onnx")
    load_weights(restored, tmp_path / "m.onnx")
    exported = load_model(tmp_path / "m.onnx", "water").run({"x": x.numpy()})[0]
    np.testing.assert_allclose(exported, layers(x), atol=0.03)
    np.testing.assert_allclose(exported, restored(x), atol=0.015)


def test_a_graph_can_be_stored_again_in_fewer_bits(tmp_path):
    path, x = export(tmp_path / "m.onnx", "float16"), torch.rand(2, 3, 12, 20)
    compact(path)
    assert {tensor.data_type for tensor in onnx.load(path).graph.initializer} == {TensorProto.FLOAT, TensorProto.INT8}
    np.testing.assert_allclose(load_model(path, "water").run({"x": x.numpy()})[0], network(0)(x), atol=1e-2)


def test_weights_of_another_network_are_refused(tmp_path):
    with pytest.raises(RsDeepError, match="do not fit"):
        load_weights(network(0, width=8), export(tmp_path / "m.onnx", "float32"))
