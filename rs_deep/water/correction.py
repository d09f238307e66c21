"""A shift of a water model's logit that follows the labels, and fades to nothing on ground that is unlike them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rs_deep.water.nodes import Nodes

_LIMIT = 4.0  # of the model's logit, so that a label can overrule it however sure it is
_WIDTH = 0.5  # the squared distance in traits at which a centre counts 1 / e
_REACH = 0.7  # likewise, at which unlabelled ground is set free by a label that contradicts the model
_RIVALRY = 5  # how sharply a nearer label that agrees with the model holds it again
_HOLD = 15.0  # the weight of all unlabelled ground, in clicks
_FOLLOW = 0.5  # beside that, the weight with which ground just like such a label follows it
_RIDGE = 5e-4
_LABEL_CENTRES, _SCENE_CENTRES, _APART = 40, 24, 0.02
_MOST_NEIGHBOURS = 200
_STEPS = 10


class Points(NamedTuple):
    traits: np.ndarray  # [pixels, traits]
    water: np.ndarray  # the model's probability


class Taught(NamedTuple):
    points: Points
    wet: np.ndarray
    weights: np.ndarray  # a click's add up to 1
    spots: np.ndarray  # the same for pixels of one class that lie together

    def take(self, chosen: np.ndarray) -> Taught:
        return Taught(Points(*(part[chosen] for part in self.points)), *(part[chosen] for part in self[1:]))


@dataclass(frozen=True, eq=False)
class Correction:
    """A sum of Gaussians in the traits."""

    centres: np.ndarray
    heights: np.ndarray

    def is_water(self, points: Points) -> np.ndarray:
        return _logit(points.water) + _likeness(points.traits, self.centres) @ self.heights > 0

    def add_nodes(self, add: Nodes, water: str, traits: str, margin: int) -> None:
        """They give "water". The traits have half the resolution, and reach `margin` pixels further."""
        squares = add("ReduceSumSquare", traits, axes=[1])
        matrix = np.column_stack([2 * self.centres, -np.ones(len(self.centres))]) / _WIDTH
        powers = add.linear(add("Concat", traits, squares, axis=1), matrix, -np.square(self.centres).sum(1) / _WIDTH)
        shift = add.linear(add("Exp", add("Clip", powers, -30.0, 0.0)), self.heights[None], np.zeros(1))
        shift = add.cropped(add("Resize", shift, "", [1.0, 1.0, 2.0, 2.0], mode="linear"), margin)
        limited = add("Clip", water, _sigmoid(-_LIMIT), _sigmoid(_LIMIT))
        logit = add("Log", add("Div", limited, add("Sub", 1.0, limited)))
        change = add("Sub", add("Sigmoid", add("Add", logit, shift)), limited)
        add("Clip", add("Add", water, change), 0.0, 1.0, output="water")


def fit_correction(taught: Taught, scene: Points) -> Correction:
    """Logistic regression on the labels, and on the model's own answers where no label disputes them."""
    traits, logits = taught.points.traits, _logit(np.r_[taught.points.water, scene.water])
    wrong = (taught.points.water > 0.5) != taught.wet
    centres = _label_centres(taught, wrong)
    chances = _likeness(scene.traits, centres).max(axis=1).astype(float)
    drawn = np.argsort(np.random.default_rng(0).exponential(size=len(chances)) / chances)[:_SCENE_CENTRES]
    centres = np.vstack([centres, scene.traits[drawn]])
    design = _likeness(np.vstack([traits, scene.traits]), centres).astype(float)
    free = disputed(scene, taught.points, taught.wet)
    held, following = 1 - free, _FOLLOW * free**4
    answers = (held * _sigmoid(logits[len(traits) :]) + following * (scene.water <= 0.5)) / (held + following)
    targets, weights = np.r_[taught.wet, answers], np.r_[taught.weights, _HOLD / len(free) * (held + following)]
    heights, ridge = np.zeros(len(centres)), _RIDGE * np.eye(len(centres))
    for _ in range(_STEPS):  # Newton's, damped where the answer is sure
        found = _sigmoid(logits + design @ heights)
        curvature = (design.T * (weights * (found * (1 - found) + 0.02))) @ design + ridge
        heights -= np.linalg.solve(curvature, design.T @ (weights * (found - targets)) + ridge @ heights)
    return Correction(centres, heights)


def disputed(scene: Points, labelled: Points, wet: np.ndarray) -> np.ndarray:
    """From 0 to 1: how much each pixel is like a label that shows the model wrong, and more so than any that agrees."""
    wrong, says_water = (labelled.water > 0.5) != wet, scene.water > 0.5

    def distance(chosen: np.ndarray) -> np.ndarray:
        traits = labelled.traits[chosen][:: chosen.sum() // _MOST_NEIGHBOURS + 1]
        return _distances(scene.traits, traits).min(axis=1, initial=1e3) / _REACH

    drier = distance(wet) - distance(~wet)
    shown = np.where(says_water, distance(wrong & ~wet), distance(wrong & wet))
    return np.exp(-np.square(shown.clip(0, 5))) * _sigmoid(_RIVALRY * np.where(says_water, drier, -drier))


def _label_centres(taught: Taught, wrong: np.ndarray) -> np.ndarray:
    """The means of the spots, each next the furthest from those before, and those that are mapped wrongly first."""
    _, spot, sizes = np.unique(taught.spots, return_inverse=True, return_counts=True)
    means = np.column_stack([np.bincount(spot, column) / sizes for column in taught.points.traits.T])
    urgency, distances = 0.2 + np.bincount(spot, wrong) / sizes, np.full(len(means), 1e3)
    chosen: list[int] = []
    while len(chosen) < _LABEL_CENTRES and distances.max() > _APART:
        chosen.append(int((urgency * distances * (distances > _APART)).argmax()))
        distances = np.minimum(distances, np.square(means - means[chosen[-1]]).sum(axis=1))
    return means[chosen].astype(np.float32)


def _distances(traits: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Squared."""
    return np.square(traits).sum(axis=1)[:, None] - 2 * traits @ others.T + np.square(others).sum(axis=1)


def _likeness(traits: np.ndarray, centres: np.ndarray) -> np.ndarray:
    return np.exp(-(_distances(traits, centres) / _WIDTH).clip(0, 30))


def _logit(water: np.ndarray) -> np.ndarray:
    limited = water.astype(float).clip(_sigmoid(-_LIMIT), _sigmoid(_LIMIT))
    return np.log(limited / (1 - limited))


def _sigmoid(logits: np.ndarray | float) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(np.divide(logits, 2))
