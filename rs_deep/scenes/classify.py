"""A class for each cell of a raster, or for each of the user's polygons."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import ogr

from rs_deep.classes import MapClass
from rs_deep.clouds.finder import CloudFinder
from rs_deep.clouds.given import GivenClouds
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.area import Area, areas_m2, files_of, footprint
from rs_deep.geo.features import Features, read_features
from rs_deep.i18n import tr
from rs_deep.output.staging import Staging
from rs_deep.output.style import polygon_style
from rs_deep.output.vector import VectorWriter, joined_fields
from rs_deep.raster.image import Image
from rs_deep.raster.opening import open_image, open_raster
from rs_deep.raster.source import ImageSource
from rs_deep.reading.provenance import provenance
from rs_deep.scenes.cells import Cells
from rs_deep.scenes.cluster_svm import judge_together
from rs_deep.scenes.colours import Colours
from rs_deep.scenes.model import FIELDS, SceneModel, bundled_for
from rs_deep.scenes.painting import Painter
from rs_deep.scenes.scoring import Place, Scorer

MOST_CELLS = 1_000_000


@dataclass(frozen=True)
class SceneResult:
    cells: int
    uncertain_cells: int
    areas_km2: dict[str, float]  # by class, with the uncertain apart; empty for imagery without a CRS


@gdal_errors()
def classify_scenes(
    source: ImageSource,
    output: str | Path,
    *,
    model: str | Path | None = None,
    bands: str | None = None,
    zones: str | Path | Features | None = None,
    cell_size_m: float | None = None,
    overlap: float = 0,
    together: str = "none",
    clouds: bool = True,
    cloud_mask: ImageSource | None = None,
    raster: str | Path | None = None,
    areas: str | Path | None = None,
    area: Area | None = None,
    feedback: Feedback | None = None,
) -> SceneResult:
    """Write polygons with their class.

    Args:
        source: A raster or a product: its path, or a `Source`.
        output: The vector file to write.
        model: A model file or a bundled model's name; by default the bundled one that fits.
        bands: What the file does not say, as in "green=2,nir=4,scale=0.0001,nodata=-9999".
        zones: Polygons to classify in place of square cells.
        cell_size_m: A cell's side; by default the model's.
        overlap: The share by which cells overlap, from 0 to 0.9.
        together: Whether like cells are judged together: "none", "cluster-svm" or "neighbours".
        clouds: Whether to look for cloud and its shadow, under which cells are uncertain.
        cloud_mask: Your own mask of them, which is used instead.
        raster: A GeoTIFF to write of the classes.
        areas: A table to write of each class's area.
        area: The part to map; by default all.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback = feedback or Feedback()
    image = open_image(source, feedback)
    colours = Colours.of(image, bands, feedback)
    loaded = SceneModel.load(model or bundled_for(image.grid.resolution_m), feedback)
    colours = colours.without_haze() if loaded.covers else colours  # other models learned from the counts as they are
    scorer = Scorer(colours, cells_for(image, loaded, cell_size_m, overlap), loaded, together != "none")
    given = read_features(zones) if zones else None
    about = provenance(colours.reading, loaded.model.card.name)
    others = [*(given.files if given else ()), *(open_raster(cloud_mask).files if cloud_mask else ())]
    with Staging([*image.files, loaded.model.path, *files_of(area), *others], about) as stage:
        return write_map(
            stage,
            scorer,
            output,
            feedback,
            given=given,
            together=together,
            clouds=clouds,
            cloud_mask=cloud_mask,
            raster=raster,
            areas=areas,
            area=area,
        )


