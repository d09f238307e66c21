"""What of one layer lies under the flood: in all, by district, and feature by feature."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from rs_deep.engine.stream import stream
from rs_deep.feedback import Feedback
from rs_deep.geo.coverage import Runs, Stretches, holders, runs_in
from rs_deep.geo.grid import Grid, Window
from rs_deep.geo.layers import Layer
from rs_deep.geo.outlines import LINES, POINTS, POLYGONS, Outlines
from rs_deep.geo.reprojection import box_around
from rs_deep.geo.sums import summed_table
from rs_deep.i18n import tr
from rs_deep.water.classes import FLOODED, UNKNOWN
from rs_deep.water.impact.depth import Depths
from rs_deep.water.impact.floodmap import FloodMap
from rs_deep.water.zones import Zones

_READ_FEATURES, _READ_BYTES = 20_000, 4 << 20  # at a time
_HELD_FEATURES, _HELD_BYTES = 100_000, 24 << 20  # of those near the flood, before they are laid on the map
_TOUCH = 0.002  # of a pixel, or of a smaller feature: less is what a change of CRS does to a shared edge


class Hit(NamedTuple):
    """A feature that is wholly or partly under water."""

    shape: bytes
    feature: Any
    dimension: int
    amount: float  # points, metres or square metres
    share: float
    mean_depth: float  # NaN where it is not known
    max_depth: float
    district: str | None  # which holds most of the flooded part


class _Part(NamedTuple):
    """One window's share of some features."""

    owners: np.ndarray
    sums: np.ndarray  # [4, owners]: flooded, unseen, flooded with a depth, and that times its depth
    deepest: np.ndarray
    shares: list[tuple[int, np.ndarray, np.ndarray]]  # a district, features, and what of each is flooded there


