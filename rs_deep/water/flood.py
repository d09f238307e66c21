"""What was flooded between two dates."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.area import Area, files_of
from rs_deep.geo.features import Features, read_features
from rs_deep.geo.grid import Grid, Window
from rs_deep.i18n import tr
from rs_deep.output.patches import pixels_in
from rs_deep.output.raster import ClassRaster
from rs_deep.output.regions import RegionWriter, large_regions
from rs_deep.output.staging import Staging
from rs_deep.raster.image import Image
from rs_deep.raster.opening import open_image, open_raster
from rs_deep.raster.source import ImageSource, as_sources
from rs_deep.reading.provenance import joined
from rs_deep.reading.survey import Empty
from rs_deep.water.classes import FLOOD_NAMES, FLOODED, LAND, RECEDED, UNKNOWN, WATER, flood_classes, not_observed
from rs_deep.water.comparison import MOST_VIEWS, Comparison
from rs_deep.water.districts import DistrictAreas, DistrictTable
from rs_deep.water.extract import WaterOptions, square_kilometres
from rs_deep.water.joining import common_grid, lies_on, no_overlap
from rs_deep.water.masks import Occurrence, View, WaterPolygons, view_of, with_recorded_date
from rs_deep.water.zones import Zones, table_beside


@dataclass(frozen=True)
class FloodResult:
    flooded_area_km2: float | None  # None for imagery without a CRS
    receded_area_km2: float | None
    permanent_area_km2: float | None
    unknown_area_km2: float | None
    observed_share: float
    date: datetime.date | None  # the flood's
    district_areas: str | Path | None  # where they were written


@gdal_errors()
def map_flood(
    before: ImageSource | Sequence[ImageSource] | None,
    after: ImageSource | Sequence[ImageSource],
    output: str | Path,
    *,
    usual_water: str | Path | Features | None = None,
    occurrence: ImageSource | None = None,
    min_occurrence: float = 50,
    bands: str | None = None,
    before_bands: str | None = None,
    more_bands: str | None = None,
    model: str | Path | None = None,
    before_model: str | Path | None = None,
    elevation: ImageSource | None = None,
    max_slope_degrees: float = 15,
    min_area_m2: float = 0,
    clouds: bool = True,
    cloud_mask: ImageSource | None = None,
    before_cloud_mask: ImageSource | None = None,
    polygons: str | Path | None = None,
    sources: str | Path | None = None,
    districts: str | Path | Features | None = None,
    district_areas: str | Path | None = None,
    area: Area | None = None,
    feedback: Feedback | None = None,
) -> FloodResult:
    """Write 0 dry, 1 water on both dates, 2 flooded, 3 receded, 255 not observed on one date or both.

    The map lies on the grid of the first image of `after`, extended to cover the others. Of several images of a date,
    each pixel comes from the first that saw it.

    Args:
        before: Imagery from before the flood, or masks of 1 for water and 0 for land: one, several or None.
        after: Imagery or masks from during the flood: one or several.
        output: The GeoTIFF to write.
        usual_water: Polygons of the usual water, in place of `before` or for what that did not see.
        occurrence: A raster of how often each pixel is water, from 0 to 100, to the same end.
        min_occurrence: The least occurrence of usual water, in per cent.
        bands: What the file does not say, as in "green=2,nir=4,scale=0.0001,nodata=-9999".
        before_bands: The same for `before`, if it differs.
        more_bands: The same for a date's images that have another number of bands than its first.
        model: A model file or a bundled model's name; by default the bundled one that fits each image.
        before_model: The same for `before`, if it differs.
        elevation: Heights in metres, which rule out water on slopes.
        max_slope_degrees: The steepest slope with water, where `elevation` is given.
        min_area_m2: The smallest flooded or receded patch to keep.
        clouds: Whether to look for cloud and its shadow.
        cloud_mask: Your own mask of them for the first image of `after`, which is used instead.
        before_cloud_mask: The same for the first image of `before`.
        polygons: A vector file to write of the map's patches.
        sources: A GeoTIFF to write of the images that each pixel came from.
        districts: Polygons in which to sum the areas.
        district_areas: A vector file to write of `districts` with the area of each class; by default beside `output`.
        area: The part to map; by default all.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback, options = feedback or Feedback(), WaterOptions(model, elevation, max_slope_degrees, 0, clouds, cloud_mask)
    before_options = replace(options, model=before_model or model, cloud_mask=before_cloud_mask)
    earlier, later = _opened(before or [], feedback), _opened(after, feedback)
    if district_areas and districts is None:
        raise RsDeepError(tr("Areas by district need a layer of districts (DISTRICTS)."))
    if not later or not (earlier or usual_water or occurrence):
        raise RsDeepError(
            tr("Give an image from during the flood (AFTER), and one of BEFORE, USUAL_WATER and OCCURRENCE.")
        )
    grid, classes = common_grid(later, area), flood_classes()
    if any(one.date and two.date and one.date > two.date for one in earlier for two in later):
        feedback.warn(tr("The image given as before is dated later than the one given as after."))
    first = _views(earlier, grid, before_bands or bands, more_bands, before_options, feedback)
    usual, usual_files = _usual_views(occurrence, min_occurrence, usual_water, grid, feedback)
    first.update(enumerate(usual, len(earlier)))
    second = _views(later, grid, bands, more_bands, options, feedback)
    zones = Zones(read_features(districts), grid, None, feedback) if districts else None
    district_areas = district_areas or (table_beside(output, "district_areas") if zones else None)
    read = [*(file for image in (*earlier, *later) for file in image.files), *usual_files, *files_of(area)]
    read += zones.features.files if zones else ()
    provenance = joined(view.provenance for view in (*first.values(), *second.values()))
    with Staging([*read, *options.files, *before_options.files], provenance) as stage:
        raster = ClassRaster(stage, output, grid, classes, transparent=[LAND], unseen=not_observed())
        regions = RegionWriter(stage, polygons, grid, classes[1:], FLOOD_NAMES, feedback) if polygons else None
        tally = DistrictAreas(zones) if zones else None
        table = DistrictTable(stage, district_areas, tally) if tally and district_areas else None
        comparison = Comparison(first, second, grid, area, stage, sources)
        least = pixels_in(min_area_m2, grid) if min_area_m2 else 0
        windows = _sifted(comparison.windows(feedback.part(0, 0.9)), grid, least, stage, feedback.part(0.9, 1))
        totals = np.zeros(4)
        receivers: list[Any] = [receiver for receiver in (regions, tally) if receiver]
        for window, change in windows:
            raster.write(window, change)
            totals += [grid.area_m2(window, change == value) for value in (FLOODED, RECEDED, WATER, UNKNOWN)]
            for receiver in receivers:
                receiver.add(window, change)
        record = comparison.describe(raster, feedback)
        if table:
            table.write(feedback)
    flooded, receded, permanent, unknown = (square_kilometres(total, grid) for total in totals.tolist())
    if flooded is not None:
        message = tr("Flooded: {flooded:.4f} km². Receded: {receded:.4f} km².")
        feedback.info(message.format(flooded=flooded, receded=receded))
    comparison.observed.log(feedback)
    return FloodResult(flooded, receded, permanent, unknown, comparison.observed.share, record.date, district_areas)


