"""The scene networks in torch: JM-Net, and the body of MobileNetV4-Conv-Small."""

from __future__ import annotations

import torch
from torch import Tensor, nn

from rs_deep.learning.augment import resize

IMAGENET_MEAN = (0.485, 0.456, 0.406)
IMAGENET_DEVIATION = (0.229, 0.224, 0.225)


def _convolution(inputs: int, outputs: int, kernel: int, stride: int = 1, groups: int = 1) -> list[nn.Module]:
    padding = 2 if kernel == 7 else kernel // 2  # JM-Net's first layer takes 224 px to 111
    return [nn.Conv2d(inputs, outputs, kernel, stride, padding, groups=groups, bias=False), nn.BatchNorm2d(outputs)]


def _layer(inputs: int, outputs: int, kernel: int, stride: int = 1, groups: int = 1) -> nn.Sequential:
    return nn.Sequential(*_convolution(inputs, outputs, kernel, stride, groups), nn.ReLU(inplace=True))


class CompressExpand(nn.Module):
    """JM-Net's CEC module: a 1 x 1 layer compresses, then as many 1 x 1 as 3 x 3 filters expand."""

    def __init__(self, inputs: int, compressed: int, expanded: int) -> None:
        super().__init__()
        self.compress = _layer(inputs, compressed, 1)
        self.point = _layer(compressed, expanded, 1)
        self.square = _layer(compressed, expanded, 3)

    def forward(self, maps: Tensor) -> Tensor:
        maps = self.compress(maps)
        return torch.cat([self.point(maps), self.square(maps)], 1)


class InvertedBottleneck(nn.Module):
    """MobileNetV4's universal inverted bottleneck. A kernel of 0 leaves that depthwise layer out."""

    def __init__(self, inputs: int, outputs: int, first: int, middle: int, ratio: int, stride: int = 1) -> None:
        super().__init__()
        wide = inputs * ratio
        self.layers = nn.Sequential(
            *(_convolution(inputs, inputs, first, groups=inputs) if first else []),
            _layer(inputs, wide, 1),
            *([_layer(wide, wide, middle, stride, groups=wide)] if middle else []),
            *_convolution(wide, outputs, 1),
        )
        self.residual = stride == 1 and inputs == outputs

    def forward(self, maps: Tensor) -> Tensor:
        return maps + self.layers(maps) if self.residual else self.layers(maps)


def jm_net_stages() -> list[nn.Module]:
    """Table 1 of Lu, Yuan and Fang (IJCAI 2017), with batch normalisation after each convolution."""
    return [
        nn.Sequential(
            _layer(3, 96, 7, 2),
            nn.MaxPool2d(3, 2),
            CompressExpand(96, 16, 64),
            CompressExpand(128, 16, 64),
            CompressExpand(128, 32, 128),
        ),
        nn.Sequential(
            nn.MaxPool2d(3, 2),
            CompressExpand(256, 32, 128),
            CompressExpand(256, 48, 192),
            CompressExpand(384, 48, 192),
            CompressExpand(384, 64, 256),
        ),
        nn.Sequential(nn.MaxPool2d(3, 2), CompressExpand(512, 64, 256), _layer(512, 2048, 1)),
    ]


def mobilenet_stages() -> list[nn.Module]:
    """MobileNetV4-Conv-Small up to its pooling, with the weights in the order of timm's."""
    block = InvertedBottleneck
    return [
        nn.Sequential(_layer(3, 32, 3, 2), _layer(32, 32, 3, 2), _layer(32, 32, 1), _layer(32, 96, 3, 2)),
        nn.Sequential(
            _layer(96, 64, 1),
            block(64, 96, 5, 5, 3, 2),
            *(block(96, 96, 0, 3, 2) for _ in range(4)),
            block(96, 96, 3, 0, 4),
        ),
        nn.Sequential(block(96, 128, 3, 3, 6, 2), block(128, 128, 5, 5, 4), block(128, 128, 0, 5, 4)),
        nn.Sequential(
            block(128, 128, 0, 5, 3), block(128, 128, 0, 3, 4), block(128, 128, 0, 3, 4), _layer(128, 960, 1)
        ),
    ]


ARCHITECTURES = {"jmnet": (jm_net_stages, (256, 512, 2048)), "mobilenet": (mobilenet_stages, (96, 96, 128, 960))}


class Body(nn.Module):
    """From RGB images in 0..1 to the feature maps of each stage. The images are first brought to `size` pixels."""

    def __init__(self, architecture: str, size: int) -> None:
        super().__init__()
        stages, self.widths = ARCHITECTURES[architecture]
        self.width = self.widths[-1]
        self.architecture, self.size = architecture, size
        self.stages = nn.ModuleList(stages())
        self.register_buffer("mean", torch.tensor(IMAGENET_MEAN).view(1, 3, 1, 1), persistent=False)
        self.register_buffer("deviation", torch.tensor(IMAGENET_DEVIATION).view(1, 3, 1, 1), persistent=False)

    def forward(self, images: Tensor) -> list[Tensor]:
        maps = [resize((images - self.mean) / self.deviation, self.size)]
        if not torch.jit.is_tracing():
            maps[0] = maps[0].contiguous(memory_format=torch.channels_last)
        for stage in self.stages:
            maps.append(stage(maps[-1]))
        return maps[1:]


class SceneNetwork(nn.Module):
    """A body, average pooling and a linear layer."""

    def __init__(self, body: Body, outputs: int) -> None:
        super().__init__()
        self.body = body
        self.head = nn.Linear(body.width, outputs)

    def forward(self, images: Tensor) -> Tensor:
        return self.head(self.body(images)[-1].mean((2, 3)))
