"""The class of each spectrum in a library: from its table, or else from its name."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.table import Table, find_column, read_table
from rs_deep.i18n import tr
from rs_deep.learning.label_classes import check_whole_numbers
from rs_deep.text import plain

NAMES = "spectra names"
_NAME_COLUMNS = (NAMES, "spectra name", "spectrum name", "spectrum")


def classes_from_table(
    path: Path, field: str | None, names: Sequence[str], count: int, feedback: Feedback
) -> list[str]:
    """`names` are those of the `count` spectra, or empty. A spectrum without a row gets no class."""

    def is_header(cells: Sequence[str]) -> bool:
        return find_column(cells, field or NAMES) is not None

    table = read_table(path, is_header)
    column = find_column(table.columns, field) if field else None
    if column is None:
        message = tr("Choose the library's class column (LIBRARY_FIELD) from: {fields}.")
        raise RsDeepError(message.format(fields=", ".join(filter(None, table.columns))))
    values = [cells[column] for _, cells in table.rows]
    check_whole_numbers(values, [line for line, _ in table.rows], table.name)
    listed = _listed_names(table, names)
    if listed and listed != list(map(plain, names)):
        return _joined(table, listed, values, names, feedback)
    if len(values) != count:
        message = tr(
            "The library has {spectra} spectra, but {name} has {rows} rows: "
            "give each spectrum one row, or its name in a column called spectra names."
        )
        raise RsDeepError(message.format(spectra=count, rows=len(values), name=table.name))
    if not listed:
        message = tr("{name} has no column of the spectra's names, so its rows are taken to be in their order.")
        feedback.warn(message.format(name=table.name))
    return values


def classes_from_names(names: Sequence[str], feedback: Feedback) -> list[str]:
    """Where no name repeats, a number at the end only counts the spectra of a class: "asphalt 1", "asphalt 2"."""
    stems = [re.sub(r"[\s_#.:-]*(\d+|\(\d+\))$", "", name) or name for name in names]
    counted = len(set(names)) == len(names) and len(set(map(plain, stems))) > 1
    classes = stems if counted else list(names)
    listed = ", ".join(f"{name}: {count}" for name, count in Counter(classes).most_common(50))
    feedback.info(
        tr("The library has no class table, so the spectra's names are the classes: {counts}.").format(counts=listed)
    )
    return classes


def _listed_names(table: Table, names: Sequence[str]) -> list[str]:
    """The column that holds most of the spectra's names, or is headed as if it did."""
    wanted = set(map(plain, names))
    columns = [[plain(cells[index]) for _, cells in table.rows] for index in range(len(table.columns))]
    found = [len(wanted.intersection(column)) for column in columns]
    headed = [plain(name) in _NAME_COLUMNS for name in table.columns]
    best = max(range(len(columns)), key=lambda index: (found[index], headed[index]))
    most = 2 * found[best] > min(len(wanted), len(table.rows))
    return columns[best] if found[best] and (most or headed[best]) else []


def _joined(table: Table, listed: list[str], values: list[str], names: Sequence[str], feedback: Feedback) -> list[str]:
    keys, rows = list(map(plain, names)), defaultdict(list)
    for row, key in enumerate(listed):
        rows[key].append(row)
    lost, spare = [index for index, key in enumerate(keys) if key not in rows], sorted(set(rows) - set(keys))
    unused = sorted(row for key in spare for row in rows[key])
    same_count = len(keys) == len(listed)
    in_order = same_count and all(key == listed[index] or index in lost for index, key in enumerate(keys))
    about = {"name": table.name, "count": len(lost), "spectrum": names[lost[0]] if lost else ""}
    if in_order and lost == unused:
        message = tr(
            "{count} spectra, such as {spectrum}, have other names in {name}: they are matched by their order."
        )
        feedback.warn(message.format(**about))
        return values
    _drop_namesakes(table, rows, values, names, feedback)
    if same_count and len(lost) == len(unused) == 1:
        rows[keys[lost[0]]] = unused
        message = tr("{name} does not name {spectrum}, which is given the one row that is left, on line {line}.")
        feedback.warn(message.format(line=table.rows[unused[0]][0], **about))
    elif lost and unused:
        message = tr(
            "{name} has no row for {count} spectra, such as {spectrum}, and line {line} names none of them: "
            "spell the names as the library's header does."
        )
        raise RsDeepError(message.format(line=table.rows[unused[0]][0], **about))
    elif lost:
        feedback.warn(tr("Left out {count} spectra, such as {spectrum}, that have no row in {name}.").format(**about))
    elif unused:
        message = tr("Left out {count} rows of {name} that name no spectrum, from line {line}.")
        feedback.warn(message.format(count=len(unused), name=table.name, line=table.rows[unused[0]][0]))
    return [values[rows[key][0]] if rows.get(key) else "" for key in keys]


def _drop_namesakes(
    table: Table, rows: dict[str, list[int]], values: list[str], names: Sequence[str], feedback: Feedback
) -> None:
    """Out of order, spectra that share a name but not a class cannot be told apart, so they lose their `rows`."""
    unsure = [name for name in names if len({plain(values[row]) for row in rows.get(plain(name), ())}) > 1]
    if not unsure:
        return
    message = tr(
        "Lines {lines} of {name} give different classes to {spectrum}, so {count} spectra cannot be used: "
        "give each its own name, or keep the rows in the library's order."
    )
    lines = ", ".join(str(table.rows[row][0]) for row in rows[plain(unsure[0])])
    text = message.format(lines=lines, name=table.name, spectrum=unsure[0], count=len(unsure))
    if 10 * len(unsure) > len(names):
        raise RsDeepError(text)
    feedback.warn(text)
    rows.update({plain(name): [] for name in unsure})
