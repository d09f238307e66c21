"""Pixel grids, windows on them, and the pixels of a window."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from osgeo import gdal, gdal_array, osr

# Ground distances are measured at this many rows and columns of a grid, and interpolated between them.
_LATTICE = (129, 17)
AERIAL_M = 1.5  # the largest pixel of aerial imagery


class Pixels(NamedTuple):
    data: np.ndarray  # [bands, height, width], in the stored type
    valid: np.ndarray  # [height, width], bool


class Window(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def shape(self) -> tuple[int, int]:
        return self.height, self.width

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.y, self.bottom), slice(self.x, self.right)

    def grown(self, margin: int) -> Window:
        return Window(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def aligned(self, step: int, phase: tuple[int, int] = (0, 0)) -> Window:
        """The smallest window around this one whose edges are multiples of `step`, once `phase` (x, y) is added."""
        x, y = self.x - (self.x + phase[0]) % step, self.y - (self.y + phase[1]) % step
        return Window(x, y, self.right - x + (x - self.right) % step, self.bottom - y + (y - self.bottom) % step)

    def intersection(self, other: Window) -> Window | None:
        x, y = max(self.x, other.x), max(self.y, other.y)
        width, height = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Window(x, y, width, height) if width > 0 and height > 0 else None

    def relative_to(self, outer: Window) -> Window:
        return Window(self.x - outer.x, self.y - outer.y, self.width, self.height)

    def within(self, outer: Window) -> tuple[slice, slice]:
        """Where this window lies in an array that covers `outer`."""
        return self.relative_to(outer).slices

    def cells(self, width: int, height: int) -> list[Window]:
        """The cells of that size, counted from the grid's origin, that this window touches, row by row."""
        rows = range(self.y - self.y % height, self.bottom, height)
        columns = range(self.x - self.x % width, self.right, width)
        return [Window(x, y, width, height) for y in rows for x in columns]

    def split(self, width: int, height: int) -> list[Window]:
        """This window cut along the edges of its `cells`."""
        return [part for cell in self.cells(width, height) if (part := cell.intersection(self))]


