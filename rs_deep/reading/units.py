"""What an image's numbers stand for: from what the file declares, checked against the values, or from the values."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from rs_deep.i18n import tr
from rs_deep.raster.band import RADAR_ROLES
from rs_deep.raster.calibration import LANDSAT_LEVEL_2
from rs_deep.raster.image import Image
from rs_deep.raster.products import uncalibrated_radar

_LANDSAT_LEVEL_1 = (0.000025, -0.125)  # with the sun 53 degrees high
_SENTINEL_2_OFFSET = -0.1
_MOST_MULTISPECTRAL = 16


@dataclass(frozen=True, eq=False)
class Units:
    """stored * scale + offset is "reflectance", "db", "power", "amplitude", or "numbers" in which white is 1."""

    kind: str
    scale: np.ndarray  # one a band
    offset: np.ndarray

    def apply(self, stored: np.ndarray) -> np.ndarray:
        """A new float32 array from one whose first axis is the bands."""
        shape = (-1,) + (1,) * (stored.ndim - 1)
        values = stored.astype(np.float32)
        values *= self.scale.astype(np.float32).reshape(shape)
        if self.offset.any():
            values += self.offset.astype(np.float32).reshape(shape)
        return values

    def __str__(self) -> str:
        names = {"reflectance": tr("reflectance"), "numbers": tr("uncalibrated brightness"), "db": "dB"}
        return f"{names.get(self.kind, self.kind)} = DN x {self.scale[0]:.6g} {self.offset[0]:+.6g}"


def find_units(image: Image) -> Units:
    """The units of the image's bands, which should be those that the job uses."""
    scale, offset = np.array([(band.scale, band.offset) for band in image.bands]).T
    is_radar = image.bands[0].role in RADAR_ROLES
    if image.calibrated and not is_radar:
        return Units("reflectance", scale, offset)
    sample = image.sample()
    present = np.flatnonzero(np.isfinite(sample).any(axis=1))
    sample = sample[present].compress(np.isfinite(sample[present]).all(axis=0), axis=1)
    if not sample.size:
        return Units("db" if is_radar else "reflectance", scale, offset)
    values = Units("", scale[present], offset[present]).apply(sample)
    roles = [image.bands[index].role for index in present]
    if is_radar:
        kind, factor, shift = *_radar(image, values), 0.0
    elif (scale != 1).any() and _level(values, 0.9).max() < 3:
        kind, factor, shift = "reflectance", 1.0, _offset_in_doubt(values, scale, offset)
    else:
        kind, factor, shift = _optical(values, roles, image.name)
    return Units(kind, scale * factor, offset * factor + shift)


def _level(values: np.ndarray, share: float) -> np.ndarray:
    """Each band's value that this share of its pixels stays under."""
    thinned = values[:, :: 1 + values.shape[1] // 30_000]
    rank = round(share * (thinned.shape[1] - 1))
    return np.partition(thinned, rank, axis=1)[:, rank]


def _radar(image: Image, values: np.ndarray) -> tuple[str, float]:
    middle = _level(values, 0.5)
    if middle.max() < 0:
        return "db", 0.01 if middle.min() < -100 else 1.0
    if middle.max() > 3:
        raise uncalibrated_radar(image.name)
    # Even forest returns less power than this, while open land has a greater amplitude.
    limit = 0.075 if image.bands[-1].role == "vh" else 0.28
    named = "amplitude" in f"{image.name} {image.bands[0].name}".lower()
    return "amplitude" if middle[-1] > limit or named else "power", 1.0


def _offset_in_doubt(values: np.ndarray, scale: np.ndarray, offset: np.ndarray) -> float:
    """Catalogues declare Sentinel-2's offset for pixels that lack it, and the reverse."""
    if not np.allclose(scale, 1e-4):
        return 0.0
    if np.allclose(offset, _SENTINEL_2_OFFSET):
        return -_SENTINEL_2_OFFSET if _level(values, 0.05).min() < -0.03 else 0.0
    return 0.0 if offset.any() else _hidden_offset(values)


def _hidden_offset(reflectance: np.ndarray) -> float:
    """Shadow, vegetation or water takes some band near 0, so a floor of 0.1 in every band is the offset."""
    floor = _level(reflectance, 0.002).min()
    return _SENTINEL_2_OFFSET if len(reflectance) <= _MOST_MULTISPECTRAL and 0.092 < floor < 0.22 else 0.0


def _optical(values: np.ndarray, roles: list[str | None], name: str) -> tuple[str, float, float]:
    top, few = _level(values, 0.99).max(), values[:, :: 1 + values.shape[1] // 2000]
    if top < 3:
        picture = few.size > 30 and np.abs(few * 255 - np.round(few * 255)).max() < 1e-3
        return ("numbers", 1.0, 0.0) if picture else ("reflectance", 1.0, _hidden_offset(values))
    if values.max() <= 255:
        return "numbers", 1 / 255, 0.0
    if few.size > 30 and not (few % 257).any():
        return "numbers", 1 / 65535, 0.0
    if len(values) > _MOST_MULTISPECTRAL:
        return "reflectance", 1 / 65535 if _level(values, 0.9).max() > 14_000 else 1e-4, 0.0
    return _sixteen_bit(values, roles, name)


def _sixteen_bit(values: np.ndarray, roles: list[str | None], name: str) -> tuple[str, float, float]:
    floor, middle, high = _level(values, 0.005).min(), _level(values, 0.5), _level(values, 0.95)
    level = dict(zip(roles, high))
    # Snow is as bright as Landsat's zero in every band but the short-wave infrared, and brightest in blue.
    if floor > 4700 and middle.min() < 15_000 and ("swir1" in level or high[-1] > 1.15 * high[0]):
        return ("reflectance", *(LANDSAT_LEVEL_2 if floor > 6200 else _LANDSAT_LEVEL_1))
    if "swir1" not in level and middle.min() > 16_000:
        return "numbers", 1 / 65535, 0.0
    leafy = level.get("nir", 0) > max(8000, 1.5 * level.get("blue", np.inf))
    if high.max() > 16_000 or level.get("swir1", 0) > 9000 or leafy or "(raw)" in name.lower() or _stretched(values):
        return "reflectance", 1 / 65535, 0.0
    return "reflectance", 1e-4, _hidden_offset(values * 1e-4)


def _stretched(values: np.ndarray) -> bool:
    """Whether the numbers step by 6.5535, as ten-thousandths do once stored as 65535ths."""
    distinct = np.unique(values[:, :: 1 + values.shape[1] // 2000]) / 6.5535
    return len(distinct) > 12 and bool(np.abs(distinct - np.round(distinct)).max() < 0.17)
