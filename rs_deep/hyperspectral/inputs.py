"""How a model's features are made from a spectrum, as its card records it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.hyperspectral.bands import Bands
from rs_deep.hyperspectral.components import Projection
from rs_deep.hyperspectral.context import SCALES
from rs_deep.i18n import tr
from rs_deep.models.card import Card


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
            message = tr("The model {file} is damaged: its card cannot be read ({reason}).")
            raise RsDeepError(message.format(file=file, reason=str(error)[:100])) from error
        return cls(bands, Projection(matrix, offset), scales)
