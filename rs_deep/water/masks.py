"""One date of a comparison: imagery to map, or a water mask that the user has, laid on a common grid."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from rs_deep.engine.mapping import output_grid
from rs_deep.engine.stream import stream
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.area import Area, footprint, window_around
from rs_deep.geo.grid import Grid, Window
from rs_deep.i18n import tr
from rs_deep.output.raster import ClassRaster
from rs_deep.output.staging import Staging
from rs_deep.raster.image import Image
from rs_deep.raster.opening import open_raster
from rs_deep.raster.warp import warp
from rs_deep.reading.sample import take_sample
from rs_deep.water.classes import UNKNOWN, WATER, water_classes
from rs_deep.water.detect import Detector, make_detector
from rs_deep.water.extract import WaterOptions, water_windows


def prepare(image: Image, grid: Grid, bands: str | None, options: WaterOptions, feedback: Feedback) -> Image | Detector:
    """A mask or a detector. Whatever is wrong with the image shows here, before any work."""
    warp(image, grid)
    if image.grid.transform and grid.transform:
        around = window_around(footprint(grid, image.grid.crs), image.grid)
        if not (around and around.intersection(image.grid.window)):
            raise RsDeepError(tr("{name} does not overlap the other imagery.").format(name=image.name))
    if len(image.bands) > 1 or not np.isin(np.nan_to_num(take_sample(image, feedback).values), (0, 1, UNKNOWN)).all():
        return make_detector(image, bands, options.model, feedback)
    feedback.info(tr("{name} is read as a water mask: 1 is water, 0 is land.").format(name=image.name))
    # A mask whose 0 is nodata would know of no land.
    return image.select([replace(band, nodata=band.nodata or None) for band in image.bands])


def water_on(
    grid: Grid, date: Image | Detector, options: WaterOptions, area: Area | None, stage: Staging, feedback: Feedback
) -> Iterator[tuple[Window, np.ndarray]]:
    """The classes of each window of `grid`, in the same order for every date."""
    mask = date if isinstance(date, Image) else _mapped(date, grid, options, stage, feedback.part(0, 0.9))
    laid = warp(mask, grid)

    def read(window: Window) -> tuple[Window, np.ndarray]:
        data, valid = laid.read(window)
        inside = area.inside(grid, window) if area else None
        values = np.where(valid if inside is None else valid & inside, data[0], np.uint8(UNKNOWN))
        if ((values != 0) & (values != WATER) & (values != UNKNOWN)).any():
            raise RsDeepError(tr("{name} is no water mask: it has values besides 0, 1 and 255.").format(name=mask.name))
        return window, values.astype(np.uint8)

    return stream(grid.window.split(1024, 1024), read, feedback.part(0.9, 1), local=True)


def _mapped(detector: Detector, grid: Grid, options: WaterOptions, stage: Staging, feedback: Feedback) -> Image:
    """Each date is mapped on its own grid, where the model sees it as it was measured."""
    own, area = detector.image.grid, None
    if own.transform and grid.transform and (outline := footprint(grid, own.crs)):
        left, right, bottom, top = outline.GetEnvelope()
        area = Area((left, bottom, right, top))
    path = stage.scratch() / "water.tif"
    with Staging() as inner:
        raster = ClassRaster(inner, path, output_grid(detector.image, area), water_classes(), UNKNOWN)
        for window, classes in water_windows(detector, options, area, inner, feedback):
            raster.write(window, classes)
    return open_raster(path)
