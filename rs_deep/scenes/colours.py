"""Any imagery as the 8-bit colours that the scene models know."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Pixels, Window
from rs_deep.raster.band import RGB
from rs_deep.raster.image import Image
from rs_deep.raster.opening import in_colours
from rs_deep.raster.palette import colour_table
from rs_deep.reading.choice import read_image
from rs_deep.reading.differences import WHITE_REFLECTANCE, in_colour
from rs_deep.reading.reading import Reading
from rs_deep.reading.units import PICTURE, Units
from rs_deep.scenes.counts import rough_reflectance


@dataclass(frozen=True, eq=False)
class Colours:
    reading: Reading
    image: Image
    units: Units | None = None  # to 0..255; None where the values are that already

    @classmethod
    def of(cls, image: Image, bands: str | None, feedback: Feedback | None = None, grey: bool = False) -> Colours:
        """With `grey`, a single 8-bit band is taken for a black-and-white picture."""
        if colour_table(image):
            image = in_colours(image)
        elif grey and len(image.bands) == 1 and image.dtype == np.uint8:
            return cls(
                read_image(image, "units=picture,nodata=none", in_colour, feedback), image.select(image.bands * 3)
            )
        reading = read_image(image, bands, in_colour, feedback)
        chosen = reading.needing(RGB)
        white = 1.0 if chosen.units.kind == PICTURE else WHITE_REFLECTANCE
        if chosen.units.kind != PICTURE and image.grid.resolution_m and image.grid.is_aerial:
            white = max(float(np.percentile(chosen.units.apply(chosen.sample), 99.5)) * 1.08, 1e-6)
        units = chosen.units.times(255 / white)
        is_plain = image.dtype == np.uint8 and np.allclose(units.scale, 1) and not units.offset.any()
        return cls(reading, chosen.image, None if is_plain else units)

    def without_haze(self) -> Colours:
        units = rough_reflectance(self.reading, RGB)
        return replace(self, units=units.times(255 / WHITE_REFLECTANCE)) if units else self

    def read(self, window: Window, size: tuple[int, int]) -> Pixels:
        data, valid = self.image.read(window, size)
        if self.units:
            data = np.nan_to_num(self.units.apply(data) + 0.5).clip(0, 255).astype(np.uint8)
        return Pixels(data, valid)
