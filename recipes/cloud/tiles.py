"""Training tiles for the cloud model. In them `cloudy` stands for all that hides the ground, deep shadow too."""

from __future__ import annotations

from collections.abc import Mapping

import torch
from torch import Tensor
from torch.nn import functional

from recipes.fractal import fractal
from recipes.water import batches, synthetic
from recipes.water.overcast import CLOUDY, lay_clouds
from recipes.water.synthetic import Tiles
from rs_deep.learning.augment import chance, uniform

# Each group's share of a batch.
CLEAR = {"sen12mscr": 0.17, "marida": 0.08, "dfc": 0.2, "europe": 0.06, "built": 0.1, "crops": 0.12, "snow": 0.07}
CLEAR |= {"ice": 0.03, "limestone": 0.05, "mountains": 0.13}


def add_bright_ground(tiles: Tiles, probability: float) -> None:
    """Sand, limestone and salt. They are redder than cloud, keep the ground's grain and have sharp edges."""
    images = tiles.bands
    sand, salt = tiles.spectrum((0.35, 0.58, 0.85, 1, 1.25, 1.15)), tiles.spectrum((0.72, 0.88, 1, 1, 0.5, 0.22))
    colour = sand.lerp(salt, uniform(images, 0, 1) ** 3) * uniform(images, 0.25, 0.62) * uniform(images, 0.95, 1.05, 6)
    grain = images[:, 2:4].mean(1, True).clamp(min=0.02)
    grain = (grain / grain.mean((2, 3), True)).clamp(0.3, 2) ** uniform(images, 0.1, 0.6)
    share = torch.maximum(synthetic.water_shape(images), chance(images, 0.3).float()) * chance(images, probability)
    tiles.cover(colour * grain, share * (tiles.wet == 0) * (tiles.clear > 0), water=False)


def add_snow(tiles: Tiles, probability: float) -> None:
    """On open ground and frozen water. Woods, which are darker in the short-wave infrared, stand out of it."""
    images = tiles.bands
    nir, swir = uniform(images, 0.72, 1.02), uniform(images, 0.03, 0.2)
    colour = torch.cat([uniform(images, 0.95, 1.08, 3), nir, swir, swir * uniform(images, 0.8, 1.1)], 1)
    spread, mean = torch.std_mean(images[:, 4:5], (2, 3), keepdim=True)
    is_open = ((images[:, 4:5] - mean) / (spread + 1e-3) + uniform(images, -0.5, 1.5)) * uniform(images, 1, 4)
    share = torch.maximum(
        is_open.sigmoid().lerp(torch.ones_like(mean), uniform(images, 0, 0.4)), tiles.wet * chance(images, 0.6)
    )
    tiles.cover(colour * uniform(images, 0.5, 1), share * chance(images, probability) * (tiles.clear > 0), water=False)


def add_haze(tiles: Tiles, probability: float) -> None:
    """Uneven haze and smoke, through which the ground shows."""
    images = tiles.bands
    veil = fractal(images, (1.2, 2.5)).sigmoid() * uniform(images, 0.02, 0.06) * chance(images, probability)
    tiles.bands = images * (1 - 1.5 * veil) + veil * tiles.spectrum((1, 0.9, 0.8, 0.6, 0.3, 0.2))


def mixed(groups: Mapping[str, Tensor], count: int, size: int) -> Tiles:
    cloudy, tiles = batches.draw(groups, CLOUDY, count // 4, size, 6), batches.draw(groups, CLEAR, count, size, 6)
    add_bright_ground(tiles, 0.09)
    synthetic.add_water(tiles, 0.25)
    add_snow(tiles, 0.14)
    lay_clouds(tiles, cloudy.take(torch.randint(len(cloudy.bands), (len(tiles.bands),))), 0.3)
    tiles = Tiles.joined([cloudy, tiles])
    known = tiles.bands.any(1, True)
    tiles.cloudy *= (tiles.bands[:, 4:5] > 0.3 * tiles.bands[:, 1:2]) | (
        tiles.bands[:, :1] < 0.2
    )  # or it looks like snow
    add_haze(tiles, 0.08)
    synthetic.add_sky(tiles, 0.5)
    images = tiles.bands * (uniform(known, -0.2, 0.2) + uniform(known, -0.05, 0.05, 6)).exp()
    batches.saturate(images, 0.15)
    images[:, 4:] *= chance(images, 0.6)
    masked = chance(images, 0.08) & (functional.max_pool2d(images[:, :1], 3, 1, 1) * tiles.cloudy > 0.3)  # by a product
    tiles.bands = images
    tiles.keep(known & ~masked)
    batches.add_nodata(tiles)
    return tiles
