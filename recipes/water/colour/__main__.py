"""Train the colour model from what its pack step wrote: python -m recipes.water.colour PACKED [--out FOLDER]."""

from __future__ import annotations

import argparse
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from recipes.water.cards import COLOUR
from recipes.water.colour import stages
from recipes.water.colour.atlas import Atlas
from recipes.water.colour.groups import GROUPS, VALIDATION, read_images
from recipes.water.colour.pictures import endless
from recipes.water.colour.start import download_weights, pretrained
from recipes.water.synthetic import Tiles
from rs_deep.learning.descent import for_seconds, training_device
from rs_deep.learning.torch_export import load_weights
from rs_deep.paths import RESOURCES
from rs_deep.water.classes import UNKNOWN
from rs_deep.water.colour_network import ColourNetwork
from rs_deep.water.fitting import save_colour_network

Groups = dict[str, list[np.ndarray]]
_TOKEN_PX, _WINDOW_PX = 14, 336


def _batches(atlas: Atlas, network: ColourNetwork, batch: int, share: str = "share") -> Iterator[Tiles]:
    shares = {name: getattr(GROUPS[name], share) for name in atlas.names}
    return endless(atlas, shares, batch, network.window_px, network.stride)


def _on_device(network: ColourNetwork) -> ColourNetwork:
    return network.to(training_device(), memory_format=torch.channels_last)


def teach(groups: Groups, weights: Mapping[str, Tensor], seconds: float, batch: int) -> None:
    """A network with tokens too fine to ship learns the labels that there are, and then mends the others."""
    teacher = _on_device(pretrained(weights, 8, 256))
    atlas = Atlas(
        {name: group for name, group in groups.items() if GROUPS[name].labels != "missing"}, training_device()
    )
    stages.learn_colours(teacher, _batches(atlas, teacher, batch), for_seconds(seconds), 3e-5)
    for name in (name for name, group in GROUPS.items() if group.labels != "trusted"):
        for image in groups[name]:
            image[4] = stages.taught_labels(teacher, image, GROUPS[name].labels == "missing")
        groups[name] = [image for image in groups[name] if (image[4] != UNKNOWN).any()] or groups[name]


def _read(packed: Path, names: Iterable[str]) -> Groups:
    return {name: list(read_images(packed / f"{name}.zip")) for name in names}


def train(packed: Path, seconds: Sequence[float], batch: int) -> ColourNetwork:
    groups, weights = _read(packed, GROUPS), download_weights()
    teach(groups, weights, seconds[0], batch)
    network, atlas = _on_device(pretrained(weights, _TOKEN_PX, _WINDOW_PX)), Atlas(groups, training_device())
    stages.learn_colours(network, _batches(atlas, network, batch), for_seconds(seconds[1]), 3e-5)
    stages.learn_infrared(network, _batches(atlas, network, batch, "infrared"), for_seconds(seconds[2]), 4e-3)
    return network


def refine(packed: Path, start: Path, seconds: float, batch: int) -> ColourNetwork:
    """More of the last stage, in smaller windows, which a CPU can do."""
    network = ColourNetwork(_TOKEN_PX, _WINDOW_PX)
    load_weights(network, start)
    shares = {name: group.infrared for name, group in GROUPS.items() if group.infrared}
    batches = endless(Atlas(_read(packed, shares), training_device()), shares, batch, 168, network.stride)
    stages.learn_infrared(_on_device(network), batches, for_seconds(seconds), 5e-4)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packed", type=Path)
    parser.add_argument("--out", type=Path, default=RESOURCES / "models")
    parser.add_argument("--seconds", type=float, nargs=3, default=(55, 320, 50), help="teacher, colours, infrared")
    parser.add_argument("--batch", type=int, default=48)
    parser.add_argument("--refine", type=Path, help="a colour model whose infrared stage is to go on")
    given = parser.parse_args()
    torch.manual_seed(0)
    if given.refine:
        network = refine(given.packed, given.refine, given.seconds[2], given.batch)
    else:
        network = train(given.packed, given.seconds, given.batch)
    card, path = (
        replace(COLOUR, scores=stages.validate(network, _read(given.packed, VALIDATION))),
        given.out / "water-colour.onnx",
    )
    save_colour_network(network.to("cpu", memory_format=torch.contiguous_format), card, path)
    print(path, card.scores)


if __name__ == "__main__":
    main()
