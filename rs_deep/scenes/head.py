"""A linear least-squares SVM on a network's features, with calibrated scores and a measure of the unfamiliar."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from rs_deep.learning.ridge import least_squares, signs

if TYPE_CHECKING:
    import onnx

_RIDGE = 0.2
_POWER = 0.6
_NOVELTY_SLOPE = 30.0


@dataclass(frozen=True, eq=False)
class Head:
    mean: np.ndarray
    scale: np.ndarray
    weights: np.ndarray  # [features, classes]
    bias: np.ndarray
    centres: np.ndarray  # [features, classes], the unit vector of each class's mean

    @classmethod
    def fit(cls, features: np.ndarray, labels: np.ndarray, classes: int) -> Head:
        """Least squares makes it one linear system, and with ten examples a class it beats the hinge loss."""
        features = softened(features)
        mean, spread = features.mean(axis=0), features.std(axis=0)
        # Plain examples leave most features at 0, and one of those must not outweigh the rest when it stirs.
        scale = 1 / (spread + max(np.median(spread), spread.mean() / 10) + 1e-9)
        points, present = unit((features - mean) * scale), np.unique(labels)
        counts = np.bincount(labels)
        roots = np.sqrt(counts[present].mean() / counts[labels])[:, None]  # each class weighs the same
        design = np.hstack([points, np.ones((len(points), 1))]) * roots
        solution = least_squares(design, signs(labels, classes) * roots, _RIDGE)
        weights, bias, centres = solution[:-1], solution[-1], np.zeros_like(solution[:-1])
        centres[:, present] = unit(np.stack([points[labels == label].mean(axis=0) for label in present])).T
        return cls(mean, scale, weights, bias, centres)

    def __call__(self, features: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The scores, and the cosine to the nearest class's mean."""
        points = unit((softened(features) - self.mean) * self.scale)
        return points @ self.weights + self.bias, (points @ self.centres).max(axis=1)

    def attach(self, backbone: onnx.ModelProto, sharpness: float, least_likeness: float) -> onnx.ModelProto:
        """Add the outputs `logits` and `novelty` to a graph that gives `features`."""
        from onnx import TensorProto, helper, numpy_helper

        constants = {
            "power": _POWER,
            "mean": self.mean,
            "scale": self.scale,
            "weights": self.weights * sharpness,
            "bias": self.bias * sharpness,
            "centres": self.centres * _NOVELTY_SLOPE,
            "least": least_likeness * _NOVELTY_SLOPE,
        }
        graph, node = backbone.graph, helper.make_node
        graph.initializer.extend(
            numpy_helper.from_array(np.asarray(v, np.float32), f"svm.{k}") for k, v in constants.items()
        )
        graph.node.extend(
            [
                node("Sign", ["features"], ["svm.sign"]),
                node("Abs", ["features"], ["svm.size"]),
                node("Pow", ["svm.size", "svm.power"], ["svm.root"]),
                node("Mul", ["svm.sign", "svm.root"], ["svm.softened"]),
                node("Sub", ["svm.softened", "svm.mean"], ["svm.centred"]),
                node("Mul", ["svm.centred", "svm.scale"], ["svm.scaled"]),
                node("LpNormalization", ["svm.scaled"], ["svm.point"], axis=1, p=2),
                node("Gemm", ["svm.point", "svm.weights", "svm.bias"], ["logits"]),
                node("MatMul", ["svm.point", "svm.centres"], ["svm.cosines"]),
                node("ReduceMax", ["svm.cosines"], ["svm.likeness"], axes=[1], keepdims=0),
                node("Sub", ["svm.least", "svm.likeness"], ["svm.shortfall"]),
                node("Sigmoid", ["svm.shortfall"], ["novelty"]),
            ]
        )
        for name, shape in (("logits", ["images", len(self.bias)]), ("novelty", ["images"])):
            graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, shape))
        return backbone


def softened(features: np.ndarray) -> np.ndarray:
    """So that a few strong features do not drown the rest."""
    return np.sign(features) * np.abs(features) ** _POWER


def unit(points: np.ndarray) -> np.ndarray:
    return points / np.maximum(np.linalg.norm(points, axis=1, keepdims=True), 1e-12)