def _opened(sources: ImageSource | Sequence[ImageSource], feedback: Feedback) -> list[Image]:
    """Several band files of one product are one image."""
    images: dict[str, Image] = {}
    for source in as_sources(sources):
        feedback.check()
        image = open_image(source, feedback)
        images.setdefault(image.location, with_recorded_date(image))
        if len(images) > MOST_VIEWS:
            raise RsDeepError(tr("Give from 1 to {limit} images.").format(limit=MOST_VIEWS))
    return list(images.values())


def _views(
    images: Sequence[Image],
    grid: Grid,
    bands: str | None,
    more_bands: str | None,
    options: WaterOptions,
    feedback: Feedback,
) -> dict[int, View]:
    """By position as given. An image that adds nothing is passed over, unless all are such.

    The bands and the model that were named are for images like the first, and not for radar that fills its clouds.
    """
    views, useless = {}, []
    for position, image in enumerate(images):
        options = replace(options, cloud_mask=None) if position else options
        is_like = len(image.bands) == len(images[0].bands)
        try:
            if not lies_on(image, grid):
                useless.append(no_overlap(image))
            elif is_like:
                views[position] = view_of(image, bands, options, feedback)
            else:
                views[position] = view_of(image, more_bands, replace(options, model=None), feedback)
        except Empty as error:
            useless.append(error)
    if useless and not views:
        raise useless[0]
    for reason in useless:
        feedback.warn(str(reason))
    return views


def _usual_views(
    occurrence: ImageSource | None, least: float, polygons: str | Path | Features | None, grid: Grid, feedback: Feedback
) -> tuple[list[View], list[Path]]:
    """Those that stand in for an earlier image, and their files."""
    views: list[View] = []
    files: list[Path] = []
    if occurrence:
        image = open_raster(occurrence)
        if not lies_on(image, grid):
            raise no_overlap(image)
        views.append(Occurrence(image, least, feedback))
        files += image.files
    if polygons:
        features = read_features(polygons)
        views.append(WaterPolygons(features, grid, feedback))
        files += features.files
    return views, files


def _sifted(
    windows: Iterator[tuple[Window, np.ndarray]], grid: Grid, least: int, stage: Staging, feedback: Feedback
) -> Iterator[tuple[Window, np.ndarray]]:
    for value, fill in ((FLOODED, LAND), (RECEDED, WATER)) if least else ():
        windows = large_regions(windows, grid, value, fill, least, stage, feedback)
    return windows
