"""Labels of any form, as the pixels that they name."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from rs_deep import compute
from rs_deep.classes import MapClass
from rs_deep.engine.stream import stream
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.area import Shapes, footprint, outline, to_pixels, window_around
from rs_deep.geo.features import Features
from rs_deep.geo.grid import Grid
from rs_deep.i18n import tr
from rs_deep.learning.cells import Cell, cells_of
from rs_deep.learning.class_colours import colours_for
from rs_deep.learning.folds import places_of
from rs_deep.learning.label_classes import check_class_count, classes_in
from rs_deep.learning.sampling import balanced
from rs_deep.learning.thinning import PIXEL_BYTES, Thinning
from rs_deep.raster.image import Image
from rs_deep.raster.labels import Labels
from rs_deep.raster.limits import MAX_LABELLED_PIXELS
from rs_deep.raster.warp import warp

_BLOCK = 1024


@dataclass(frozen=True, eq=False)
class Labelled:
    """One entry in each array a labelled pixel."""

    classes: tuple[MapClass, ...]
    image: np.ndarray  # which of the grids
    rows: np.ndarray
    columns: np.ndarray
    ids: np.ndarray
    groups: np.ndarray  # the feature's position, or -1 for a raster

    def take(self, chosen: np.ndarray) -> Labelled:
        arrays = (self.image, self.rows, self.columns, self.ids, self.groups)
        return Labelled(self.classes, *(array[chosen] for array in arrays))

    @property
    def places(self) -> np.ndarray:
        return places_of(self.image, self.rows, self.columns)

    def cells(self, sizes: Sequence[tuple[int, int]]) -> list[Cell]:
        """`sizes` has a cell's (width, height) for each image."""
        return cells_of(self.image, self.rows, self.columns, sizes)


