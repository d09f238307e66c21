"""The context, C, depth and width, chosen by cross-validation.

Candidates are compared as least-squares machines, whose held-out scores all follow from one inverse.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from rs_deep.feedback import Feedback
from rs_deep.hyperspectral.cascade import Cascade, Views, linear_kernels
from rs_deep.hyperspectral.folding import fold
from rs_deep.hyperspectral.span import learn_weights
from rs_deep.hyperspectral.svm import MOST_REFITTED
from rs_deep.learning.calibration import calibrate
from rs_deep.learning.folds import FOLDS, NEVER
from rs_deep.learning.ridge import signs
from rs_deep.learning.sampling import balanced

# The weights of the scales to start from. Here and below, the first stands unless another validates better.
_CONTEXTS = ((0.2, 0.2, 0.2, 0.4), (0.1, 0.05, 0.15, 0.7), (0.4, 0.3, 0.3, 0), (0.6, 0.4, 0, 0), (1, 0, 0, 0))
_PENALTIES = (10.0, 1.0, 100.0, 1000.0)
_SHAPES = ((1, 1), (2, 1), (3, 1), (2, 2))  # depth, width
_TIE = 1.06  # losses within this ratio are as good as equal
_CHANNEL_COST = 1.05  # on the loss: channels share the centres that a model may have
_COMPARED = 700  # samples
_BOUNDED = 160
_STEPS = 4


@dataclass(frozen=True, eq=False)
class Candidate:
    cascade: Cascade
    penalty: float  # C
    loss: float  # log loss on held-out blocks
    near_loss: float  # on single held-out samples
    accuracy: float


def select(
    views: Views, labels: np.ndarray, folds: np.ndarray, depth: int | None, width: int | None, feedback: Feedback
) -> tuple[Candidate, list[Candidate]]:
    """The best candidate, and all that were tried. `labels` count from 0."""
    classes = labels.max() + 1
    chosen = balanced(labels, max(_COMPARED, 2 * classes))
    views, labels, folds = [view[chosen] for view in views], labels[chosen], folds[chosen]
    targets, held = signs(labels, classes), folds != NEVER

    def judge(cascade: Cascade, penalties: Sequence[float]) -> Iterator[Candidate]:
        kernel = fold(cascade)(views, views) + 1
        for penalty in penalties:
            feedback.check()
            far, near = (scores[held] for scores in _held_out(kernel, targets, folds, penalty))
            accuracy = float(np.mean(far.argmax(axis=1) == labels[held])) if held.any() else np.nan
            loss, near_loss = (calibrate(scores, labels[held])[1] for scores in (far, near))
            yield Candidate(cascade, penalty, loss, near_loss, accuracy)

    contexts = _CONTEXTS if len(views) > 1 else ((1,),)
    tried = [next(judge(Cascade.start(np.array(context), 1, 1), _PENALTIES)) for context in contexts]
    tried += judge(_best(tried).cascade, _PENALTIES[1:])
    start = _best(tried)
    few = slice(max(_BOUNDED, 2 * classes))
    grams = linear_kernels([view[few] for view in views]) if classes <= MOST_REFITTED else None
    shapes = dict.fromkeys((depth or shape[0], width or shape[1]) for shape in _SHAPES)
    learned: list[Candidate] = []
    for done, shape in enumerate(shapes):
        feedback.progress((done + 1) / (len(shapes) + 1))
        cascade = Cascade.start(start.cascade.views[0], *shape)
        if grams is not None:
            cascade = learn_weights(cascade, grams, targets[few], start.penalty, _STEPS, feedback)
        learned.extend(judge(cascade, [start.penalty]))
    return _best(learned), tried + learned


def _best(candidates: list[Candidate]) -> Candidate:
    """Of those that are about the best away from the labels, the one that is best close to them."""
    handicaps = np.array([_CHANNEL_COST ** (item.cascade.width - 1) for item in candidates])
    far, near = np.array([(item.loss, item.near_loss) for item in candidates]).T * handicaps
    return candidates[np.where(far <= _TIE * far.min(), near, np.inf).argmin()]


def _held_out(kernel: np.ndarray, targets: np.ndarray, folds: np.ndarray, penalty: float) -> tuple[np.ndarray, ...]:
    """Each sample's scores with its fold left out, and with itself alone (An, Liu and Venkatesh 2007)."""
    inverse = np.linalg.inv(kernel + np.eye(len(kernel)) / penalty)
    dual, scores = inverse @ targets, targets.copy()
    for number in range(FOLDS):
        members = np.flatnonzero(folds == number)
        scores[members] -= np.linalg.solve(inverse[np.ix_(members, members)], dual[members])
    return scores, targets - dual / inverse.diagonal()[:, None]
