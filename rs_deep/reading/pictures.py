"""Black and white, for imagery that has no calibration."""

from __future__ import annotations

import numpy as np

from rs_deep.raster.fill import MOST_IN_A_PICTURE
from rs_deep.reading.digits import WHITES, Digits
from rs_deep.reading.units import PICTURE, Units

_OVERSHOOT = 1.2  # of cubic resampling
_DARK, _BRIGHT = 0.05, 0.85  # where a stretch puts the darkest and the brightest ground


def picture_units(values: np.ndarray, dtype: np.dtype, digits: Digits) -> Units:
    """A picture made for display keeps its colours. A sensor's counts are stretched, each band by its own range."""
    count, top = len(values), float(values.max())
    if is_standardised(values):
        return stretched(*np.percentile(values, [0.5, 99.5], axis=1))
    if dtype == np.uint8 or 3 < top <= 255 * _OVERSHOOT:
        return Units.alike(PICTURE, count, 1 / 255)
    if step := digits.eight_bit_step:
        return Units.alike(PICTURE, count, 1 / (255 * step))
    low, high = np.percentile(values[:, :: 1 + values.shape[1] * count // 50_000], [0.5, 99.5], axis=1)
    if not 3 <= count <= MOST_IN_A_PICTURE or high[:3].min() > 0.85 * high[:3].max():  # white things are white
        white = next((white for white in WHITES if top <= white * _OVERSHOOT), np.inf)
        return Units.alike(PICTURE, count, 1 / white if high.max() > white / 2 else _BRIGHT / max(high.max(), 1e-9))
    return stretched(low, high)


def is_standardised(values: np.ndarray) -> bool:
    """Whether every band was moved to a mean of 0 and a deviation of 1, as for training a network."""
    if len(values) < 3 or not values.min() < -0.3:
        return False
    low, high = np.percentile(values[:, :: 1 + values.size // 50_000], [10, 90], axis=1)
    return bool(((low > -4) & (low < -0.3) & (high > 0) & (high < 4)).all())


def stretched(low: np.ndarray, high: np.ndarray) -> Units:
    """From each band's darkest and brightest ground. An even scene is not stretched until noise looks like relief."""
    scale = (_BRIGHT - _DARK) / np.maximum(high - low, np.maximum(0.6 * high, 1e-9))
    return Units(PICTURE, scale, _DARK - low * scale)
