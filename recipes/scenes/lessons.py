"""What a model is adapted on: its own set, and model-labelled cells of other collections.

A cell may have several classes, any of which is right. The split `val` holds places that are left out of training.
"""

from __future__ import annotations

import csv
import gzip
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from recipes.fractal import fractal
from recipes.scenes import batches, outliers
from recipes.scenes.sources import Sources
from rs_deep.learning.augment import chance, reframe, resize, uniform

UNFAMILIAR = "unfamiliar"  # the last output
Draw = Callable[[int], tuple[Tensor, Tensor]]  # a batch of that side, and the classes allowed for each image


@dataclass(frozen=True)
class Lesson:
    images: Tensor  # uint8 [n, 3, side, side]
    allowed: Tensor  # bool [n, outputs]

    def draw(self, count: int, size: int) -> tuple[Tensor, Tensor]:
        """Rare classes come more often than their share."""
        shares = self.allowed / self.allowed.sum(1, keepdim=True)
        chosen = torch.multinomial((shares @ shares.sum(0)) ** -0.4, count, replacement=True)
        return resize(self.images[chosen] / 255, size), self.allowed[chosen]


def read_cells(name: str, split: str, sources: Sources, classes: Sequence[str], size: int) -> Lesson:
    with gzip.open(Path(__file__).with_name(f"{name}.csv.gz"), "rt") as lines:
        rows = [row for row in csv.DictReader(lines) if row["split"] == split]
    images = [sources.crop(r["source"], r["file"], int(r["x"]), int(r["y"]), int(r["side"]), size) for r in rows]
    allowed = [[item in row["classes"].split("|") for item in (*classes, UNFAMILIAR)] for row in rows]
    return Lesson(torch.tensor(np.stack(images)), torch.tensor(allowed))


def stretched(images: Tensor) -> Tensor:
    """Part of the way to a stretch of each band by itself, as a scene without calibration gets."""
    low = images.amin((2, 3), keepdim=True) * uniform(images, 0.3, 1)
    high = images.amax((2, 3), keepdim=True).lerp(images.amax((1, 2, 3), keepdim=True), uniform(images, 0.3, 1))
    return ((images - low) / (high - low + uniform(images, 0.1, 0.5))).clamp(0, 1)


def altered(images: Tensor, imagery: batches.Imagery, share: float) -> Tensor:
    """That share of them through another camera; from orbit also at Landsat's 30 m, and in any stretch."""
    chosen = chance(images, share).flatten()
    if chosen.any():
        part = batches.other_camera(images[chosen], imagery, 1)
        if imagery.atmosphere:
            part = torch.where(chance(part, 0.4), resize(resize(part, 21), part.shape[-1]), part)
            part = torch.where(chance(part, 0.2), stretched(part), part)
        images[chosen] = part
    return images


def draw(own: Lesson, cells: Lesson, imagery: batches.Imagery, size: int, water: int) -> tuple[Tensor, Tensor]:
    """A batch of 48. `water` is the output that synthetic open water belongs to."""
    count = 28 if imagery.atmosphere else 20
    (home, known), (away, allowed) = own.draw(count, size), cells.draw(48 - count, size)
    far = 0 if imagery.atmosphere else count // 4  # as from higher up
    if far:
        home[:far] = reframe(resize(resize(home[:far], size * 2 // 3), size), (1.5, 3.2))
    home[far:] = reframe(home[far:], (0.75, 1.25))
    away = reframe(away, (0.75, 1.2))
    is_dark = (away.mean((1, 2, 3), keepdim=True) < 0.16) & chance(away, 0.3 if imagery.atmosphere else 0.7)
    away = torch.where(is_dark, away * uniform(away, 1, 2.6), away).clamp(max=1)
    if imagery.atmosphere:  # a real cell is seldom of one cover
        home[:6] = home[:6].lerp(home[-6:], (fractal(home[:6], (0.8, 1.5)) > uniform(home[:6], 0.7, 1.5)).float())
    made = [(outliers.static if torch.rand(1) < 0.15 else outliers.clouds, -1)]
    made += [(outliers.open_water, water)] * bool(torch.rand(1) < 0.5)
    for row, (make, output) in enumerate(made):
        away[row], allowed[row] = make(away[row : row + 1])[0], False
        allowed[row, output] = True
    return torch.cat([altered(home, imagery, 0.4), altered(away, imagery, 0.5)]), torch.cat([known, allowed])
