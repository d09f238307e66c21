"""Batches for the colour model: tiles with things painted in, seen through many cameras and stretches."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import torch
from torch import Tensor

from recipes.water import batches, synthetic
from recipes.water.colour import paint
from recipes.water.colour.atlas import Atlas
from recipes.water.synthetic import Tiles
from rs_deep.learning.augment import chance, degrade, recolour, uniform
from rs_deep.water.units import DARKEST, WHITE, as_picture

# Each change, with its probability in aerial pictures, in satellite pictures and in reflectance.
_CHANGES: tuple[tuple[Callable[[Tiles], None], float, float, float], ...] = (
    (paint.add_neighbours, 0.12, 0.1, 0.08),
    (paint.add_woods, 0.08, 0, 0),
    (paint.add_farm, 0, 0.12, 0.1),
    (partial(synthetic.add_paving, probability=1), 0.03, 0, 0),
    (partial(synthetic.add_mountains, shaded=1, snowy=0.5), 0, 0.04, 0.09),
    (partial(synthetic.add_water, probability=1), 0.09, 0.02, 0.15),
    (partial(synthetic.add_channels, probability=1), 0, 0, 0.25),
    (paint.add_flood, 0, 0, 0.12),
    (paint.add_open_water, 0.025, 0.025, 0.015),
    (paint.add_creeks, 0.03, 0.12, 0.12),
    (paint.tint_water, 0.2, 0.15, 0.12),
    (paint.add_shallows, 0.2, 0.02, 0),
    (paint.add_coast, 0.1, 0.02, 0),
    (paint.add_glint, 0.35, 0.04, 0.04),
    (paint.add_panels, 0.08, 0.02, 0),
    (paint.add_pitch, 0.1, 0, 0),
    (paint.add_shadows, 0.08, 0.02, 0.02),
    (partial(synthetic.add_clouds, probability=1), 0, 0.02, 0.03),
    (paint.add_cumulus, 0.01, 0.15, 0.14),
    (partial(synthetic.add_sky, probability=1), 0, 0.08, 0.3),
)
_SIZES = (1, 1, 1, 0.67, 1, 1, 0.5, 1, 1, 0.25)  # of a window: smaller ones occur at an image's edge
_AT_ONCE = 4  # a GPU makes several batches in hardly more time than one


def endless(atlas: Atlas, shares: Mapping[str, float], batch: int, window_px: int, stride: int) -> Iterator[Tiles]:
    """Tiles with white at 1, and 0 where nothing is known."""
    while True:
        made = []
        for size in _SIZES:
            side = round(size * window_px / stride) * stride
            tiles = make_tiles(atlas, shares, _AT_ONCE * round(batch / size), side)
            tiles.bands = tiles.bands.contiguous(memory_format=torch.channels_last)
            made += [Tiles(*parts) for parts in zip(*(plane.chunk(_AT_ONCE) for plane in vars(tiles).values()))]
        yield from (made[index] for index in torch.randperm(len(made)))


def make_tiles(atlas: Atlas, shares: Mapping[str, float], count: int, side: int) -> Tiles:
    tiles, aerial, reflectance = atlas.draw(shares, count, side)
    infrared = tiles.bands[:, 3:].amax((2, 3), True) > 0
    for change, in_aerial, in_satellite, in_reflectance in _CHANGES:
        probability = torch.where(aerial, in_aerial, torch.where(reflectance, in_reflectance, in_satellite))
        chosen = (uniform(aerial, 0, 1) < probability).flatten().nonzero()[:, 0]
        if len(chosen):
            part = tiles.take(chosen)
            change(part)
            for plane, changed in zip(vars(tiles).values(), vars(part).values()):
                plane[chosen] = changed.float()
    tiles.bands = _photograph(tiles.bands.clamp(min=0), reflectance)
    tiles.bands[:, 3:] *= infrared
    _add_edges(tiles)
    return tiles


def _photograph(bands: Tensor, reflectance: Tensor) -> Tensor:
    """As RS Deep renders reflectance, or as a linear or a percentile stretch does; then through another camera."""
    linear = bands / WHITE * (uniform(bands, -0.3, 0.7) * reflectance).exp()
    images = torch.where(reflectance & chance(bands, 0.7), as_picture(bands), linear)
    spread, mean = torch.std_mean(images[:, :, ::4, ::4], (2, 3), keepdim=True)
    low, high = mean - spread * uniform(bands, 1, 2.5), mean + spread * uniform(bands, 1.8, 5)
    together = chance(bands, 0.5)
    low = torch.where(together, low.amin(1, True), low).clamp(min=0) * chance(bands, 0.8)
    high = torch.where(together, high[:, :3].amax(1, True), high)
    stretched = ((images - low) / (high - low).clamp(min=0.2)).clamp(min=0) ** uniform(bands, 0.6, 1.1)
    images = torch.where(chance(bands, 0.25), stretched, images)
    strength = chance(bands, 0.75) * uniform(bands, 0.2, 1.3)
    colours = recolour(images[:, :3].clamp(max=1), strength)
    colours = colours * torch.where(chance(bands, 0.1), uniform(bands, 0.4, 0.8), 1.0)
    change = (colours.mean((1, 2, 3), True) + 0.02) / (images[:, :3].clamp(max=1).mean((1, 2, 3), True) + 0.02)
    nir = images[:, 3:] ** (uniform(bands, -0.25, 0.25) * strength).exp() * change
    nir = nir * (uniform(bands, -0.6, 0.35) * strength).exp() + uniform(bands, 0, 0.35) ** 2 * strength
    images = degrade(torch.cat([colours, nir / 2], 1), strength, 2.5)
    images[:, 3] *= 2
    return torch.where(chance(bands, 0.6), (images * 255).round() / 255, images).clamp(min=DARKEST)


def _add_edges(tiles: Tiles) -> None:
    """Nodata, and now and then a black or white collar that nothing declares."""
    images = tiles.bands
    batches.add_nodata(tiles)
    collar = (tiles.bands[:, :1] == 0) & chance(images, 0.1)
    tiles.bands = torch.where(collar, torch.where(chance(images, 0.5), DARKEST, 1.0) * (images > 0), tiles.bands)
    tiles.dry = tiles.dry + 0.3 * collar
