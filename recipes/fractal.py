"""Random fields that look like terrain or cloud."""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn import functional

from rs_deep.learning.augment import uniform


def fractal(images: Tensor, roughness: tuple[float, float]) -> Tensor:
    """A field of unit variance for each image, with detail at all scales."""
    size, slope = images.shape[-1], uniform(images, *roughness)
    field = torch.zeros_like(images[:, :1])
    for cells in (3, 6, 12, 24, 48, size):
        noise = torch.randn(len(images), 1, cells, cells, device=images.device)
        field += functional.interpolate(noise, size=(size, size), mode="bicubic") * cells**-slope
    return (field - field.mean((2, 3), keepdim=True)) / field.std((2, 3), keepdim=True)
