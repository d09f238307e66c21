"""The pixels that stand for nothing, by rules that a reading sets."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from rs_deep.geo.grid import Grid, Window

MOST_IN_A_PICTURE = 4  # bands
SOLID_PX = 16  # the side of the smallest square of one colour that is no longer part of a picture
RINGING, _SMEAR_PX = 25, 24  # how far lossy compression moves fill off its 8-bit value, and how far from the picture


@dataclass(frozen=True)
class Fill:
    """In stored values."""

    flat: tuple[float, ...] = ()  # fill where every band has one of these
    any_flat: bool = False  # or any one value, among so many bands that no ground has that
    solid: tuple[float, ...] = ()  # the same, but only over whole squares
    smeared: tuple[float, ...] = ()  # those of them that lossy compression has blurred into the picture
    frame: bool = False  # a black border that is too thin for squares, as a slight turn of the picture leaves
    gaps: tuple[int, ...] = ()  # the numbers of the bands in which 0 is fill, whatever the others hold
    low: float = -math.inf  # no band measures anything below, or above
    high: float = math.inf
    seen: tuple[float, ...] = ()  # which of all these values the sample showed, for the log
    together: bool = False  # a declared nodata value counts only where every band has it

    def find(self, data: np.ndarray, numbers: list[int], zoom: float = 1) -> np.ndarray | None:
        """Where `data` [bands, height, width], read at `zoom` times its size, is fill; None if nowhere."""
        found = []
        if self.flat or self.solid:
            found += self._uniform(data, zoom)
        found += [band == 0 for band, number in zip(data, numbers) if number in self.gaps]
        if self.low > -math.inf and not data.min() >= self.low:
            found.append((data < self.low).any(axis=0))
        if self.high < math.inf and not data.max() <= self.high:
            found.append((data > self.high).any(axis=0))
        return np.logical_or.reduce(found) if found else None

    def _uniform(self, data: np.ndarray, zoom: float) -> list[np.ndarray]:
        alike = data[0] == data[-1]
        present = data[0][alike]
        values = [value for value in {*self.flat, *self.solid} if (present == value).any()]
        any_value = self.any_flat and len(data) > MOST_IN_A_PICTURE and present.size
        for band in data[1:-1] if values or any_value else ():
            alike &= band == data[0]
        if any_value:
            return [alike]
        masks = {value: alike & (data[0] == value) for value in values}
        side = max(2, round(SOLID_PX * min(zoom, 1)))
        found = [mask if value in self.flat else solid(mask, side) for value, mask in masks.items()]
        return found + [_smear(data, value, masks[value], zoom) for value in self.smeared if value in masks]


def in_frame(data: np.ndarray, window: Window, grid: Grid) -> np.ndarray:
    """What is about black close to the grid's edge, in the `data` of a window that was read at any size."""
    inner, (height, width) = grid.window.grown(-SOLID_PX), data.shape[1:]
    rows = window.y + (np.arange(height) + 0.5) * window.height / height
    columns = window.x + (np.arange(width) + 0.5) * window.width / width
    outer = ((rows < inner.y) | (rows > inner.bottom))[:, None] | (columns < inner.x) | (columns > inner.right)
    return grown(outer & solid(near(data, 0, RINGING), SOLID_PX // 2), 1) if outer.any() else outer


def near(data: np.ndarray, value: float, within: float) -> np.ndarray:
    """Where every band is that close to the value."""
    return (data.min(axis=0) >= max(value - within, 0)) & (data.max(axis=0) <= value + within)


def _smear(data: np.ndarray, value: float, exact: np.ndarray, zoom: float) -> np.ndarray:
    side, reach, rim = (max(1, round(pixels * min(zoom, 1))) for pixels in (SOLID_PX // 2, _SMEAR_PX, 2))
    core = solid(exact, max(2, side))
    return grown(solid(near(data, value, RINGING), max(2, side)) & grown(core, reach), rim) if core.any() else core


def solid(mask: np.ndarray, side: int = SOLID_PX) -> np.ndarray:
    """What squares of that side can cover without leaving the mask, which is taken to go on past its edges."""
    if np.count_nonzero(mask) < min(side, mask.size):
        return np.zeros_like(mask)
    return _over_squares(_over_squares(np.pad(mask, side - 1, "edge"), side, np.logical_and), side, np.logical_or)


def grown(mask: np.ndarray, pixels: int) -> np.ndarray:
    return _over_squares(np.pad(mask, pixels), 2 * pixels + 1, np.logical_or)


def _over_squares(mask: np.ndarray, side: int, join: np.ufunc) -> np.ndarray:
    """One value for each square that fits. Each pass doubles the reach."""
    reach = 1
    while reach < side:
        step = min(reach, side - reach)
        mask = join(mask[step:], mask[:-step])
        mask = join(mask[:, step:], mask[:, :-step])
        reach += step
    return mask
