"""Axes for the plots: round limits and tick labels, for numbers and for dates."""

from __future__ import annotations

import datetime
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

MOST_TICKS = 7
DAY_STEPS = (1, 2, 7, 14)
MONTH_STEPS = (1, 2, 3, 6, 12, 24, 60, 120, 240, 600)


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    ticks: tuple[tuple[float, str], ...]

    def place(self, value: float, start: float, end: float) -> float:
        """Where a value lies on a line drawn from `start` to `end`."""
        return start + (end - start) * (value - self.low) / (self.high - self.low)


def number_axis(values: Iterable[float], *, whole: bool = False, unit: str = "") -> Axis:
    """An axis with round ends that holds all finite values. With `whole`, ticks are whole numbers."""
    finite = [value for value in values if math.isfinite(value)] or [0.0]
    low, high = min(finite), max(finite)
    if math.isclose(low, high, abs_tol=1e-12):
        high = low + (abs(low) / 10 if abs(low) > 1e-9 else 1.0)
    rough = (high - low) / (MOST_TICKS - 1)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= rough)
    if whole:
        step = max(step, 1.0)
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    digits = max(0, -math.floor(math.log10(step) + 1e-9))
    ticks = tuple((index * step, format_number(index * step, digits) + unit) for index in range(first, last + 1))
    return Axis(first * step, last * step, ticks)


def date_axis(days: Sequence[float]) -> Axis:
    """An axis over day numbers (see `day_number`), with ticks on days, months or years."""
    margin = max((max(days) - min(days)) * 0.02, 0.5)
    low, high = min(days) - margin, max(days) + margin
    start, end = datetime.date.fromordinal(math.ceil(low)), datetime.date.fromordinal(math.floor(high))
    for step in DAY_STEPS:
        numbers = range(start.toordinal(), end.toordinal() + 1, step)
        if len(numbers) <= MOST_TICKS:
            return Axis(low, high, tuple((day, datetime.date.fromordinal(day).isoformat()) for day in numbers))
    months = range(start.year * 12 + start.month - 1 + (start.day > 1), end.year * 12 + end.month)
    step = next((step for step in MONTH_STEPS if len(months) <= step * MOST_TICKS), MONTH_STEPS[-1])
    dates = [datetime.date(month // 12, month % 12 + 1, 1) for month in months if month % step == 0]
    return Axis(low, high, tuple((date.toordinal(), date.isoformat()[: 4 if step >= 12 else 7]) for date in dates))


def day_number(date: datetime.date) -> float:
    """Days since the start of the calendar, with the time of day as the fraction."""
    if isinstance(date, datetime.datetime):
        return date.toordinal() + (date.hour * 3600 + date.minute * 60 + date.second) / 86400
    return float(date.toordinal())


def format_number(value: float, digits: int | None = None) -> str:
    """A number with its thousands set apart, or a dash for NaN. By default it shows about three significant digits."""
    if not math.isfinite(value):
        return "–"
    if digits is None:
        digits = 0 if value == int(value) else min(8, max(0, 2 - math.floor(math.log10(abs(value)))))
    return f"{value:,.{digits}f}".replace(",", "\u00a0")


def format_percent(share: float) -> str:
    """A share from 0 to 1 in per cent, or a dash for NaN."""
    return f"{100 * share:.1f}\u00a0%" if math.isfinite(share) else "–"
