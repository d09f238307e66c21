"""Labels by rule for six bands of reflectance x 10,000: 0 no, 1 yes, 255 unknown."""

from __future__ import annotations

import numpy as np
import torch
from scipy import ndimage

from recipes.water.synthetic import SIX_BANDS
from rs_deep.water.network import index_prior

_AROUND = np.ones((3, 3), bool)


def prior(bands: np.ndarray) -> np.ndarray:
    return index_prior(torch.tensor(bands[None] / 1e4), SIX_BANDS)[0, 0].numpy()


def guess_water(bands: np.ndarray, city: bool = False) -> np.ndarray:
    """Water is what the indices join to a wide, dark patch, and what is over half water on its shore or in its streams.

    Patches and lines that lead to no such water stay unknown.
    """
    index, (_, green, _, nir, swir, _) = prior(bands), bands / 1e4
    sure = ndimage.binary_opening((index > 3) & (nir < 0.13) & (nir < green + 0.02), np.ones((4 + city,) * 2))
    joined = ndimage.binary_propagation(sure, mask=(index > 0) & (nir < 0.2))
    joined &= ndimage.binary_dilation(sure, None, 12) | (nir < 0.07) & (not city)
    roof = ((nir > 0.13) & (swir > 0.09)) | (nir > 0.3) | city
    shore, share = ndimage.binary_dilation(joined, iterations=2), _water_share(bands / 1e4, joined)
    may_flow = (share > 0.3) & (shore | (not city))
    lines = ndimage.label(share > 0.5, _AROUND)[0]
    is_long = (lines > 0) & (np.bincount(lines.ravel())[lines] >= 14)
    doubtful = ndimage.binary_propagation(joined | (is_long | (index > -1)) & may_flow, _AROUND, may_flow)
    is_wet = ndimage.binary_propagation(joined, _AROUND, may_flow & (share > 0.58))
    return np.select([is_wet, doubtful & (share > 0.42), index < -2.5, roof & ~shore], [1, 255, 0, 0], 255)


def _water_share(bands: np.ndarray, water: np.ndarray) -> np.ndarray:
    """Of each pixel, as a mixture of the water and the land around it. SWIR, which is often coarser, only vetoes."""

    def mean_of(chosen: np.ndarray, values: np.ndarray, usual: np.ndarray | float) -> np.ndarray:
        sums, weights = (ndimage.gaussian_filter(plane, 2) for plane in (values * chosen, chosen.astype(float)))
        return (sums + 0.01 * usual) / (weights + 0.01)

    _, _, red, nir, swir, _ = bands
    filled, land = ndimage.grey_closing(nir, 5), ~ndimage.binary_dilation(water, _AROUND)
    dry = np.where(ndimage.binary_dilation(water, iterations=2), mean_of(land, filled, filled), filled)
    wet, wet_red = mean_of(water, nir, 0.03), mean_of(water, red, 0.06)
    is_damp = (swir < 0.8 * mean_of(land, ndimage.grey_closing(swir, 7), swir)) & (red < wet_red + 0.02)
    return (dry - nir) / np.maximum(dry - wet, 0.08) * is_damp


def guess_cloud(bands: np.ndarray) -> np.ndarray:
    """For a crop that is known to be cloudy."""
    return np.select([(bands[0] > 2700) & (bands[4] > 2000), bands[0] < 1500], [1, 0], 255)
