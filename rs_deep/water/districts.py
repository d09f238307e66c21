"""The area of each class of a flood map in each district, and the layer that holds it."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import ogr

from rs_deep.feedback import Feedback
from rs_deep.geo.coverage import Runs, Stretches
from rs_deep.geo.grid import Window
from rs_deep.i18n import tr
from rs_deep.output.staging import Staging
from rs_deep.output.style import outline_style
from rs_deep.output.vector import VectorWriter, joined_fields
from rs_deep.water.classes import FLOODED, LAND, RECEDED, UNKNOWN, WATER, not_observed
from rs_deep.water.extract import square_kilometres
from rs_deep.water.zones import Zones

_COLUMNS = {LAND: "dry_km2", WATER: "water_km2", FLOODED: "flood_km2", RECEDED: "recede_km2", UNKNOWN: "unkn_km2"}
_LOOK = (
    'CASE WHEN "flood_pct" >= 25 THEN 4 WHEN "flood_pct" >= 10 THEN 3 WHEN "flood_pct" >= 1 THEN 2 '
    'WHEN "seen_pct" < 50 THEN 5 WHEN "flood_pct" > 0 THEN 1 ELSE 0 END'
)


class DistrictAreas:
    """In square metres. A district's classes add up to its whole area."""

    def __init__(self, zones: Zones) -> None:
        self.zones, self._areas = zones, {value: np.zeros(len(zones)) for value in _COLUMNS}

    def add(self, window: Window, classes: np.ndarray, runs: Sequence[Runs] | None = None) -> None:
        """`runs` are the districts' in this window, if they are at hand."""
        runs = list(self.zones.runs(window)) if runs is None else runs
        if runs:
            stretches = Stretches(classes, runs)
            for part in runs:
                for areas, pixels in zip(self._areas.values(), stretches.sums(part, list(_COLUMNS))):
                    areas += np.bincount(part.owner, part.amount * pixels, len(areas))

    def of(self, value: int) -> np.ndarray:
        beyond = self.zones.beyond(np.sum(list(self._areas.values()), axis=0)) if value == UNKNOWN else 0
        return self._areas[value] + beyond

    @property
    def flooded_shares(self) -> np.ndarray:
        return self.of(FLOODED) / np.maximum(self._whole, 1e-9)

    @property
    def seen_shares(self) -> np.ndarray:
        return (self._whole - self.of(UNKNOWN)) / np.maximum(self._whole, 1e-9)

    @property
    def _whole(self) -> np.ndarray:
        return np.sum([self.of(value) for value in _COLUMNS], axis=0)


class DistrictTable:
    """The districts with their own fields, their areas, and `more` fields."""

    def __init__(
        self, stage: Staging, destination: str | Path, areas: DistrictAreas, more: Sequence[tuple[str, Any]] = ()
    ) -> None:
        self._areas, features, crs = areas, areas.zones.features, areas.zones.grid.crs
        ours = [(name, float) for name in (*_COLUMNS.values(), "flood_pct", "seen_pct")]
        fields = joined_fields(features.fields, [*ours, *more])
        self._writer = VectorWriter(stage, destination, fields, ogr.wkbMultiPolygon, crs, _style())

    def write(self, feedback: Feedback, more: Sequence[Sequence[Any]] = ()) -> None:
        areas, features, grid = self._areas, self._areas.zones.features, self._areas.zones.grid
        columns = [[square_kilometres(size, grid) for size in areas.of(value).tolist()] for value in _COLUMNS]
        shares = (100 * areas.flooded_shares).tolist(), (100 * areas.seen_shares).tolist()
        rows = zip(features.rows, features.geometries_in(grid.crs), *columns, *shares, *more)
        for (values, _), shape, *figures in rows:
            feedback.check()
            self._writer.add([*values, *figures], shape and ogr.ForceToMultiPolygon(shape))


def _style() -> str:
    looks = [
        (4, tr("25 % flooded or more"), "#49006a", 1.5, "no"),
        (3, tr("10 to 25 % flooded"), "#ae017e", 1.1, "no"),
        (2, tr("1 to 10 % flooded"), "#f768a1", 0.7, "no"),
        (1, tr("Under 1 % flooded"), "#fa9fb5", 0.4, "no"),
        (0, tr("No flood seen"), "#555555", 0.2, "no"),
        (5, tr("Mostly not observed"), not_observed().colour, 0.3, "b_diagonal"),
    ]
    return outline_style(_LOOK, looks)
