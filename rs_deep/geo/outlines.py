"""Many points, lines and polygons as flat arrays of pixel positions, on which numpy works all at once."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from osgeo import ogr

from rs_deep.geo.area import to_pixels
from rs_deep.geo.grid import Grid, Window, spatial_reference
from rs_deep.geo.reprojection import moved, reproject

POINTS, LINES, POLYGONS = 0, 1, 2
_HOLE = 3
_ONE_RING = struct.pack("<BII", 1, 3, 1), struct.pack("<BIIBII", 1, 6, 1, 1, 3, 1)  # as a polygon, or a multipolygon
_HEADER, _COUNT = struct.Struct("<BI").unpack_from, struct.Struct("<I").unpack_from


@dataclass(frozen=True, eq=False)
class Outlines:
    """Features, each of parts, each of vertices. A part is a point, a line or a ring."""

    count: int  # of features, some of which may have no part
    x: np.ndarray
    y: np.ndarray
    starts: np.ndarray  # [parts + 1]: each part's first vertex
    owners: np.ndarray  # [parts]: each part's feature, in rising order
    kinds: np.ndarray  # [parts]

    @classmethod
    def read(cls, shapes: Sequence[bytes | None]) -> Outlines:
        """From WKB, in its own coordinates. Of a collection, only the parts of the highest dimension count."""
        pieces: list[bytes] = []
        kinds: list[int] = []
        ends: list[int] = []
        for shape in shapes:
            if shape and shape.startswith(_ONE_RING) and len(shape) > 22:  # most buildings, so worth a short cut
                pieces.append(shape[13 if shape[1] == ogr.wkbPolygon else 22 :])
                kinds.append(POLYGONS)
            elif shape and _walk(shape, 0, pieces, kinds) < 0:
                del pieces[ends[-1] if ends else 0 :], kinds[ends[-1] if ends else 0 :]
                _walk(_plain(shape), 0, pieces, kinds)
            ends.append(len(kinds))
        x, y = np.frombuffer(b"".join(pieces), "<f8").reshape(-1, 2).T
        starts = np.cumsum([0, *map(len, pieces)]) // 16
        owners = np.repeat(np.arange(len(shapes)), np.diff([0, *ends]))
        return cls(len(shapes), x, y, starts, owners, np.array(kinds, np.int8))

    def on(self, grid: Grid, crs: str) -> Outlines:
        """From coordinates in `crs` to pixel positions. What has no place on the grid's map is NaN."""
        x, y = moved(self.x, self.y, crs, grid.crs)
        if grid.crs and len(x) and spatial_reference(grid.crs).IsGeographic():
            whole_parts = not crs or spatial_reference(crs).IsGeographic()  # a projected one may cross the date line
            around = (
                np.repeat(np.add.reduceat(x, self.starts[:-1]) / self._lengths, self._lengths) if whole_parts else x
            )
            x = x + 360 * np.round((grid.to_map(grid.width / 2, grid.height / 2)[0] - around) / 360)
        return Outlines(self.count, *to_pixels(grid, x, y), self.starts, self.owners, self.kinds)

    def take(self, features: np.ndarray) -> Outlines:
        """The features at these positions, numbered anew."""
        owners, parts = spread(self._first_parts[features], self._first_parts[features + 1])
        _, vertices = spread(self.starts[parts], self.starts[parts + 1])
        starts = np.concatenate([[0], np.cumsum(self._lengths[parts])])
        return Outlines(len(features), self.x[vertices], self.y[vertices], starts, owners, self.kinds[parts])

    @cached_property
    def dimensions(self) -> np.ndarray:
        """POINTS, LINES or POLYGONS for each feature."""
        dimensions = np.zeros(self.count, np.int8)
        dimensions[self.owners] = np.minimum(self.kinds, POLYGONS)
        return dimensions

    @cached_property
    def boxes(self) -> np.ndarray:
        """[4, features]: the least x and y, and the greatest. NaN for a feature without a place."""
        boxes, firsts = np.full((4, self.count), np.nan), self.starts[self._first_parts]
        filled = np.flatnonzero(np.diff(firsts))
        if len(filled):
            extremes = (np.minimum, np.maximum)
            boxes[:, filled] = [end.reduceat(axis, firsts[filled]) for end in extremes for axis in (self.x, self.y)]
        return boxes

    def near(self, window: Window) -> np.ndarray:
        """The positions of the features whose boxes meet the window."""
        left, top, right, bottom = self.boxes
        return np.flatnonzero(
            (left < window.right) & (right >= window.x) & (top < window.bottom) & (bottom >= window.y)
        )

    @cached_property
    def vertex_owners(self) -> np.ndarray:
        return np.repeat(self.owners, self._lengths)

    @cached_property
    def following(self) -> np.ndarray:
        """The vertex at which each vertex's edge ends. A point, and a line's last vertex, lead to themselves."""
        following, lasts = np.arange(1, len(self.x) + 1), self.starts[1:] - 1
        following[lasts] = np.where(self.kinds >= POLYGONS, self.starts[:-1], lasts)
        return following

    @cached_property
    def turns(self) -> np.ndarray:
        """For each vertex, 1 or -1: the factor that makes outer rings run one way and holes the other."""
        return np.repeat(np.where((self._ring_areas >= 0) == (self.kinds != _HOLE), 1, -1), self._lengths)

    def areas(self) -> np.ndarray:
        """Each feature's area on the plane."""
        signs = np.select([self.kinds == POLYGONS, self.kinds == _HOLE], [1, -1], 0)
        return np.bincount(self.owners, signs * np.abs(self._ring_areas), self.count)

    def parts(self) -> list[np.ndarray]:
        """Each part's vertices, as [n, 2]."""
        return np.split(np.stack([self.x, self.y], axis=1), self.starts[1:-1]) if len(self.x) else []

    @cached_property
    def _ring_areas(self) -> np.ndarray:
        x, parts = self.x - np.repeat(self.x[self.starts[:-1]], self._lengths), len(self.kinds)
        strips = (x + x[self.following]) * (self.y[self.following] - self.y) / 2
        return np.bincount(np.repeat(np.arange(parts), self._lengths), strips, parts)

    @cached_property
    def _lengths(self) -> np.ndarray:
        return np.diff(self.starts)

    @cached_property
    def _first_parts(self) -> np.ndarray:
        return np.searchsorted(self.owners, np.arange(self.count + 1))


