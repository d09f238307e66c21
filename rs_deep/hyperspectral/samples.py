"""Training samples, read from the labelled parts of the cubes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rs_deep.classes import MapClass
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Pixels, Window
from rs_deep.hyperspectral.bands import Bands, Cube
from rs_deep.hyperspectral.brightness import thinned, typical_pixels
from rs_deep.hyperspectral.components import COMPONENTS, Projection, fit_projection
from rs_deep.hyperspectral.context import NEAR, SCALES, reach
from rs_deep.hyperspectral.features import Encoder, Features, bent, describe
from rs_deep.hyperspectral.machine import MOST_SAMPLES
from rs_deep.i18n import tr
from rs_deep.learning.cells import Cell
from rs_deep.learning.folds import FOLDS, NEVER, blocked_folds, patches
from rs_deep.learning.labelled import Labelled, read_labels
from rs_deep.learning.sampling import balanced
from rs_deep.learning.trained import Trained, other_numberings
from rs_deep.raster.image import Image
from rs_deep.raster.labels import Labels

_CELL = 128  # the labels in a square of this side are read together
_TILE, _TILE_MARGIN, _TILED_PIXELS = 32, 12, 60_000
_FEW_BAND_SAMPLES = 2500
_LARGE = 2_000_000  # pixels
_KEPT_BYTES = 64 << 20
_MOST_BENT = 5  # bands: with more, ratios are told well enough without logarithms
_KNEE = 0.3  # of the median
_SURVEYED_CELLS = 16
_SURVEYED_PIXELS = 16000
_MOST_PER_CLASS = 200_000
_LARGEST_PATCH = 0.5  # of its class: a label raster's larger patches are cut into blocks

Spectral = tuple[Image, Projection]  # an image, and what makes spectra of its stored values


class Tile(NamedTuple):
    """Some samples with all that lies around them, on which a map can be tried."""

    features: Features
    valid: np.ndarray  # [height, width]
    members: np.ndarray  # the samples' positions among all
    places: np.ndarray  # and among the tile's pixels


@dataclass(frozen=True, eq=False)
class Samples:
    bands: Bands
    projection: Projection  # of spectra in those bands
    classes: tuple[MapClass, ...]
    labels: np.ndarray  # positions in `classes`
    folds: np.ndarray
    groups: np.ndarray  # the same for samples that are nearly copies, such as those of a polygon
    spectra: np.ndarray  # [bands, samples]
    features: Features
    knees: np.ndarray | None = None  # see `Encoder`
    typical: np.ndarray | None = None  # see `brightness`
    tiles: Sequence[Tile] = ()  # none where context is not used
    trained: Trained = Trained()
    large: bool = False  # whether the imagery has few bands and so many pixels that the model must be quick

    def held_out(self, chances: Callable[[Features, int], np.ndarray]) -> np.ndarray:
        """[samples, classes], each as `chances` has it without its fold; zeros for those that are never held out."""
        result = np.zeros((len(self.labels), len(self.classes)), np.float32)
        for fold in set(self.folds.tolist()) - {NEVER}:
            members = np.flatnonzero(self.folds == fold)
            result[members] = chances(self.features.take(members), fold)
        return result

    @classmethod
    def of_spectra(
        cls,
        bands: Bands,
        projection: Projection,
        classes: tuple[MapClass, ...],
        labels: np.ndarray,
        folds: np.ndarray,
        groups: np.ndarray,
        spectra: np.ndarray,
    ) -> Samples:
        planes = Encoder(Projection.identity(len(spectra)), None, projection, True)(spectra)
        count = len(projection.matrix)
        features = Features(planes[None, :count], planes[count:])
        return cls(bands, projection, classes, labels, folds, groups, spectra, features)


def read_samples(cubes: Sequence[Cube], labels: Labels, spatial: bool, feedback: Feedback) -> Samples:
    """A class-balanced sample of the labelled pixels, in those bands of the first cube that all cubes have."""
    shared = np.logical_and.reduce([cube.bands.covers(cubes[0].bands) for cube in cubes])
    # Where cubes share next to nothing, matching them fails with the reason.
    bands = cubes[0].bands.take(shared) if shared.mean() > 0.1 else cubes[0].bands
    sources = [cube.as_bands(bands, feedback) for cube in cubes]
    grids = [cube.image.grid for cube in cubes]
    labels = Labels(labels.features(), labels.field) if labels.field else labels
    everything = read_labels(labels, grids, feedback.part(0, 0.1), most_per_class=_MOST_PER_CLASS)
    most = MOST_SAMPLES if len(bands.positions) >= COMPONENTS else max(_FEW_BAND_SAMPLES, 20 * len(everything.classes))
    chosen = np.sort(balanced(everything.ids, min(most, MOST_SAMPLES)))
    labelled, groups = everything.take(chosen), _polygons(everything)[chosen]
    scene = thinned(np.hstack([to_spectra(cube.sample_of(image)) for cube, (image, to_spectra) in zip(cubes, sources)]))
    is_light, knees = _is_light(scene), knees_of(scene)
    surroundings = _Surroundings(sources, labelled)
    projection = _survey(surroundings, knees, feedback)
    encoders = [Encoder(to_spectra, knees, projection, True) for _, to_spectra in sources]
    spectra, features, valid, tiles = _read(surroundings, encoders, labelled, spatial, feedback.part(0.2, 1))

    if not valid.all():
        feedback.warn(tr("Left out {count} labelled pixels that are nodata.").format(count=int(np.sum(~valid))))
    labelled, groups = labelled.take(valid), groups[valid]
    classes, indexes = present(everything.classes, labelled.ids, feedback)
    folds = blocked_folds(indexes, labelled.places, groups)
    # A label raster's large patches are cut into blocks, and each class numbers its own patches.
    groups = np.where(groups < 0, -2 - folds, groups) * len(classes) + indexes
    return Samples(
        *(bands, projection, classes, indexes, folds, groups, spectra[:, valid], features.take(valid), knees),
        typical_pixels(projection(bent(scene, knees))) if is_light else None,
        [tile._replace(members=np.cumsum(valid)[tile.members] - 1) for tile in tiles],
        Trained.of(everything, grids, other_numberings(labels)),
        features.few and grids[0].width * grids[0].height > _LARGE,
    )


def knees_of(scene: np.ndarray) -> np.ndarray | None:
    """For an `Encoder`, from spectra [bands, n] of the whole scene."""
    return _KNEE * np.median(np.abs(scene), axis=1) + 1e-9 if _is_light(scene) and len(scene) <= _MOST_BENT else None


def _is_light(scene: np.ndarray) -> bool:
    """And not decibels or indices."""
    return bool(scene.size and np.mean(scene < 0) < 0.25)


class _Surroundings:
    """The imagery around the labels, a cell at a time. What is read is kept, up to a limit, for a second pass."""

    def __init__(self, sources: Sequence[Spectral], labelled: Labelled) -> None:
        self.sources, self.cells = sources, labelled.cells([(_CELL, _CELL)] * len(sources))
        self._kept: dict[int, Pixels] = {}

    def window(self, index: int, margin: int) -> Window:
        return self.cells[index].around(margin, self.sources[self.cells[index].image][0].grid)

    def read(self, index: int, margin: int) -> Pixels:
        whole = self.window(index, reach(SCALES) + _TILE_MARGIN)
        pixels = self._kept.get(index) or self.sources[self.cells[index].image][0].read(whole)
        if sum(kept.data.nbytes for kept in self._kept.values()) < _KEPT_BYTES:
            self._kept[index] = pixels
        part = self.window(index, margin).within(whole)
        return Pixels(pixels.data[(..., *part)], pixels.valid[part])


def _read(
    surroundings: _Surroundings, encoders: Sequence[Encoder], labelled: Labelled, spatial: bool, feedback: Feedback
) -> tuple[np.ndarray, Features, np.ndarray, list[Tile]]:
    """The labelled pixels' spectra and features, which of them are valid, and tiles around some of those."""
    sources, cells, count = surroundings.sources, surroundings.cells, len(encoders[0].projection.matrix)
    # Few bands leave so much in doubt that a wide average would be learned as a coordinate.
    scales = 1 if not spatial else NEAR if count < COMPONENTS else SCALES
    boxes = _tile_boxes(sources, labelled) if spatial else []
    spectra, parts, valid, tiles = [], [], [], []
    for done, cell in enumerate(cells):
        feedback.check()
        feedback.progress(done / len(cells))
        image, to_spectra = sources[cell.image]
        own = [box for box in boxes if box.image == cell.image and box.square.intersection(cell.square)]
        margin = reach(scales) + _TILE_MARGIN * bool(own)
        window, (data, known) = surroundings.window(done, margin), surroundings.read(done, margin)
        around = describe(encoders[cell.image](data, known), known, (slice(None), slice(None)), count, scales)
        rows, columns = labelled.rows - window.y, labelled.columns - window.x
        spectra.append(to_spectra(data[:, rows[cell.members], columns[cell.members]]))
        parts.append(around.take(rows[cell.members] * window.width + columns[cell.members]))
        valid.append(known[rows[cell.members], columns[cell.members]])
        for box in own:
            part = box.around(_TILE_MARGIN, image.grid).relative_to(window)
            members = box.members[known[rows[box.members], columns[box.members]]]
            pixels = np.arange(known.size).reshape(known.shape)[part.slices].ravel()
            places = (rows[members] - part.y) * part.width + columns[members] - part.x
            tiles += [Tile(around.take(pixels), known[part.slices], members, places)] if len(members) else []
    order = np.argsort(np.concatenate([cell.members for cell in cells]))
    return np.hstack(spectra)[:, order], Features.join(parts).take(order), np.concatenate(valid)[order], tiles


