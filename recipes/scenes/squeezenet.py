"""JM-Net started from ImageNet. But for its last layer, it has the shapes of SqueezeNet 1.0."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from rs_deep.scenes.networks import Body, CompressExpand

_LAYERS = 26


def _layers(file: Path, shapes: Sequence[torch.Size]) -> Iterator[tuple[Tensor, Tensor]]:
    """The file has each layer's count of kept weights, and then its 256 values, biases, codes and gaps of 4 bits."""
    with file.open("rb") as stream:
        for count, shape in zip(np.fromfile(stream, "<u4", _LAYERS).tolist(), shapes):
            values, bias = np.fromfile(stream, "<f4", 256), np.fromfile(stream, "<f4", shape[0])
            kept, pairs = np.fromfile(stream, np.uint8, count), np.fromfile(stream, np.uint8, (count + 1) // 2)
            gaps, codes = np.stack([pairs & 15, pairs >> 4], 1).ravel()[:count], np.zeros(shape.numel(), np.uint8)
            codes[np.cumsum(gaps + 1, dtype=int) - 1] = kept
            yield torch.tensor(values[codes]).view(shape), torch.tensor(bias)


@torch.no_grad()
def imagenet_jm_net(file: Path, size: int, sample: Tensor) -> Body:
    """Each batch norm is set so that, on images like `sample`, it only rescales its layer as a whole."""
    body = Body("jmnet", size).eval()
    convolutions = [part for part in body.modules() if isinstance(part, nn.Conv2d)][:-1]
    norms = [part for part in body.modules() if isinstance(part, nn.BatchNorm2d)][:-1]
    spreads: dict[nn.Module, tuple[Tensor, Tensor]] = {}
    for convolution, norm, (weights, bias) in zip(
        convolutions, norms, _layers(file, [c.weight.shape for c in convolutions])
    ):
        is_first = convolution is convolutions[0]  # Caffe takes blue first, from 0 to 255
        convolution.weight.copy_(weights.flip(1) * 255 * body.get_buffer("deviation") if is_first else weights)
        norm.bias.copy_(bias)
    hooks = [
        norm.register_forward_hook(lambda part, _, maps: spreads.update({part: torch.std_mean(maps, (0, 2, 3))}))
        for norm in norms
    ]
    body(sample)
    partners = {part.point[1]: part.square[1] for part in body.modules() if isinstance(part, CompressExpand)}
    partners |= {square: point for point, square in partners.items()}
    for convolution, norm, hook in zip(convolutions, norms, hooks):
        hook.remove()
        spread, mean = spreads[norm]
        unit = (spread.mean() + spreads[partners.get(norm, norm)][0].mean()) / 2
        norm.weight.copy_(spread / unit)
        norm.bias.copy_(mean / unit)
        convolution.weight /= convolution.weight.square().sum((1, 2, 3), True).sqrt().clamp(min=1e-6)
    return body
