"""The colour model: a transformer says what the ground is, and small convolutions draw the shore."""

from __future__ import annotations

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from rs_deep.water.blocks import Residual, enlarge, layer
from rs_deep.water.transformer import TAPS, WIDTH, Transformer

_MEAN, _SPREAD = (0.406, 0.456, 0.485), (0.225, 0.224, 0.229)  # ImageNet's blue, green and red
_COLOUR_LIMIT = 8.0
_MOST_LIFT = 8.0  # so the near infrared alone never makes water of what is surely land by its colours
_DOUBT = 0.2  # how much this network's logit of land counts against the spectral model's of water


class Shore(nn.Module):
    """A small U-Net that gives a logit, from planes at full resolution and any context at a quarter of it."""

    def __init__(self, planes: int, context: int, fine: int, coarse: int) -> None:
        super().__init__()
        self.to_half, self.to_quarter = layer(planes, fine, 4, 2), layer(fine, coarse, 4, 2)
        self.join = layer(coarse + context, coarse)
        self.blocks = nn.Sequential(Residual(coarse, dense=True), Residual(coarse, dense=True))
        self.reduce, self.refine = layer(coarse, fine), layer(2 * fine, fine, 3)
        self.spread = nn.Conv2d(fine, 4 * (planes + 1), 1)

    def forward(self, planes: Tensor, *context: Tensor) -> Tensor:
        """Each pixel gets a linear rule for its own planes, which is sharper than a logit spread from coarser maps."""
        half = self.to_half(planes)
        quarter = self.blocks(self.join(torch.cat([self.to_quarter(half), *context], 1)))
        half = self.refine(torch.cat([half, enlarge(self.reduce(quarter))], 1))
        rule = functional.pixel_shuffle(self.spread(half), 2).float()
        return rule[:, :1] + (rule[:, 1:] * planes).sum(1, keepdim=True)


class Infrared(nn.Module):
    """Corrects the colours' logit where there is a near infrared, of any calibration."""

    def __init__(self) -> None:
        super().__init__()
        self.shore = Shore(8, 0, 16, 32)
        nn.init.zeros_(self.shore.spread.weight)

    def forward(self, image: Tensor, logit: Tensor) -> Tensor:
        known, (blue, green, red, nir) = (image[:, 3:] > 0).to(image.dtype), (image + 0.04).log().split(1, 1)
        limited, water = logit.clamp(-_COLOUR_LIMIT, _COLOUR_LIMIT), logit.sigmoid()
        planes = [limited / 4, nir + 1, green + 1, 2 * (nir - green), 2 * (nir - red), 2 * (green - blue)]
        for share in (water, 1 - water):  # beside its level on the window's water and land, the band's gain drops out
            weight = share.square().square() * known
            total = weight.sum((2, 3), True)
            planes.append((total * nir - (weight * nir).sum((2, 3), True)) / (total + 30))
        shift = self.shore(torch.cat(planes, 1) * known)
        shift = torch.minimum(shift, _MOST_LIFT * (shift / _MOST_LIFT).tanh())
        return torch.where(known > 0, limited + shift, logit)


class ColourNetwork(nn.Module):
    """Takes [n, 5, height, width]: blue, green, red and NIR with white at 1, then a spectral model's probability of
    water. Each is 0 where it is not known.

    The sides are multiples of `stride`, up to `window_px`. The transformer sees the colours alone, so no near
    infrared can mislead it.
    """

    def __init__(self, token_px: int, window_px: int) -> None:
        super().__init__()
        self.token_px, self.window_px, self.stride = token_px, window_px, math.lcm(token_px, 4)
        self.encoder = Transformer(token_px, window_px)
        self.read = nn.Sequential(layer(len(TAPS) * WIDTH, 128), nn.Conv2d(128, 32 * 9, 1), nn.PixelShuffle(3))
        self.shore = Shore(7, 32, 24, 48)
        self.infrared = Infrared()

    def forward(self, image: Tensor) -> Tensor:
        """The probability of water."""
        return self.answer(image, self.colours(image, self.encode(image))).sigmoid()

    def answer(self, image: Tensor, colours: Tensor) -> Tensor:
        """The logit. Both models miss far more water than they invent, so the spectral one adds what it finds."""
        logit, spectral = self.infrared(image[:, :4], colours), image[:, 4:].clamp(1e-9, 0.999)
        return torch.maximum(logit, (spectral / (1 - spectral)).log() + _DOUBT * logit.clamp(max=0))

    def encode(self, image: Tensor) -> Tensor:
        return self.encoder(_standardised(image))

    def colours(self, image: Tensor, tokens: Tensor) -> Tensor:
        """The logit of water from the colours alone."""
        context = functional.interpolate(self.read(tokens), [side // 4 for side in image.shape[2:]], mode="bilinear")
        return self.shore(torch.cat([_standardised(image), _contrast(image, self.token_px)], 1), context)


def _contrast(image: Tensor, cell_px: int) -> Tensor:
    """Each colour beside its surroundings, in which a creek stands out as well in a dark picture as in a bright one."""
    known = (image[:, :1] > 0).to(image.dtype)
    logs = (image[:, :3].clamp(max=1) + 0.05).log()
    around = enlarge(functional.avg_pool2d(torch.cat([logs * known, known], 1), cell_px), cell_px)
    return 4 * (logs - around[:, :3] / around[:, 3:].clamp(min=1e-3)) * known


def _standardised(image: Tensor) -> Tensor:
    colours, known = image[:, :3].clamp(max=1), (image[:, :1] > 0).to(image.dtype)
    mean, spread = (image.new_tensor(values).view(1, 3, 1, 1) for values in (_MEAN, _SPREAD))
    return torch.cat([(colours - mean) / spread * known, 1 - known], 1)
