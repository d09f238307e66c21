"""Samples split for validation into blocks in space, since neighbours are too alike to test each other."""

from __future__ import annotations

import numpy as np

FOLDS = 5
NEVER = -1  # the fold of samples that are never held out
_MOST_IN_A_BLOCK = 0.7  # of a class
_APART = 1e7  # how many pixels apart two images count as


def places_of(image: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """[samples, 2]: pixels of several images on one plane."""
    return np.column_stack([rows + image * _APART, columns])


def blocked_folds(labels: np.ndarray, places: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """A fold for each sample: compact blocks of about equal size, of whole groups.

    The classes share the blocks, but one that lies mostly in a single block is cut into blocks of its own.
    `places` is [samples, axes]. A group below 0 is a sample on its own. A class of one group is never held out.
    """
    alone = np.where(groups < 0, -1 - np.arange(len(groups)), groups)
    units = np.unique(alone * (labels.max() + 1) + labels, return_inverse=True)[1]
    folds = _blocks(places, units)
    for turn, label in enumerate(np.unique(labels)):
        members = np.flatnonzero(labels == label)
        if np.ptp(units[members]) == 0:
            folds[members] = NEVER
        elif np.bincount(folds[members]).max() > _MOST_IN_A_BLOCK * len(members):
            folds[members] = (_blocks(places[members], units[members]) + turn) % FOLDS
    return folds


def one_fold(folds: np.ndarray, amounts: np.ndarray) -> np.ndarray:
    """What to hold out of a training that is too slow to repeat: the fold with the fairest share of each class.

    `amounts` is [samples, classes]: how much of each class a sample holds.
    """
    numbers, amounts = np.unique(folds[folds != NEVER]), amounts[:, amounts.any(axis=0)]
    if not len(numbers):
        return np.zeros(len(folds), bool)
    shares = np.array([amounts[folds == number].sum(axis=0) for number in numbers]) / amounts.sum(axis=0)
    unfair = np.abs(shares - 1 / FOLDS) + (shares == 0) / 2 + (shares == 1) * shares.shape[1]
    return folds == numbers[unfair.sum(axis=1).argmin()]


def _blocks(places: np.ndarray, units: np.ndarray) -> np.ndarray:
    _, unit, sizes = np.unique(units, return_inverse=True, return_counts=True)
    centres = np.stack([np.bincount(unit, axis) / sizes for axis in places.T], axis=1)
    return _cut(centres, sizes, min(FOLDS, len(sizes)))[unit]


def _cut(centres: np.ndarray, sizes: np.ndarray, parts: int) -> np.ndarray:
    """Halve across the longest axis until there are `parts` blocks."""
    blocks = np.zeros(len(sizes), int)
    if parts > 1:
        order = np.argsort(centres[:, centres.std(axis=0).argmax()], kind="stable")
        first = parts // 2
        split = np.abs(np.cumsum(sizes[order]) - sizes.sum() * first / parts).argmin() + 1
        low, high = np.split(order, [np.clip(split, first, len(order) - (parts - first))])
        blocks[low] = _cut(centres[low], sizes[low], first)
        blocks[high] = first + _cut(centres[high], sizes[high], parts - first)
    return blocks


def patches(pixels: np.ndarray) -> np.ndarray:
    """For [pixels, 2] rows and columns, a number from 0 that those which touch, even at a corner, share."""
    stride = int(pixels[:, 1].max()) + 2
    keys, inverse = np.unique(pixels[:, 0] * stride + pixels[:, 1], return_inverse=True)
    beside = keys + np.array([[1], [stride - 1], [stride], [stride + 1]])
    found = np.searchsorted(keys, beside).clip(max=len(keys) - 1)
    touching = keys[found] == beside
    one, other = np.nonzero(touching)[1], found[touching]
    roots = np.arange(len(keys))
    while (roots[one] != roots[other]).any():
        np.minimum.at(roots, np.maximum(roots[one], roots[other]), np.minimum(roots[one], roots[other]))
        while (roots[roots] != roots).any():
            roots = roots[roots]
    return np.unique(roots, return_inverse=True)[1][inverse]
