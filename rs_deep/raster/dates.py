"""The day on which an image was taken."""

from __future__ import annotations

import re
from collections.abc import Mapping
from datetime import date, timedelta

# Not TIFFTAG_DATETIME, which is when the file was written.
_KEYS = (
    "acquisition_date",
    "acquisitiondatetime",
    "acquisition_time",
    "acquisition_start_time",
    "date_acquired",
    "sensing_time",
    "product_start_time",
    "time_coverage_start",
    "start_time",
    "datetime",
    "date",
)
_CALENDAR = re.compile(r"(?<!\d)((?:19[7-9]|20\d)\d)([-_.]?)([01]\d)\2([0-3]\d)(?:\d{6})?(?!\d)")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEAR, _DAY = r"(?P<year>(?:19[7-9]|20\d)\d)", r"(?P<day>[0-3]?\d)"
_MONTH = rf"(?<![a-z])(?P<month>{'|'.join(_MONTHS)})(?:r?uary|ch|il|e|y|ust|t?(?:ember)?|ober)"
_SPELLED = [
    re.compile(rf"(?<!\d){form}(?!\d)", re.IGNORECASE)
    for form in (
        rf"{_YEAR}[-年](?P<month>[01]?\d)[-月]{_DAY}",
        rf"{_DAY}[-_ ]?{_MONTH}[-_ ]?{_YEAR}",
        rf"{_MONTH}[-_ ]?{_DAY},?[-_ ]{_YEAR}",
    )
]
_DAY_OF_YEAR = re.compile(r"(?:L[CTEO]\d{7}|\.T\d\d[A-Z]{3}\.|doy|\.A)((?:19|20)\d\d)([0-3]\d\d)")


def date_in(text: str) -> date | None:
    """The first date in a text that has its year first or its month by name, or a Landsat or HLS day of the year."""
    ordinal = _DAY_OF_YEAR.search(text)
    if ordinal and 1 <= int(ordinal[2]) <= 366:
        return date(int(ordinal[1]), 1, 1) + timedelta(int(ordinal[2]) - 1)
    found = [(year, month, day) for year, _, month, day in _CALENDAR.findall(text)]
    found += [(match["year"], match["month"], match["day"]) for form in _SPELLED for match in form.finditer(text)]
    for year, month, day in found:
        try:
            return date(int(year), int(month) if month.isdecimal() else _MONTHS.index(month.lower()) + 1, int(day))
        except ValueError:
            continue
    return None


def find_date(metadata: Mapping[str, str], *names: str) -> date | None:
    """From metadata (with keys in lower case), or else from the first name that holds one."""
    texts = [metadata[key] for key in _KEYS if key in metadata]
    return next(filter(None, map(date_in, [*texts, *names])), None)
