"""An image's stored values as a water network takes them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from rs_deep.geo.grid import Pixels
from rs_deep.raster.image import Image
from rs_deep.reading.units import Units, find_units
from rs_deep.water.units import RADAR_FLOOR_DB, WHITE, from_radar

# What the darkest and the brightest ground of a scene reflect, from blue to the second short-wave infrared.
_DARK = np.array([0.03, 0.04, 0.025, 0.025, 0.008, 0.005])
_BRIGHT = np.array([0.17, 0.2, 0.23, 0.38, 0.37, 0.29])
_MOST_SHRINK = 8


@dataclass(frozen=True, eq=False)
class Inputs:
    units: Units
    floors_db: np.ndarray | None  # for radar
    shrink: int  # this many pixels a side are averaged into one

    @classmethod
    def of(cls, image: Image, finest_m: float) -> Inputs:
        """Pixels finer than `finest_m` are joined, or the network's context would not reach across a tree's shadow."""
        units = find_units(image)
        if units.kind == "numbers":
            units = _as_reflectance(units, image)
        is_radar = image.bands[0].role in RADAR_FLOOR_DB
        floors = np.array([RADAR_FLOOR_DB[str(band.role)] for band in image.bands], np.float32) if is_radar else None
        shrink = min(_MOST_SHRINK, max(1, round(finest_m / (image.grid.resolution_m or np.inf))))
        return cls(units, floors, shrink)

    def __call__(self, pixels: Pixels) -> np.ndarray:
        """[bands, height / shrink, width / shrink], with 0 where nothing is known."""
        data, valid = pixels
        if not valid.all():
            np.copyto(data, 0, where=~valid)
        if self.shrink > 1:
            counts = _block_sums(valid[None], self.shrink)
            data, valid = _block_sums(data, self.shrink) / np.maximum(counts, 1), counts[0] > 0
        values = self.units.apply(data)
        if self.floors_db is not None:
            if self.units.kind != "db":
                np.log10(np.maximum(values, 1e-6, out=values), out=values)
                values *= 10 if self.units.kind == "power" else 20
            values = from_radar(values - self.floors_db[:, None, None])
        if not valid.all():
            values *= valid
        return values


def _block_sums(values: np.ndarray, side: int) -> np.ndarray:
    rows = values.reshape(len(values), -1, side, values.shape[2]).sum(axis=2, dtype=np.float32)
    return sum((rows[..., start::side] for start in range(1, side)), rows[..., ::side])


def _as_reflectance(units: Units, image: Image) -> Units:
    """A picture keeps its colours. Six uncalibrated bands are scaled by the whole scene's brightness."""
    values = units.apply(image.sample())
    values = values[:, np.isfinite(values).all(axis=0)]
    if len(image.bands) < 6 or not values.size:
        return Units(units.kind, units.scale * WHITE, units.offset * WHITE)
    dark, bright = np.percentile(values, [0.2, 98], axis=1)
    infrared = np.percentile(values[3:5].max(axis=0) / np.maximum(values[0], 1e-3), 95)
    if infrared > 2 or bright[4] < 0.5 * bright[1] or (bright <= dark).any():  # one gain for all bands
        gain, shift = np.full(6, np.clip(0.36 / max(bright[3:5].max(), 1e-3), 0.3, 1)), 0
    else:
        gain = (_BRIGHT - _DARK) / (bright - dark)
        shift = _DARK - dark * gain
    return Units(units.kind, units.scale * gain, units.offset * gain + shift)
