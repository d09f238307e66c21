"""Spatial context: a pixel's components averaged over ever wider surroundings, but not across edges."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

# Each scale goes on from the one before, by averaging every pixel with those this many pixels away, down then across.
STEPS = ((1,), (2,), (4, 6))
SCALES = len(STEPS) + 1  # the pixel itself comes first
NEAR = 3  # the scales that are too narrow to tell where a pixel lies
_SMOOTH = 0.0125  # a squared distance between neighbours that is as good as none


def reach(scales: int) -> int:
    """How many pixels away the first `scales` scales look."""
    return sum(map(sum, STEPS[: scales - 1]))


def surroundings(components: np.ndarray, valid: np.ndarray, core: tuple[slice, slice], scales: int) -> np.ndarray:
    """[scales, components, pixels of `core`] from [components, height, width], which is zero where not valid.

    A neighbour at a distance d in component space counts exp(-d^2) times as much as the pixel itself.
    """
    count = len(components)
    result = np.empty((scales, count, *valid[core].shape), np.float32)
    result[0] = components[:, core[0], core[1]]
    flat = components.reshape(count, -1).copy()
    for scale, steps in enumerate(STEPS[: scales - 1], 1):
        blend_neighbours(flat, valid, steps)
        result[scale] = flat.reshape(components.shape)[:, core[0], core[1]]
    return result.reshape(scales, count, -1)


def blend_neighbours(
    flat: np.ndarray, valid: np.ndarray, steps: Sequence[int], guide: np.ndarray | None = None, unit: float = 1
) -> None:
    """Move each pixel of [rows, pixels], in place, towards those each step away that are near it in `guide`.

    The guide is by default `flat` itself, and `unit` its squared distance at which a neighbour counts 1 / e.
    """
    height, width = valid.shape
    usable, scratch = valid.ravel(), np.empty(flat.shape[1], np.float32)
    for step in steps:
        for shift in [step * width] * (step < height) + [-step] * (step < width):
            across, shift = shift < 0, abs(shift)
            weights, change = np.zeros(len(usable), np.float32), scratch[shift:]
            distances = weights[shift:]
            for values in flat if guide is None else guide:
                np.subtract(values[shift:], values[:-shift], out=change)
                distances -= np.square(change, out=change)
            # The floor keeps weights out of the denormal numbers, on which processors are slow.
            np.exp(np.maximum(distances / unit, -20), out=distances)
            distances *= usable[shift:] & usable[:-shift]
            if across:
                weights.reshape(valid.shape)[:, :step] = 0
            total = weights + 1
            total[:-shift] += distances
            ahead, behind = distances / total[:-shift], distances / total[shift:]
            for values in flat:
                np.subtract(values[shift:], values[:-shift], out=change)
                values[:-shift] += change * ahead
                values[shift:] -= np.multiply(change, behind, out=change)


def texture(components: np.ndarray, valid: np.ndarray) -> np.ndarray:
    """How much neighbours differ: the mean over 5 x 5 pixels of the logarithm of their squared distances."""
    energy, links = np.zeros((2, *valid.shape), np.float32)
    for one, other in ((np.s_[1:, :], np.s_[:-1, :]), (np.s_[:, 1:], np.s_[:, :-1])):
        steps, linked = components[(..., *one)] - components[(..., *other)], valid[one] & valid[other]
        distances = np.einsum("cyx,cyx->yx", steps, steps) * linked
        for side in (one, other):
            energy[side] += distances
            links[side] += linked
    rough = np.log(energy / np.maximum(links, 1) + _SMOOTH) * valid
    return _box(rough) / np.maximum(_box(valid.astype(np.float32)), 1)


def _box(values: np.ndarray) -> np.ndarray:
    for _ in range(2):
        padded = np.pad(values, ((2, 2), (0, 0)))
        values = (padded[:-4] + padded[1:-3] + padded[2:-2] + padded[3:-1] + padded[4:]).T
    return values
