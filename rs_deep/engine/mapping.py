"""A prediction run over a whole raster, window by window."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from rs_deep.engine.reader import Readable
from rs_deep.engine.stream import WINDOW_COST, Lend, stream
from rs_deep.engine.tiling import plan
from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Grid, Pixels, Window

if TYPE_CHECKING:
    from rs_deep.geo.area import Area
    from rs_deep.output.raster import RasterWriter

# Gets a window with its margin, which it may overwrite, and where the window lies in it; answers for the window alone.
Predict = Callable[[Pixels, tuple[slice, slice]], Any]


class Mapped(NamedTuple):
    window: Window  # on the output's grid
    result: Any  # None where nothing in the window is known
    known: np.ndarray | None  # the pixels that are valid and inside the area; None where all or none are


def output_grid(image: Readable, area: Area | None) -> Grid:
    return image.grid.crop(_region(image, area))


def map_windows(
    image: Readable,
    predict: Predict,
    *,
    feedback: Feedback,
    area: Area | None = None,
    margin: int = 0,
    align: int = 1,
    phase: tuple[int, int] = (0, 0),
    size: int = 512,
    cost: int = WINDOW_COST,
    lend: Lend | None = None,
) -> Iterator[Mapped]:
    """Yield `predict`'s answer for every window of `output_grid`.

    `predict` sees at least `margin` pixels around the window, in an array whose edges are multiples of `align` on the
    image's grid less `phase`, so its answer depends on neither the tiling nor the area. Windows have about `size`
    pixels a side, fewer where pixels are large. `cost` is the most bytes that `predict` takes for one window, and
    limits how many run at once; `lend` is as for `stream`.
    """
    region = _region(image, area)
    pixel_bytes = len(image.bands) * np.dtype(image.dtype).itemsize + 1
    step = math.gcd(align, size)  # windows of another size than was asked for would straddle the file's blocks
    reach = margin + align * (any(phase) or step < align)
    tiling = plan(
        region, image.block, pixel_bytes, margin=reach, align=step, size=size, height=image.grid.height, in_order=True
    )
    bounds = region.grown(margin).aligned(align, phase).intersection(image.grid.window) or region
    reader, grid = tiling.reader(image, bounds), image.grid

    def work(window: Window) -> Mapped:
        placed = window.relative_to(region)
        inside = area.inside(grid, window) if area else None
        if inside is not None and not inside.any():
            return Mapped(placed, None, None)
        context = window.grown(margin).aligned(align, phase)
        pixels, core = reader.read(context), window.within(context)
        known = pixels.valid[core].copy() if inside is None else pixels.valid[core] & inside
        if not known.any():
            return Mapped(placed, None, None)
        return Mapped(placed, predict(pixels, core), None if known.all() else known)

    return stream(tiling, work, feedback, cost=cost + tiling.cost, held=tiling.held, lend=lend)


def map_raster(
    image: Readable,
    predict: Predict,
    writers: Sequence[RasterWriter | None],
    *,
    each: Callable[[Window, Sequence[Any]], None] | None = None,
    **options: Any,
) -> None:
    """Write the arrays that `predict` returns, one to each writer, with nodata wherever the input is not known.

    A writer that is None stands for an output that was not asked for. `each` sees every window that was predicted, as
    written. The `options` are those of `map_windows`.
    """
    for window, arrays, known in map_windows(image, predict, **options):
        written = [
            writer.write(window, arrays and arrays[i], known) if writer else None for i, writer in enumerate(writers)
        ]
        if each and arrays:
            each(window, written)


def _region(image: Readable, area: Area | None) -> Window:
    return area.window(image.grid) if area else image.grid.window
