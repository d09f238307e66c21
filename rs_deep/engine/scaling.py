"""Values brought to a finer or a coarser grid."""

from __future__ import annotations

from functools import cache

import numpy as np

from rs_deep.geo.sums import sampled


def enlarged(values: np.ndarray, factor: int, part: tuple[slice, slice]) -> np.ndarray:
    """That part of a linear interpolation to `factor` times the height and width."""
    if factor == 1:
        return values[part]
    return sampled(values, *((np.arange(side.start, side.stop) + 0.5) / factor - 0.5 for side in part))


def shrunk(values: np.ndarray, side: int) -> np.ndarray:
    """8-bit [bands, rows, columns] of up to twice that side, shrunk bilinearly, four times as fast as GDAL does it."""
    return _lowered(_lowered(values, side), side)


def _lowered(values: np.ndarray, side: int) -> np.ndarray:
    """8-bit [bands, rows, columns] shrunk to `side` rows, and transposed."""
    rows, weights = _tent(values.shape[1], side)
    total = values.take(rows[0], axis=1) * weights[0]
    for row, weight in zip(rows[1:], weights[1:]):
        total += values.take(row, axis=1) * weight
    return np.ascontiguousarray(((total + 128) >> 8).astype(np.uint8).swapaxes(1, 2))


@cache
def _tent(length: int, side: int) -> tuple[np.ndarray, np.ndarray]:
    """The four rows under each new one, and their weights in 256ths."""
    zoom = length / side
    centres = (np.arange(side) + 0.5) * zoom - 0.5
    rows = np.floor(centres - zoom).astype(int) + np.arange(1, 5)[:, None]
    sums = (1 - np.abs(rows - centres) / zoom).clip(0).cumsum(axis=0)
    weights = np.diff((256 * sums / sums[-1]).round(), axis=0, prepend=0)
    return rows.clip(0, length - 1), weights.astype(np.uint16)[..., None]
