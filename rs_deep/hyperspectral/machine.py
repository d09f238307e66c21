"""The kernel machine, fitted to arrays: its kernel is expanded over a capped number of centres (Nyström)."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from rs_deep.feedback import Feedback
from rs_deep.hyperspectral import svm
from rs_deep.hyperspectral.cascade import Views
from rs_deep.hyperspectral.components import has_few_bands
from rs_deep.hyperspectral.features import Features
from rs_deep.hyperspectral.folding import Folded, fold
from rs_deep.hyperspectral.selection import Candidate, select
from rs_deep.hyperspectral.validation import class_weights
from rs_deep.learning.calibration import calibrate
from rs_deep.learning.folds import NEVER
from rs_deep.learning.ridge import signs
from rs_deep.learning.sampling import balanced

MOST_SAMPLES = 6000
# With few bands and with many: the centres of all channels together, to which a pixel's time is in proportion, and
# the samples that they are taken from.
_CENTRES = {True: (96, 400), False: (448, 1500)}
_BATCH = 256


@dataclass(frozen=True, eq=False)
class Sphere:
    """Puts each scale's components on a unit sphere, with one more axis so that their size is not lost."""

    means: np.ndarray  # [scales, components, 1]
    radii: np.ndarray  # [scales, 1, 1]

    @classmethod
    def around(cls, features: np.ndarray) -> Sphere:
        means = features.mean(axis=2, keepdims=True)
        radii = np.sqrt(np.square(features - means).sum(axis=1).mean(axis=1))
        return cls(means, np.maximum(radii, 1e-6)[:, None, None])

    def __call__(self, features: np.ndarray) -> list[np.ndarray]:
        lifted = np.concatenate([features - self.means, np.repeat(self.radii, features.shape[2], 2)], axis=1)
        return list((lifted / np.linalg.norm(lifted, axis=1, keepdims=True)).transpose(0, 2, 1))


@dataclass(frozen=True, eq=False)
class Machine:
    sphere: Sphere
    kernel: Folded
    centres: Views
    by_fold: dict[int, np.ndarray]  # weights [centres + 1, classes] of calibrated logits, fitted without that fold
    chosen: Candidate
    tried: list[Candidate]
    witnessed: np.ndarray  # see `select`

    @property
    def scales(self) -> int:
        """How many of the scales are needed."""
        return int(np.flatnonzero(self.chosen.cascade.views.any(axis=0))[-1]) + 1

    def chances(self, features: Features, fold: int = NEVER) -> np.ndarray:
        """[pixels, classes]."""
        weights, views = self.by_fold[fold].astype(np.float32), self.sphere(features.components)
        parts = ([view[start : start + _BATCH] for view in views] for start in range(0, len(views[0]), _BATCH))
        logits = np.concatenate([self.kernel(part, self.centres, np.float32) @ weights[:-1] for part in parts])
        logits += weights[-1]
        odds = np.exp(np.maximum(logits - logits.max(axis=1, keepdims=True), -30), dtype=np.float32)
        return odds / odds.sum(axis=1, keepdims=True)


def fit_machine(
    features: np.ndarray,
    labels: np.ndarray,
    folds: np.ndarray,
    feedback: Feedback,
    depth: int | None = None,
    width: int | None = None,
    around: np.ndarray | None = None,
    groups: np.ndarray | None = None,
) -> Machine:
    """`features` is [scales, components, samples], as is `around` of pixels near them.

    `labels` count from 0 with none missing. Samples of one of the `groups` are nearly copies.
    """
    sphere, few = Sphere.around(features), has_few_bands(features)
    views, outside = sphere(features), sphere(features[..., :0] if around is None else around)
    groups = np.arange(len(labels)) if groups is None else groups
    chosen, tried, witnessed = select(views, labels, folds, groups, (depth, width), outside, few, feedback.part(0, 0.3))
    kernel, counts = fold(chosen.cascade), np.bincount(labels)
    most, pooled = _CENTRES[few]
    picked = balanced(labels, max(pooled, 2 * len(counts)))
    pool = [view[picked] for view in views]
    picked = picked[_pivots(kernel(pool, pool), max(most // chosen.cascade.width, 2 * len(counts)))]
    centres = [view[picked] for view in views]
    similarity = kernel(views, centres)
    values, vectors = np.linalg.eigh(similarity[picked])
    kept = values > 1e-6 * values[-1]
    whiten = vectors[:, kept] / np.sqrt(values[kept])
    design = np.column_stack([similarity @ whiten, np.ones(len(labels))])
    targets = signs(labels, len(counts))
    costs = chosen.penalty * class_weights(labels)

    solutions = {NEVER: svm.fit_features(design, targets, costs, None, feedback)}
    scores, held = np.zeros(targets.shape), folds != NEVER
    numbers = np.unique(folds[held]).tolist()
    for done, number in enumerate(numbers, 1):
        feedback.progress(0.3 + 0.7 * done / (len(numbers) + 1))
        rest = folds != number
        solutions[number] = svm.fit_features(design[rest], targets[rest], costs[rest], solutions[NEVER], feedback)
        scores[~rest] = design[~rest] @ solutions[number]
    factor = calibrate(scores[held], labels[held])[0]
    by_fold = {number: factor * np.vstack([whiten @ found[:-1], found[-1]]) for number, found in solutions.items()}
    return Machine(sphere, kernel, centres, by_fold, chosen, tried, witnessed)


def _pivots(kernel: np.ndarray, most: int) -> np.ndarray:
    """One after another, the sample that those before it explain least (pivoted Cholesky)."""
    if len(kernel) <= most:
        return np.arange(len(kernel))
    factor, unexplained = np.zeros((most, len(kernel))), kernel.diagonal().copy()
    picked: list[int] = []
    for row in range(most):
        pivot = int(unexplained.argmax())
        if unexplained[pivot] < 1e-5:
            break
        factor[row] = (kernel[pivot] - factor[:row, pivot] @ factor[:row]) / np.sqrt(unexplained[pivot])
        unexplained -= factor[row] ** 2
        picked.append(pivot)
    return np.array(picked)
