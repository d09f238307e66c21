"""The places that a table's columns give: which columns they are, and what their numbers mean."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from osgeo import ogr

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.text import words

_DEGREES = (
    "lon long lng longitude longitud longitudine längengrad länge laenge 经度",
    "lat latitude latitud latitudine breitengrad breite 纬度",
)
_PAIRS = (("x xcoord", "y ycoord"), _DEGREES, ("easting east rechtswert", "northing north hochwert"))
_WKT = ("wkt", "wkt geom", "geometry", "geom", "the geom")
# Words of a column's name that say nothing of its axis.
_ASIDE = re.compile(r"deg(rees?)?|dd|dec(imal)?|m|met(er|re)s?|wgs\d*|utm\d*n?|epsg|\d+n?|gps|coord(inate)?s?|point|in")
# A number by its decimal mark. The other mark, a space or an apostrophe may stand between thousands.
_NUMBERS = {
    mark: re.compile(rf"[-+]?(\d*|[1-9]\d{{0,2}}([{other} '’]\d{{3}})+)(\{mark}\d*)?([eE][-+]?\d+)?")
    for mark, other in (".,", ",.")
}


class Axes(NamedTuple):
    x: int  # positions among the columns
    y: int
    degrees: bool  # whether they are named as longitude and latitude


def find_axes(columns: Sequence[str]) -> Axes | None:
    """Of several pairs, the one that stands first, and one with bare names before one with units."""
    for names in ([words(name) for name in columns], [_axis_word(name) for name in columns]):
        xs, ys = ([_first(names, pair[axis].split()) for pair in _PAIRS] for axis in (0, 1))
        pairs = [(i != j, x, y, i, j) for i, x in enumerate(xs) for j, y in enumerate(ys) if min(x, y) >= 0]
        if pairs:
            _, x, y, i, j = min(pairs)
            return Axes(x, y, _PAIRS[i] is _PAIRS[j] is _DEGREES)
    return None


def find_wkt(columns: Sequence[str]) -> int | None:
    """A column that is merely called "geometry" gives way to x and y."""
    index = _first([words(name) for name in columns], _WKT[:2] if find_axes(columns) else _WKT)
    return None if index < 0 else index


def shapes_from_wkt(texts: Sequence[str], lines: Sequence[int], name: str) -> list[ogr.Geometry | None]:
    shapes = []
    for line, text in zip(lines, texts):
        try:
            shapes.append(ogr.CreateGeometryFromWkt(text) if text else None)
        except RuntimeError as error:
            message = tr("Line {line} of {name} has the geometry {value}: write it as WKT, such as POINT (15.2 45.1).")
            raise RsDeepError(message.format(line=line, name=name, value=text[:60])) from error
    return shapes


def points_from_cells(
    cells: Sequence[tuple[Any, Any]], lines: Sequence[int], name: str, degrees: bool, decimal: str = ""
) -> list[ogr.Geometry | None]:
    """A point for each x and y, or None where one is missing.

    1.234 can be read in two ways. The range of `degrees` decides, or else the mark of the other numbers, or else the
    `decimal` mark that the file's format implies.
    """
    readings = [[_readings(cell, line, name) for cell in pair] for line, pair in zip(lines, cells)]
    marks = {mark for pair in readings for found in pair if len(found) == 1 for mark in found} - {""}
    usual = "".join(marks) if len(marks) == 1 else decimal

    def settle(found: dict[str, float], cell: Any, line: int) -> float:
        values = sorted(set(found.values()), key=abs)
        if len(values) == 1 or degrees:
            return values[0]
        if usual in found:
            return found[usual]
        message = tr(
            "Line {line} of {name} has {value}, which may mean {small} or {large}: "
            "write the coordinates with four decimals, or with no mark between thousands."
        )
        raise RsDeepError(message.format(line=line, name=name, value=cell, small=values[0], large=round(values[1])))

    return [
        point_at(*(settle(found, cell, line) for found, cell in zip(pair, texts))) if all(pair) else None
        for line, pair, texts in zip(lines, readings, cells)
    ]


def _readings(cell: Any, line: int, name: str) -> dict[str, float]:
    """A cell's value by each decimal mark that it may have been written with; nothing for a missing one."""
    if isinstance(cell, (int, float)):
        return {"": float(cell)} if math.isfinite(cell) else {}
    text = unicodedata.normalize("NFKC", str(cell or "")).replace("\u2212", "-").strip().removesuffix("°").strip()
    if text in ("", "NA", "-"):
        return {}
    found = {
        mark: float(re.sub(rf"[^-+\deE{mark}]", "", text).replace(",", "."))
        for mark, pattern in _NUMBERS.items()
        if pattern.fullmatch(text) and re.match(r"[-+]?[.,]?\d", text)
    }
    if not found or not all(map(math.isfinite, found.values())):
        message = tr("Line {line} of {name} has the coordinate {value}: write it as a plain number, such as -15.25.")
        raise RsDeepError(message.format(line=line, name=name, value=cell))
    return found


def point_at(x: float, y: float) -> ogr.Geometry:
    point = ogr.Geometry(ogr.wkbPoint)
    point.AddPoint_2D(float(x), float(y))
    return point


def _axis_word(name: str) -> str:
    """ "longitude" of "Longitude (deg)" or of "decimalLongitude"."""
    bare = re.sub(r"[(\[].*?[)\]]", " ", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFC", name)))
    return " ".join(word for word in words(bare).split() if not _ASIDE.fullmatch(word))


def _first(names: Sequence[str], known: Sequence[str]) -> int:
    return next((index for index, name in enumerate(names) if name in known), -1)
