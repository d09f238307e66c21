"""Bands that say which pixels to trust: alpha, data masks, and the cloud masks that come with products."""

from __future__ import annotations

import re
from functools import cache

import numpy as np

from rs_deep.text import words

ALPHA = "alpha"
IGNORED = "ignored"

_KINDS = (
    ("scl", r"\bscl\b|scene classification$"),
    ("qa_pixel", r"\bqa pixel\b"),
    ("fmask", r"\bfmask\b"),
    ("qa60", r"^qa60$"),
    (ALPHA, r"^(?:alpha|data ?mask|valid(?: mask)?)$"),
    (IGNORED, r"^(?:qa|msk|tci|sr qa|st) |^(?:qa[12]0|aot|wvp|angle|[sv][za]a)$"),
)


def quality_kind(name: str) -> str | None:
    """The kind of mask that a band of this name is, or None for a band of measurements."""
    text = words(name)
    return next((kind for kind, pattern in _KINDS if re.search(pattern, text)), None)


@cache
def clear_table(kind: str) -> np.ndarray:
    """For each value of a mask band, whether the ground can be seen."""
    values = np.arange(256 if kind in ("scl", "fmask") else 65536)
    if kind == "scl":  # no data, saturated, cloud shadow, medium and high cloud; thin cirrus lets the ground through
        return ~np.isin(values, (0, 1, 3, 8, 9))
    if kind == "qa_pixel":  # fill, dilated cloud, cloud, shadow
        return values & 0b11011 == 0
    if kind == "fmask":  # cloud, shadow; the fill value 255 has both
        return values & 0b1010 == 0
    return values & (1 << 10) == 0  # QA60: opaque cloud


def is_clear(kind: str, values: np.ndarray) -> np.ndarray:
    if kind == ALPHA:
        return values > 0
    if values.dtype.kind == "f":
        values = np.nan_to_num(values).astype(np.int32)
    elif values.dtype == np.int16:
        values = values.view(np.uint16)
    return clear_table(kind).take(values, mode="clip")


def looks_like_alpha(values: np.ndarray, tagged: bool) -> bool:
    """Whether sampled values are opacities. Near infrared is often tagged as alpha, and alpha left untagged."""
    if values.size == 0:
        return tagged
    top = values.max()
    two_level = np.mean((values == 0) | (values == top))
    if tagged:
        return bool(two_level > 0.8 and (top in (0, 1, 255, 65535) or values.size > 64))
    return bool(two_level == 1 and top in (1, 255, 65535))
