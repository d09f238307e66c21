"""Which confidence intervals a sample can support."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from rs_deep.accuracy.olofsson import AreaEstimate
from rs_deep.i18n import tr
from rs_deep.report.metrics import Confusion

LEAST_SAMPLES = 10  # of a mapped class, for a normal approximation
_NEGLIGIBLE = 0.05  # of the area, or of the samples


def count_touching(rows: np.ndarray, columns: np.ndarray) -> int:
    """How many of these pixels have another one to their right or below them."""
    keys = np.sort((rows.astype(np.int64) << 32) + columns)
    beside = keys + np.array([[1], [1 << 32]])
    return int((keys[np.searchsorted(keys, beside).clip(max=len(keys) - 1)] == beside).any(axis=0).sum())


def supported(areas: AreaEstimate, confusion: Confusion, is_random: bool, trained: int) -> tuple[AreaEstimate, str]:
    """The estimate with NaN for each margin that cannot be trusted, and the reason if that is all of them."""
    few, reason = confusion.mapped_counts < LEAST_SAMPLES, ""
    if not is_random:
        reason = tr(
            "No confidence intervals are given: they need points drawn at random, as those of Sample a map "
            "(rsdeep:samplemap) are. Neighbouring pixels, such as those of a polygon, are not independent samples."
        )
    elif trained > _NEGLIGIBLE * confusion.total:
        reason = tr("No confidence intervals are given: they need labels that the map was not trained on.")
    elif areas.mapped[few].sum() > _NEGLIGIBLE * areas.mapped.sum():
        message = tr("No confidence intervals are given: they need {count} samples or more in each mapped class.")
        reason = message.format(count=LEAST_SAMPLES)

    def kept(margin: np.ndarray | float, lacking: np.ndarray | bool = False) -> np.ndarray:
        # A sample without a mistake gives a margin of 0, which proves nothing.
        return np.where(np.greater(margin, 0) & np.logical_not(lacking) & (not reason), margin, np.nan)

    checked = replace(
        areas,
        area_margin=kept(areas.area_margin, few),
        overall_margin=float(kept(areas.overall_margin)),
        users_margin=kept(areas.users_margin, few),
        producers_margin=kept(areas.producers_margin, few),
    )
    return checked, reason
