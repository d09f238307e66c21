"""Water labels for colour images that have none, from a DINOv2 tuned on those that have. Needs timm."""

from __future__ import annotations

from collections.abc import Callable, Iterable

import torch
from torch import Tensor, nn
from torch.nn import functional

from recipes.scenes.distil import Teacher
from recipes.water.synthetic import Tiles
from rs_deep.learning.descent import Descent, for_steps, half_precision
from rs_deep.water.units import WHITE


def label(unlabelled: Iterable[Tensor], batch: Callable[[], Tiles], steps: int) -> None:
    """Fill in the water planes of the squares wherever the teacher is sure."""
    device = batch().bands.device
    teacher, head = Teacher(308, 2).to(device), nn.Conv2d(384, 4, 1).to(device)

    def logits(bands: Tensor) -> Tensor:
        with half_precision(bands):
            maps = functional.pixel_shuffle(head(teacher(bands.flip(1) / WHITE)[2]), 2)
        return functional.interpolate(maps.float(), size=bands.shape[2:], mode="bilinear")

    descent = Descent([(teacher.transformer.blocks[-6:].parameters(), 4e-5), (head.parameters(), 2e-3)])
    for progress in for_steps(steps):
        tiles = batch()
        loss = functional.binary_cross_entropy_with_logits(logits(tiles.bands), tiles.wet, tiles.wet + tiles.dry)
        descent.step(loss, progress)
    teacher.eval()
    with torch.no_grad():
        for part in (part for squares in unlabelled for part in squares.split(32)):
            bands = part[:, :3].float()
            water = (logits(bands) + logits(bands.flip(2, 3)).flip(2, 3))[:, 0].div(2).sigmoid()
            part[:, -4], part[:, -3] = water > 0.6, water < 0.05
