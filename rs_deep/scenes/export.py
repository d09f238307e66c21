"""A scene network as the ONNX graph that `classifyscenes` runs."""

from __future__ import annotations

import onnx
import torch
from torch import Tensor, nn

from rs_deep.learning.torch_export import to_onnx
from rs_deep.scenes.networks import Body, SceneNetwork


def _views(image: Tensor, count: int) -> Tensor:
    """The 8-bit images in 0..1, then the same turned by 180, 90 and 270 degrees, `count` of these in all."""
    views = [image, image.flip(2, 3)] if count > 1 else [image]
    if count > 2:
        views += [image.transpose(2, 3).flip(2), image.transpose(2, 3).flip(3)]
    return torch.cat(views).float() * (1 / 255)


class Features(nn.Module):
    """Every stage's pooled maps, averaged over the views."""

    def __init__(self, body: Body, views: int) -> None:
        super().__init__()
        self.body, self.views = body, views

    def forward(self, image: Tensor) -> Tensor:
        pooled = torch.cat([self.pooled(maps) for maps in self.body(_views(image, self.views))], 1)
        return pooled.reshape(self.views, -1, sum(self.body.widths)).mean(0)

    def pooled(self, maps: Tensor) -> Tensor:
        return maps.mean((2, 3))


class Backbone(Features):
    """For a network that never learned the classes, each map's spread and its middle tell more than its mean."""

    def pooled(self, maps: Tensor) -> Tensor:
        rim = int(maps.shape[2]) // 4
        spread = (maps - maps.mean((2, 3), True)).square().mean((2, 3)).sqrt()
        return spread + 0.5 * maps[..., rim:-rim, rim:-rim].mean((2, 3))


class Classifier(Features):
    """The network's last output stands for "none of the classes"."""

    def __init__(self, network: SceneNetwork, views: int) -> None:
        super().__init__(network.body, views)
        self.head = network.head

    def forward(self, image: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        features = super().forward(image)
        scores = self.head(features[:, -self.head.in_features :])
        return scores[:, :-1], scores.softmax(1)[:, -1], features


def export(graph: Features, size: int) -> onnx.ModelProto:
    """`size` is the side of the images that the graph takes."""
    outputs = ["logits", "novelty", "features"] if isinstance(graph, Classifier) else ["features"]
    example = {"image": torch.zeros(2, 3, size, size, dtype=torch.uint8)}
    graph = graph.to("cpu", memory_format=torch.contiguous_format)
    return to_onnx(graph, example, outputs, {name: {0: "images"} for name in ["image", *outputs]}, "float16")
