"""DWS-MKL and the forest, fitted on the same folds, and the choice of what goes into the model."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.hyperspectral import forest as forests
from rs_deep.hyperspectral import spreading as spreadings
from rs_deep.hyperspectral.context import NEAR
from rs_deep.hyperspectral.features import Features
from rs_deep.hyperspectral.forest import Forest, fit_forest
from rs_deep.hyperspectral.machine import Machine, fit_machine
from rs_deep.hyperspectral.novelty import Novelty, fit_novelty
from rs_deep.hyperspectral.samples import Samples, Tile
from rs_deep.hyperspectral.spreading import Spreading
from rs_deep.hyperspectral.validation import Verdict, judge, witnesses
from rs_deep.i18n import tr
from rs_deep.learning.folds import NEVER
from rs_deep.packages import require

METHODS = ("auto", "dws-mkl", "forest", "blend")
_WITNESSES = 2000
# After narrow features, and after those that have averaged widely already.
_AFTER_NEAR = (Spreading((1, 2, 4, 8), 0.5), Spreading(), Spreading((1, 2, 4, 8), 1.0), Spreading((1, 2, 4, 8), 0.0))
_AFTER_WIDE = (Spreading((1, 2), 0.15), Spreading(), Spreading((1, 2, 4), 0.5))
# The first candidate stands unless another costs less by a margin: that margin, and the price of overruling.
_FOR_SPREADING = (0.03, 1.5)
_FOR_LEARNER = {True: (0.3, 1.0), False: (0.4, 0.25)}  # with few bands, and with many
_CLEARLY = 0.02  # more accurate
_OWN = 2  # the scales of a forest that sees only the pixel itself, and its texture
_ROUGHER = 0.45  # in texture, which is a logarithm

_Candidate = TypeVar("_Candidate")


@dataclass(frozen=True, eq=False)
class Learner:
    """One of the two, or the mean of both."""

    machine: Machine | None
    forest: Forest | None

    @property
    def method(self) -> str:
        return METHODS[bool(self.machine) + 2 * bool(self.forest)]

    @property
    def scales(self) -> int:
        return max(part.scales for part in (self.machine, self.forest) if part)

    @property
    def classes(self) -> int:
        return self.machine.by_fold[NEVER].shape[1] if self.machine else self.forest.classes if self.forest else 0

    def chances(self, features: Features, fold: int = NEVER) -> np.ndarray:
        """[pixels, classes], as fitted without that fold."""
        return np.mean([part.chances(features, fold) for part in (self.machine, self.forest) if part], axis=0)


@dataclass(frozen=True, eq=False)
class Classifier:
    learner: Learner
    spreading: Spreading
    novelty: Novelty
    machine: Machine  # even if it is not part of the learner
    learners: list[tuple[Learner, Verdict]]  # all that were tried, before any spreading
    spreadings: list[tuple[Spreading, Verdict]]
    held_out: np.ndarray  # each sample's class as mapped without its fold, or NEVER


def fit_classifier(
    samples: Samples, feedback: Feedback, method: str = "auto", depth: int | None = None, width: int | None = None
) -> Classifier:
    features, labels, folds = samples.features, samples.labels, samples.folds
    around = _around(samples)
    if samples.large:  # a quick model seldom holds DWS-MKL, so its shape is not searched for
        depth, width = depth or 1, width or 1
    machine = fit_machine(
        features.components, labels, folds, feedback.part(0, 0.6), depth, width, around.components, samples.groups
    )
    held, is_mixed = folds != NEVER, _is_mixed_ground(features, around)

    def tried(learner: Learner) -> tuple[Learner, Verdict]:
        found = learner.chances(around).argmax(axis=1) if len(machine.witnessed) else machine.witnessed
        return learner, judge(_logs(samples.held_out(learner.chances)[held]), labels[held], machine.witnessed, found)

    learners = [tried(Learner(machine, None))]
    if _can_grow_forest(method, len(samples.classes), feedback):
        scales = _OWN if is_mixed else max(machine.scales, min(NEAR, len(features.components)))
        forest = fit_forest(samples, scales, feedback)
        learners += [tried(Learner(machine, forest)), tried(Learner(None, forest))]
    feedback.progress(0.8)
    named = {item[0].method: item for item in learners}
    usual = method if method in named else _usual_method(named, features, is_mixed)
    others = [item for item in learners if method == "auto"]
    learner, verdict = _best([named[usual], *others], *_FOR_LEARNER[features.few])
    chances, spreading = samples.held_out(learner.chances), Spreading()
    spread: list[tuple[Spreading, Verdict]] = []
    if samples.tiles and len(samples.classes) <= spreadings.MOST_CLASSES and (learner.machine or not is_mixed):
        spread, evidences = _try_spreadings(learner, samples, chances, feedback)
        spreading, verdict = _best(spread, *_FOR_SPREADING)
        chances = evidences[spreading]
    # A held-out block is further from the labels than most of a cube is, and novelty already answers for distance.
    # With few bands or on mixed ground, the map is harder than that block.
    nearer = 1.0 if features.few or is_mixed else machine.chosen.near_factor / machine.chosen.verdict.factor
    spreading = replace(spreading, sharpness=verdict.factor * min(max(nearer, 1), 3) if held.any() else 1.0)
    novelty = fit_novelty(features, labels, samples.groups, learner.scales)
    held_out = np.where(held, chances.argmax(axis=1), NEVER)
    return Classifier(learner, spreading, novelty, machine, learners, spread, held_out)


def _can_grow_forest(method: str, classes: int, feedback: Feedback) -> bool:
    try:
        if classes > forests.MOST_CLASSES:
            raise RsDeepError(tr("The forest takes at most {count} classes.").format(count=forests.MOST_CLASSES))
        require("sklearn.ensemble")
    except RsDeepError as error:
        if method in METHODS[2:]:
            raise
        message = tr("DWS-MKL is trained alone, without scikit-learn's forest, which often maps better. {reason}")
        feedback.warn(message.format(reason=error))
        return False
    return True


def _usual_method(tried: dict[str, tuple[Learner, Verdict]], features: Features, is_mixed: bool) -> str:
    """The one whose maps are best away from the labels, which validation can hardly show."""
    if "forest" not in tried:
        return "dws-mkl"
    if features.few or is_mixed:
        return "forest"
    # In fields, which a wide average suits, and on spectra alone, DWS-MKL is as good as the blend and far quicker.
    machine, verdict = tried["dws-mkl"]
    suffices = machine.scales > NEAR or len(features.components) == 1
    return "dws-mkl" if suffices and not tried["forest"][1].accuracy > verdict.accuracy + _CLEARLY else "blend"


def _is_mixed_ground(labelled: Features, around: Features) -> bool:
    """Whether a cube's labels are far smoother than the ground around them, as pure patches in a town are.

    Validation then sees none of the mixed pixels, on which context and DWS-MKL go wrong and a plain forest does not.
    """
    if labelled.few or not around.extras.size:
        return False
    return bool(around.extras[-1].mean() - labelled.extras[-1].mean() > _ROUGHER)


def _best(tried: Sequence[tuple[_Candidate, Verdict]], margin: float, price: float) -> tuple[_Candidate, Verdict]:
    """The share of mistakes counts beside the log loss, which a few labels that no learner gets right can swamp."""
    costs = np.array([verdict.cost(price) + 1 - verdict.accuracy for _, verdict in tried])
    return tried[int(costs.argmin())] if costs.min() + margin < costs[0] else tried[0]


def _logs(chances: np.ndarray) -> np.ndarray:
    return np.log(chances + 1e-4)


def _around(samples: Samples) -> Features:
    """Pixels near the labels, whether labelled or not."""
    draws, parts = np.random.default_rng(0), [samples.features.take(slice(0))]
    for tile in samples.tiles:
        parts.append(
            tile.features.take(draws.permutation(np.flatnonzero(tile.valid))[: _WITNESSES // len(samples.tiles)])
        )
    return Features.join(parts)


def _try_spreadings(
    learner: Learner, samples: Samples, unspread: np.ndarray, feedback: Feedback
) -> tuple[list[tuple[Spreading, Verdict]], dict[Spreading, np.ndarray]]:
    """Each is judged on maps of the tiles by learners that never saw their labels. Also gives the samples' evidence."""
    choices = _AFTER_WIDE if learner.scales > NEAR else _AFTER_NEAR
    evidences = {item: unspread.copy() for item in choices}
    found: dict[Spreading, list[np.ndarray]] = {item: [] for item in choices}
    own, tested = [], np.zeros(len(unspread), bool)
    for tile in samples.tiles:
        for fold in np.unique(samples.folds[tile.members]):
            feedback.check()
            here = samples.folds[tile.members] == fold
            tested[tile.members[here]] = fold != NEVER
            chances = learner.chances(tile.features, fold)
            own.append(chances[tile.valid.ravel()][::7])
            for item, evidence in zip(choices, _spread(tile, chances, choices)):
                evidences[item][tile.members[here]] = evidence[:, tile.places[here]].T
                found[item].append(evidence[:, tile.valid.ravel()][:, ::7].argmax(axis=0))
    witnessed = witnesses(np.concatenate(own))
    verdicts = [
        judge(np.log(evidences[item][tested]), samples.labels[tested], witnessed, np.concatenate(found[item]))
        for item in choices
    ]
    return list(zip(choices, verdicts)), evidences


def _spread(tile: Tile, chances: np.ndarray, choices: Sequence[Spreading]) -> Sequence[np.ndarray]:
    """The evidence [classes, pixels] by each of the spreadings."""
    own = chances.T.reshape(-1, *tile.valid.shape)
    by_steps = {item.steps: item for item in choices}
    priors = {steps: item.prior(own, tile.features.components[1], tile.valid) for steps, item in by_steps.items()}
    return [item.evidence(own, priors[item.steps]).reshape(len(own), -1) for item in choices]
