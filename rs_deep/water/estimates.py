"""The water that cloud hid on one date, judged by how often each pixel was water on the others.

A lake fills from its lowest ground up, so pixels that are water equally often are wet or dry together. What was seen of
each such level on that date stands for the part of it that was hidden.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from rs_deep.water.classes import UNKNOWN, WATER

LEVELS = 34  # never water, 31 steps of sometimes, always, and last: seen on no other date
STATES = 3  # dry, wet, hidden
_FREQUENCIES = np.concatenate([[0], (np.arange(LEVELS - 3) + 0.5) / (LEVELS - 3), [1]])
_LEAST_SEEN = 0.05  # of a level, to judge the rest of it by
_LEAST_DOUBT = 0.02  # of the water that is added, since the maps of the other dates have errors too
POOR_SHARE = 0.2  # of the ground or of the water that was hidden


class Estimate(NamedTuple):
    water: float  # as seen
    seen: float
    likely: float
    least: float
    most: float
    hidden: float  # of the ground that other dates saw


def kinds_of(classes: np.ndarray, seen: np.ndarray, wet: np.ndarray) -> np.ndarray:
    """Each pixel's level and state as one number. `seen` and `wet` count the other dates."""
    is_wet, is_seen = classes == WATER, classes != UNKNOWN
    levels = np.where(wet == seen, LEVELS - 2, (wet > 0) + wet * (LEVELS - 3) // np.maximum(seen, 1))
    levels[seen == 0] = LEVELS - 1
    return (levels * STATES + is_wet + 2 * ~is_seen).astype(np.uint8)


def estimate(areas: np.ndarray) -> Estimate:
    """From the area of each of those kinds."""
    dry, wet, hidden = areas.reshape(LEVELS, STATES).T
    water, whole = float(wet.sum()), float((dry + wet).sum())
    seen, wet, hidden = (dry + wet)[:-1], wet[:-1], hidden[:-1]
    judged = (seen > 0) & (seen >= _LEAST_SEEN * (seen + hidden))
    shares = wet / np.where(judged, seen, np.inf)
    # A level that was not seen lies between the nearest that were, and within what the other dates have shown.
    floor = np.maximum.accumulate(np.where(judged, shares, 0))
    ceiling = np.minimum.accumulate(np.where(judged, shares, 1)[::-1])[::-1]
    floor, ceiling = np.minimum(floor, ceiling), np.maximum(floor, ceiling)
    doubt = np.minimum(shares, 1 - shares)
    likely, least, most = (
        water + float(hidden @ np.where(judged, measured, usual.clip(floor, ceiling)))
        for measured, usual in (
            (shares, _FREQUENCIES),
            (shares - doubt, np.floor(_FREQUENCIES)),
            (shares + doubt, np.ceil(_FREQUENCIES)),
        )
    )
    slack, unseen = _LEAST_DOUBT * (likely - water), float(hidden.sum())
    return Estimate(water, whole, likely, max(water, least - slack), min(most + slack, water + unseen), unseen)
