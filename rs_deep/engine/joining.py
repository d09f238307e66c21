"""Fine pixels joined into coarse ones, in cells that are tied to map coordinates."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from rs_deep.engine.reader import Readable, read_padded
from rs_deep.geo.grid import Grid, Pixels, Window

_PIECE = 1024  # about this many fine pixels a side are held at once


def origin_of(grid: Grid) -> tuple[int, int]:
    """The first pixel's column and row, counted from where the map's coordinates are 0."""
    x, across, _, y, _, down = grid.affine
    return (math.floor(x / across + 0.25), math.floor(y / down + 0.25)) if across * down else (0, 0)


def joined(pixels: Pixels, shrink: int) -> Pixels:
    """The mean of the valid pixels in each square of that side, or 0. It overwrites what is not valid."""
    data, valid = pixels
    if valid.all():
        return pixels if shrink == 1 else Pixels(_block_sums(data, shrink) / shrink**2, valid[::shrink, ::shrink])
    np.copyto(data, 0, where=~valid)
    if shrink == 1:
        return pixels
    counts = _block_sums(valid[None], shrink)
    return Pixels(_block_sums(data, shrink) / np.maximum(counts, 1), counts[0] > 0)


def _block_sums(values: np.ndarray, side: int) -> np.ndarray:
    rows = values.reshape(len(values), -1, side, values.shape[2]).sum(axis=2, dtype=np.float32)
    return sum((rows[..., start::side] for start in range(1, side)), rows[..., ::side])


@dataclass(frozen=True, eq=False)
class Joined:
    """The part `cells` of an image, whose sides are multiples of `shrink`, as one with coarser pixels."""

    source: Readable
    cells: Window
    shrink: int
    dtype = np.dtype(np.float32)

    @property
    def grid(self) -> Grid:
        return Grid(self.cells.width // self.shrink, self.cells.height // self.shrink)

    @property
    def block(self) -> tuple[int, int]:
        width, height = (-(-side // self.shrink) for side in self.source.block)
        return self.grid.width if self._is_striped else width, height

    @property
    def bands(self) -> Any:
        return self.source.bands

    @property
    def _is_striped(self) -> bool:
        return self.source.block[0] >= self.source.grid.width

    def read(self, window: Window) -> Pixels:
        shrink, side = self.shrink, max(1, _PIECE // self.shrink)
        result = Pixels(np.zeros((len(self.bands), *window.shape), self.dtype), np.zeros(window.shape, bool))
        size = (window.right, max(1, side**2 // window.width)) if self._is_striped else (side, side)
        for piece in window.split(*size):
            x, y, width, height = (length * shrink for length in piece)
            fine = Window(self.cells.x + x, self.cells.y + y, width, height)
            if fine.intersection(self.source.grid.window):
                pixels = joined(read_padded(self.source, fine), shrink)
                result.data[(..., *piece.within(window))], result.valid[piece.within(window)] = pixels
        return result
