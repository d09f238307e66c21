"""Metadata files, on disk or in an archive: XML, JSON, and the `key = value` lines of Landsat and ENVI."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from osgeo import gdal

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.raster.limits import MAX_METADATA_BYTES


@dataclass(frozen=True)
class Element:
    tag: str  # without its namespace
    text: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    children: tuple[Element, ...] = ()

    def walk(self) -> Iterator[Element]:
        """This element and all within it, in the order of the document."""
        yield self
        for child in self.children:
            yield from child.walk()

    def all(self, *tags: str) -> list[Element]:
        return [element for element in self.walk() if element.tag in tags]

    def first(self, *tags: str) -> str:
        return next((element.text for element in self.walk() if element.tag in tags), "")


def read_text(path: str) -> str:
    status = gdal.VSIStatL(path)
    if status is None or status.IsDirectory():
        return ""
    if status.size > MAX_METADATA_BYTES:
        raise RsDeepError(tr("{file} is too large to be a product's metadata.").format(file=path))
    file = gdal.VSIFOpenL(path, "rb")
    try:
        return bytes(gdal.VSIFReadL(1, status.size, file) or b"").decode(
            "utf-8-sig", "replace"
        )  # all that counts is ASCII
    finally:
        gdal.VSIFCloseL(file)


def parse_xml(text: str) -> Element:
    """An element with no tag, which holds the document. It is empty for text that is not XML."""
    try:
        node = gdal.ParseXMLString(text) if text.strip() else None
        return Element("", children=(_element(node),) if node else ())
    except (RuntimeError, ValueError, TypeError, RecursionError):
        return Element("")


def parse_json(text: str) -> dict[str, Any]:
    """Empty for text that is no JSON object."""
    try:
        content = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return content if isinstance(content, dict) else {}


def parse_pairs(text: str) -> dict[str, str]:
    """Keys in lower case with underscores for spaces; the first of each counts. A value in braces may span lines."""
    pairs = re.findall(r"(?m)^[ \t]*([^=\n]{1,80})=[ \t]*(\{[^{}]*\}|.*)", text)
    return {"_".join(key.lower().split()): value.strip(' \r\n"{}') for key, value in reversed(pairs)}


def _element(node: list[Any]) -> Element:
    """From GDAL's nested lists: a kind of node, its text, and its children."""
    parts = node[2:]
    return Element(
        node[1].rpartition(":")[2],
        "".join(part[1] for part in parts if part[0] == gdal.CXT_Text).strip(),
        {part[1]: part[2][1] for part in parts if part[0] == gdal.CXT_Attribute and len(part) > 2},
        tuple(_element(part) for part in parts if part[0] == gdal.CXT_Element),
    )
