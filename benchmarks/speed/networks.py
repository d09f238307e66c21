"""The peers' networks as ONNX files, with random weights, which cost the same as trained ones: FOLDER."""

from __future__ import annotations

import sys
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from rs_deep.learning.torch_export import to_onnx
from rs_deep.models.file import IR_VERSION
from rs_deep.water.blocks import layer


class Block(nn.Module):
    def __init__(self, inputs: int, width: int, stride: int, bottleneck: bool) -> None:
        super().__init__()
        outputs = 4 * width if bottleneck else width
        if bottleneck:
            self.layers = nn.Sequential(
                layer(inputs, width), layer(width, width, 3, stride), layer(width, outputs, relu=False)
            )
        else:
            self.layers = nn.Sequential(layer(inputs, width, 3, stride), layer(width, width, 3, relu=False))
        self.skip = nn.Identity() if inputs == outputs else layer(inputs, outputs, 1, stride, relu=False)

    def forward(self, maps: Tensor) -> Tensor:
        return (self.layers(maps) + self.skip(maps)).relu()


def resnet(bands: int, bottleneck: bool) -> list[nn.Module]:
    """The stages of ResNet-34, or with `bottleneck` of ResNet-50."""
    stages: list[nn.Module] = [layer(bands, 64, 7, 2)]
    inputs = 64
    for width, depth in zip((64, 128, 256, 512), (3, 4, 6, 3)):
        blocks: list[nn.Module] = [nn.MaxPool2d(3, 2, 1)] if width == 64 else []
        for index in range(depth):
            blocks.append(Block(inputs, width, 2 if index == 0 and width > 64 else 1, bottleneck))
            inputs = width * (4 if bottleneck else 1)
        stages.append(nn.Sequential(*blocks))
    return stages


class UNet(nn.Module):
    """The common U-Net on ResNet-34, of 24.4 million parameters."""

    def __init__(self) -> None:
        super().__init__()
        self.stages = nn.ModuleList(resnet(6, False))
        steps = ((768, 256), (384, 128), (192, 64), (128, 32), (32, 16))
        self.decoder = nn.ModuleList(nn.Sequential(layer(a, b, 3), layer(b, b, 3)) for a, b in steps)
        self.head = nn.Conv2d(16, 2, 3, padding=1)

    def forward(self, image: Tensor) -> Tensor:
        skips = [image]
        for stage in self.stages:
            skips.append(stage(skips[-1]))
        maps = skips.pop()
        for block in self.decoder:
            maps = functional.interpolate(maps, scale_factor=2)
            maps = block(torch.cat([maps, skips.pop()], 1) if len(skips) > 1 else maps)
        return self.head(maps).softmax(1)


def main(folder: Path) -> None:
    classifier = nn.Sequential(*resnet(3, True), nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(2048, 21))
    for name, network, shape in (("unet", UNet(), (1, 6, 512, 512)), ("resnet50", classifier, (1, 3, 224, 224))):
        model = to_onnx(network, {"image": torch.zeros(shape)}, ["scores"], {"image": {0: "n"}, "scores": {0: "n"}})
        model.ir_version = IR_VERSION
        (folder / f"{name}.onnx").write_bytes(model.SerializeToString())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
