"""A cascade of any depth folded into one exponential and a short polynomial a channel."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from rs_deep.hyperspectral.cascade import Cascade, Views

TOLERANCE = 5e-3  # on kernel values, which reach 1
_DEGREES = range(2, 7)
_RATES = np.geomspace(0.2, 4, 16)
# Denser towards 1, where a kernel is steepest and the samples that decide a class lie.
_KNOTS = 1 - 2 * np.linspace(0, 1, 96) ** 2


@dataclass(frozen=True, eq=False)
class Channel:
    """constant + slope k + sum_i powers[i] e^(i + 1), where e = exp(rate (k - 1)) and k is the linear kernel."""

    views: np.ndarray  # the weights of the views in k
    rate: float
    constant: float
    slope: float
    powers: np.ndarray

    def weigh(self, views: Views) -> np.ndarray:
        """[samples, features], whose product with the plain views, side by side, is k."""
        return np.hstack([view * np.float32(weight) for view, weight in zip(views, self.views)])

    def __call__(self, linear: np.ndarray) -> np.ndarray:
        rate, constant, slope, *powers = np.array([self.rate, self.constant, self.slope, *self.powers], linear.dtype)
        exponential = linear - 1
        np.exp(np.multiply(exponential, rate, out=exponential), out=exponential)
        total = powers[-1] * exponential
        for factor in powers[-2::-1]:
            total += factor
            total *= exponential
        total += np.multiply(linear, slope, out=exponential)
        return np.add(total, constant, out=total)


@dataclass(frozen=True, eq=False)
class Folded:
    channels: tuple[Channel, ...]

    def __call__(self, rows: Views, columns: Views, dtype: type = float) -> np.ndarray:
        """The kernel between two sets of samples."""
        plain = np.hstack(rows)
        kernels = [channel(plain @ channel.weigh(columns).T) for channel in self.channels]
        return np.mean(kernels, axis=0, dtype=dtype) if kernels[1:] else kernels[0].astype(dtype, copy=False)


def fold(cascade: Cascade) -> Folded:
    return Folded(tuple(_fit(cascade.views[i], cascade.response(i, _KNOTS)) for i in range(cascade.width)))


def _fit(views: np.ndarray, response: np.ndarray) -> Channel:
    """The lowest degree that is within the tolerance, at its best rate."""
    for degree in _DEGREES:
        exponents = _RATES[:, None, None] * np.outer(_KNOTS - 1, np.arange(degree + 1))
        terms = np.concatenate([np.broadcast_to(_KNOTS[:, None], (len(_RATES), len(_KNOTS), 1)), np.exp(exponents)], 2)
        factors = np.linalg.pinv(terms) @ response
        # Large factors that cancel would be lost in single precision.
        errors = np.abs(np.einsum("rkt,rt->rk", terms, factors) - response).max(axis=1)
        errors += 1e-4 * np.abs(factors).sum(axis=1)
        best = errors.argmin()
        if errors[best] < TOLERANCE:
            break
    slope, constant, *powers = factors[best]
    return Channel(views, float(_RATES[best]), constant, slope, np.array(powers))
