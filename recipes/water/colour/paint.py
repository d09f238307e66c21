"""What the labelled pictures lack, painted into them: shallows, surf and glint, and land that looks like water."""

from __future__ import annotations

import math

import torch
from torch import Tensor
from torch.nn import functional

from recipes.fractal import fractal
from recipes.water.synthetic import SKYLIGHT, Tiles, steepness, water_shape
from rs_deep.learning.augment import chance, uniform
from rs_deep.water.units import WHITE


def turned_axes(images: Tensor) -> tuple[Tensor, Tensor]:
    """Pixel coordinates in a random direction, from a random point of each tile."""
    side, angle = images.shape[-1], uniform(images, 0, 2 * math.pi)
    axis = torch.arange(side, device=images.device)
    x, y = axis - uniform(images, 0, side), axis[:, None] - uniform(images, 0, side)
    return angle.cos() * x + angle.sin() * y, angle.cos() * y - angle.sin() * x


def _ripples(images: Tensor) -> Tensor:
    """Short crests that all run one way, of about unit variance."""
    along, across = turned_axes(images)
    length, noise = uniform(images, 0, 1.3).exp(), torch.randn_like(images[:, :1])
    grid = torch.stack([along / (length * uniform(images, 1, 3.5)), across / length], 4)[:, 0] * (2 / images.shape[-1])
    return 1.5 * functional.grid_sample(noise, grid, padding_mode="reflection", align_corners=False)


def _rectangle(images: Tensor, along: Tensor, across: Tensor, longest: float) -> Tensor:
    """How many pixels inside a rectangle around the axes' origin."""
    return torch.minimum(uniform(images, 8, longest) - along.abs(), uniform(images, 8, 0.7 * longest) - across.abs())


def _water_colour(images: Tensor, silty: float) -> Tensor:
    """The thicker the silt, the more near infrared it reflects."""
    clear = torch.cat([uniform(images, 0.6, 1.15), uniform(images, 0.95, 1.05), uniform(images, 0.45, 1.05)], 1)
    silt = torch.cat([uniform(images, 0.55, 0.9), uniform(images, 0.95, 1.05), uniform(images, 0.95, 1.5)], 1)
    muddy = chance(images, silty)
    hue, nir = (
        torch.where(muddy, silt, clear),
        torch.where(muddy, uniform(images, 0.55, 1.3), uniform(images, 0.3, 0.95)),
    )
    return torch.cat([hue, hue[:, 2:] * nir], 1) * uniform(images, 0.12, 0.6) * WHITE


def _offshore(tiles: Tiles) -> Tensor:
    """1 on water, fading to 0 at its shore."""
    return functional.avg_pool2d(tiles.wet, 5, 1, 2, count_include_pad=False) ** 2 * tiles.wet


def add_open_water(tiles: Tiles) -> None:
    """The middle of a lake. Land is never so even over a whole window, as it can be over a small tile."""
    images = tiles.bands
    if images.shape[-1] < 200:
        return
    plumes = torch.sigmoid(2 * fractal(images, (1.2, 2.2))) * uniform(images, 0, 0.5)
    colour = _water_colour(images, silty=0.45).lerp(_water_colour(images, silty=0.45), plumes)
    tiles.cover(colour * (1 + uniform(images, 0, 0.012) * _ripples(images)), torch.ones_like(plumes), water=True)


def add_flood(tiles: Tiles) -> None:
    """Muddy water that fills what is darkest in the near infrared, and so follows the fields and the banks."""
    images = tiles.bands
    ground = functional.avg_pool2d(images[:, 3:], 3, 1, 1, count_include_pad=False)
    spread, mean = torch.std_mean(ground, (2, 3), keepdim=True)
    height = (ground - mean) / (spread + 0.02) * uniform(images, 0.2, 0.8) + fractal(images, (0.7, 1.6))
    share = torch.sigmoid((uniform(images, -1.3, 0.3) - height) * uniform(images, 6, 20))
    colour = _water_colour(images, silty=1) * (0.7 + uniform(images, 0.01, 0.06) * fractal(images, (1, 2)))
    colour[:, 3:] = torch.minimum(colour[:, 3:], 0.65 * mean)
    tiles.cover(colour, torch.maximum(share, tiles.wet), water=True)


