"""A user's labels as tiles to train a water network on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rs_deep import compute
from rs_deep.engine.reader import read_padded
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Window
from rs_deep.i18n import tr
from rs_deep.learning.folds import blocked_folds, one_fold, places_of
from rs_deep.learning.labelled import Labelled, read_labels
from rs_deep.learning.spool import Spool
from rs_deep.learning.trained import KEY, Trained
from rs_deep.raster.labels import Labels
from rs_deep.water.classes import LAND, UNKNOWN, WATER
from rs_deep.water.detect import Detector
from rs_deep.water.names import water_ids


class Tiles(NamedTuple):
    cell: int = 64  # the side of a tile's labelled centre
    border: int = 32  # the imagery around it
    most: int = 800
    unlabelled: int = 0  # how many more to draw from the rest of the imagery

    @property
    def side(self) -> int:
        return self.cell + 2 * self.border

    @property
    def centre(self) -> tuple[slice, slice]:
        return (slice(self.border, self.border + self.cell),) * 2


SMALL_TILES = Tiles(unlabelled=160)


class WaterLabels(NamedTuple):
    found: Labelled
    wet: np.ndarray  # for each of its pixels


@dataclass(frozen=True, eq=False)
class Examples:
    images: Spool  # each [bands, side, side], in the network's units
    labels: np.ndarray  # [tiles, side, side]: 0, 1 or 255
    held_out: np.ndarray  # [tiles], bool


def read_water_labels(
    detectors: Sequence[Detector], labels: Labels, water_class: str | None, feedback: Feedback
) -> WaterLabels:
    grids = [detector.image.grid for detector in detectors]
    with compute.using(memory_mb=max(compute.LEAST_MEMORY_MB, compute.current().memory_mb // 2)):  # torch has the rest
        found = read_labels(labels, grids, feedback, zero_is_class=True, most_per_class=2_000_000)
    if not labels.field:
        found = found.take(found.ids != UNKNOWN)
    if not len(found.ids):
        raise RsDeepError(tr("All labels lie on nodata."))
    classes = [item for item in found.classes if labels.field or item.id != UNKNOWN]
    return WaterLabels(found, np.isin(found.ids, water_ids(classes, water_class, bool(labels.field), feedback)))


def trained_metadata(detector: Detector) -> dict[str, str]:
    """For a map's file: the pixels of this imagery that the model learned from, which an assessment looks for."""
    trained = Trained.from_text(detector.model.card.settings.get("trained_on")).for_map(detector.image.grid)
    return {KEY: trained.to_text()} if trained.places else {}


def read_examples(
    detectors: Sequence[Detector], labels: WaterLabels, feedback: Feedback, tiles: Tiles = SMALL_TILES
) -> Examples:
    found, wet = labels
    cells = found.cells([(tiles.cell * detector.inputs.shrink,) * 2 for detector in detectors])
    images, planes, places = Spool(), [], []
    for position in np.random.default_rng(0).permutation(len(cells))[: tiles.most]:
        feedback.check()
        index, members, square, _ = cells[position]
        shrink = detectors[index].inputs.shrink
        window = square.grown(tiles.border * shrink)
        image = read_input(detectors[index], window)
        plane = np.full(image.shape[1:], UNKNOWN, np.uint8)
        plane[(found.rows[members] - window.y) // shrink, (found.columns[members] - window.x) // shrink] = wet[members]
        plane[~image.any(axis=0)] = UNKNOWN
        if (plane != UNKNOWN).any():
            images.append(image)
            planes.append(plane)
            places.append((index, square.y // (2 * square.height), square.x // (2 * square.width)))
    if not images:
        raise RsDeepError(tr("All labels lie on nodata."))
    amounts = np.array([[(plane == kind).sum() for kind in (LAND, WATER)] for plane in planes])
    held_out = hold_out(amounts, np.array(places))
    others = _unlabelled(detectors, {(index, square) for index, _, square, _ in cells}, tiles, feedback)
    planes += [np.full_like(planes[0], UNKNOWN)] * len(others)
    for image in others:
        images.append(image)
    return Examples(images, np.stack(planes), np.pad(held_out, (0, len(others))))


def read_input(detector: Detector, window: Window) -> np.ndarray:
    """What the network takes for a window, which may reach past the imagery."""
    return detector.inputs(read_padded(detector.image, window))


def _unlabelled(
    detectors: Sequence[Detector], labelled: set[tuple[int, Window]], tiles: Tiles, feedback: Feedback
) -> list[np.ndarray]:
    """Tiles around cells that have no label, drawn at random."""
    random, seen = np.random.default_rng(0), set(labelled)
    images: list[np.ndarray] = []
    for attempt in range(8 * tiles.unlabelled):
        feedback.check()
        index = attempt % len(detectors)
        grid, shrink = detectors[index].image.grid, detectors[index].inputs.shrink
        pixel = Window(int(random.integers(grid.width)), int(random.integers(grid.height)), 1, 1)
        square = pixel.aligned(tiles.cell * shrink)
        if len(images) < tiles.unlabelled and (index, square) not in seen:
            seen.add((index, square))
            image = read_input(detectors[index], square.grown(tiles.border * shrink))
            images += [image] * bool(image[0][tiles.centre].any())
    return images


def hold_out(amounts: np.ndarray, places: np.ndarray) -> np.ndarray:
    """One fold of the blocks; none where there is only one.

    For each item, `amounts` has its pixels of land and of water, and `places` its image and its block's row and column.
    """
    blocks, block = np.unique(places, axis=0, return_inverse=True)
    block = block.ravel()
    amounts = np.column_stack([np.bincount(block, amounts[:, kind]) for kind in (LAND, WATER)])
    folds = blocked_folds((amounts[:, WATER] > 0).astype(int), places_of(*blocks.T), np.full(len(blocks), -1))
    return one_fold(folds, amounts)[block]
