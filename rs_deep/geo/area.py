"""The part of a raster that a run is about, and geometry laid on a grid."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from rs_deep.errors import RsDeepError
from rs_deep.geo.features import Features, read_features
from rs_deep.geo.grid import Grid, Window, spatial_reference
from rs_deep.geo.reprojection import dense, polygon, rectangle, reproject, reproject_onto
from rs_deep.i18n import tr


@dataclass(frozen=True, eq=False)
class Area:
    """An `extent` (xmin, ymin, xmax, ymax) in `crs`, which is the raster's if left out, and a `mask` of polygons."""

    extent: tuple[float, float, float, float] | None = None
    crs: str | None = None
    mask: str | Path | Features | None = None
    _shapes: dict[Grid, Shapes] = field(default_factory=dict, repr=False)

    @property
    def files(self) -> tuple[Path, ...]:
        return self.mask.files if isinstance(self.mask, Features) else (Path(self.mask),) if self.mask else ()

    def window(self, grid: Grid) -> Window:
        window: Window | None = grid.window
        outlines = [reproject_onto(rectangle(*self.extent), self.crs or "", grid)] if self.extent else []
        if self.mask is not None:
            boxes = self._mask(grid).boxes
            outlines.append(rectangle(*boxes[:, :2].min(axis=0), *boxes[:, 2:].max(axis=0)) if len(boxes) else None)
        for outline in outlines:
            around = window_around(outline, grid)
            window = window and around and window.intersection(around)
        if window is None:
            raise RsDeepError(tr("The extent or the mask does not overlap the imagery."))
        return window

    def inside(self, grid: Grid, window: Window) -> np.ndarray | None:
        """Which pixels of the window lie in the mask; None without one."""
        return None if self.mask is None else self._mask(grid).burn(grid, window) > 0

    def meets(self, grid: Grid, window: Window) -> bool:
        return self.mask is None or self._mask(grid).meet(grid, window)

    def _mask(self, grid: Grid) -> Shapes:
        if grid not in self._shapes:
            self._shapes[grid] = Shapes(read_features(self.mask or "").geometries_on(grid))
        return self._shapes[grid]


class Shapes:
    """Polygons, numbered from 1 in the order given, that any thread or worker may burn into windows."""

    def __init__(self, geometries: Iterable[ogr.Geometry | None]) -> None:
        kept = [(number, shape) for number, shape in enumerate(geometries, 1) if shape and shape.GetDimension() == 2]
        self.numbers = np.array([number for number, _ in kept], int)
        self.boxes = np.array([shape.GetEnvelope() for _, shape in kept]).reshape(-1, 4)[:, [0, 2, 1, 3]]
        self._wkb = [bytes(shape.ExportToWkb()) for _, shape in kept]

    def near(self, grid: Grid, window: Window) -> np.ndarray:
        """The positions of the polygons whose boxes meet the window."""
        x, y = _corners(grid, window)
        left, bottom, right, top = self.boxes.T
        return np.flatnonzero((left <= x.max()) & (right >= x.min()) & (bottom <= y.max()) & (top >= y.min()))

    def meet(self, grid: Grid, window: Window) -> bool:
        inner = outline(grid, window).Buffer(-0.01 * math.hypot(*grid.affine[1:3]))
        return any(
            inner.Intersects(ogr.CreateGeometryFromWkb(self._wkb[position])) for position in self.near(grid, window)
        )

    def each(self, grid: Grid, window: Window) -> Iterator[tuple[int, Window, np.ndarray]]:
        """For each polygon that meets the window: its position as given, its part of the window, and its pixels."""
        for position in self.near(grid, window):
            around = window_around(rectangle(*self.boxes[position]), grid)
            if around and (part := around.intersection(window)):
                yield self.numbers[position] - 1, part, self.burn(grid, part, [position]) > 0

    def burn(self, grid: Grid, window: Window, positions: Iterable[int] | None = None) -> np.ndarray:
        """The number of the last polygon over each pixel's centre, or 0."""
        target = replace(grid.crop(window), crs="").create(1, np.int32)
        store = memory_store()
        layer = store.CreateLayer("shapes")
        layer.CreateField(ogr.FieldDefn("number", ogr.OFTInteger))
        for position in self.near(grid, window) if positions is None else positions:
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetField(0, int(self.numbers[position]))
            feature.SetGeometryDirectly(ogr.CreateGeometryFromWkb(self._wkb[position]))
            layer.CreateFeature(feature)
        gdal.RasterizeLayer(target, [1], layer, options=["ATTRIBUTE=number"])
        return target.ReadAsArray()


def files_of(area: Area | None) -> tuple[Path, ...]:
    return area.files if area else ()


def memory_store() -> ogr.DataSource:
    """GDAL 3.11 renamed the driver."""
    return (
        ogr.GetDriverByName("MEM") if int(gdal.VersionInfo()) >= 3110000 else ogr.GetDriverByName("Memory")
    ).CreateDataSource("")


def outline(grid: Grid, window: Window) -> ogr.Geometry:
    return polygon(*_corners(grid, window))


def footprint(grid: Grid, crs: str) -> ogr.Geometry | None:
    return reproject(dense(outline(grid, grid.window)), grid.crs, crs)


def areas_m2(shapes: Iterable[ogr.Geometry], grid: Grid) -> np.ndarray:
    """The areas on the ellipsoid of polygons on this grid, by the size of a pixel at each one's centroid."""
    x, y, areas = np.array([(*shape.Centroid().GetPoint_2D(), shape.GetArea()) for shape in shapes]).T
    _, xx, xy, _, yx, yy = grid.affine
    return areas * grid.areas_at(*to_pixels(grid, x, y)) / abs(xx * yy - xy * yx)


def to_pixels(grid: Grid, x: Any, y: Any) -> tuple[Any, Any]:
    """The column and row positions of map coordinates."""
    column, xx, xy, row, yx, yy = gdal.InvGeoTransform(grid.affine)
    return column + x * xx + y * xy, row + x * yx + y * yy


def window_around(geometry: ogr.Geometry | None, grid: Grid) -> Window | None:
    """The pixels, on the grid or beyond it, that the geometry's box touches."""
    if geometry is None or geometry.IsEmpty() or not np.isfinite(geometry.GetEnvelope()).all():
        return None
    left, right, bottom, top = geometry.GetEnvelope()
    left, right = _as_the_grid_counts(left, right, grid)
    columns, rows = to_pixels(grid, np.array([left, right, right, left]), np.array([bottom, bottom, top, top]))
    x, y = math.floor(columns.min() + 1e-3), math.floor(rows.min() + 1e-3)
    return Window(x, y, max(1, math.ceil(columns.max() - 1e-3) - x), max(1, math.ceil(rows.max() - 1e-3) - y))


def _as_the_grid_counts(left: float, right: float, grid: Grid) -> tuple[float, float]:
    """Longitudes on a grid that reaches the date line. What the line cuts in two may lie at either end of the grid."""
    x, _ = _corners(grid, grid.window)
    reach = np.abs(x).max()
    if not (179 < reach < 361 and grid.crs and spatial_reference(grid.crs).IsGeographic()):
        return left, right
    runs_past = reach > 180.001
    if right - left > (180 if runs_past else 358):
        return x.min(), x.max()
    turn = 360 * round((x.mean() - (left + right) / 2) / 360) * runs_past
    return left + turn, right + turn


def _corners(grid: Grid, window: Window) -> tuple[np.ndarray, np.ndarray]:
    columns, rows = [window.x, window.x, window.right, window.right], [window.y, window.bottom, window.bottom, window.y]
    return grid.to_map(np.array(columns), np.array(rows))
