"""A flood map as the assessment reads it: window by window, with totals and a coarse copy kept on the way."""

from __future__ import annotations

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.geo.grid import Window
from rs_deep.geo.sums import cell_sums
from rs_deep.i18n import tr
from rs_deep.raster.opening import open_raster
from rs_deep.raster.source import ImageSource
from rs_deep.water import origins
from rs_deep.water.classes import FLOODED, LAND, RECEDED, UNKNOWN, WATER
from rs_deep.water.masks import WINDOW

CLASSES = (LAND, WATER, FLOODED, RECEDED, UNKNOWN)
_COARSE_SIDE = 1400

Summary = dict[int, tuple[float, np.ndarray]]  # by class: its area in a window, and its pixels in each cell


class FloodMap:
    def __init__(self, source: ImageSource) -> None:
        image = open_raster(source)
        self.image = image.with_zero_valid()  # 0 is dry
        self.grid, self.windows = image.grid, image.grid.window.split(WINDOW, WINDOW)
        self.record = origins.Record.from_text(image.dataset.GetMetadataItem(origins.KEY))
        if len(image.bands) != 1:
            raise self._refusal()
        if not self.grid.resolution_m:
            raise RsDeepError(tr("{name} has no CRS, so no area can be measured.").format(name=image.name))
        self.step = cell_side(max(self.grid.window.shape) / _COARSE_SIDE)
        self.areas_m2 = dict.fromkeys(CLASSES, 0.0)
        self.cells = {value: np.zeros(cells_of(self.grid.window, self.step).shape, np.int32) for value in CLASSES}

    def read(self, window: Window) -> np.ndarray:
        data, valid = self.image.read(window)
        values = data[0] if data.dtype == np.uint8 else np.where(valid, data[0], np.uint8(UNKNOWN))
        classes, one = values.astype(np.uint8), np.uint8(1)
        classes |= valid.astype(np.uint8) - one  # bytes wrap around, so 0 - 1 is UNKNOWN and UNKNOWN + 1 is 0
        if (classes + one).max() > RECEDED + 1 or (data.dtype != np.uint8 and (classes != values).any()):
            raise self._refusal()
        return classes

    def summarise(self, window: Window, classes: np.ndarray) -> Summary:
        """On any thread."""
        present = {value: chosen for value in CLASSES if (chosen := classes == value).any()}
        return {key: (self.grid.area_m2(window, found), cell_sums(found, self.step)) for key, found in present.items()}

    def add(self, window: Window, summary: Summary) -> None:
        for value, (area, cells) in summary.items():
            self.areas_m2[value] += area
            self.cells[value][cells_of(window, self.step).slices] = cells

    @property
    def observed_share(self) -> float:
        """Of the ground that the map was asked for."""
        whole = sum(self.areas_m2.values())
        return min(1.0, (whole - self.areas_m2[UNKNOWN]) / max(whole * (1 - self.record.unasked_share), 1e-9))

    def _refusal(self) -> RsDeepError:
        message = tr("{name} is no flood map: give the result of Map a flood, one band of 0, 1, 2, 3 and 255.")
        return RsDeepError(message.format(name=self.image.name))


def cell_side(least: float) -> int:
    """A power of two, so that cells never straddle windows."""
    return min(WINDOW, 1 << max(0, int(np.ceil(np.log2(least)))))


def cells_of(window: Window, side: int) -> Window:
    return Window(*(value // side for value in window.aligned(side)))
