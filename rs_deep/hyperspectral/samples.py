"""Training samples, read from the labelled parts of the cubes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rs_deep.classes import MapClass
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Window
from rs_deep.hyperspectral.bands import Bands, Cube
from rs_deep.hyperspectral.components import Projection, fit_projection
from rs_deep.hyperspectral.context import SCALES, reach, surroundings
from rs_deep.hyperspectral.machine import MOST_SAMPLES
from rs_deep.i18n import tr
from rs_deep.learning.folds import FOLDS, blocked_folds, patches
from rs_deep.learning.labelled import Labelled, read_labels
from rs_deep.learning.sampling import balanced
from rs_deep.raster.image import Image
from rs_deep.raster.labels import Labels

_CELL = 128  # the labels in a square of this side are read together
_SURVEYED_CELLS = 16
_SURVEYED_PIXELS = 16000
_MOST_PER_CLASS = 200_000
_LARGEST_PATCH = 0.5  # of its class: a label raster's larger patches are cut into blocks

Spectral = tuple[Image, Projection]  # an image, and what makes spectra of its stored values


@dataclass(frozen=True, eq=False)
class Samples:
    bands: Bands
    projection: Projection  # of spectra in those bands
    classes: tuple[MapClass, ...]
    labels: np.ndarray  # positions in `classes`
    folds: np.ndarray
    spectra: np.ndarray  # [bands, samples]
    features: np.ndarray  # [scales, components, samples]


def read_samples(cubes: Sequence[Cube], labels: Labels, spatial: bool, feedback: Feedback) -> Samples:
    """A class-balanced sample of the labelled pixels, in those bands of the first cube that all cubes have."""
    shared = np.logical_and.reduce([cube.bands.covers(cubes[0].bands) for cube in cubes])
    # Where cubes share little, matching them fails with the reason.
    bands = cubes[0].bands.take(shared) if shared.mean() > 0.5 else cubes[0].bands
    sources = [cube.as_bands(bands, feedback) for cube in cubes]
    grids = [cube.image.grid for cube in cubes]
    everything = read_labels(labels, grids, feedback.part(0, 0.1), most_per_class=_MOST_PER_CLASS)
    chosen = np.sort(balanced(everything.ids, MOST_SAMPLES))
    labelled, groups = everything.take(chosen), _polygons(everything)[chosen]
    projection = _survey(sources, labelled, feedback)

    scales = SCALES if spatial else 1
    spectra = np.empty((len(bands.positions), len(chosen)), np.float32)
    features = np.empty((scales, len(projection.matrix), len(chosen)), np.float32)
    valid = np.zeros(len(chosen), bool)
    cells = _cells(sources, labelled, reach(scales))
    for done, ((image, to_spectra), window, members) in enumerate(cells):
        feedback.check()
        feedback.progress(0.2 + 0.8 * done / len(cells))
        data, known = image.read(window)
        rows, columns = labelled.rows[members] - window.y, labelled.columns[members] - window.x
        components = projection.after(to_spectra)(data, known)
        around = surroundings(components, known, (slice(None), slice(None)), scales)
        features[..., members] = around[..., rows * window.width + columns]
        spectra[:, members], valid[members] = to_spectra(data[:, rows, columns]), known[rows, columns]

    if not valid.all():
        feedback.warn(tr("Left out {count} labelled pixels that are nodata.").format(count=int(np.sum(~valid))))
    labelled = labelled.take(valid)
    classes, indexes = present(everything.classes, labelled.ids, feedback)
    folds = blocked_folds(indexes, labelled.places, groups[valid])
    return Samples(bands, projection, classes, indexes, folds, spectra[:, valid], features[..., valid])


def present(
    classes: Sequence[MapClass], ids: np.ndarray, feedback: Feedback
) -> tuple[tuple[MapClass, ...], np.ndarray]:
    """The classes that have samples, and each sample's position among them."""
    found, indexes = np.unique(ids, return_inverse=True)
    if len(found) < 2:
        message = tr("Training needs labels of at least two classes on valid pixels, but there are {count}.")
        raise RsDeepError(message.format(count=len(found)))
    if lost := [item.name for item in classes if item.id not in found]:
        feedback.warn(tr("Left out classes with no valid pixel: {classes}.").format(classes=", ".join(lost)))
    by_id = {item.id: item for item in classes}
    return tuple(by_id[int(number)] for number in found), indexes


def _polygons(labelled: Labelled) -> np.ndarray:
    """What validation keeps together: a feature, or the separate parts of few features, or a raster's patches."""
    groups = labelled.groups.astype(np.int64)
    places = labelled.places.astype(np.int64)
    for number in np.unique(labelled.ids):
        members = np.flatnonzero(labelled.ids == number)
        features, feature = np.unique(groups[members], return_inverse=True)
        if len(features) >= FOLDS or len(members) >= _MOST_PER_CLASS:  # thinned pixels no longer touch
            continue
        parts = patches(places[members] + np.outer(feature, [places[:, 0].max() + 2, 0]))
        if features[0] >= 0 or np.bincount(parts).max() <= _LARGEST_PATCH * len(members):
            groups[members] = parts
    return groups


def _cells(sources: Sequence[Spectral], labelled: Labelled, margin: int) -> list[tuple[Spectral, Window, np.ndarray]]:
    """Windows around the labels, each with the positions of those that it is for."""
    cells = labelled.cells([(_CELL, _CELL)] * len(sources))
    return [(sources[cell.image], cell.around(margin, sources[cell.image][0].grid), cell.members) for cell in cells]


def _survey(sources: Sequence[Spectral], labelled: Labelled, feedback: Feedback) -> Projection:
    """Components of the pixels around the labels, labelled or not."""
    draws = np.random.default_rng(0)
    cells = _cells(sources, labelled, reach(SCALES))
    areas = np.array([window.width * window.height for _, window, _ in cells])
    order = draws.permutation(len(cells))
    order = order[np.cumsum(areas[order]) - areas[order] < _SURVEYED_CELLS * _CELL**2]
    spectra, noise = [], []
    for index in order:
        feedback.check()
        (image, to_spectra), window, _ = cells[index]
        data, known = image.read(window)
        share = int(np.ceil(_SURVEYED_PIXELS * areas[index] / areas[order].sum()))
        rows, columns = np.divmod(np.sort(draws.permutation(np.flatnonzero(known))[:share]), window.width)
        down = draws.integers(2, size=len(rows))
        beside = np.minimum(rows + down, window.height - 1), np.minimum(columns + 1 - down, window.width - 1)
        paired = known[beside] & (beside[0] + beside[1] > rows + columns)
        spectra.append(to_spectra(data[:, rows, columns]))
        noise.append((spectra[-1] - to_spectra(data[:, beside[0], beside[1]]))[:, paired])
    if not sum(part.size for part in spectra):
        raise RsDeepError(tr("All the labels lie on nodata."))
    return fit_projection(np.hstack(spectra), np.hstack(noise))
