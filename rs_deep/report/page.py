"""A self-contained HTML report. Every text given to it is shown as text."""

from __future__ import annotations

import datetime
import numbers
import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any

from rs_deep.classes import MapClass
from rs_deep.i18n import tr
from rs_deep.report import plots
from rs_deep.report.axes import format_number, format_percent
from rs_deep.report.metrics import Confusion

__all__ = ["Report", "format_number", "format_percent"]

MOST_NAMED_COLUMNS = 6
NUMERIC_TEXT = re.compile(r"[-+–\d\s.,%±]*")
STYLE = """
body { font: 15px/1.5 "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif; color: #1d2730; background: #fff;
  max-width: 860px; margin: 32px auto; padding: 0 20px; word-wrap: break-word;
  -webkit-print-color-adjust: exact; print-color-adjust: exact }
h1 { font-size: 27px; line-height: 1.2; margin: 0 0 18px; padding-bottom: 10px; border-bottom: 3px solid #0072b2 }
h2 { font-size: 19px; margin: 32px 0 8px; page-break-after: avoid }
table { border-collapse: collapse; margin: 10px 0; font-size: 14px }
th, td { padding: 4px 10px; text-align: left; border-bottom: 1px solid #dde3e8 }
thead th { vertical-align: bottom; border-bottom: 2px solid #9aa7b1 }
.number { text-align: right } td.number { white-space: nowrap }
.facts th { font-weight: normal; color: #55626d; padding-left: 0; vertical-align: top }
.wide { overflow-x: auto }
.matrix { font-size: 12px } .matrix th { font-weight: normal }
.matrix tbody th { white-space: nowrap; padding: 2px 8px 2px 0 }
.matrix td, .matrix .column { text-align: center; padding: 3px 4px; min-width: 18px }
.matrix td { border: 1px solid #dde3e8; white-space: nowrap }
.figure { display: inline-block; margin: 4px 10px 8px 0; padding: 10px 18px; background: #eef5fa; border-radius: 6px }
.figure b { display: block; font-size: 25px; line-height: 1.2; color: #005a8d }
.warning { padding: 8px 14px; background: #fff6e0; border-left: 4px solid #e69f00 }
.swatch { display: inline-block; width: 10px; height: 10px; margin-right: 6px; border: 1px solid #8a969f }
.legend { margin: 0 0 12px; font-size: 13px; text-align: center }
.legend > span { display: inline-block; margin: 0 7px }
svg { display: block; max-width: 100%; margin: 12px 0 4px; font-size: 12px; page-break-inside: avoid }
text { fill: #36424c } .grid { stroke: #e3e8ec } .whisker { stroke: #1d2730 } .bar { stroke: #8a969f; stroke-width: .5 }
footer { margin-top: 40px; font-size: 12px; color: #55626d }
"""


