"""How each kind of imagery is changed for training."""

from __future__ import annotations

import math
from dataclasses import dataclass

import torch
from torch import Tensor

from rs_deep.learning.augment import chance, degrade, recolour, reframe, resize, uniform

# Path radiance of a clear sky in red, green and blue, where 1 is a reflectance of 0.275 as in EuroSAT.
SKY = (0.085, 0.14, 0.25)


@dataclass(frozen=True)
class Imagery:
    """How a set is augmented, and how its teacher trains."""

    size: int  # as it is kept
    shown: int  # as the networks take it
    teacher_size: int
    teacher_rate: float
    zoom: tuple[float, float]
    coarsest: float
    altered: float  # the share of images that a student sees as if through another camera
    atmosphere: bool = False


UC_MERCED = Imagery(192, 160, 182, 6e-5, (0.65, 1.3), 4.0, 0.45)
EUROSAT = Imagery(64, 64, 126, 1.2e-4, (0.75, 1.25), 3.0, 0.3, atmosphere=True)
AID = Imagery(150, 150, 168, 1e-4, (0.6, 1.1), 1.5, 0.2)
UNLABELLED = Imagery(196, 196, 196, 0, (0.5, 1.5), 2.0, 0.3)


def change_atmosphere(images: Tensor) -> Tensor:
    """From top-of-atmosphere colours towards surface reflectance, or into thicker haze."""
    removed = uniform(images, -0.4, 1.4).clamp(max=1.05)
    sky = torch.cat([removed * share for share in SKY], 1) * uniform(images, 0.85, 1.15, 3)
    sky = torch.minimum(sky, images.amin((2, 3), keepdim=True))
    return ((images - sky) / (1 - 0.8 * sky)).clamp(0, 1)


def _stretched(images: Tensor) -> Tensor:
    """Part of the way to a stretch of each band by itself, as a scene without calibration gets."""
    low = images.amin((2, 3), keepdim=True) * uniform(images, 0.3, 1)
    high = images.amax((2, 3), keepdim=True).lerp(images.amax((1, 2, 3), keepdim=True), uniform(images, 0.3, 1))
    return ((images - low) / (high - low + uniform(images, 0.1, 0.5))).clamp(0, 1)


def other_camera(images: Tensor, imagery: Imagery, share: float) -> Tensor:
    """That share of them through another camera; from orbit also at Landsat's 30 m, and in any stretch."""
    chosen = torch.randperm(len(images), device=images.device)[: math.ceil(share * len(images))]
    part = change_atmosphere(images[chosen]) if imagery.atmosphere else images[chosen]
    part = torch.where(chance(part, 0.04), part.mean(1, keepdim=True), part)
    strength = uniform(part, 0.2, 1.3).clamp(max=1)
    part = degrade(recolour(part, strength), strength, imagery.coarsest)
    if imagery.atmosphere:
        part = torch.where(chance(part, 0.35), resize(resize(part, 21), part.shape[-1]), part)
        part = torch.where(chance(part, 0.2), _stretched(part), part)
    return images.index_copy(0, chosen, part)


def mosaics(images: Tensor, across: int, count: int, size: int) -> Tensor:
    """Random images side by side, which stand in for views from higher up."""
    parts = []
    for _ in range(0, count, 100):
        tiles = images[torch.randint(len(images), (100 * across**2,), device=images.device)].float()
        side = tiles.shape[-1]
        joined = reframe(tiles).view(100, across, across, 3, side, side).permute(0, 3, 1, 4, 2, 5)
        parts.append(resize(joined.reshape(100, 3, across * side, across * side), size).round().byte())
    return torch.cat(parts)


def unlabelled_pool(close: Tensor, wide: Tensor, satellite: Tensor, count: int) -> Tensor:
    """Images at ground resolutions from 0.3 m to 10 m."""
    plan = [(close, 1, 1.5), (close, 2, 1), (close, 3, 0.5), (wide, 1, 3), (satellite, 1, 1), (satellite, 2, 1)]
    return torch.cat([mosaics(images, across, int(share * count), UNLABELLED.size) for images, across, share in plan])
