"""Water over many dates."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from rs_deep.engine.stream import stream
from rs_deep.errors import Cancelled, RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.area import Area, files_of
from rs_deep.geo.features import Features, read_features
from rs_deep.geo.grid import Grid
from rs_deep.i18n import tr
from rs_deep.output.raster import ValueRaster
from rs_deep.output.staging import Staging
from rs_deep.output.style import BLUES, VIRIDIS
from rs_deep.output.vector import VectorWriter
from rs_deep.raster.dates import find_date
from rs_deep.raster.image import Image
from rs_deep.raster.opening import open_image, open_raster
from rs_deep.raster.source import ImageSource, as_source, as_sources
from rs_deep.reading.provenance import joined
from rs_deep.water.classes import not_observed
from rs_deep.water.counts import MOST_DATES, Counts
from rs_deep.water.estimates import POOR_SHARE, estimate
from rs_deep.water.extract import WaterOptions, square_kilometres
from rs_deep.water.joining import Joined, common_grid, lies_on, no_overlap
from rs_deep.water.masks import WINDOW, Mask, stored_map, view_of, with_recorded_date
from rs_deep.water.series import FIELDS, Observation, series_report
from rs_deep.water.zones import Zones, table_beside


@dataclass(eq=False)
class _Date:
    day: datetime.date | None
    names: list[str] = field(default_factory=list)
    images: list[Image] = field(default_factory=list)
    problems: list[RsDeepError] = field(default_factory=list)
    provenance: list[dict[str, str]] = field(default_factory=list)
    classes: Path | None = None  # on the common grid

    @contextmanager
    def surviving(self, feedback: Feedback) -> Iterator[None]:
        """What is wrong with one image is told, and the run goes on."""
        try:
            with gdal_errors():
                yield
        except Cancelled:
            raise
        except RsDeepError as error:
            self.problems.append(error)
            feedback.warn(tr("{problem} It is left out.").format(problem=error))


@gdal_errors()
def monitor_water(
    sources: Sequence[ImageSource],
    output: str | Path,
    *,
    count: str | Path | None = None,
    table: str | Path | None = None,
    report: str | Path | None = None,
    lakes: str | Path | Features | None = None,
    lake_field: str | None = None,
    lake_table: str | Path | None = None,
    bands: str | None = None,
    model: str | Path | None = None,
    elevation: ImageSource | None = None,
    max_slope_degrees: float = 15,
    min_area_m2: float = 0,
    clouds: bool = True,
    area: Area | None = None,
    feedback: Feedback | None = None,
) -> list[Observation]:
    """Write the share of the dates on which each pixel was seen that it was water. Returns one observation a date.

    The map lies on the first image's grid, extended to cover the others. Images of one date are joined.

    Args:
        sources: The images or water masks of the dates, each a path or a `Source`.
        output: The GeoTIFF to write.
        count: A GeoTIFF to write of the number of dates on which each pixel was seen.
        table: A table to write of each date's water area.
        report: An HTML page to write.
        lakes: Polygons, each of which gets a series of its own.
        lake_field: The field that names them; by default the likeliest.
        lake_table: A table to write of each lake on each date; by default beside `output`.
        bands: What the file does not say, as in "green=2,nir=4,scale=0.0001,nodata=-9999".
        model: A model file or a bundled model's name; by default the bundled one that fits.
        elevation: Heights in metres, which rule out water on slopes.
        max_slope_degrees: The steepest slope with water, where `elevation` is given.
        min_area_m2: The smallest patch to keep.
        clouds: Whether to look for cloud and its shadow.
        area: The part to map; by default all.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback, options = feedback or Feedback(), WaterOptions(model, elevation, max_slope_degrees, min_area_m2, clouds)
    if lake_table and lakes is None:
        raise RsDeepError(tr("A table by lake needs a layer of lakes (LAKES)."))
    sources = as_sources(sources)
    dates, images = _by_date(sources, feedback)
    grid = common_grid(images, area)
    zones = Zones(read_features(lakes), grid, lake_field, feedback) if lakes else None
    read = [*(file for image in images for file in image.files), *(Path(as_source(item).path) for item in sources)]
    with Staging([*read, *options.files, *files_of(area), *(zones.features.files if zones else ())]) as stage:
        frequency = ValueRaster(stage, output, grid, tr("Water frequency"), BLUES, unseen=not_observed(-1))
        counted = _count_raster(stage, count, grid, len(dates)) if count else None
        rows = VectorWriter(stage, table, FIELDS) if table else None
        lake_fields = [("lake", str), *FIELDS]
        lake_rows = VectorWriter(stage, lake_table or lake_table_beside(output), lake_fields) if zones else None
        page = stage.path(report) if report else None
        for index, date in enumerate(dates):
            part = feedback.part(0.9 * index / len(dates), 0.9 * (index + 1) / len(dates))
            _map(date, grid, bands, options, area, stage, part)
        _check_any_used(dates)
        counts = Counts([date.classes for date in dates if date.classes], grid, area, stage, feedback)
        counts.write(frequency, counted)
        observations = [_observe(date, counts, zones) for date in dates]
        _write_tables(observations, rows, lake_rows, feedback)
        stage.metadata.update(joined(part for date in dates for part in date.provenance))
        if page:
            series_report(observations).write(page, stage.metadata)
    return observations