def spread(starts: np.ndarray, stops: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Every whole number of these ranges: the position of its range, and the number."""
    counts = stops - starts
    index = np.repeat(np.arange(len(counts)), counts)
    return index, np.arange(len(index)) + (starts - np.cumsum(counts) + counts)[index]


def as_wkb(shape: ogr.Geometry | None) -> bytes | None:
    return bytes(shape.ExportToIsoWkb(ogr.wkbNDR)) if shape else None


def _walk(wkb: bytes, at: int, pieces: list[bytes], kinds: list[int]) -> int:
    """Collect the parts of the geometry that starts at `at`. Returns its end, or -1 unless it is flat and straight."""
    order, kind = _HEADER(wkb, at)
    if order != 1 or not 1 <= kind <= 6:
        return -1
    if kind == ogr.wkbPoint:
        pieces.append(wkb[at + 5 : at + 21])
        kinds.append(POINTS)
        return at + 21
    members, at = (1, at + 5) if kind == ogr.wkbLineString else (_COUNT(wkb, at + 5)[0], at + 9)
    for member in range(members):
        if kind > ogr.wkbPolygon:
            if (at := _walk(wkb, at, pieces, kinds)) < 0:
                break
        else:
            start, at = at + 4, at + 4 + 16 * _COUNT(wkb, at)[0]
            if at > start:
                pieces.append(wkb[start:at])
                kinds.append(LINES if kind == ogr.wkbLineString else _HOLE if member else POLYGONS)
    return at


def _plain(wkb: bytes) -> bytes:
    """Without heights, curves or collections."""
    pending, simple = [reproject(ogr.CreateGeometryFromWkb(wkb), "", "")], []
    while pending:
        shape = pending.pop()
        if shape and shape.GetGeometryType() <= ogr.wkbPolygon:
            simple.append(shape)
        elif shape and shape.GetGeometryType() == ogr.wkbTriangle:
            simple.append(ogr.ForceToPolygon(shape))
        elif shape:
            pending += [shape.GetGeometryRef(index).Clone() for index in range(shape.GetGeometryCount())]
    highest = max((shape.GetDimension() for shape in simple), default=POINTS)
    kept = [as_wkb(shape) or b"" for shape in simple if shape.GetDimension() == highest]
    return struct.pack("<BII", 1, ogr.wkbMultiPoint + highest, len(kept)) + b"".join(kept)
