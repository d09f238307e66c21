"""The outlines of a mask's regions, traced from its rows as they come. Pixels that touch at a corner are not joined.

An outline turns only at corners, and the corners on one line of the lattice pair up in their order. So sorting links
them into rings, and no step runs pixel by pixel.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from osgeo import ogr

from rs_deep.geo.grid import Grid

_PIECE = 1 << 18  # pixels that are searched at once
_FEWEST = 100_000  # corners that are worth linking


class Polygons(NamedTuple):
    """Valid ones, each with its shell first. A ring ends on its first point."""

    columns: np.ndarray
    rows: np.ndarray
    points: np.ndarray  # how many each ring has
    rings: np.ndarray  # how many each polygon has

    def as_wkb(self, grid: Grid) -> Iterator[bytes]:
        """In the grid's map coordinates."""
        points = np.column_stack(grid.to_map(self.columns, self.rows)).astype("<f8")
        content, ends = memoryview(points.tobytes()), np.cumsum(self.points).tolist()
        rings = (
            count.to_bytes(4, "little") + content[16 * (end - count) : 16 * end]
            for count, end in zip(self.points.tolist(), ends)
        )
        for count in self.rings.tolist():
            yield b"".join([struct.pack("<BII", 1, ogr.wkbPolygon, count), *islice(rings, count)])


class _Corners(NamedTuple):
    """In the order of rows. An outline has its region on the right, and where two cross, the point comes twice."""

    x: np.ndarray
    y: np.ndarray
    down: np.ndarray  # whether its upright edge lies below it
    leaves: np.ndarray  # whether the outline leaves it along that edge
    run: np.ndarray  # the column at which the pixels below and left of it begin

    def take(self, chosen: np.ndarray) -> _Corners:
        return _Corners(*(values[chosen] for values in self))


class Tracer:
    """Keeps only the corners of regions that reach the last row so far."""

    def __init__(self, width: int) -> None:
        self._last, self._row = np.zeros((1, width + 2), bool), 0
        self._parts: list[_Corners] = []
        self._held = self._new = 0

    def add(self, mask: np.ndarray) -> Iterator[Polygons]:
        """The next rows. Linking waits until the corners have doubled, so a large region is not linked too often."""
        step = max(1, _PIECE // mask.shape[1])
        for start in range(0, len(mask), step):
            rows = np.pad(mask[start : start + step], [(0, 0), (1, 1)])
            self._parts.append(_corners(np.concatenate([self._last, rows]), self._row))
            self._last, self._row = rows[-1:], self._row + len(rows)
            self._new += len(self._parts[-1].x)
            if self._new > max(_FEWEST, self._held):
                yield from self._link(False)

    def finish(self) -> Iterator[Polygons]:
        return self._link(True)

    def _link(self, is_last: bool) -> Iterator[Polygons]:
        """The regions are closed along the last row, and those that needed it are kept for later."""
        end = _corners(np.concatenate([self._last, np.zeros_like(self._last)]), self._row)
        corners = _Corners(*map(np.concatenate, zip(*self._parts, end)))
        real, owners = len(corners.x) - len(end.x), _owners(corners)
        is_open = np.zeros(len(owners), bool)
        is_open[owners[real:]] = not is_last
        waiting = is_open[owners]
        self._parts = [corners.take(np.flatnonzero(waiting[:real]))]
        self._held, self._new = len(self._parts[0].x), 0
        if not waiting.all():
            yield _polygons(corners.take(~waiting), owners[~waiting])


def _corners(rows: np.ndarray, top: int) -> _Corners:
    """Those between these rows, which have a blank column on either side."""
    edges, turns = rows[:, 1:] ^ rows[:, :-1], rows[1:, :-1] ^ rows[:-1, :-1]
    above, below = edges[:-1], edges[1:]
    places = np.flatnonzero((above ^ below) | (above & turns))
    places = places.repeat(1 + (above & below).ravel()[places])
    y, x = (side.astype(np.int32) for side in np.divmod(places, edges.shape[1]))
    is_second, lower_left = np.diff(places, prepend=-1) == 0, rows[y + 1, x]
    down = np.where(above.ravel()[places] & below.ravel()[places], is_second ^ lower_left, below.ravel()[places])
    starts = np.r_[0, np.flatnonzero(below)]
    run = starts[np.searchsorted(starts[1:], places)] % edges.shape[1]
    return _Corners(x, y + top, down, np.where(down, lower_left, rows[y, x + 1]), run.astype(np.int32))


def _by_column(x: np.ndarray, y: np.ndarray, down: np.ndarray | bool) -> np.ndarray:
    return x.astype(np.int64) << 32 | y << 1 | down


def _following(corners: _Corners, order: np.ndarray) -> np.ndarray:
    upright = np.empty_like(order)
    upright[order] = order.reshape(-1, 2)[:, ::-1].ravel()
    return np.where(corners.leaves, upright, np.arange(len(order)) ^ 1)


def _rings(following: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each corner the first of its ring, and the steps to that. Each pass looks twice as far ahead."""
    best, ahead, reach = np.arange(len(following)) << 32, following, 1
    while (best[following] >> 32 != best >> 32).any():
        np.minimum(best, best[ahead] + reach, out=best)
        ahead, reach = ahead[ahead], 2 * reach
    return best >> 32, best & 0xFFFFFFFF


def _owners(corners: _Corners) -> np.ndarray:
    """For each corner the first of its region. A hole belongs to what bounds the pixels left of its first corner."""
    keys = _by_column(corners.x, corners.y, corners.down)
    order = np.argsort(keys)
    firsts = _rings(_following(corners, order))[0]
    owners = np.arange(len(firsts))
    holes = np.flatnonzero((firsts == owners) & corners.leaves)
    beside = np.searchsorted(keys[order], _by_column(corners.run[holes], corners.y[holes], True), "right") - 1
    owners[holes] = firsts[order[beside]]
    while (owners[owners[holes]] != owners[holes]).any():
        owners[holes] = owners[owners[holes]]
    return owners[firsts]


def _polygons(corners: _Corners, owners: np.ndarray) -> Polygons:
    """A ring that touches itself is not valid, so it is cut in two where it does."""
    x, y = corners.x, corners.y
    twins = np.flatnonzero((x[1:] == x[:-1]) & (y[1:] == y[:-1]) & (owners[1:] == owners[:-1]))
    for values in (corners.down, corners.leaves):
        values[twins], values[twins + 1] = values[twins + 1], values[twins]
    firsts, steps = _rings(_following(corners, np.argsort(_by_column(x, y, corners.down))))
    heads = np.flatnonzero(steps == 0)
    heads = heads[np.argsort(owners[heads], kind="stable")]
    points, starts = np.bincount(firsts)[heads] + 1, np.zeros(len(x), np.int64)
    starts[heads] = np.cumsum(points) - points
    order = heads.repeat(points)
    order[starts[firsts] + steps] = np.arange(len(x))
    return Polygons(x[order], y[order], points, np.unique(owners[heads], return_counts=True)[1])
