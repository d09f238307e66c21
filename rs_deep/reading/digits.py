"""What the steps between an image's values tell of how they were made."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from rs_deep.raster.sensors import LANDSAT_LEVEL_2

WHITES = (1, 255, 1023, 2047, 4095, 16383, 65535)
_FEWEST = 12  # distinct values, below which any step fits by chance


@dataclass(frozen=True, eq=False)
class Digits:
    distinct: np.ndarray  # rising

    @classmethod
    def of(cls, values: np.ndarray) -> Digits:
        return cls(np.unique(values[:: 1 + len(values) // 16, :: 1 + values.shape[1] // 2000]).astype(float))

    @property
    def are_whole(self) -> bool:
        return not (self.distinct % 1).any()

    def were_a_products(self, scale: float, offset: float) -> bool:
        """Whether, at this scale, they fall on the steps of Sentinel-2 or Landsat though the file could hold finer."""
        reflectance, are_whole = self.distinct * scale + offset, self.are_whole
        for step, start in ((1e-4, 0.0), LANDSAT_LEVEL_2):
            if are_whole and scale > step / 6:
                continue  # whole numbers are on the steps of their own scale, and of any coarser one
            if _on_steps(reflectance - start, step, 0.17 if are_whole else 0.03):
                return not _on_steps(reflectance - start, 10 * step, 0.03)
        return False

    @property
    def eight_bit_step(self) -> float | None:
        """The step between them, where they are the 256 values of a picture, scaled up or down."""
        distinct = self.distinct[self.distinct > 0]
        if not _FEWEST < len(distinct) <= 255:
            return None
        gaps = np.diff(distinct)
        step = float(gaps[gaps < 1.5 * gaps.min()].mean())
        step = float((distinct[-1] - distinct[0]) / np.rint(gaps / step).sum())
        levels = np.rint(distinct / step)
        step = float(distinct @ levels / (levels @ levels))
        if levels[-1] > 255 or not _on_steps(distinct, step, 0.2):
            return None
        return next((white / 255 for white in WHITES if abs(255 * step / white - 1) < 1e-3), step)


def _on_steps(values: np.ndarray, step: float, tolerance: float) -> bool:
    """But for a few, such as the value at which they were clipped."""
    return len(values) > _FEWEST and bool(np.mean(np.abs(values / step - np.rint(values / step)) < tolerance) > 0.97)
