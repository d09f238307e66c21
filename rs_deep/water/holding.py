"""Which unlabelled ground a network in training is held to its earlier answer on."""

from __future__ import annotations

import numpy as np

from rs_deep.feedback import Feedback
from rs_deep.learning.spool import Spool
from rs_deep.water.classes import UNKNOWN, WATER
from rs_deep.water.correction import Points, disputed

_STEP = 4
_SPREAD = 2.5  # of a scene's colours. They tell less than a correction's traits, so they must agree more closely.


def held_shares(images: Spool, labels: np.ndarray, earlier: np.ndarray, feedback: Feedback) -> np.ndarray:
    """From 0 to 255 for each pixel of each tile: all is held but what has the colours of a label that shows an error.

    Holding that too would ask the network to tell the same ground apart. `earlier` is true for water.
    """
    every = np.s_[..., _STEP // 2 :: _STEP, _STEP // 2 :: _STEP]
    bands = np.stack([images[tile][every].reshape(len(images[0]), -1).T.copy() for tile in range(len(images))])
    colours, known = np.log(bands.clip(0) + 0.015), bands.any(axis=2)
    scale = _SPREAD / np.sqrt(colours[known].var(axis=0).sum() + 0.01) if known.any() else 1
    parts = []
    for tile in np.flatnonzero((labels != UNKNOWN).any(axis=(1, 2))).tolist():
        rows, columns = (side[:: len(side) // 64 + 1] for side in np.nonzero(labels[tile] != UNKNOWN))
        own = np.log(images[tile][:, rows, columns].T.clip(0) + 0.015)
        parts.append((own, earlier[tile, rows, columns], labels[tile, rows, columns] == WATER))
    own, said, wet = map(np.concatenate, zip(*parts))
    labelled, shares = Points(own * scale, said), np.empty(earlier[every].shape, np.uint8)
    for tile, values in enumerate(colours):
        feedback.check()
        free = disputed(Points(values * scale, earlier[tile][every].ravel()), labelled, wet)
        shares[tile].flat = (255 * (1 - free)).round()
    return shares.repeat(_STEP, 1).repeat(_STEP, 2)
