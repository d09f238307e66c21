"""Any imagery as the 8-bit colours that the scene models know."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from rs_deep.geo.grid import Pixels, Window, resized
from rs_deep.raster.image import Image
from rs_deep.reading.roles import find_roles, missing_bands, with_roles
from rs_deep.reading.units import Units, find_units

RGB = ("red", "green", "blue")
AERIAL_M = 1.5  # the largest pixel of aerial imagery
_WHITE_REFLECTANCE = 0.275  # as in EuroSAT's pictures


@dataclass(frozen=True, eq=False)
class Colours:
    image: Image
    units: Units | None = None  # to 0..255; None where the values are that already
    palette: np.ndarray | None = None  # [3, entries]

    @classmethod
    def of(cls, image: Image, bands: str | None = None, grey: bool = False) -> Colours:
        """With `grey`, a single 8-bit band is taken for a black-and-white picture."""
        table = image.dataset.GetRasterBand(1).GetColorTable() if len(image.bands) == 1 else None
        if table:
            entries = [table.GetColorEntry(index)[:3] for index in range(table.GetCount())]
            return cls(image, palette=np.array(entries, np.uint8).T)
        if grey and len(image.bands) == 1 and image.dtype == np.uint8:
            return cls(image, palette=np.tile(np.arange(256, dtype=np.uint8), (3, 1)))
        image = find_roles(image, bands)
        chosen = with_roles(image, RGB)
        if chosen is None:
            raise missing_bands(image, RGB)
        if image.dtype == np.uint8 and chosen.bands[0].scale == 1:
            return cls(chosen)
        infrared = [band for band in image.bands if band.role in ("nir", "swir1")]  # they show an offset best
        units = find_units(image.select([*chosen.bands[::-1], *infrared]))
        units = replace(units, scale=units.scale[2::-1], offset=units.offset[2::-1])
        white = 1.0 if units.kind == "numbers" else _WHITE_REFLECTANCE
        if units.kind != "numbers" and (image.grid.resolution_m or np.inf) <= AERIAL_M and chosen.sample().size:
            white = max(float(np.nanpercentile(units.apply(chosen.sample()), 99.5)) * 1.08, 1e-6)
        return cls(chosen, Units("numbers", units.scale * 255 / white, units.offset * 255 / white))

    def read(self, window: Window, size: tuple[int, int]) -> Pixels:
        if self.palette is not None:  # indexes cannot be averaged
            data, valid = self.image.read(window)
            return resized(Pixels(self.palette.take(data[0], axis=1, mode="clip"), valid), size)
        data, valid = self.image.read(window, size)
        if self.units:
            data = np.nan_to_num(self.units.apply(data) + 0.5).clip(0, 255).astype(np.uint8)
        return Pixels(data, valid)
