"""How much a sample of pixels, read in some way, is like real imagery.

Small networks score a summary of the spectra. They learned (recipes/likeness) to tell the true reading of real scenes
from the wrong ones, so the difference between two scores is the log of the odds between two readings. 0 stands for
"none of these".
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

import numpy as np

from rs_deep.paths import RESOURCES
from rs_deep.reading.units import BACKSCATTER, PICTURE, Units

SLOTS = ("blue", "green", "red", "rededge", "nir", "swir1", "swir2", "vv", "vh")
WEIGHTS = RESOURCES / "likeness.npz"
PIXELS = 512  # that a summary needs

_STANDS_FOR = {"hh": "vv", "hv": "vh"}
_RANKS = np.array([0.004, 0.08, 0.5, 0.92, 0.996])
_GROUPS = np.array([0, 0.05, 0.3, 0.7, 0.95])  # where each group of pixels begins, from dark to bright
_PAIRS = np.triu_indices(len(SLOTS), 1)
_USED_PAIRS = tuple(side[(_PAIRS[0] < 7) == (_PAIRS[1] < 7)] for side in _PAIRS)

Hypothesis = tuple[Sequence["str | None"], Units]  # a role for each band, and the units


def likeness(sample: np.ndarray, hypotheses: Sequence[Hypothesis]) -> np.ndarray:
    """[networks, hypotheses]: the scores of these readings of stored values [bands, pixels]."""
    values, layers = summaries(sample, hypotheses), _layers()
    for weights, bias in layers[:-1]:
        values = np.maximum(values @ weights + bias, 0)
    return (values @ layers[-1][0] + layers[-1][1])[..., 0]


def summaries(sample: np.ndarray, hypotheses: Sequence[Hypothesis]) -> np.ndarray:
    """[hypotheses, features]: each role's percentiles, mean spectra from dark to bright, and correlations."""
    sample = sample[:, np.linspace(0, sample.shape[1] - 1, min(max(sample.shape[1], 20), PIXELS)).astype(int)]
    count = sample.shape[1]
    values = np.zeros((len(hypotheses), len(SLOTS), count), np.float32)
    flags = np.zeros((len(hypotheses), len(SLOTS) + 1), np.float32)
    for index, (roles, units) in enumerate(hypotheses):
        known = [position for position, role in enumerate(roles) if role in SLOTS or role in _STANDS_FOR]
        slots = [SLOTS.index(_STANDS_FOR.get(str(roles[position]), roles[position])) for position in known]
        values[index, slots] = _compressed(sample[known], units.take(known))
        flags[index, slots], flags[index, -1] = 1, units.kind == PICTURE
    levels = np.sort(values, axis=2)[..., np.rint(_RANKS * (count - 1)).astype(int)]
    by_brightness = np.take_along_axis(values, np.argsort(values.sum(axis=1), axis=1)[:, None], axis=2)
    starts = (_GROUPS * count).astype(int)
    groups = np.add.reduceat(by_brightness, starts, axis=2) / np.diff(starts, append=count)
    values -= values.mean(axis=2, keepdims=True)
    values /= np.sqrt(np.square(values).sum(axis=2, keepdims=True) + 1e-5 * count)
    alike = (values @ values.transpose(0, 2, 1))[:, _USED_PAIRS[0], _USED_PAIRS[1]]
    parts = (levels.reshape(len(values), -1), groups.reshape(len(values), -1), alike, flags)
    return np.concatenate(parts, axis=1, dtype=np.float32)


def _compressed(stored: np.ndarray, units: Units) -> np.ndarray:
    """Roughly logarithms, around 0. A picture's brightness says nothing, so it is taken out."""
    if units.kind in BACKSCATTER:
        return units.decibels(stored).clip(-55, 15) / 8 + 2
    values = units.apply(stored)
    if units.kind == PICTURE:
        values *= 0.35 / max(float(np.sort(values.max(axis=0))[-1 - values.shape[1] // 20]), 1e-9)
    return np.arcsinh(values.clip(-0.3, 4) / 0.02) - 2.5


@cache
def _layers() -> list[tuple[np.ndarray, np.ndarray]]:
    """Each layer's weights [networks, in, out] and bias [networks, 1, out]."""
    with np.load(WEIGHTS, allow_pickle=False) as file:
        count = sum(name.startswith("weights") for name in file.files)
        return [(file[f"weights{i}"].astype(np.float32), file[f"bias{i}"].astype(np.float32)) for i in range(count)]
