"""What a model is adapted on: its own set, and model-labelled cells of other collections.

A cell may have several classes, any of which is right. The split `val` holds places that are left out of training.
"""

from __future__ import annotations

import csv
import gzip
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from recipes.fractal import fractal
from recipes.scenes import batches, composites, outliers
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


def draw(own: Lesson, cells: Lesson, imagery: batches.Imagery, size: int, names: list[str]) -> tuple[Tensor, Tensor]:
    """A batch of 48."""
    is_aerial = not imagery.atmosphere
    (home, known), (away, allowed) = own.draw(18 if is_aerial else 28, size), cells.draw(30 if is_aerial else 20, size)
    home, away = reframe(home, (0.75, 1.25)), reframe(away, (0.75, 1.2))
    is_dark = (away.mean((1, 2, 3), keepdim=True) < 0.16) & chance(away, 0.7 if is_aerial else 0.3)
    away = torch.where(is_dark, away * uniform(away, 1, 2.6), away).clamp(max=1)

    def pick(name: str) -> Tensor:
        """From the model's own set where that has the class, since its scale is known; buildings from both."""
        column = names.index(name)
        lesson = own if own.allowed[:, column].any() and (name != "buildings" or random.random() < 0.4) else cells
        rows = (lesson.allowed[:, column] & (lesson.allowed.sum(1) == 1)).nonzero()
        return lesson.images[random.choice(rows)] / 255

    made = [((outliers.static if random.random() < 0.15 else outliers.clouds)(away[:1]), UNFAMILIAR)]
    if random.random() < 0.5:
        made.append((outliers.open_water(away[:1]), "open water" if is_aerial else "sea or lake"))
    if is_aerial:
        made += [make(pick, size) for make in [composites.site] * 7 + [composites.pond, composites.parkland] * 2]
        home[:2] = reframe(resize(resize(home[:2], size * 2 // 3), size), (1.3, 2.5))
    else:  # a real cell is seldom of one cover
        home[:6] = home[:6].lerp(home[-6:], (fractal(home[:6], (0.8, 1.5)) > uniform(home[:6], 0.7, 1.5)).float())
    for row, (image, name) in enumerate(made):
        away[row], allowed[row] = image[0], torch.tensor([item in name.split("|") for item in (*names, UNFAMILIAR)])
    return torch.cat([altered(home, imagery, 0.4), altered(away, imagery, 0.5)]), torch.cat([known, allowed])
