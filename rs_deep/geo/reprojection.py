"""Geometry in another CRS."""

from __future__ import annotations

import struct
from collections.abc import Iterable
from functools import lru_cache, reduce
from threading import get_ident

import numpy as np
from osgeo import ogr, osr

from rs_deep.geo.grid import Grid, moved_point, spatial_reference

Box = tuple[float, float, float, float]  # left, bottom, right, top

_LATTICE = 65  # points a side of a grid that are looked up in the other CRS
_MARGIN = 0.02  # of a box: more than the lattice's step, so that it reaches a pole or the date line


def reproject(geometry: ogr.Geometry, source: str, target: str) -> ogr.Geometry | None:
    """A copy in the target CRS, or None where it has no place there. Without both CRSs, it stays where it is."""
    geometry = geometry.GetLinearGeometry()
    geometry.FlattenTo2D()
    transformation = _transformation(source, target, get_ident())
    try:
        return None if transformation and geometry.Transform(transformation) else geometry
    except RuntimeError:
        return None


def reproject_onto(geometry: ogr.Geometry, source: str, grid: Grid) -> ogr.Geometry | None:
    """As `reproject`, but of a polygon that is larger than the grid, only the part around it.

    The rest may have no place in the grid's CRS: most of the world has none in a UTM zone.
    """
    boxes = _surroundings(grid, source) if geometry.GetDimension() == 2 else ()
    left, right, bottom, top = geometry.GetEnvelope()
    if not any(right - left > box[2] - box[0] or top - bottom > box[3] - box[1] for box in boxes):
        return reproject(geometry, source, grid.crs)
    whole, parts = mend(reproject(geometry, "", "")), ogr.Geometry(ogr.wkbMultiPolygon)
    around = reduce(ogr.Geometry.Union, (rectangle(*box) for box in boxes))
    for part in _polygons(around.Intersection(whole)) if whole else ():
        part.Segmentize(max(max(east - west, north - south) for west, south, east, north in boxes) / _LATTICE)
        parts.AddGeometry(part)
    return reproject(parts, source, grid.crs)


def moved(x: np.ndarray, y: np.ndarray, source: str, target: str) -> tuple[np.ndarray, np.ndarray]:
    """Many coordinates in the target CRS, with NaN for those that have no place there."""
    transformation = _transformation(source, target, get_ident())
    if transformation is None or not len(x):
        return x, y
    points = np.stack([x, y], axis=1).astype("<f8")
    # As one line, they cross into GDAL and back without becoming Python numbers.
    line = reproject(
        ogr.CreateGeometryFromWkb(struct.pack("<BII", 1, ogr.wkbLineString, len(x)) + points.tobytes()), source, target
    )
    if line is not None and line.GetPointCount() == len(x):
        points = np.frombuffer(line.ExportToWkb(ogr.wkbNDR), "<f8", offset=9).reshape(-1, 2)
    else:
        points = np.array([moved_point(transformation, *point) for point in points.tolist()])
    x, y = np.where(np.isfinite(points), points, np.nan).T
    return x, y


def box_around(grid: Grid, crs: str) -> Box | None:
    """A box in that CRS that holds the grid, or None where no single one is known to."""
    is_geographic = bool(crs) and spatial_reference(crs).IsGeographic()
    x, y = grid.to_map(np.array([0, 0, 1, 1]) * grid.width, np.array([0, 1, 1, 0]) * grid.height)
    boxes = [(x.min(), y.min(), x.max(), y.max())] if crs in ("", grid.crs) else _surroundings(grid, crs)
    boxes = [box for box in boxes if not is_geographic or (box[0] < 180 and box[2] > -180)]
    return boxes[0] if len(boxes) == 1 and not (is_geographic and max(-boxes[0][0], boxes[0][2]) > 180) else None


def mend(geometry: ogr.Geometry | None) -> ogr.Geometry | None:
    if geometry is None or geometry.IsEmpty():
        return None
    if geometry.GetDimension() < 2 or geometry.IsValid():
        return geometry
    mended = geometry.MakeValid()
    return mended.Buffer(0) if mended.GetGeometryType() == ogr.wkbGeometryCollection else mended


def polygon(x: Iterable[float], y: Iterable[float]) -> ogr.Geometry:
    ring, shape = ogr.Geometry(ogr.wkbLinearRing), ogr.Geometry(ogr.wkbPolygon)
    for point in zip(x, y):
        ring.AddPoint_2D(*map(float, point))
    ring.CloseRings()
    shape.AddGeometryDirectly(ring)
    return shape


def rectangle(left: float, bottom: float, right: float, top: float) -> ogr.Geometry:
    return dense(polygon((left, right, right, left), (bottom, bottom, top, top)))


def dense(shape: ogr.Geometry) -> ogr.Geometry:
    """The polygon with points along its sides, which bend in another CRS."""
    if length := shape.GetGeometryRef(0).Length():
        shape.Segmentize(length / 64)
    return shape


def _polygons(shape: ogr.Geometry) -> list[ogr.Geometry]:
    if shape.GetGeometryName() == "POLYGON":
        return [] if shape.IsEmpty() else [shape.Clone()]
    return [found for index in range(shape.GetGeometryCount()) for found in _polygons(shape.GetGeometryRef(index))]


@lru_cache(maxsize=32)
def _surroundings(grid: Grid, crs: str) -> tuple[Box, ...]:
    """Boxes in that CRS around the grid: two where the date line cuts it, none where part of it has no place there."""
    transformation = _transformation(grid.crs, crs, get_ident())
    if transformation is None:
        return ()
    steps = np.linspace(0, 1, _LATTICE)
    places = np.reshape(grid.to_map(*np.meshgrid(steps * grid.width, steps * grid.height)), (2, -1)).T
    try:
        points = np.array(transformation.TransformPoints(places.tolist()))[:, :2]
    except RuntimeError:
        return ()
    if not np.isfinite(points).all():
        return ()
    points = points[np.argsort(points[:, 0])]
    gaps = np.diff(points[:, 0])
    sides = np.split(points, [gaps.argmax() + 1] if gaps.max() > gaps.sum() / 2 else [])
    margin = _MARGIN * sum(np.ptp(side, axis=0) for side in sides)
    boxes = [(*(side.min(axis=0) - margin), *(side.max(axis=0) + margin)) for side in sides]
    if not spatial_reference(crs).IsGeographic():
        return tuple(boxes)
    turns = (0, -360, 360) if boxes[0][2] - boxes[0][0] < 180 else (0,)  # a view may run past the date line
    return tuple((w + turn, max(s, -90), e + turn, min(n, 90)) for w, s, e, n in boxes for turn in turns)


@lru_cache(maxsize=32)
def _transformation(source: str, target: str, thread: int) -> osr.CoordinateTransformation | None:
    """One for each thread, since they cannot be shared."""
    if not source or not target or source == target:
        return None
    references = spatial_reference(source), spatial_reference(target)
    return None if any(item.IsLocal() for item in references) else osr.CoordinateTransformation(*references)
