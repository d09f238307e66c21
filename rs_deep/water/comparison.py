"""Two dates compared pixel by pixel, with an account of which images the result rests on."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np

from rs_deep.classes import MapClass, default_colour
from rs_deep.engine.stream import stream
from rs_deep.feedback import Feedback
from rs_deep.geo.area import Area
from rs_deep.geo.grid import Grid, Window
from rs_deep.i18n import tr
from rs_deep.output.raster import ClassRaster, RasterWriter
from rs_deep.output.staging import Staging
from rs_deep.water import origins, thumbnails
from rs_deep.water.backscatter import Backscatter
from rs_deep.water.classes import FLOODED, LAND, RECEDED, UNKNOWN, WATER, not_observed
from rs_deep.water.joining import Joined
from rs_deep.water.masks import WINDOW, View
from rs_deep.water.observed import Observed
from rs_deep.water.origins import Record

MOST_VIEWS = 99  # of a date: in the raster of sources, the hundreds count the earlier images


class Comparison:
    """The views come by their positions as given, which number them in the raster of `sources`."""

    def __init__(
        self,
        before: Mapping[int, View],
        after: Mapping[int, View],
        grid: Grid,
        area: Area | None,
        stage: Staging,
        sources: str | Path | None,
    ) -> None:
        self._dates = list(before.values()), list(after.values())
        self._grid, self._area, self._stage = grid, area, stage
        self._thumbnails = [thumbnails.Thumbnail(views, grid) for views in self._dates]
        self._seen, self._changed = np.zeros((2, len(before), len(after)))  # pixels, by pair of views
        self.observed = Observed(grid, area)
        name = tr("{after}, compared with {before}")
        pairs = [
            MapClass(100 * i + j + 1, name.format(after=two.origin.name, before=one.origin.name), default_colour(index))
            for index, ((i, one), (j, two)) in enumerate(product(before.items(), after.items()))
        ]
        self._numbers = np.array([pair.id for pair in pairs])
        self._sources = ClassRaster(stage, sources, grid, pairs, unseen=not_observed(0)) if sources else None

    def windows(self, feedback: Feedback) -> Iterator[tuple[Window, np.ndarray]]:
        """Map both dates, and yield the classes of the flood map."""
        grid = self._grid
        first = Joined(self._dates[0], grid, None, self._stage, feedback.part(0, 0.45))
        second = Joined(self._dates[1], grid, self._area, self._stage, feedback.part(0.45, 0.9))
        if backscatter := Backscatter(*self._dates, grid):
            feedback.info(tr("Both dates have radar: where its backscatter stayed the same, nothing has changed."))

        def compare(window: Window) -> tuple[Window, np.ndarray, np.ndarray, np.ndarray]:
            before, by_before = first.read(window)
            after, by_after = second.read(window)
            change = np.array([LAND, FLOODED, RECEDED, WATER], np.uint8).take(2 * (before & 1) + (after & 1))
            change[(before | after) == UNKNOWN] = UNKNOWN
            if backscatter:
                backscatter.correct(window, change, by_before, by_after)
            return window, change, by_before, by_after

        for window, change, *chosen in stream(
            grid.window.split(WINDOW, WINDOW), compare, feedback.part(0.9, 1), local=True
        ):
            self._note(window, change, *chosen)
            yield window, change

    def describe(self, raster: RasterWriter, feedback: Feedback) -> Record:
        """Put the record and the pictures of both dates in the finished map, and warn of unlike sensors."""
        shares = self._seen / max(self._seen.sum(), 1)
        before, after = (
            [replace(view.origin, share=share) for view, share in zip(views, shares.sum(axis=axis).tolist())]
            for views, axis in zip(self._dates, (1, 0))
        )
        unlike = np.array([[one.is_unlike(two) for two in after] for one in before])
        unasked = 1 - self.observed.wanted / (self._grid.width * self._grid.height)
        record = Record(before, after, float(self._changed[unlike].sum() / max(self._changed.sum(), 1)), unasked)
        raster.annotate({origins.KEY: record.as_text()})
        pictures = dict(zip(("BEFORE", "AFTER"), (item.as_text(feedback) for item in self._thumbnails)))
        if any(pictures.values()):
            raster.annotate({**pictures, "PLACE": thumbnails.place_text(self._grid)}, thumbnails.DOMAIN)
        if warning := record.sensor_warning():
            feedback.warn(warning)
        return record

    def _note(self, window: Window, change: np.ndarray, before: np.ndarray, after: np.ndarray) -> None:
        seen, pairs = change != UNKNOWN, before * np.uint16(len(self._dates[1])) + after
        self.observed.add(window, seen)
        for counts, chosen in ((self._seen, seen), (self._changed, (change == FLOODED) | (change == RECEDED))):
            found = np.bincount(pairs[chosen], minlength=counts.size) if counts.size > 1 else np.count_nonzero(chosen)
            counts += np.reshape(found, counts.shape)
        for thumbnail, chosen in zip(self._thumbnails, (before, after)):
            thumbnail.add(window, chosen)
        if self._sources:
            self._sources.write(window, self._numbers[pairs], seen)
