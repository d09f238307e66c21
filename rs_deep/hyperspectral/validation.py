"""How candidates are judged: on labels that they have not seen, and on pixels that show what they are by themselves.

Labels lie inside fields, where smoothing can only help and a wide average works as a coordinate. So unlabelled pixels
whose own spectrum is clear stand witness for the roads, shores and ponds, and a candidate pays for overruling them.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from rs_deep.learning.calibration import calibrate

_CLEAR = 0.5  # the share of each class's pixels that count as clear


class Verdict(NamedTuple):
    loss: float  # the log loss on held-out labels, once calibrated
    factor: float  # that calibrates
    accuracy: float  # on those labels; NaN without any
    overruled: float  # the share of the witnesses, every class counting alike

    def cost(self, price: float = 0.5) -> float:
        """`price` is the log loss that overruling every witness is worth."""
        return self.loss + price * self.overruled


def class_weights(labels: np.ndarray) -> np.ndarray:
    """Halfway between counting every sample alike and every class alike. Their mean is 1."""
    weights = np.bincount(labels)[labels] ** -0.5
    return weights / weights.mean() if len(labels) else weights


def witnesses(scores: np.ndarray) -> np.ndarray:
    """From scores [pixels, classes] by spectra alone: the class of each pixel that is clear, and -1 for the others."""
    found, ranked = scores.argmax(axis=1), np.partition(scores, -2, axis=1)
    lead = ranked[:, -1] - ranked[:, -2]
    for label in np.unique(found):
        members = np.flatnonzero(found == label)
        found[members[lead[members] < np.quantile(lead[members], 1 - _CLEAR)]] = -1
    return found


def judge(scores: np.ndarray, labels: np.ndarray, witnessed: np.ndarray, found: np.ndarray) -> Verdict:
    """`scores` [samples, classes] are for the held-out `labels`, and `found` the classes given to the `witnessed`."""
    factor, loss = calibrate(scores, labels, class_weights(labels))
    accuracy = float(np.mean(scores.argmax(axis=1) == labels)) if len(labels) else np.nan
    clear = witnessed >= 0
    wrong, weights = (found != witnessed)[clear], class_weights(witnessed[clear])
    return Verdict(loss, factor, accuracy, float(np.mean(wrong * weights)) if clear.any() else 0.0)
