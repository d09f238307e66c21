"""The band numbers that BANDS may begin with, as in "3,2,1" or "1-60,70-90,scale=0.0001"."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.raster.band import Band


def split_bands(bands: str | Sequence[int] | None) -> tuple[list[str], str]:
    """The numbers and ranges, and the rest, which says how the image is read."""
    text = bands.strip().strip("\"'") if isinstance(bands, str) else " ".join(map(str, bands or ()))
    first = re.search(r"[^\W\d][\w ]*[=:]", text)
    at = first.start() if first else len(text)
    return re.sub(r"\s*[-–]\s*", "-", text[:at]).replace(",", " ").replace(";", " ").split(), text[at:]


def listed_bands(bands: Sequence[Band], entries: Sequence[str]) -> list[Band]:
    """Those of the entries, in their order."""
    by_number, chosen = {band.number: band for band in bands}, []
    for entry in entries:
        match = re.fullmatch(r"([0-9]{1,6})(?:-([0-9]{1,6}))?", entry)
        low, high = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if low not in by_number or high not in by_number or high < low:
            message = tr("BANDS must be band numbers of the imagery, from 1 to {count}, such as 3,2,1.")
            raise RsDeepError(message.format(count=bands[-1].number))
        chosen += [by_number[number] for number in range(low, high + 1) if number in by_number]
    return chosen


def as_ranges(numbers: Iterable[int]) -> str:
    """Such as "1-60,72"."""
    have = set(numbers)
    starts, ends = (sorted(number for number in have if number + step not in have) for step in (-1, 1))
    return ",".join(str(start) if start == end else f"{start}-{end}" for start, end in zip(starts, ends))
