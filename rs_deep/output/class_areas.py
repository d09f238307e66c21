"""The size of each class of a map, summed window by window."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from rs_deep.classes import MapClass
from rs_deep.geo.grid import Grid, Window
from rs_deep.output.staging import Staging
from rs_deep.output.vector import VectorWriter


class ClassAreas:
    """By class id. `km2` is on the ellipsoid, and stays empty for a grid without a CRS."""

    def __init__(self, grid: Grid) -> None:
        self._grid, self._measured = grid, bool(grid.resolution_m)
        self.pixels: dict[int, int] = {}
        self.km2: dict[int, float] = {}

    def add(self, window: Window, positions: np.ndarray, ids: Sequence[int]) -> None:
        """`positions` count from 1 in `ids`, with 0 for nodata."""
        areas, size = self._grid.pixel_areas_m2(window) / 1e6, len(ids) + 1
        counts = np.bincount(positions.ravel(), minlength=size)
        if self._measured and np.ptp(areas) > 1e-4 * areas.max():
            sums = np.bincount(positions.ravel(), np.broadcast_to(areas, window.shape).ravel(), size)
        else:
            sums = counts * areas.mean()
        for position in np.flatnonzero(counts[1:]).tolist():
            number = ids[position]
            self.pixels[number] = self.pixels.get(number, 0) + int(counts[position + 1])
            if self._measured:
                self.km2[number] = self.km2.get(number, 0) + float(sums[position + 1])

    def rows(self, classes: Sequence[MapClass]) -> list[tuple[MapClass, int, float | None, float]]:
        """Each class with its pixels, its area and its share of the map."""
        sizes = self.km2 or self.pixels
        total = sum(sizes.values()) or 1
        return [
            (
                item,
                self.pixels.get(item.id, 0),
                self.km2.get(item.id, 0.0) if self._measured else None,
                sizes.get(item.id, 0) / total,
            )
            for item in classes
        ]


class AreaTable:
    def __init__(self, stage: Staging, destination: str | Path) -> None:
        fields = [("class", str), ("value", int), ("pixels", int), ("area_km2", float), ("percent", float)]
        self._writer = VectorWriter(stage, destination, fields)

    def write(self, areas: ClassAreas, classes: Sequence[MapClass]) -> None:
        for item, pixels, km2, share in areas.rows(classes):
            self._writer.add([item.name, item.id, pixels, km2, 100 * share])
