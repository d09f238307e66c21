"""What a band's name says, in the spellings of Earth Engine, STAC, SNAP, Planet and people."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rs_deep.text import number, words

_SPELLINGS = (  # the first that matches counts
    (None, r"green i|nir ?09|nir ?2|red ?edge ?[234]|ndvi|ratio|vv vh|vh vv|hh hv|thermal"),
    ("coastal", r"coastal|aerosol|ultra ?blue|deep ?blue"),
    ("rededge", r"red ?edge ?1?|^re ?1?$"),
    ("swir2", r"(?:swir|short ?wave ?(?:infra ?red|ir)) ?(?:2|22|2 2|ii)|^mir ?2$"),
    ("swir1", r"(?:swir|short ?wave ?(?:infra ?red|ir)) ?(?:1|16|1 6|i)?|^mir ?1$"),
    ("narrow nir", r"nir ?08|nir narrow|narrow nir"),
    (
        "nir",
        r"nir ?1?|near ?(?:infra ?red|ir)|^(?:infra ?red|ir|n|pir|irc|近红外)$|infrarrojo cercano|proche infrarouge",
    ),
    ("blue", r"blue|^(?:b|azul|bleu|blau|蓝色?)$"),
    ("green", r"green|^(?:g|verde|vert|grün|绿色?)$"),
    ("red", r"red|^(?:r|rojo|rouge|rot|vermelho|红色?)$"),
    ("vv", r"vv"),
    ("vh", r"vh"),
    ("hh", r"hh"),
    ("hv", r"hv"),
)
_PATTERNS = [(role, re.compile(f"(?<![a-z0-9])(?:{pattern})(?![a-z0-9])")) for role, pattern in _SPELLINGS]
_DERIVED = re.compile(
    r"\b(?:m?nd[a-z]{0,2}i|awei\w*|evi|savi|nbr|ratio|index|d[est]m|elevation|height|slope|occurrence|class\w*|label)\b"
)
_WAVELENGTH = re.compile(  # with its unit, or as ACOLITE names reflectance
    r"(\d+(?:[.,]\d+)?) ?(?:nm|nanomet|[uµμ]m|micromet|micron)|^rho[stw]_(\d{3,4})$", re.IGNORECASE
)
_BARE_NUMBER = re.compile(r"(?:x|wl|wvl|wavelength)?[ _]?(\d+(?:\.\d+)?)|.*\((\d+\.\d+)\)", re.IGNORECASE)
BAND_CODE = re.compile(r"(?<![a-z0-9])(?:sr|toa)?b(?:and)?[ _]?0?(8a|1[0-2]|[1-9])(?![a-z0-9])", re.IGNORECASE)


def role_named(name: str) -> str | None:
    """The role in a name such as 'Green', 'swir_1' or 'Sigma0_VV_db'; 'narrow nir' stands in where 'nir' is absent."""
    text = words(re.sub(r"(?i)[vh]{2}\+[vh]{2}", "", name))  # the Copernicus Browser names the pair, then the band
    return next((role for role, pattern in _PATTERNS if pattern.search(text)), None)


def is_derived(name: str) -> bool:
    """Whether a name is that of an index, a height or a class: something that no sensor measures as light or echo."""
    return bool(_DERIVED.search(words(name)))


def wavelength_named(name: str) -> float | None:
    """In nanometres or micrometres."""
    found = _WAVELENGTH.search(name)
    return number(found[1] or found[2]) if found else None


def bare_wavelengths(names: Sequence[str]) -> list[float]:
    """In nanometres, where every name is a number without a unit, as R and ENVI write them. Years are none."""
    found = [float(match[1] or match[2]) for name in names if (match := _BARE_NUMBER.fullmatch(name))]
    if len(found) < max(3, len(names)):
        return []
    factor = 1000 if max(found) < 20 else 1
    centres = [round(value * factor, 6) for value in found]
    return centres if 340 <= min(centres) < 1000 and max(centres) <= 2600 else []


def code_named(name: str) -> str | None:
    """The satellite's band code in a name: '3' for B3, B03, SR_B3 or band3, '8A' for B8A."""
    found = BAND_CODE.findall(name)
    return found[-1].upper() if found else None