def write_map(
    stage: Staging,
    scorer: Scorer,
    output: str | Path,
    feedback: Feedback,
    *,
    given: Features | None = None,
    together: str = "none",
    clouds: bool = True,
    cloud_mask: ImageSource | None = None,
    raster: str | Path | None = None,
    areas: str | Path | None = None,
    area: Area | None = None,
) -> SceneResult:
    """The work of `classify_scenes`, whose zones are `given`."""
    colours, cells, loaded, grid = scorer.colours, scorer.cells, scorer.model, scorer.cells.grid
    feedback.info(tr("A cell has {width} x {height} pixels.").format(width=cells.size[0], height=cells.size[1]))
    shapes, region = given.geometries_in(grid.crs) if given else [], area.window(grid) if area else grid.window
    if not given:
        cells.check_count(region, MOST_CELLS)
    doubt = MapClass(loaded.uncertain_id, tr("uncertain"), "#d9d9d9")
    names = {item.id: item.name for item in loaded.classes} | {doubt.id: "uncertain"}  # in tables, never translated
    legend = {item.id: item for item in (*loaded.classes, doubt)}
    style = polygon_style(
        f'if("uncertain", {doubt.id}, "class_id")', [(c.id, c.name, c.colour) for c in legend.values()]
    )
    fields, kind = (
        joined_fields(given.fields if given else [], FIELDS),
        ogr.wkbMultiPolygon if given else ogr.wkbPolygon,
    )
    writer = VectorWriter(stage, output, fields, kind, grid.crs, style)
    step = None if given else cells.step
    painter = Painter(stage, raster, colours.image, region, list(legend.values()), step) if raster else None
    table = VectorWriter(stage, areas, [("class", str), ("cells", int), ("area_km2", float)]) if areas else None
    finder = CloudFinder.of(colours.reading) if clouds and not cloud_mask else None
    if finder:
        scorer = replace(scorer, clouds=finder.over(region.grown(max(cells.size)), feedback.part(0, 0.1)))
    elif cloud_mask:
        scorer = replace(scorer, clouds=GivenClouds(cloud_mask, grid, feedback))
    part = feedback.part(0.1 if finder else 0, 0.7 if raster else 1)
    scored = scorer.zones(shapes, region, area, part) if given else scorer.tiles(region, area, part)
    counts: Counter[int] = Counter()
    sizes = dict.fromkeys(legend, 0.0)
    for place, scores, shape, size in _placed(judge_together(scored, together, feedback), cells, shapes):
        verdict: list[Any] = loaded.verdict(scores.logits, float(scores.novelty)) if scores else [None] * len(FIELDS)
        writer.add([*(given.rows[place.where][0] if given else ()), *verdict], shape)
        if scores:
            shown = doubt.id if verdict[-1] else verdict[1]
            counts[shown] += 1
            sizes[shown] += place.valid * size / 1e6
            if painter:
                painter.add(shape if given else place.where, shown)
    if not counts:
        raise RsDeepError(tr("There is nothing to classify: {name} has no data there.").format(name=colours.image.name))
    if painter:
        painter.finish(area, feedback.part(0.7, 1))
    if table:
        for number, count in counts.most_common():
            table.add([names[number], count, sizes[number] if grid.resolution_m else None])
    by_name = {names[number]: sizes[number] for number in counts} if grid.resolution_m else {}
    feedback.info(", ".join(f"{name}: {size:.3f} km²" for name, size in by_name.items()))
    return SceneResult(sum(counts.values()), counts[doubt.id], by_name)


def cells_for(image: Image, model: SceneModel, metres: float | None, overlap: float) -> Cells:
    grid = image.grid
    if metres and not grid.resolution_m:
        raise RsDeepError(tr("The imagery has no CRS, so no area can be measured."))
    if not metres and model.cell_m and grid.resolution_m:
        coarsest = model.coarsest_m
        if grid.resolution_m > 1.01 * coarsest:
            message = tr("{name} has pixels of {found:.3g} m, and the model {model} needs {limit:.3g} m or finer.")
            raise RsDeepError(
                message.format(name=image.name, found=grid.resolution_m, model=model.model.card.name, limit=coarsest)
            )
    return Cells.of(grid, metres or model.cell_m, model.cell_px, min(max(overlap, 0), 0.9))


def _placed(scored: Iterator[tuple[Place, Any]], cells: Cells, zones: list[Any]) -> Iterator[tuple[Any, ...]]:
    """Each with its polygon, and its square metres on the image. Tiles are measured many at a time."""
    grid = cells.grid
    if zones:
        seen = footprint(grid, grid.crs)
        for place, scores in scored:
            shape = zones[place.where] and ogr.ForceTo(zones[place.where], ogr.wkbMultiPolygon)
            part = shape.Intersection(seen) if scores else None
            yield place, scores, shape, 0.0 if part is None or part.IsEmpty() else float(areas_m2([part], grid)[0])
    while batch := list(islice(scored, 256)):
        tiles = [place.where for place, _ in batch]
        x, y, width, height = np.array(tiles).T
        sizes = width * height * grid.areas_at(x + width / 2, y + height / 2)
        for item, shape, size in zip(batch, cells.outlines(tiles), sizes.tolist()):
            yield (*item, shape, size)
