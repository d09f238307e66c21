"""All the training images in one tensor, from which tiles of any scale and direction are cut at once."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor

from recipes.water.colour.groups import BRIGHTEST, GROUPS
from recipes.water.synthetic import Tiles
from rs_deep.learning.augment import chance, uniform
from rs_deep.water.units import WHITE


class Atlas:
    """Past its edge an image is mirrored or, in half the tiles, joined to others of its group."""

    def __init__(self, groups: Mapping[str, Sequence[np.ndarray]], device: torch.device) -> None:
        images = [image for group in groups.values() for image in group]
        self.names = list(groups)
        self.pixels = torch.from_numpy(np.concatenate([image.reshape(5, -1) for image in images], 1)).to(device)
        self.pixels = self.pixels.T.contiguous()
        self.heights, self.widths = torch.tensor([image.shape[1:] for image in images], device=device).T
        self.starts = (self.heights * self.widths).cumsum(0) - self.heights * self.widths
        self.counts = torch.tensor([len(group) for group in groups.values()], device=device)
        self.firsts = self.counts.cumsum(0) - self.counts
        settings = [GROUPS[name] for name in groups]
        self.zooms = torch.tensor([group.zoom for group in settings], device=device).log()
        self.kinds = torch.tensor([(group.aerial, group.reflectance) for group in settings], device=device)

    def draw(self, shares: Mapping[str, float], count: int, side: int) -> tuple[Tiles, Tensor, Tensor]:
        """Tiles in reflectance, with pictures' white at `WHITE`; which are aerial; and which are true reflectance."""
        weights = torch.tensor([float(shares[name]) for name in self.names], device=self.pixels.device)
        group = torch.multinomial(weights, count, replacement=True).view(-1, 1, 1, 1)
        first, many = self.firsts[group], self.counts[group]
        chosen = (uniform(group, 0, 1) * many).long() % many
        height, width = self.heights[first + chosen], self.widths[first + chosen]
        y, x = self._places(group, height, width, side)
        down, across = (y / height).floor(), (x / width).floor()
        image = first + (chosen + (down * 7919 + across * 104729).long() * chance(group, 0.5)) % many
        y, x = _mirrored(y, height, down), _mirrored(x, width, across)
        height, width, start = self.heights[image], self.widths[image], self.starts[image]
        planes = torch.zeros(count, side, side, 6, device=group.device)
        for row, column in ((0, 0), (0, 1), (1, 0), (1, 1)):
            place = start + _mirrored_index(y.long() + row, height) * width + _mirrored_index(x.long() + column, width)
            stored = self.pixels[place[:, 0]]
            weight = ((1 - row) - y.frac()).abs() * ((1 - column) - x.frac()).abs()
            labels = [(stored[..., 4:] == label).to(torch.uint8) for label in (1, 0)]
            planes.addcmul_(torch.cat([stored[..., :4], *labels], 3).float(), weight[:, 0, ..., None])
        bands, wet, dry = planes.permute(0, 3, 1, 2).contiguous().split([4, 1, 1], 1)
        aerial, reflectance = self.kinds[group].unbind(4)
        bands = torch.where(reflectance, (bands / 255) ** 2 * BRIGHTEST, bands * (WHITE / 255))
        return Tiles(bands, wet, dry, torch.zeros_like(wet), torch.ones_like(wet)), aerial, reflectance

    def _places(self, group: Tensor, height: Tensor, width: Tensor, side: int) -> tuple[Tensor, Tensor]:
        """Two in five tiles keep their pixels as they are, and only turn by right angles."""
        free, quarters = chance(group, 0.6), uniform(group, 0, 4)
        angle = torch.where(free & chance(group, 0.7), quarters, quarters.floor()) * (math.pi / 2)
        zoom = torch.lerp(*self.zooms[group].unbind(4), uniform(group, 0, 1)).mul(free).exp()
        axis = torch.arange(side, device=group.device) - side // 2
        right, down = axis * torch.where(chance(group, 0.5), -zoom, zoom), axis[:, None] * zoom
        top, left = (
            (length / 2 + uniform(group, -0.5, 0.5) * (length - 0.7 * zoom * side).abs()).round()
            for length in (height, width)
        )
        return top + angle.sin() * right + angle.cos() * down, left + angle.cos() * right - angle.sin() * down


def _mirrored(place: Tensor, length: Tensor, repeat: Tensor) -> Tensor:
    within = place - repeat * length
    return torch.where(repeat % 2 == 0, within, length - 1 - within).clamp(min=0)


def _mirrored_index(index: Tensor, length: Tensor) -> Tensor:
    index = index % (2 * length)
    return torch.minimum(index, 2 * length - 1 - index)
