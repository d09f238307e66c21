"""What an image's numbers stand for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rs_deep.i18n import tr

REFLECTANCE, PICTURE = "reflectance", "picture"
DECIBELS, POWER, AMPLITUDE = "db", "power", "amplitude"
BACKSCATTER = (DECIBELS, POWER, AMPLITUDE)
KINDS = (REFLECTANCE, PICTURE, *BACKSCATTER)


@dataclass(frozen=True, eq=False)
class Units:
    """stored * scale + offset is of this `kind`. A picture is brightness of no known calibration, with 1 for white."""

    kind: str
    scale: np.ndarray  # one a band
    offset: np.ndarray

    @classmethod
    def alike(cls, kind: str, bands: int, scale: float = 1.0, offset: float = 0.0) -> Units:
        return cls(kind, np.full(bands, float(scale)), np.full(bands, float(offset)))

    @property
    def is_uniform(self) -> bool:
        return not (np.ptp(self.scale) or np.ptp(self.offset))

    def take(self, positions: Sequence[int]) -> Units:
        return Units(self.kind, self.scale[list(positions)], self.offset[list(positions)])

    def times(self, factor: float | np.ndarray) -> Units:
        return Units(self.kind, self.scale * factor, self.offset * factor)

    def apply(self, stored: np.ndarray) -> np.ndarray:
        """A new float32 array from one whose first axis is the bands."""
        shape = (-1,) + (1,) * (stored.ndim - 1)
        with np.errstate(over="ignore"):  # fill may be the lowest float
            values = np.multiply(stored, self.scale.astype(np.float32).reshape(shape), dtype=np.float32)
        if self.offset.any():
            values += self.offset.astype(np.float32).reshape(shape)
        return values

    def decibels(self, stored: np.ndarray) -> np.ndarray:
        """Like `apply`, for backscatter of any kind."""
        values = self.apply(stored)
        if self.kind != DECIBELS:
            np.log10(np.maximum(values, 1e-6, out=values), out=values)
            values *= 10 if self.kind == POWER else 20
        return values

    def __str__(self) -> str:
        name = {
            REFLECTANCE: tr("reflectance"),
            PICTURE: tr("uncalibrated brightness"),
            DECIBELS: "dB",
            POWER: tr("power"),
            AMPLITUDE: tr("amplitude"),
        }[self.kind]
        if not self.is_uniform:
            return tr("{units}, scaled band by band").format(units=name)
        scale, offset = self.scale[0], self.offset[0]
        factor = "" if scale == 1 else f" / {1 / scale:.0f}" if abs(round(1 / scale) * scale - 1) < 1e-6 else None
        return f"{name} = DN{f' x {scale:.4g}' if factor is None else factor}{f' {offset:+.4g}' if offset else ''}"
