"""How much ground things take: a grid that covers several others, and the area of polygons on the ellipsoid."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from osgeo import ogr

from rs_deep.geo.area import footprint, outline, window_around
from rs_deep.geo.grid import Grid, Window, spatial_reference
from rs_deep.geo.outlines import POINTS, Outlines, as_wkb
from rs_deep.geo.reprojection import dense, moved

_MAJOR_M, _ECCENTRICITY = 6378137.0, 0.08181919084262  # WGS 84
_SLIGHT = 0.01  # of a pixel


def place_on(grid: Grid, other: Grid) -> Window | None:
    """The pixels, on `grid` or beyond it, that `other` takes. None where it has no place in that CRS."""
    box = Outlines.read([as_wkb(dense(outline(other, other.window)))]).on(grid, other.crs).boxes[:, 0]
    if not np.isfinite(box).all():
        return None
    x, y = (math.floor(value + _SLIGHT) for value in box[:2])
    return Window(x, y, max(1, math.ceil(box[2] - _SLIGHT) - x), max(1, math.ceil(box[3] - _SLIGHT) - y))


def pixels_on(grid: Grid, other: Grid, columns: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Pixel positions of `other`, as those of `grid`."""
    x, y = other.to_map(columns, rows)
    each = np.arange(len(x) + 1)
    placed = Outlines(len(x), x, y, each, each[:-1], np.full(len(x), POINTS)).on(grid, other.crs)
    return placed.x, placed.y


def overlaps(other: Grid, grid: Grid) -> bool:
    """Asked on `other`, which may span more of the world than the CRS of `grid` can show."""
    place = window_around(footprint(grid, other.crs), other)
    return bool(place and place.intersection(other.window))


def around(windows: Sequence[Window]) -> Window:
    x, y = min(window.x for window in windows), min(window.y for window in windows)
    return Window(x, y, max(item.right for item in windows) - x, max(item.bottom for item in windows) - y)


def ground_area_m2(shape: ogr.Geometry | None, crs: str) -> float:
    """A polygon of any size, measured on a cylindrical map of equal areas. NaN without a CRS."""
    if shape is None or shape.GetDimension() < 2:
        return 0.0
    if not crs:
        return math.nan
    reference = spatial_reference(crs)
    if not (reference.IsGeographic() or reference.IsProjected()):
        return shape.GetArea() * reference.GetLinearUnits() ** 2
    left, right, bottom, top = shape.GetEnvelope()
    shape = shape.Clone()
    shape.Segmentize(max(right - left, top - bottom) / 64)
    rings = Outlines.read([as_wkb(shape)])
    longitude, latitude = np.radians(moved(rings.x, rings.y, crs, "EPSG:4326"))
    sine = np.sin(latitude)
    height = sine / (1 - (_ECCENTRICITY * sine) ** 2) + np.arctanh(_ECCENTRICITY * sine) / _ECCENTRICITY
    flat = replace(rings, x=np.unwrap(longitude), y=height * (1 - _ECCENTRICITY**2) / 2)
    return float(flat.areas()[0] * _MAJOR_M**2)