class Report:
    """Add the parts in reading order, then `write`.

    A value in `figures`, `facts` or `table` is text, a number (NaN and None show as a dash), a date or a `MapClass`
    (its colour and name). `format_percent` turns a share into text.
    """

    def __init__(self, title: str) -> None:
        self.title = title
        self._parts: list[str] = []

    def heading(self, text: str) -> None:
        self._parts.append(f"<h2>{escape(text)}</h2>")

    def paragraph(self, text: str) -> None:
        self._parts.append(f"<p>{escape(text)}</p>")

    def warning(self, text: str) -> None:
        """A paragraph that stands out."""
        self._parts.append(f'<p class="warning">{escape(text)}</p>')

    def figures(self, figures: Mapping[str, Any]) -> None:
        """A few headline numbers in large print, by name."""
        boxes = (f'<div class="figure"><b>{_html(value)}</b>{escape(name)}</div>' for name, value in figures.items())
        self._parts.append(f"<div>{''.join(boxes)}</div>")

    def facts(self, facts: Mapping[str, Any] | Iterable[tuple[str, Any]]) -> None:
        """Names and their values, one a line."""
        pairs = facts.items() if isinstance(facts, Mapping) else facts
        rows = "".join(f"<tr><th>{escape(name)}</th><td>{_html(value)}</td></tr>" for name, value in pairs)
        self._parts.append(f'<table class="facts">{rows}</table>')

    def table(self, header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
        """A table whose columns of numbers are aligned to the right."""
        cells = [[_html(value) for value in row] for row in rows]
        numeric = [all(NUMERIC_TEXT.fullmatch(row[index]) for row in cells) for index in range(len(header))]
        styles = [' class="number"' if flag else "" for flag in numeric]
        head = "".join(f"<th{style}>{escape(name)}</th>" for style, name in zip(styles, header))
        body = ["".join(f"<td{style}>{cell}</td>" for style, cell in zip(styles, row)) for row in cells]
        self._parts.append(_table("", [head], body))

    def line_plot(
        self,
        x: Any,
        series: Mapping[str, Any],
        *,
        x_label: str = "",
        y_label: str = "",
        colours: Sequence[str] | None = None,
        y_range: tuple[float, float] | None = None,
        spans: plots.Spans | None = None,
        marks: plots.Marks | None = None,
    ) -> None:
        """A line for each named series of values over `x`, which holds numbers or dates. NaN leaves a gap.

        `colours` go with the series in order. The y axis covers the values, and at least `y_range`. The last series
        may have `spans`, a name and a (low, high) for each value, and `marks`, a name and whether to ring each value.
        """
        self._parts.append(plots.line_plot(list(x), series, x_label, y_label, colours, y_range, spans, marks))

    def bar_plot(
        self,
        labels: Sequence[str],
        values: Any,
        *,
        value_label: str = "",
        colours: Sequence[str] | None = None,
        errors: Any = None,
        percent: bool = False,
    ) -> None:
        """A horizontal bar for each label, with whiskers of ± `errors`. With `percent`, values are shares of 1."""
        self._parts.append(plots.bar_plot(labels, list(values), value_label, colours, errors, percent))

    def confusion(self, confusion: Confusion, headline: bool = True) -> None:
        """The whole account of a confusion matrix: its figures, in large print if `headline`, a table, and itself."""
        (self.figures if headline else self.facts)(
            {
                tr("Overall accuracy"): format_percent(confusion.overall),
                tr("Average accuracy"): format_percent(confusion.average),
                tr("Kappa"): format_number(confusion.kappa, 3),
                tr("Samples"): confusion.total,
            }
        )
        shares = (confusion.users, confusion.producers, confusion.f1, confusion.iou)
        self.table(
            [tr("Class"), tr("Samples"), tr("User's accuracy"), tr("Producer's accuracy"), "F1", "IoU"],
            zip(confusion.classes, confusion.reference_counts, *(map(format_percent, column) for column in shares)),
        )
        self.paragraph(
            tr(
                "User's accuracy is how much of what the map calls a class really is that class. "
                "Producer's accuracy is how much of a class the map finds. "
                "In the matrix below, blue counts are right and orange ones are mistakes."
            )
        )
        self._parts.append(_matrix(confusion))

    def html(self) -> str:
        return (
            '<!DOCTYPE html>\n<html><head><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<title>{escape(self.title)}</title><style>{STYLE}</style></head>\n<body><h1>{escape(self.title)}</h1>\n"
            + "\n".join(self._parts)
            + "\n<footer>RS Deep</footer></body></html>\n"
        )

    def write(self, path: str | Path, metadata: Mapping[str, str] | None = None) -> None:
        items = "".join(
            f'<meta name="{escape(key)}" content="{escape(text)}">' for key, text in (metadata or {}).items()
        )
        Path(path).write_text(self.html().replace("<title>", f"{items}<title>", 1), encoding="utf-8", errors="replace")


def _html(value: Any) -> str:
    if isinstance(value, MapClass):
        return plots.swatch(value.colour, value.name)
    if value is None:
        return "–"
    if isinstance(value, numbers.Real):
        return format_number(float(value))
    return escape(value.isoformat() if isinstance(value, datetime.date) else str(value))


def _table(kind: str, head: Sequence[str], body: Sequence[str]) -> str:
    top, rest = ("".join(f"<tr>{row}</tr>\n" for row in rows) for rows in (head, body))
    return f'<div class="wide"><table class="{kind}"><thead>{top}</thead><tbody>{rest}</tbody></table></div>'


def _matrix(confusion: Confusion) -> str:
    """Cells are shaded by their share of the row. Many columns go by the ids that the rows show."""
    classes = confusion.classes
    named = len(classes) <= MOST_NAMED_COLUMNS
    head = [
        f'<th rowspan="2">{escape(tr("Reference"))}</th>'
        f'<th class="column" colspan="{len(classes)}">{escape(tr("Mapped as"))}</th>',
        "".join(
            f'<th class="column" title="{escape(entry.name)}">{escape(entry.name) if named else entry.id}</th>'
            for entry in classes
        ),
    ]
    body = []
    for row, (entry, counts) in enumerate(zip(classes, confusion.matrix.tolist())):
        name = entry.name if named or entry.name == str(entry.id) else f"{entry.id} {entry.name}"
        cells = "".join(_matrix_cell(count, sum(counts), row == column) for column, count in enumerate(counts))
        body.append(f"<th>{plots.swatch(entry.colour, name)}</th>{cells}")
    return _table("matrix", head, body)


def _matrix_cell(count: int, row_total: int, right: bool) -> str:
    if not count:
        return "<td></td>"
    colour = "86,180,233" if right else "230,159,0"
    return f'<td style="background:rgba({colour},{0.12 + 0.7 * count / row_total:.2f})">{format_number(count)}</td>'
