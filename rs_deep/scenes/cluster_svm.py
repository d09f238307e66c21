"""Cluster-SVM (Lu, Yuan and Fang 2017) and a softer form. Both judge a cell together with those like it.

A model file's classifier is linear in the features, so its scores for a centre are the mean of those for the members.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.scenes.model import Scores

Key = TypeVar("Key")

METHODS = ("none", "cluster-svm", "neighbours")
BALANCE = 0.7  # the paper's lambda
_BLOCK = 6000  # cells judged together, which keeps time linear and memory constant
_ROUNDS = 12
_NEIGHBOURS = 8


def judge_together(
    scored: Iterable[tuple[Key, Scores | None]], method: str, feedback: Feedback
) -> Iterator[tuple[Key, Scores | None]]:
    """The same items in the same order. Each `Scores` holds one row; None passes through."""
    if method not in METHODS:
        raise RsDeepError(tr("The method must be one of {methods}.").format(methods=", ".join(METHODS)))
    remaining = iter(scored)
    while block := list(islice(remaining, 1 if method == "none" else _BLOCK)):
        present = [scores for _, scores in block if scores]
        if len(present) > 1:
            logits, features = (np.stack([scores[i] for scores in present]) for i in (0, 2))
            smooth = cluster_scores if method == "cluster-svm" else neighbour_scores
            for scores, row in zip(present, smooth(features, logits, feedback)):
                scores.logits[:] = row
        yield from block


def similarity(points: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """Our reading of the paper's Sim: lambda cos(angle) + (1 - lambda) / (1 + distance)."""
    products = points @ centres.T
    rows, columns = np.linalg.norm(points, axis=1)[:, None], np.linalg.norm(centres, axis=1)
    distances = np.sqrt(np.maximum(rows**2 + columns**2 - 2 * products, 0))
    return BALANCE * products / np.maximum(rows * columns, 1e-12) + (1 - BALANCE) / (1 + distances)


def cluster_svm(
    features: np.ndarray, svm: Callable[[np.ndarray], np.ndarray], classes: int, feedback: Feedback, per_centre: int = 8
) -> np.ndarray:
    """As in the paper: `svm` sees only the centres, and each row gets its centre's answer."""
    centres, positions = _means(features, _clusters(features, classes, feedback, per_centre))
    return svm(centres)[positions]


def cluster_scores(features: np.ndarray, logits: np.ndarray, feedback: Feedback, per_centre: int = 8) -> np.ndarray:
    """The same for a linear classifier, from its scores for the rows."""
    means, positions = _means(logits, _clusters(features, logits.shape[1], feedback, per_centre))
    return means[positions]


def _clusters(features: np.ndarray, classes: int, feedback: Feedback, per_centre: int) -> np.ndarray:
    """k-means under Sim. There are never fewer centres than twice the classes, or a small run could not hold them."""
    points = _unit_scale(features)
    count = min(len(points), max(len(points) // per_centre, 2 * classes))
    centres = points[np.random.default_rng(0).permutation(len(points))[:count]]
    for _ in range(_ROUNDS):
        feedback.check()
        members = similarity(points, centres).argmax(axis=1)
        before, centres = centres, _means(points, members)[0]
        if np.array_equal(before, centres):
            break
    return members


def neighbour_scores(features: np.ndarray, logits: np.ndarray, feedback: Feedback) -> np.ndarray:
    """Half a cell's own scores, half those of the cells most like it."""
    points, result = _unit_scale(features), logits / 2
    count = min(_NEIGHBOURS, max(1, len(points) // logits.shape[1]))
    for at in range(0, len(points), 512):
        feedback.check()
        nearest = np.argpartition(-similarity(points[at : at + 512], points), count - 1, axis=1)[:, :count]
        result[at : at + 512] += logits[nearest].mean(axis=1) / 2
    return result


def _unit_scale(features: np.ndarray) -> np.ndarray:
    """Centred and of unit mean length, so that Sim's two parts are of like size."""
    points = features - features.mean(axis=0)
    points /= points.std(axis=0) + 0.1 * points.std() + 1e-12
    return points / max(np.linalg.norm(points, axis=1).mean(), 1e-12)


def _means(values: np.ndarray, members: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The mean of each cluster that has members, and each row's position among them."""
    _, positions, counts = np.unique(members, return_inverse=True, return_counts=True)
    sums = np.add.reduceat(values[np.argsort(positions, kind="stable")], np.cumsum(counts) - counts)
    return sums / counts[:, None].astype(values.dtype), positions
