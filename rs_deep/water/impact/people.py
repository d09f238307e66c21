"""A raster of people per pixel, shared out over the pixels of another grid so that none is lost or counted twice.

Each of its cells becomes an upright rectangle of the same area, or several where it lies askew, and gives every pixel
the share that falls on it.
"""

from __future__ import annotations

import math

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.geo.area import footprint, window_around
from rs_deep.geo.extents import overlaps, pixels_on
from rs_deep.geo.grid import Grid, Window
from rs_deep.geo.sums import sampled
from rs_deep.i18n import tr
from rs_deep.raster.opening import open_raster
from rs_deep.raster.source import ImageSource

_PIECE = 384  # rectangles a side at a time
_LATTICE = 17  # corners a side that are projected; the others are interpolated
_MOST_CUTS = 32  # a side, of one cell
_MOST_PEOPLE = 1e9  # in a cell; more is fill


class People:
    def __init__(self, source: ImageSource, grid: Grid) -> None:
        self.image, self._grid = open_raster(source), grid
        own = self.image.grid
        if len(self.image.bands) != 1 or not own.resolution_m or not overlaps(own, grid):
            message = tr("{name} must be one band of people per pixel that has a CRS and overlaps the flood map.")
            raise RsDeepError(message.format(name=self.image.name))
        columns, rows = pixels_on(own, grid, np.array([grid.width / 2]), np.array([grid.height / 2]))
        x, y = pixels_on(grid, own, columns + [0, 1, 0], rows + [0, 0, 1])
        sides = np.nan_to_num(np.abs([x[1:] - x[0], y[1:] - y[0]]))
        self._cuts = max(1, min(math.ceil(sides.min(axis=0).sum()), _MOST_CUTS))

    def on(self, window: Window) -> np.ndarray:
        """The people in each pixel. On any thread."""
        own, steps = self.image.grid, np.zeros((window.height + 2, window.width + 2))
        around = window_around(footprint(self._grid.crop(window.grown(1)), own.crs), own)
        if part := around and around.grown(1).intersection(own.window):
            for piece in part.relative_to(part).split(*[_PIECE // self._cuts] * 2):
                piece = piece._replace(x=piece.x + part.x, y=piece.y + part.y)
                data, valid = self.image.read(piece)
                counts = np.where(valid, data[0], 0).astype(float) * self.image.bands[0].scale
                counts[(counts < 0) | (counts > _MOST_PEOPLE)] = 0
                if counts.any():
                    cut = counts.repeat(self._cuts, 0).repeat(self._cuts, 1) / self._cuts**2
                    steps += self._steps(cut, piece, window).reshape(steps.shape)
        for above, row in zip(steps, steps[1:]):  # several times as fast as cumsum down the columns
            row += above
        return steps[:-2, :-2].cumsum(axis=1)

    def covers(self, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """Which of these positions on the grid lie on the raster."""
        own = self.image.grid
        x, y = pixels_on(own, self._grid, columns, rows)
        return (x >= 0) & (x <= own.width) & (y >= 0) & (y <= own.height)

    def _steps(self, counts: np.ndarray, piece: Window, window: Window) -> np.ndarray:
        """Each rectangle as steps at its corners, whose sum along both axes is its people per pixel."""
        places = np.linspace(piece.x, piece.right, _LATTICE), np.linspace(piece.y, piece.bottom, _LATTICE)
        lattices = pixels_on(self._grid, self.image.grid, *(axis.ravel() for axis in np.meshgrid(*places)))
        down, across = (np.linspace(0, _LATTICE - 1, length + 1) for length in counts.shape)
        rows, columns = np.nonzero(counts)
        centres, sides = [], []
        for lattice, origin in zip(lattices, window[:2]):
            corners = sampled(lattice.reshape(_LATTICE, _LATTICE) - origin, down, across)
            a, b, c, d = (corners[rows + i, columns + j] for i in (0, 1) for j in (0, 1))
            centres.append((a + b + c + d) / 4)
            sides.append(((b + d - a - c) / 2, (c + d - a - b) / 2))
        (xu, xv), (yu, yv) = sides
        area = np.abs(xu * yv - xv * yu)
        width = np.sqrt(area * np.hypot(xu, xv) / np.hypot(yu, yv))
        placed = np.isfinite(width) & (area > 0)
        xs = _edges(centres[0][placed], width[placed], window.width)
        ys = _edges(centres[1][placed], (area / width)[placed], window.height)
        index = ys[0][:, None] * (window.width + 2) + xs[0]
        weights = ys[1][:, None] * (xs[1] * (counts[rows, columns] / area)[placed])
        return np.bincount(index.ravel(), weights.ravel(), (window.height + 2) * (window.width + 2))


def _edges(centres: np.ndarray, sizes: np.ndarray, length: int) -> tuple[np.ndarray, np.ndarray]:
    """Along one axis: four pixels, and steps at them that add up to how much of each pixel a stretch covers."""
    (up, first), (down, last) = (np.modf((centres + side * sizes / 2).clip(0, length)) for side in (-1, 1))
    return np.array([first, first + 1, last, last + 1], int), np.array([1 - up, up, down - 1, -down])
