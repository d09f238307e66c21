"""An image's stored values as the colour model takes them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from rs_deep.engine.joining import joined
from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Pixels
from rs_deep.reading.pictures import stretched
from rs_deep.reading.reading import Reading
from rs_deep.reading.units import REFLECTANCE, Units
from rs_deep.water.inputs import shrink_for
from rs_deep.water.spectral import Spectral
from rs_deep.water.units import DARKEST, SKY, as_picture

_MOST_HAZE = 1.2  # times that of clear air
_DIM = 0.205  # the most that 11 bits hold, read as reflectance x 10,000
_SEA_NIR = 0.01
_FINEST_COUNTS_M = 5
_PLAIN = 0.05  # the most contrast of open water
_ROAD_M, _FEWEST_PX = 0.5, 64  # in finer pixels, asphalt is as wide and as plain as a river
_BRIGHTEST = 2.0  # plants outshine white in the near infrared


@dataclass(frozen=True, eq=False)
class ColourInputs:
    units: Units
    shrink: int  # this many pixels a side are averaged into one
    spectral: Spectral | None = None

    @classmethod
    def of(cls, reading: Reading, finest_m: float, window_px: int, feedback: Feedback) -> ColourInputs:
        """A small image is joined less, so that it fills more of a window."""
        grid, side = reading.image.grid, max(reading.image.grid.window.shape)
        least = min(int(_ROAD_M / (grid.resolution_m or np.inf)), side // _FEWEST_PX)
        shrink = min(shrink_for(grid, finest_m), max(least, -(-side // window_px)))
        units = _of_reflectance(reading) if reading.units.kind == REFLECTANCE else _of_picture(reading)
        is_stretched = units.kind != REFLECTANCE and units is not reading.units
        return cls(units, shrink, None if is_stretched else Spectral.of(reading, feedback))

    def __call__(self, pixels: Pixels) -> np.ndarray:
        """[5, height / shrink, width / shrink], as `ColourNetwork` takes it."""
        data, valid = joined(pixels, self.shrink)
        values = self.units.apply(data)
        picture = np.zeros((5, *valid.shape), np.float32)
        shown = as_picture(values) if self.units.kind == REFLECTANCE else values
        picture[: len(shown)] = shown.clip(DARKEST, _BRIGHTEST) * valid
        if self.spectral:
            picture[4] = self.spectral(Pixels(data, valid))
        return picture


def _of_reflectance(reading: Reading) -> Units:
    """Less most of the haze that the darkest ground leaves room for: under it, a forest looks like a lake.

    Land that is dim in every band is more likely a camera's counts, which can pass for reflectance, so it is stretched.
    """
    units, sky = reading.units, np.array(SKY[: len(reading.sample)])
    darkest, low, middle, high = np.percentile(units.apply(reading.sample), [0.2, 0.5, 50, 99.5], axis=1)
    if high.max() < _DIM and not (middle[3:] < _SEA_NIR).any():
        return _stretched(units, low, high)
    haze = np.clip((darkest / sky)[:3].min(), 0, _MOST_HAZE).round(1)  # in steps, so that most clips agree
    return Units(units.kind, units.scale, units.offset - 0.85 * haze * sky)


def _of_picture(reading: Reading) -> Units:
    """A satellite's raw 8-bit counts are dim, and blue with haze even where they are darkest, so they are stretched."""
    low, middle, high = np.percentile(reading.units.apply(reading.sample), [0.5, 50, 99.5], axis=1)
    high = np.minimum(high, 2 * middle + 0.1)  # or cloud would leave the ground dark
    is_raw = low[0] > max(0.15, 1.4 * low[2]) and (reading.image.grid.resolution_m or 0) > _FINEST_COUNTS_M
    return _stretched(reading.units, low, high) if is_raw and (high - low).max() > _PLAIN else reading.units


def _stretched(units: Units, low: np.ndarray, high: np.ndarray) -> Units:
    stretch = stretched(low, high)
    return Units(stretch.kind, units.scale * stretch.scale, units.offset * stretch.scale + stretch.offset)
