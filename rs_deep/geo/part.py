"""An area of interest that is given in pixels."""

from __future__ import annotations

from rs_deep.geo.area import Area
from rs_deep.geo.grid import Grid, Window


class Part(Area):
    """Exactly this window, even of a grid that is turned or has no place on the map."""

    pixels: Window

    def __init__(self, pixels: Window) -> None:
        super().__init__()
        object.__setattr__(self, "pixels", pixels)

    def window(self, grid: Grid) -> Window:
        return self.pixels
