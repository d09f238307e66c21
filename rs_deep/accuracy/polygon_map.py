"""A map of polygons sampled at the labels."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from osgeo import ogr

from rs_deep.accuracy.design import count_touching
from rs_deep.accuracy.sample import Legend, Sample, are_points, compare, in_terms_of
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.area import Shapes
from rs_deep.geo.features import Features
from rs_deep.geo.grid import Grid, spatial_reference
from rs_deep.i18n import tr
from rs_deep.learning.label_classes import classes_in
from rs_deep.learning.labelled import Labelled, read_labels
from rs_deep.raster.labels import Labels
from rs_deep.raster.opening import open_raster

_EQUAL_AREA = "EPSG:6933"
_NOTHING = -(2**31)

Classified = Sequence[tuple[int, ogr.Geometry]]  # each with its class id


def read_polygon_map(features: Features, field: str) -> tuple[Legend, Classified, str]:
    """The classes, the polygons in a CRS that keeps areas if they are on the Earth, and that CRS."""
    legend, ids = _classes(features, field)
    own = spatial_reference(features.crs) if features.crs else None
    crs = _EQUAL_AREA if own is not None and (own.IsGeographic() or own.IsProjected()) else features.crs
    shapes = _shapes(features, ids, crs)
    if any(shape.GetDimension() != 2 for _, shape in shapes):
        raise RsDeepError(tr("A vector map must consist of polygons."))
    return legend, shapes, crs


def sample_polygons(features: Features, field: str, labels: Labels, zero_is_class: bool, feedback: Feedback) -> Sample:
    legend, shapes, crs = read_polygon_map(features, field)
    ids, on_earth = _classes(features, field)[1], crs == _EQUAL_AREA
    areas: dict[int, float] = defaultdict(float)
    for number, shape in shapes:
        areas[number] += shape.GetArea() / (1e6 if on_earth else 1)
    if labels.field is None:
        grid = open_raster(labels.raster).grid
        has_zero = not legend.named and 0 in areas
        found = read_labels(labels, [grid], feedback, zero_is_class=zero_is_class or has_zero)
        reference, truth = Legend(found.classes, False), found.ids
        mapped = _under_pixels(_shapes(features, ids, grid.crs), grid, found, feedback)
        scattered = 2 * count_touching(found.rows, found.columns) < len(truth)
    else:
        labels = in_terms_of(legend, labels, feedback)
        labelled, scattered = labels.features(), are_points(labels)
        reference, label_ids = _classes(labelled, labels.field or "")
        pairs = _pairs(_shapes(labelled, label_ids, features.crs), _shapes(features, ids, features.crs), feedback)
        truth, mapped = np.array(list(pairs), np.int64).reshape(-1, 2).T
    known = mapped != _NOTHING
    confusion, sizes, warnings = compare(reference, truth[known], legend, mapped[known], areas, int((~known).sum()))
    unit = "km²" if on_earth else tr("map units")
    return Sample(features.name, features.files, confusion, sizes, unit, warnings, scattered)


def _classes(features: Features, field: str) -> tuple[Legend, list[int | None]]:
    """The classes in a field, and each feature's class id."""
    ids, classes = classes_in(features, field)
    return Legend.of_field(classes), ids


def _shapes(features: Features, ids: list[int | None], crs: str) -> Classified:
    pairs = zip(ids, features.geometries_in(crs))
    return [(number, shape) for number, shape in pairs if not (number is None or shape is None or shape.IsEmpty())]


def _under_pixels(shapes: Classified, grid: Grid, found: Labelled, feedback: Feedback) -> np.ndarray:
    outlines, ids = Shapes(shape for _, shape in shapes), np.array([_NOTHING, *(number for number, _ in shapes)])
    mapped = np.full(len(found.ids), _NOTHING)
    for window in grid.window.split(2048, 2048):
        feedback.check()
        rows, columns = found.rows - window.y, found.columns - window.x
        inside = (rows >= 0) & (rows < window.height) & (columns >= 0) & (columns < window.width)
        if inside.any():
            mapped[inside] = ids[outlines.burn(grid, window)[rows[inside], columns[inside]]]
    return mapped


def _pairs(labels: Classified, polygons: Classified, feedback: Feedback) -> Iterator[tuple[int, int]]:
    """A point is one sample. A labelled polygon gives one for each polygon whose middle it holds, and at least one."""
    west, east, south, north = np.array([shape.GetEnvelope() for _, shape in polygons]).reshape(-1, 4).T
    for count, (truth, label) in enumerate(labels):
        feedback.check()
        feedback.progress(count / len(labels))
        left, right, bottom, top = label.GetEnvelope()
        near = [
            polygons[i]
            for i in np.flatnonzero((west <= right) & (east >= left) & (south <= top) & (north >= bottom)).tolist()
        ]
        if label.GetDimension() == 0:
            points = [label.GetGeometryRef(i) for i in range(label.GetGeometryCount())] or [label]
        else:
            held = [(truth, number) for number, shape in near if label.Contains(shape.PointOnSurface())]
            points = [] if held else [label.PointOnSurface()]
            yield from held
        for point in points:
            yield truth, next((number for number, shape in near if shape.Intersects(point)), _NOTHING)
