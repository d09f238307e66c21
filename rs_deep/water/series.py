"""The water's area date by date, of the whole map or of one lake: its rows and its report."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field

from rs_deep.i18n import tr
from rs_deep.report.page import Report, format_number, format_percent

FIELDS = [
    *[("date", str), ("name", str), ("water_km2", float), ("seen_km2", float), ("seen_share", float)],
    *[("est_km2", float), ("low_km2", float), ("high_km2", float), ("poor", int), ("problem", str)],
]
_MOST_PLOTTED = 24  # lakes


@dataclass(frozen=True)
class Observation:
    date: datetime.date | None
    name: str
    water_km2: float | None = None  # as seen
    seen_km2: float | None = None  # neither nodata nor cloud
    seen_share: float = 0
    estimated_km2: float | None = None  # with the water that was hidden; None where nothing was seen
    low_km2: float | None = None
    high_km2: float | None = None
    poor: bool = True
    problem: str = ""  # why an image of this date was not used
    lakes: Sequence[Observation] = field(default=(), repr=False)  # each under its lake's name

    def row(self, name: str) -> list[object]:
        """The values of `FIELDS`, for the imagery of that name."""
        seen = self.water_km2, self.seen_km2, self.seen_share
        estimates = self.estimated_km2, self.low_km2, self.high_km2
        return [self.date and self.date.isoformat(), name, *seen, *estimates, int(self.poor), self.problem or None]


def series_report(observations: Sequence[Observation]) -> Report:
    report = Report(tr("Water area by date"))
    _plot(report, observations)
    report.paragraph(
        tr(
            "The estimate adds the water that cloud or nodata hid, judged by how often each hidden pixel was water on "
            "the other dates. A date is poor when over a fifth of the ground or of the water was hidden."
        )
    )
    for item in observations:
        if item.problem:
            report.warning(item.problem)
    _table(report, observations)
    lakes = sorted(zip(*(item.lakes for item in observations)), key=lambda lake: -max(i.water_km2 or 0 for i in lake))
    for lake in lakes[:_MOST_PLOTTED]:
        report.heading(lake[0].name)
        _plot(report, lake)
    if len(lakes) > _MOST_PLOTTED:
        message = tr("These are the {shown} largest of {count} lakes. The table of lakes has them all.")
        report.paragraph(message.format(shown=_MOST_PLOTTED, count=len(lakes)))
    return report


def _plot(report: Report, series: Sequence[Observation]) -> None:
    dated = all(item.date for item in series if item.seen_share)
    shown = [(item.date if dated else number, item) for number, item in enumerate(series, 1) if item.seen_share]
    if not shown:
        report.paragraph(tr("Not observed"))
        return
    places, items = zip(*shown)
    lines = {
        tr("Observed"): [item.water_km2 for item in items],
        tr("Estimated"): [item.estimated_km2 for item in items],
    }
    report.line_plot(
        places,
        lines,
        x_label=tr("Date"),
        y_label=tr("Water (km²)"),
        colours=["#b4bcc3", "#0072b2"],
        y_range=(0, 0),
        spans=(tr("Range of the estimate"), [(item.low_km2, item.high_km2) for item in items]),
        marks=(tr("Poor date"), [item.poor for item in items]),
    )


def _table(report: Report, series: Sequence[Observation]) -> None:
    header = [
        tr("Date"),
        tr("Imagery"),
        tr("Seen"),
        tr("Water (km²)"),
        tr("Estimated"),
        tr("Range of the estimate"),
        "",
    ]
    rows = []
    for item in series:
        low, high = (None if end is None else format_number(end) for end in (item.low_km2, item.high_km2))
        figures = item.water_km2, item.estimated_km2, None if low == high else f"{low} – {high}"
        rows.append([item.date, item.name, format_percent(item.seen_share), *figures, tr("Poor date") * item.poor])
    report.table(header, rows)
