"""Line and bar plots as inline SVG, so that a report is one file and needs no plotting library."""

from __future__ import annotations

import datetime
import itertools
import math
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from rs_deep.classes import default_colour
from rs_deep.report.axes import Axis, date_axis, day_number, format_number, format_percent, number_axis

WIDTH = 800
LINE_PLOT_HEIGHT = 320
BAR_HEIGHT = 24
LONGEST_LABEL = 34
MOST_MARKERS = 60
BAR_COLOUR = "#0072b2"
PERCENT_UNIT = "\u00a0%"
SPAN_COLOUR = "#b9dcf2"
MARK_COLOUR = "#d55e00"

Spans = tuple[str, Sequence[tuple[Any, Any]]]
Marks = tuple[str, Sequence[bool]]


def swatch(colour: str, name: str) -> str:
    """A name after a small square of its colour."""
    return f'<span class="swatch" style="background:{escape(colour)}"></span>{escape(name)}'


def line_plot(
    x: Sequence[Any],
    series: Mapping[str, Sequence[float]],
    x_label: str,
    y_label: str,
    colours: Sequence[str] | None,
    y_range: tuple[float, float] | None,
    spans: Spans | None = None,
    marks: Marks | None = None,
) -> str:
    dated = any(isinstance(value, datetime.date) for value in x)
    places = [day_number(value) if dated else float(value) for value in x]
    across = date_axis(places) if dated else number_axis(places, whole=all(value.is_integer() for value in places))
    lines = [[math.nan if value is None else float(value) for value in values] for values in series.values()]
    ranges = sorted((at, *span) for at, span in zip(places, spans[1] if spans else ()) if None not in span)
    up = number_axis(itertools.chain(y_range or (), *lines, (high for _, _, high in ranges)))
    left, right, top, bottom = 80, WIDTH - 40, 12, LINE_PLOT_HEIGHT - 48

    parts = [_vertical_ticks(across, left, right, top, bottom)]
    for value, label in up.ticks:
        y = up.place(value, bottom, top)
        parts += [_line(left, y, right, y, "grid"), _text(left - 8, y + 4, label, "end")]
    parts.append(_text((left + right) / 2, bottom + 40, x_label))
    parts.append(f'<g transform="rotate(-90)">{_text(-(top + bottom) / 2, 14, y_label)}</g>')
    legend = []
    if spans and any(high > low for _, low, high in ranges):
        parts.append(
            _band([(across.place(a, left, right), *(up.place(b, bottom, top) for b in ends)) for a, *ends in ranges])
        )
        legend.append(f"<span>{swatch(SPAN_COLOUR, spans[0])}</span>")
    for index, (name, values) in enumerate(zip(series, lines)):
        colour = colours[index] if colours is not None else default_colour(index)
        points = [(across.place(a, left, right), up.place(b, bottom, top)) for a, b in zip(places, values)]
        parts.append(_series(sorted(points), colour, name))
        legend.append(f"<span>{swatch(colour, name)}</span>")
    if marks and any(marks[1]):
        parts += [_ring(*point) for point, marked in zip(points, marks[1]) if marked and math.isfinite(point[1])]
        legend.append(f'<span><b style="color:{MARK_COLOUR}">◯</b> {escape(marks[0])}</span>')
    key = f'<p class="legend">{" ".join(legend)}</p>' if len(legend) > 1 else ""
    return _svg(LINE_PLOT_HEIGHT, parts, y_label) + key


