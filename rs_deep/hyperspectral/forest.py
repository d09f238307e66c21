"""scikit-learn's forest of extremely randomised trees, which sees bands, components, context and texture at once."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from rs_deep.feedback import Feedback
from rs_deep.hyperspectral.features import Features
from rs_deep.hyperspectral.samples import Samples
from rs_deep.hyperspectral.validation import class_weights
from rs_deep.learning.folds import NEVER

MOST_CLASSES = 100  # a tree holds a number for every class at every node
# Trees, and the most leaves in each. A pixel's time is in proportion to the trees.
_USUAL, _QUICK = (64, 512), (16, 64)
_FOUND = 0.5  # of a small class
_IN_A_FOLD = 32  # trees at most: these only validate


@dataclass(frozen=True, eq=False)
class Forest:
    scales: int
    columns: np.ndarray  # those that it uses of `table`
    boosts: np.ndarray  # a factor on each class's votes
    by_fold: dict[int, Any]  # each fitted without that fold; NEVER has the one that is fitted to all

    @property
    def classes(self) -> int:
        return len(self.boosts)

    def chances(self, features: Features, fold: int = NEVER) -> np.ndarray:
        """[pixels, classes]."""
        forest, rows = self.by_fold[fold], np.ascontiguousarray(table(features, self.scales)[self.columns].T)
        result = np.zeros((len(rows), self.classes), np.float32)
        # As predict_proba, which takes longer over its checks than over a few rows.
        result[:, forest.classes_] = sum(votes(tree)[tree.apply(rows)] for tree in trees_of(forest))
        result *= self.boosts
        return result / result.sum(axis=1, keepdims=True)


def trees_of(forest: Any) -> list[Any]:
    return [item.tree_ for item in forest.estimators_]


def votes(tree: Any) -> np.ndarray:
    """[nodes, classes]: each class's share of a node."""
    return (tree.value[:, 0] / tree.value[:, 0].sum(axis=1, keepdims=True)).astype(np.float32)


def table(features: Features, scales: int) -> np.ndarray:
    """[columns, pixels]: the extras, and then the components scale by scale."""
    return np.concatenate([features.extras, *features.components[:scales]], dtype=np.float32)


def fit_forest(samples: Samples, scales: int, feedback: Feedback) -> Forest:
    size = _QUICK if samples.large else _USUAL
    forest = grow_forest(samples.features, samples.labels, samples.folds, scales, size, feedback)
    return replace(forest, boosts=_boosts(samples.held_out(forest.chances), samples.labels, samples.folds != NEVER))


def grow_forest(
    features: Features, labels: np.ndarray, folds: np.ndarray, scales: int, size: tuple[int, int], feedback: Feedback
) -> Forest:
    from sklearn.ensemble import ExtraTreesClassifier

    count, extras, classes = features.components.shape[1], len(features.extras), int(labels.max()) + 1
    # The average over 3 pixels adds nothing to the pixel itself and that over 7.
    used = [extras + scale * count + np.arange(count) for scale in range(scales) if scale != 1]
    columns = np.concatenate([np.arange(extras), *used])
    rows, weights = table(features, scales)[columns].T, class_weights(labels)
    trees, leaves = size
    by_fold = {}
    for fold in {NEVER, *folds.tolist()}:
        feedback.check()
        kept = (folds != fold) | (fold == NEVER)
        grown = trees if fold == NEVER else min(trees, _IN_A_FOLD)
        forest = ExtraTreesClassifier(grown, max_leaf_nodes=max(leaves, 8 * classes), random_state=0)
        by_fold[fold] = forest.fit(rows[kept], labels[kept], weights[kept])
    return Forest(scales, columns, np.ones(classes), by_fold)


def _boosts(chances: np.ndarray, labels: np.ndarray, held: np.ndarray) -> np.ndarray:
    """Trees grow until their leaves are pure, which no weight changes, so a small class's votes are made to count more.

    That needs held-out samples to gain by it. A few mixed pixels would else claim all that is like no other class.
    """
    counts, weights, boosts = np.bincount(labels), class_weights(labels) * held, np.ones(chances.shape[1])
    wanted = np.sqrt(np.exp(np.log(counts).mean()) / counts)
    for label in np.flatnonzero(wanted > 1):
        raised = np.where(np.arange(len(boosts)) == label, wanted, boosts)
        before, after = ((chances * factors).argmax(axis=1) == labels for factors in (boosts, raised))
        if weights @ after > weights @ before and after[labels == label].mean() > _FOUND:
            boosts = raised
    return boosts
