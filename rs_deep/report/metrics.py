"""The confusion matrix and the figures that follow from it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from rs_deep.classes import MapClass


@dataclass(frozen=True, eq=False)
class Confusion:
    """Counts of samples, with a row for each reference class and a column for each mapped class.

    All figures run from 0 to 1. Those for each class are arrays in the order of `classes`. A figure with nothing to
    divide by, such as the user's accuracy of a class that was never mapped, is NaN.
    """

    matrix: np.ndarray
    classes: tuple[MapClass, ...]

    @classmethod
    def from_labels(
        cls, truth: ArrayLike, predicted: ArrayLike, classes: Sequence[MapClass], times: np.ndarray | None = None
    ) -> Confusion:
        """Count pairs of class ids, each once or so many `times`. Every id must be that of one of `classes`."""
        count = len(classes)
        cells = class_indexes(truth, classes) * count + class_indexes(predicted, classes)
        return cls(np.bincount(cells, times, count * count).astype(np.int64).reshape(count, count), tuple(classes))

    def __add__(self, other: Confusion) -> Confusion:
        if self.classes != other.classes:
            raise ValueError("Only matrices of the same classes can be added.")
        return Confusion(self.matrix + other.matrix, self.classes)

    @property
    def total(self) -> int:
        return int(self.matrix.sum())

    @property
    def reference_counts(self) -> np.ndarray:
        return self.matrix.sum(axis=1)

    @property
    def mapped_counts(self) -> np.ndarray:
        return self.matrix.sum(axis=0)

    @property
    def overall(self) -> float:
        return float(ratio(np.trace(self.matrix), self.total))

    @property
    def average(self) -> float:
        """The mean producer's accuracy of the classes that occur in the reference (balanced accuracy)."""
        present = self.reference_counts > 0
        return float(ratio(self.producers[present].sum(), present.sum()))

    @property
    def kappa(self) -> float:
        chance = float(ratio(self.reference_counts, self.total) @ ratio(self.mapped_counts, self.total))
        return float(ratio(self.overall - chance, 1 - chance))

    @property
    def users(self) -> np.ndarray:
        """The share of what is mapped as a class that really is that class (precision)."""
        return ratio(self.matrix.diagonal(), self.mapped_counts)

    @property
    def producers(self) -> np.ndarray:
        """The share of a class that the map finds (recall)."""
        return ratio(self.matrix.diagonal(), self.reference_counts)

    @property
    def f1(self) -> np.ndarray:
        return ratio(2 * self.matrix.diagonal(), self.reference_counts + self.mapped_counts)

    @property
    def iou(self) -> np.ndarray:
        hits = self.matrix.diagonal()
        return ratio(hits, self.reference_counts + self.mapped_counts - hits)


def class_indexes(ids: ArrayLike, classes: Sequence[MapClass]) -> np.ndarray:
    """The position in `classes` of each class id, as a flat array."""
    known = np.array([entry.id for entry in classes], dtype=np.int64)
    order = np.argsort(known)
    values = np.asarray(ids).ravel()
    indexes = order[np.searchsorted(known[order], values).clip(max=len(known) - 1)]
    unknown = values[known[indexes] != values]
    if unknown.size:
        raise ValueError(f"{unknown[0]} is not one of the class ids {known.tolist()}.")
    return indexes


def ratio(part: ArrayLike, whole: ArrayLike) -> np.ndarray:
    """part / whole, and NaN where there is nothing to divide by."""
    divisor = np.asarray(whole, dtype=np.float64)
    return np.asarray(part, dtype=np.float64) / np.where(divisor == 0, np.nan, divisor)
