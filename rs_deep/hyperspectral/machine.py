"""The kernel machine, fitted to arrays: its kernel is expanded over a capped number of centres (Nyström)."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from rs_deep.feedback import Feedback
from rs_deep.hyperspectral import svm
from rs_deep.hyperspectral.cascade import Views
from rs_deep.hyperspectral.folding import Folded, fold
from rs_deep.hyperspectral.selection import Candidate, select
from rs_deep.learning.calibration import calibrate
from rs_deep.learning.folds import NEVER
from rs_deep.learning.ridge import signs
from rs_deep.learning.sampling import balanced

MOST_SAMPLES = 6000
_POOL = 1500  # samples that the centres are taken from
_CENTRES = 448  # of all channels together: the time to classify a pixel is in proportion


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
    weights: np.ndarray  # [centres, classes], giving calibrated logits
    bias: np.ndarray
    chosen: Candidate
    tried: list[Candidate]
    held_out: np.ndarray  # each sample's class by the machine that never saw its fold, or NEVER

    @property
    def scales(self) -> int:
        """How many of the scales are needed."""
        return int(np.flatnonzero(self.chosen.cascade.views.any(axis=0))[-1]) + 1

    def logits(self, features: np.ndarray) -> np.ndarray:
        return self.kernel(self.sphere(features), self.centres) @ self.weights + self.bias


def fit_machine(
    features: np.ndarray,
    labels: np.ndarray,
    folds: np.ndarray,
    feedback: Feedback,
    depth: int | None = None,
    width: int | None = None,
) -> Machine:
    """`features` is [scales, components, samples]; `labels` count from 0 with none missing."""
    sphere = Sphere.around(features)
    views = sphere(features)
    chosen, tried = select(views, labels, folds, depth, width, feedback.part(0, 0.3))
    kernel, counts = fold(chosen.cascade), np.bincount(labels)
    picked = balanced(labels, _POOL)
    pool = [view[picked] for view in views]
    picked = picked[_pivots(kernel(pool, pool), max(_CENTRES // chosen.cascade.width, 2 * len(counts)))]
    centres = [view[picked] for view in views]
    similarity = kernel(views, centres)
    values, vectors = np.linalg.eigh(similarity[picked])
    kept = values > 1e-6 * values[-1]
    whiten = vectors[:, kept] / np.sqrt(values[kept])
    design = np.column_stack([similarity @ whiten, np.ones(len(labels))])
    targets = signs(labels, len(counts))
    # Halfway between counting every sample alike and every class alike.
    costs = counts[labels] ** -0.5
    costs *= chosen.penalty / costs.mean()

    solution = svm.fit_features(design, targets, costs, None, feedback)
    scores, held = np.zeros(targets.shape), folds != NEVER
    numbers = np.unique(folds[held])
    for done, number in enumerate(numbers, 1):
        feedback.progress(0.3 + 0.7 * done / (len(numbers) + 1))
        rest = folds != number
        scores[~rest] = design[~rest] @ svm.fit_features(design[rest], targets[rest], costs[rest], solution, feedback)
    solution *= calibrate(scores[held], labels[held])[0]
    held_out = np.where(held, scores.argmax(axis=1), NEVER)
    return Machine(sphere, kernel, centres, whiten @ solution[:-1], solution[-1], chosen, tried, held_out)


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
