"""Synthetic images of what no class covers, from which a network learns its "unfamiliar" output."""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn import functional

from recipes.fractal import fractal
from rs_deep.learning.augment import chance, reframe, uniform


def clouds(images: Tensor) -> Tensor:
    """The images, mostly or wholly under cloud and its shadow."""
    depth = fractal(images, (0.7, 1.6)) + uniform(images, 0.2, 3.0)
    cover = torch.sigmoid(depth * uniform(images, 1.2, 5))
    shading = (fractal(images, (0.6, 1.8)) + depth.clamp(max=2) / 2) * uniform(images, 0, 0.13)
    cloud = (uniform(images, 0.62, 1.15) + uniform(images, -0.03, 0.03, 3) + shading).clamp(0, 1)
    shadow = 1 - cover.roll((images.shape[-1] // 6,) * 2, (2, 3)) * uniform(images, 0, 0.6)
    return (images * shadow).lerp(cloud, cover)


def open_water(images: Tensor) -> Tensor:
    """Water of any colour from black to turquoise and silt, calm or with waves, swell and glints."""
    size = images.shape[-1]
    green = uniform(images, 0.15, 0.8) ** 2
    colour = green * torch.cat([uniform(images, 0.25, 1.1), torch.ones_like(green), uniform(images, 0.75, 1.5)], 1)
    crests = torch.randn(len(images), 1, size // 3, size // 10, device=images.device)
    waves = reframe(functional.interpolate(crests, size=(size, size), mode="bicubic"), (0.4, 1.6))
    ripples = waves * uniform(images, 0, 1) ** 2 * 0.05 + fractal(images, (-0.3, 2.0)) * uniform(images, 0, 0.03)
    glints = (waves + fractal(images, (0, 0.5)) - 3).clamp(min=0) * chance(images, 0.3) * uniform(images, 0, 0.6)
    return (colour + ripples + glints).clamp(0, 1)


def static(images: Tensor) -> Tensor:
    """Coloured noise, which is no picture of the ground."""
    blotches = torch.cat([fractal(images, (-1.0, 1.0)) for _ in range(3)], 1)
    noise = torch.where(chance(images, 0.5), blotches, torch.randn_like(images))
    return (uniform(images, 0.3, 0.7, 3) + noise * uniform(images, 0.12, 0.35)).clamp(0, 1)


def outliers(images: Tensor) -> Tensor:
    """As many unfamiliar images as are given."""
    return torch.where(chance(images, 0.15), static(images), clouds(images))
