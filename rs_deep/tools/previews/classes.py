"""A land-cover map from the labels so far."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from rs_deep.engine.mapping import map_windows
from rs_deep.engine.stream import stream
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.area import Area
from rs_deep.geo.grid import Grid, Pixels, Window
from rs_deep.geo.part import Part
from rs_deep.hyperspectral.bands import read_cube
from rs_deep.hyperspectral.components import Projection, fit_projection
from rs_deep.hyperspectral.context import NEAR, reach
from rs_deep.hyperspectral.features import Encoder, Features, bent, describe
from rs_deep.hyperspectral.forest import MOST_CLASSES, Forest, grow_forest
from rs_deep.hyperspectral.predict import Planes
from rs_deep.hyperspectral.samples import knees_of, present
from rs_deep.hyperspectral.spreading import GUIDES, Spreading
from rs_deep.i18n import tr
from rs_deep.learning.folds import NEVER
from rs_deep.learning.labelled import read_labels
from rs_deep.learning.sampling import balanced
from rs_deep.packages import require
from rs_deep.raster.image import Image
from rs_deep.raster.labels import Labels
from rs_deep.raster.opening import open_image
from rs_deep.raster.source import ImageSource
from rs_deep.reading.differences import never
from rs_deep.tools.previews.reduced import Reduced, reduced_grid, reduced_window
from rs_deep.tools.previews.sketch import Sketch, doubt_of

_MOST_POINTS, _MOST_STEP = 400_000, 3
_MOST_SAMPLES, _CELL, _KEPT_CELLS = 2000, 48, 200
_TREES, _POINTS_AND_TREES = (12, 48), 6_000_000
_LEAVES = 256
_SURVEYED = (4, 48)  # squares each way, and their side


class _Tile(NamedTuple):
    window: Window  # among the view's points
    features: Features


class _View(NamedTuple):
    window: Window
    grid: Grid  # of its points
    step: int
    tiles: list[_Tile]
    valid: np.ndarray
    guide: np.ndarray


class ClassPreview:
    """A small forest on the features of `classify_pixels`, smoothed as there, at up to 400,000 points of the view."""

    def __init__(self, source: ImageSource, bands: str | None, feedback: Feedback) -> None:
        require("sklearn.ensemble")
        cube = read_cube(open_image(source, feedback), bands, never, feedback)
        self._image, to_spectra = cube.as_bands(cube.bands, feedback)
        scene = to_spectra(cube.sample_of(self._image))
        knees = knees_of(scene)
        noise = _noise(self._image, to_spectra, knees, feedback)
        self._encoder = Encoder(to_spectra, knees, fit_projection(bent(scene, knees), noise), True)
        self._count = len(self._encoder.projection.matrix)
        self._cell = lru_cache(_KEPT_CELLS)(self._read_cell)
        self._view: _View | None = None

    def draw(self, labels: Labels | None, view: Area, feedback: Feedback) -> Sketch | None:
        """None until there are labels of two classes."""
        window = view.window(self._image.grid)
        if self._view is None or self._view.window != window:
            self._view = None
            self._view = self._read_view(window, feedback)
        seen = self._view
        if labels is None or len(set(labels.features().column(labels.field or ""))) < 2:
            return None
        forest, colours = self._grow(labels, seen, feedback)
        chances = np.zeros((len(colours), *seen.valid.shape), np.float32)
        for tile, found in zip(seen.tiles, stream(seen.tiles, lambda tile: forest.chances(tile.features), feedback)):
            chances[(..., *tile.window.slices)] = found.T.reshape(-1, *tile.window.shape)
        if seen.step <= _MOST_STEP:
            spreading = Spreading((1, 2, 4, 8)[: 5 - seen.step], 0.5)
            chances = spreading.evidence(chances, spreading.prior(chances, seen.guide, seen.valid))
        best, second = np.zeros((2, *seen.valid.shape), np.float32)
        for values in chances:
            second, best = np.maximum(second, np.minimum(best, values)), np.maximum(best, values)
        classes = ((chances.argmax(axis=0) + 1) * seen.valid).astype(np.uint8)
        doubt = doubt_of((best - second) / (best + second + 1e-9), 0.4) * seen.valid
        return Sketch(seen.grid, classes, colours, doubt, seen.step > _MOST_STEP)

    def _grow(self, labels: Labels, seen: _View, feedback: Feedback) -> tuple[Forest, tuple[str, ...]]:
        found = read_labels(labels, [self._image.grid], feedback, most_per_class=100 * _MOST_SAMPLES)
        found, parts, ids = found.take(balanced(found.ids, _MOST_SAMPLES)), [], []
        for cell in found.cells([(_CELL, _CELL)]):
            feedback.check()
            window, features, valid = self._cell(cell.square)
            places = (found.rows[cell.members] - window.y) * window.width + found.columns[cell.members] - window.x
            parts.append(features.take(places[valid[places]]))
            ids.append(found.ids[cell.members][valid[places]])
        classes, positions = present(found.classes, np.concatenate(ids), feedback)
        if len(classes) > MOST_CLASSES:
            raise RsDeepError(tr("The forest takes at most {count} classes.").format(count=MOST_CLASSES))
        features, scales = Features.join(parts), _scales(seen.step)
        features = features if scales > 1 else features._replace(extras=features.extras[: self._count])
        size = int(np.clip(_POINTS_AND_TREES // seen.valid.size, *_TREES)), _LEAVES
        forest = grow_forest(features, positions, np.full(len(positions), NEVER), scales, size, feedback)
        return forest, tuple(item.colour for item in classes)

    def _read_cell(self, square: Window) -> tuple[Window, Features, np.ndarray]:
        whole = self._image.grid.window
        core, around = square.intersection(whole) or square, square.grown(reach(NEAR)).intersection(whole) or square
        data, valid = self._image.read(around)
        features = describe(self._encoder(data, valid), valid, core.within(around), self._count, NEAR)
        return core, features, valid[core.within(around)].ravel()

    def _read_view(self, window: Window, feedback: Feedback) -> _View:
        """Every few pixels at the full resolution or, where that would take long, the means of squares."""
        step = math.ceil(math.sqrt(window.width * window.height / _MOST_POINTS))
        factor, skip = (1, step) if step <= _MOST_STEP else (step, 1)
        grid, scales = reduced_grid(self._image.grid, step), _scales(step)
        points = reduced_window(window, step, grid)
        image: Any = Reduced(self._image, factor)
        region = Window(*(length * skip for length in points)).intersection(image.grid.window) or points

        def described(pixels: Pixels, core: tuple[slice, slice]) -> tuple[Features, np.ndarray]:
            np.copyto(pixels.data, 0, where=~pixels.valid)
            rows, columns = (slice(side.start + -side.start % skip, side.stop, skip) for side in core)
            return describe(*pixels, (rows, columns), self._count, scales), pixels.valid[rows, columns]

        valid, tiles = np.zeros(points.shape, bool), []
        guide = np.zeros((min(GUIDES, self._count), *points.shape), np.float32)
        layout: dict[str, Any] = {"margin": reach(NEAR), "align": skip, "area": Part(region), "size": 256 * skip}
        for part, result, _ in map_windows(Planes(image, self._encoder), described, feedback=feedback, **layout):
            if result and result[1].size:
                place = Window(-(-part.x // skip), -(-part.y // skip), *result[1].shape[::-1])
                valid[place.slices] = result[1]
                guide[(..., *place.slices)] = (
                    result[0].components[min(1, scales - 1), :GUIDES].reshape(-1, *place.shape)
                )
                tiles.append(_Tile(place, result[0]))
        return _View(window, grid.crop(points), step, tiles, valid, guide)


def _scales(step: int) -> int:
    """Averaged pixels have lost the texture and the surroundings that the labels' have."""
    return NEAR if step <= _MOST_STEP else 1


def _noise(image: Image, to_spectra: Projection, knees: np.ndarray | None, feedback: Feedback) -> np.ndarray:
    """The differences between neighbours, in squares all over the image."""
    count, side = _SURVEYED
    grid, parts = image.grid, []
    for row, column in np.ndindex(count, count):
        feedback.check()
        square = Window(grid.width * (2 * column + 1) // (2 * count), grid.height * (2 * row + 1) // (2 * count), 0, 0)
        data, valid = image.read(square.grown(side // 2).intersection(grid.window) or grid.window)
        parts.append(np.diff(bent(to_spectra(data), knees), axis=2)[:, valid[:, 1:] & valid[:, :-1]])
    return np.hstack(parts)
