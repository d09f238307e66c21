"""Numbers and words in text that people and other programs wrote."""

from __future__ import annotations

import math
import re
import unicodedata

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.packages import require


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


def plain(text: str) -> str:
    """`words`, however their letters are composed: what two spellings of one name have in common."""
    return words(unicodedata.normalize("NFKC", text))


def decode(content: bytes, name: str) -> str:
    """Text in UTF-8, in UTF-16 with its mark, or in Windows' Western code page. `name` is the file's, for the error.

    Among all code pages, a few accents are too little to choose by: "forêt" would come out as Polish.
    """
    require("charset_normalizer")
    from charset_normalizer import from_bytes

    match = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        raise RsDeepError(tr("{name} is not readable text: save it as UTF-8.").format(name=name))
    return str(match)
