"""The change in backscatter between two dates, which tells a flood from ground that is always dark."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from rs_deep.geo.grid import Grid, Window
from rs_deep.geo.sums import sums_around
from rs_deep.raster.band import RADAR_ROLES
from rs_deep.raster.warp import warp
from rs_deep.reading.reading import Reading
from rs_deep.water.classes import FLOODED, LAND, RECEDED, UNKNOWN, WATER
from rs_deep.water.masks import View
from rs_deep.water.origins import RADAR

LEAST_CHANGE_DB = 2.5
_REACH = 3  # pixels around each, averaged against speckle
_DARK_DB = {"vv": -15, "hh": -15, "vh": -22, "hv": -22}
_FLOOR_DB = -35  # below any sensor's noise


class Backscatter:
    """False where the dates have no radar, or no polarisation, in common."""

    def __init__(self, before: Sequence[View], after: Sequence[View], grid: Grid) -> None:
        self._grid = grid
        self._is_radar = [np.array([view.origin.kind == RADAR for view in views]) for views in (before, after)]
        dates = [[v.reading for v in views if v.reading and v.origin.kind == RADAR] for views in (before, after)]
        roles = [role for role in RADAR_ROLES if all(role in item.roles for date in dates for item in date)]
        self._dates = [[taken for item in date if roles and (taken := item.of_roles(roles))] for date in dates]
        self._dark_db = sum(_DARK_DB[role] for role in roles) / max(len(roles), 1)

    def __bool__(self) -> bool:
        return all(self._dates)

    def correct(self, window: Window, change: np.ndarray, before: np.ndarray, after: np.ndarray) -> None:
        """In place: undo each change that radar reported where the backscatter stayed the same, and add the bright
        ground that turned as dark as water.

        `before` and `after` say which view saw each pixel. Where one is not radar, its verdict holds for both dates.
        """
        by_radar = self._is_radar[0][before], self._is_radar[1][after]
        if not (concerned := (by_radar[0] | by_radar[1]) & (change != UNKNOWN)).any():
            return
        around = window.grown(_REACH).intersection(self._grid.window) or window
        core, decibels = window.within(around), [self._decibels(readings, around) for readings in self._dates]
        known = np.isfinite(decibels[0] + decibels[1])
        counts = np.where(known, sums_around(known, _REACH), np.nan)
        earlier, later = ((sums_around(np.where(known, item, 0), _REACH) / counts)[core] for item in decibels)
        fall, flooded, receded = earlier - later, concerned & (change == FLOODED), concerned & (change == RECEDED)
        turned_dark = (np.maximum(later, decibels[1][core]) < self._dark_db) & (earlier > self._dark_db)
        change[(change == LAND) & by_radar[1] & turned_dark & (fall > LEAST_CHANGE_DB)] = FLOODED
        same = (flooded & (fall < LEAST_CHANGE_DB)) | (receded & (-fall < LEAST_CHANGE_DB))
        change[same] = np.where(((flooded & ~by_radar[1]) | (receded & ~by_radar[0]))[same], WATER, LAND)

    def _decibels(self, readings: Sequence[Reading], window: Window) -> np.ndarray:
        """The mean of the polarisations, and NaN where the date has no radar."""
        joined = np.full(window.shape, np.nan, np.float32)
        for reading in readings:
            if not (missing := np.isnan(joined)).any():
                break
            data, valid = warp(reading.image, self._grid).read(window)
            np.copyto(data, 1, where=~valid)
            np.copyto(joined, reading.units.decibels(data).clip(min=_FLOOR_DB).mean(axis=0), where=missing & valid)
        return joined
