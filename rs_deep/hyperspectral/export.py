"""A kernel machine as an ONNX graph: each channel is a polynomial of an exponential between two matrix products."""

from __future__ import annotations

from typing import Any

import numpy as np
from onnx import ModelProto, TensorProto, helper, numpy_helper

from rs_deep.hyperspectral.machine import Machine
from rs_deep.models.file import OPSET


class _Graph:
    def __init__(self) -> None:
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def __call__(self, operator: str, *inputs: Any, output: str = "", **attributes: Any) -> str:
        """Add a node. Inputs that are not names become constants."""
        names = [item if isinstance(item, str) else self._constant(np.asarray(item)) for item in inputs]
        output = output or f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, values: np.ndarray) -> str:
        name = f"c{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(values.astype("f4" if values.dtype.kind == "f" else "i8"), name))
        return name


def export(machine: Machine) -> ModelProto:
    """From `features` [scales, components, pixels] to `probabilities` [pixels, classes]."""
    add, scales = _Graph(), machine.scales
    count = machine.sphere.means.shape[1]
    centred = add("Div", add("Sub", "features", machine.sphere.means[:scales]), machine.sphere.radii[:scales])
    lifted = add("Pad", centred, [0, 0, 0, 0, 1, 0], 1.0)
    lengths = add("Sqrt", add("MatMul", np.ones((1, count + 1)), add("Mul", lifted, lifted)))
    views = add("Reshape", add("Div", lifted, lengths), [scales * (count + 1), -1])
    views = add("Transpose", views)

    weights = machine.weights / len(machine.kernel.channels)
    linear, bias = np.zeros((scales * (count + 1), weights.shape[1])), machine.bias.copy()
    terms = []
    for channel in machine.kernel.channels:
        centres = channel.weigh(machine.centres[:scales]).T
        linear += channel.slope * centres @ weights
        bias += channel.constant * weights.sum(axis=0)
        # The powers of exp(rate k), by Horner's rule with a leading factor of 1.
        powers = channel.powers * np.exp(-channel.rate * np.arange(1, len(channel.powers) + 1))
        total = exponential = add("Exp", add("MatMul", views, channel.rate * centres))
        for factor in powers[-2::-1]:
            total = add("Mul", add("Add", total, factor / powers[-1]), exponential)
        terms.append(add("MatMul", total, powers[-1] * weights))
    add("Softmax", add("Sum", add("Gemm", views, linear, bias), *terms), output="probabilities", axis=1)

    takes = helper.make_tensor_value_info("features", TensorProto.FLOAT, [scales, count, "pixels"])
    gives = helper.make_tensor_value_info("probabilities", TensorProto.FLOAT, ["pixels", len(bias)])
    graph = helper.make_graph(add.nodes, "DWS-MKL", [takes], [gives], add.constants)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", OPSET)])
