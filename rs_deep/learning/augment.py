"""Random changes to batches of square images, on whichever device holds them."""

from __future__ import annotations

import math

import torch
from torch import Tensor
from torch.nn import functional


def resize(images: Tensor, size: int) -> Tensor:
    """Square images at another size, smoothed first where they shrink."""
    if images.shape[-1] == size:
        return images
    return functional.interpolate(images, size=(size, size), mode="bilinear", antialias=bool(size < images.shape[-1]))


def uniform(images: Tensor, low: float, high: float, channels: int = 1) -> Tensor:
    """A random number for each image, shaped to broadcast over it."""
    return low + (high - low) * torch.rand(len(images), channels, 1, 1, device=images.device)


def chance(images: Tensor, probability: float) -> Tensor:
    return uniform(images, 0, 1) < probability


def reframe(images: Tensor, zoom: tuple[float, float] = (0.6, 1.2), size: int = 0) -> Tensor:
    """Crops of any scale, place and direction, flipped. Half only turn by right angles and move by whole pixels."""
    side = images.shape[-1]
    size = size or side
    free = chance(images, 0.5)
    quarter = uniform(images, 0, 4)
    angle = torch.where(free, quarter, quarter.floor()) * (math.pi / 2)
    scale = torch.where(free, uniform(images, math.log(zoom[0]), math.log(zoom[1])).exp(), 1.0)
    flip = torch.where(chance(images, 0.5), -1.0, 1.0)
    reach = 0.15 + (1 - scale).clamp(min=0) / 2 + max(0, 1 - size / side) * 0.8
    shift = (uniform(images, -1, 1, 2) * reach * side / 2).round() * 2 / side
    scale = scale * (size / side)
    cos, sin = scale * angle.cos(), scale * angle.sin()
    matrix = torch.cat([cos * flip, -sin, shift[:, :1], sin * flip, cos, shift[:, 1:]], 1).view(-1, 2, 3, 1, 1)
    axis = (torch.arange(size, device=images.device) * 2 + 1) / size - 1
    grid = matrix[:, :, 0] * axis + matrix[:, :, 1] * axis[:, None] + matrix[:, :, 2]
    return functional.grid_sample(images, grid.permute(0, 2, 3, 1), padding_mode="reflection", align_corners=False)


def recolour(images: Tensor, strength: Tensor) -> Tensor:
    """Another camera's exposure, white balance, tone curve, saturation, contrast and haze, at a strength of 0..1."""

    def factor(spread: float, channels: int = 1) -> Tensor:
        return (uniform(images, -spread, spread, channels) * strength).exp()

    images = images.clamp(min=1e-4) ** factor(0.35) * (factor(0.35) * factor(0.1, 3))
    grey = images.mean(1, keepdim=True)
    images = grey + (images - grey) * factor(0.6)
    mean = images.mean((1, 2, 3), keepdim=True)
    images = mean + (images - mean) * factor(0.45) + uniform(images, -0.03, 0.03, 3) * strength
    haze = uniform(images, 0, 1) ** 3 * 0.35 * strength
    return (images * (1 - haze) + haze * uniform(images, 0.65, 0.85, 3)).clamp(0, 1)


def degrade(images: Tensor, strength: Tensor, coarsest: float) -> Tensor:
    """Another camera's optics: pixels up to `coarsest` times as large, more or less sharpening, and noise."""
    size = images.shape[-1]
    soft = resize(resize(images, size // 2), size)
    result = images + (images - soft) * uniform(images, -0.7, 0.7) * strength
    for power in (0.35, 0.65, 1.0):
        coarse = resize(resize(images, round(size / coarsest**power)), size)
        result = torch.where(uniform(images, 0, 1) < 0.13 * strength, coarse, result)
    return (result + torch.randn_like(images) * uniform(images, 0, 1) ** 3 * 0.025 * strength).clamp(0, 1)


def mix(images: Tensor, targets: Tensor, probability: float) -> tuple[Tensor, Tensor]:
    """Join each image to its neighbour in the batch, along a straight boundary as in a real cell, or by blending."""
    axis = torch.linspace(-1, 1, images.shape[-1], device=images.device)
    angle = uniform(images, 0, 2 * math.pi)
    side = (angle.cos() * axis + angle.sin() * axis[:, None] > uniform(images, 0, 0.9)).float()
    share = torch.where(chance(images, 0.6), side, uniform(images, 0, 0.5)) * chance(images, probability)
    return images.lerp(images.roll(1, 0), share), targets.lerp(targets.roll(1, 0), share.mean((2, 3)))
