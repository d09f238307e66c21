"""How unlike every class a pixel is: its distance to the nearest training sample, in the spread of that one's class."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from rs_deep.hyperspectral.features import Features
from rs_deep.learning.sampling import balanced

_PROTOTYPES = {True: 96, False: 512}  # with few bands, and with many
_MEASURED = 2000  # samples
_USUAL = 0.85  # the share of a class that lies within its radius of its other polygons
_SLACK = 1.1  # on the squared radius, since labels avoid the edges of fields
_ONE_POLYGON = 4.0  # the factor on a squared radius that had to be measured inside a polygon
_SHRINKAGE = 0.1
_STEEPNESS = 4
CHECKED = "checked"  # the graph's input that says of how many pixels the novelty is wanted
UNKNOWN = 0.4  # the familiarity under which a pixel is of no class


@dataclass(frozen=True, eq=False)
class Novelty:
    """The least of weights @ [x, |x|^2, 1], where x = whiten @ components + offset. 1 is the edge of the familiar."""

    whiten: np.ndarray  # [axes, scales x components]
    offset: np.ndarray  # [axes, 1]
    weights: np.ndarray  # [prototypes, axes + 2]

    def __call__(self, components: np.ndarray) -> np.ndarray:
        x = self.whiten @ components.reshape(-1, components.shape[2])[: self.whiten.shape[1]] + self.offset
        return (self.weights @ np.vstack([x, np.square(x).sum(axis=0), np.ones(x.shape[1])])).min(axis=0)


def familiarity(novelty: np.ndarray) -> np.ndarray:
    """From 1 on a training sample, through 0.5 at the edge, to 0."""
    return 1 / (1 + np.clip(novelty, 0, 100) ** _STEEPNESS)


def fit_novelty(features: Features, labels: np.ndarray, groups: np.ndarray, scales: int) -> Novelty:
    """Samples of one group, such as a polygon, are too alike to measure their class's spread on each other."""
    count, classes = features.components.shape[1], labels.max() + 1
    mix = np.kron(np.arange(scales) == scales - 1, np.eye(count))
    values = mix @ np.concatenate(list(features.components[:scales]))
    means = np.stack([np.bincount(labels, row) for row in values]) / np.bincount(labels)
    within = values - means[:, labels]
    spread = within @ within.T / len(labels)
    shrinkage = _SHRINKAGE + count * classes / len(np.unique(groups)) / 2  # few polygons say little of a covariance
    spread += (shrinkage * spread.diagonal().mean() + 1e-4 * values.var(axis=1).mean() + 1e-12) * np.eye(count)
    whiten = np.linalg.inv(np.linalg.cholesky(spread))
    offset = -whiten @ values.mean(axis=1, keepdims=True)
    points = (whiten @ values + offset).T

    measured = balanced(labels, max(_MEASURED, 3 * classes))
    kept = measured[: max(_PROTOTYPES[features.few], classes)]
    lengths = np.square(points).sum(axis=1)
    distances = lengths[measured, None] - 2 * points[measured] @ points[kept].T + lengths[kept]
    same = labels[measured, None] == labels[kept]
    apart = np.where(same & (groups[measured, None] != groups[kept]), distances, np.inf).min(axis=1)
    inside = np.where(same & (measured[:, None] != kept), distances, np.inf).min(axis=1)
    radii = _radii(np.where(np.isfinite(apart), apart, _ONE_POLYGON * inside), labels[measured], count)
    weights = np.column_stack([-2 * points[kept], np.ones(len(kept)), lengths[kept]]) / radii[labels[kept], None]
    return Novelty(whiten @ mix, offset, weights)


def _radii(distances: np.ndarray, labels: np.ndarray, axes: int) -> np.ndarray:
    """Squared, for each class: between its own and that of all classes, since it has few samples to tell by."""
    known = np.isfinite(distances)
    common = max(np.quantile(distances[known], _USUAL) if known.any() else 0, 0.01 * axes)
    parts = (distances[known & (labels == label)] for label in range(labels.max() + 1))
    own = np.array([np.quantile(part, _USUAL) if len(part) else common for part in parts])
    return _SLACK * np.sqrt(np.maximum(own, 0.01 * common) * common)
