"""The samples' Landsat scene, brought into the forms of imagery that the samples lack."""

import functools
import tempfile
from pathlib import Path

import numpy as np
from osgeo import gdal

from scripts.samples import raleigh

# What the darkest and the brightest ground of such a scene reflect, x 10,000.
_DARK, _BRIGHT = np.array([[350, 450, 300, 250, 160, 120], [1500, 1800, 2100, 3600, 3300, 2600]])[..., None, None]
TOWN, LAKE = (130, 140, 72, 64), (153, 162, 38, 33)  # windows in which a tenth, and a third, is water


@functools.cache
def _counts():
    with tempfile.TemporaryDirectory() as folder:
        return gdal.Translate("", str(raleigh(Path(folder))), format="MEM")


def reflectance(window, height, width):
    """Six bands x 10,000: real land, and real water within the shores of `window`, enlarged.

    The counts are uncalibrated, so each band is scaled by its range.
    """
    whole, draws = _counts().ReadAsArray(), np.random.default_rng(0)
    valid = whole[:, whole.all(axis=0)]
    dark, bright = np.percentile(valid, [0.2, 98], axis=1)[..., None, None]
    infrared = _counts().GetRasterBand(4).ReadAsArray(*window, width, height, resample_alg=gdal.GRIORA_Cubic)
    land = np.pad(whole[:, 60:380, 60:420], ((0, 0), (0, height), (0, width)), "symmetric")[:, :height, :width]
    water = valid[:, draws.choice(np.flatnonzero(valid[3] < 19), (height, width))]
    counts = np.maximum(np.where(infrared < 35, water, land), dark) + draws.uniform(-0.5, 0.5, land.shape)
    return (_DARK + (counts - dark) / (bright - dark) * (_BRIGHT - _DARK)).round().clip(1).astype(np.uint16)


def photograph(height, width):
    """Red, green and blue in 8 bits."""
    colours = (reflectance(TOWN, height + 2, width + 2)[2::-1] / 9).clip(1, 255)
    softened = np.lib.stride_tricks.sliding_window_view(colours, (3, 3), (1, 2)).mean(axis=(3, 4))  # as by a lens
    return softened.round().astype(np.uint8)


def backscatter(side):
    """Simulated VV and VH in dB: dark on the lake, as varied as the infrared on land, and speckled."""
    infrared = reflectance(LAKE, side, side)[3]
    means = np.where(infrared < 700, [[[-21]], [[-27]]], np.array([[[-12]], [[-19]]]) + infrared / 700)
    return (means + 10 * np.log10(np.random.default_rng(0).gamma(8, 1 / 8, means.shape))).astype(np.float32)


def under_cloud(ground):
    """The ground under a few cumulus and their shadows; how far each pixel is covered; and how far it is shaded."""
    rows, columns = np.indices(ground.shape[1:])
    ragged = 1 + 0.15 * np.sin(rows / 4.1 + np.sin(columns / 5.3)) * np.cos(columns / 3.7)

    def cover(down, across):
        places = ((110, 120, 24), (190, 170, 15), (60, 230, 11))
        near = [np.hypot(rows - y - down, columns - x - across) * ragged / size for y, x, size in places]
        return 1 / (1 + np.exp(7 * (np.min(near, axis=0) - 1).clip(max=5)))

    cloud, shade = cover(0, 0), cover(-22, -30)
    skylight, white = np.array([[0.5, 0.4, 0.3, 0.2, 0.12, 0.1], [5200, 5100, 5200, 5700, 4600, 3600]])[..., None, None]
    lit = ground * (1 - shade * (1 - skylight))
    return (lit + cloud * (white * ragged - lit)).round().astype(np.uint16), cloud, shade
