"""Exactly how much of each pixel a feature covers, as a font's glyphs are rasterised: by cutting its edges.

A house smaller than a pixel gets its true area, and a road its true length, without any polygon overlay.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from rs_deep.geo.grid import Grid, Window
from rs_deep.geo.outlines import LINES, POINTS, POLYGONS, Outlines, spread

_MOST_PIXELS = 1 << 20  # under the boxes of the polygons that are worked on at once
_NOTHING = 1e-7  # of a pixel


class Runs(NamedTuple):
    """Stretches of a window's rows. In each pixel of one, its owner has `amount`: 1 point, metres or square metres."""

    owner: np.ndarray
    row: np.ndarray  # in the window
    start: np.ndarray
    stop: np.ndarray
    amount: np.ndarray
    share: np.ndarray  # of a pixel, for polygons
    x: np.ndarray  # a place in the first pixel, on the grid
    y: np.ndarray

    def where(self, chosen: np.ndarray) -> Runs:
        return Runs(*(column[chosen] for column in self))

    def pixels(self) -> Runs:
        """The same, as runs of one pixel."""
        index, column = spread(self.start, self.stop)
        each = self.where(index)
        return each._replace(start=column, stop=column + 1, x=each.x + column - each.start)


class Stretches:
    """A window cut wherever its class changes or one of these runs ends, so that a sum over a run is a difference.

    Each pixel counts 1, or its weight. Where a method's `value` is None, every class counts.
    """

    def __init__(self, classes: np.ndarray, runs: Sequence[Runs], weights: np.ndarray | None = None) -> None:
        flat, self._width = classes.ravel(), classes.shape[1]
        is_cut = np.ones(len(flat) + 1, bool)
        np.not_equal(flat[1:], flat[:-1], out=is_cut[1:-1])
        for part in runs:
            is_cut[self._ends(part)] = True
        self._cuts = np.flatnonzero(is_cut)
        self._classes = flat[self._cuts[:-1]]
        self._sizes = np.diff(self._cuts) if weights is None else np.add.reduceat(weights.ravel(), self._cuts[:-1])

    def total(self, value: int | None) -> float:
        return float(self._of(value).sum())

    def sums(self, runs: Runs, values: Sequence[int | None]) -> list[np.ndarray]:
        """For each value, the sum over each run."""
        start, stop = np.searchsorted(self._cuts, self._ends(runs))
        running = (np.concatenate([[0], self._of(value).cumsum()]) for value in values)
        return [sums[stop] - sums[start] for sums in running]

    def _of(self, value: int | None) -> np.ndarray:
        return self._sizes if value is None else self._sizes * (self._classes == value)

    def _ends(self, runs: Runs) -> np.ndarray:
        return runs.row * self._width + np.array([runs.start, runs.stop])


def runs_in(outlines: Outlines, grid: Grid, window: Window) -> Iterator[Runs]:
    """What the features cover of the window, a few at a time. On a grid without a CRS, a pixel measures 1 by 1."""
    near = outlines.near(window)
    for dimension, trace in ((POINTS, _points), (LINES, _lines), (POLYGONS, _polygons)):
        chosen = near[outlines.dimensions[near] == dimension]
        left, top, right, bottom = outlines.boxes[:, chosen]
        sizes = np.minimum(right - left + 1, window.width) * np.minimum(bottom - top + 1, window.height)
        loads = np.cumsum(sizes if dimension == POLYGONS else np.sqrt(sizes)) // _MOST_PIXELS
        for group in np.split(chosen, np.flatnonzero(np.diff(loads)) + 1) if len(chosen) else ():
            runs = trace(outlines.take(group), grid, window)
            yield runs._replace(owner=group[runs.owner])


def holders(polygons: Outlines, x: np.ndarray, y: np.ndarray) -> Iterator[tuple[int, np.ndarray]]:
    """Each polygon that holds any of these places, with their positions. Of two neighbours, one holds their border."""
    if not len(x):
        return
    around = Window(int(x.min()), int(y.min()), int(x.max()) - int(x.min()) + 1, int(y.max()) - int(y.min()) + 1)
    for number in polygons.near(around).tolist():
        left, top, right, bottom = polygons.boxes[:, number]
        places = np.flatnonzero((x >= left) & (x <= right) & (y >= top) & (y <= bottom))
        if not len(places):
            continue
        shape = polygons.take(np.array([number]))
        edges, rows, _ = _by_row(shape, around)
        order, wanted = np.argsort(rows), y[places].astype(int)
        firsts = np.searchsorted(rows[order], np.arange(around.y, around.bottom + 1))
        place, piece = spread(firsts[wanted - around.y], firsts[wanted - around.y + 1])
        edge, px, py = edges[order][piece], x[places][place], y[places][place]
        x0, y0, x1, y1 = shape.x[edge], shape.y[edge], shape.x[shape.following[edge]], shape.y[shape.following[edge]]
        crossed = ((y0 <= py) != (y1 <= py)) & (((px - x0) * (y1 - y0) - (py - y0) * (x1 - x0)) * np.sign(y1 - y0) < 0)
        inside = np.bincount(place[crossed], minlength=len(places)) % 2 == 1
        if inside.any():
            yield number, places[inside]


