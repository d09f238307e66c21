"""A report with maps, set tightly enough to print on one sheet of A4."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from html import escape, unescape
from typing import Any

from rs_deep.classes import MapClass
from rs_deep.report.maps import Map
from rs_deep.report.page import Report
from rs_deep.report.plots import swatch

# In the pixels of a printed page.
_WIDTH, _GAP, _CAPTION = 700.0, 8, 18
_PAGE_HEIGHT = 1040
_MAP_HEIGHTS = (190, 450)
_STYLE = """
@page { size: A4; margin: 10mm 12mm }
body { font-size: 12px; line-height: 1.35; max-width: 702px; margin: 20px auto }
h1 { font-size: 22px; margin-bottom: 6px; padding-bottom: 4px }
h2 { font-size: 13px; margin: 9px 0 0 }
table { width: 100%; font-size: 11px; margin: 1px 0 } th, td { padding: 1px 5px }
tr { page-break-inside: avoid }
thead th { border-bottom-width: 1px }
h1 + div { display: flex; flex-wrap: wrap; gap: 6px }
.figure { flex: 1 1 auto; margin: 0; padding: 4px 9px; font-size: 11px }
.figure b { font-size: 21px; white-space: nowrap }
.warning { margin: 4px 0 0; padding: 2px 8px; font-size: 11px }
.maps { display: flex; flex-wrap: wrap; gap: 0 8px; justify-content: center; margin-top: 6px; page-break-inside: avoid }
.maps > div { display: flex; gap: 0 8px; max-width: 100% } .maps .stack { flex-direction: column }
figure { margin: 0; min-width: 0 }
figcaption { font-weight: bold; font-size: 11px; line-height: 18px; white-space: nowrap }
.maps svg { margin: 0; font-size: 10px }
.border { fill: none; stroke: #1d2730; stroke-width: .6; stroke-opacity: .8; stroke-linejoin: round }
.frame { fill: none; stroke: #55626d } .plate { fill: #fff; opacity: .85 }
path.scale { fill: none; stroke: #1d2730; stroke-width: 1.4 }
circle.pin { fill: #fff; stroke: #1d2730 } text.pin { text-anchor: middle; font-weight: bold }
.legend { margin: 4px 0 0; font-size: 11px }
.small, summary { font-size: 10px; color: #36424c; margin: 2px 0 }
footer { margin-top: 4px; font-size: 10px }
@media print { body { margin: 0; padding: 0 } .wide { overflow: visible }
  details:not([open]) summary { display: block } }
@media screen and (min-width: 960px) { body { zoom: 1.25 } }
"""


class Sheet(Report):
    """The maps take the height that the other parts leave."""

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self._maps: tuple[int, Sequence[Map]] | None = None

    def maps(self, maps: Sequence[Map], legend: Sequence[MapClass]) -> None:
        """One large map, and smaller ones of the same ground."""
        self._maps = len(self._parts), maps
        key = " ".join(f"<span>{swatch(item.colour, item.name)}</span>" for item in legend)
        self._parts += ["", f'<p class="legend">{key}</p>']

    def folded_table(self, summary: str, header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
        """A table that shows, and prints, only once its summary is clicked."""
        self.table(header, rows)
        self._parts[-1] = f"<details><summary>{escape(summary)}</summary>{self._parts[-1]}</details>"

    def small_print(self, sentences: Iterable[str]) -> None:
        self._parts.append(f'<p class="small">{escape(" ".join(sentences))}</p>')

    def html(self) -> str:
        if self._maps:
            position, maps = self._maps
            self._parts[position] = ""
            left = _PAGE_HEIGHT - 30 * _lines(self.title, 48) - sum(map(_height, self._parts))
            self._parts[position] = _arranged(maps, min(max(left, _MAP_HEIGHTS[0]), _MAP_HEIGHTS[1]))
        return super().html().replace("</style>", _STYLE + "</style>", 1)


def _height(part: str) -> float:
    """A guess, for a wide typeface."""
    if "<table" in part and not part.startswith("<details"):
        wrapped = sum(_lines(unescape(cell), 33) - 1 for cell in re.findall("<td>([^<]+)", part))
        return 18 * part.count("<tr>") + 15 * wrapped + 16
    if part.startswith(("<h2", "<div", "<details")):
        return {"<h2": 27, "<di": 54, "<de": 18}[part[:3]]
    return 15 * _lines(re.sub("<.*?>", "", part), 125 if '"small"' in part else 110) + 6


def _lines(text: str, letters: int) -> int:
    return -(-sum(1 + (letter >= "\u2e80") for letter in text) // letters)


def _arranged(maps: Sequence[Map], height: float) -> str:
    """The small maps stand beside the large one, or under it if it is wide."""
    main, *others = maps
    count, aspect = max(len(others), 1), main.aspect
    if aspect > 2.4:
        large, small, kind = (_WIDTH, 0.62 * height), ((_WIDTH - _GAP) / count - _GAP, 0.38 * height - _CAPTION), ""
    elif aspect * height < 0.35 * _WIDTH:
        large, small, kind = (_WIDTH / (count + 1) - _GAP, height), (_WIDTH / (count + 1) - _GAP, height), ""
    else:
        height = min(height, (_WIDTH - _GAP) / aspect * count / (count + 1))
        large, small, kind = (_WIDTH, height), (_WIDTH, (height + _CAPTION) / count - _CAPTION), "stack"
    beside = "".join(_figure(item, *small) for item in others)
    return f'<div class="maps">{_figure(main, *large)}<div class="{kind}">{beside}</div></div>'


def _figure(item: Map, width: float, height: float) -> str:
    return f"<figure><figcaption>{escape(item.title)}</figcaption>{item.svg(width, height)}</figure>"