def add_coast(tiles: Tiles) -> None:
    """A beach, and a sea that deepens from it over sand, weed and reef, turquoise where it is clear."""
    images = tiles.bands
    along, _ = turned_axes(images)
    out = along + fractal(images, (1.1, 2.2)) * uniform(images, 3, 45) + 600 * chance(images, 0.25)
    sand = uniform(images, 0.55, 0.95) * (1 - uniform(images, 0, 0.3) * tiles.spectrum((1, 0.4, 0, 0)))
    sand = sand * WHITE * (1 + 0.03 * fractal(images, (0, 1)))
    beach = uniform(images, -15, 30) + 4 * fractal(images, (1, 2))
    tiles.cover(sand, torch.sigmoid(out + beach) * (beach > 0), water=False)
    weed = torch.sigmoid((fractal(images, (0.4, 1.3)) - uniform(images, -0.3, 2.2)) * uniform(images, 1.5, 7))
    bed = sand * (1 - weed * uniform(images, 0.3, 0.8) * (1 + 0.12 * fractal(images, (-0.2, 0.4))))
    depth = 0.15 + (1 - (-out.clamp(min=0) / uniform(images, 10, 200)).exp()) * uniform(images, -0.9, 1.5).exp()
    depth = depth * (0.25 * fractal(images, (1, 2))).exp()
    fading = torch.cat([uniform(images, 0.1, 0.7), uniform(images, 0.15, 0.4), uniform(images, 1, 2.2)], 1)
    deep = uniform(images, 0.15, 0.55) * torch.cat([uniform(images, 0.75, 1.45), uniform(images, 0.9, 1)], 1)
    deep = torch.cat([deep, deep[:, 1:] * uniform(images, 0.1, 0.7, 2).cumprod(1)], 1) * WHITE
    sea = deep.lerp(bed, (-depth * functional.pad(fading, (0, 0, 0, 0, 0, 1), value=12)).exp())
    breakers = (out / uniform(images, 2, 9) + 1.5 * fractal(images, (0.8, 1.5))).sin() + fractal(images, (0, 0.6))
    foam = torch.sigmoid(2.5 * (breakers + 1 - 3 * out / uniform(images, 4, 70))) * chance(images, 0.5)
    tiles.cover(sea.lerp(WHITE * uniform(images, 0.8, 1), foam), torch.sigmoid(1.5 * out), water=True)


def add_shallows(tiles: Tiles) -> None:
    """Real water turned clear and blue over sand, weed and reef. It keeps its own waves, glint and surf."""
    images = tiles.bands
    weed = torch.sigmoid((fractal(images, (0.4, 1.3)) - uniform(images, -0.5, 2.2)) * uniform(images, 1.5, 7))
    green = uniform(images, 0.25, 0.75) * (1 - weed * uniform(images, 0.2, 0.65)) * WHITE
    green = green * (fractal(images, (1.1, 2.2)) * uniform(images, 0, 0.25)).exp()
    hue = torch.cat([uniform(images, 0.75, 1.4), uniform(images, 0.95, 1), uniform(images, 0.2, 0.8, 2).cumprod(1)], 1)
    water = _offshore(tiles)
    usual = (images * water).sum((2, 3), True) / water.sum((2, 3), True).clamp(min=1)
    light = ((images - usual) / (WHITE - usual).clamp(min=0.1)).clamp(-0.15, 1)
    tiles.bands = images.lerp(green * hue * (1 - light) + WHITE * light, water)