@dataclass(frozen=True)
class Grid:
    width: int
    height: int
    transform: tuple[float, ...] | None = None  # GDAL's six numbers
    crs: str = ""  # WKT, of the transform or of the control points
    gcps: tuple[tuple[float, ...], ...] = ()  # (x, y, z, column, row) each, as gdal.GCP takes them

    @property
    def window(self) -> Window:
        return Window(0, 0, self.width, self.height)

    @cached_property
    def affine(self) -> tuple[float, ...]:
        """The transform, or the best fit to the control points, or where QGIS draws a raster that has neither."""
        fitted = gdal.GCPsToGeoTransform([gdal.GCP(*point) for point in self.gcps]) if self.gcps else None
        return self.transform or fitted or (0.0, 1.0, 0.0, 0.0, 0.0, -1.0)

    @property
    def is_south_up(self) -> bool:
        return self.affine[5] > 0

    def to_map(self, column: Any, row: Any) -> tuple[Any, Any]:
        """Map coordinates of pixel positions (numbers or arrays); (0, 0) is the first pixel's outer corner."""
        x, xx, xy, y, yx, yy = self.affine
        return x + column * xx + row * xy, y + column * yx + row * yy

    def crop(self, window: Window) -> Grid:
        if window == self.window:
            return self
        gcps = tuple((x, y, z, column - window.x, row - window.y) for x, y, z, column, row in self.gcps)
        x, y = self.to_map(window.x, window.y)
        transform = None if gcps and not self.transform else (x, *self.affine[1:3], y, *self.affine[4:])
        return replace(self, width=window.width, height=window.height, transform=transform, gcps=gcps)

    def georeference(self, dataset: gdal.Dataset) -> None:
        """Put a dataset of this size on this grid."""
        if self.transform:
            dataset.SetGeoTransform(self.transform)
            if self.crs:
                dataset.SetProjection(self.crs)
        elif self.gcps:
            dataset.SetGCPs([gdal.GCP(*point) for point in self.gcps], self.crs)

    def create(self, bands: int = 1, dtype: Any = np.uint8) -> gdal.Dataset:
        """A dataset of zeros in memory, placed by `affine`: for rasterising and polygonising."""
        dataset = gdal.GetDriverByName("MEM").Create("", self.width, self.height, bands, gdal_type(dtype))
        replace(self, transform=self.affine).georeference(dataset)
        return dataset

    @property
    def pixel_size_m(self) -> tuple[float, float] | None:
        """A central pixel's width and height on the ground, or None for a grid without a CRS."""
        steps = self._ground_steps[:, _LATTICE[0] // 2, _LATTICE[1] // 2]
        across, down = np.linalg.norm(steps, axis=-1).tolist()
        return (across, down) if math.isfinite(across * down) else None

    @property
    def resolution_m(self) -> float | None:
        size = self.pixel_size_m
        return math.sqrt(size[0] * size[1]) if size else None

    @property
    def is_aerial(self) -> bool:
        """A picture with no place on the map is most likely a photo."""
        return (self.resolution_m or 0) <= AERIAL_M

    def pixel_areas_m2(self, window: Window) -> np.ndarray:
        """Each pixel's area on the ellipsoid (NaN without a CRS), as an array that broadcasts to the window."""
        rows, columns = np.arange(window.y, window.bottom) + 0.5, np.arange(window.x, window.right) + 0.5
        corners = self.areas_at(columns[[0, len(columns) // 2, -1]][None], rows[[0, len(rows) // 2, -1]][:, None])
        if not np.ptp(corners, axis=1).max() > 1e-4 * corners.max():
            columns = columns.mean(keepdims=True)
        return self.areas_at(columns[None], rows[:, None])

    def area_m2(self, window: Window, chosen: np.ndarray) -> float:
        """The area on the ellipsoid of the pixels of `window` that are true in `chosen`."""
        areas = self.pixel_areas_m2(window)
        if areas.shape[1] == 1:
            return float(areas[:, 0] @ np.add.reduce(chosen, axis=1, dtype=np.int32))
        return float(areas[chosen].sum())

    def areas_at(self, column: np.ndarray, row: np.ndarray) -> np.ndarray:
        """The area in square metres of a pixel centred on each of these pixel positions."""
        return self._interpolate(self._lattice_areas, column, row)

    def sizes_at(self, column: np.ndarray, row: np.ndarray) -> list[np.ndarray]:
        """The width and the height in metres of a pixel centred on each of these pixel positions."""
        return [self._interpolate(sizes, column, row) for sizes in np.linalg.norm(self._ground_steps, axis=-1)]

    def _interpolate(self, lattice: np.ndarray, column: np.ndarray, row: np.ndarray) -> np.ndarray:
        y, x = row / self.height * (_LATTICE[0] - 1), column / self.width * (_LATTICE[1] - 1)
        i, j = np.clip(y.astype(int), 0, _LATTICE[0] - 2), np.clip(x.astype(int), 0, _LATTICE[1] - 2)
        down, across = y - i, x - j
        upper = lattice[i, j] * (1 - across) + lattice[i, j + 1] * across
        lower = lattice[i + 1, j] * (1 - across) + lattice[i + 1, j + 1] * across
        return upper * (1 - down) + lower * down

    @cached_property
    def _lattice_areas(self) -> np.ndarray:
        areas = np.linalg.norm(np.cross(*self._ground_steps), axis=-1)
        return np.nan_to_num(areas) if np.isfinite(areas).any() else areas

    @cached_property
    def _ground_steps(self) -> np.ndarray:
        """[2, rows, columns, 3]: the vectors in metres of one pixel across and one down, at each lattice point."""
        if not self.crs or not (self.transform or self.gcps):
            return np.full((2, *_LATTICE, 3), np.nan)
        rows, columns = np.linspace(0, self.height, _LATTICE[0]), np.linspace(0, self.width, _LATTICE[1])
        column, row = np.meshgrid(columns, rows)
        nudges = np.array([(0.05, 0), (-0.05, 0), (0, 0.05), (0, -0.05)])[:, :, None, None]
        points = _in_space(*self.to_map(column + nudges[:, 0], row + nudges[:, 1]), self.crs)
        return (points[::2] - points[1::2]) * 10


def resized(pixels: Pixels, size: tuple[int, int]) -> Pixels:
    """At another (width, height)."""
    stack = np.concatenate([pixels.data, pixels.valid[None].astype(pixels.data.dtype)])
    values = gdal_array.OpenArray(stack).ReadAsArray(
        buf_xsize=size[0], buf_ysize=size[1], resample_alg=gdal.GRIORA_Bilinear
    )
    return Pixels(values[:-1], values[-1] > 0.5)


def spatial_reference(crs: str) -> osr.SpatialReference:
    """A CRS given as WKT or as "EPSG:4326", with x before y as in files and in QGIS."""
    reference = osr.SpatialReference()
    reference.SetFromUserInput(crs)
    reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return reference


def moved_point(transformation: osr.CoordinateTransformation, x: float, y: float) -> tuple[float, float]:
    try:
        return transformation.TransformPoint(x, y)[:2]
    except RuntimeError:
        return np.nan, np.nan


def gdal_type(dtype: Any) -> int:
    return gdal_array.NumericTypeCodeToGDALTypeCode(np.dtype(dtype).type)


def _in_space(x: np.ndarray, y: np.ndarray, crs: str) -> np.ndarray:
    """Cartesian positions in metres, in which neither a pole nor the date line is special."""
    reference = spatial_reference(crs)
    if not (reference.IsGeographic() or reference.IsProjected()):
        return np.stack([x, y, np.zeros_like(x)], axis=-1) * reference.GetLinearUnits()
    if reference.IsProjected():
        geographic = reference.CloneGeogCS()
        geographic.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
        points = np.stack([x.ravel(), y.ravel()], axis=1).tolist()
        transformation = osr.CoordinateTransformation(reference, geographic)
        try:
            moved = np.array(transformation.TransformPoints(points))[:, :2]
        except RuntimeError:  # a world map's corners lie off the Earth
            moved = np.array([moved_point(transformation, *point) for point in points])
        x, y = np.where(np.isfinite(moved), moved, np.nan).T.reshape(2, *x.shape)
    longitude, latitude = x * reference.GetAngularUnits(), y * reference.GetAngularUnits()
    major, minor = reference.GetSemiMajor(), reference.GetSemiMinor()
    normal = major**2 / np.hypot(major * np.cos(latitude), minor * np.sin(latitude))
    radius = normal * np.cos(latitude)
    height = normal * (minor / major) ** 2 * np.sin(latitude)
    return np.stack([radius * np.cos(longitude), radius * np.sin(longitude), height], axis=-1)
