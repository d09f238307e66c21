"""Bands that say which pixels to trust: alpha, data masks, and the cloud masks that come with products."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

import numpy as np

from rs_deep.text import words

ALPHA = "alpha"
IGNORED = "ignored"

_KINDS = (
    ("scl", r"\bscl\b|scene classification$"),
    ("qa_pixel", r"\bqa pixel\b"),
    ("fmask", r"\bfmask\b"),
    ("qa60", r"^qa60$"),
    ("obscured", r"^udm2 (?:shadow|cloud)$"),
    (ALPHA, r"^(?:alpha|data ?mask|valid(?: mask)?)$"),
    (IGNORED, r"^(?:qa|msk|tci|sr qa|sr atmos|sr cloud|st) |^(?:qa[12]0|bqa|aot|wvp|[sv][za]a|(?:pixel|radsat) qa)$"),
    (IGNORED, r"(?:^|\b|incidence)angle\b"),
)
# A program that scales a whole stack to reflectance scales its masks too.
_SCALINGS = ((1.0, 0.0), (1e-4, 0.0), (1e-4, -0.1), (2.75e-5, -0.2))


class Mask(NamedTuple):
    number: int
    kind: str
    scale: float = 1.0  # stored value = code * scale + offset
    offset: float = 0.0

    def is_clear(self, values: np.ndarray) -> np.ndarray:
        if self.kind == ALPHA:
            return values > 0
        if values.dtype.kind == "f":
            values = np.rint((np.nan_to_num(values).clip(-1, 65535) - self.offset) / self.scale).astype(np.int64)
        elif values.dtype == np.int16:
            values = values.view(np.uint16)
        return _clear_table(self.kind).take(values, mode="clip")

    def fitted(self, values: np.ndarray) -> Mask:
        """With the scaling under which the most of these stored values are codes of this kind."""
        values = values[np.isfinite(values)].astype(float)
        if self.kind == ALPHA or not values.size:
            return self

        def share(scaling: tuple[float, float]) -> float:
            codes = (values - scaling[1]) / scaling[0]
            whole = np.abs(codes - np.rint(codes)) < (1e-6 if scaling[0] == 1 else 0.02)
            return float(np.mean(whole & (codes > -0.5) & (codes < (12 if self.kind == "scl" else 65536))))

        return Mask(self.number, self.kind, *max(_SCALINGS, key=share))


def quality_kind(name: str) -> str | None:
    """The kind of mask that a band of this name is, or None for a band of measurements."""
    text = words(name)
    return next((kind for kind, pattern in _KINDS if re.search(pattern, text)), None)


@cache
def _clear_table(kind: str) -> np.ndarray:
    """For each code of a mask band, whether the ground can be seen."""
    codes = np.arange(65536 if kind in ("qa_pixel", "qa60") else 256)
    if kind == "scl":  # no data, saturated, cloud shadow, medium and high cloud; thin cirrus lets the ground through
        return ~np.isin(codes, (0, 1, 3, 8, 9))
    bits = {
        "qa_pixel": 0b11011,  # fill, dilated cloud, cloud, shadow
        "fmask": 0b1010,  # cloud, shadow; the fill value 255 has both
        "qa60": 1 << 10,  # opaque cloud
        "obscured": 1,
    }
    # No QA_PIXEL is 255, which is what is left of any in a stack that was saved as bytes.
    return (codes & bits[kind] == 0) | ((codes == 255) & (kind == "qa_pixel"))