def add_glint(tiles: Tiles) -> None:
    """Waves on whatever water there is, and the sun's sheen and sparkle on them."""
    images = tiles.bands
    swell = (turned_axes(images)[0] / uniform(images, 1, 6) + 2 * fractal(images, (0.9, 1.6))).sin()
    slope = _ripples(images) + swell * uniform(images, 0, 0.9) + fractal(images, (0.6, 1.5)) * uniform(images, 0, 0.6)
    sparkle = torch.sigmoid((slope - uniform(images, 0.6, 3.2)) * uniform(images, 1.2, 4)) * uniform(images, 0, 0.95)
    sheen = uniform(images, 0, 1) ** 2 * 0.4 * (1 + 0.25 * slope)
    water = _offshore(tiles)
    blue, _, red = (images[:, :3] * water).sum((2, 3), True).split(1, 1)
    water = water * torch.where(red > 1.15 * blue, 0.3, 1.0)  # brown and streaked is a wood in winter
    waved = images * (1 + slope * uniform(images, 0, 0.12) * water)
    tiles.bands = waved.lerp(WHITE * uniform(images, 0.9, 1.05, 4), (sparkle + sheen).clamp(0, 1) * water)


def add_panels(tiles: Tiles) -> None:
    """Rows of solar panels."""
    images = tiles.bands
    along, across = turned_axes(images)
    pitch, cell = uniform(images, 3.5, 18), uniform(images, 3, 9)
    rows = ((0.5 - (across / pitch % 1 - 0.5).abs() - uniform(images, 0.04, 0.2)) * pitch + 0.5).clamp(0, 1)
    colour = uniform(images, 0.08, 0.4) * (1 + uniform(images, 0.1, 0.6) * tiles.spectrum((1, 0.1, -0.3, -0.4)))
    colour = colour + (along % cell < 1) * uniform(images, 0, 0.12) + 0.012 * fractal(images, (-0.2, 0.6))
    share = _rectangle(images, along, across, 110).clamp(0, 1) * rows * (tiles.wet == 0)
    tiles.cover(colour * WHITE, share, water=False, doubt=(0.1, 0.1))


def add_pitch(tiles: Tiles) -> None:
    """Artificial turf, a court or a flat roof: a rectangle as dark and even as water, with lines on it."""
    images = tiles.bands
    along, across = turned_axes(images)
    inside, pitch = _rectangle(images, along, across, 60), uniform(images, 5, 30)
    hue = torch.cat([uniform(images, 0.65, 1.3), uniform(images, 1, 1.1), uniform(images, 0.55, 1, 2)], 1)
    colour = uniform(images, 0.15, 0.5) * hue * (1 + uniform(images, 0, 0.08) * (along % (2 * pitch) < pitch))
    lines = ((inside - 3).abs() < 0.6) | (along % pitch < 1) & (inside > 3)
    colour = colour + lines * uniform(images, 0.04, 0.35) + 0.008 * fractal(images, (-0.2, 0.8))
    tiles.cover(colour * WHITE, inside.clamp(0, 1) * (tiles.wet == 0), water=False, doubt=(0.1, 0.1))


def add_woods(tiles: Tiles) -> None:
    """Leafless: brown litter, streaked by the shadows of trunks, with a few evergreens."""
    images = tiles.bands
    brown = 1 + uniform(images, 0.06, 0.3) * tiles.spectrum((-0.8, 0, 1, 2))
    brown = brown * (1 + 0.04 * fractal(images, (0.2, 0.9)) * tiles.spectrum((-1, 0, 1, 1)))
    grain = _ripples(images) + 0.7 * fractal(images, (0, 0.7))
    colour = uniform(images, 0.15, 0.5) * brown * (grain * uniform(images, 0.13, 0.27)).exp()
    evergreen = torch.sigmoid(5 * (fractal(images, (0.1, 0.6)) - uniform(images, 1.3, 3.5)))
    colour = colour.lerp(colour * tiles.spectrum((0.5, 0.65, 0.45, 1.1)), evergreen)
    share = torch.sigmoid(12 * (fractal(images, (0.9, 2)) + uniform(images, -0.7, 1))) * (tiles.wet == 0)
    tiles.cover(colour * WHITE, share, water=False, doubt=(0.1, 0.1))


