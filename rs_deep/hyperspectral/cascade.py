"""The depth x width cascade of combined kernels (Liu, Wang and Qiao 2021), and its gradient.

A sample has several views (its spectrum, and its surroundings at some scales), each a unit vector. A channel starts
from a weighted sum of the views' linear kernels. Each of its layers is a weighted sum of base kernels, taken entry
by entry of the kernel below. Channels are averaged. With all weights on simplexes, every kernel on the way is positive
semi-definite with a unit diagonal.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

Views = Sequence[np.ndarray]  # [samples, features] each

BASE_KERNELS = ("linear", "polynomial 2", "polynomial 3", "RBF wide", "RBF narrow")
# Each layer steepens the one below, so deeper layers need gentler RBFs than the first.
_FIRST_GAMMAS = (1.5, 3.0)
_DEEPER_GAMMAS = (0.5, 1.0)


@dataclass(frozen=True, eq=False)
class Cascade:
    views: np.ndarray  # [width, views]
    layers: np.ndarray  # [width, depth, base kernels]

    @classmethod
    def start(cls, views: np.ndarray, depth: int, width: int) -> Cascade:
        """Weights to learn from. Equal channels would stay equal, so all but the first start from seeded draws."""
        draws = np.random.default_rng(0)
        shares = np.tile(views, (width, 1)).astype(float)
        layers = np.ones((width, depth, len(BASE_KERNELS)))
        for channel in range(1, width):
            shares[channel, np.flatnonzero(views)[-channel % np.count_nonzero(views)]] *= 4
            layers[channel] = draws.exponential(size=layers.shape[1:])
        return cls(shares / shares.sum(-1, keepdims=True), layers / layers.sum(-1, keepdims=True))

    @property
    def width(self) -> int:
        return self.layers.shape[0]

    @property
    def depth(self) -> int:
        return self.layers.shape[1]

    def response(self, channel: int, kernel: np.ndarray) -> np.ndarray:
        """What a channel's layers make of its linear kernel."""
        for level, weights in enumerate(self.layers[channel]):
            kernel = np.tensordot(weights, _bases(kernel, level), 1)
        return kernel

    def differentiate(self, grams: np.ndarray) -> tuple[np.ndarray, Callable[[np.ndarray], Cascade]]:
        """The kernel for the views' linear kernels `grams` [views, ...], and a function that takes the gradient of
        anything with respect to that kernel to its gradient with respect to the weights."""
        flat = grams.reshape(len(grams), -1)
        kernels = list(self.views @ flat)
        bases = {}
        for channel, level in np.ndindex(self.width, self.depth):
            bases[channel, level] = _bases(kernels[channel], level)
            kernels[channel] = self.layers[channel, level] @ bases[channel, level]

        def backward(gradient: np.ndarray) -> Cascade:
            views, layers = np.empty_like(self.views), np.empty_like(self.layers)
            for channel in range(self.width):
                upstream = gradient.ravel() / self.width
                for level in reversed(range(self.depth)):
                    layers[channel, level] = bases[channel, level] @ upstream
                    upstream = upstream * _slope(bases[channel, level], self.layers[channel, level], level)
                views[channel] = flat @ upstream
            return Cascade(views, layers)

        return np.mean(kernels, axis=0).reshape(grams.shape[1:]), backward


def linear_kernels(views: Views) -> np.ndarray:
    """[views, samples, samples]."""
    return np.stack([view.astype(float) @ view.T for view in views])


def onto_simplex(points: np.ndarray) -> np.ndarray:
    """The nearest points, along the last axis, that are not negative and sum to 1."""
    falling = -np.sort(-points, axis=-1)
    shifts = (np.cumsum(falling, axis=-1) - 1) / np.arange(1, points.shape[-1] + 1)
    return np.maximum(points - shifts.max(axis=-1, keepdims=True), 0)


def _gammas(level: int) -> tuple[float, float]:
    return _DEEPER_GAMMAS if level else _FIRST_GAMMAS


def _bases(kernel: np.ndarray, level: int) -> np.ndarray:
    """The normalised base kernels over a kernel with a unit diagonal, in which a squared distance is 2 - 2k."""
    bases = np.empty((len(BASE_KERNELS), *kernel.shape))
    half = (kernel + 1) / 2
    bases[0] = kernel
    np.multiply(half, half, out=bases[1])
    np.multiply(half, bases[1], out=bases[2])
    for base, gamma in zip(bases[3:], _gammas(level)):
        np.exp(2 * gamma * (kernel - 1), out=base)
    return bases


def _slope(bases: np.ndarray, weights: np.ndarray, level: int) -> np.ndarray:
    """The derivative of a layer by the kernel below it, which is itself a sum of the base kernels."""
    linear, square, cube, *radial = weights
    factors = np.array([square / 2, 1.5 * cube, 0, *(2 * np.multiply(_gammas(level), radial))])
    return linear + square / 2 + factors @ bases