def bar_plot(
    labels: Sequence[str],
    values: Sequence[float],
    value_label: str,
    colours: Sequence[str] | None,
    errors: Sequence[float] | None,
    percent: bool,
) -> str:
    factor, show = (100.0, format_percent) if percent else (1.0, format_number)
    spreads = [0.0] * len(values) if errors is None else [error if math.isfinite(error) else 0.0 for error in errors]
    ends = [factor * (value + spread) for value, spread in zip(values, spreads)]
    axis = number_axis([0.0, factor if percent else 0.0, *ends], unit=PERCENT_UNIT if percent else "")
    names = [name if len(name) <= LONGEST_LABEL else name[: LONGEST_LABEL - 1] + "…" for name in map(str, labels)]
    left, right = 24 + max(map(_text_width, names), default=0), WIDTH - (70 if errors is None else 140)
    bottom = BAR_HEIGHT * len(names) + 4
    zero = axis.place(0, left, right)

    parts = [_vertical_ticks(axis, left, right, 0, bottom), _text((left + right) / 2, bottom + 40, value_label)]
    for index, (name, value, spread) in enumerate(zip(names, values, spreads)):
        y = BAR_HEIGHT * (index + 0.5) + 2
        length = factor * value if math.isfinite(value) else 0.0
        end, reach = axis.place(length, left, right), axis.place(factor * spread, left, right) - zero
        colour = escape(colours[index]) if colours is not None else BAR_COLOUR
        parts.append(_text(left - 8, y + 4, name, "end"))
        parts.append(
            f'<rect class="bar" x="{min(zero, end):.1f}" y="{y - 8:.1f}" width="{abs(end - zero):.1f}" height="16" '
            f'fill="{colour}"/>'
        )
        if spread:
            parts.append(_whisker(max(left, end - reach), end + reach, y))
        note = f"{show(value)} ± {show(spread)}" if spread else show(value)
        parts.append(_text(max(zero, end + reach) + 6, y + 4, note, "start"))
    return _svg(bottom + 48, parts, value_label)


def _series(points: Sequence[tuple[float, float]], colour: str, name: str) -> str:
    """A line that breaks where a value is missing. Short series and lone values get markers."""
    parts = [f"<title>{escape(name)}</title>"]
    for known, group in itertools.groupby(points, key=lambda point: math.isfinite(point[1])):
        run = list(group)
        if not known:
            continue
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in run)
        parts.append(f'<polyline points="{path}" fill="none" stroke-width="2" stroke-linejoin="round"/>')
        if len(points) <= MOST_MARKERS or len(run) == 1:
            parts += [f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2.5"/>' for x, y in run]
    return f'<g fill="{escape(colour)}" stroke="{escape(colour)}">{"".join(parts)}</g>'


def _band(spans: Sequence[tuple[float, ...]]) -> str:
    """Between the lows and the highs, each (x, low, high). Its outline shows it where it has no width."""
    edge = [*((x, low) for x, low, _ in spans), *((x, high) for x, _, high in reversed(spans))]
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in edge)
    return f'<polygon points="{path}" fill="{SPAN_COLOUR}" stroke="{SPAN_COLOUR}"/>'


def _ring(x: float, y: float) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="6" fill="none" stroke="{MARK_COLOUR}" stroke-width="1.8"/>'


def _vertical_ticks(axis: Axis, left: float, right: float, top: float, bottom: float) -> str:
    places = [(axis.place(value, left, right), label) for value, label in axis.ticks]
    return "".join(_line(x, top, x, bottom + 4, "grid") + _text(x, bottom + 19, label) for x, label in places)


def _whisker(start: float, end: float, y: float) -> str:
    return _line(start, y, end, y, "whisker") + "".join(_line(x, y - 4, x, y + 4, "whisker") for x in (start, end))


def _line(x1: float, y1: float, x2: float, y2: float, kind: str) -> str:
    return f'<line class="{kind}" x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}"/>'


def _text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'


def _text_width(text: str) -> float:
    """A generous guess, in pixels: Chinese characters are about twice as wide as letters."""
    return sum(13.0 if character >= "\u2e80" else 7.5 for character in text)


def _svg(height: float, parts: Sequence[str], label: str) -> str:
    return (
        f'<svg viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" height="{height}" role="img" '
        f'aria-label="{escape(label)}">{"".join(parts)}</svg>'
    )
