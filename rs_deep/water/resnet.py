"""The paper's MSSResNet: ResNet-34 as it was trained on ImageNet, the three modules, and a LinkNet decoder."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from rs_deep.water.blocks import Attention, DilatedConvolutions, MultiKernelPooling, enlarge, layer
from rs_deep.water.network import RESNET_34, Architecture
from rs_deep.water.units import WHITE

_MEAN, _SPREAD = 0.45, 0.225  # of ImageNet's colours
_COLOURS = ("red", "green", "blue")


class _Block(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = outputs // inputs
        self.conv1, self.bn1 = nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False), nn.BatchNorm2d(outputs)
        self.conv2, self.bn2 = nn.Conv2d(outputs, outputs, 3, 1, 1, bias=False), nn.BatchNorm2d(outputs)
        self.downsample = layer(inputs, outputs, 1, stride, relu=False) if stride > 1 else nn.Identity()

    def forward(self, maps: Tensor) -> Tensor:
        return (self.downsample(maps) + self.bn2(self.conv2(self.bn1(self.conv1(maps)).relu()))).relu()


class ResNet34(nn.Module):
    """Its weights have the names that timm and torchvision give them."""

    def __init__(self, bands: int) -> None:
        super().__init__()
        widths = RESNET_34["widths"]
        self.conv1, self.bn1 = nn.Conv2d(bands, widths[0], 7, 2, 3, bias=False), nn.BatchNorm2d(widths[0])
        self.layer1, self.layer2, self.layer3, self.layer4 = (
            nn.Sequential(_Block(fine, coarse), *(_Block(coarse, coarse) for _ in range(depth - 1)))
            for fine, coarse, depth in zip(widths, widths[1:], RESNET_34["depths"])
        )

    def forward(self, image: Tensor) -> list[Tensor]:
        """The maps at 1/2 to 1/32 of the resolution."""
        maps = [self.bn1(self.conv1(image)).relu()]
        maps.append(self.layer1(functional.max_pool2d(maps[0], 3, 2, 1)))
        for stage in (self.layer2, self.layer3, self.layer4):
            maps.append(stage(maps[-1]))
        return maps


class FullNetwork(nn.Module):
    """Takes and gives what an `MSSResNet` does, with no index prior and no cloud."""

    def __init__(self, bands: Sequence[str]) -> None:
        super().__init__()
        self.shape = Architecture(tuple(bands), **RESNET_34)
        widths = self.shape.widths
        self.resnet, self.attention = ResNet34(len(bands)), Attention(widths[-1])
        self.scales = nn.ModuleList([DilatedConvolutions(widths[-1]), MultiKernelPooling(widths[-1])])
        self.decoder = nn.ModuleList(
            nn.Sequential(layer(coarse, coarse // 4), layer(coarse // 4, coarse // 4, 3), layer(coarse // 4, fine))
            for fine, coarse in reversed(list(zip(widths, widths[1:])))
        )
        self.head = nn.Sequential(layer(widths[0], 32, 3), nn.Conv2d(32, 4, 1), nn.PixelShuffle(2))

    def start_from(self, weights: Mapping[str, Tensor]) -> None:
        """A colour gets its own filters. Another band gets their mean, and all are scaled to give as much as three."""
        first, bands = weights["conv1.weight"], self.shape.bands
        filters = [first[:, _COLOURS.index(band)] if band in _COLOURS else first.mean(1) for band in bands]
        self.resnet.load_state_dict({**weights, "conv1.weight": torch.stack(filters, 1) * 3 / len(bands)}, strict=False)

    def forward(self, image: Tensor) -> tuple[Tensor]:
        margin = self.shape.context_px
        return (self.predict(image)[0][:, :, margin:-margin, margin:-margin],)

    def predict(self, image: Tensor) -> tuple[Tensor, None]:
        return self.outputs(image)[0].sigmoid(), None

    def outputs(self, image: Tensor) -> tuple[Tensor, None]:
        skips = self.resnet((image / WHITE - _MEAN) / _SPREAD * (image[:, :1] != 0).to(image.dtype))
        maps = self.attention(skips.pop())
        maps = sum((scale(maps) for scale in self.scales), maps)
        for stage in self.decoder:
            maps = enlarge(stage(maps)) + skips.pop()
        return self.head(maps).float(), None
