"""A random part of the labelled pixels, drawn as they are read, where they would not all fit in memory."""

from __future__ import annotations

from collections import Counter

import numpy as np

_ROWS, _CLASS = 5, 3
PIXEL_BYTES = 48  # five numbers, and a copy of them


class Thinning:
    """Takes tables [image, row, column, class, group; pixels], and never holds many more than `most` pixels.

    Past that, it keeps half as many: of the largest class if `by_class`, and otherwise of every class.
    """

    def __init__(self, most: int, by_class: bool) -> None:
        self._most, self._by_class, self._draws = most, by_class, np.random.default_rng(0)
        self._tables = [np.empty((_ROWS, 0), np.int32)]
        self._held: Counter[int] = Counter()
        self.shares: dict[int, float] = {}  # kept, of each class that is thinned
        self.counts: Counter[int] = Counter()  # of all that were added, by class

    def add(self, table: np.ndarray) -> None:
        self.counts.update(_counted(table))
        if self.shares and not self._by_class:
            self.shares = dict.fromkeys(self.counts, min(self.shares.values()))
        self._tables.append(self._drawn(table, self.shares))
        self._held.update(_counted(self._tables[-1]))
        while sum(self._held.values()) > self._most:
            self._halve([self._held.most_common(1)[0][0]] if self._by_class else list(self.counts))

    def table(self) -> np.ndarray:
        self._tables = [np.concatenate(self._tables, axis=1)]
        return self._tables[0]

    def _halve(self, classes: list[int]) -> None:
        self.shares.update({number: self.shares.get(number, 1) / 2 for number in classes})
        self._held.clear()
        for index, table in enumerate(self._tables):
            self._tables[index] = self._drawn(table, dict.fromkeys(classes, 0.5))
            self._held.update(_counted(self._tables[index]))

    def _drawn(self, table: np.ndarray, shares: dict[int, float]) -> np.ndarray:
        if not shares:
            return table
        classes, positions = np.unique(table[_CLASS], return_inverse=True)
        chances = np.array([shares.get(number, 1) for number in classes.tolist()], np.float32)
        return table[:, self._draws.random(table.shape[1], np.float32) < chances[positions]]


def _counted(table: np.ndarray) -> dict[int, int]:
    return dict(zip(*(column.tolist() for column in np.unique(table[_CLASS], return_counts=True))))
