"""A short text that changes when anything that a result depends on does."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any

from osgeo import ogr

from rs_deep.errors import RsDeepError
from rs_deep.models.file import model_path
from rs_deep.paths import RESOURCES
from rs_deep.raster.documents import Element, parse_xml
from rs_deep.raster.opening import open_image
from rs_deep.raster.source import Source

_IMAGERY = ("before", "more_before", "more_after", "elevation")  # options that name rasters or products


def fingerprint(items: Iterable[Any]) -> str:
    return hashlib.sha256(json.dumps([_described(item) for item in items]).encode()).hexdigest()[:32]


def installation() -> list[Path]:
    """The code and the models."""
    return sorted([*Path(__file__).parents[1].rglob("*.py"), *RESOURCES.glob("models/*"), *RESOURCES.glob("*.npz")])


def _described(item: Any) -> Any:
    """A file stands for its name, size and time of change, and for what its .aux.xml declares."""
    if isinstance(item, dict) or is_dataclass(item):
        values = item if isinstance(item, dict) else vars(item)
        given = {key: value for key, value in sorted(values.items()) if value is not None and not key.startswith("_")}
        return {key: _described([value, _files_of(key, value)]) for key, value in given.items()}
    if isinstance(item, (list, tuple)):
        return [_described(value) for value in item]
    if isinstance(item, ogr.Geometry):
        return item.ExportToWkt()
    with suppress(OSError, TypeError, ValueError):
        if (path := Path(item)).is_file():
            return [path.name, path.stat().st_size, path.stat().st_mtime_ns, _declared(path)]
    return str(item)


def _files_of(key: str, value: Any) -> list[Path]:
    """Those that an option stands for without naming them."""
    if key == "model":
        return [model_path(value)]
    files: list[Path] = []
    for source in (value if isinstance(value, list) else [value]) if key in _IMAGERY else ():
        with suppress(RsDeepError):  # the job will report it
            files += open_image(source).files if isinstance(source, (str, Path, Source)) else ()
    return files


def _declared(path: Path) -> list[str]:
    """QGIS adds statistics and histograms whenever it shows a layer, and they change no result."""
    sidecar = path.with_name(path.name + ".aux.xml")
    return sorted(_texts(parse_xml(sidecar.read_text("utf-8", "replace")), "")) if sidecar.is_file() else []


def _texts(element: Element, where: str) -> Iterator[str]:
    if element.tag == "Histograms" or element.attributes.get("key", "").startswith("STATISTICS_"):
        return
    where += f"/{element.tag}{element.attributes}"
    yield from [f"{where}={element.text}"] * bool(element.text)
    for child in element.children:
        yield from _texts(child, where)
