"""scikit-learn's forest of extremely randomised trees, which sees bands, components, context and texture at once."""

from __future__ import annotations

from dataclasses import dataclass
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
        trees, rows = self.by_fold[fold], np.ascontiguousarray(table(features, self.scales)[self.columns].T)
        result = np.zeros((len(rows), self.classes), np.float32)
        result[:, trees.classes_] = trees.predict_proba(rows)
        result *= self.boosts
        return result / result.sum(axis=1, keepdims=True)


def table(features: Features, scales: int) -> np.ndarray:
    """[columns, pixels]: the extras, and then the components scale by scale."""
    return np.concatenate([features.extras, *features.components[:scales]], dtype=np.float32)


def fit_forest(samples: Samples, scales: int, feedback: Feedback) -> Forest:
    from sklearn.ensemble import ExtraTreesClassifier

    features, labels, folds = samples.features, samples.labels, samples.folds
    count, extras, classes = features.components.shape[1], len(features.extras), int(labels.max()) + 1
    # The average over 3 pixels adds nothing to the pixel itself and that over 7.
    used = [extras + scale * count + np.arange(count) for scale in range(scales) if scale != 1]
    columns = np.concatenate([np.arange(extras), *used])
    rows, weights = table(features, scales)[columns].T, class_weights(labels)
    trees, leaves = _QUICK if samples.large else _USUAL
    by_fold = {}
    for fold in {NEVER, *folds.tolist()}:
        feedback.check()
        kept = (folds != fold) | (fold == NEVER)
        forest = ExtraTreesClassifier(trees, max_leaf_nodes=max(leaves, 8 * classes), random_state=0)
        by_fold[fold] = forest.fit(rows[kept], labels[kept], weights[kept])
    # Trees grow until their leaves are pure, which no weight changes, so a small class's votes are made to count more.
    counts = np.bincount(labels)
    return Forest(scales, columns, np.sqrt(np.maximum(np.exp(np.log(counts).mean()) / counts, 1)), by_fold)
