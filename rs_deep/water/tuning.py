"""Gradient descent on a user's tiles."""

from __future__ import annotations

import copy
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from rs_deep.feedback import Feedback
from rs_deep.learning.augment import uniform
from rs_deep.learning.descent import Descent, training_device
from rs_deep.learning.torch_export import load_weights
from rs_deep.models.card import Card, damaged
from rs_deep.models.file import Model
from rs_deep.water.examples import Examples
from rs_deep.water.fitting import save_network, water_loss
from rs_deep.water.network import RESNET_34, Architecture, MSSResNet

_FREE_BOUND = 8.0  # past the prior's limit, so that a user's labels can overrule the index anywhere


def network_of(model: Model) -> MSSResNet:
    try:
        shape = Architecture(**model.card.settings["network"])
        if max(shape.widths) > 1024 or len(shape.widths) > 6 or sum(shape.depths) > 64:
            raise ValueError(shape)
        network = MSSResNet(shape)
    except (KeyError, TypeError, ValueError, IndexError, RuntimeError) as error:
        raise damaged(model.path.name, "network") from error
    load_weights(network, model.path)
    return network.eval()


class Tuning:
    """Fine-tunes a model's network or, with `full`, trains the paper's ResNet-34 MSSResNet on the same bands."""

    def __init__(self, model: Model, examples: Examples, full: bool) -> None:
        torch.manual_seed(0)
        self.device, self._examples, self._full = training_device(), examples, full
        self.rate = 1e-3 if full else 2e-3
        self.original = network_of(model).to(self.device)
        shape = self.original.shape
        wide = replace(shape, bound=_FREE_BOUND if shape.bound else 0)
        self.network = MSSResNet(replace(wide, **RESNET_34)) if full else copy.deepcopy(self.original)
        if shape.bound and not full:
            self.network.shape = wide
            self.network.head.weight.data[:4] *= shape.bound / _FREE_BOUND
            self.network.head.bias.data[:4] *= shape.bound / _FREE_BOUND
        self.network.to(self.device)

    def fit(self, chosen: np.ndarray, steps: int, rate: float, feedback: Feedback) -> None:
        """Where there is no label, the network is held, lightly, to what the original says."""
        tiles = np.flatnonzero(chosen)
        descent = Descent([(self.network.parameters(), rate)])
        self.network.train(self._full)  # a few tiles would spoil the statistics of a trained batch norm
        for step in range(steps):
            drawn = tiles[torch.randint(len(tiles), (2 if self._full and self.device.type == "cpu" else 8,)).numpy()]
            batch, truth = (
                tensor.rot90(step % 4, (2, 3)).flip([3] * (step // 4 % 2))
                for tensor in (self._images(drawn), torch.tensor(self._examples.labels[drawn, None]).to(self.device))
            )
            batch = batch * uniform(batch, 0.93, 1.07)
            with torch.no_grad():
                earlier, earlier_cloud = self.original.predict(batch)
            labelled = truth <= 1
            share = 0.2 * labelled.sum() / (~labelled).sum().clamp(min=1) * ~labelled * (batch[:, :1] != 0)
            loss, cloud = water_loss(
                self.network, batch, (truth == 1) + share * earlier, (truth == 0) + share * (1 - earlier)
            )
            if cloud is not None:
                seen = functional.max_pool2d(labelled.float(), 4)
                loss = loss + functional.binary_cross_entropy_with_logits(
                    cloud.float(), earlier_cloud.sigmoid() * (1 - seen)
                )
            descent.step(loss, step / steps)
            feedback.progress(step / steps)
            feedback.check()
        self.network.eval()

    @torch.no_grad()
    def classify(self, chosen: np.ndarray, earlier: bool = False) -> np.ndarray:
        network, tiles = self.original if earlier else self.network, np.flatnonzero(chosen)
        parts = (network.predict(self._images(tiles[at : at + 8]))[0][:, 0] > 0.5 for at in range(0, len(tiles), 8))
        return torch.cat(list(parts)).cpu().numpy()

    def _images(self, tiles: np.ndarray) -> torch.Tensor:
        return torch.tensor(np.stack([self._examples.images[tile] for tile in tiles])).to(self.device)

    def save(self, card: Card, path: Path) -> None:
        save_network(self.network.cpu(), card, path)
