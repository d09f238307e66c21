"""Values of joined pixels brought back to the pixels."""

from __future__ import annotations

import numpy as np


def enlarged(values: np.ndarray, factor: int, part: tuple[slice, slice]) -> np.ndarray:
    """That part of a linear interpolation to `factor` times the height and width."""
    if factor == 1:
        return values[part]
    return _along(_along(values, factor, part[1], axis=1), factor, part[0], axis=0)


def _along(values: np.ndarray, factor: int, part: slice, axis: int) -> np.ndarray:
    places = ((np.arange(part.start, part.stop, dtype=np.float32) + 0.5) / factor - 0.5).clip(0)
    before = places.astype(int)
    first, second = values.take(before, axis), values.take(before + 1, axis, mode="clip")
    second -= first
    second *= np.expand_dims(places % 1, 1 - axis)
    return np.add(first, second, out=first)
