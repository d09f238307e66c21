"""A satellite's raw 8-bit counts. Each band has its own gain and haze, so as they are they turn forest purple."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from rs_deep.reading.reading import Reading
from rs_deep.reading.units import PICTURE, REFLECTANCE, Units

_DARKEST, _BRIGHTEST = {"red": 0.015, "green": 0.025, "blue": 0.02}, 0.2  # what the ground of most scenes reflects
_SPANS = 50, 130  # how many counts may lie between the two: an even scene has fewer, and one with cloud more


def rough_reflectance(reading: Reading, roles: Sequence[str]) -> Units | None:
    """For visible bands, from the scene's range. None unless they are such counts, which are known by their SWIR."""
    chosen, image = reading.of_roles(roles), reading.image
    is_counts = reading.units.kind == PICTURE and image.dtype == np.uint8 and "swir1" in reading.roles
    if not chosen or not is_counts or image.grid.is_aerial:
        return None
    dark, bright = np.percentile(chosen.sample, [0.5, 99.5], axis=1)
    darkest = np.array([_DARKEST[role] for role in roles])
    scale = (_BRIGHTEST - darkest) / (bright - dark).clip(*_SPANS)
    return Units(REFLECTANCE, scale, darkest - dark * scale)
