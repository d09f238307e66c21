"""A segmentation model in the manner of Deepness, and a picture for it."""

import json

import numpy as np
import onnx
from onnx import helper, numpy_helper

_RANDOM = np.random.default_rng(0)
RGB = _RANDOM.integers(1, 255, (3, 150, 333), np.uint8)
WEIGHTS = _RANDOM.normal(size=(4, 3, 3, 3)).astype(np.float32)


def network(path, weights=WEIGHTS, padding=1, **metadata):
    """One convolution on tiles of 64 px."""
    nodes = [
        helper.make_node("Conv", ["x", "w"], ["c"], pads=[padding] * 4),
        helper.make_node("Softmax", ["c"], ["y"], axis=1)
        if len(weights) > 1
        else helper.make_node("Sigmoid", ["c"], ["y"]),
    ]
    given, result = (helper.make_tensor_value_info(n, 1, s) for n, s in (("x", [1, 3, 64, 64]), ("y", None)))
    graph = helper.make_graph(nodes, "g", [given], [result], [numpy_helper.from_array(weights, "w")])
    model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
    helper.set_model_props(model, {key: json.dumps(value) for key, value in metadata.items()})
    onnx.save(model, path)
    return path
