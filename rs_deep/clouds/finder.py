"""The bundled cloud model, run on an image's pixels once they are joined to about 60 m."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from rs_deep.engine.joining import Joined, joined, origin_of
from rs_deep.engine.mapping import map_windows
from rs_deep.engine.scaling import enlarged
from rs_deep.feedback import Feedback
from rs_deep.geo.grid import AERIAL_M, Pixels, Window
from rs_deep.models.catalogue import bundled_path
from rs_deep.models.file import Model, load_model
from rs_deep.raster.image import Image
from rs_deep.reading.reading import Reading
from rs_deep.reading.units import REFLECTANCE, Units

_USUAL_M = 30  # the pixel of imagery that does not say


@dataclass(frozen=True, eq=False)
class CloudFinder:
    image: Image  # with the bands that the model is given
    units: Units
    model: Model
    shrink: int  # this many pixels a side are joined into one

    @classmethod
    def of(cls, reading: Reading) -> CloudFinder | None:
        """None where cloud cannot be told from bright ground, and for imagery that was taken from under it."""
        metres = reading.image.grid.resolution_m or _USUAL_M
        if reading.units.kind != REFLECTANCE or metres <= AERIAL_M or not reading.of_roles(("green", "red", "nir")):
            return None
        model = load_model(bundled_path("cloud-optical"), "cloud")
        chosen = reading.of_roles(model.card.bands) or reading.of_roles(model.card.bands[:4]) or reading
        return cls(chosen.image, chosen.units, model, max(1, round((model.card.resolution_m or 0) / metres)))

    @property
    def margin(self) -> int:
        """The pixels that `hidden` needs around a window."""
        return (self.model.card.context_px + 1) * self.shrink

    @property
    def align(self) -> int:
        return self.model.card.settings["stride"] * self.shrink

    def hidden(self, pixels: Pixels, core: Window) -> np.ndarray | None:
        """What is hidden of the `core` of an array whose edges are multiples of `align`; None if nothing is."""
        around = core.grown(self.margin).aligned(self.align)
        found = self._run(joined(Pixels(pixels.data[(..., *around.slices)], pixels.valid[around.slices]), self.shrink))
        return _smoothed(found, self.shrink, core.relative_to(around.grown(self.shrink - self.margin)))

    def over(self, region: Window, feedback: Feedback) -> FoundClouds:
        """Read this part of the image for its cloud alone."""
        context, stride = self.model.card.context_px, self.model.card.settings["stride"]
        origin = origin_of(self.image.grid)
        wanted = region.grown(self.shrink).aligned(self.align, origin)
        seen = (wanted.grown(context * self.shrink).intersection(self.image.grid.window) or region).grown(self.shrink)
        coarse = Joined(self.image, seen.aligned(self.align, origin), self.shrink)
        bits = np.zeros((coarse.grid.height, -(-coarse.grid.width // 8)), np.uint8)
        for window, found, _ in map_windows(
            coarse, self._core, feedback=feedback, margin=context, align=stride, size=256
        ):
            if found is not None and found.any():
                bits[window.y : window.bottom, window.x // 8 : -(-window.right // 8)] = np.packbits(found, axis=1)
        return FoundClouds(bits, coarse.cells, self.shrink)

    def _core(self, pixels: Pixels, _: tuple[slice, slice]) -> np.ndarray:
        return self._run(pixels)

    def _run(self, pixels: Pixels) -> np.ndarray:
        values = np.zeros((1, len(self.model.card.bands), *pixels.valid.shape), np.float32)
        order = slice(None, None, -1 if self.image.grid.is_south_up else 1)  # north up
        values[0, : len(pixels.data), order] = np.where(pixels.valid, self.units.apply(pixels.data), 0)
        return self.model.run({"image": values})[0][0, 0, order] > 0


@dataclass(frozen=True, eq=False)
class FoundClouds:
    bits: np.ndarray  # one for each joined pixel
    cells: Window  # what they cover of the image
    shrink: int

    def hidden(self, window: Window) -> np.ndarray | None:
        """None if nothing is."""
        place = window.relative_to(self.cells)
        around = place.grown(self.shrink).aligned(self.shrink)
        x, y, width, height = (length // self.shrink for length in around)
        found = np.unpackbits(self.bits[y : y + height, x // 8 : -(-(x + width) // 8)], axis=1)
        return _smoothed(found[:, x % 8 : x % 8 + width], self.shrink, place.relative_to(around))


def _smoothed(found: np.ndarray, shrink: int, part: Window) -> np.ndarray | None:
    return enlarged(found.astype(np.float32), shrink, part.slices) >= 0.499 if found.any() else None
