"""What was flooded between two dates."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import ogr

from rs_deep.engine.mapping import output_grid
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.area import Area, Shapes, files_of
from rs_deep.geo.features import Features, read_features
from rs_deep.geo.grid import Grid, Window
from rs_deep.i18n import tr
from rs_deep.output.raster import ClassRaster
from rs_deep.output.regions import RegionWriter, large_regions
from rs_deep.output.staging import Staging
from rs_deep.output.vector import VectorWriter, joined_fields
from rs_deep.raster.opening import open_image
from rs_deep.raster.source import ImageSource
from rs_deep.reading.provenance import joined
from rs_deep.water.classes import FLOODED, LAND, RECEDED, UNKNOWN, WATER, flood_classes
from rs_deep.water.detect import Detector
from rs_deep.water.extract import WaterOptions, least_pixels, square_kilometres
from rs_deep.water.masks import prepare, water_on

_AREAS = {"dry_km2": LAND, "water_km2": WATER, "flood_km2": FLOODED, "recede_km2": RECEDED, "unkn_km2": UNKNOWN}


@dataclass(frozen=True)
class FloodResult:
    flooded_area_km2: float | None  # None for imagery without a CRS
    receded_area_km2: float | None
    permanent_area_km2: float | None
    unknown_area_km2: float | None


@gdal_errors()
def map_flood(
    before: ImageSource,
    after: ImageSource,
    output: str | Path,
    *,
    bands: str | None = None,
    before_bands: str | None = None,
    model: str | Path | None = None,
    elevation: ImageSource | None = None,
    max_slope_degrees: float = 15,
    min_area_m2: float = 0,
    polygons: str | Path | None = None,
    districts: str | Path | Features | None = None,
    district_areas: str | Path | None = None,
    area: Area | None = None,
    feedback: Feedback | None = None,
) -> FloodResult:
    """Write, on the grid of `after`, 0 dry, 1 water on both dates, 2 flooded, 3 receded, 255 unknown on either date.

    Args:
        before: Imagery from before the flood, or a mask of 1 for water and 0 for land.
        after: Imagery from during the flood.
        output: The GeoTIFF to write.
        bands: What the file does not say, as in "green=2,nir=4,scale=0.0001,nodata=-9999".
        before_bands: The same for `before`, if it differs.
        model: A model file or a bundled model's name; by default the bundled one that fits.
        elevation: Heights in metres, which rule out water on slopes.
        max_slope_degrees: The steepest slope with water, where `elevation` is given.
        min_area_m2: The smallest flooded or receded patch to keep.
        polygons: A vector file to write of the map's patches.
        districts: Polygons in which to sum the areas.
        district_areas: A vector file to write of `districts` with the area of each class.
        area: The part to map; by default all.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback, options = feedback or Feedback(), WaterOptions(model, elevation, max_slope_degrees)
    if district_areas and districts is None:
        raise RsDeepError(tr("Areas by district need a layer of districts (DISTRICTS)."))
    images = [open_image(source, feedback) for source in (before, after)]
    grid, classes = output_grid(images[1], area), flood_classes()
    if images[0].date and images[1].date and images[0].date > images[1].date:
        feedback.warn(tr("The image given as before is dated later than the one given as after."))
    dates = [
        prepare(*given, options, feedback)
        for given in ((images[0], grid, before_bands or bands), (images[1], grid, bands))
    ]
    zones = read_features(districts) if districts and district_areas else None
    read = [*images[0].files, *images[1].files, *options.files, *files_of(area), *(zones.files if zones else ())]
    with Staging(read, joined(date.provenance for date in dates if isinstance(date, Detector))) as stage:
        raster = ClassRaster(stage, output, grid, classes, UNKNOWN, transparent=[LAND])
        regions = RegionWriter(stage, polygons, grid, classes[1:]) if polygons else None
        tally = _Districts(stage, district_areas, zones, grid) if zones and district_areas else None
        first = water_on(grid, dates[0], options, area, stage, feedback.part(0, 0.45))
        second = water_on(grid, dates[1], options, area, stage, feedback.part(0.45, 0.9))
        windows: Iterator[Any] = (
            (window, _change(earlier, later)) for (window, earlier), (_, later) in zip(first, second)
        )
        for value, fill in ((FLOODED, LAND), (RECEDED, WATER)) if min_area_m2 else ():
            windows = large_regions(
                windows, grid, value, fill, least_pixels(min_area_m2, grid), stage, feedback.part(0.9, 0.9)
            )
        totals = np.zeros(4)
        receivers: list[Any] = [receiver for receiver in (regions, tally) if receiver]
        for window, change in windows:
            raster.write(window, change)
            totals += [grid.area_m2(window, change == value) for value in (FLOODED, RECEDED, WATER, UNKNOWN)]
            for receiver in receivers:
                receiver.add(window, change)
        for receiver in receivers:
            receiver.finish(feedback.part(0.9, 1))
    return FloodResult(*(square_kilometres(total, grid) for total in totals.tolist()))


def _change(before: np.ndarray, after: np.ndarray) -> np.ndarray:
    change = np.array([LAND, FLOODED, RECEDED, WATER], np.uint8).take(2 * (before & 1) + (after & 1))
    change[(before | after) == UNKNOWN] = UNKNOWN
    return change


class _Districts:
    """The area of each class in each district. Districts may overlap."""

    def __init__(self, stage: Staging, destination: str | Path, districts: Features, grid: Grid) -> None:
        self._rows, self._grid, self._geometries = districts.rows, grid, districts.geometries_in(grid.crs)
        self._shapes, self._areas = Shapes(self._geometries), np.zeros((len(districts.rows), 256))
        fields = joined_fields(districts.fields, [(name, float) for name in _AREAS])
        self._writer = VectorWriter(stage, destination, fields, ogr.wkbMultiPolygon, grid.crs)

    def add(self, window: Window, change: np.ndarray) -> None:
        for index, part, inside in self._shapes.each(self._grid, window):
            areas = np.broadcast_to(self._grid.pixel_areas_m2(part), part.shape)
            self._areas[index] += np.bincount(change[part.within(window)][inside], areas[inside], 256)

    def finish(self, feedback: Feedback) -> None:
        for (values, _), shape, areas in zip(self._rows, self._geometries, self._areas[:, list(_AREAS.values())]):
            feedback.check()
            sizes = [square_kilometres(size, self._grid) for size in areas]
            self._writer.add([*values, *sizes], shape and ogr.ForceToMultiPolygon(shape))
