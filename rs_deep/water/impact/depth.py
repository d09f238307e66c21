"""Water depth from the heights along the shore, after FwDET.

The water's surface is level with its shore, so the shore's heights are interpolated across it, and the ground is
subtracted. A surface is smooth, so it is made on a coarse grid; the ground keeps the flood map's detail.
"""

from __future__ import annotations

import math
from pathlib import Path

import numpy as np

from rs_deep.geo.grid import Window
from rs_deep.geo.sums import cell_sums, sampled
from rs_deep.raster.image import Image
from rs_deep.water.classes import FLOODED, LAND, RECEDED, UNKNOWN, WATER
from rs_deep.water.impact.floodmap import FloodMap, cell_side, cells_of
from rs_deep.water.impact.surface import water_surface
from rs_deep.water.slope import heights_on

_MOST_CELLS = 2_000_000
_LEVEL_M = 0.25  # a step across the shore that tells its height as well as no step
_WALL_M, _WALL_RATIO = 1.0, 4  # a step this high, and this many times the usual one, is a wall and tells nothing
_SHALLOWEST_M = 0.01


class Depths:
    """Give it every window with `survey`, then `level` it. `folder` keeps the heights under the water till then."""

    def __init__(self, elevation: Image, flood: FloodMap, folder: Path) -> None:
        grid = flood.grid
        self._heights, self._band = heights_on(elevation, grid), elevation.bands[0]
        self._flood, self._folder = flood, folder
        self._step = cell_side(math.sqrt(grid.width * grid.height / _MOST_CELLS))
        shape = cells_of(grid.window, self._step).shape
        self._shore: np.ndarray = np.zeros((3, *shape), np.float32)  # weights, and weighted heights and steps
        self._kinds = np.zeros((2, *shape), bool)  # the cells with water, and with unseen ground
        self._surface: np.ndarray = np.zeros(shape, np.float32)

    def survey(self, window: Window, classes: np.ndarray) -> None:
        """On any thread: each window has cells of its own."""
        cells, wet = cells_of(window, self._step), _is_wet(classes)
        for found, chosen in zip(self._kinds, (wet, classes == UNKNOWN)):
            found[cells.slices] = cell_sums(chosen, self._step) > 0 if chosen.any() else False
        if not wet.any():
            return
        rows, columns = np.flatnonzero(wet.any(axis=1)), np.flatnonzero(wet.any(axis=0))
        x, y = int(columns[0]), int(rows[0])
        box = Window(window.x + x, window.y + y, int(columns[-1]) + 1 - x, int(rows[-1]) + 1 - y)
        around = box.grown(1).intersection(self._flood.grid.window) or box
        data, valid = self._heights.read(around)
        heights = np.where(valid, data[0] * self._band.scale + self._band.offset, np.nan).astype(np.float32)
        inner, wet = box.within(around), wet[box.within(window)]
        np.save(self._file(window), heights[inner][wet])
        # The shore lies between a wet pixel and a dry one. The edge of a cloud or of the map is none.
        banks = np.pad(np.where(_is_dry(self._flood.read(around)), heights, np.nan), 1, constant_values=np.nan)
        is_bank, sums = np.isfinite(banks), np.zeros((3, cells.height * cells.width))
        for down, across in ((0, 1), (2, 1), (1, 0), (1, 2)):
            rows, columns = np.nonzero(wet & is_bank[down:, across:][inner] & valid[inner])
            low, high = heights[inner][rows, columns], banks[down:, across:][inner][rows, columns]
            weights = 1 / (_LEVEL_M**2 + (high - low) ** 2)
            index = (rows + y) // self._step * cells.width + (columns + x) // self._step
            sums += [
                np.bincount(index, weights * item, sums.shape[1]) for item in (1, (low + high) / 2, abs(high - low))
            ]
        self._shore[(..., *cells.slices)] = sums.reshape(3, *cells.shape)

    def level(self) -> None:
        weights, heights, steps = self._shore
        heights, steps = (sums / np.where(weights > 0, weights, np.inf) for sums in (heights, steps))
        usual = np.median(steps[weights > 0]) if weights.any() else 0
        weights = weights * (steps <= max(_WALL_M, _WALL_RATIO * usual))
        wet, unseen = self._kinds
        self._surface = water_surface(heights, weights, wet, unseen)

    def read(self, window: Window, classes: np.ndarray) -> np.ndarray:
        """Metres, in whole centimetres: 0 on dry ground, and NaN where they are not known. On any thread."""
        depths = np.where(classes == UNKNOWN, np.float32(np.nan), np.float32(0))
        if (wet := _is_wet(classes)).any():
            found = self._surface_in(window)[wet] - np.load(self._file(window))
            depths[wet] = np.round(found.clip(min=_SHALLOWEST_M), 2)
        return depths

    def _surface_in(self, window: Window) -> np.ndarray:
        if self._step == 1:
            return self._surface[window.slices]
        cells = cells_of(window, self._step)
        cells = cells.grown(1).intersection(cells_of(self._flood.grid.window, self._step)) or cells
        rows = (np.arange(window.y, window.bottom) + 0.5) / self._step - 0.5 - cells.y
        columns = (np.arange(window.x, window.right) + 0.5) / self._step - 0.5 - cells.x
        surface = self._surface[cells.slices]
        known = np.isfinite(surface).astype(np.float32)
        sums, weights = (sampled(values, rows, columns) for values in (np.nan_to_num(surface), known))
        return sums / np.where(weights > 0, weights, np.nan)

    def _file(self, window: Window) -> Path:
        return self._folder / f"{window.x}_{window.y}.npy"


def _is_wet(classes: np.ndarray) -> np.ndarray:
    return (classes == FLOODED) | (classes == WATER)


def _is_dry(classes: np.ndarray) -> np.ndarray:
    return (classes == LAND) | (classes == RECEDED)
