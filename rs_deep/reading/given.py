"""What the user has said of an image in BANDS."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.raster.band import ROLES
from rs_deep.raster.names import role_named
from rs_deep.reading.units import KINDS
from rs_deep.text import number

_NUMBER = r"[-+]?\d{1,12}(?:[.,]\d{1,20})?(?:e[-+]?\d{1,3})?"
_ENTRY = re.compile(rf"\s*([^\W\d][\w ]{{0,20}}?)\s*[=:]\s*({_NUMBER}|[a-z]{{1,12}})\s*[,;]?", re.IGNORECASE)


@dataclass(frozen=True)
class Given:
    roles: Mapping[str, int] = field(default_factory=dict)  # band numbers
    units: str | None = None
    scale: float | None = None
    offset: float | None = None
    nodata: float | str | None = None  # a value, or "none" for no fill beyond what the file declares


def parse_bands(text: str | None) -> Given:
    """Such as "green=2,nir=4,scale=0.0001,offset=-0.1,nodata=-9999" or "vv=1,units=amplitude"."""
    roles: dict[str, int] = {}
    settings: dict[str, Any] = {}
    text, at = (text or "").strip().strip("\"'"), 0
    while at < len(text):
        entry = _ENTRY.match(text, at)
        key, word = (entry[1].lower(), entry[2].lower()) if entry else ("", "")
        role, value = role_named(key), number(word)
        if (key, word) == ("nodata", "none") or (key == "units" and word in KINDS):
            settings[key] = word
        elif value is not None and (key in ("offset", "nodata") or (key == "scale" and 1e-12 < value < 1e12)):
            settings[key] = value
        elif role in ROLES and role not in roles and word.isdecimal() and int(word) not in (0, *roles.values()):
            roles[role] = int(word)
        else:
            message = tr(
                "BANDS is not understood at '{text}': give each of {roles} once, as in red=1,green=2,blue=3, and if "
                "need be scale, offset, nodata and units ({units})."
            )
            found = text[at : at + 20].strip()
            raise RsDeepError(message.format(text=found, roles=", ".join(ROLES), units=", ".join(KINDS)))
        at = entry.end() if entry else at
    return Given(roles, **settings)
