"""Connected regions of a class map: as polygons with their area and perimeter, and sifted by size."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from rs_deep.classes import MapClass
from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Grid, Window
from rs_deep.geo.tracing import Polygons, Tracer
from rs_deep.output.scratch import ScratchRaster
from rs_deep.output.staging import Staging
from rs_deep.output.style import polygon_style
from rs_deep.output.vector import VectorWriter

_FIELDS = [("class", str), ("value", int), ("area_m2", float), ("perimeter_m", float)]
_STRIP_ROWS = 256  # a scratch raster's tile
_FLUSH_PIXELS = 32 << 20


class RegionWriter:
    """Takes a map window by window, and writes a polygon for each region of `classes`.

    Rows are traced as soon as they are whole, so that this runs beside the mapping. Every pixel must come once. The
    classes' names go in the legend. The table has those of `names`, which stay the same in every language.
    """

    def __init__(
        self,
        stage: Staging,
        destination: str | Path,
        grid: Grid,
        classes: Sequence[MapClass],
        names: Mapping[int, str],
        feedback: Feedback,
    ) -> None:
        style = polygon_style("value", [(item.id, item.name, item.colour) for item in classes])
        self._writer = VectorWriter(stage, destination, _FIELDS, ogr.wkbPolygon, grid.crs, style)
        self._grid, self._names = grid, {item.id: names[item.id] for item in classes}
        self._raster, self._feedback = ScratchRaster(stage, grid), feedback
        self._tracers = {value: Tracer(grid.width) for value in self._names}
        self._strips = deque(grid.window.split(grid.width, _STRIP_ROWS))
        self._missing = np.full(grid.height, grid.width)  # pixels in each row

    def add(self, window: Window, values: np.ndarray) -> None:
        self._raster.write(window, values)
        self._missing[window.slices[0]] -= window.width
        while self._strips and not self._missing[self._strips[0].slices[0]].any():
            self._feedback.check()
            rows = self._raster.read(self._strips.popleft())
            for value, tracer in self._tracers.items():
                self._write(value, tracer.add(rows == value))
                if not self._strips:
                    self._write(value, tracer.finish())

    def _write(self, value: int, batches: Iterable[Polygons]) -> None:
        for polygons in batches:
            self._feedback.check()
            for shape, sizes in zip(polygons.as_wkb(self._grid), _measure(polygons, self._grid)):
                self._writer.add([self._names[value], value, *sizes], shape)


def large_regions(
    windows: Iterable[tuple[Window, np.ndarray]],
    grid: Grid,
    value: int,
    fill: int,
    least: int,
    stage: Staging,
    feedback: Feedback,
) -> Iterator[tuple[Window, np.ndarray]]:
    """The same map, with `fill` in place of each region of `value` that has fewer than `least` pixels."""
    whole, chosen, sifted = (ScratchRaster(stage, grid) for _ in range(3))
    for window, values in windows:
        whole.write(window, values)
        chosen.write(window, values == value)
    stage.check_room(chosen.path.stat().st_size)
    sweep(
        lambda told: gdal.SieveFilter(chosen.band, None, sifted.band, least, 4, callback=told),
        [chosen, sifted],
        feedback,
    )
    for window in grid.window.split(1024, 1024):
        feedback.check()
        values = whole.read(window)
        values[(values == value) & (sifted.read(window) == 0)] = fill
        yield window, values


def sweep(run: Callable[[Any], Any], rasters: Sequence[ScratchRaster], feedback: Feedback) -> None:
    """Run one of GDAL's row-by-row passes, emptying its cache on the way."""
    calls, every = 0, max(1, _FLUSH_PIXELS // rasters[0].band.XSize)

    def told(fraction: float, *_: Any) -> int:
        nonlocal calls
        calls += 1
        if calls % every == 0:
            for raster in rasters:
                raster.band.FlushCache()
        feedback.progress(fraction)
        return int(not feedback.cancelled())

    try:
        run(told)
    finally:
        feedback.check()


def _measure(polygons: Polygons, grid: Grid) -> list[list[float | None]]:
    """Area and perimeter on the ellipsoid, from the size of a pixel at the centroid and along the outline."""
    x, y, ends = polygons.columns.astype(float), polygons.rows.astype(float), np.cumsum(polygons.points)
    across, down = np.diff(x, append=0), np.diff(y, append=0)
    across[ends - 1] = down[ends - 1] = 0
    width, height = grid.sizes_at(x, y)
    stretches = (x * down, x * x * down / 2, x * (y + down / 2) * down, np.abs(across) * width + np.abs(down) * height)
    starts = (ends - polygons.points)[np.cumsum(polygons.rings) - polygons.rings]
    pixels, columns, rows, perimeters = (np.add.reduceat(values, starts) for values in stretches)
    sizes = np.column_stack([np.abs(pixels) * grid.areas_at(columns / pixels, rows / pixels), perimeters])
    return [[size if size == size else None for size in row] for row in sizes.tolist()]
