"""Augmented training batches for each kind of imagery."""

from __future__ import annotations

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from recipes.scenes.outliers import outliers
from rs_deep.learning.augment import chance, degrade, mix, recolour, reframe, resize, uniform

# Path radiance of a clear sky in red, green and blue, where 1 is a reflectance of 0.275 as in EuroSAT.
SKY = (0.085, 0.14, 0.25)


@dataclass(frozen=True)
class Imagery:
    """How a set is augmented, and how long its teacher trains."""

    size: int
    teacher_size: int
    batch: int
    teacher_steps: int
    teacher_rate: float
    zoom: tuple[float, float]
    coarsest: float
    altered: float  # the share of images that a student sees as if through another camera
    atmosphere: bool = False
    unfamiliar_water: bool = False


UC_MERCED = Imagery(196, 196, 128, 260, 7e-5, (0.6, 1.35), 5.0, 0.55, unfamiliar_water=True)
EUROSAT = Imagery(64, 126, 384, 450, 1.5e-4, (0.7, 1.25), 3.0, 0.4, atmosphere=True)
AID = Imagery(150, 154, 160, 300, 1e-4, (0.6, 1.1), 1.5, 0.25)
UNLABELLED = Imagery(196, 196, 128, 0, 0, (0.5, 1.5), 2.0, 0.3)


def change_atmosphere(images: Tensor, altered: Tensor) -> Tensor:
    """From top-of-atmosphere colours towards surface reflectance, or into thicker haze."""
    removed = uniform(images, -0.4, 1.4).clamp(max=1.05) * altered
    sky = torch.cat([removed * share for share in SKY], 1) * uniform(images, 0.85, 1.15, 3)
    sky = torch.minimum(sky, images.amin((2, 3), keepdim=True))
    return ((images - sky) / (1 - 0.8 * sky)).clamp(0, 1)


def other_camera(images: Tensor, imagery: Imagery, share: float) -> Tensor:
    altered = chance(images, share).float()
    strength = altered * uniform(images, 0.2, 1.3).clamp(max=1)
    if imagery.atmosphere:
        images = change_atmosphere(images, altered)
    images = torch.where(chance(images, 0.05 * share), images.mean(1, keepdim=True), images)
    return degrade(recolour(images, strength), strength, imagery.coarsest)


def draw(images: Tensor, targets: Tensor, imagery: Imagery, mixed: float) -> tuple[Tensor, Tensor]:
    """A batch in its own colours. One image in 20 is an outlier, whose target is the last output."""
    chosen = torch.randint(len(images), (imagery.batch,), device=images.device)
    batch, wanted = mix(reframe(images[chosen].float() / 255, imagery.zoom), targets[chosen], mixed)
    count = imagery.batch // 20 + 1
    batch[:count] = outliers(batch[:count], imagery.unfamiliar_water)
    wanted[:count, :-1], wanted[:count, -1] = 0, 1
    return batch, wanted


def one_hot(labels: Tensor) -> Tensor:
    return functional.one_hot(labels, int(labels.max()) + 2).float()


def mosaics(images: Tensor, across: int, count: int, size: int) -> Tensor:
    """Random images side by side, which stand in for views from higher up."""
    parts = []
    for _ in range(0, count, 100):
        tiles = images[torch.randint(len(images), (100 * across**2,), device=images.device)].float()
        side = tiles.shape[-1]
        joined = reframe(tiles).view(100, across, across, 3, side, side).permute(0, 3, 1, 4, 2, 5)
        parts.append(resize(joined.reshape(100, 3, across * side, across * side), size).round().byte())
    return torch.cat(parts)


def unlabelled_pool(aerial: Tensor, satellite: Tensor, count: int = 4000) -> Tensor:
    """Images at ground resolutions from 0.3 m to 10 m."""
    plan = [(aerial, 1, 2), (aerial, 2, 1), (aerial, 3, 0.5), (satellite, 1, 1.5), (satellite, 2, 1)]
    return torch.cat([mosaics(images, across, int(share * count), UNLABELLED.size) for images, across, share in plan])
