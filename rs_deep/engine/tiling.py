"""How a raster is cut up: into chunks to decode, and into windows to predict."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rs_deep import compute
from rs_deep.engine.reader import ChunkReader, Readable
from rs_deep.geo.grid import Window

_WINDOW_BYTES = 16 << 20
_STRIP_BYTES = 4 << 20
_LEAST_ROWS = 64
_LEAST_SHARED = 12  # margins in the side of a window that is worth halving
_FEW_THREADS = 2
_RESULT_BYTES = 10  # a pixel, of the two answers that each thread may have waiting


@dataclass(frozen=True)
class Tiling:
    """Windows run row by row down one panel, then down the next, so that few chunks are needed at a time."""

    region: Window
    window: tuple[int, int]  # width, height
    chunk: tuple[int, int]
    panel: int  # width
    cached_chunks: int
    block: tuple[int, int]
    margin: int
    pixel_bytes: int
    overlap: int = 0  # by which a chunk reaches into those beside it
    descent: int = 0  # see `ChunkReader`

    def reader(self, image: Readable, bounds: Window) -> ChunkReader:
        return ChunkReader(image, bounds, self.chunk, self.cached_chunks, self.overlap, self.descent)

    @property
    def held(self) -> int:
        """The most bytes of decoded chunks that are kept for the windows beside and below."""
        whole = math.prod(self.region.grown(self.margin).shape)
        return min(self.cached_chunks * math.prod(self._decoded), whole) * self.pixel_bytes

    @property
    def _decoded(self) -> tuple[int, int]:
        return min(self.chunk[0] + 2 * self.overlap, self.region.width + 2 * self.margin), self.chunk[1]

    @property
    def cost(self) -> int:
        """The bytes that a thread takes to decode a chunk, with GDAL's blocks under it, and to hold a window."""
        width, height = map(min, self.window, (self.region.width, self.region.height))
        context = (width + 2 * self.margin) * (height + 2 * self.margin)
        decoded = math.prod(map(_round_up, self._decoded, self.block)) + math.prod(self._decoded)
        return (decoded + 2 * context) * self.pixel_bytes + width * height * _RESULT_BYTES

    def __iter__(self) -> Iterator[Window]:
        for panel in self.region.split(self.panel, self.region.bottom):
            for row in panel.split(self.panel, self.window[1]):
                yield from row.split(*self.window)

    def __len__(self) -> int:
        columns = _count(self.region.x, self.region.right, self.window[0])
        return columns * _count(self.region.y, self.region.bottom, self.window[1])


def plan(
    region: Window,
    block: tuple[int, int],
    pixel_bytes: int,
    *,
    margin: int,
    align: int,
    size: int,
    height: int | None = None,
    in_order: bool = False,
) -> Tiling:
    """Cut `region` of a file whose blocks are `block` (width, height) into windows of about `size` a side.

    `height` is the file's, past which a margin needs no cache. `in_order` says that just these windows are read, in
    their order, so that a row less of chunks needs keeping.
    """
    limits = compute.current()
    while size > 32 and size * size * pixel_bytes > _WINDOW_BYTES:
        size //= 2
    if in_order and size >= _LEAST_SHARED * margin and len(region.cells(size, size)) < limits.workers:
        size //= 2  # so that a small image gets several cores too
    size, margin, cache = _round_up(size, align), _round_up(margin, align), limits.cache_bytes
    whole = Tiling(region, (size, size), block, size, 0, block, margin, pixel_bytes)
    is_large = block[0] * block[1] * pixel_bytes > cache // 8
    if limits.workers > _FEW_THREADS:  # narrower panels decode some blocks twice, but leave room for more threads
        cache //= 2
    if block[0] >= region.right or is_large:
        return _in_strips(whole, cache, align, height or region.bottom + margin)
    chunk = (_round_up(size, block[0]), _round_up(size, block[1]))
    descent = size * (in_order and 0 < margin < chunk[1] == size)
    rows = 2 * math.ceil(margin / chunk[1]) + (not descent)
    beside = 2 * math.ceil(margin / chunk[0])
    spare = 2 + 2 * beside * (descent > 0)  # for the windows at work
    columns = max(1, (cache // (chunk[0] * chunk[1] * pixel_bytes) - spare) // rows - beside)
    columns = min(columns, math.ceil(region.right / chunk[0]))
    panel = _round_up(columns * chunk[0], size)
    return replace(whole, chunk=chunk, panel=panel, cached_chunks=rows * (columns + beside) + spare, descent=descent)


def _in_strips(tiling: Tiling, cache: int, align: int, file_rows: int) -> Tiling:
    """A strip, or a very large tile, decodes whole, so panels are as wide as one is, if memory allows.

    Windows get lower to make room, but not so low that the network would see more margin than window.
    """
    region, margin, block, (size, height) = tiling.region, tiling.margin, tiling.block, tiling.window
    pixels, width = cache // tiling.pixel_bytes, min(region.width, block[0]) + 2 * margin
    while height >= 2 * max(_LEAST_ROWS, 2 * margin) and min(height + 2 * margin, file_rows) * width > pixels:
        height //= 2
    height = _round_up(height, align)
    needed, panel = min(height + 2 * margin, file_rows), _round_up(min(region.right, block[0]), size)
    if needed * width > pixels:
        panel = max(size, (pixels // needed - 2 * margin) // size * size)
        width = panel + 2 * margin
    rows = max(1, min(height, _STRIP_BYTES // (tiling.pixel_bytes * block[0])))
    rows = max(1, min(_round_up(rows, block[1]), pixels // (8 * width)))
    cached = math.ceil(needed / rows) + 3
    return replace(
        tiling, window=(size, height), chunk=(panel, rows), panel=panel, cached_chunks=cached, overlap=margin
    )


def _round_up(value: int, step: int) -> int:
    return value + -value % step


def _count(start: int, end: int, step: int) -> int:
    return (end - 1) // step - start // step + 1
