"""Sums over squares of an array, and values between its elements."""

from __future__ import annotations

import numpy as np


def cell_sums(values: np.ndarray, side: int) -> np.ndarray:
    """One sum for each cell of that side. Those at the right and the bottom may be cut short."""
    narrow, kind = (np.min_scalar_type(side), np.int32) if values.dtype == bool else (np.dtype(float), np.float64)
    padded = np.pad(values, [(0, -length % side) for length in values.shape])
    rows = padded.reshape(-1, side, padded.shape[1]).sum(axis=1, dtype=narrow)
    return np.add.reduceat(rows, np.arange(0, rows.shape[1], side), axis=1, dtype=kind)


def summed_table(values: np.ndarray) -> np.ndarray:
    """[height + 1, width + 1]: the sum of all that lies above and left of each corner."""
    return np.pad(values.cumsum(axis=0, dtype=np.float64).cumsum(axis=1), [(1, 0), (1, 0)])


def sums_around(values: np.ndarray, reach: int) -> np.ndarray:
    """For each element, the sum of those at most `reach` rows and columns away."""
    table, side = summed_table(np.pad(values, reach)), 2 * reach + 1
    return table[side:, side:] - table[:-side, side:] - table[side:, :-side] + table[:-side, :-side]


def sampled(values: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """[rows, columns]: the values at these positions, which need not be whole, by linear interpolation."""
    for axis, places in ((1, columns), (0, rows)):
        parts, before = np.modf(places.clip(0, values.shape[axis] - 1))
        first, second = (values.take(before.astype(int) + step, axis, mode="clip") for step in (0, 1))
        second -= first
        second *= np.expand_dims(parts.astype(values.dtype), 1 - axis)
        values = np.add(first, second, out=first)
    return values
