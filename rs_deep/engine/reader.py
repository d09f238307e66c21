"""Overlapping windows read from an image whose blocks are each decoded once."""

from __future__ import annotations

import threading
from collections import OrderedDict
from concurrent.futures import Future
from typing import Any, Protocol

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


class ChunkReader:
    """Keeps the last `capacity` decoded chunks of `bounds`. Any thread may read."""

    def __init__(self, image: Readable, bounds: Window, chunk: tuple[int, int], capacity: int) -> None:
        self._image, self._bounds, self._chunk, self._capacity = image, bounds, chunk, capacity
        self._chunks: OrderedDict[Window, Future[Pixels]] = OrderedDict()
        self._lock = threading.Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        return ChunkReader, (self._image, self._bounds, self._chunk, self._capacity)

    def read(self, window: Window) -> Pixels:
        """A copy of the window's pixels. Past the bounds, the edge's values are repeated and nothing is valid."""
        inner = window.intersection(self._bounds) or window
        chunks = [part for cell in inner.cells(*self._chunk) if (part := cell.intersection(self._bounds))]
        # Decode what no other thread has begun before waiting for any.
        decoding = [self._decode(chunk) for chunk in chunks]
        data = np.empty((len(self._image.bands), *window.shape), self._image.dtype)
        valid = np.zeros(window.shape, bool)
        for chunk, future in zip(chunks, decoding):
            pixels, shared = future.result(), chunk.intersection(inner) or inner
            data[(..., *shared.within(window))] = pixels.data[(..., *shared.within(chunk))]
            valid[shared.within(window)] = pixels.valid[shared.within(chunk)]
        if inner != window:
            _repeat_edges(data, *inner.within(window))
        return Pixels(data, valid)

    def _decode(self, chunk: Window) -> Future[Pixels]:
        with self._lock:
            if chunk in self._chunks:
                self._chunks.move_to_end(chunk)
                return self._chunks[chunk]
            future = self._chunks[chunk] = Future()
            if len(self._chunks) > self._capacity:
                self._chunks.popitem(last=False)
        try:
            future.set_result(self._image.read(chunk))
        except BaseException as error:  # raised again in every thread that needs this chunk
            future.set_exception(error)
        return future


def _repeat_edges(data: np.ndarray, rows: slice, columns: slice) -> None:
    data[:, rows, : columns.start] = data[:, rows, columns.start, None]
    data[:, rows, columns.stop :] = data[:, rows, columns.stop - 1, None]
    data[:, : rows.start] = data[:, rows.start, None]
    data[:, rows.stop :] = data[:, rows.stop - 1, None]
