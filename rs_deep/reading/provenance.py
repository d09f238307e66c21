"""What an output records of where it comes from."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from configparser import ConfigParser
from functools import cache

from rs_deep.paths import RESOURCES
from rs_deep.reading.reading import Reading

_ONCE = ("RSDEEP_MODEL", "RSDEEP_VERSION")


def provenance(reading: Reading, model: str = "") -> dict[str, str]:
    """Metadata items. `model` is the name of the one that was run."""
    image = reading.whole
    return {
        "RSDEEP_SOURCE": image.name,
        "RSDEEP_DATE": image.date.isoformat() if image.date else "unknown",
        "RSDEEP_READING": str(reading),
        "RSDEEP_BANDS": reading.bands_text,
        **({"RSDEEP_MODEL": model} if model else {}),
        "RSDEEP_VERSION": version(),
    }


def joined(parts: Iterable[Mapping[str, str]]) -> dict[str, str]:
    """Those of several images, in order, with " | " between them."""
    texts: dict[str, list[str]] = {"RSDEEP_VERSION": [version()]}
    for key, text in (item for part in parts for item in part.items()):
        texts.setdefault(key, []).append(text)
    return {key: " | ".join(dict.fromkeys(found) if key in _ONCE else found) for key, found in texts.items()}


@cache
def version() -> str:
    about = ConfigParser()
    about.read(RESOURCES.parent / "metadata.txt", encoding="utf-8")
    return about["general"]["version"]
