"""Values of joined pixels brought back to the pixels."""

from __future__ import annotations

import numpy as np

from rs_deep.geo.sums import sampled


def enlarged(values: np.ndarray, factor: int, part: tuple[slice, slice]) -> np.ndarray:
    """That part of a linear interpolation to `factor` times the height and width."""
    if factor == 1:
        return values[part]
    return sampled(values, *((np.arange(side.start, side.stop) + 0.5) / factor - 0.5 for side in part))
