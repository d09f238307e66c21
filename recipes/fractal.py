"""Random fields that look like terrain or cloud."""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn import functional

from rs_deep.learning.augment import uniform


def fractal(images: Tensor, roughness: tuple[float, float]) -> Tensor:
    """A field of unit variance for each image, with detail at all scales."""
    size, slope = images.shape[-1], uniform(images, *roughness)
    field = torch.zeros(len(images), 1, 3, 3, device=images.device)
    for cells, side in ((3, 6), (6, 12), (12, 24), (24, 48), (48, size)):
        field = functional.interpolate(field + torch.randn_like(field) * cells**-slope, (side, side), mode="bicubic")
    field += torch.randn_like(field) * size**-slope
    return (field - field.mean((2, 3), keepdim=True)) / field.std((2, 3), keepdim=True)
