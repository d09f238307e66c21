"""What no scene on Earth looks like."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from rs_deep.reading.tables import RADAR_ENCODINGS
from rs_deep.reading.units import BACKSCATTER, DECIBELS, PICTURE, Units

_DARKEST_WATER, _DARKEST_LAND, _BRIGHTEST = 0.004, 0.04, 1.4  # reflectance


def is_absurd(units: Units, values: np.ndarray, roles: Sequence[str | None] = ()) -> bool:
    """Of stored values [bands, n] of bands that show the ground."""
    if units.kind in BACKSCATTER:
        return _is_no_echo(units, values)
    physical = units.apply(values)
    brightness = np.sort(physical.mean(axis=0))
    quarter, middle = brightness[len(brightness) // 4], brightness[len(brightness) // 2]
    if units.kind == PICTURE:
        return not 0 <= middle <= 3
    top = np.sort(physical.max(axis=0))[-1 - len(brightness) // 200]
    if quarter < -0.03 or not -0.01 < middle < _BRIGHTEST or top < _DARKEST_WATER:
        return True
    band = dict(zip(roles, physical))
    # Only land is much brighter in the near infrared than in green.
    return bool(
        top < _DARKEST_LAND and {"nir", "green"} <= band.keys() and np.mean(band["nir"] > 1.5 * band["green"]) > 0.3
    )


def may_be_backscatter(values: np.ndarray) -> bool:
    possible = (Units.alike(item.kind, len(values), item.scale) for item in RADAR_ENCODINGS)
    return not all(is_absurd(units, values) for units in possible)


def shows_the_air(values: np.ndarray, wavelengths: np.ndarray) -> bool:
    """Whether a cube still has the deep absorption of light at 940 nm, as radiance has and reflectance has not."""
    near = [np.abs(wavelengths - centre) < 12 for centre in (870, 940, 1040)]
    if not all(map(np.any, near)):
        return False
    before, inside, after = (values[chosen].mean() for chosen in near)
    return bool(0 < inside < 0.7 * min(before, after))


def _is_no_echo(units: Units, values: np.ndarray) -> bool:
    """A city can be as bright as 0 dB, but never evenly so."""
    if units.kind != DECIBELS and np.mean(units.apply(values) <= 0) > 0.3:
        return True
    low, middle, high = np.percentile(units.decibels(values).max(axis=0), [10, 50, 90])
    return not (-42 < middle < -3 or (-3 <= middle < 3 and high - low > 5 and low < 0))
