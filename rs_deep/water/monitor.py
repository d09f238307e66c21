"""Water over many dates."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rs_deep.engine.mapping import output_grid
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.area import Area, files_of
from rs_deep.i18n import tr
from rs_deep.output.raster import ValueRaster
from rs_deep.output.scratch import ScratchRaster
from rs_deep.output.staging import Staging
from rs_deep.output.style import BLUES
from rs_deep.output.vector import VectorWriter
from rs_deep.raster.image import Image
from rs_deep.raster.opening import open_image
from rs_deep.raster.source import ImageSource
from rs_deep.reading.provenance import joined
from rs_deep.reading.survey import Empty
from rs_deep.report.page import Report, format_percent
from rs_deep.water.classes import UNKNOWN, WATER
from rs_deep.water.detect import Detector
from rs_deep.water.extract import WaterOptions, square_kilometres
from rs_deep.water.masks import prepare, water_on

_SEEN = 1 << 16  # a pixel's two counts share one number: the dates seen in its upper half, those wet in its lower
_FIELDS = [("date", str), ("name", str), ("water_km2", float), ("seen_km2", float), ("seen_share", float)]


@dataclass(frozen=True)
class Observation:
    date: datetime.date | None
    name: str
    water_km2: float | None
    seen_km2: float | None  # neither nodata nor cloud
    seen_share: float


@gdal_errors()
def monitor_water(
    sources: Sequence[ImageSource],
    output: str | Path,
    *,
    table: str | Path | None = None,
    report: str | Path | None = None,
    bands: str | None = None,
    model: str | Path | None = None,
    elevation: ImageSource | None = None,
    max_slope_degrees: float = 15,
    min_area_m2: float = 0,
    area: Area | None = None,
    feedback: Feedback | None = None,
) -> list[Observation]:
    """Write, on the first image's grid, the share of the dates on which each pixel was seen that it was water.

    Args:
        sources: The images of the dates, each a path or a `Source`.
        output: The GeoTIFF to write.
        table: A table to write of each date's water area.
        report: An HTML page to write.
        bands: What the file does not say, as in "green=2,nir=4,scale=0.0001,nodata=-9999".
        model: A model file or a bundled model's name; by default the bundled one that fits.
        elevation: Heights in metres, which rule out water on slopes.
        max_slope_degrees: The steepest slope with water, where `elevation` is given.
        min_area_m2: The smallest patch to keep.
        area: The part to map; by default all.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback, options = feedback or Feedback(), WaterOptions(model, elevation, max_slope_degrees, min_area_m2)
    images = _distinct(sources, feedback)
    grid = output_grid(images[0], area)
    images.sort(key=lambda image: image.date or datetime.date.max)
    observations, sources_read = [], []
    with Staging([*(file for image in images for file in image.files), *options.files, *files_of(area)]) as stage:
        raster = ValueRaster(stage, output, grid, tr("Water frequency"), BLUES)
        rows = VectorWriter(stage, table, _FIELDS) if table else None
        page = stage.path(report) if report else None
        counts = ScratchRaster(stage, grid, np.uint32)
        for index, image in enumerate(images):
            part, totals = feedback.part(index / len(images), (index + 1) / len(images)), np.zeros(4)
            try:
                date = prepare(image, grid, bands, options, feedback)
            except Empty as error:
                date = None
                feedback.warn(str(error))
            if isinstance(date, Detector):
                sources_read.append(date.provenance)
            with Staging() as brief:
                for window, found in water_on(grid, date, options, area, brief, part) if date else ():
                    wet, seen = found == WATER, found != UNKNOWN
                    counts.write(window, counts.read(window) + seen * np.uint32(_SEEN) + wet)
                    inside = area.inside(grid, window) if area else None
                    wanted = seen.size if inside is None else inside.sum()
                    totals += np.array([grid.area_m2(window, wet), grid.area_m2(window, seen), seen.sum(), wanted])
            image.close()
            areas = [square_kilometres(total, grid) for total in totals[:2].tolist()]
            observations.append(
                Observation(image.date, image.name, areas[0], areas[1], float(totals[2] / max(totals[3], 1)))
            )
            if rows:
                rows.add([image.date and image.date.isoformat(), image.name, *areas, observations[-1].seen_share])
        for window in grid.window.split(1024, 1024):
            feedback.check()
            seen, wet = np.divmod(counts.read(window), _SEEN)
            raster.write(window, wet / np.maximum(seen, 1), seen > 0)
        stage.metadata.update(joined(sources_read))
        if page:
            _report(observations).write(page, stage.metadata)
    return observations


def _distinct(sources: Sequence[ImageSource], feedback: Feedback) -> list[Image]:
    """Several band files of one product are one date."""
    images: dict[str, Image] = {}
    for source in sources:
        feedback.check()
        image = open_image(source)
        image.close()
        images.setdefault(image.location, image)
        if not image.date:
            feedback.warn(tr("{name} has no date in its metadata or its name.").format(name=image.name))
    if not 0 < len(images) < _SEEN:
        raise RsDeepError(tr("Give from 1 to {limit} images.").format(limit=_SEEN - 1))
    return list(images.values())


def _report(observations: list[Observation]) -> Report:
    report = Report(tr("Water area by date"))
    dated = all(item.date for item in observations)
    places = [item.date if dated else number for number, item in enumerate(observations, 1)]
    water = tr("Water (km²)")
    series = {water: [item.water_km2 if item.seen_share else None for item in observations]}
    report.line_plot(places, series, x_label=tr("Date"), y_label=water, colours=["#0072b2"], y_range=(0, 0))
    if any(item.seen_share < 0.9 for item in observations):
        report.warning(
            tr("Water under cloud or nodata is not counted, so a date that was partly seen shows too little.")
        )
    rows = [(item.date, item.name, item.water_km2, format_percent(item.seen_share)) for item in observations]
    report.table([tr("Date"), tr("Imagery"), water, tr("Seen")], rows)
    return report
