"""Arrays of one shape and type that wait in a temporary file, where all of them would not fit in memory."""

from __future__ import annotations

import tempfile
import weakref
from typing import Any

import numpy as np


class Spool:
    """For one thread."""

    def __init__(self) -> None:
        self._file, self._count = tempfile.TemporaryFile(prefix="rsdeep-", buffering=0), 0  # noqa: SIM115
        self._first: Any = None
        weakref.finalize(self, self._file.close)

    def __len__(self) -> int:
        return self._count

    def append(self, array: np.ndarray) -> None:
        self._first = array if self._first is None else self._first
        self._file.seek(self._count * self._first.nbytes)
        rest = memoryview(array.astype(self._first.dtype, copy=False).tobytes())
        while rest:
            rest = rest[self._file.write(rest) :]
        self._count += 1

    def __getitem__(self, index: int) -> np.ndarray:
        self._file.seek(range(self._count)[index] * self._first.nbytes)
        return np.fromfile(self._file, self._first.dtype, self._first.size).reshape(self._first.shape)
