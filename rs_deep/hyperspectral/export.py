"""A classifier as an ONNX graph."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

import numpy as np
from onnx import ModelProto, TensorProto, helper, numpy_helper

from rs_deep.hyperspectral.classifier import Learner
from rs_deep.hyperspectral.features import Features
from rs_deep.hyperspectral.forest import Forest, trees_of, votes
from rs_deep.hyperspectral.machine import Machine
from rs_deep.hyperspectral.novelty import CHECKED, Novelty
from rs_deep.learning.folds import NEVER
from rs_deep.models.file import OPSET

_TREES = "ai.onnx.ml"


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


def export(learner: Learner, novelty: Novelty, like: Features) -> ModelProto:
    """From `features`, and for a forest `extras`, to `probabilities` and `novelty`."""
    add, count = _Graph(), like.components.shape[1]
    flat = add("Reshape", "features", [learner.scales * count, -1])
    takes, parts = {"features": [learner.scales, count, "pixels"]}, []
    opsets = [helper.make_opsetid("", OPSET)]
    if learner.machine:
        parts.append(_machine(add, learner.machine))
    if learner.forest:
        parts.append(_forest(add, learner.forest, flat))
        takes["extras"] = [len(like.extras), "pixels"]
        opsets.append(helper.make_opsetid(_TREES, 3))
    add("Mean" if len(parts) > 1 else "Identity", *parts, output="probabilities")
    # An input with a default, by which a run that needs no confidence leaves out all but the first pixels.
    add.constants.append(numpy_helper.from_array(np.array([2**62]), CHECKED))
    _novelty(add, novelty, add("Slice", flat, [0], CHECKED, [1]))
    gives = {"probabilities": ["pixels", learner.classes], "novelty": ["pixels"]}
    inputs, outputs = (
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name, shape in side.items()]
        for side in (takes, gives)
    )
    inputs.append(helper.make_tensor_value_info(CHECKED, TensorProto.INT64, [1]))
    graph = helper.make_graph(add.nodes, learner.method, inputs, outputs, add.constants)
    return helper.make_model(graph, opset_imports=opsets)


def _machine(add: _Graph, machine: Machine) -> str:
    """Each channel is a polynomial of an exponential between two matrix products."""
    scales, count = machine.scales, machine.sphere.means.shape[1]
    features = add("Slice", "features", [0], [scales], [0])
    centred = add("Div", add("Sub", features, machine.sphere.means[:scales]), machine.sphere.radii[:scales])
    lifted = add("Pad", centred, [0, 0, 0, 0, 1, 0], 1.0)
    lengths = add("Sqrt", add("MatMul", np.ones((1, count + 1)), add("Mul", lifted, lifted)))
    views = add("Reshape", add("Div", lifted, lengths), [scales * (count + 1), -1])
    views = add("Transpose", views)

    weights = machine.by_fold[NEVER][:-1] / len(machine.kernel.channels)
    linear, bias = np.zeros((scales * (count + 1), weights.shape[1])), machine.by_fold[NEVER][-1].copy()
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
    return add("Softmax", add("Sum", add("Gemm", views, linear, bias), *terms), axis=1)


def _forest(add: _Graph, forest: Forest, flat: str) -> str:
    """Each class's share of the leaves' votes."""
    lists: dict[str, Any] = defaultdict(list)
    for number, tree in enumerate(trees_of(forest.by_fold[NEVER])):
        is_leaf, shares = tree.children_left < 0, votes(tree)
        leaves, classes = np.nonzero(shares * is_leaf[:, None])
        # scikit-learn compares in double precision, so a threshold must not be rounded up past a sample.
        rounded = tree.threshold.astype(np.float32)
        parts = {
            "nodes_treeids": np.full(tree.node_count, number),
            "nodes_nodeids": np.arange(tree.node_count),
            "nodes_modes": np.where(is_leaf, "LEAF", "BRANCH_LEQ"),
            "nodes_featureids": forest.columns[tree.feature.clip(0)],
            "nodes_values": np.where(rounded > tree.threshold, np.nextafter(rounded, np.float32(-np.inf)), rounded),
            "nodes_truenodeids": tree.children_left.clip(0),
            "nodes_falsenodeids": tree.children_right.clip(0),
            "target_treeids": np.full(len(leaves), number),
            "target_nodeids": leaves,
            "target_ids": classes,
            "target_weights": shares[leaves, classes] * forest.boosts[classes],
        }
        for name, values in parts.items():
            lists[name] += values.tolist()
    rows = add("Transpose", add("Concat", "extras", flat, axis=0))
    total = add("TreeEnsembleRegressor", rows, domain=_TREES, n_targets=forest.classes, **lists)
    return add("Div", total, add("MatMul", total, np.ones((forest.classes, forest.classes))))


def _novelty(add: _Graph, novelty: Novelty, flat: str) -> None:
    points = add("Gemm", novelty.whiten, flat, novelty.offset)
    lengths = add("MatMul", np.ones((1, len(novelty.whiten))), add("Mul", points, points))
    lifted = add("Pad", add("Concat", points, lengths, axis=0), [0, 0, 1, 0], 1.0)
    add("ReduceMin", add("MatMul", novelty.weights, lifted), output="novelty", axes=[0], keepdims=0)
