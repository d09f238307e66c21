"""The cells of an image, ranked by how much they look like a few examples."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import ogr

from rs_deep.engine.stream import stream
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.area import Area, files_of
from rs_deep.geo.features import Features, read_features
from rs_deep.geo.grid import Window
from rs_deep.i18n import tr
from rs_deep.models.catalogue import bundled, bundled_path
from rs_deep.output.staging import Staging
from rs_deep.output.style import polygon_style
from rs_deep.output.vector import VectorWriter
from rs_deep.raster.opening import open_image
from rs_deep.raster.source import ImageSource
from rs_deep.reading.provenance import provenance, version
from rs_deep.scenes.cells import Cells
from rs_deep.scenes.colours import Colours
from rs_deep.scenes.feature_cache import FeatureCache
from rs_deep.scenes.likeness import condensed, likeness
from rs_deep.scenes.model import SceneModel, bundled_for
from rs_deep.scenes.scoring import SURE_VALID, Scorer

MOST_CELLS = 100_000  # their features are held together
FIELDS = [("similarity", float), ("rank", int), ("example", bool)]
_HEAT = ((0.8, "#fcffa4"), (0.6, "#fca50a"), (0.45, "#dd513a"), (0.3, "#932667"), (0.15, "#420a68"), (-1, "#000004"))


@dataclass(frozen=True)
class SimilarResult:
    cells: int
    examples: int  # the cells under the examples


@gdal_errors()
def find_similar(
    source: ImageSource,
    examples: str | Path | Features,
    output: str | Path,
    *,
    bands: str | None = None,
    cell_size_m: float | None = None,
    area: Area | None = None,
    feedback: Feedback | None = None,
) -> SimilarResult:
    """Write the cells with `similarity` (up to 1), `rank` (1 is the most alike) and `example`.

    The cells' features are kept on disk, so a later search of the same image does not run the network again.

    Args:
        source: A raster or a product: its path, or a `Source`.
        examples: Points or polygons on what to look for. They may lie outside `area`.
        output: The vector file to write.
        bands: What the file does not say, as in "green=2,nir=4,scale=0.0001,nodata=-9999".
        cell_size_m: A cell's side; by default that of `classify_scenes`.
        area: The part to search; by default all.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback = feedback or Feedback()
    image, given = open_image(source, feedback), read_features(examples)
    colours, grid = Colours.of(image, bands, feedback), image.grid
    usual = bundled("scenes")[bundled_for(grid.resolution_m)].settings
    if cell_size_m and not grid.resolution_m:
        raise RsDeepError(tr("The imagery has no CRS, so no area can be measured."))
    is_coarse = (grid.resolution_m or 0) > 1.01 * usual["coarsest_m"]
    cells = Cells.of(grid, cell_size_m or (None if is_coarse else usual["cell_m"]), usual["cell_px"])
    feedback.info(tr("A cell has {width} x {height} pixels.").format(width=cells.size[0], height=cells.size[1]))
    region = area.window(grid) if area else grid.window
    cells.check_count(region, MOST_CELLS)
    searched = [tile for tile in cells.tiles(region) if not area or area.meets(grid, tile)]
    wanted = list(dict.fromkeys(tile for shape in given.geometries_in(grid.crs) for tile in cells.under(shape)))
    scorer = Scorer(colours, cells, SceneModel.load(bundled_path("scenes-backbone"), feedback), True)
    about = provenance(colours.reading, scorer.model.model.card.name)
    with Staging([*image.files, *given.files, *files_of(area)], about) as stage:
        writer = VectorWriter(stage, output, FIELDS, ogr.wkbPolygon, grid.crs, _heat_map())
        tiles = list(dict.fromkeys([*searched, *wanted])) if wanted else []
        features = _features(scorer, tiles, feedback.part(0, 0.95))
        rows = {tile: row for row, tile in enumerate(tiles) if np.isfinite(features[row, 0])}
        chosen, found = {tile for tile in wanted if tile in rows}, [tile for tile in searched if tile in rows]
        if not chosen:
            message = tr("None of the examples in {examples} lies on the data of {name}.")
            raise RsDeepError(message.format(examples=given.name or "EXAMPLES", name=image.name))
        if not found:
            raise RsDeepError(tr("There is nothing to classify: {name} has no data there.").format(name=image.name))
        if len(rows) < len(tiles):
            features = features[list(rows.values())]
        marked = [row for row, tile in enumerate(rows) if tile in chosen]
        scores = dict(zip(rows, likeness(condensed(features), marked).tolist()))
        found.sort(key=lambda tile: (-round(scores[tile], 4), tile not in chosen))
        for rank, (tile, shape) in enumerate(zip(found, cells.outlines(found)), 1):
            writer.add([round(scores[tile], 4), rank, tile in chosen], shape)
        feedback.check()
    return SimilarResult(len(found), len(chosen))


def _features(scorer: Scorer, tiles: Sequence[Window], feedback: Feedback) -> np.ndarray:
    """A row for each tile, of NaN where it has too little data. Whole groups are computed, to serve any extent."""
    cells, colours, model = scorer.cells, scorer.colours, scorer.model
    reading, rows = colours.reading, {tile: row for row, tile in enumerate(tiles)}
    settings = version(), reading.whole.location, str(reading), reading.bands_text, cells.size
    files = reading.whole.files
    cache = FeatureCache.of([*files, model.model.path], settings) if files else FeatureCache(None)
    width = model.run(np.zeros((1, 3, model.side, model.side), np.uint8), ["features"])[0].shape[1]
    features, size = np.empty((len(tiles), width), np.float16), cells.group_size(scorer.is_striped)

    def work(group: Window) -> np.ndarray:
        pictures, masks = cells.pictures(colours, [cells.view(tile) for tile in cells.tiles(group)], model.side)
        shares, values = masks.mean(axis=(1, 2)), np.full((len(masks), width), np.nan, np.float16)
        if (kept := shares >= SURE_VALID * cells.largest_share).any():
            values[kept] = model.run(pictures[kept], ["features"])[0]
        return values

    def take(group: Window, values: np.ndarray) -> None:
        for tile, row in zip(cells.tiles(group), values):
            if tile in rows:
                features[rows[tile]] = row

    missing = []
    for whole in dict.fromkeys(tile.cells(*size)[0] for tile in tiles):
        group = whole.intersection(cells.grid.window) or whole
        if (kept := cache.get(group)) is None:
            missing.append(group)
        else:
            take(group, kept)
    for group, values in zip(missing, stream(missing, work, feedback, together=1, cost=scorer.cost)):
        cache.put(group, values)
        take(group, values)
    if missing:
        cache.tidy()
    return features


def _heat_map() -> str:
    steps = " ".join(f'WHEN "similarity" >= {least} THEN {step}' for step, (least, _) in enumerate(_HEAT))
    labels = [f"≥ {least:g}" for least, _ in _HEAT[:-1]] + [f"< {_HEAT[-2][0]:g}"]
    return polygon_style(f"CASE {steps} END", [(step, labels[step], item[1]) for step, item in enumerate(_HEAT)], 0.6)
