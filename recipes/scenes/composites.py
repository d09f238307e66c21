"""Aerial views that the sets lack, put together from their images: whole sites from higher up, ponds and parks."""

from __future__ import annotations

import random
from collections.abc import Callable

import torch
from torch import Tensor

from recipes.fractal import fractal
from rs_deep.learning.augment import reframe, resize, uniform

Pick = Callable[[str], Tensor]  # a random image [1, 3, side, side] of that class, in 0..1

# What lies around an image of the class, in a wider view that is still of that class.
_AROUND = {
    "airplane": ("airplane", "airplane", "runway", "runway", "buildings", "grass"),
    "buildings": ("buildings",) * 5 + ("parking lot",),
    "harbor": ("harbor", "harbor", "open water", "open water", "open water", "buildings"),
    "overpass": ("overpass", "overpass", "freeway", "grass"),
    "storage tanks": ("storage tanks", "storage tanks", "bare ground"),
    **{name: (name,) for name in ("agricultural", "dense residential", "forest", "grass", "parking lot")},
}
_OFTEN = ("airplane", "buildings", "buildings", "buildings", "harbor", "harbor", "overpass", "grass")
_PLAIN = ("open water", "grass", "bare ground")  # around something else, each is of one colour
_SHORES = ("grass", "agricultural", "forest", "bare ground", "sparse residential", "medium residential")


def site(pick: Pick, size: int) -> tuple[Tensor, str]:
    name, across = random.choice((*_AROUND, *_OFTEN)), random.choice((2, 3, 3, 4))
    names = random.choices(_AROUND[name], k=across**2)
    names[across + 1] = name
    side = -(-size // across)
    plain = {item: pick(item).flatten(2).median(2).values[..., None, None] for item in _PLAIN if item != name}
    parts = [resize(pick(item), side) for item in names]
    tiles = reframe(torch.cat([part.lerp(plain.get(item, part), 0.93) for item, part in zip(names, parts)]), (0.9, 1.3))
    means = tiles.mean((2, 3), keepdim=True)
    if len(set(names)) == 1:  # as if one camera had taken them
        tiles = (tiles + (1 if name == "grass" else 0.8) * (means[:1] - means)).clamp(0, 1)
    whole = tiles.view(across, across, 3, side, side).permute(2, 0, 3, 1, 4).reshape(1, 3, across * side, -1)
    if name == "grass":  # with seams, it would be fields
        wave = torch.sin(torch.arange(across * side) * (torch.pi / side)) ** 2
        whole = whole.roll((side // 2,) * 2, (2, 3)).lerp(whole, (2 * wave * wave[:, None]).clamp(max=1))
    return reframe(whole[..., :size, :size], (0.85, 1.1)), name


def pond(pick: Pick, size: int) -> tuple[Tensor, str]:
    """Or a river, so that only its shape tells."""
    water, land = (resize(pick(name), size) for name in ("open water", random.choice(_SHORES)))
    water = water.flatten(2).median(2).values[..., None, None].lerp(water, 0.15)
    axis, bends = torch.linspace(-1, 1, size), fractal(land, (1.8, 3))
    if is_river := random.random() < 0.3:
        inside = uniform(land, 0.1, 0.35) - (axis + 0.25 * bends).abs()
    else:
        power = random.choice((2, 2, 6))  # a reservoir has corners
        reach = (axis.abs() ** power + (axis[:, None] * uniform(land, 1, 1.5)).abs() ** power) ** (1 / power)
        inside = uniform(land, 0.65, 0.95) - reach + bends * uniform(land, 0, 0.15)
    return reframe(land.lerp(water, torch.sigmoid(inside * size)), (0.9, 1.1)), "river" if is_river else "open water"


def parkland(pick: Pick, size: int) -> tuple[Tensor, str]:
    """Clumps of trees on open ground, with the shadows that could be taken for a river."""
    name = random.choice(("grass", "grass", "bare ground"))
    ground, trees = (resize(pick(item), size) for item in (name, "forest"))
    crowns = torch.sigmoid((fractal(ground, (0.4, 1.3)) - uniform(ground, -0.8, 1)) * 8)
    shadow = crowns.roll([random.randint(-size // 16, size // 16) for _ in range(2)], (2, 3))
    image = ground.lerp(ground * 0.25 + uniform(ground, 0, 0.12, 3).sort(1).values, shadow).lerp(trees, crowns)
    share = crowns.mean()
    return image, "forest" if share > 0.55 else name if share < 0.3 else f"forest|{name}"
