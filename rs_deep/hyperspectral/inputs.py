"""How a model's features are made from a spectrum, as its card records it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from rs_deep.hyperspectral.bands import Bands
from rs_deep.hyperspectral.components import Projection
from rs_deep.hyperspectral.context import SCALES, reach
from rs_deep.models.card import Card, damaged, disagrees


@dataclass(frozen=True, eq=False)
class Inputs:
    bands: Bands
    projection: Projection
    scales: int

    def settings(self) -> dict[str, Any]:
        return {
            "band_count": self.bands.count,
            "band_positions": self.bands.positions.tolist(),
            "fwhm_nm": self.bands.widths.tolist(),
            "projection": self.projection.matrix.tolist(),
            "projection_offset": self.projection.offset.tolist(),
            "scales": self.scales,
        }

    @classmethod
    def from_card(cls, card: Card, file: str) -> Inputs:
        try:
            settings, wavelengths = card.settings, np.array(card.wavelengths_nm)
            positions = np.array(settings["band_positions"], int).ravel()
            widths = np.array(settings["fwhm_nm"], float).reshape(wavelengths.shape)
            offset = np.array(settings["projection_offset"], float).ravel()
            matrix = np.array(settings["projection"], float).reshape(len(offset), len(positions))
            scales = int(settings["scales"])
            sound = matrix.size and np.isfinite(matrix).all() and len(wavelengths) in (0, len(positions))
            if not (sound and card.classes and 1 <= scales <= SCALES):
                raise ValueError("settings")
            bands = Bands(positions, int(settings["band_count"]), wavelengths, widths, card.units)
        except (KeyError, ValueError, TypeError, OverflowError) as error:
            raise damaged(file, str(error)[:100]) from error
        if card.context_px != reach(scales):
            raise disagrees(file, "context_px")
        return cls(bands, Projection(matrix, offset), scales)
