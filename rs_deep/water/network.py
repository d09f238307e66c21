"""MSSResNet: a LinkNet-style residual encoder and decoder, with CBAM, MSDC and MKMP at the centre."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from rs_deep.water.blocks import (
    Attention,
    DilatedConvolutions,
    FarView,
    MultiKernelPooling,
    Residual,
    depthwise,
    enlarge,
    layer,
)

_PRIOR_LIMIT = 6.0
_DARKEST = 0.005  # keeps ratios of reflectances near zero from following noise
_SKY, _LIFT = 0.08, 90.0
_GAIN = 10.0
_SHADE_RED = 0.25
_NEAR_PX = 64  # of the context, what the rest of a network with a far view sees


@dataclass(frozen=True)
class Architecture:
    """The settings of a network, as a model's card stores them."""

    bands: Sequence[str]
    widths: Sequence[int] = (16, 16, 32)  # channels at 1/2, 1/4, 1/8, ... of the resolution
    depths: Sequence[int] = (1, 1)  # residual blocks at 1/4, 1/8, ...
    context_px: int = 64
    bound: float = 0  # the most that the network may move the index prior's logit; 0 for no prior
    dense: bool = False
    centre: Sequence[str] = ("cbam", "msdc", "mkmp")
    concatenate: bool = False  # join the skips as a U-Net does
    clouds: bool = False  # whether it marks thick cloud itself
    far: bool = False  # with six bands and a prior, whether a `FarView` joins the veto

    @property
    def stride(self) -> int:
        return max(2 ** len(self.widths), FarView.STRIDE * self.far)


RESNET_34: dict[str, Any] = {
    "widths": (64, 64, 128, 256, 512),
    "depths": (3, 4, 6, 3),
    "dense": True,
    "context_px": 256,
}


