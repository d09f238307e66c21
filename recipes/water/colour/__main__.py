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


def _teacher(groups: Groups, weights: Mapping[str, Tensor], seconds: float, batch: int) -> ColourNetwork:
    """A network with tokens too fine to ship, which learns the labels that there are."""
    teacher = _on_device(pretrained(weights, 8, 256))
    atlas = Atlas(
        {name: group for name, group in groups.items() if GROUPS[name].labels != "missing"}, training_device()
    )
    stages.learn_colours(teacher, _batches(atlas, teacher, batch), for_seconds(seconds), 3e-5)
    return teacher


def _mend_labels(groups: Groups, teacher: ColourNetwork) -> None:
    for name in (name for name, group in GROUPS.items() if group.labels != "trusted"):
        for image in groups[name]:
            image[4] = stages.taught_labels(teacher, image, GROUPS[name].labels == "missing")
        groups[name] = [image for image in groups[name] if (image[4] != UNKNOWN).any()] or groups[name]


def _read(packed: Path, names: Iterable[str]) -> Groups:
    return {name: list(read_images(packed / f"{name}.zip")) for name in names}


def train(packed: Path, seconds: Sequence[float], batch: int, start: Path | None) -> ColourNetwork:
    """A model that is trained further stands in for its own teacher."""
    groups = _read(packed, GROUPS)
    if start:
        network = ColourNetwork(_TOKEN_PX, _WINDOW_PX)
        load_weights(network, start)
        _mend_labels(groups, _on_device(network).eval())
    else:
        weights = download_weights()
        _mend_labels(groups, _teacher(groups, weights, seconds[0], batch))
        network = _on_device(pretrained(weights, _TOKEN_PX, _WINDOW_PX))
    atlas = Atlas(groups, training_device())
    stages.learn_colours(network, _batches(atlas, network, batch), for_seconds(seconds[1]), 2e-5 if start else 3e-5)
    stages.learn_infrared(network, _batches(atlas, network, batch, "infrared"), for_seconds(seconds[2]), 3e-3)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packed", type=Path)
    parser.add_argument("--out", type=Path, default=RESOURCES / "models")
    parser.add_argument("--seconds", type=float, nargs=3, default=(55, 320, 50), help="teacher, colours, infrared")
    parser.add_argument("--batch", type=int, default=48)
    parser.add_argument("--start", type=Path, help="a colour model to train further")
    given = parser.parse_args()
    torch.manual_seed(0)
    network = train(given.packed, given.seconds, given.batch, given.start)
    card, path = (
        replace(COLOUR, scores=stages.validate(network, _read(given.packed, VALIDATION))),
        given.out / "water-colour.onnx",
    )
    save_colour_network(network.to("cpu", memory_format=torch.contiguous_format), card, path)
    print(path, card.scores)


if __name__ == "__main__":
    main()
