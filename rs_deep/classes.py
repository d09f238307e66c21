"""The classes of a map and their default colours."""

from __future__ import annotations

import colorsys
from dataclasses import dataclass

MOST_CLASSES = 1000

# Okabe and Ito's palette, then Paul Tol's muted one: both stay distinct under the common colour blindnesses.
_COLOURS = (
    *("#e69f00", "#56b4e9", "#009e73", "#f0e442", "#0072b2", "#d55e00", "#cc79a7"),
    *("#332288", "#117733", "#999933", "#882255", "#ddcc77", "#44aa99", "#aa4499", "#cc6677", "#88ccee"),
)


@dataclass(frozen=True)
class MapClass:
    id: int
    name: str
    colour: str  # "#rrggbb"

    @property
    def rgb(self) -> tuple[int, ...]:
        return tuple(bytes.fromhex(self.colour[1:]))


def default_colour(index: int) -> str:
    """The colour of the class at this position in a legend."""
    if index < len(_COLOURS):
        return _COLOURS[index]
    rgb = colorsys.hls_to_rgb(index * 0.618034 % 1, (0.3, 0.55, 0.78)[index % 3], 0.6)
    return "#" + bytes(round(255 * value) for value in rgb).hex()