def add_farm(tiles: Tiles) -> None:
    """An even field of any crop, and a road that is straighter than a creek."""
    images = tiles.bands
    along, across = turned_axes(images)
    inside = _rectangle(images, along + across * uniform(images, -0.5, 0.5), across, 45)
    hue = torch.cat([uniform(images, 0.3, 0.7), uniform(images, 1, 1.1), uniform(images, 0.4, 1.05)], 1)
    crop = torch.cat([hue * uniform(images, 0.12, 0.5), uniform(images, 0.8, 1.3)], 1)
    crop = crop * (1 + uniform(images, 0.01, 0.05) * fractal(images, (0.2, 1.2)))
    tiles.cover(crop * WHITE, inside.clamp(0, 1) * (tiles.wet == 0), water=False, doubt=(0.1, 0.1))
    aside = turned_axes(images)[0] + fractal(images, (2.5, 3.5)) * uniform(images, 0, 30)
    road = uniform(images, 0.25, 0.8) * (1 + uniform(images, 0, 0.15) * tiles.spectrum((-1, 0, 1, 2)))
    share = (uniform(images, 0.9, 2.5) - aside.abs()).clamp(0, 1) * (tiles.wet == 0)
    tiles.cover(road * WHITE, share, water=False, doubt=(0.1, 0.1))


def add_shadows(tiles: Tiles) -> None:
    """Of buildings or of cliffs. They change no label."""
    images = tiles.bands
    shade = torch.sigmoid((fractal(images, (0.8, 1.6)) - uniform(images, 0.3, 1.5)) * 20)
    blocks = torch.stack([_rectangle(images, *turned_axes(images), 45) for _ in range(4)]).amax(0).clamp(0, 1)
    light = tiles.spectrum(SKYLIGHT) * uniform(images, 0.6, 1.5)
    tiles.bands = images.lerp(images * light, torch.where(chance(images, 0.5), shade, blocks))


def add_neighbours(tiles: Tiles) -> None:
    """Another tile shows through in the shape of lakes or a river, so that a shape alone does not mean water."""
    share = water_shape(tiles.bands)
    for name, plane in vars(tiles).items():
        setattr(tiles, name, plane.lerp(plane.roll(1, 0), share))


def tint_water(tiles: Tiles) -> None:
    """Algae, rock flour, or silt that is brown, yellow or red."""
    images = tiles.bands
    colour = _water_colour(images, silty=0.5)
    share = (uniform(images, 0.25, 0.85) + fractal(images, (0.9, 2)) * uniform(images, 0, 0.2)).clamp(0, 0.92)
    tiles.bands = images.lerp(colour, share * functional.avg_pool2d(tiles.wet, 3, 1, 1, count_include_pad=False) ** 2)


def add_creeks(tiles: Tiles) -> None:
    """Channels one to five pixels wide, in the colour of the tile's own water."""
    images, field = tiles.bands, fractal(tiles.bands, (1.3, 2))
    wet = tiles.wet.sum((2, 3), True)
    colour = (images * tiles.wet).sum((2, 3), True) / wet.clamp(min=1)
    half_width = uniform(images, 0.5, 1.8) + 0.5 * fractal(images, (1, 2))
    share = (half_width - field.abs() / steepness(field) + 0.5).clamp(0, 1) * (wet > 300) * (1 - tiles.wet)
    tiles.cover(colour, share, water=True, doubt=(0.4, 0.6))


def add_cumulus(tiles: Tiles) -> None:
    """Small clouds, each with a shadow as dark as a lake."""
    images = tiles.bands
    depth = (fractal(images, (0.45, 1.1)) - uniform(images, 0.7, 1.9)) * uniform(images, 2.5, 7)
    offset = [int(step) for step in torch.randint(-70, 71, (2,))]
    shadow = torch.sigmoid(1.5 * depth.roll(offset, (2, 3)) + 0.5) * uniform(images, 0.75, 1)
    light = tiles.spectrum(SKYLIGHT).lerp(torch.full_like(images[..., :1, :1], 0.25), uniform(images, 0, 1))
    tiles.bands, dry = images.lerp(images * light * uniform(images, 0.4, 1.6), shadow), tiles.dry
    white = WHITE * uniform(images, 0.8, 1.5) * (1 + 0.1 * fractal(images, (0.2, 0.9)))
    tiles.cover(white, torch.sigmoid(depth - 1), water=False, doubt=(0.3, 0.8))
    tiles.dry = torch.maximum(tiles.dry, dry)
