"""A table as people and spreadsheets save it: delimited text, or a sheet of a workbook."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from osgeo import gdal

from rs_deep.errors import RsDeepError
from rs_deep.gdal_errors import gdal_errors, gdal_options
from rs_deep.i18n import tr
from rs_deep.paths import WORKBOOKS
from rs_deep.text import decode, plain

Row = tuple[int, list[str]]  # its line in the file, and its cells
IsHeader = Callable[[Sequence[str]], bool]

_SEPARATORS = ",;\t| "
_MOST_TITLE_ROWS = 100
_NO_VALUE = re.compile(r"#(N/A|NV|[A-Z/0]+[!?])|n/a|N/A|NaN|nan|NULL")
_TOTAL = re.compile(r"(grand |sub ?)?(totals?|totale|totaal|sum|summe|suma|gesamt|合计|总计)( \d+)?")


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: list[str]
    rows: list[Row]  # each as wide as `columns`
    decimal: str = ""  # the decimal mark that the format implies, if any


def read_table(path: str | Path, is_header: IsHeader, sheet: str = "") -> Table:
    """The rows under the header, which `is_header` knows by its cells. Titles, empty rows and totals are left out."""
    path = Path(path)
    if path.suffix.lower() in WORKBOOKS:
        rows, decimal = _sheet(path, is_header, sheet), "."
    else:
        rows, separator = _delimited(path, is_header)
        decimal = "." * (separator == ",")
    if not rows:
        raise RsDeepError(tr("{name} is empty.").format(name=path.name))
    start = _header(rows, is_header)
    header = rows[start][1]
    body = _without_totals([row for row in rows[start + 1 :] if row[1] != header])
    if not body:
        raise RsDeepError(tr("{name} has no rows under its header.").format(name=path.name))
    return Table(path.name, header, [_fitted(row, len(header), path.name) for row in body], decimal)


def find_column(columns: Sequence[str], name: str) -> int | None:
    """Letter case, spaces and punctuation do not count unless they tell columns apart."""
    forms: tuple[Callable[[str], str], ...] = (str, lambda text: text.strip().casefold(), plain)
    for form in forms:
        known = list(map(form, columns))
        if form(name) and form(name) in known:
            return known.index(form(name))
    return None


def _without_totals(body: list[Row]) -> list[Row]:
    """Totals are the last rows, but for notes of one cell under them."""
    kept = list(body)
    for row in reversed(body):
        cells = list(filter(None, row[1]))
        if _TOTAL.fullmatch(plain(cells[0])):
            kept.remove(row)
        elif len(cells) > 1:
            break
    return kept


def _header(rows: list[Row], is_header: IsHeader) -> int:
    """The first of the fullest rows that `is_header` accepts; without one, of all, so that errors can list columns."""
    top = [cells for _, cells in rows[:_MOST_TITLE_ROWS]]
    return max(range(len(top)), key=lambda index: (is_header(top[index]), sum(map(bool, top[index]))))


def _has_header(rows: list[Row], is_header: IsHeader) -> bool:
    return any(is_header(cells) for _, cells in rows[:_MOST_TITLE_ROWS])


def _fitted(row: Row, width: int, name: str) -> Row:
    line, cells = row
    if any(cells[width:]):
        message = tr(
            "Line {line} of {name} has more values than the header has columns ({values}): "
            "put quotes around a value that holds the separator, such as a decimal comma."
        )
        raise RsDeepError(message.format(line=line, name=name, values=" | ".join(cells)[:200]))
    return line, ["" if _NO_VALUE.fullmatch(cell) else cell for cell in cells[:width]] + [""] * (width - len(cells))


def _delimited(path: Path, is_header: IsHeader) -> tuple[list[Row], str]:
    """The rows, and their separator: the one that a `sep=` line names, or else the one that gives the best header."""
    try:
        text = decode(path.read_bytes(), path.name).replace("\0", "")
    except OSError as error:
        raise RsDeepError(tr("{name} cannot be read: {reason}.").format(name=path, reason=error.strerror)) from error
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))  # a polygon's WKT can be long
    lines = io.StringIO(text, newline=None).readlines()
    if stated := re.match(r'"?sep=([^"\r\n])', text, re.IGNORECASE):
        return _split(["", *lines[1:]], stated[1], path.name), stated[1]

    def merit(separator: str) -> tuple[bool, bool, int]:
        rows = _split(lines[: 2 * _MOST_TITLE_ROWS], separator)
        start = _header(rows, is_header) if rows else 0
        widths = [len(cells) for _, cells in rows[start:]] or [0]
        return _has_header(rows, is_header), separator != " ", (widths[0] - 1) * widths.count(widths[0])

    separator = max(_SEPARATORS, key=merit)
    return _split(lines, separator, path.name), separator


def _split(lines: list[str], separator: str, name: str = "") -> list[Row]:
    """The rows that are not empty. With the file's `name`, a quote that would swallow other rows is an error."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    for cells in reader:
        if name and reader.line_num > line:
            _check_quotes(lines[line - 1 : reader.line_num], separator, name, line)
        rows.append((line, [cell.strip() for cell in cells]))
        line = reader.line_num + 1
    return [row for row in rows if any(row[1])]


def _check_quotes(lines: list[str], separator: str, name: str, line: int) -> None:
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error as error:
        message = tr("Line {line} of {name} opens a quote and does not close it: remove the quote, or close it.")
        raise RsDeepError(message.format(line=line, name=name)) from error


@gdal_errors()
def _sheet(path: Path, is_header: IsHeader, name: str) -> list[Row]:
    """The sheet of that name, or else the only one with a header."""
    sheets = _sheets(path)
    fitting = [name] if name else [key for key, rows in sheets.items() if _has_header(rows, is_header)]
    if len(fitting) > 1 or (name and name not in sheets):
        message = tr("{file} holds the layers {layers}: name one, as in {file}|layername=labels.")
        raise RsDeepError(message.format(file=path.name, layers=", ".join(sheets)))
    return sheets[fitting[0]] if fitting else next(filter(None, sheets.values()), [])


def _sheets(path: Path) -> dict[str, list[Row]]:
    """Every cell as text: GDAL would take the first row for the header, or not, by the types of the second."""
    driver = path.suffix[1:].upper()
    with gdal_options({f"OGR_{driver}_HEADERS": "DISABLE", f"OGR_{driver}_FIELD_TYPES": "STRING"}):
        dataset, sheets = gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR), {}
        for layer in map(dataset.GetLayer, range(dataset.GetLayerCount())):
            cells = ([row.GetFieldAsString(i).strip() for i in range(row.GetFieldCount())] for row in layer)
            sheets[layer.GetName()] = [row for row in enumerate(cells, 1) if any(row[1])]
        return sheets