def lake_table_beside(output: str | Path) -> Path:
    return table_beside(output, "lake_areas")


def _by_date(sources: Sequence[ImageSource], feedback: Feedback) -> tuple[list[_Date], list[Image]]:
    """The dates in order, and the images as given. Several band files of one product are one image."""
    if not 0 < len(sources) <= MOST_DATES:
        raise RsDeepError(tr("Give from 1 to {limit} images.").format(limit=MOST_DATES))
    dates: dict[object, _Date] = {}
    images: dict[str, Image] = {}
    for position, source in enumerate(map(as_source, sources)):
        feedback.check()
        path = Path(source.path)
        one = _Date(find_date({}, path.name, path.parent.name), [source.name or path.name])
        with one.surviving(feedback):
            image = with_recorded_date(open_image(source))
            image.close()
            if images.setdefault(image.location, image) is not image:
                continue
            one = _Date(image.date, [image.name], [image])
            if not image.date:
                feedback.warn(tr("{name} has no date in its metadata or its name.").format(name=image.name))
        date = dates.setdefault(one.day or position, _Date(one.day))
        date.names += one.names
        date.images += one.images
        date.problems += one.problems
    if not images:
        _check_any_used(list(dates.values()))
    return sorted(dates.values(), key=lambda date: date.day or datetime.date.max), list(images.values())


def _check_any_used(dates: Sequence[_Date]) -> None:
    if not any(date.classes for date in dates):
        raise dates[0].problems[0]


def _count_raster(stage: Staging, destination: str | Path, grid: Grid, most: int) -> ValueRaster:
    stops = {round(1 + share * (most - 1)): colour for share, colour in VIRIDIS}
    ramp = [(0, not_observed().colour), *stops.items()]
    return ValueRaster(stage, destination, grid, tr("Dates observed"), ramp, np.uint16, MOST_DATES)


def _map(
    date: _Date,
    grid: Grid,
    bands: str | None,
    options: WaterOptions,
    area: Area | None,
    stage: Staging,
    feedback: Feedback,
) -> None:
    """Each image fills what those before it did not see. One that fails halfway leaves no trace."""
    for index, image in enumerate(date.images):
        part = feedback.part(index / len(date.images), (index + 1) / len(date.images))
        with date.surviving(feedback), Staging() as brief:
            if not lies_on(image, grid):
                raise no_overlap(image)
            view = view_of(image, bands, options, feedback)
            earlier = [Mask(open_raster(date.classes))] if date.classes else []
            both = Joined([*earlier, view], grid, area, brief, part.part(0, 0.9))
            windows = grid.window.split(WINDOW, WINDOW)
            found = stream(windows, both.read, part.part(0.9, 1), local=True)
            date.classes = stored_map(zip(windows, (classes for classes, _ in found)), grid, stage)
            date.provenance.append(view.provenance)
        image.close()


def _observe(date: _Date, counts: Counts, zones: Zones | None) -> Observation:
    blank = Observation(date.day, " + ".join(date.names), problem=" ".join(map(str, date.problems)))
    lakes = [replace(blank, name=name) for name in zones.names] if zones else []
    if not date.classes:
        return replace(blank, lakes=lakes)
    whole, by_lake = counts.kinds(date.classes, zones)
    if zones:
        totals = by_lake.sum(axis=1) + zones.beyond(by_lake.sum(axis=1))
        lakes = [_measured(*lake, counts.grid) for lake in zip(lakes, by_lake, totals)]
    return replace(_measured(blank, whole, 0, counts.grid), seen_share=counts.seen_shares[date.classes], lakes=lakes)


def _measured(blank: Observation, areas: np.ndarray, whole: float, grid: Grid) -> Observation:
    """`whole` is a lake's area. Of the map, only the ground that some date saw is missed."""
    found = estimate(areas)
    share = float(found.seen / max(whole or found.seen + found.hidden, 1e-9))
    water, seen, *estimates = (square_kilometres(size, grid) for size in found[:5])
    likely, low, high = estimates if found.seen else (None, None, None)
    poor = share < 1 - POOR_SHARE or found.water < (1 - POOR_SHARE) * found.likely
    return Observation(blank.date, blank.name, water, seen, min(share, 1), likely, low, high, poor, blank.problem)


def _write_tables(
    observations: Sequence[Observation], rows: VectorWriter | None, lake_rows: VectorWriter | None, feedback: Feedback
) -> None:
    if rows:
        for item in observations:
            rows.add(item.row(item.name))
    if lake_rows:
        for series in zip(*(item.lakes for item in observations)):
            feedback.check()
            for item, lake in zip(observations, series):
                lake_rows.add([lake.name, *lake.row(item.name)])
    if poor := [str(item.date or item.name) for item in observations if item.poor]:
        message = tr("Much was not observed on {count} of {total} dates, which are marked as poor: {dates}.")
        feedback.warn(message.format(count=len(poor), total=len(observations), dates=", ".join(poor)))
