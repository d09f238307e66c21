"""Training tiles drawn from the packed groups, and changed as sensors, skies and files change them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from recipes.fractal import fractal
from recipes.water import synthetic
from recipes.water.synthetic import Tiles
from rs_deep.learning.augment import chance, degrade, recolour, reframe, uniform
from rs_deep.water.units import WHITE, from_radar


def read_group(folder: Path, name: str) -> list[Tensor]:
    """Each image in the networks' units, followed by the four planes of `Tiles`."""
    images = []
    for packed in np.load(folder / f"{name}.npz").values():
        bands, (water, cloud) = torch.tensor(packed[:-2]).float(), torch.tensor(packed[-2:])
        if len(bands) == 2:
            bands = from_radar(bands / 255 * torch.tensor([24.0, 29.0]).view(2, 1, 1))
        else:
            bands *= 1e-4 if len(bands) == 6 else WHITE / 255
        images.append(torch.cat([bands, torch.stack([water == 1, water == 0, cloud == 1, cloud == 0])]))
    return images


def cut_squares(images: list[Tensor], most: int) -> Tensor:
    """The images as overlapping squares of one size."""
    side = min(most, int(np.median([min(image.shape[1:]) for image in images]))) // 2 * 2
    squares = []
    for image in images:
        missing = [(0, 0), *((0, max(0, side - length)) for length in image.shape[1:])]
        image = torch.tensor(np.pad(image.numpy(), missing, "reflect"))
        rows, columns = (np.linspace(0, n - side, round(n / side + 0.2)).astype(int) for n in image.shape[1:])
        squares += [image[:, row : row + side, column : column + side] for row in rows for column in columns]
    return torch.stack(squares).half()


def draw(groups: Mapping[str, Tensor], shares: Mapping[str, float], count: int, size: int, bands: int) -> Tiles:
    parts = []
    for name, share in shares.items():
        squares = groups[name]
        chosen = squares[torch.randint(len(squares), (max(1, round(share * count)),), device=squares.device)]
        parts.append(reframe(torch.cat([chosen[:, :bands], chosen[:, -4:]], 1).float(), (0.55, 1.7), size))
    tiles = torch.cat(parts)
    return Tiles(tiles[:, :bands], *(tiles[:, bands:] > 0.7).float().split(1, 1))


def endless(
    make: Callable[[Mapping[str, Tensor], int], Tiles], pools: Sequence[Mapping[str, Tensor]], batch: int
) -> Iterator[Tiles]:
    """Batches of what `make` draws from each pool. Painting costs more than learning, so each serves thrice."""
    while True:
        tiles = Tiles.joined([make(groups, max(48, batch)) for groups in pools])
        for _ in range(3):
            for chosen in torch.randperm(len(tiles.bands), device=tiles.bands.device).chunk(len(tiles.bands) // batch):
                yield tiles.take(chosen)
            tiles = Tiles(*(plane.rot90(1, (2, 3)) for plane in vars(tiles).values()))


def vary_reflectance(tiles: Tiles, overcast: Callable[[Tiles], None] | None = None) -> None:
    """`overcast` lays real cloud over some tiles."""
    synthetic.add_mountains(tiles, shaded=0.08, snowy=0.06)
    if tiles.bands.shape[1] > 3:
        synthetic.add_channels(tiles, 0.3)
    synthetic.add_water(tiles, 0.35)
    synthetic.add_clouds(tiles, 0.14)
    if overcast:
        overcast(tiles)
    synthetic.add_sky(tiles, 0.55)
    images = tiles.bands
    uncalibrated = chance(images, 0.1)
    gain = uniform(images, -0.2, 0.2) + uniform(images, -0.04, 0.04, images.shape[1]) * (1 + 3 * uncalibrated)
    tiles.bands = images * gain.exp()
    saturate(tiles.bands, 0.3)


def saturate(images: Tensor, probability: float) -> None:
    """As the visible bands of an 8-bit sensor do over cloud and snow. In Landsat 5, blue does so long before."""
    most = uniform(images, 0.3, 0.45) * uniform(images, 0.95, 1.15, 3) + 9 * chance(images, 1 - probability)
    most[:, 1:] *= 1 + chance(images, 0.6)
    images[:, :3] = images[:, :3].minimum(most)


def vary_picture(tiles: Tiles, probability: float) -> None:
    """As another camera, or a stretch for display, would give them."""
    images = tiles.bands / WHITE
    strength = chance(images, probability) * uniform(images, 0.3, 1.2)
    curved = images.clamp(1e-3, 1) ** (1 - uniform(images, 0, 0.4) * strength)
    colours = recolour(curved[:, :3], strength)
    infrared = curved[:, 3:] * (colours.mean((1, 2, 3), True) / curved[:, :3].mean((1, 2, 3), True))
    infrared = infrared * (uniform(images, -0.3, 0.2) * strength).exp()
    changed = degrade(torch.cat([colours, infrared], 1), strength, 2.5)
    tiles.bands = torch.where(strength > 0, changed, images) * WHITE


def darken(tiles: Tiles, probability: float) -> None:
    """Underexposed and, where green, turned brown as woods are without leaves. Dark alone must not mean water."""
    images = tiles.bands
    blue, green, red = images.split(1, 1)
    brown = torch.cat([blue, torch.minimum(green, red), torch.maximum(green, red)], 1)
    changed = torch.where(chance(images, 0.6), brown, images) * uniform(images, 0.35, 0.8)
    tiles.bands = torch.where(chance(images, probability), changed, images)


def vary_radar(tiles: Tiles) -> None:
    """Parts of other tiles, another calibration or incidence, and more or less speckle."""
    other = (fractal(tiles.bands, (1.5, 2.5)) > uniform(tiles.bands, 0, 1)) & chance(tiles.bands, 0.3)
    for name, plane in vars(tiles).items():
        setattr(tiles, name, torch.where(other, plane.roll(1, 0), plane))
    images = tiles.bands
    decibels = uniform(images, -1.2, 1.2) + uniform(images, -0.5, 0.5, images.shape[1])
    decibels = decibels + torch.randn_like(images) * uniform(images, 0, 1) ** 3 * 1.5
    tiles.bands = (images + (from_radar(decibels + 10) - from_radar(0 * decibels + 10))).clamp(0.05, 0.35)


def add_nodata(tiles: Tiles) -> None:
    """A straight edge of the image, which the network must not take for a shore."""
    images = tiles.bands
    axis, angle = torch.linspace(-1, 1, images.shape[-1], device=images.device), uniform(images, 0, 4)
    angle = torch.where(chance(images, 0.6), angle.floor(), angle) * torch.pi / 2
    tiles.keep((angle.cos() * axis + angle.sin() * axis[:, None] < uniform(images, -0.6, 0.8)) | chance(images, 0.75))
