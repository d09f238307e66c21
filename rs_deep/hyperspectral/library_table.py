"""Spectra in a table: a column of wavelengths and one for each spectrum, or a row for each under the wavelengths."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.geo.table import Table, find_column, read_table
from rs_deep.i18n import tr
from rs_deep.text import number, plain

_WAVELENGTH = re.compile(
    r"(wave ?lengths?|wvl?|wl|lambda|λ|nm|um|μm|micron\w*|longitud de onda|longueur d onde)\b|波长"
)
_NOT_A_SPECTRUM = re.compile(r"(fwhm|bbl|band( number)?|index)( nm| um| μm)?|")
_HEADED = re.compile(r"(?:[a-z]{0,3}[ _]?)(\d+(?:[.,]\d+)?) ?(?:nm|[uµμ]m)?", re.IGNORECASE)
_LEAST_BANDS = 3


def read_spectra(path: Path, field: str | None) -> tuple[np.ndarray, np.ndarray, list[str]]:
    """The wavelengths, the values [bands, spectra] with NaN for an empty cell, and each spectrum's name or `field`."""
    table = read_table(path, lambda cells: _wavelength_column(cells) is not None or bool(_headed(cells)))
    column, headed = _wavelength_column(table.columns), _headed(table.columns)
    if column is None and headed:
        texts = [index for index in range(len(table.columns)) if index not in headed]
        worded = [index for index in texts if any(number(cells[index]) is None for _, cells in table.rows)]
        named = find_column(table.columns, field) if field else next(iter(worded + texts), None)
        if named is None:
            message = tr("Choose the library's class column (LIBRARY_FIELD) from: {fields}.")
            raise RsDeepError(message.format(fields=", ".join(table.columns[index] for index in texts)))
        return np.array([*headed.values()]), _numbers(table, [*headed]).T, [cells[named] for _, cells in table.rows]
    column = column or 0
    kept = [i for i, name in enumerate(table.columns) if i != column and not _NOT_A_SPECTRUM.fullmatch(plain(name))]
    rows = [row for row in table.rows if number(row[1][column]) is not None]
    wavelengths = np.array([number(cells[column]) for _, cells in rows], float)
    if not kept or len(rows) < _LEAST_BANDS or number(table.columns[column]) is not None or wavelengths.min() <= 0:
        message = tr(
            "{name} holds no spectra: it needs a column headed wavelength and a named column for each spectrum, "
            "or a row for each spectrum under a header of wavelengths."
        )
        raise RsDeepError(message.format(name=table.name))
    return wavelengths, _numbers(Table(table.name, table.columns, rows), kept), [table.columns[i] for i in kept]


def _wavelength_column(cells: Sequence[str]) -> int | None:
    return next((index for index, cell in enumerate(cells) if _WAVELENGTH.match(plain(cell) + " ") and index < 3), None)


def _headed(cells: Sequence[str]) -> dict[int, float]:
    """The columns that are headed by a wavelength, if most are and they do not merely count."""
    found = {i: number(match[1]) or 0.0 for i, cell in enumerate(cells) if (match := _HEADED.fullmatch(cell))}
    counting = all(value.is_integer() for value in found.values()) and min(found.values(), default=0) < 100
    return found if len(found) >= max(_LEAST_BANDS, len(cells) / 2) and not counting else {}


def _numbers(table: Table, columns: Sequence[int]) -> np.ndarray:
    """[rows, columns]."""
    values = np.array([[number(cells[index]) for index in columns] for _, cells in table.rows], float)
    for row, column in np.argwhere(np.isnan(values)):
        line, cells = table.rows[row]
        if cells[columns[column]] not in ("", "NA", "-"):
            message = tr("Line {line} of {name} has {value} where a spectrum needs a number.")
            raise RsDeepError(message.format(line=line, name=table.name, value=cells[columns[column]][:40]))
    return values
