"""Kernel weights learned by projected gradient on the span bound (Chapelle, Vapnik, Bousquet and Mukherjee 2002)."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from rs_deep.feedback import Feedback
from rs_deep.hyperspectral import svm
from rs_deep.hyperspectral.cascade import Cascade, onto_simplex

_SMOOTHING = 0.1  # eta: keeps the span continuous as a sample leaves the support vectors
_STEEPNESS = 5.0  # of the sigmoid that stands for a leave-one-out error
_FIRST_STEP = 0.25  # the most that a weight moves
_LEAST_STEP = 0.05
_VIEW_PACE = 0.5


class Bound(NamedTuple):
    value: float  # a smooth estimate of the leave-one-out errors a sample, summed over the classes' machines
    gradient: np.ndarray  # with respect to the kernel matrix
    dual: np.ndarray


def span_bound(kernel: np.ndarray, targets: np.ndarray, penalty: float, start: np.ndarray | None = None) -> Bound:
    """The bound of the machines fitted to this kernel, with a gradient that allows for their being refitted."""
    kernel = kernel + 1  # the bias
    dual = svm.fit_kernel(kernel, targets, penalty, start)
    value, gradient = 0.0, np.zeros_like(kernel)
    for column in dual.T:
        support = np.flatnonzero(column)
        block = np.ix_(support, support)
        errors, slope = _one_machine(kernel[block] + np.eye(len(support)) / penalty, column[support])
        value += errors
        gradient[block] += slope
    return Bound(value / len(kernel), gradient / len(kernel), dual)


def learn_weights(
    cascade: Cascade, grams: np.ndarray, targets: np.ndarray, penalty: float, steps: int, feedback: Feedback
) -> Cascade:
    """Descend from `cascade` for at most `steps` trials, halving the step whenever the bound does not fall."""
    kernel, backward = cascade.differentiate(grams)
    bound = span_bound(kernel, targets, penalty)
    gradient, step = backward(bound.gradient), _FIRST_STEP
    for _ in range(steps):
        feedback.check()
        trial = _stepped(cascade, gradient, step)
        kernel, backward = trial.differentiate(grams)
        reached = span_bound(kernel, targets, penalty, bound.dual)
        if reached.value < bound.value:
            cascade, bound, gradient = trial, reached, backward(reached.gradient)
        else:
            step /= 2
        if step < _LEAST_STEP:
            break
    return cascade


def _one_machine(kernel: np.ndarray, dual: np.ndarray) -> tuple[float, np.ndarray]:
    """The smoothed error count of a hard-margin machine, and its gradient, from its support vectors alone."""
    size = np.abs(dual)
    inverse = np.linalg.inv(kernel + np.diag(_SMOOTHING / size))
    diagonal = inverse.diagonal()
    spans = 1 / diagonal - _SMOOTHING / size
    errors = (1 + np.tanh(_STEEPNESS * (size * spans - 1) / 2)) / 2
    slopes = _STEEPNESS * errors * (1 - errors)
    direct = (inverse * (slopes * size / diagonal**2)) @ inverse
    by_size = slopes * spans - (direct.diagonal() - slopes * size) * _SMOOTHING / size**2
    return float(errors.sum()), direct - np.outer(np.linalg.solve(kernel, np.sign(dual) * by_size), dual)


def _stepped(cascade: Cascade, gradient: Cascade, step: float) -> Cascade:
    # Leaving one sample out rewards wide context for the neighbours that stay in, so the scales' weights move gently,
    # and a scale that validation ruled out stays out.
    mean = (cascade.views * gradient.views).sum(axis=-1, keepdims=True)
    views = _VIEW_PACE * cascade.views * (mean - gradient.views)
    layers = _downhill(cascade.layers, gradient.layers)
    scale = step / max(np.abs(views).max(), np.abs(layers).max(), 1e-12)
    shares = onto_simplex(np.where(cascade.views > 0, cascade.views + scale * views, -1))
    return Cascade(shares, onto_simplex(cascade.layers + scale * layers))


def _downhill(weights: np.ndarray, gradient: np.ndarray) -> np.ndarray:
    """The direction of steepest descent that stays on the simplexes."""
    nudge = 1e-6 / max(np.abs(gradient).max(), 1e-12)
    return (onto_simplex(weights - nudge * gradient) - weights) / nudge
