"""ONNX nodes written one a line, to run by themselves or to follow those of a model."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from rs_deep.models.file import IR_VERSION, OPSET
from rs_deep.models.session import Session


class Nodes:
    """Maps are float32 [n, channels, height, width]. Every name that it makes begins with `prefix`."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._halves: list[str] = []

    def __call__(self, kind: str, *inputs: Any, output: str = "", **attributes: Any) -> str:
        """An input is a name, or else a constant: float32, or int64 where it is whole."""
        names = [given if isinstance(given, str) else self._constant(np.asarray(given)) for given in inputs]
        self._nodes.append(helper.make_node(kind, names, [output or f"{self.prefix}{len(self._nodes)}"], **attributes))
        return str(self._nodes[-1].output[0])

    def linear(self, maps: str, matrix: np.ndarray, offset: np.ndarray) -> str:
        """matrix @ channels + offset, at each pixel."""
        return self("Conv", maps, matrix[:, :, None, None], offset)

    def pooled(self, maps: str, side: int, step: int = 1) -> str:
        return self("AveragePool", maps, kernel_shape=[side] * 2, strides=[step] * 2, pads=[(side - step) // 2] * 4)

    def cropped(self, maps: str, margin: int) -> str:
        return self("Slice", maps, [margin] * 2, [-margin] * 2, [2, 3]) if margin else maps

    def resized(self, maps: str, size: str) -> str:
        """To the height and width that `size` holds."""
        return self("Resize", maps, "", "", self("Concat", self("Shape", maps, end=2), size, axis=0), mode="linear")

    def widened(self, name: str) -> str:
        """An input that comes in float16, which onnxruntime converts faster than numpy does."""
        self._halves.append(name)
        return self("Cast", name, to=onnx.TensorProto.FLOAT)

    def add_to(self, graph: onnx.GraphProto) -> None:
        graph.node.extend(self._nodes)
        graph.initializer.extend(self._constants)

    def session(self, inputs: Sequence[str], outputs: Sequence[str], file: str) -> Session:
        given = declared(inputs) + declared(self._halves, onnx.TensorProto.FLOAT16)
        graph = helper.make_graph(self._nodes, "part", given, declared(outputs), self._constants)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", OPSET)], ir_version=IR_VERSION)
        return Session(model.SerializeToString(), file)

    def _constant(self, value: np.ndarray) -> str:
        name = f"{self.prefix}constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(value.astype("i8" if value.dtype.kind == "i" else "f4"), name))
        return name


def declared(names: Sequence[str], kind: int = onnx.TensorProto.FLOAT) -> list[onnx.ValueInfoProto]:
    return [helper.make_tensor_value_info(name, kind, None) for name in names]
