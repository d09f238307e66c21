"""Accuracy and area with confidence intervals from a sample stratified by map class.

Olofsson et al. (2014), Good practices for estimating area and assessing accuracy of land change,
Remote Sensing of Environment 148, 42-57.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from rs_deep.report.metrics import Confusion, ratio

Z_95 = 1.96


@dataclass(frozen=True, eq=False)
class AreaEstimate:
    """Area-weighted figures. Arrays follow the matrix's classes; a margin is half of a 95 % confidence interval.

    A margin is NaN where a class that it depends on has a single sample.
    """

    mapped: np.ndarray
    area: np.ndarray
    area_margin: np.ndarray
    overall: float
    overall_margin: float
    users: np.ndarray
    users_margin: np.ndarray
    producers: np.ndarray
    producers_margin: np.ndarray


def estimate_areas(confusion: Confusion, mapped_areas: ArrayLike) -> AreaEstimate:
    """Weight each map class's samples by the area that it covers. Every class with an area needs a sample."""
    mapped = np.asarray(mapped_areas, dtype=np.float64)
    samples = confusion.mapped_counts
    strata = mapped > 0
    if (samples[strata] == 0).any():
        raise ValueError("A mapped class has no sample.")

    # A row is a reference class and a column a stratum: the area that they share, and the variance of that estimate.
    shares = ratio(confusion.matrix, samples)
    share_variances = ratio(shares * (1 - shares), samples - 1)
    areas = np.where(strata, shares * mapped, 0.0)
    variances = np.where(strata, share_variances * mapped**2, 0.0)

    area = areas.sum(axis=1)
    producers = ratio(areas.diagonal(), area)
    own = variances.diagonal()
    others = (variances - np.diag(own)).sum(axis=1)
    return AreaEstimate(
        mapped=mapped,
        area=area,
        area_margin=Z_95 * np.sqrt(own + others),
        overall=float(ratio(np.trace(areas), mapped.sum())),
        overall_margin=float(Z_95 * ratio(np.sqrt(own.sum()), mapped.sum())),
        users=confusion.users,
        users_margin=Z_95 * np.sqrt(share_variances.diagonal()),
        producers=producers,
        producers_margin=Z_95 * ratio(np.sqrt((1 - producers) ** 2 * own + producers**2 * others), area),
    )
