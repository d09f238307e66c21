"""The passes over a flood map, and all that they find."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from rs_deep.engine.stream import stream
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.coverage import Stretches
from rs_deep.geo.grid import Window
from rs_deep.geo.layers import Layer
from rs_deep.i18n import tr
from rs_deep.output.raster import RasterWriter
from rs_deep.raster.image import Image
from rs_deep.reading.survey import no_valid_pixel
from rs_deep.report.axes import format_percent
from rs_deep.water.classes import FLOODED, LAND, RECEDED, UNKNOWN
from rs_deep.water.districts import DistrictAreas
from rs_deep.water.impact.assets import Exposure
from rs_deep.water.impact.depth import Depths
from rs_deep.water.impact.floodmap import FloodMap
from rs_deep.water.impact.people import People
from rs_deep.water.observed import unseen_warning
from rs_deep.water.zones import Zones

_COUNTED = (FLOODED, UNKNOWN, None)
_DEEPEST_CM = 10_000
_NOTABLE = 0.02  # of the flood, without heights or people
_MOST_PLACES = 20_000  # of the flood, looked up on the population raster


class Findings:
    """People are counted in three ways: on flooded ground, on unseen ground, and on all of the map."""

    def __init__(
        self,
        flood: FloodMap,
        zones: Zones | None,
        layers: Sequence[Layer],
        population: People | None,
        elevation: Image | None,
        folder: Path,
    ) -> None:
        self.flood, self.zones, self.population, self.elevation = flood, zones, population, elevation
        self.districts = DistrictAreas(zones) if zones else None
        self.depths = Depths(elevation, flood, folder) if elevation else None
        self.exposures = [Exposure(layer, flood, zones, self.depths) for layer in layers]
        self.people, self.district_people = np.zeros(3), np.zeros((3, len(zones or ())))
        self._depth_counts = np.zeros(_DEEPEST_CM + 1)  # flooded pixels, by centimetre

    def survey(self, feedback: Feedback) -> None:
        """The areas, the people and the shore."""
        flood = self.flood
        for window, classes, summary, runs, people in stream(flood.windows, self._look_at, feedback, local=True):
            flood.add(window, summary)
            if self.districts:
                self.districts.add(window, classes, runs)
            self.people += people[:, 0]
            self.district_people += people[:, 1:]
        self.people, self.district_people = (
            item.round(6).clip(min=0) + 0 for item in (self.people, self.district_people)
        )
        if not flood.observed_share:
            raise no_valid_pixel(flood.image.name)
        if not any(flood.areas_m2[value] for value in (FLOODED, RECEDED)) and self._is_water_map():
            message = tr("{name} is a map of water on one date: compare it with another in Map a flood first.")
            raise RsDeepError(message.format(name=flood.image.name))

    def sound(self, raster: RasterWriter | None, feedback: Feedback) -> None:
        """The depths, after `survey`."""
        if not (depths := self.depths):
            return

        def work(window: Window) -> tuple[Window, np.ndarray, np.ndarray]:
            classes = self.flood.read(window)
            metres = depths.read(window, classes)
            flooded = metres[classes == FLOODED]
            return window, metres, np.round(100 * flooded[np.isfinite(flooded)]).clip(max=_DEEPEST_CM).astype(int)

        depths.level()
        for window, metres, centimetres in stream(self.flood.windows, work, feedback, local=True):
            self._depth_counts += np.bincount(centimetres, minlength=_DEEPEST_CM + 1)
            if raster:
                raster.write(window, metres, np.isfinite(metres))

    def depth_m(self, share: float) -> float | None:
        """The depth that this share of the flood does not exceed."""
        counts = self._depth_counts.cumsum()
        return int(np.searchsorted(counts, share * counts[-1])) / 100 if counts[-1] else None

    def warnings(self) -> list[str]:
        flood, pixels = self.flood, self.flood.cells[FLOODED]
        found = [unseen_warning(flood.observed_share), flood.record.sensor_warning()]
        if not pixels.any():
            return [*filter(None, found), tr("The map shows no flooded ground.")]
        missed = 1 - self._depth_counts.sum() / pixels.sum()
        if self.depths and missed > _NOTABLE:
            message = tr("{share} of the flood has no depth: the DEM has no heights there, or no shore was seen.")
            found.append(message.format(share=format_percent(missed)))
        if self.population:
            rows, columns = (axis[:: 1 + len(axis) // _MOST_PLACES] for axis in np.nonzero(pixels))
            covered = self.population.covers((columns + 0.5) * flood.step, (rows + 0.5) * flood.step)
            if (missed := np.average(~covered, weights=pixels[rows, columns])) > _NOTABLE:
                message = tr("{share} of the flood lies beyond the population raster: its people are not counted.")
                found.append(message.format(share=format_percent(missed)))
        return list(filter(None, found))

    def _is_water_map(self) -> bool:
        """Ours name no class beyond water."""
        names = self.flood.image.dataset.GetRasterBand(1).GetCategoryNames() or ()
        return LAND < len(names) <= FLOODED and not self.flood.record.after

    def _look_at(self, window: Window) -> tuple[Any, ...]:
        classes = self.flood.read(window)
        runs = list(self.zones.runs(window)) if self.zones else []
        if self.depths:
            self.depths.survey(window, classes)
        sums = np.zeros((3, 1 + len(self.zones or ())))
        if self.population:
            stretches = Stretches(classes, runs, self.population.on(window))
            sums[:, 0] = [stretches.total(value) for value in _COUNTED]
            for part in runs:
                for row, people in zip(sums, stretches.sums(part, _COUNTED)):
                    row[1:] += np.bincount(part.owner, part.share * people, len(row) - 1)
        return window, classes, self.flood.summarise(window, classes), runs, sums
