"""The samples' Landsat scene, brought into the forms of imagery that the samples lack."""

import functools
import tempfile
from pathlib import Path

import numpy as np
from osgeo import gdal

from scripts.samples import raleigh

# What the darkest and the brightest ground of such a scene reflect, x 10,000.
_DARK, _BRIGHT = np.array([[350, 450, 300, 200, 80, 50], [1500, 1800, 2100, 3600, 3300, 2600]])[..., None, None]
TOWN, LAKE = (130, 140, 72, 64), (153, 162, 38, 33)  # windows in which a tenth, and a third, is water


@functools.cache
def _counts():
    with tempfile.TemporaryDirectory() as folder:
        return gdal.Translate("", str(raleigh(Path(folder))), format="MEM")


def reflectance(window, height, width):
    """Six bands x 10,000, enlarged to that size. The counts are uncalibrated, so each band is scaled by its range."""
    whole = _counts().ReadAsArray()
    dark, bright = np.percentile(whole[:, whole.all(axis=0)], [0.2, 98], axis=1)[..., None, None]
    size = {"buf_xsize": width, "buf_ysize": height, "buf_type": gdal.GDT_Float32}
    counts = _counts().ReadAsArray(*window, resample_alg=gdal.GRIORA_Bilinear, **size)
    counts += np.random.default_rng(0).uniform(-0.5, 0.5, counts.shape)
    return (_DARK + (counts - dark) / (bright - dark) * (_BRIGHT - _DARK)).round().clip(1).astype(np.uint16)


def photograph(height, width):
    """Red, green and blue in 8 bits."""
    return (reflectance((60, 60, 360, 320), height, width)[2::-1] / 9).round().clip(1, 255).astype(np.uint8)


def backscatter(side):
    """Simulated VV and VH in dB: dark on the lake, as varied as the infrared on land, and speckled."""
    infrared = reflectance(LAKE, side, side)[3]
    means = np.where(infrared < 700, [[[-21]], [[-27]]], np.array([[[-12]], [[-19]]]) + infrared / 700)
    return (means + 10 * np.log10(np.random.default_rng(0).gamma(8, 1 / 8, means.shape))).astype(np.float32)
