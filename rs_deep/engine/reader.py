"""Overlapping windows read from an image whose blocks are each decoded once."""

from __future__ import annotations

import threading
from collections import OrderedDict
from concurrent.futures import Future
from itertools import chain
from typing import Any, NamedTuple, Protocol

import numpy as np

from rs_deep.geo.grid import Grid, Pixels, Window


class Readable(Protocol):
    """What the engine needs of an image."""

    @property
    def grid(self) -> Grid: ...

    @property
    def block(self) -> tuple[int, int]: ...

    @property
    def dtype(self) -> Any: ...

    @property
    def bands(self) -> Any: ...

    def read(self, window: Window) -> Pixels: ...


class Packed(NamedTuple):
    """Values to be kept for a while, with a bit for each pixel's validity."""

    values: np.ndarray
    bits: np.ndarray | None  # None where all pixels are valid

    @classmethod
    def of(cls, values: np.ndarray, valid: np.ndarray) -> Packed:
        return cls(values, None if valid.all() else np.packbits(valid, axis=1))

    def valid(self, rows: slice, columns: slice) -> Any:
        return True if self.bits is None else np.unpackbits(self.bits[rows], axis=1)[:, columns]


class ChunkReader:
    """Keeps the last `capacity` decoded chunks of `bounds`. Any thread may read.

    Each chunk reaches `overlap` pixels into those on its left and right, so that one column of them serves a panel.
    Where the reads go row by row, each `descent` pixels lower, the chunks that they left behind go first.
    """

    def __init__(
        self, image: Readable, bounds: Window, chunk: tuple[int, int], capacity: int, overlap: int = 0, descent: int = 0
    ) -> None:
        self._image, self._bounds, self._chunk, self._capacity = image, bounds, chunk, capacity
        self._overlap, self._descent = overlap, descent
        self._chunks: OrderedDict[Window, tuple[Future[Packed], threading.Lock]] = OrderedDict()
        self._lock = threading.Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        return ChunkReader, (self._image, self._bounds, self._chunk, self._capacity, self._overlap, self._descent)

    def read(self, window: Window) -> Pixels:
        """A copy of the window's pixels. Past the bounds, the edge's values are repeated and nothing is valid."""
        inner = window.intersection(self._bounds) or window
        chunks = self._under(inner)
        decoding = self._decode(chunks, window)
        data = np.empty((len(self._image.bands), *window.shape), self._image.dtype)
        valid = np.zeros(window.shape, bool)
        for chunk, future in zip(chunks, decoding):
            kept, shared = future.result(), chunk.intersection(inner) or inner
            data[(..., *shared.within(window))] = kept.values[(..., *shared.within(chunk))]
            valid[shared.within(window)] = kept.valid(*shared.within(chunk))
        if inner != window:
            _repeat_edges(data, *inner.within(window))
        return Pixels(data, valid)

    def _under(self, window: Window) -> list[Window]:
        reach = self._overlap
        left = min(window.x + reach, max(window.x, self._bounds.right - reach - 1))
        core = Window(left, window.y, max(1, window.right - reach - left), window.height)
        cells = (Window(x - reach, y, width + 2 * reach, height) for x, y, width, height in core.cells(*self._chunk))
        return [part for cell in cells if (part := cell.intersection(self._bounds))]

    def _decode(self, chunks: list[Window], window: Window) -> list[Future[Packed]]:
        """All are looked up at once, or a thread that is further on would push out those that come last."""
        with self._lock:
            entries = [self._chunks.pop(chunk, (Future(), threading.Lock())) for chunk in chunks]
            self._chunks.update(zip(chunks, entries))
            while len(self._chunks) > self._capacity:
                passed = (kept for kept in self._chunks if self._is_passed(kept, window))
                del self._chunks[next(chain(passed, self._chunks))]
        for chunk, (future, begun) in zip(chunks, entries):
            if begun.acquire(blocking=False):  # decode what no other thread has begun before waiting for any
                try:
                    future.set_result(Packed.of(*self._image.read(chunk)))
                except BaseException as error:  # raised again in every thread that needs this chunk
                    future.set_exception(error)
        return [future for future, _ in entries]

    def _is_passed(self, chunk: Window, window: Window) -> bool:
        return self._descent > 0 and chunk.bottom <= window.y + self._descent * (chunk.right <= window.x)


def read_padded(image: Readable, window: Window) -> Pixels:
    """One window that may reach past the image's edge, filled there as a `ChunkReader` fills it."""
    part = window.intersection(image.grid.window) or window
    return ChunkReader(image, part, (part.right, part.bottom), 1).read(window)


def _repeat_edges(data: np.ndarray, rows: slice, columns: slice) -> None:
    data[:, rows, : columns.start] = data[:, rows, columns.start, None]
    data[:, rows, columns.stop :] = data[:, rows, columns.stop - 1, None]
    data[:, : rows.start] = data[:, rows.start, None]
    data[:, rows.stop :] = data[:, rows.stop - 1, None]
