"""An image's stored values as a water network takes them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from rs_deep.engine.joining import joined
from rs_deep.geo.grid import Grid, Pixels
from rs_deep.reading.reading import Reading
from rs_deep.reading.units import PICTURE, Units
from rs_deep.water.units import RADAR_FLOOR_DB, WHITE, from_radar

# What the darkest and the brightest ground of a scene reflect, from blue to the second short-wave infrared.
_DARK = np.array([0.03, 0.04, 0.025, 0.025, 0.008, 0.005])
_BRIGHT = np.array([0.17, 0.2, 0.23, 0.38, 0.37, 0.29])
_MOST_SHRINK, _RIM_PX = 8, 4


@dataclass(frozen=True, eq=False)
class Inputs:
    units: Units
    floors_db: np.ndarray | None  # for radar
    shrink: int  # this many pixels a side are averaged into one

    @classmethod
    def of(cls, reading: Reading, finest_m: float) -> Inputs:
        image, units = reading.image, _as_reflectance(reading) if reading.units.kind == PICTURE else reading.units
        is_radar = image.bands[0].role in RADAR_FLOOR_DB
        floors = np.array([RADAR_FLOOR_DB[str(band.role)] for band in image.bands], np.float32) if is_radar else None
        return cls(units, floors, shrink_for(image.grid, finest_m))

    def __call__(self, pixels: Pixels) -> np.ndarray:
        """[bands, height / shrink, width / shrink], with 0 where nothing is known, but for a rim around the data."""
        data, valid = joined(pixels, self.shrink)
        if self.floors_db is None:
            values = self.units.apply(data)
        else:
            values = from_radar(self.units.decibels(data) - self.floors_db[:, None, None])
        if not valid.all():
            values *= valid
            if len(values) < 4:  # without an index to hold it, a network takes the dark of nodata for a shore
                _extend(values, valid.copy())
        return values


def shrink_for(grid: Grid, finest_m: float) -> int:
    """Pixels finer than `finest_m` are joined, or a network's context would not reach across a tree's shadow."""
    return min(_MOST_SHRINK, max(1, round(finest_m / (grid.resolution_m or np.inf))))


def _extend(values: np.ndarray, valid: np.ndarray) -> None:
    """Repeat the last known values a few pixels into nodata."""
    ahead, behind, every = slice(1, None), slice(None, -1), slice(None)
    steps = [((every, one), (every, other)) for one, other in ((ahead, behind), (behind, ahead))]
    for target, source in [*steps, *((one[::-1], other[::-1]) for one, other in steps)] * _RIM_PX:
        rows, columns = np.nonzero(valid[source] > valid[target])
        values[(every, *target)][:, rows, columns] = values[(every, *source)][:, rows, columns]
        valid[target][rows, columns] = True


def _as_reflectance(reading: Reading) -> Units:
    """A picture keeps its colours. Six uncalibrated bands are scaled by the whole scene's brightness."""
    units = reading.units
    if len(units.scale) < 6:
        return units.times(WHITE)
    values = units.apply(reading.sample)
    dark, bright = np.percentile(values, [0.2, 98], axis=1)
    infrared = np.percentile(values[3:5].max(axis=0) / np.maximum(values[0], 1e-3), 95)
    if infrared > 2 or bright[4] < 0.5 * bright[1] or (bright <= dark).any():  # one gain for all bands
        gain, shift = np.full(6, np.clip(0.36 / max(bright[3:5].max(), 1e-3), 0.3, 1)), 0
    else:
        gain = (_BRIGHT - _DARK) / (bright - dark)
        shift = _DARK - dark * gain
    return Units(units.kind, units.scale * gain, units.offset * gain + shift)
