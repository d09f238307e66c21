"""The parts of MSSResNet. Every pooling is local, so that a pixel's result does not depend on the window."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional


def layer(inputs: int, outputs: int, kernel: int = 1, stride: int = 1, relu: bool = True) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - stride + 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), *([nn.ReLU()] if relu else []))


def depthwise(channels: int, kernel: int = 3, stride: int = 1, dilation: int = 1) -> nn.Conv2d:
    return nn.Conv2d(channels, channels, kernel, stride, dilation, dilation, groups=channels, bias=False)


def enlarge(maps: Tensor, factor: int = 2) -> Tensor:
    return functional.interpolate(maps, scale_factor=factor, mode="bilinear")


class Residual(nn.Module):
    """A depthwise-separable block, or with `dense` the two 3 x 3 convolutions of ResNet-34."""

    def __init__(self, channels: int, dense: bool) -> None:
        super().__init__()
        first = layer(channels, channels, 3) if dense else depthwise(channels)
        self.layers = nn.Sequential(first, layer(channels, channels, 3 if dense else 1, relu=False))

    def forward(self, maps: Tensor) -> Tensor:
        return functional.relu(maps + self.layers(maps))


class DilatedConvolutions(nn.Module):
    """MSDC: convolutions at several dilations, side by side."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.branches = nn.ModuleList(depthwise(channels, dilation=rate) for rate in (1, 2, 3))
        self.join = layer(channels, channels)

    def forward(self, maps: Tensor) -> Tensor:
        first, *others = (branch(maps) for branch in self.branches)
        return self.join(sum(others, first))


class MultiKernelPooling(nn.Module):
    """MKMP: maxima over 3, 5 and 7 cells, each the 3 x 3 maximum of the one before."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.reduce, self.join = layer(channels, 16), layer(48, channels)

    def forward(self, maps: Tensor) -> Tensor:
        pooled = [self.reduce(maps)]
        for _ in range(3):
            pooled.append(functional.max_pool2d(pooled[-1], 3, 1, 1))
        return self.join(torch.cat(pooled[1:], 1))


class Attention(nn.Module):
    """CBAM: channel attention from the mean and maximum around each cell, then spatial attention."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.squeeze = nn.Conv2d(channels, 16, 1)
        self.excite = nn.Conv2d(16, channels, 1)
        self.spatial = nn.Conv2d(2, 1, 3, padding=1)

    def forward(self, maps: Tensor) -> Tensor:
        mean, peak = functional.avg_pool2d(maps, 3, 1, 1), functional.max_pool2d(maps, 3, 1, 1)
        maps = maps * self.excite(self.squeeze(mean).relu() + self.squeeze(peak).relu()).sigmoid()
        return maps * self.spatial(torch.cat([maps.mean(1, keepdim=True), maps.amax(1, keepdim=True)], 1)).sigmoid()


class FarView(nn.Module):
    """For each cell of 8 px, the logit that what is dark there is not in a mountain's shadow. It sees `CONTEXT_PX`.

    Deep shadow is as black as a lake, in patches that are kilometres wide. Only what lies around tells them apart.
    It has a say only where it sees snow: in lowlands it would doubt water of unfamiliar shapes.
    """

    CELL, STRIDE, CONTEXT_PX = 8, 32, 192

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(layer(6, 16), layer(16, 16, 3))
        self.middle = nn.Sequential(layer(16, 32, 2, 2), layer(32, 32, 3))
        self.coarse = nn.Sequential(layer(32, 32, 2, 2), *(layer(32, 32, 3) for _ in range(3)))
        self.middle_again = layer(32, 16, 3)
        self.head = nn.Sequential(layer(16, 16), nn.Conv2d(16, 1, 1))

    def forward(self, image: Tensor) -> Tensor:
        half = self.CELL // 2  # four pixels stand for a cell, since reading all would cost more than the network
        cells = functional.avg_pool2d(image[:, :, half // 2 :: half, half // 2 :: half], 2)
        _, green, _, nir, swir, _ = cells.split(1, 1)
        snow = functional.max_pool2d(((green > 0.3) & (nir > 0.22) & (swir < 0.4 * green)).float(), 4)
        side = 4 + (snow.max() * 2**20).long()  # with no snow anywhere, the layers get only a corner
        logits = functional.interpolate(self.of_cells(cells[:, :, :side, :side]), cells.shape[2:])
        return logits + functional.interpolate(50 * (1 - functional.max_pool2d(snow, 11, 1, 5)), scale_factor=4)

    def of_cells(self, cells: Tensor) -> Tensor:
        fine = self.fine(functional.softsign(cells * 12))
        middle = self.middle(fine)
        return self.head(fine + enlarge(self.middle_again(middle + enlarge(self.coarse(middle)))))
