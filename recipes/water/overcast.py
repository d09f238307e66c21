"""Real cloud laid over tiles, from the groups that recipes.cloud.pack writes."""

from __future__ import annotations

from collections.abc import Mapping

import torch
from torch import Tensor
from torch.nn import functional

from recipes.water.batches import draw
from recipes.water.synthetic import SKYLIGHT, Tiles
from rs_deep.learning.augment import chance, uniform

CLOUDY = {"wide": 0.44, "cloudy_sen12mscr": 0.36, "cloudy_marida": 0.1, "shrunk": 0.1}  # shares of the tiles


def _soft(values: Tensor) -> Tensor:
    return functional.avg_pool2d(values, 3, 1, 1, count_include_pad=False)


def lay_clouds(tiles: Tiles, donors: Tiles, probability: float, strength: Tensor | float = 1) -> None:
    """Real cloud from other tiles over these, with the shadow that it would cast."""
    images, sky = tiles.bands, donors.bands
    near = _soft(functional.max_pool2d(donors.cloudy * (sky[:, :1] > 0.1), 5, 1, 2)) * chance(images, probability)
    blue = (sky[:, :1] - 0.04).clamp(0, 1) * near
    weights = blue**3 + 1e-9
    colour = (
        ((sky * weights).sum((2, 3), True) / (sky[:, :1] * weights).sum((2, 3), True)).nan_to_num(1).clamp(0.2, 1.3)
    )
    albedo = (blue * colour).lerp(sky * near, ((blue - 0.15) * 5).clamp(0, 1)) * uniform(images, 0.6, 1.4)
    albedo[:, 4:] *= 1 - chance(images, 0.15) * uniform(images, 0, 0.35)  # ice cloud
    albedo = (albedo * strength).clamp(0, 0.97)
    cover = albedo[:, :1]
    depth = torch.cat([part.roll(torch.randint(-20, 21, (2,)).tolist(), (2, 3)) for part in cover.split(4)])
    depth = _soft((depth * uniform(images, 2.5, 6)).clamp(max=1))
    ground = images.lerp(images * tiles.spectrum(SKYLIGHT) * uniform(images, 0.6, 1.7), depth)
    tiles.bands = albedo + (1 - albedo) ** 2 * ground / (1 - albedo * ground.clamp(0, 0.9))
    shaded, on_snow = (depth > 0.35) & (ground[:, 3:4] < 0.17) & (tiles.wet == 0), images[:, :1] > 0.45
    deep = shaded & (depth > 0.6) & (ground[:, 3:4] < 0.13) & (images[:, 3:4] > 0.13)
    tiles.cloudy = torch.maximum(tiles.cloudy, deep | (cover > 0.11 + 0.2 * on_snow))
    tiles.clear = tiles.clear * (cover < 0.06) * ~shaded
    tiles.wet = tiles.wet * (cover < 0.11)


def overcast(tiles: Tiles, groups: Mapping[str, Tensor], probability: float) -> None:
    """Nearly half the clouds are thinned to a veil."""
    chosen = chance(tiles.bands, probability).flatten().nonzero()[:, 0]
    if len(chosen):
        part, donors = tiles.take(chosen), draw(groups, CLOUDY, len(chosen) + 2, tiles.bands.shape[-1], 6)
        donors = donors.take(torch.randperm(len(donors.bands))[: len(chosen)])
        lay_clouds(part, donors, 1, uniform(part.bands, 0.1, 2).clamp(max=1) ** 2)
        for plane, changed in zip(vars(tiles).values(), vars(part).values()):
            plane[chosen] = changed.float()
