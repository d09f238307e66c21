"""Mountains rendered from real heights and real spectra of glaciers, with cast shadows and lakes."""

from __future__ import annotations

import csv
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from osgeo import gdal
from torch import Tensor
from torch.nn import functional

from recipes.fractal import fractal
from recipes.water.synthetic import SKYLIGHT, water_colour
from rs_deep.learning.augment import chance, reframe, uniform

SIDE = 192
_SNOW, _ICE, _ROCK, _LAKE = "1345"  # the makers' classes
_OVERCORRECTED = (0.06, 0.035, 0.025, 0.012, 0.002, 0.001)  # the most that surface reflectance falls short in shadow


def render(complete: Path, grounds: list[np.ndarray], count: int) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Six bands of surface reflectance, and 1 for water, 0 for land or 255. `grounds` are dry crops for the valleys."""
    torch.manual_seed(0)
    heights, spectra = [_heights(path) for path in sorted((complete / "dem").glob("*.tif"))], _spectra(complete)
    for number in range(count):
        relief = reframe(heights[number % len(heights)], (0.3, 1.6), SIDE)
        ground = reframe(torch.tensor(grounds[number * 7 % len(grounds)][None]).float(), (0.8, 2.5), SIDE)
        bands, water = _scene(relief, ground, spectra)
        yield bands[0].numpy(), water[0, 0].numpy()


def _heights(path: Path) -> Tensor:
    dataset = gdal.Translate("", str(path), format="MEM", outputType=gdal.GDT_Float32)
    gdal.FillNodata(dataset.GetRasterBand(1), None, 200, 2)
    side = min(dataset.RasterXSize, dataset.RasterYSize)
    return torch.tensor(dataset.ReadAsArray()[None, None, :side, :side])


def _spectra(complete: Path) -> dict[str, Tensor]:
    with (complete / "glaciers" / "Sentinel-2_SR_training_data.csv").open() as file:
        rows = list(csv.DictReader(file))
    values = torch.tensor([[float(row[f"B{number}"]) for number in (2, 3, 4, 8, 11, 12)] for row in rows])
    return {kind: values[[row["class"] == kind for row in rows]] for kind in (_SNOW, _ICE, _ROCK, _LAKE)}


def _blurred(values: Tensor, side: int) -> Tensor:
    for kernel in ((1, side), (side, 1)):
        values = functional.avg_pool2d(values, kernel, 1, [length // 2 for length in kernel], count_include_pad=False)
    return values


def _patches(spectra: Tensor, like: Tensor) -> Tensor:
    """A field that passes between two of the spectra."""
    first, second = spectra[torch.randint(len(spectra), (2,))].view(2, 1, -1, 1, 1)
    return first.lerp(second, fractal(like, (0.2, 1.2)).sigmoid())


def _scene(relief: Tensor, ground: Tensor, spectra: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
    relief = relief * uniform(relief, 0.3, 0.8) / torch.hypot(*torch.gradient(relief, dim=(2, 3))).mean()
    relief = relief + fractal(relief, (0.5, 1.0)) * uniform(relief, 0, 0.6)
    level = relief.quantile(0.02 + 0.45 * torch.rand(1) ** 2) if chance(relief, 0.6) else relief.min() - 1
    share, relief = ((level - relief) * 6).sigmoid(), relief.clamp(min=level)
    down, across = torch.gradient(relief, dim=(2, 3))
    slope, altitude = torch.hypot(down, across), (relief - relief.mean()) / relief.std()

    def above(low: float, high: float, steep: float) -> Tensor:
        line = altitude + uniform(relief, low, high) - steep * (slope - 0.5) + 0.5 * fractal(relief, (0.1, 0.9))
        return (line * uniform(relief, 2, 8)).sigmoid()

    rock = _patches(spectra[_ROCK], relief) * uniform(relief, 0.4, 1.2) * (1 + 0.12 * fractal(relief, (-0.2, 0.5)))
    albedo = ground.lerp(rock, above(-2.5, 4, -1))
    if chance(relief, 0.7):
        albedo = albedo.lerp(_patches(spectra[_ICE], relief), above(-1.5, 0.5, 4))
        albedo = albedo.lerp(_patches(spectra[_SNOW], relief), above(-1.2, 2.5, 1.5))
    lake = water_colour(relief.expand(-1, 6, -1, -1)) * uniform(relief, 0.1, 0.9)
    if chance(relief, 0.3):
        lake = _patches(spectra[_LAKE], relief).mean((2, 3), True) * (1 + 0.06 * fractal(relief, (1.2, 2.5)))
    albedo = albedo.lerp(lake.expand_as(albedo), share)

    sun = uniform(relief, 0.25, 1.0)  # the tangent of its height; it stands on the left
    ray = relief + sun * torch.arange(SIDE)
    lit = _blurred((1 - 3 * (ray.cummax(3)[0] - ray)).clamp(0, 1), 3 if chance(relief, 0.4) else 1)
    direct = ((1 + across / sun) / (1 + slope**2).sqrt()).clamp(0, 2)
    direct = lit * direct ** uniform(relief, 0.3, 1.6).clamp(max=1)  # some products even out the slopes
    sky = torch.tensor(SKYLIGHT).view(1, 6, 1, 1) ** uniform(relief, 0.9, 1.8) * uniform(relief, 0.4, 1.1)
    bounce = _blurred(albedo * direct, 25) * uniform(relief, 0, 0.2) * slope.clamp(max=1)
    bands = albedo * ((1 - sky) * direct + sky * (1 + (1 + slope**2).rsqrt()) / 2 + bounce)
    error = torch.tensor(_OVERCORRECTED).view(1, 6, 1, 1) * uniform(relief, -0.5, 1.2) * uniform(relief, 0, 1)
    bands = bands - error + _blurred(bands, 31) * uniform(relief, 0, 0.03) + torch.randn_like(bands) * 0.001
    water = torch.where(share < 0.3, 0, torch.where((share > 0.7) & (lit > 0.5), 1, 255))
    return bands.clamp(1e-3 if chance(relief, 0.3) else -0.2, 1.5), water
