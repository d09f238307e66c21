"""A prediction that depends on its whole window, run over a raster in overlapping windows that are blended."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from rs_deep.engine.mapping import Mapped
from rs_deep.engine.reader import Packed, Readable
from rs_deep.engine.scaling import enlarged
from rs_deep.engine.stream import WINDOW_COST, Lend, stream
from rs_deep.engine.tiling import plan
from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Pixels, Window

if TYPE_CHECKING:
    from rs_deep.geo.area import Area


@dataclass(frozen=True)
class Lattice:
    """Where the windows lie. Lengths are in cells of `shrink` pixels a side."""

    side: int
    overlap: int
    stride: int  # divides the other two, and every window's sides
    shrink: int = 1
    origin: tuple[int, int] = (0, 0)  # the image's corner, in pixels from a point that the lattice is tied to

    def spans(self, length: int, axis: int) -> list[range]:
        """The windows along one axis, in pixels. The outer ones move inwards, so that none sees a mere sliver."""
        side, step, stride = (n * self.shrink for n in (self.side, self.side - self.overlap, self.stride))
        origin = self.origin[axis]
        first, end = -(origin % stride), length + -(length + origin) % stride
        last = max(first, end - side)
        inner = [start for start in range(-origin % step, last, step) if start > first] if last - first > step else []
        return [range(start, min(start + side, end)) for start in sorted({first, *inner, last})]


def blend_windows(
    image: Readable,
    predict: Callable[[Pixels], np.ndarray],
    lattice: Lattice,
    feedback: Feedback,
    area: Area | None,
    cost: int = WINDOW_COST,
    lend: Lend | None = None,
) -> Iterator[Mapped]:
    """Yield the blend for every window of `output_grid`. `predict` gives a number for each cell of a lattice window.

    Each lattice window is predicted once, and kept until the last output window that needs it. The result does not
    depend on the area, and a clipped copy of the image differs only within a window of its edge. `cost` is the most
    bytes that `predict` takes for one window.
    """
    grid, shrink = image.grid, lattice.shrink
    region = area.window(grid) if area else grid.window
    pixel_bytes, side = len(image.bands) * np.dtype(image.dtype).itemsize + 1, lattice.side * shrink
    tiling = plan(region, image.block, pixel_bytes, margin=side // 2, align=1, size=512, height=grid.height)
    tiling = replace(tiling, overlap=2 * tiling.overlap)  # a window may lie almost wholly beside a panel
    reader = tiling.reader(image, region.grown(side + shrink).intersection(grid.window) or region)
    waiting = 4 * min(tiling.panel, region.width) * min(2 * side, region.height) // shrink**2  # bytes of answers
    across, down = lattice.spans(grid.width, 0), lattice.spans(grid.height, 1)

    def cells_of(tile: Window) -> Window:
        return (tile.grown(shrink // 2).intersection(grid.window) or tile).aligned(shrink, lattice.origin)

    def needs(tile: Window) -> list[Window]:
        if area and (inside := area.inside(grid, tile)) is not None and not inside.any():
            return []
        cells = cells_of(tile)
        columns = [span for span in across if span.start < cells.right and span.stop > cells.x]
        rows = [span for span in down if span.start < cells.bottom and span.stop > cells.y]
        return [Window(x.start, y.start, len(x), len(y)) for y in rows for x in columns]

    def work(window: Window) -> Packed | None:
        pixels = reader.read(window)
        return Packed.of(predict(pixels), pixels.valid) if pixels.valid.any() else None

    needed = {}
    for tile in tiling:
        feedback.check()
        needed[tile] = needs(tile)
    last_use = {window: tile for tile, windows in needed.items() for window in windows}  # in the order of first use
    answers: dict[Window, Packed | None] = {}
    memory: dict[str, Any] = {"cost": cost + tiling.cost, "held": tiling.held + waiting, "lend": lend}
    with closing(stream(list(last_use), work, feedback, together=2, **memory)) as results:
        for tile, windows in needed.items():
            answers.update((window, next(results)) for window in windows if window not in answers)
            found = [(window, answer) for window in windows if (answer := answers[window])]
            known, inside = _valid(tile, found), area.inside(grid, tile) if area and found else None
            known = known if inside is None else known & inside
            if known.any():
                cells = cells_of(tile)
                values = enlarged(_blend(cells, found, shrink), shrink, tile.within(cells))
                yield Mapped(tile.relative_to(region), values, None if known.all() else known)
            else:
                yield Mapped(tile.relative_to(region), None, None)
            for window in windows:
                if last_use[window] == tile:
                    del answers[window]
    feedback.progress(1)


def _valid(tile: Window, found: Sequence[tuple[Window, Packed]]) -> np.ndarray:
    valid = np.zeros(tile.shape, bool)
    for window, answer in found:
        if shared := window.intersection(tile):
            valid[shared.within(tile)] = answer.valid(*shared.within(window))
    return valid


def _blend(cells: Window, found: Sequence[tuple[Window, Packed]], shrink: int) -> np.ndarray:
    """A window's weight falls linearly towards its edges. A cell that none covers is 0."""
    sums, weights = np.zeros((2, cells.height // shrink, cells.width // shrink), np.float32)
    for window, answer in found:
        shared = window.intersection(cells) or cells
        source, target = (
            tuple(slice(part.start // shrink, part.stop // shrink) for part in shared.within(outer))
            for outer in (window, cells)
        )
        weight = np.outer(*(_tent(length)[part] for length, part in zip(answer.values.shape, source)))
        sums[target] += weight * answer.values[source]
        weights[target] += weight
    return sums / weights.clip(1e-6)


def _tent(length: int) -> np.ndarray:
    places = np.arange(length, dtype=np.float32) + 0.5
    return np.minimum(places, length - places)
