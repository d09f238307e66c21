"""Water, shade, snow, cloud and sky painted into real tiles of surface reflectance."""

from __future__ import annotations

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from recipes.fractal import fractal
from rs_deep.learning.augment import chance, uniform
from rs_deep.water.units import SKY

SIX_BANDS = ("blue", "green", "red", "nir", "swir1", "swir2")
SKYLIGHT = (0.42, 0.32, 0.24, 0.17, 0.1, 0.08)  # the share of light that reaches ground in shadow


@dataclass
class Tiles:
    """`bands` begins with blue. The others are weights from 0 to 1; where both of a pair are 0, nothing is known."""

    bands: Tensor
    wet: Tensor
    dry: Tensor
    cloudy: Tensor
    clear: Tensor

    @classmethod
    def joined(cls, parts: list[Tiles]) -> Tiles:
        return cls(*map(torch.cat, zip(*(vars(part).values() for part in parts))))

    def take(self, chosen: Tensor) -> Tiles:
        return Tiles(*(plane[chosen] for plane in vars(self).values()))

    def keep(self, valid: Tensor) -> None:
        """Make nodata of the rest."""
        for name, plane in vars(self).items():
            setattr(self, name, plane * valid)

    def spectrum(self, values: tuple[float, ...]) -> Tensor:
        return torch.tensor(values[: self.bands.shape[1]], device=self.bands.device).view(1, -1, 1, 1)

    def cover(self, colour: Tensor, share: Tensor, water: bool, doubt: tuple[float, float] = (0.25, 0.75)) -> None:
        """Paint over the tiles. Labels are unknown where the `share` lies within `doubt`."""
        self.bands = self.bands.lerp(colour.expand_as(self.bands), share)
        kept, painted = share < doubt[0], share > doubt[1]
        self.wet, self.dry = self.wet * kept + painted * water, self.dry * kept + painted * (not water)


def steepness(field: Tensor) -> Tensor:
    down, across = torch.gradient(field, dim=(2, 3))
    return functional.avg_pool2d(torch.hypot(down, across), 5, 1, 2, count_include_pad=False).clamp(min=1e-3)


def water_shape(images: Tensor) -> Tensor:
    """The share of each pixel that lies in lakes, ponds, a river or a canal."""
    field, axis = fractal(images, (0.8, 2.2)), torch.arange(images.shape[-1], device=images.device)
    lakes = (field - uniform(images, -1.2, 2.0)) / steepness(field)
    field = fractal(images, (1.8, 3.0))
    half_width = 0.8 + uniform(images, 0, 1) ** 2 * 14
    river = half_width - field.abs() / steepness(field)
    angle = uniform(images, 0, 6.3)
    along = angle.cos() * (axis - len(axis) / 2) + angle.sin() * (axis[:, None] - len(axis) / 2)
    canal = half_width - (along + uniform(images, -40, 40) + field).abs()
    inside = torch.where(chance(images, 0.5), lakes, torch.where(chance(images, 0.6), river, canal))
    return torch.sigmoid((inside + 1000 * chance(images, 0.05)) * uniform(images, 1.5, 5))


def water_colour(images: Tensor) -> Tensor:
    """From black and clear to green and to thick with mud, with glint and the light of the banks."""
    mud = (uniform(images, 0, 1) + fractal(images, (1, 2.5)) * uniform(images, 0, 0.12)).clamp(0, 1)
    green = 0.012 + 0.2 * mud**1.5 * uniform(images, 0.5, 1.1)
    red = green * (uniform(images, 0.35, 0.85) + mud * uniform(images, 0, 0.6))
    nir = red * (uniform(images, 0.15, 0.65) + mud * uniform(images, 0, 0.45)) + uniform(images, 0, 0.17) ** 2
    is_red = chance(images, 0.2) & (mud > 0.4)  # with the clay of tropical soils
    red = torch.where(is_red, green * uniform(images, 1.2, 1.9), red)
    nir = torch.where(is_red, red * uniform(images, 0.6, 1.1), nir)
    swir = uniform(images, 0, 0.15) ** 2 + nir * uniform(images, 0, 0.2)
    colour = torch.cat([green * uniform(images, 0.5, 1.1), green, red, nir, swir, swir * uniform(images, 0.5, 0.9)], 1)
    glint = uniform(images, 0, 1) ** 6 * 0.06 * (1 + 0.3 * fractal(images, (0, 1)))
    return colour[:, : images.shape[1]] + glint + torch.randn_like(images) * uniform(images, 0.0003, 0.002)


def add_water(tiles: Tiles, probability: float) -> None:
    images = tiles.bands
    share = water_shape(images) * chance(images, probability) * (tiles.clear > 0)
    shallow = uniform(images, 0, 1) ** 3 * 0.2 * (images.shape[1] > 3)  # the ground shows through
    tiles.cover(water_colour(images).lerp(images.clamp(max=0.3), shallow), share, water=True)


