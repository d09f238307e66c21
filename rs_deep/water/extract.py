"""Water in one image."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from rs_deep.clouds.given import GivenClouds
from rs_deep.engine.mapping import output_grid
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.area import Area, files_of
from rs_deep.geo.grid import Grid, Window
from rs_deep.i18n import tr
from rs_deep.output.patches import pixels_in
from rs_deep.output.raster import ClassRaster, ValueRaster
from rs_deep.output.regions import RegionWriter, large_regions
from rs_deep.output.staging import Staging
from rs_deep.output.style import BLUES
from rs_deep.raster.opening import open_image, open_raster
from rs_deep.raster.source import ImageSource
from rs_deep.water.classes import LAND, UNKNOWN, WATER, WATER_NAMES, not_observed, water_classes
from rs_deep.water.detect import Detector, make_detector
from rs_deep.water.examples import trained_metadata
from rs_deep.water.observed import Observed
from rs_deep.water.slope import Slopes, open_heights


@dataclass(frozen=True)
class WaterOptions:
    """What the water jobs share."""

    model: str | Path | None = None
    elevation: ImageSource | None = None
    max_slope_degrees: float = 15
    min_area_m2: float = 0
    clouds: bool = True
    cloud_mask: ImageSource | None = None

    @property
    def files(self) -> list[str | Path | None]:
        rasters = (open_raster(source) for source in (self.elevation, self.cloud_mask) if source)
        return [self.model, *(file for raster in rasters for file in raster.files)]


@dataclass(frozen=True)
class WaterResult:
    water_area_km2: float | None  # None for an image without a CRS
    unknown_area_km2: float | None


@gdal_errors()
def extract_water(
    source: ImageSource,
    output: str | Path,
    *,
    bands: str | None = None,
    model: str | Path | None = None,
    elevation: ImageSource | None = None,
    max_slope_degrees: float = 15,
    min_area_m2: float = 0,
    clouds: bool = True,
    cloud_mask: ImageSource | None = None,
    probability: str | Path | None = None,
    polygons: str | Path | None = None,
    area: Area | None = None,
    feedback: Feedback | None = None,
) -> WaterResult:
    """Write a raster of 0 for land, 1 for water and 255 for nodata, cloud or its deep shadow.

    Args:
        source: A raster or a product: its path, or a `Source`.
        output: The GeoTIFF to write.
        bands: What the file does not say, as in "green=2,nir=4,scale=0.0001,nodata=-9999".
        model: A model file or a bundled model's name; by default the bundled one that fits.
        elevation: Heights in metres, which rule out water on slopes.
        max_slope_degrees: The steepest slope with water, where `elevation` is given.
        min_area_m2: The smallest patch to keep.
        clouds: Whether to look for cloud and its shadow.
        cloud_mask: Your own mask of them, which is used instead.
        probability: A GeoTIFF to write of the probability of water.
        polygons: A vector file to write of the water bodies.
        area: The part to map; by default all.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback = feedback or Feedback()
    options = WaterOptions(model, elevation, max_slope_degrees, min_area_m2, clouds, cloud_mask)
    image = open_image(source, feedback)
    detector = make_detector(image, bands, model, feedback)
    grid, classes = output_grid(image, area), water_classes()
    about = {**detector.provenance, **trained_metadata(detector)}
    with Staging([*image.files, *options.files, *files_of(area)], about) as stage:
        raster = ClassRaster(stage, output, grid, classes, transparent=[LAND], unseen=not_observed())
        name, unseen = tr("Probability of water"), not_observed(-1)
        chances = ValueRaster(stage, probability, grid, name, BLUES, unseen=unseen) if probability else None
        regions = RegionWriter(stage, polygons, grid, classes[1:], WATER_NAMES, feedback) if polygons else None
        water, unknown, observed = 0.0, 0.0, Observed(grid, area)
        for window, found in water_windows(detector, options, area, stage, feedback, chances):
            raster.write(window, found)
            water += grid.area_m2(window, found == WATER)
            unknown += grid.area_m2(window, found == UNKNOWN)
            observed.add(window, found != UNKNOWN)
            if regions:
                regions.add(window, found)
    result = WaterResult(square_kilometres(water, grid), square_kilometres(unknown, grid))
    if result.water_area_km2 is None:
        feedback.warn(tr("The imagery has no CRS, so no area can be measured."))
    else:
        feedback.info(tr("Water: {water:.4f} km².").format(water=result.water_area_km2))
    observed.log(feedback)
    return result


def square_kilometres(square_metres: float, grid: Grid) -> float | None:
    return square_metres / 1e6 if grid.resolution_m else None


def water_windows(
    detector: Detector,
    options: WaterOptions,
    area: Area | None,
    stage: Staging,
    feedback: Feedback,
    chances: ValueRaster | None = None,
) -> Iterator[tuple[Window, np.ndarray]]:
    """The finished classes of each window of the output's grid."""
    grid = output_grid(detector.image, area)
    slopes = Slopes(open_heights(options.elevation), grid, options.max_slope_degrees) if options.elevation else None
    given = GivenClouds(options.cloud_mask, grid, feedback) if options.cloud_mask else None
    if given or not options.clouds:
        detector = replace(detector, clouds=None, marks_cloud=False)
    if not options.min_area_m2:
        return _predicted(detector, slopes, given, area, feedback, chances)
    least = pixels_in(options.min_area_m2, grid)
    windows = _predicted(detector, slopes, given, area, feedback.part(0, 0.6), chances)
    return large_regions(windows, grid, WATER, LAND, least, stage, feedback.part(0.6, 1))


def _predicted(
    detector: Detector,
    slopes: Slopes | None,
    given: GivenClouds | None,
    area: Area | None,
    feedback: Feedback,
    chances: ValueRaster | None,
) -> Iterator[tuple[Window, np.ndarray]]:
    for window, result, known in detector.windows(area, feedback, probability=bool(chances)):
        classes, *probability = result or (np.full(window.shape, UNKNOWN, np.uint8), np.zeros(window.shape))
        if known is not None:
            classes = np.where(known, classes, np.uint8(UNKNOWN))
        if given and result:
            classes = np.where(given.hidden(window), np.uint8(UNKNOWN), classes)
        if slopes and (chances or (classes == WATER).any()):
            steep = slopes.steep(window)
            classes = np.where(steep & (classes == WATER), np.uint8(LAND), classes)
            probability = [values * ~steep for values in probability]
        if chances:
            # In steps of 1/1024, which compress well. Rounding up keeps water above 0.5.
            chances.write(window, np.ceil(probability[0].clip(0, 1) * 1024) / 1024, classes != UNKNOWN)
        yield window, classes