@gdal_errors()
def read_labels(
    labels: Labels,
    grids: Sequence[Grid],
    feedback: Feedback,
    *,
    zero_is_class: bool = False,
    most_per_class: int | None = None,
) -> Labelled:
    """`zero_is_class` concerns rasters. A class with more than `most_per_class` pixels is thinned at random.

    So are the labels that would not fit in the run's memory: the largest classes with `most_per_class`, or else all.
    """
    if labels.field:
        features = labels.features()
        ids, classes = classes_in(features, labels.field)
        parts = [_from_features(features, ids, grid) for grid in grids]
    else:
        raster = labels.codes(zero_is_class)
        parts = [pixels_of_raster(raster, grid, zero_is_class) for grid in grids]
    thinning = Thinning(compute.current().cache_bytes // PIXEL_BYTES, by_class=bool(most_per_class))
    used = _gather(parts, thinning, feedback)
    found = Labelled((), *thinning.table())
    present, counts = np.unique(found.ids, return_counts=True)
    if labels.field:
        log_features(ids, used, feedback)
    else:
        classes = classes_of_raster(raster, present.tolist())
    if not len(present):
        name = labels.files[0].name if labels.files else features.name
        raise RsDeepError(
            tr("No label of {name} falls on the imagery: check its CRS and its classes.").format(name=name)
        )
    found = replace(found, classes=tuple(item for item in classes if item.id in present))
    listed = ", ".join(f"{item.name}: {thinning.counts[item.id]}" for item in found.classes)
    feedback.info(tr("Labelled pixels: {counts}.").format(counts=listed))
    if thinning.shares and not most_per_class:
        message = tr("The labelled pixels do not all fit in the run's memory, so {count} random ones are used.")
        feedback.warn(message.format(count=len(found.ids)))
    if not most_per_class or counts.max() <= most_per_class:
        return found
    return found.take(np.sort(balanced(found.ids, int(np.minimum(counts, most_per_class).sum()))))


def _gather(parts: list[Iterator[tuple[Any, ...]]], thinning: Thinning, feedback: Feedback) -> int:
    """Returns how many features have pixels."""
    groups: set[int] = set()
    for index, part in enumerate(parts):
        for columns in part:
            feedback.check()
            thinning.add(np.array(np.broadcast_arrays(index, *columns), np.int32))
            groups.update(np.unique(columns[-1]).tolist())
            _check_pixels(sum(thinning.counts.values()))
            check_class_count(len(thinning.counts))
    return len(groups)


def _check_pixels(count: float) -> None:
    if count > MAX_LABELLED_PIXELS:
        raise RsDeepError(tr("The labels cover more than {limit} pixels: use fewer.").format(limit=MAX_LABELLED_PIXELS))


def log_features(ids: Sequence[int | None], used: int, feedback: Feedback) -> None:
    """Say how many features were `used`, and why the others were not."""
    empty = ids.count(None)
    message = tr(
        "Labels: {used} features used; left out: {empty} without a class, "
        "{outside} off the imagery or under another class."
    )
    log = feedback.info if used == len(ids) else feedback.warn
    log(message.format(used=used, empty=empty, outside=len(ids) - used - empty))


def pixels_of_raster(raster: Image, grid: Grid, zero_is_class: bool) -> Iterator[tuple[Any, ...]]:
    """Block by block: the rows, columns, ids and group of the labelled pixels."""
    if len(raster.bands) != 1:
        raise RsDeepError(tr("{name} has several bands, so it is no raster of classes.").format(name=raster.name))
    laid = warp(raster, grid)
    around = grid.window if isinstance(laid, Image) else window_around(footprint(raster.grid, grid.crs), grid)
    region = around and around.intersection(grid.window)
    windows = region.split(_BLOCK, _BLOCK) if region else []
    for window, (data, valid) in zip(windows, stream(windows, laid.read, Feedback())):
        rows, columns = np.nonzero(valid if zero_is_class else valid & (data[0] != 0))
        values = data[0, rows, columns]
        if values.dtype.kind == "f" and (values % 1).any():
            raise RsDeepError(tr("{name} holds fractions, so it is no raster of classes.").format(name=raster.name))
        yield rows + window.y, columns + window.x, values, -1


def classes_of_raster(raster: Image, ids: list[int]) -> tuple[MapClass, ...]:
    check_class_count(len(ids))
    band = raster.dataset.GetRasterBand(1)
    names, table = dict(enumerate(band.GetCategoryNames() or ())), band.GetColorTable() or gdal.ColorTable()
    colours = {i: "#" + bytes(table.GetColorEntry(i)[:3]).hex() for i in ids if 0 <= i < table.GetCount()}
    listed = [names.get(i) or str(i) for i in ids]
    return tuple(MapClass(i, name, colours.get(i) or usual) for i, name, usual in zip(ids, listed, colours_for(listed)))


def _from_features(features: Features, ids: list[int | None], grid: Grid) -> Iterator[tuple[Any, ...]]:
    """Where classes overlap, neither counts. A polygon over no pixel's centre names the pixel that it lies in."""
    shapes = [shape if number is not None else None for shape, number in zip(features.geometries_on(grid), ids)]
    classes = np.array([number or 0 for number in ids], np.int64)
    polygons, burnt, windows = Shapes(shapes), np.zeros(len(ids), bool), set()
    area, pixel = 0.0, abs(grid.affine[1] * grid.affine[5] - grid.affine[2] * grid.affine[4])
    for shape in (shapes[number - 1] for number in polygons.numbers):
        around = window_around(shape, grid)
        if shape and around and (part := around.intersection(grid.window)):
            area += min(shape.GetArea() / pixel, part.width * part.height)
            _check_pixels(min(area, grid.width * grid.height))
            windows.update(part.cells(_BLOCK, _BLOCK))
    for cell in sorted(windows):
        window = cell.intersection(grid.window) or cell
        near = polygons.near(grid, window)
        near = near[np.argsort(classes[polygons.numbers[near] - 1], kind="stable")]
        last, first = polygons.burn(grid, window, near) - 1, polygons.burn(grid, window, near[::-1]) - 1
        rows, columns = np.nonzero(last >= 0)
        last, first = last[rows, columns], first[rows, columns]
        burnt[last] = burnt[first] = True
        agreed = classes[last] == classes[first]
        yield rows[agreed] + window.y, columns[agreed] + window.x, classes[last[agreed]], last[agreed]
    yield _single_pixels([None if done else shape for shape, done in zip(shapes, burnt)], classes, grid)


def _single_pixels(shapes: list[ogr.Geometry | None], classes: np.ndarray, grid: Grid) -> tuple[Any, ...]:
    points = [(index, *point) for index, shape in enumerate(shapes) if shape for point in _points(_traced(shape, grid))]
    groups, x, y = np.array(points).reshape(-1, 3).T
    columns, rows = np.floor(to_pixels(grid, x, y))
    inside = (rows >= 0) & (rows < grid.height) & (columns >= 0) & (columns < grid.width)
    table = np.stack([rows, columns, classes[groups.astype(int)], groups])[:, inside].astype(np.int64)
    table = table[:, np.sort(np.unique(table, axis=1, return_index=True)[1])]
    pixel = table[0] * grid.width + table[1]
    distinct, counts = np.unique(np.unique(np.stack([pixel, table[2]]), axis=1)[0], return_counts=True)
    return tuple(table[:, np.isin(pixel, distinct[counts == 1])])


def _traced(shape: ogr.Geometry, grid: Grid) -> ogr.Geometry:
    """A line's part on the grid, with a vertex in every pixel."""
    if shape.GetDimension() != 1:
        return shape
    part = shape.Intersection(outline(grid, grid.window))
    part.Segmentize(min(np.hypot(grid.affine[1:3], grid.affine[4:6])) / 2)
    return part


def _points(shape: ogr.Geometry) -> list[tuple[float, float]]:
    if shape.GetDimension() == 2:
        return [] if shape.IsEmpty() else [shape.PointOnSurface().GetPoint_2D()]
    if shape.GetGeometryCount():
        return [point for part in shape for point in _points(part)]
    return [shape.GetPoint_2D(index) for index in range(shape.GetPointCount())]
