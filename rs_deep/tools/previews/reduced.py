"""An image at a lower resolution, of which what was read last stays in memory."""

from __future__ import annotations

from typing import Any

import numpy as np

from rs_deep import compute
from rs_deep.engine.reader import ChunkReader
from rs_deep.geo.grid import Grid, Pixels, Window

_CHUNK = 256


def reduced_grid(grid: Grid, factor: int) -> Grid:
    """A pixel for each whole square of `factor` a side."""
    x, xx, xy, y, yx, yy = grid.affine
    transform = (x, xx * factor, xy * factor, y, yx * factor, yy * factor)
    return Grid(max(1, grid.width // factor), max(1, grid.height // factor), transform, grid.crs)


def reduced_window(window: Window, factor: int, grid: Grid) -> Window:
    """Where a window lies on `grid`, which is the reduced one."""
    x, y, width, height = (length // factor for length in window.aligned(factor))
    return Window(x, y, width, height).intersection(grid.window) or Window(grid.width - 1, grid.height - 1, 1, 1)


class Reduced:
    """Can stand for an `Image` in the engine."""

    def __init__(self, image: Any, factor: int) -> None:
        self._image, self._factor = image, factor
        self.grid, self.block = reduced_grid(image.grid, factor), (_CHUNK, _CHUNK)
        self.dtype, self.bands = image.dtype, image.bands

    def read(self, window: Window) -> Pixels:
        if self._factor == 1:
            return self._image.read(window)
        whole = Window(*(length * self._factor for length in window))
        return self._image.read(whole.intersection(self._image.grid.window), (window.width, window.height))


class Kept:
    """Likewise. It takes a third of the cache."""

    def __init__(self, image: Any) -> None:
        self.grid, self.block, self.dtype, self.bands = image.grid, (_CHUNK, _CHUNK), image.dtype, image.bands
        chunk_bytes = _CHUNK**2 * (len(image.bands) * np.dtype(image.dtype).itemsize + 1)
        capacity = max(1, compute.current().cache_bytes // 3 // chunk_bytes)
        self.read = ChunkReader(image, image.grid.window, self.block, capacity).read
