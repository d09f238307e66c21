"""Train the networks of rs_deep.reading.likeness: python -m recipes.likeness DATA [OUTPUT]."""

from __future__ import annotations

import sys
from pathlib import Path

import numpy as np
import torch
from osgeo import gdal
from torch import Tensor

from recipes.likeness.scenes import TRAINING_DATA, Scenes, with_other_bands
from rs_deep.reading.likeness import PIXELS, SLOTS, WEIGHTS, Hypothesis, summaries
from rs_deep.reading.tables import LAYOUTS, OPTICAL_ENCODINGS, RADAR_ENCODINGS
from rs_deep.reading.units import DECIBELS, PICTURE, POWER, Units

_CASES, _RIVALS = 200_000, 8
_NETWORKS, _WIDTHS = 4, (112, 56, 1)
_STEPS, _BATCH = 36_000, 96
_NAMED = [
    tuple(bands.split())
    for bands in (
        *["blue green red nir swir1 swir2"] * 9,
        *["blue green red rededge nir swir1 swir2", "blue green red nir", "blue green red", "vv vh"] * 2,
        *("blue green red rededge nir", "blue green red nir swir1", "green red rededge nir", "green red nir"),
        *(
            "vv",
            "vv",
            "vv",
            "vv",
            "vh",
            "vv vh",
            "vv vh",
            "green nir",
            "green red nir swir1",
            "green swir1",
            "red nir swir1",
        ),
    )
]


def _stored(scenes: Scenes, order: tuple[str, ...], draws: np.random.Generator) -> tuple[np.ndarray, Units]:
    """A file's numbers, and their true units."""
    count, size = int(draws.choice([64, 128, 200, 256, PIXELS])), len(order)
    if {"vv", "vh"} & set(order):
        bands = scenes.backscatter(draws, count)
        encoding = RADAR_ENCODINGS[draws.choice([0, 1, 2, 3, 3, 4, 4])]
        if encoding.kind != DECIBELS:
            bands = {name: 10 ** (v / (10 if encoding.kind == POWER else 20)) for name, v in bands.items()}
        vv, vh = bands["vv"], bands["vh"]
        bands["extra"] = (draws.normal(38, 0.3, count), vv / vh, vh / vv, vv - vh)[draws.integers(4)]
        return np.stack([bands[name] for name in order]) / encoding.scale, Units.alike(
            encoding.kind, size, encoding.scale
        )
    bands = with_other_bands(scenes.reflectance(draws, count), draws)
    if draws.random() > (0.4 if size <= 4 else 0.07):
        encoding = OPTICAL_ENCODINGS[draws.choice([0, 1, 2, 2, 2, 3, 3, 4, 4, 5, 5, 6, 8, 9, 10])]
        values = (np.stack([bands[name] for name in order]) - encoding.offset) / encoding.scale
        return values.clip(0) if draws.random() < 0.5 else values, Units.alike(encoding.kind, size, *encoding[1:3])
    if set(order) <= {"red", "green", "blue", "nir"} and draws.random() < (0.3 if "nir" in order else 0.7):
        bands = scenes.picture(draws, count, "nir" in order)
        values = np.stack([bands[name] for name in order])
    else:
        values = _uncalibrated(np.stack([bands[name] for name in order]), draws)
    return values * np.exp(draws.uniform(0, np.log(60_000))), Units.alike(PICTURE, size)


def _uncalibrated(values: np.ndarray, draws: np.random.Generator) -> np.ndarray:
    """A sensor's counts, or a stretch for display."""
    kind, (low, high) = draws.random(), np.percentile(values, [1, 99], axis=1)[..., None]
    if kind < 0.55:
        return (values.clip(0) + draws.uniform(0, 0.06, low.shape)) * np.exp(draws.normal(0, 0.3, low.shape)) * 2
    if kind < 0.8:
        return ((values - low * draws.random()) / np.maximum(high - low * 0.9, 0.02)).clip(0, 1)
    return (values / draws.uniform(0.2, 0.5)).clip(0, 1) ** draws.uniform(0.45, 1)


