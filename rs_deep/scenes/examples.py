"""Pictures to learn from: a folder with a subfolder a class, or the cells under a user's labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from rs_deep.classes import MapClass
from rs_deep.engine.stream import stream
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.area import areas_m2
from rs_deep.geo.grid import Window
from rs_deep.i18n import tr
from rs_deep.learning.folds import blocked_folds, places_of
from rs_deep.learning.label_classes import classes_in, classes_of
from rs_deep.learning.labelled import log_features, read_labels
from rs_deep.learning.sampling import balanced
from rs_deep.raster.image import Image
from rs_deep.raster.labels import Labels
from rs_deep.reading.provenance import joined, provenance
from rs_deep.scenes.background import unmarked
from rs_deep.scenes.cells import Cells, whole_picture
from rs_deep.scenes.colours import Colours
from rs_deep.scenes.folder import find_images, open_chip

MOST_EXAMPLES = 10_000  # beyond that, the largest classes are thinned
_Example = tuple[Any, int, int]  # where its picture is, its class id, its group
_SPLITS = {"train", "training", "val", "valid", "validation", "test", "testing"}


@dataclass(frozen=True, eq=False)
class Examples:
    pictures: np.ndarray  # [n, 3, side, side]
    labels: np.ndarray  # positions in `classes`
    folds: np.ndarray
    classes: tuple[MapClass, ...]
    cell_m: float | None
    cell_px: int
    resolution_m: float | None
    files: tuple[Path, ...]
    provenance: dict[str, str] = field(default_factory=lambda: joined([]))
    has_background: bool = False  # whether the last class is "everything else", in cells that no one has marked

    def take(self, chosen: np.ndarray) -> Examples:
        return replace(self, pictures=self.pictures[chosen], labels=self.labels[chosen], folds=self.folds[chosen])


def from_folder(folder: str | Path, bands: str | None, side: int, feedback: Feedback) -> Examples:
    files = [path for path in find_images(folder, feedback) if path.parent != Path(folder)]
    ids, classes = classes_of([path.relative_to(folder).parts[0] for path in files], {})
    if not files:
        raise RsDeepError(tr("{folder} must hold a subfolder of images for each class.").format(folder=folder))
    if {item.name.lower() for item in classes} <= _SPLITS:
        message = tr("{folder} holds the parts of a data set ({parts}), not classes: give the part to train on.")
        raise RsDeepError(message.format(folder=folder, parts=", ".join(item.name for item in classes)))

    def read(path: Path) -> Any:
        try:
            colours = open_chip(path, bands)
            return whole_picture(colours, side), colours.image.grid.width, colours.image.grid.resolution_m or np.nan
        except RsDeepError as error:
            return error

    examples = [(path, number, group) for group, (path, number) in enumerate(zip(files, ids)) if number is not None]
    pictures, labels, groups, classes, sizes = _load(examples, read, classes, side, feedback)
    pixels, resolution = np.median(sizes, axis=0).tolist()
    ground = (pixels * resolution, resolution) if resolution == resolution else (None, None)
    # Chips that were cut from one image follow each other by name, so runs of each class's files are held out together.
    along = np.zeros((len(labels), 1))
    for label, count in enumerate(np.bincount(labels)):
        along[labels == label, 0] = (np.arange(count) + 0.5) / count
    return Examples(
        pictures,
        labels,
        blocked_folds(labels, along, groups),
        classes,
        ground[0],
        round(pixels),
        ground[1],
        tuple(files),
    )


def from_labels(
    images: Sequence[Image], labels: Labels, bands: str | None, cell_m: float | None, side: int, feedback: Feedback
) -> Examples:
    colours, first = [Colours.of(image, bands, feedback) for image in images], images[0].grid
    features = labels.features() if labels.field else None
    resolution = first.resolution_m
    pixels = 256 if first.is_aerial else 64
    polygons = (
        [shape for shape in features.geometries_in(first.crs) if shape and shape.GetDimension() == 2]
        if features
        else []
    )
    if polygons and resolution:  # cells as large as what the user drew, within reason
        pixels = int(np.clip(round(np.sqrt(np.median(areas_m2(polygons, first))) / resolution), 16, pixels))
    cell_m = cell_m or (resolution and pixels * resolution)
    cells = [Cells.of(image.grid, cell_m, pixels) for image in images]
    if features and labels.field:
        ids, classes = classes_in(features, labels.field)
        examples = [
            ((index, view), number, group)
            for index, grid in enumerate(cells)
            for group, (shape, number) in enumerate(zip(features.geometries_in(grid.grid.crs), ids))
            if number is not None
            for view in grid.covering(shape, most=4)
        ]
        log_features(ids, len({group for _, _, group in examples}), feedback)
    else:
        classes, examples = _under_raster(labels, cells, feedback)
    others: list[tuple[int, Window]] = []
    if len(marked := {number for _, number, _ in examples}) == 1:
        own = next(item for item in classes if item.id in marked)
        rest = MapClass(max(own.id, 0) + 1, "rest" if own.name.lower() == "other" else "other", "#8c8c8c")
        others = unmarked(cells, [place for place, _, _ in examples], lambda place: _has_data(cells, colours, place))
        start, classes = max(group for _, _, group in examples) + 1, (own, rest)
        examples += [(place, rest.id, group) for group, place in enumerate(others, start)]
        feedback.info(
            tr("There is one class, so {name} is learned against the rest of the image.").format(name=own.name)
        )

    def read(place: tuple[int, Window]) -> Any:
        pictures, masks = cells[place[0]].pictures(colours[place[0]], [place[1]], side)
        centre = place[0], place[1].y + place[1].height / 2, place[1].x + place[1].width / 2
        return (pictures[0], *centre) if masks.mean() > 0.25 else RsDeepError(tr("An example lies on nodata."))

    pictures, indexes, groups, classes, centres = _load(examples, read, classes, side, feedback)
    folds = blocked_folds(indexes, places_of(*np.array(centres).T), groups)
    files = (*labels.files, *(file for image in images for file in image.files))
    about = joined(provenance(item.reading) for item in colours)
    return Examples(pictures, indexes, folds, classes, cell_m, cells[0].size[0], resolution, files, about, bool(others))


def _has_data(cells: list[Cells], colours: list[Colours], place: tuple[int, Window]) -> bool:
    return bool(cells[place[0]].pictures(colours[place[0]], [place[1]], 16)[1].mean() > 0.5)


def _under_raster(
    labels: Labels, cells: list[Cells], feedback: Feedback
) -> tuple[tuple[MapClass, ...], list[_Example]]:
    """A cell around the labels of each tile in which one class has three quarters of them."""
    found = read_labels(labels, [item.grid for item in cells], feedback)
    examples = []
    for group, (index, members, _, _) in enumerate(found.cells([item.size for item in cells])):
        numbers, counts = np.unique(found.ids[members], return_counts=True)
        if counts.max() >= 0.75 * len(members):
            view = cells[index].around(found.columns[members].mean() + 0.5, found.rows[members].mean() + 0.5)
            examples.append(((index, view), int(numbers[counts.argmax()]), group))
    return found.classes, examples


def _load(
    examples: list[_Example], read: Any, classes: Sequence[MapClass], side: int, feedback: Feedback
) -> tuple[np.ndarray, np.ndarray, np.ndarray, tuple[MapClass, ...], list[Any]]:
    examples = _thinned(examples, feedback)
    pictures, extras = np.empty((len(examples), 3, side, side), np.uint8), []
    kept: list[tuple[int, int]] = []
    for example, result in zip(examples, stream([place for place, _, _ in examples], read, feedback)):
        if isinstance(result, RsDeepError):
            feedback.warn(tr("Passed over: {reason}").format(reason=result))
        else:
            pictures[len(kept)] = result[0]
            kept.append(example[1:])
            extras.append(result[1:])
    ids, groups = np.array(kept, np.int64).reshape(-1, 2).T
    present, labels, counts = np.unique(ids, return_inverse=True, return_counts=True)
    if len(present) < 2:
        raise RsDeepError(
            tr("Examples of at least two classes are needed, and {count} was found.").format(count=len(present))
        )
    named = {item.id: item for item in classes}
    feedback.info(
        tr("Examples: {counts}.").format(counts=", ".join(f"{named[i].name}: {n}" for i, n in zip(present, counts)))
    )
    for item in classes:
        if (count := int((ids == item.id).sum())) < 3:
            feedback.warn(
                tr("The class {name} has only {count} examples: ten are better.").format(name=item.name, count=count)
            )
    return pictures[: len(kept)], labels, groups, tuple(named[number] for number in present), extras


def _thinned(examples: list[_Example], feedback: Feedback) -> list[_Example]:
    if len(examples) <= MOST_EXAMPLES:
        return examples
    ids = np.array([number for _, number, _ in examples])
    feedback.info(tr("{count} of the examples are used, drawn evenly from the classes.").format(count=MOST_EXAMPLES))
    return [examples[index] for index in np.sort(balanced(ids, MOST_EXAMPLES))]
