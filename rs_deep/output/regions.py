"""Connected regions of a class map: as polygons with their area and perimeter, and sifted by size."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from rs_deep.classes import MapClass
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import close_dataset
from rs_deep.geo.area import areas_m2, to_pixels
from rs_deep.geo.grid import Grid, Window
from rs_deep.output.scratch import ScratchRaster
from rs_deep.output.staging import Staging
from rs_deep.output.style import polygon_style
from rs_deep.output.vector import VectorWriter

_FIELDS = [("class", str), ("value", int), ("area_m2", float), ("perimeter_m", float)]
_FLUSH_PIXELS = 32 << 20


class RegionWriter:
    """Takes a map window by window, and writes a polygon for each region of `classes`, none of whose ids is 0.

    The classes' names go in the legend. The table has those of `names`, which stay the same in every language.
    """

    def __init__(
        self, stage: Staging, destination: str | Path, grid: Grid, classes: Sequence[MapClass], names: Mapping[int, str]
    ) -> None:
        style = polygon_style("value", [(item.id, item.name, item.colour) for item in classes])
        self._writer = VectorWriter(stage, destination, _FIELDS, ogr.wkbPolygon, grid.crs, style)
        self._stage, self._grid, self._names = stage, grid, {item.id: names[item.id] for item in classes}
        self._raster = ScratchRaster(stage, grid)
        self._kept = np.array([value if value in self._names else 0 for value in range(256)], np.uint8)

    def add(self, window: Window, values: np.ndarray) -> None:
        self._raster.write(window, self._kept.take(values))

    def finish(self, feedback: Feedback) -> None:
        store = ogr.GetDriverByName("GPKG").CreateDataSource(str(self._stage.scratch() / "regions.gpkg"))
        self._stage.writers.callback(close_dataset, store, quietly=True)
        layer = store.CreateLayer("regions", None, ogr.wkbPolygon, ["SPATIAL_INDEX=NO"])
        layer.CreateField(ogr.FieldDefn("value", ogr.OFTInteger))
        layer.StartTransaction()
        band = self._raster.band
        sweep(lambda told: gdal.Polygonize(band, band, layer, 0, callback=told), [self._raster], feedback.part(0, 0.6))
        layer.CommitTransaction()
        features = iter(layer.GetNextFeature, None)
        while batch := list(islice(features, 2000)):
            feedback.check()
            shapes = [(feature.GetField(0), shape) for feature in batch for shape in _valid_parts(feature.geometry())]
            for (value, shape), sizes in zip(shapes, _measure([shape for _, shape in shapes], self._grid)):
                self._writer.add(
                    [self._names[value], value, *(size if size == size else None for size in sizes)], shape
                )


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


def _valid_parts(shape: ogr.Geometry) -> list[ogr.Geometry]:
    """An outline that touches itself at a pixel's corner is not valid."""
    if shape.IsValid():
        return [shape]
    mended = shape.MakeValid()
    return (
        [part.Clone() for part in mended if part.GetDimension() == 2]
        if mended.GetGeometryName() != "POLYGON"
        else [mended]
    )


def _measure(shapes: Sequence[ogr.Geometry], grid: Grid) -> list[list[float]]:
    """Area and perimeter on the ellipsoid, from the size that the pixels have at each stretch of the outline."""
    rings, owners = [], []
    for index, shape in enumerate(shapes):
        wkb, at = shape.ExportToWkb(ogr.wkbNDR), 9
        while at < len(wkb):
            count = int.from_bytes(wkb[at : at + 4], "little")
            rings.append(np.frombuffer(wkb, "<f8", 2 * count, at + 4))
            owners.append(index)
            at += 4 + 16 * count
    lengths = [len(ring) // 2 for ring in rings]
    columns, rows = to_pixels(grid, *np.concatenate(rings).reshape(-1, 2).T)
    across, down = np.abs(np.diff(columns, append=0)), np.abs(np.diff(rows, append=0))
    across[np.cumsum(lengths) - 1] = down[np.cumsum(lengths) - 1] = 0
    width, height = grid.sizes_at(columns, rows)
    perimeters = np.bincount(np.repeat(owners, lengths), across * width + down * height)
    return np.stack([areas_m2(shapes, grid), perimeters], axis=1).tolist()
