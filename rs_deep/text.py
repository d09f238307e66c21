"""Numbers and words in text that people and other programs wrote."""

from __future__ import annotations

import math
import re


def number(text: object) -> float | None:
    """A finite number, with a decimal point or comma, or None."""
    try:
        value = float(str(text).replace(",", "."))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def words(text: str) -> str:
    """Lower case, with single spaces in place of all punctuation."""
    return " ".join(re.findall(r"[^\W_]+", text.lower()))
