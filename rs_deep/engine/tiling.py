"""How a raster is cut up: into chunks to decode, and into windows to predict."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from rs_deep.geo.grid import Window

CACHE_BYTES = 256 << 20  # decoded chunks kept for the windows beside and below
_WINDOW_BYTES = 16 << 20
_STRIP_BYTES = 4 << 20
_LEAST_ROWS = 64


@dataclass(frozen=True)
class Tiling:
    """Windows run row by row down one panel, then down the next, so that few chunks are needed at a time."""

    region: Window
    window: tuple[int, int]  # width, height
    chunk: tuple[int, int]
    panel: int  # width
    cached_chunks: int

    def __iter__(self) -> Iterator[Window]:
        for panel in self.region.split(self.panel, self.region.bottom):
            for row in panel.split(self.panel, self.window[1]):
                yield from row.split(*self.window)

    def __len__(self) -> int:
        columns = _count(self.region.x, self.region.right, self.window[0])
        return columns * _count(self.region.y, self.region.bottom, self.window[1])


def plan(region: Window, block: tuple[int, int], pixel_bytes: int, *, margin: int, align: int, size: int) -> Tiling:
    """Cut `region` of a file whose blocks are `block` (width, height) into windows of about `size` a side."""
    while size > 32 and size * size * pixel_bytes > _WINDOW_BYTES:
        size //= 2
    size = _round_up(size, align)
    margin = _round_up(margin, align)
    if block[0] >= region.right or block[0] * block[1] * pixel_bytes > CACHE_BYTES // 8:
        return _in_strips(region, block[1], pixel_bytes, margin, align, size)
    chunk = (_round_up(size, block[0]), _round_up(size, block[1]))
    rows = 1 + 2 * math.ceil(margin / chunk[1])
    beside = 2 * math.ceil(margin / chunk[0])
    columns = max(1, CACHE_BYTES // (rows * chunk[0] * chunk[1] * pixel_bytes) - beside)
    columns = min(columns, math.ceil(region.right / chunk[0]))
    panel = _round_up(columns * chunk[0], size)
    return Tiling(region, (size, size), chunk, panel, rows * (columns + beside) + 2)


def _in_strips(region: Window, strip_rows: int, pixel_bytes: int, margin: int, align: int, size: int) -> Tiling:
    """A strip decodes whole, so panels are as wide as memory allows, and windows get lower to make room."""
    widest = CACHE_BYTES // (pixel_bytes * (min(size, _LEAST_ROWS) + 2 * margin))
    panel = _round_up(min(region.right, max(widest, size)), size)
    row_bytes = pixel_bytes * min(panel, region.right)
    height = size
    while height > _LEAST_ROWS and (height + 2 * margin) * row_bytes > CACHE_BYTES:
        height //= 2
    height = _round_up(height, align)
    rows = max(1, min(height, _STRIP_BYTES // row_bytes))
    if strip_rows * row_bytes <= CACHE_BYTES // 8:
        rows = _round_up(rows, strip_rows)
    if panel >= region.right:
        chunk, across = _round_up(region.right + margin, align), 1
    else:
        chunk, across = panel // 4, 6
    return Tiling(region, (size, height), (chunk, rows), panel, across * (math.ceil((height + 2 * margin) / rows) + 3))


def _round_up(value: int, step: int) -> int:
    return value + -value % step


def _count(start: int, end: int, step: int) -> int:
    return (end - 1) // step - start // step + 1
