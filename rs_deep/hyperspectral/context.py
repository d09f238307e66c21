"""Spatial context: a pixel's components averaged over ever wider surroundings, but not across edges."""

from __future__ import annotations

import numpy as np

# Each scale goes on from the one before, by averaging every pixel with those this many pixels away, down then across.
STEPS = ((1,), (2,), (4, 6))
SCALES = len(STEPS) + 1  # the pixel itself comes first


def reach(scales: int) -> int:
    """How many pixels away the first `scales` scales look."""
    return sum(map(sum, STEPS[: scales - 1]))


def surroundings(components: np.ndarray, valid: np.ndarray, core: tuple[slice, slice], scales: int) -> np.ndarray:
    """[scales, components, pixels of `core`] from [components, height, width], which is zero where not valid.

    A neighbour at a distance d in component space counts exp(-d^2) times as much as the pixel itself.
    """
    count, height, width = components.shape
    result = np.empty((scales, count, *valid[core].shape), np.float32)
    result[0] = components[:, core[0], core[1]]
    flat, usable = components.reshape(count, -1).copy(), valid.ravel()
    columns = np.tile(np.arange(width), height)
    scratch = np.empty_like(flat)
    for scale, steps in enumerate(STEPS[: scales - 1], 1):
        for step in steps:
            if step < height:
                _average(flat, step * width, usable[step * width :] & usable[: -step * width], scratch)
            if step < width:
                _average(flat, step, usable[step:] & usable[:-step] & (columns[step:] >= step), scratch)
        result[scale] = flat.reshape(components.shape)[:, core[0], core[1]]
    return result.reshape(scales, count, -1)


def _average(flat: np.ndarray, shift: int, linked: np.ndarray, scratch: np.ndarray) -> None:
    """Move each pixel, in place, towards the two that are `shift` places before and after it."""
    flow = np.subtract(flat[:, shift:], flat[:, :-shift], out=scratch[:, :-shift])
    # The floor keeps weights out of the denormal numbers, on which processors are slow.
    weights = np.exp(-np.minimum(np.einsum("cp,cp->p", flow, flow), 20)) * linked
    total = np.ones(flat.shape[1], np.float32)
    total[shift:] += weights
    total[:-shift] += weights
    ahead, behind = weights / total[:-shift], weights / total[shift:]
    for values, change in zip(flat, flow):
        values[:-shift] += change * ahead
        values[shift:] -= change * behind
