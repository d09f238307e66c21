"""Files whose values pass for imagery, though no reading of them is right."""

from __future__ import annotations

import re

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.raster.band import RADAR_ROLES
from rs_deep.reading.reading import Reading
from rs_deep.reading.sample import Sample
from rs_deep.reading.units import PICTURE
from rs_deep.text import words

_RADAR_NAME = re.compile(r"\b(?:sentinel ?1|s1[a-d] (?:iw|ew)|vv vh|hh hv)\b")
_MOST_APART = 500  # times, between the bright ends of two bands


def check_scales(reading: Reading) -> None:
    """Refuse a stack in which some bands were scaled to fractions and others not."""
    bands = [(band, row) for band, row in zip(reading.image.bands, reading.sample) if band.role]
    if len(bands) < 3 or bands[0][0].role in RADAR_ROLES or len({band.scale for band, _ in bands}) > 1:
        return
    tops = np.array([np.percentile(np.abs(row[:2000]), 98) for _, row in bands])
    (low, fractions), (high, _) = bands[tops.argmin()], bands[tops.argmax()]
    if tops.max() > max(30, _MOST_APART * tops.min()) and tops.min() < 2 and (fractions % 1).any():
        message = tr(
            "The bands of {name} are on different scales: band {low} reaches {small:.3g} and band {high} {large:.5g}. "
            "Bring them to one scale first."
        )
        sizes = {"low": low.number, "small": tops.min(), "high": high.number, "large": tops.max()}
        raise RsDeepError(message.format(name=reading.whole.name, **sizes))


def check_radar_picture(reading: Reading, sample: Sample) -> None:
    """Refuse radar that was rendered for the eye, whose stretch is lost."""
    is_picture = reading.units.kind == PICTURE and len(reading.image.bands) == 3 and reading.roles
    if is_picture and (_RADAR_NAME.search(words(reading.whole.title)) or _has_two_speckles(sample)):
        message = tr(
            "{name} looks like a picture of radar. Give the backscatter itself, in dB or as power, "
            'or if it is an optical picture, set BANDS to "{text}".'
        )
        raise RsDeepError(message.format(name=reading.whole.name, text=reading.bands_text))


def _has_two_speckles(sample: Sample) -> bool:
    """From one pixel to the next, two bands vary widely and each in its own way, and the third only restates them."""
    rows = np.hstack([np.diff(data[:, :256:4, :512].astype(np.float32)).reshape(3, -1) for data, _ in sample.patches])
    steps = rows[:, np.isfinite(rows).all(axis=0) & rows.any(axis=0)]
    if steps.shape[1] < 1000 or not np.median(np.abs(steps[:2]), axis=1).min() > 0.03 * np.ptp(sample.values[:2]):
        return False
    likeness = np.asarray(np.corrcoef(steps + np.eye(3, steps.shape[1])))  # defined for a constant band too
    first, second, third = likeness[np.triu_indices(3, 1)]
    explained = second**2 + third**2 - 2 * first * second * third
    return bool(max(first, third) < 0.5 and explained > 0.7 * (1 - first**2))
