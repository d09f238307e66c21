"""A classifier of single pixels, as skl2onnx exports it: a row of band values in, a label out."""

from __future__ import annotations

import numpy as np

from rs_deep.classes import MOST_CLASSES, MapClass, default_colour
from rs_deep.engine.stream import WINDOW_COST
from rs_deep.foreign.labels import class_labels
from rs_deep.foreign.segmenter import unsupported
from rs_deep.geo.grid import Pixels
from rs_deep.models.session import Session

_TYPES = {"tensor(float)": np.float32, "tensor(double)": np.float64, "tensor(int64)": np.int64}
_BATCH = 8192  # the probabilities of each row may be a dictionary, which is large


class Classifier:
    margin, stride, cost = 0, 1, WINDOW_COST

    def __init__(self, session: Session, content: bytes, file: str, scale: float) -> None:
        given, labels = session.inputs[0], sorted(set(class_labels(content)))
        self._session, self._file, self._scale = session, file, scale
        self._input, self._output = given.name, session.outputs[0].name
        rows, self.band_count = (size if isinstance(size, int) else 0 for size in given.shape)
        if given.type not in _TYPES or not 0 < len(labels) <= MOST_CLASSES:
            raise unsupported(file)
        named = isinstance(labels[0], str)
        if not named and max(map(abs, labels)) >= 2**31:
            raise unsupported(file)
        self._type, self._rows, self._labels = _TYPES[given.type], rows, np.array(labels)
        self._ids = np.arange(1, len(labels) + 1) if named else self._labels
        self.classes = tuple(MapClass(int(self._ids[i]), str(name), default_colour(i)) for i, name in enumerate(labels))

    def __call__(self, pixels: Pixels, core: tuple[slice, slice]) -> list[np.ndarray]:
        valid = pixels.valid[core]
        rows, step = pixels.data[(..., *core)][:, valid].T, self._rows or _BATCH
        result = np.zeros(valid.shape, np.int32)
        result[valid] = np.concatenate([self._classify(rows[at : at + step]) for at in range(0, len(rows), step)])
        return [result]

    def _classify(self, rows: np.ndarray) -> np.ndarray:
        batch = np.zeros((self._rows or len(rows), rows.shape[1]), self._type)
        batch[: len(rows)] = rows * float(self._scale)
        labels = np.ravel(self._session.run({self._input: batch}, [self._output])[0])
        labels = labels.astype(str) if labels.dtype == object else labels
        positions = np.searchsorted(self._labels, labels).clip(max=len(self._labels) - 1)
        if len(labels) != len(batch) or (self._labels[positions] != labels).any():
            raise unsupported(self._file)
        return self._ids[positions[: len(rows)]]
