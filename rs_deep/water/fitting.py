"""What an MSSResNet is trained to minimise, and its way into a model file."""

from __future__ import annotations

from dataclasses import asdict, replace
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from rs_deep.learning.descent import half_precision
from rs_deep.learning.torch_export import to_onnx
from rs_deep.models.card import Card
from rs_deep.models.file import save_model
from rs_deep.water.colour_network import ColourNetwork
from rs_deep.water.network import MSSResNet, index_prior


def cross_entropy(logits: Tensor, wet: Tensor, dry: Tensor) -> Tensor:
    total = (wet + dry).sum().clamp(min=1)
    return -(wet * functional.logsigmoid(logits) + dry * functional.logsigmoid(-logits)).sum() / total


def water_loss(network: MSSResNet, images: Tensor, wet: Tensor, dry: Tensor) -> tuple[Tensor, Tensor | None]:
    """The loss for these weights of water and of land [n, 1, height, width], and the network's logit of cloud."""
    with half_precision(images):
        logits, cloud = network.outputs(images)
    shape, total = network.shape, (wet + dry).sum().clamp(min=1)
    if not shape.bound:
        return cross_entropy(logits, wet, dry), cloud
    shift, veto = logits.split(1, 1)
    prior, moved = index_prior(images, shape.bands), shape.bound * shift.tanh()
    index = prior + moved
    water, land = functional.logsigmoid(index), functional.logsigmoid(-index)
    kept, vetoed = functional.logsigmoid(veto), functional.logsigmoid(-veto)
    loss = -(wet * (water + kept) + dry * torch.logaddexp(land, water + vetoed)).sum() / total
    # Where no label objects, the index stands: otherwise the veto would spread to water of unfamiliar colours.
    stands = index.detach().sigmoid() * -kept + prior.sigmoid() * (-moved).relu()
    return loss + 0.01 * stands.mean() + 0.002 * shift.square().mean(), cloud


def save_colour_network(network: ColourNetwork, card: Card, path: str | Path) -> None:
    example = torch.zeros(1, 5, 2 * network.stride, 3 * network.stride)
    axes = {name: {0: "windows", 2: "rows", 3: "columns"} for name in ("image", "water")}
    graph = to_onnx(network, {"image": example}, ["water"], axes, storage="integer")
    settings = {**card.settings, **{key: getattr(network, key) for key in ("stride", "token_px", "window_px")}}
    save_model(graph, replace(card, settings=settings, format=2), path)


def save_network(network: MSSResNet, card: Card, path: str | Path, storage: str = "float32") -> None:
    shape = network.shape
    side = 2 * shape.context_px + shape.stride
    outputs = ["water", "cloud"] if shape.clouds else ["water"]
    axes = {name: {0: "windows", 2: f"{name}_rows", 3: f"{name}_columns"} for name in ["image", *outputs]}
    graph = to_onnx(network, {"image": torch.zeros(1, len(shape.bands), side, side)}, outputs, axes, storage)
    settings = {**card.settings, "network": asdict(shape), "stride": shape.stride}
    save_model(graph, replace(card, bands=tuple(shape.bands), context_px=shape.context_px, settings=settings), path)
