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
from rs_deep.hyperspectral.validation import Verdict, judge, witnesses
from rs_deep.learning.calibration import calibrate
from rs_deep.learning.folds import NEVER
from rs_deep.learning.ridge import ridge_solve, signs
from rs_deep.learning.sampling import balanced

# The weights of the scales to start from. Here and below, the first stands unless another validates better.
_CONTEXTS = ((0.4, 0.3, 0.3, 0), (0.6, 0.4, 0, 0), (1, 0, 0, 0), (0.2, 0.2, 0.2, 0.4), (0.1, 0.05, 0.15, 0.7))
_PENALTIES = (10.0, 1.0, 100.0, 1000.0)
_SHAPES = ((1, 1), (2, 1), (3, 1), (2, 2))  # depth, width
_TIE = 1.06  # losses within this ratio are as good as equal
_CHANNEL_COST = 1.05  # on the loss: channels share the centres that a model may have
_COMPARED = {True: 300, False: 700}  # samples, with few bands and with many
_BOUNDED = 160
_STEPS = 4


@dataclass(frozen=True, eq=False)
class Candidate:
    cascade: Cascade
    penalty: float  # C
    verdict: Verdict  # on held-out blocks
    near_loss: float  # the log loss with one polygon or point held out at a time
    near_factor: float  # that calibrates those scores


def select(
    views: Views,
    labels: np.ndarray,
    folds: np.ndarray,
    groups: np.ndarray,
    shape: tuple[int | None, int | None],
    around: Views,
    few_bands: bool,
    feedback: Feedback,
) -> tuple[Candidate, list[Candidate], np.ndarray]:
    """The best candidate, all that were tried, and what the pixels `around` the labels stand witness for.

    `labels` count from 0, and `shape` is the depth and the width where they are given.
    """
    classes, (depth, width) = labels.max() + 1, shape
    chosen = balanced(labels, max(_COMPARED[few_bands], 2 * classes))
    views, labels, folds = [view[chosen] for view in views], labels[chosen], folds[chosen]
    targets, held = signs(labels, classes), folds != NEVER
    plain = fold(Cascade.start(np.ones(1), 1, 1))
    by_spectra = ridge_solve(plain(views[:1], views[:1]) + 1, targets, 1 / _PENALTIES[0])
    witnessed = witnesses((plain(around[:1], views[:1]) + 1) @ by_spectra)

    def judged(cascade: Cascade, penalties: Sequence[float]) -> Iterator[Candidate]:
        folded = fold(cascade)
        kernel, outward = folded(views, views) + 1, folded(around, views, np.float32) + 1
        for penalty in penalties:
            feedback.check()
            far, near, dual = _held_out(kernel, targets, (folds, groups[chosen]), penalty)
            verdict = judge(far[held], labels[held], witnessed, (outward @ dual.astype(np.float32)).argmax(axis=1))
            yield Candidate(cascade, penalty, verdict, *calibrate(near[held], labels[held])[::-1])

    contexts = [context[: len(views)] for context in _CONTEXTS if not any(context[len(views) :])]
    tried = [next(judged(Cascade.start(np.array(context), 1, 1), _PENALTIES)) for context in contexts]
    tried += judged(_best(tried).cascade, _PENALTIES[1:])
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
        learned.extend(judged(cascade, [start.penalty]))
    return _best(learned), tried + learned, witnessed


def _best(candidates: list[Candidate]) -> Candidate:
    """Of those that are about the best away from the labels, the one that is best close to them."""
    handicaps = np.array([_CHANNEL_COST ** (item.cascade.width - 1) for item in candidates])
    if not np.isfinite(candidates[0].verdict.accuracy):  # nothing could be held out
        return candidates[0]
    far, near = np.array([(item.verdict.cost(), item.near_loss) for item in candidates]).T * handicaps
    return candidates[np.where(far <= _TIE * far.min(), near, np.inf).argmin()]


def _held_out(
    kernel: np.ndarray, targets: np.ndarray, splits: Sequence[np.ndarray], penalty: float
) -> list[np.ndarray]:
    """For each split, the samples' scores with their part left out (An, Liu and Venkatesh 2007); and then the dual."""
    inverse = np.linalg.inv(kernel + np.eye(len(kernel)) / penalty)
    dual, results = inverse @ targets, []
    for parts in splits:
        scores, (numbers, sizes) = targets - dual / inverse.diagonal()[:, None], np.unique(parts, return_counts=True)
        for members in (np.flatnonzero(parts == number) for number in numbers[sizes > 1]):
            scores[members] = targets[members] - np.linalg.solve(inverse[np.ix_(members, members)], dual[members])
        results.append(scores)
    return [*results, dual]