def _case(scenes: Scenes, draws: np.random.Generator) -> tuple[np.ndarray, int, bool]:
    """The summaries of a file's readings, the true one first unless it is absent; their number; and whether it is."""
    named = draws.random() < 0.6
    size = draws.choice([2, 3, 3, 3, 4, 4, 4, 5, 6, 6, 6, 7, 7, 8, 9, 10, 11, 12, 13])
    orders = (
        [_NAMED[draws.integers(len(_NAMED))]] if named else [item.bands for item in LAYOUTS if len(item.bands) == size]
    )
    order = orders[draws.integers(len(orders))]
    stored, units = _stored(scenes, order, draws)
    if strange := not named and len(order) > 3 and draws.random() < 0.25:
        moved = _shuffled(len(order), draws)
        stored, order = stored[moved], tuple(order[index] for index in moved)
    roles = _roles(order)
    strange &= not any(_are_alike(roles, _roles(other)) for other in orders)
    rivals = [(other, rival) for other in dict.fromkeys(map(_roles, orders)) for rival in _possible(stored, other)]
    differences = np.array([int(other != roles) + int(_key(rival) != _key(units)) for other, rival in rivals], int)
    # Those that differ in one thing only are the hard ones.
    ranked = np.argsort(differences + 1.5 * draws.random(len(rivals)))
    chosen: list[Hypothesis] = [rivals[index] for index in ranked if differences[index]]
    if not strange and len(order) > 3:
        decoys = (tuple(roles[index] for index in _shuffled(len(order), draws)) for _ in range(2))
        chosen[:0] = [(decoy, units) for decoy in decoys if not _are_alike(decoy, roles)]
    absent = bool(strange and chosen)
    found = summaries(stored, [*[(roles, units)] * (not absent), *chosen[:_RIVALS]]).astype(np.float16)
    return np.pad(found, ((0, _RIVALS + 1 - len(found)), (0, 0))), len(found), absent


def _shuffled(count: int, draws: np.random.Generator) -> np.ndarray:
    """Two bands swapped, or all mixed."""
    moved, pair = np.arange(count), draws.choice(count, 2, replace=False)
    moved[pair] = pair[::-1]
    return moved if draws.random() < 0.6 else draws.permutation(count)


def _are_alike(one: tuple[str | None, ...], other: tuple[str | None, ...]) -> bool:
    """The red edge is in no model, and blue for red is a layout of its own."""
    same = {"rededge": None, "blue": "red"}
    return all(same.get(a or "", a) == same.get(b or "", b) for a, b in zip(one, other))


def _key(units: Units) -> tuple[str, float, float]:
    return units.kind, units.scale[0], units.offset[0]


def _roles(order: tuple[str, ...]) -> tuple[str | None, ...]:
    return tuple(name if name in SLOTS else None for name in order)


def _possible(stored: np.ndarray, roles: tuple[str | None, ...]) -> list[Units]:
    middle, size = np.median(stored[[role is not None for role in roles]]), len(roles)
    if {"vv", "vh"} & set(roles):
        fitting = [e for e in RADAR_ENCODINGS if (-70 < middle * e.scale < 0 if e.kind == DECIBELS else 0 < middle < 9)]
        return [Units.alike(encoding.kind, size, encoding.scale) for encoding in fitting]
    fitting = [
        e for e in OPTICAL_ENCODINGS if -0.1 < middle * e.scale + e.offset < 2.5 and abs(middle * e.scale) > 3e-4
    ]
    return [
        *(Units.alike(e.kind, size, e.scale, e.offset) for e in fitting),
        *[Units.alike(PICTURE, size)] * int(middle > 0),
    ]


def _fit(features: Tensor, counts: Tensor, absent: Tensor) -> dict[str, np.ndarray]:
    """Each network sees its own batches. The true reading must beat its rivals, and 0."""
    sizes = list(zip((features.shape[2], *_WIDTHS), _WIDTHS))
    weights = [(torch.randn(_NETWORKS, rows, columns) * (1 / rows) ** 0.5).requires_grad_() for rows, columns in sizes]
    biases = [torch.zeros(_NETWORKS, 1, columns, requires_grad=True) for _, columns in sizes]
    optimiser = torch.optim.AdamW([*weights, *biases], weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=_STEPS)
    for step in range(_STEPS):
        chosen = torch.randint(len(features), (_NETWORKS, _BATCH))
        values = features[chosen].float().flatten(1, 2)
        for layer, (weight, bias) in enumerate(zip(weights, biases)):
            values = torch.baddbmm(bias, values.relu() if layer else values, weight)
        scores = values.view(_NETWORKS, _BATCH, -1).masked_fill(torch.arange(_RIVALS + 1) >= counts[chosen, None], -1e4)
        loss = torch.nn.functional.cross_entropy(
            torch.nn.functional.pad(scores, (0, 1)).flatten(0, 1), (absent[chosen] * (_RIVALS + 1)).flatten()
        )
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 2000 == 0 or step == _STEPS - 1:
            print(f"step {step}: loss {loss.item():.3f}", flush=True)
    named = {
        f"{name}{i}": item for name, items in (("weights", weights), ("bias", biases)) for i, item in enumerate(items)
    }
    return {name: item.detach().half().numpy() for name, item in named.items()}


def main(data: str, output: str | Path = WEIGHTS) -> None:
    gdal.UseExceptions()
    torch.manual_seed(0)
    scenes, draws = Scenes(Path(data).absolute()), np.random.default_rng(0)
    cases = zip(*(_case(scenes, draws) for _ in range(_CASES)))
    arrays = _fit(*(torch.from_numpy(np.array(column)) for column in cases))
    np.savez_compressed(output, training_data=np.array(TRAINING_DATA), **arrays)  # type: ignore[arg-type]


if __name__ == "__main__":
    main(*sys.argv[1:])