class Exposure:
    """`amounts` are points, metres and square metres."""

    def __init__(self, layer: Layer, flood: FloodMap, zones: Zones | None, depths: Depths | None) -> None:
        self.layer, self._flood, self._zones, self._depths = layer, flood, zones, depths
        self.on_map = self.affected = self.unseen = 0  # features
        self.dimensions: set[int] = set()
        self.amounts = np.zeros(3)
        self.district_counts, self.district_amounts = np.zeros(len(zones or ()), int), np.zeros((3, len(zones or ())))

    def measure(self, each: Callable[[Layer, Hit], None] | None, feedback: Feedback) -> None:
        for rows in self._batches(feedback):
            outlines = Outlines.read([shape for shape, _ in rows]).on(self._flood.grid, self.layer.crs)
            for position, *figures in self._hits(outlines, feedback):
                if each:
                    feedback.check()
                    each(self.layer, Hit(*rows[position], *figures))
        if not self.on_map:
            feedback.warn(tr("No feature of {name} lies on the map.").format(name=self.layer.name))

    def _batches(self, feedback: Feedback) -> Iterator[list[tuple[Any, Any]]]:
        """The features whose boxes come near flooded or unseen ground. Most do not, and are let go at once."""
        held: list[tuple[Any, Any]] = []
        flood, size, done = self._flood, 0, 0
        table = summed_table(flood.cells[FLOODED] + flood.cells[UNKNOWN] > 0)
        features = self.layer.shapes(box_around(flood.grid, self.layer.crs))
        while rows := _next_rows(features):
            feedback.check()
            outlines = Outlines.read([shape for shape, _ in rows]).on(flood.grid, self.layer.crs)
            near = outlines.near(flood.grid.window)
            self.on_map += len(near)
            self.dimensions.update(np.unique(outlines.dimensions[near]).tolist())
            cells = outlines.boxes[:, near] // flood.step + [[0], [0], [1], [1]]
            left, top, right, bottom = cells.clip(0, np.tile(np.subtract(table.shape[::-1], 1), 2)[:, None]).astype(int)
            touched = table[bottom, right] - table[top, right] - table[bottom, left] + table[top, left] > 0
            kept = [rows[position] for position in near[touched].tolist()]
            held, size, done = held + kept, size + sum(len(shape) for shape, _ in kept), done + len(rows)
            if len(held) >= _HELD_FEATURES or size >= _HELD_BYTES:
                yield held
                held, size = [], 0
            feedback.progress(0.8 * done / max(self.layer.size, done))
        if held:
            yield held

    def _hits(self, outlines: Outlines, feedback: Feedback) -> Iterator[tuple[Any, ...]]:
        """Add these features to the totals. Gives the position of each that is affected, and its figures."""
        grid, count = self._flood.grid, outlines.count
        sums, deepest, shares = np.zeros((4, count)), np.zeros(count), []
        windows = [window for window in self._flood.windows if len(outlines.near(window))]
        for parts in stream(iter(windows), lambda window: self._parts(outlines, window), feedback, local=True):
            for part in parts:
                sums[:, part.owners] += part.sums
                deepest[part.owners] = np.maximum(deepest[part.owners], part.deepest)
                shares += part.shares
        flooded, unseen, sounded, volume = sums
        sizes, dimensions = _sizes(outlines, grid), outlines.dimensions
        least = _TOUCH * np.minimum(sizes, (grid.resolution_m or 1) ** dimensions.astype(float))
        is_hit = flooded > least
        self.affected += int(is_hit.sum())
        self.unseen += int(((unseen > least) & ~is_hit).sum())
        self.amounts += np.bincount(dimensions[is_hit], flooded[is_hit], 3)
        homes = self._share_out(shares, dimensions, least)
        sounded = np.where(sounded > 0, sounded, np.nan)
        share = np.minimum(flooded / np.maximum(sizes, 1e-12), 1)
        columns = (np.arange(count), dimensions, flooded, share, volume / sounded, deepest + 0 * sounded, homes)
        return zip(*(column[is_hit].tolist() for column in columns))

    def _share_out(self, shares: list[Any], dimensions: np.ndarray, least: np.ndarray) -> np.ndarray:
        """Add to the districts. Returns the name of each feature's."""
        homes, count = np.full(len(least), None, object), len(least)
        if not (shares and self._zones):
            return homes
        keys, index = np.unique(
            np.concatenate([zone * count + owners for zone, owners, _ in shares]), return_inverse=True
        )
        amounts = np.bincount(index, np.concatenate([found for *_, found in shares]))
        kept = np.flatnonzero(amounts > least[keys % count])
        kept = kept[np.argsort(amounts[kept], kind="stable")]
        (zones, owners), amounts = np.divmod(keys[kept], count), amounts[kept]
        np.add.at(self.district_counts, zones, np.where(dimensions[owners] == POINTS, amounts, 1).astype(int))
        np.add.at(self.district_amounts, (dimensions[owners], zones), amounts)
        homes[owners] = np.array(self._zones.names, object)[zones]  # the last, and so the largest, stays
        return homes

    def _parts(self, outlines: Outlines, window: Window) -> list[_Part]:
        classes = self._flood.read(window)
        flooded, unseen = classes == FLOODED, classes == UNKNOWN
        if not (flooded.any() or unseen.any()):
            return []
        depths = self._depths.read(window, classes) if self._depths and flooded.any() else None
        parts = []
        for runs in runs_in(outlines, self._flood.grid, window):
            owners, index = np.unique(runs.owner, return_inverse=True)
            runs = runs._replace(owner=index)
            sums, deepest = np.zeros((4, len(owners))), np.zeros(len(owners))
            counts = Stretches(classes, [runs]).sums(runs, (FLOODED, UNKNOWN))
            sums[:2] = [np.bincount(index, runs.amount * count, len(owners)) for count in counts]
            pixels = runs.where(counts[0] > 0).pixels()
            pixels = pixels.where(flooded[pixels.row, pixels.start])
            if depths is not None:
                sounded = pixels.where(np.isfinite(depths[pixels.row, pixels.start]))
                found = depths[sounded.row, sounded.start]
                sums[2:] = [np.bincount(sounded.owner, sounded.amount * item, len(owners)) for item in (1, found)]
                np.maximum.at(deepest, sounded.owner, found)
            parts.append(_Part(owners, sums, deepest, list(self._by_district(pixels, owners))))
        return parts

    def _by_district(self, pixels: Runs, owners: np.ndarray) -> Iterator[tuple[int, np.ndarray, np.ndarray]]:
        for zone, inside in holders(self._zones.outlines, pixels.x, pixels.y) if self._zones else ():
            amounts = np.bincount(pixels.owner[inside], pixels.amount[inside])
            yield zone, owners[np.flatnonzero(amounts)], amounts[amounts > 0]


def _next_rows(features: Iterator[tuple[Any, Any]]) -> list[tuple[Any, Any]]:
    rows, size = [], 0
    for row in islice(features, _READ_FEATURES):
        rows.append(row)
        if (size := size + len(row[0] or b"")) > _READ_BYTES:
            break
    return rows


def _sizes(outlines: Outlines, grid: Grid) -> np.ndarray:
    """Each whole feature's points, metres or square metres."""
    left, top, right, bottom = outlines.boxes
    middle = ((left + right) / 2).clip(0, grid.width), ((top + bottom) / 2).clip(0, grid.height)
    owners, (width, height) = outlines.vertex_owners, grid.sizes_at(*middle)
    across, down = (axis[outlines.following] - axis for axis in (outlines.x, outlines.y))
    sizes = {
        POINTS: np.bincount(owners, minlength=outlines.count),
        LINES: np.bincount(owners, np.hypot(across * width[owners], down * height[owners]), outlines.count),
        POLYGONS: outlines.areas() * grid.areas_at(*middle),
    }
    return np.choose(outlines.dimensions, list(sizes.values()))
