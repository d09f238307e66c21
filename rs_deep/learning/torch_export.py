"""A torch network to an ONNX graph, and that graph's weights back into the network."""

from __future__ import annotations

import io
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.models.file import OPSET, read_onnx

_STORED, _SCALE = ":stored", ":scale"
# Weights of at most this many steps zip to under 6 bits. Up to 63, sums of two products also fit the 16 bits in which
# a CPU without VNNI holds them.
INTEGER_STEPS = 31
_LARGE = 100_000  # weights


def to_onnx(
    network: torch.nn.Module,
    examples: Mapping[str, torch.Tensor],
    outputs: Sequence[str],
    dynamic_axes: Mapping[str, Mapping[int, str]],
    storage: str = "float32",
) -> onnx.ModelProto:
    """Export a network whose inputs are named and shaped like `examples`.

    Weights keep their torch names and batch norms stay unfolded (onnxruntime folds them on loading), so that
    `load_weights` can restore them. `storage` of "float16" or "int8" shrinks the file; the graph computes in float32.
    With "integer", linear layers compute in int8, with weights within `INTEGER_STEPS`, and the rest is stored
    in int8 or, where small, in float16.
    """
    buffer = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracing exporter is deprecated, but its successor needs more packages
        torch.onnx.export(
            network.cpu().eval(),
            tuple(examples.values()),
            buffer,
            input_names=list(examples),
            output_names=list(outputs),
            dynamic_axes={name: dict(axes) for name, axes in dynamic_axes.items()},
            opset_version=OPSET,
            do_constant_folding=False,
            dynamo=False,
        )
    model = onnx.load_from_string(buffer.getvalue())
    if storage == "integer":
        _multiply_integers(model.graph)
    if storage != "float32":
        shrink(model.graph, {"float16": np.inf, "int8": 0, "integer": _LARGE}[storage])
    return model


def rounded(weights: torch.Tensor, steps: int) -> tuple[torch.Tensor, torch.Tensor]:
    """Whole numbers within `steps` of zero, and for each output channel the scale that brings them near `weights`."""
    scale = weights.abs().amax(tuple(range(1, weights.ndim)), keepdim=True).clamp(min=1e-12) / steps
    return (weights / scale).round(), scale


def load_weights(network: torch.nn.Module, path: str | Path) -> None:
    """Fill `network` from a file that `to_onnx` made of a network like it."""
    graph = onnx.load_from_string(read_onnx(path)[0]).graph
    arrays = _weights(graph)
    for node in graph.node:
        if node.op_type == "Identity" and node.input[0] in arrays:  # the exporter stores equal weights once
            arrays[node.output[0]] = arrays[node.input[0]]
    state = {name: value for name, value in network.state_dict().items() if not name.endswith("num_batches_tracked")}
    for name, value in state.items():
        if name not in arrays or arrays[name].shape != value.shape:
            message = tr("The model {file} cannot be trained further: its weights do not fit the network ({name}).")
            raise RsDeepError(message.format(file=Path(path).name, name=name))
        value.copy_(torch.tensor(arrays[name]))


def shrink(graph: onnx.GraphProto, whole_from: float, steps: int = 127) -> None:
    """Store the weights in fewer bits, behind nodes that onnxruntime folds back into a float32 constant.

    Arrays of at least `whole_from` weights become whole numbers within `steps` of zero, and smaller ones float16.
    """
    nodes = []
    for tensor in list(graph.initializer):
        weights, name = numpy_helper.to_array(tensor), tensor.name
        if weights.dtype != np.float32 or weights.ndim < 2 or weights.size < 256 or name.endswith(_SCALE):
            continue
        if weights.size < whole_from:
            tensor.CopyFrom(numpy_helper.from_array(weights.astype(np.float16), name + _STORED))
            nodes.append(helper.make_node("Cast", [name + _STORED], [name], to=onnx.TensorProto.FLOAT))
        else:
            _store_whole(graph, tensor, steps)
            nodes.append(helper.make_node("Cast", [name + _STORED], [name + ":steps"], to=onnx.TensorProto.FLOAT))
            nodes.append(helper.make_node("Mul", [name + ":steps", name + _SCALE], [name]))
    nodes.extend(graph.node)
    graph.ClearField("node")
    graph.node.extend(nodes)


def unshrink(graph: onnx.GraphProto) -> None:
    """Undo `shrink`, but for its rounding."""
    arrays = _weights(graph)
    nodes = [node for node in graph.node if node.output[0].removesuffix(":steps") not in arrays]
    graph.ClearField("node")
    graph.node.extend(nodes)
    graph.ClearField("initializer")
    graph.initializer.extend(numpy_helper.from_array(array, name) for name, array in arrays.items())


def _weights(graph: onnx.GraphProto) -> dict[str, np.ndarray]:
    inline = (tensor for tensor in graph.initializer if not tensor.external_data)
    arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in inline}
    for name in [name.removesuffix(_STORED) for name in arrays if name.endswith(_STORED)]:
        arrays[name] = arrays.pop(name + _STORED).astype(np.float32) * arrays.pop(name + _SCALE, 1)
    return arrays


def _store_whole(graph: onnx.GraphProto, tensor: onnx.TensorProto, steps: int) -> None:
    whole, scale = rounded(torch.tensor(numpy_helper.to_array(tensor)), steps)
    graph.initializer.append(numpy_helper.from_array(scale.numpy(), tensor.name + _SCALE))
    tensor.CopyFrom(numpy_helper.from_array(whole.numpy().astype(np.int8), tensor.name + _STORED))


def _multiply_integers(graph: onnx.GraphProto) -> None:
    """Rewrite each product with a transposed weight as the nodes that onnxruntime fuses into one int8 kernel."""
    weights = {tensor.name: tensor for tensor in graph.initializer}
    turned = {n.output[0]: n.input[0] for n in graph.node if n.op_type == "Transpose" and n.input[0] in weights}
    nodes = []
    for node in graph.node:
        if node.op_type == "MatMul" and node.input[1] in turned:
            name = turned[node.input[1]]
            _store_whole(graph, weights[name], INTEGER_STEPS)
            matrix, scales, values, step, zero, sums, floats, both = (f"{name}:{part}" for part in range(8))
            nodes += [
                helper.make_node("Transpose", [name + _STORED], [matrix], perm=[1, 0]),
                helper.make_node("Squeeze", [name + _SCALE], [scales]),
                helper.make_node("DynamicQuantizeLinear", [node.input[0]], [values, step, zero]),
                helper.make_node("MatMulInteger", [values, matrix, zero], [sums]),
                helper.make_node("Cast", [sums], [floats], to=onnx.TensorProto.FLOAT),
                helper.make_node("Mul", [step, scales], [both]),
                helper.make_node("Mul", [floats, both], list(node.output)),
            ]
        elif node.output[0] not in turned:
            nodes.append(node)
    graph.ClearField("node")
    graph.node.extend(nodes)
