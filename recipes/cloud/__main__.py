"""Train the cloud model from what the two packers wrote: python -m recipes.cloud PACKED [--out FOLDER]."""

from __future__ import annotations

import argparse
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from recipes.cloud import tiles
from recipes.cloud.card import CARD
from recipes.cloud.network import CONTEXT_PX, STRIDE, CloudNetwork
from recipes.water import batches
from recipes.water.overcast import CLOUDY
from rs_deep.learning.descent import Descent, for_seconds, training_device
from rs_deep.learning.torch_export import load_weights, to_onnx
from rs_deep.models.file import save_model
from rs_deep.paths import RESOURCES
from rs_deep.water.fitting import cross_entropy

_SIDE = 80


def read_groups(packed: Path, shrink: int) -> dict[str, Tensor]:
    groups = {}
    for name in (*CLOUDY, *tiles.CLEAR):
        images = batches.read_group(packed if name == "mountains" else packed / "cloud", name)
        groups[name] = batches.cut_squares([functional.avg_pool2d(image, shrink) for image in images], 128)
    return {name: squares.to(training_device()) for name, squares in groups.items()}


@torch.no_grad()
def validation(network: CloudNetwork, images: list[Tensor]) -> dict[str, float]:
    scores: dict[str, float] = {}
    for count in (6, 4):
        counts = torch.zeros(2, 2)
        for image in (functional.avg_pool2d(image, 2) for image in images):
            height, width = image.shape[1:]
            bands = functional.pad(image[None, :count], [0, -width % STRIDE, 0, -height % STRIDE, 0, 6 - count])
            found = network.eval().logits(bands)[0, 0, :height, :width] > 0
            counts += torch.tensor([[(found & plane).sum(), plane.sum()] for plane in image[-2:] > 0.7])
        share = (counts[:, 0] / counts[:, 1]).tolist()
        scores |= {
            f"validation, {count} bands: cloud found": share[0],
            f"validation, {count} bands: clear lost": share[1],
        }
    return scores


def train(packed: Path, out: Path, seconds: float, batch: int, start: Path | None) -> None:
    torch.manual_seed(0)
    network, device = CloudNetwork(), training_device()
    if start:
        load_weights(network, start)
    network.to(device, memory_format=torch.channels_last)
    scales = [read_groups(packed, shrink) for shrink in (1, 2)]
    drawn = batches.endless(partial(tiles.mixed, size=_SIDE), [scales[0], scales[1], scales[1]], batch)
    descent = Descent([(network.parameters(), 3e-3 if start else 6e-3)])
    for progress, made in zip(for_seconds(seconds), drawn):
        logits = network.logits(made.bands.contiguous(memory_format=torch.channels_last))
        # Water that is taken for shadow is lost from the map, which is worse than a shadow left to the water model.
        clear = made.clear * (1 + 2 * made.wet)
        cloudy = made.cloudy * (3 - 2 * functional.avg_pool2d(made.cloudy, 11, 1, 5))  # small clouds count for more
        descent.step(cross_entropy(logits, cloudy, clear), progress)
    network.to("cpu", memory_format=torch.contiguous_format)
    card = replace(CARD, scores=validation(network, batches.read_group(packed / "cloud", "val")))
    axes = {name: {0: "windows", 2: f"{name}_rows", 3: f"{name}_columns"} for name in ("image", "hidden")}
    example = {"image": torch.zeros(1, 6, *[2 * CONTEXT_PX + STRIDE] * 2)}
    save_model(to_onnx(network, example, ["hidden"], axes, storage="int8"), card, out / "cloud-optical.onnx")
    print(card.scores)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packed", type=Path)
    parser.add_argument("--out", type=Path, default=RESOURCES / "models")
    parser.add_argument("--seconds", type=float, default=1800, help="how long to train")
    parser.add_argument("--batch", type=int, default=24)
    parser.add_argument("--start", type=Path, help="a model file to train further")
    train(**vars(parser.parse_args()))
