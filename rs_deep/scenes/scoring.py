"""A model run over the tiles of an image, or over its zones."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from rs_deep.clouds.finder import FoundClouds
from rs_deep.clouds.given import GivenClouds
from rs_deep.engine.stream import WINDOW_COST, stream
from rs_deep.feedback import Feedback
from rs_deep.geo.area import Area
from rs_deep.geo.grid import Window
from rs_deep.scenes.cells import Cells
from rs_deep.scenes.colours import Colours
from rs_deep.scenes.infrared import SIDE, Infrared
from rs_deep.scenes.model import SceneModel, Scores

_LEAST_VALID, SURE_VALID = 0.05, 0.35  # the shares of a cell below which it is left out, and is uncertain
_MOST_HIDDEN = 0.4  # of a cell, by cloud and its shadow


class Place(NamedTuple):
    where: Any  # a tile, or a zone's position
    valid: float  # the share that is not nodata


@dataclass(frozen=True, eq=False)
class Scorer:
    colours: Colours
    cells: Cells
    model: SceneModel
    features: bool
    clouds: FoundClouds | GivenClouds | None = None

    def tiles(self, region: Window, area: Area | None, feedback: Feedback) -> Iterator[tuple[Place, Scores | None]]:
        def work(group: Window) -> list[tuple[Place, Scores]]:
            tiles = [tile for tile in self.cells.tiles(group) if not area or area.meets(self.cells.grid, tile)]
            views = [self.cells.view(tile) for tile in tiles]
            scored = zip(tiles, views, self._score(views))
            return [
                (Place(tile, self._share(mask, view, tile)), scores) for tile, view, (scores, mask) in scored if scores
            ]

        results = stream(self.cells.groups(region, self.is_striped), work, feedback, together=1, cost=self.cost, held=0)
        return (item for items in results for item in items if item[0].valid)

    def zones(
        self, shapes: Sequence[Any], region: Window, area: Area | None, feedback: Feedback
    ) -> Iterator[tuple[Place, Scores | None]]:
        """A zone gets the mean scores of its cells, and none where it has no imagery."""

        def work(item: tuple[int, list[Window]]) -> tuple[Place, Scores | None]:
            views = [
                view
                for view in item[1]
                if view.intersection(region) and (not area or area.meets(self.cells.grid, view))
            ]
            scored = self._score(views)
            present = [scores for scores, _ in scored if scores]
            mean = Scores(*(np.mean(column, axis=0) for column in zip(*present))) if present else None
            return Place(item[0], float(np.mean([mask.mean() for _, mask in scored] or 0))), mean

        views = ((index, self.cells.covering(shape)) for index, shape in enumerate(shapes))
        return stream(views, work, feedback, total=len(shapes), cost=self.cost, held=0)

    @cached_property
    def _infrared(self) -> Infrared | None:
        return self.model.infrared_of(self.colours.reading)

    @property
    def is_striped(self) -> bool:
        return self.colours.image.block[0] >= self.cells.grid.width

    @property
    def cost(self) -> int:
        """The bytes for a group of cells: its pictures, the network and, without overviews, GDAL's blocks under it."""
        image, cells = self.colours.image, self.cells
        if image.dataset.GetRasterBand(1).GetOverviewCount():
            return 2 * WINDOW_COST
        spans = zip(cells.group_size(self.is_striped), cells.size, cells.step, image.block, image.grid.window[2:])
        pixels = math.prod(min(group + size - step + block, whole) for group, size, step, block, whole in spans)
        return 2 * WINDOW_COST + pixels * image.dataset.RasterCount * image.dtype.itemsize

    def _score(self, views: list[Window]) -> list[tuple[Scores | None, np.ndarray]]:
        if not views:
            return []
        pictures, masks = self.cells.pictures(self.colours, views, self.model.side)
        shares = np.count_nonzero(masks, axis=(1, 2)) / masks[0].size
        kept = shares >= min(_LEAST_VALID, self.cells.largest_share / 2)
        kept &= shares > 0
        rows: Iterator[Any] = iter(())
        if kept.any():
            infrared = self._infrared
            signs = self.cells.pictures(infrared, views, SIDE)[0][kept] if infrared else None
            scores = self.model.score(pictures[kept], self.features, signs)
            scores.novelty[(shares < SURE_VALID)[kept] | np.array([self._is_hidden(view) for view in views])[kept]] = 1
            rows = zip(*scores)
        return [(Scores(*next(rows)) if keep else None, mask) for keep, mask in zip(kept, masks)]

    def _is_hidden(self, view: Window) -> bool:
        hidden = self.clouds.hidden(view) if self.clouds else None
        return hidden is not None and bool(hidden.mean() > _MOST_HIDDEN)

    def _share(self, mask: np.ndarray, view: Window, tile: Window) -> float:
        """How much of the tile is valid, from the mask of its cell."""
        across, down = (len(mask) / side for side in self.cells.size)
        part = tile.relative_to(view)
        x, y = min(int(part.x * across), len(mask) - 1), min(int(part.y * down), len(mask) - 1)
        return float(mask[y : max(y + 1, round(part.bottom * down)), x : max(x + 1, round(part.right * across))].mean())
