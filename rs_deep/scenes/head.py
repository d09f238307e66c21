"""A linear SVM on a network's features, with calibrated scores and a measure of the unfamiliar."""

from __future__ import annotations

import warnings
from dataclasses import dataclass

import numpy as np
import onnx
from onnx import helper, numpy_helper
from sklearn.svm import LinearSVC

_PENALTY = 3.0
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
        mean, spread = features.mean(axis=0), features.std(axis=0)
        scale = 1 / (spread + 0.1 * spread.mean() + 1e-9)
        points, present = _unit((features - mean) * scale), np.unique(labels)
        weights, centres = np.zeros((2, features.shape[1], classes))
        bias = np.full(classes, -3.0)
        if len(present) > 1:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # about convergence, which is close enough by then
                svm = LinearSVC(C=_PENALTY, dual=True, tol=0.01, class_weight="balanced", random_state=0)
                svm.fit(points, labels)
            signs = np.array([-1, 1]) if len(present) == 2 else 1
            weights[:, present], bias[present] = svm.coef_.T * signs, svm.intercept_ * signs
        centres[:, present] = _unit(np.stack([points[labels == label].mean(axis=0) for label in present])).T
        return cls(mean, scale, weights, bias, centres)

    def __call__(self, features: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The scores, and the cosine to the nearest class's mean."""
        points = _unit((features - self.mean) * self.scale)
        return points @ self.weights + self.bias, (points @ self.centres).max(axis=1)

    def attach(self, backbone: onnx.ModelProto, sharpness: float, least_likeness: float) -> onnx.ModelProto:
        """Add the outputs `logits` and `novelty` to a graph that gives `features`."""
        constants = {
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
                node("Sub", ["features", "svm.mean"], ["svm.centred"]),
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
            graph.output.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape))
        return backbone


def fit_sharpness(scores: np.ndarray, labels: np.ndarray) -> float:
    """The factor that makes held-out scores honest logits. The targets are softened as in Platt's method."""
    doubt = 1 / (len(labels) + 2)
    targets = np.eye(scores.shape[1])[labels] * (1 - doubt) + doubt / scores.shape[1]

    def loss(factor: float) -> float:
        logits = factor * scores
        return float((np.logaddexp.reduce(logits, axis=1) - (logits * targets).sum(axis=1)).mean())

    return float(min(np.geomspace(1, 30, 40), key=loss))


def _unit(points: np.ndarray) -> np.ndarray:
    return points / np.maximum(np.linalg.norm(points, axis=1, keepdims=True), 1e-12)
