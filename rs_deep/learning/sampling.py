"""Which samples to learn from, where there are too many."""

from __future__ import annotations

import numpy as np


def balanced(labels: np.ndarray, most: int) -> np.ndarray:
    """The positions of at most `most` random samples, taken from the classes in turn."""
    order = np.random.default_rng(0).permutation(np.arange(len(labels), dtype=np.int32))
    shuffled = labels[order]
    members = [np.flatnonzero(shuffled == label)[:most].astype(np.int32) for label in np.unique(labels)]
    if not members:
        return order
    places, turns = np.concatenate(members), np.concatenate([np.arange(len(part), dtype=np.int32) for part in members])
    return order[places[np.lexsort((places, turns))[:most]]].astype(int)
