"""A user's labels as tiles to train a water network on."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rs_deep.classes import MapClass
from rs_deep.engine.reader import ChunkReader
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Window
from rs_deep.i18n import tr
from rs_deep.learning.labelled import read_labels
from rs_deep.raster.labels import Labels
from rs_deep.water.classes import UNKNOWN
from rs_deep.water.detect import Detector

CELL, BORDER = 64, 32  # a tile's labelled centre, and the imagery around it
_MOST_TILES = 800
_WATER_NAMES = re.compile(
    r"1|yes|true|(open |permanent )?water|wet|flood(ed)?|lake|river|pond|sea|agua|eau|wasser|水体?"
)


@dataclass(frozen=True, eq=False)
class Examples:
    images: np.ndarray  # [tiles, bands, side, side], in the network's units
    labels: np.ndarray  # [tiles, side, side]: 0, 1 or 255
    held_out: np.ndarray  # [tiles], bool


def read_examples(
    detectors: Sequence[Detector], labels: Labels, water_class: str | None, feedback: Feedback
) -> Examples:
    grids = [detector.image.grid for detector in detectors]
    found = read_labels(labels, grids, feedback, zero_is_class=True, most_per_class=2_000_000)
    if not labels.field:
        found = found.take(found.ids != UNKNOWN)
    wet = np.isin(found.ids, _water_ids(found.classes, water_class, bool(labels.field)))
    shrink = np.array([detector.inputs.shrink for detector in detectors])[found.image]
    rows, columns = found.rows // shrink, found.columns // shrink
    keys = (found.image.astype(np.int64) << 40) + (rows.astype(np.int64) // CELL << 20) + columns // CELL
    order = np.argsort(keys, kind="stable")
    cells = np.split(order, np.flatnonzero(np.diff(keys[order])) + 1)
    images, planes, places = [], [], []
    for position in np.random.default_rng(0).permutation(len(cells))[:_MOST_TILES]:
        feedback.check()
        members = cells[position]
        first = members[0]
        detector, top, left = detectors[found.image[first]], rows[first] // CELL * CELL, columns[first] // CELL * CELL
        window = Window(*(int(value * shrink[first]) for value in Window(left, top, CELL, CELL).grown(BORDER)))
        part = window.intersection(detector.image.grid.window) or window
        image = detector.inputs(ChunkReader(detector.image, part, (part.right, part.bottom), 1).read(window))
        plane = np.full(image.shape[1:], UNKNOWN, np.uint8)
        plane[rows[members] - top + BORDER, columns[members] - left + BORDER] = wet[members]
        plane[~image.any(axis=0)] = UNKNOWN
        if (plane != UNKNOWN).any():
            images.append(image)
            planes.append(plane)
            places.append((found.image[first], top // (2 * CELL), left // (2 * CELL)))
    if not images:
        raise RsDeepError(tr("All labels lie on nodata."))
    return Examples(np.stack(images), np.stack(planes), _hold_out(np.stack(planes), np.array(places)))


def _hold_out(planes: np.ndarray, places: np.ndarray) -> np.ndarray:
    """Every fourth block of 2 x 2 tiles, from the wettest down; none where there is only one."""
    blocks = np.unique(places, axis=0, return_inverse=True)[1].ravel()
    wettest = np.argsort(-np.bincount(blocks, (planes == 1).sum(axis=(1, 2))), kind="stable")
    return np.isin(blocks, wettest[1::4])


def _water_ids(classes: Sequence[MapClass], named: str | None, by_name: bool) -> list[int]:
    if named:
        wanted = {name.strip().casefold() for name in named.split(",")}
        ids = [item.id for item in classes if {item.name.casefold(), str(item.id) * (not by_name)} & wanted - {""}]
    elif all(item.name.isdecimal() or not by_name for item in classes):
        ids = [1] if {item.id for item in classes} <= {0, 1, UNKNOWN} else []
    else:
        ids = [item.id for item in classes if _WATER_NAMES.fullmatch(item.name.casefold())]
    if not ids:
        message = tr("Which of the classes {classes} are water? Name them in WATER_CLASS.")
        raise RsDeepError(message.format(classes=", ".join(item.name for item in classes[:20])))
    return ids