def add_channels(tiles: Tiles, probability: float) -> None:
    """Streams and canals from under a pixel wide, and ponds, mixed with their banks as a sensor mixes them; or roads.

    A pixel that is over half water is water, and so is the middle of a stream. Sentinel-2's SWIR is twice as coarse.
    """
    images = tiles.bands
    field, angle = fractal(images, (1.5, 2.6)), uniform(images, 0, 6.3)
    axis = torch.arange(images.shape[-1], device=images.device)
    along = angle.cos() * axis + angle.sin() * axis[:, None] + field * uniform(images, 0, 2.5)
    pitch = uniform(images, 40, 140)
    aside = torch.where(chance(images, 0.65), field.abs() / steepness(field), (along % pitch - pitch / 2).abs())
    half_width = (0.4 + 2.6 * uniform(images, 0, 1) ** 2.5) * (0.2 * fractal(images, (0.8, 1.6))).exp()
    ponds = fractal(images, (0.4, 1.0))
    inside = torch.maximum(half_width - aside, (ponds - uniform(images, 1.6, 5)) / steepness(ponds))
    blur = uniform(images, 2.8, 5.5)
    share = (inside * blur).sigmoid() - ((-half_width - aside) * blur).sigmoid()
    share = share * chance(images, probability) * (tiles.clear > 0) * (tiles.wet == 0)
    coarse = functional.avg_pool2d(functional.avg_pool2d(share, 2, 1, 1)[..., 1:, 1:], 2, 1, 1)[..., :-1, :-1]
    coarse = share.lerp(functional.avg_pool2d(coarse, 3, 1, 1), uniform(images, 0.6, 1) * chance(images, 0.6))
    is_road, asphalt = chance(images, 0.2), tiles.spectrum((0, 0.3, 0.5, 1, 1.6, 1.4)) * uniform(images, 0.15, 0.6)
    colour = torch.where(is_road, uniform(images, 0.045, 0.13) * (1 + asphalt), water_colour(images))
    is_seen = functional.avg_pool2d(images[:, 3:4], 5, 1, 2) > colour[:, 3:4] + 0.06
    tiles.bands = images.lerp(colour, torch.cat([share.expand(-1, 4, -1, -1), coarse, coarse], 1)[:, : images.shape[1]])
    share = share * ~is_road
    wet = (share > 0.53) | (aside < 0.55) & (share > 0.38)
    tiles.wet = torch.maximum(tiles.wet, (wet & (is_seen | (share > 0.8))).float())
    tiles.dry = tiles.dry * (share < 0.45) * ~wet


def add_paving(tiles: Tiles, probability: float) -> None:
    """Wide, even asphalt. In aerial pictures only its greyness and its grain tell asphalt from water."""
    images = tiles.bands
    tint = torch.cat([uniform(images, 0.95, 1.07, 3), uniform(images, 0.45, 0.95)], 1)[:, : images.shape[1]]
    grain = 1 + fractal(images, (-0.3, 1)) * uniform(images, 0.02, 0.08)
    share = water_shape(images) * chance(images, probability) * (tiles.wet == 0)
    tiles.cover(uniform(images, 0.07, 0.2) * tint * grain, share, water=False, doubt=(0.1, 0.1))


def add_mountains(tiles: Tiles, shaded: float, snowy: float) -> None:
    """Hill shading on the land, under snow in some tiles."""
    images, relief = tiles.bands, fractal(tiles.bands, (1.0, 1.7))
    snow = chance(images, snowy)
    white = tiles.spectrum((1, 1, 0.98, 0.85, 0.09, 0.08)) * uniform(images, 0.5, 1) * uniform(images, 0.95, 1.05, 1)
    share = torch.sigmoid((relief + uniform(images, -0.5, 2)) * uniform(images, 1, 5) + fractal(images, (0, 0.6)))
    tiles.cover(white, share * snow * (tiles.wet == 0), water=False, doubt=(0.1, 0.1))
    facing = torch.gradient(relief, dim=3)[0]
    facing = facing / facing.std((2, 3), keepdim=True) * uniform(images, 0.3, 0.7)
    sun = (1 + facing).clamp(min=0).lerp(torch.ones_like(facing), uniform(images, 0, 0.3) * ~snow)
    light = tiles.spectrum(SKYLIGHT).lerp(torch.ones_like(images), sun)
    tiles.bands = torch.where((snow | chance(images, shaded)) & (tiles.wet == 0), tiles.bands * light, tiles.bands)


def add_clouds(tiles: Tiles, probability: float) -> None:
    images = tiles.bands
    depth = fractal(images, (0.7, 1.6)) + uniform(images, -1.3, 1.0) + 3 * chance(images, 0.1)
    share = torch.sigmoid(depth * uniform(images, 2, 6)) * chance(images, probability)
    shadow = share.roll([int(step) for step in torch.randint(-22, 23, (2,))], (2, 3)) * uniform(images, 0.4, 1)
    tiles.bands = images.lerp(images * tiles.spectrum(SKYLIGHT), shadow)
    swir = uniform(images, 0.55, 1)
    colour = torch.cat(
        [uniform(images, 0.96, 1.04, 3), uniform(images, 1, 1.1), swir, swir * uniform(images, 0.6, 0.85)], 1
    )
    bright = uniform(images, 0.35, 0.85) * (1 + 0.1 * fractal(images, (0.6, 1.6)) + 0.1 * depth.clamp(0, 2))
    dry = tiles.dry
    tiles.cover(colour[:, : images.shape[1]] * bright, share, water=False, doubt=(0.08, 0.6))
    tiles.dry = torch.maximum(tiles.dry, dry)
    tiles.cloudy, tiles.clear = torch.maximum(tiles.cloudy, share > 0.7), tiles.clear * (share < 0.2)


def add_sky(tiles: Tiles, probability: float) -> None:
    """To top-of-atmosphere reflectance, with or without haze."""
    images = tiles.bands
    haze = uniform(images, 0, 1) ** 3 * 0.07 * tiles.spectrum((1, 0.92, 0.85, 0.7, 0.45, 0.3))
    sky = tiles.spectrum(SKY) * uniform(images, 0.75, 1.35) + haze
    tiles.bands = torch.where(chance(images, probability), images * (0.9 - 2 * haze) + sky, images + haze / 3)