def _points(shapes: Outlines, grid: Grid, window: Window) -> Runs:
    rows, columns = np.floor(shapes.y - window.y).astype(int), np.floor(shapes.x - window.x).astype(int)
    ones = np.ones(len(rows))
    runs = Runs(shapes.vertex_owners, rows, columns, columns + 1, ones, ones, shapes.x, shapes.y)
    return runs.where((rows >= 0) & (rows < window.height) & (columns >= 0) & (columns < window.width))


def _lines(shapes: Outlines, grid: Grid, window: Window) -> Runs:
    edges, rows, columns, (x0, y0, x1, y1) = _by_pixel(shapes, window)
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    lengths = np.hypot(x1 - x0, y1 - y0)
    runs = Runs(shapes.vertex_owners[edges], rows, columns, columns + 1, lengths, lengths, x, y)
    kept = (columns >= 0) & (columns < window.width) & (lengths > _NOTHING)
    if grid.resolution_m:
        width, height = grid.sizes_at(x, y)
        runs = runs._replace(amount=np.hypot((x1 - x0) * width, (y1 - y0) * height))
    return runs.where(kept)


def _polygons(shapes: Outlines, grid: Grid, window: Window) -> Runs:
    """An edge adds its height to every pixel right of it, and to its own by how far left it lies."""
    edges, rows, columns, (x0, y0, x1, y1) = _by_pixel(shapes, window)
    heights, across = (y0 - y1) * shapes.turns[edges], window.width + 2
    cells, index = np.unique(
        (shapes.vertex_owners[edges] * window.height + rows) * across + columns + 1, return_inverse=True
    )
    after = np.cumsum(np.bincount(index, heights, len(cells)))  # rings close, so each row comes back to 0
    own = after - np.bincount(index, heights * ((x0 + x1) / 2 - window.x - columns).clip(0, 1), len(cells))
    (owner, row), column = np.divmod(cells // across, window.height), cells % across - 1
    start = np.concatenate([column, column + 1]).clip(0, window.width)
    stop = np.concatenate([column + 1, np.roll(column, -1)]).clip(0, window.width)
    share = np.abs(np.concatenate([own, after])).clip(max=1)
    kept = np.flatnonzero((stop > start) & (share > _NOTHING))
    owner, row, start, stop, share = (
        owner[kept % len(cells)],
        row[kept % len(cells)],
        start[kept],
        stop[kept],
        share[kept],
    )
    x, y = window.x + start + 0.5, window.y + row + 0.5
    amount = share * grid.areas_at(window.x + (start + stop) / 2, y) if grid.resolution_m else share
    left, top, right, bottom = shapes.boxes[:, owner]
    inset = np.minimum(np.minimum(right - left, bottom - top), 1) / 4  # so that a small house's place lies in it
    x = np.where(stop - start > 1, x, x.clip(left + inset, right - inset))
    return Runs(owner, row, start, stop, amount, share, x, y.clip(top + inset, bottom - inset))


def _by_row(shapes: Outlines, window: Window) -> tuple[np.ndarray, np.ndarray, list[np.ndarray]]:
    """The pieces of the edges in the window's rows: each one's first vertex, its row on the grid, and its two ends."""
    x, y, following = shapes.x, shapes.y, shapes.following
    edges = np.flatnonzero((np.maximum(y, y[following]) >= window.y) & (np.minimum(y, y[following]) < window.bottom))
    ends = [x[edges], y[edges], x[following[edges]], y[following[edges]]]
    index, rows, ends = _cut(ends, 1, window.y, window.bottom)
    kept = (rows >= window.y) & (rows < window.bottom)
    return edges[index[kept]], rows[kept], [end[kept] for end in ends]


def _by_pixel(shapes: Outlines, window: Window) -> tuple[np.ndarray, np.ndarray, np.ndarray, list[np.ndarray]]:
    """The same with columns, both counted in the window. All that lies beside it is in column -1 or `width`."""
    edges, rows, ends = _by_row(shapes, window)
    index, columns, ends = _cut(ends, 0, window.x, window.right)
    return edges[index], rows[index] - window.y, columns - window.x, ends


def _cut(ends: list[np.ndarray], axis: int, low: int, high: int) -> tuple[np.ndarray, np.ndarray, list[np.ndarray]]:
    """Segments (x0, y0, x1, y1) cut where that axis passes a whole number from `low` to `high`.

    Returns each piece's segment, the whole number below it, and its ends.
    """
    first, second = ends[axis], ends[axis + 2]
    cells = (np.floor(end(first, second).clip(low - 1, high)).astype(int) for end in (np.minimum, np.maximum))
    index, cell = spread(next(cells), next(cells) + 1)
    x0, y0, x1, y1 = pieces = [end[index] for end in ends]
    first, span = pieces[axis], pieces[axis + 2] - pieces[axis]
    least, most = np.where(cell < low, -np.inf, cell), np.where(cell >= high, np.inf, cell + 1)
    steps = [(end.clip(least, most) - first) / np.where(span, span, 1) for end in (first, pieces[axis + 2])]
    steps[1][span == 0] = 1
    return index, cell, [value for step in steps for value in (x0 + step * (x1 - x0), y0 + step * (y1 - y0))]