class MSSResNet(nn.Module):
    """Takes [n, bands, height, width] with sides that are multiples of the stride, and 0 where nothing is known.

    With a prior, probability = sigmoid(prior + bound tanh(a)) sigmoid(b): a water index draws the shoreline, and the
    network's two outputs shift it a little and veto what only looks like water. A free network scores as well on
    familiar scenes, but loses to the index on new floods.
    """

    def __init__(self, shape: Architecture) -> None:
        super().__init__()
        self.shape, widths = shape, shape.widths
        steps = list(zip(widths, widths[1:]))
        self.stem = nn.Conv2d(len(shape.bands), widths[0], *((7, 2, 3) if shape.dense else (2, 2)))
        self.encoder = nn.ModuleList(
            nn.Sequential(
                layer(fine, coarse, 3, 2) if shape.dense else nn.Sequential(depthwise(fine, 4, 2), layer(fine, coarse)),
                *(Residual(coarse, shape.dense) for _ in range(depth)),
            )
            for (fine, coarse), depth in zip(steps, shape.depths)
        )
        parts = {"msdc": DilatedConvolutions, "mkmp": MultiKernelPooling}
        self.scales = nn.ModuleList(part(widths[-1]) for name, part in parts.items() if name in shape.centre)
        self.attention = Attention(widths[-1]) if "cbam" in shape.centre else nn.Identity()
        self.decoder = nn.ModuleList(layer(coarse, fine) for fine, coarse in reversed(steps))
        # At half the resolution a block would cost as much as all the others together.
        self.refine = nn.ModuleList([*(Residual(fine, shape.dense) for fine in widths[-2:0:-1]), nn.ReLU()])
        self.merge = nn.ModuleList(layer(2 * fine, fine) for fine, _ in reversed(steps) if shape.concatenate)
        self.head = nn.Conv2d(widths[0], 8 if shape.bound else 4, 1)
        self.far = FarView() if shape.far and shape.bound else None
        self.cloud = nn.Conv2d(widths[1], 1, 1) if shape.clouds else None
        if shape.bound:
            nn.init.zeros_(self.head.weight)
            self.head.bias.data = torch.tensor([0.0] * 4 + [3.0] * 4)

    def forward(self, image: Tensor) -> tuple[Tensor, ...]:
        """What the model file gives: `predict` less the context."""
        water, cloud = self.predict(image, self.shape.context_px)
        return (water,) if cloud is None else (water, cloud)

    def predict(self, image: Tensor, margin: int = 0) -> tuple[Tensor, Tensor | None]:
        """The probability of water, and the logit of thick cloud at a quarter of the resolution."""
        logits, cloud = self.outputs(image, margin)
        if not self.shape.bound:
            return logits.sigmoid(), cloud
        shift, veto = logits.split(1, 1)
        prior = index_prior(image, self.shape.bands, margin)
        return (prior + self.shape.bound * shift.tanh()).sigmoid() * veto.sigmoid(), cloud

    def outputs(self, image: Tensor, margin: int = 0) -> tuple[Tensor, Tensor | None]:
        """The network's own outputs at full resolution, and the logit of cloud."""
        whole, beyond = image, max(0, margin - _NEAR_PX) if self.far else 0
        image = _crop(image, beyond)
        # Scaling the weights costs nothing at run time. The tanh keeps clouds from swamping the dark of water.
        stem = self.stem
        weights, bias = _GAIN * stem.weight, stem.bias - stem.weight.sum((1, 2, 3))
        skips = [functional.conv2d(image, weights, bias, stem.stride, stem.padding).tanh()]
        for stage in self.encoder:
            skips.append(stage(skips[-1]))
        maps = self.attention(skips.pop())
        maps, cloud = sum((scale(maps) for scale in self.scales), maps), None
        for level, (reduce, refine) in enumerate(zip(self.decoder, self.refine)):
            skip = skips.pop()
            if not skips and self.cloud is not None:
                cloud = _crop(self.cloud(maps), (margin - beyond) // 4)
            maps = enlarge(reduce(maps))
            maps = refine(self.merge[level](torch.cat([maps, skip], 1)) if self.merge else maps + skip)
        logits = _crop(self.head(maps), (margin - beyond) // 2).float()
        if self.far:
            distant = enlarge(_crop(self.far(whole), beyond // FarView.CELL), FarView.CELL // 2)
            is_bright = functional.max_pool2d(-image[:, 2:3], 2) < -_SHADE_RED  # as a milky lake is, and no shadow
            distant, (shift, veto) = distant + 50 * is_bright.float(), logits.split(4, 1)
            logits = torch.cat([shift, torch.minimum(veto, _crop(distant, (margin - beyond) // 2))], 1)
        return functional.pixel_shuffle(logits, 2), cloud


def index_prior(image: Tensor, bands: Sequence[str], margin: int = 0) -> Tensor:
    """A logit of water: 6 MNDWI + 25 AWEIsh + 2 NDWI, or 8 NDWI where there is no short-wave infrared.

    The sum is centred for top-of-atmosphere reflectance. Dark water lacks the sky's light in surface reflectance and
    would be missed, so pixels darker in blue than any sky are lifted.
    """
    band = dict(zip(bands, _crop(image, margin).clamp(min=_DARKEST).split(1, 1)))
    blue, green = band["blue"], band["green"]
    nir = green / (green + band["nir"])  # a normalised difference (g - x) / (g + x) is 2 g / (g + x) - 1
    if "swir1" not in band:
        return (16 * nir - 8).clamp(-_PRIOR_LIMIT, _PRIOR_LIMIT)
    indices = 12 * (green / (green + band["swir1"])) + 4 * nir
    awei = 25 * blue + 62.5 * green - 37.5 * (band["nir"] + band["swir1"]) - 6.25 * band["swir2"]
    return (indices + awei - _LIFT * blue.clamp(max=_SKY) + (_LIFT * _SKY - 8)).clamp(-_PRIOR_LIMIT, _PRIOR_LIMIT)


def _crop(maps: Tensor, margin: int) -> Tensor:
    """One copy in onnxruntime, where slices would make two."""
    return functional.pad(maps, [-margin] * 4) if margin else maps
