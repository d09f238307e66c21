"""Windows that a calibrated near infrared settles, so that the colour model need not run."""

from __future__ import annotations

import numpy as np

from rs_deep.water.units import GAMMA, WHITE

_LEAST_KNOWN = 50_000  # fewer pixels could all lie in one shadow
# Reflectances, as they show in a picture. The muddiest rivers stay under the first two.
_LAND_NIR, _LAND_OVER_GREEN, _WATER_NIR = (0.12 / WHITE) ** GAMMA, 1.6**GAMMA, (0.035 / WHITE) ** GAMMA


def settled(picture: np.ndarray) -> float | None:
    """0 where every known pixel is plainly land, 1 where each is plainly water, and otherwise None."""
    known = picture[3] > 0
    green, nir = picture[1][known], picture[3][known]
    if len(nir) < _LEAST_KNOWN:
        return None
    if nir.min() > _LAND_NIR and (nir > _LAND_OVER_GREEN * green).all():
        return 0.0
    if nir.max() < _WATER_NIR and (nir < green).mean() > 0.99:
        return 1.0
    return None