def _tile_boxes(sources: Sequence[Spectral], labelled: Labelled) -> list[Cell]:
    """Small cells with labels of each class in turn, up to a fixed number of pixels around them."""
    cells, homes = labelled.cells([(_TILE, _TILE)] * len(sources)), np.empty(len(labelled.ids), int)
    for index, cell in enumerate(cells):
        homes[cell.members] = index
    ordered = [cells[index] for index in dict.fromkeys(homes[balanced(labelled.ids, len(homes))])]
    sizes = np.cumsum([np.prod(cell.box.grown(_TILE_MARGIN).shape) for cell in ordered])
    return ordered[: np.searchsorted(sizes, _TILED_PIXELS)]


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


def _survey(surroundings: _Surroundings, knees: np.ndarray | None, feedback: Feedback) -> Projection:
    """Components of the pixels around the labels, labelled or not."""
    draws = np.random.default_rng(0)
    cells = surroundings.cells
    windows = [surroundings.window(index, reach(SCALES)) for index in range(len(cells))]
    areas = np.array([window.width * window.height for window in windows])
    order = draws.permutation(len(cells))
    order = order[np.cumsum(areas[order]) - areas[order] < _SURVEYED_CELLS * _CELL**2]
    spectra, noise = [], []
    for index in order:
        feedback.check()
        to_spectra, window = surroundings.sources[cells[index].image][1], windows[index]
        data, known = surroundings.read(index, reach(SCALES))
        share = int(np.ceil(_SURVEYED_PIXELS * areas[index] / areas[order].sum()))
        rows, columns = np.divmod(np.sort(draws.permutation(np.flatnonzero(known))[:share]), window.width)
        down = draws.integers(2, size=len(rows))
        beside = np.minimum(rows + down, window.height - 1), np.minimum(columns + 1 - down, window.width - 1)
        paired = known[beside] & (beside[0] + beside[1] > rows + columns)
        spectra.append(bent(to_spectra(data[:, rows, columns]), knees))
        noise.append((spectra[-1] - bent(to_spectra(data[:, beside[0], beside[1]]), knees))[:, paired])
    if not sum(part.size for part in spectra):
        raise RsDeepError(tr("All the labels lie on nodata."))
    return fit_projection(np.hstack(spectra), np.hstack(noise))
