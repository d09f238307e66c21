"""From a flood map to who and what is under water."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.area import outline
from rs_deep.geo.features import Features, read_features
from rs_deep.geo.grid import Grid
from rs_deep.geo.layers import Layer, LayerSource, open_features
from rs_deep.geo.outlines import LINES, POLYGONS
from rs_deep.i18n import tr
from rs_deep.output.raster import RasterWriter
from rs_deep.output.staging import Staging
from rs_deep.output.style import value_raster_style
from rs_deep.paths import with_extension
from rs_deep.raster.source import ImageSource
from rs_deep.reading.provenance import version
from rs_deep.water.classes import FLOODED, not_observed
from rs_deep.water.districts import DistrictTable
from rs_deep.water.impact.brief import flood_brief
from rs_deep.water.impact.findings import Findings
from rs_deep.water.impact.floodmap import FloodMap
from rs_deep.water.impact.people import People
from rs_deep.water.impact.tables import AffectedLayer, LayerColumns
from rs_deep.water.origins import KEY
from rs_deep.water.slope import open_heights
from rs_deep.water.zones import Zones, table_beside

_DEPTH_RAMP = ((0, "#deebf7"), (0.01, "#deebf7"), (0.5, "#9ecae1"), (1, "#4292c6"), (2, "#08519c"), (4, "#08204b"))
_PEOPLE_FIELDS = [("people", float), ("people_unk", float), ("people_all", float)]


@dataclass(frozen=True)
class FloodImpact:
    """All of the flooded class alone. What had no layer to count in is None."""

    flooded_area_km2: float
    observed_share: float
    affected_people: float | None
    affected_features: int | None
    flooded_length_km: float | None
    flooded_assets_ha: float | None
    date: datetime.date | None  # the flood's
    table: str | Path | None  # where it was written
    mixed_dimensions: tuple[int, ...]  # 0, 1 or 2 for each kind of geometry in `affected`, if it is not of one kind


@gdal_errors()
def assess_flood(
    flood: ImageSource,
    report: str | Path | None,
    *,
    districts: str | Path | Features | None = None,
    district_field: str | None = None,
    assets: LayerSource | Sequence[LayerSource] = (),
    population: ImageSource | None = None,
    elevation: ImageSource | None = None,
    title: str | None = None,
    table: str | Path | None = None,
    affected: str | Path | None = None,
    depth: str | Path | None = None,
    feedback: Feedback | None = None,
) -> FloodImpact:
    """Measure what a flood has put under water, and write a brief of one page. Each layer may be in any CRS.

    Args:
        flood: A result of `map_flood`.
        report: The HTML page to write, or None.
        districts: Polygons in which to sum the figures.
        district_field: The field that names them; by default the likeliest.
        assets: Layers of points, lines or polygons, such as clinics, roads and buildings.
        population: A raster of people per pixel.
        elevation: Heights in metres, for the water's depth.
        title: The brief's heading.
        table: A vector file to write of `districts` with their figures; by default beside `report`.
        affected: A vector file to write of the features that are wholly or partly flooded.
        depth: A GeoTIFF to write of the water's depth in metres.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback, report = feedback or Feedback(), with_extension(report, ".html") if report else None
    listed = [assets] if isinstance(assets, (str, Path, Features, Layer)) else assets or ()
    layers = [open_features(item) for item in listed]
    if depth and not elevation:
        raise RsDeepError(tr("A depth raster needs an elevation model (DEM)."))
    if affected and not layers:
        raise RsDeepError(tr("A layer of affected features needs layers of assets (ASSETS)."))
    source = FloodMap(flood)
    grid, table = source.grid, table or (table_beside(report, "district_impact") if districts and report else None)
    zones = Zones(read_features(districts), grid, district_field, feedback) if districts else None
    zones = zones or (Zones(_whole(grid), grid, None, feedback) if table else None)
    people, heights = People(population, grid) if population else None, open_heights(elevation) if elevation else None
    inputs = [source.image, *layers, zones and zones.features, people and people.image, heights]
    with Staging([file for item in inputs if item for file in item.files], _provenance(source)) as stage:
        page, found = (
            stage.path(report) if report else None,
            Findings(source, zones, layers, people, heights, stage.scratch()),
        )
        columns = LayerColumns(found.exposures, table or "")
        more = [*(_PEOPLE_FIELDS if people else ()), *columns.fields]
        rows = DistrictTable(stage, table, found.districts, more) if table and found.districts else None
        features = AffectedLayer(stage, affected, layers, grid.crs) if affected else None
        raster = _depth_raster(stage, depth, grid) if depth else None
        steps = np.cumsum([0, 2, 2 * bool(heights), *[4 / max(len(layers), 1)] * len(layers)])
        parts = [feedback.part(start / steps[-1], end / steps[-1]) for start, end in zip(steps, steps[1:])]
        found.survey(parts[0])
        found.sound(raster, parts[1])
        for exposure, part in zip(found.exposures, parts[2:]):
            exposure.measure(features.add if features else None, part)
        if rows:
            rows.write(feedback, [*(found.district_people if people else ()), *columns.values])
        for warning in found.warnings():
            feedback.warn(warning)
        if page:
            flood_brief(found, title, ranked=bool(districts)).write(page, stage.metadata)
    result = _result(found, table, features)
    message = tr("Flooded: {flooded:.4f} km². Observed: {share:.1f} % of the area.")
    feedback.info(message.format(flooded=result.flooded_area_km2, share=100 * result.observed_share))
    return result


def _result(found: Findings, table: str | Path | None, features: AffectedLayer | None) -> FloodImpact:
    flood, layers = found.flood, found.exposures
    return FloodImpact(
        flood.areas_m2[FLOODED] / 1e6,
        flood.observed_share,
        float(found.people[0]) if found.population else None,
        sum(item.affected for item in layers) if layers else None,
        float(sum(item.amounts[LINES] for item in layers) / 1e3) if layers else None,
        float(sum(item.amounts[POLYGONS] for item in layers) / 1e4) if layers else None,
        flood.record.date,
        table,
        tuple(sorted(features.dimensions)) if features and features.is_mixed else (),
    )


def _whole(grid: Grid) -> Features:
    return Features([], [((), outline(grid, grid.window))], grid.crs)


def _provenance(flood: FloodMap) -> dict[str, str]:
    items = flood.image.dataset.GetMetadata()
    kept = {key: text for key, text in items.items() if key.startswith("RSDEEP_") and key != KEY}
    return {"RSDEEP_SOURCE": flood.image.name, **kept, "RSDEEP_VERSION": version()}


def _depth_raster(stage: Staging, destination: str | Path, grid: Grid) -> RasterWriter:
    style = value_raster_style(_DEPTH_RAMP, not_observed(-1), clear_below=0.01)
    return RasterWriter(stage, destination, grid, np.float32, -1, style)
