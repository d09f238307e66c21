"""What is done before and after a model's graph, as its card records it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from rs_deep.hyperspectral.bands import Bands
from rs_deep.hyperspectral.components import Projection
from rs_deep.hyperspectral.context import SCALES, reach
from rs_deep.hyperspectral.spreading import Spreading
from rs_deep.models.card import Card, damaged, disagrees

_MOST_STEPS, _LONGEST_STEP = 16, 32


@dataclass(frozen=True, eq=False)
class Inputs:
    bands: Bands
    projection: Projection
    scales: int
    knees: np.ndarray | None = None
    extras: bool = False
    spreading: Spreading = Spreading()
    typical: np.ndarray | None = None
    sparse: bool = False  # see `lattice`

    @property
    def described(self) -> int:
        """The scales to compute: spreading is guided by the second."""
        return max(self.scales, 2 * bool(self.spreading.steps))

    @property
    def context_px(self) -> int:
        return reach(self.described) + self.spreading.reach

    @property
    def format(self) -> int:
        """The oldest model format whose readers give the same classes."""
        return 2 if self.extras or self.spreading.steps or self.sparse or self.knees is not None else 1

    def settings(self) -> dict[str, Any]:
        return {
            "band_count": self.bands.count,
            "band_positions": self.bands.positions.tolist(),
            "fwhm_nm": self.bands.widths.tolist(),
            "projection": self.projection.matrix.tolist(),
            "projection_offset": self.projection.offset.tolist(),
            "scales": self.scales,
            "knees": None if self.knees is None else self.knees.tolist(),
            "extras": self.extras,
            "spread_steps": self.spreading.steps,
            "own_power": self.spreading.own,
            "sharpness": self.spreading.sharpness,
            "sparse": self.sparse,
            "typical": None if self.typical is None else self.typical.round(3).tolist(),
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
            knees, typical = _array(settings, "knees", len(positions)), _array(settings, "typical", -1, len(offset))
            if knees is not None and knees.min() <= 0:
                raise ValueError("knees")
            projection, extras = Projection(matrix, offset), bool(settings.get("extras"))
            spreading, sparse = _spreading(settings), bool(settings.get("sparse"))
            inputs = cls(bands, projection, scales, knees, extras, spreading, typical, sparse)
        except (KeyError, ValueError, TypeError, OverflowError) as error:
            raise damaged(file, str(error)[:100]) from error
        if card.context_px != inputs.context_px:
            raise disagrees(file, "context_px")
        return inputs


def _array(settings: dict[str, Any], key: str, *shape: int) -> np.ndarray | None:
    if settings.get(key) is None:
        return None
    values = np.array(settings[key], float).reshape(shape)
    if not (values.size and np.isfinite(values).all()):
        raise ValueError(key)
    return values


def _spreading(settings: dict[str, Any]) -> Spreading:
    steps = tuple(map(int, settings.get("spread_steps", ())))
    own, sharpness = float(settings.get("own_power", 0)), float(settings.get("sharpness", 1))
    near = len(steps) <= _MOST_STEPS and all(0 < step <= _LONGEST_STEP for step in steps)
    if not (near and 0 <= own <= 8 and 0 < sharpness < 100):
        raise ValueError("spread_steps")
    return Spreading(steps, own, sharpness)
