"""Gradient descent on a user's tiles."""

from __future__ import annotations

import copy
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from rs_deep.feedback import Feedback
from rs_deep.learning.augment import uniform
from rs_deep.learning.descent import Descent, training_device
from rs_deep.learning.torch_export import load_weights
from rs_deep.models.card import Card, damaged
from rs_deep.models.file import Model
from rs_deep.water.classes import LAND, UNKNOWN, WATER
from rs_deep.water.examples import Examples, Tiles
from rs_deep.water.fitting import save_network, water_loss
from rs_deep.water.holding import held_shares
from rs_deep.water.imagenet import imagenet_weights
from rs_deep.water.network import Architecture, MSSResNet
from rs_deep.water.resnet import FullNetwork

FULL_TILES = Tiles(cell=128, border=48, most=400)
_FREE_BOUND = 8.0  # past the prior's limit, so that a user's labels can overrule the index anywhere
_HOLD = 5.0  # the weight of the starting model's answers, beside that of the labels


def network_of(model: Model) -> Any:
    try:
        shape = Architecture(**model.card.settings["network"])
        if max(shape.widths) > 1024 or len(shape.widths) > 6 or sum(shape.depths) > 64 or len(shape.bands) > 64:
            raise ValueError(shape)
        network = FullNetwork(shape.bands) if model.card.settings.get("encoder") == "resnet34" else MSSResNet(shape)
    except (KeyError, TypeError, ValueError, IndexError, RuntimeError) as error:
        raise damaged(model.path.name, "network") from error
    load_weights(network, model.path)
    return network.eval()


class _Tuning:
    network: Any

    def __init__(self, examples: Examples) -> None:
        torch.manual_seed(0)
        self.device, self._examples = training_device(), examples
        self._labelled = (examples.labels != UNKNOWN).any(axis=(1, 2))

    def save(self, card: Card, path: Path) -> None:
        save_network(self.network.cpu(), card, path)

    def _batch(self, pools: list[np.ndarray], count: int, step: int, *planes: np.ndarray) -> list[Tensor]:
        """As many tiles of each pool, turned and brightened, with their labels and their part of `planes`."""
        pools = [np.flatnonzero(pool) for pool in pools if pool.any()]
        drawn = np.concatenate([pool[torch.randint(len(pool), (count // len(pools),)).tolist()] for pool in pools])
        parts = (torch.tensor(plane[drawn, None]).to(self.device) for plane in (self._examples.labels, *planes))
        batch, *others = (
            tensor.rot90(step % 4, (2, 3)).flip([3] * (step // 4 % 2)) for tensor in (self._images(drawn), *parts)
        )
        return [batch * uniform(batch, 0.93, 1.07), *others]

    @torch.no_grad()
    def _classify(self, network: Any, chosen: np.ndarray) -> np.ndarray:
        tiles = np.flatnonzero(chosen)
        parts = (network.predict(self._images(tiles[at : at + 4]))[0][:, 0] > 0.5 for at in range(0, len(tiles), 4))
        return torch.cat(list(parts)).cpu().numpy()

    def _images(self, tiles: np.ndarray) -> Tensor:
        return torch.tensor(np.stack([self._examples.images[tile] for tile in tiles])).to(self.device)


class Tuning(_Tuning):
    """Wherever there is no label, in the labelled tiles and across the scene, the starting model's answer is held."""

    def __init__(self, model: Model, examples: Examples) -> None:
        super().__init__(examples)
        self.original = network_of(model).to(self.device)
        self.network, shape = copy.deepcopy(self.original), self.original.shape
        self._earlier = self._classify(self.original, np.ones(len(examples.labels), bool))
        self.rate = 1e-4 if shape.dense else 2e-3
        if shape.bound:
            self.network.shape = replace(shape, bound=_FREE_BOUND)
            self.network.head.weight.data[:4] *= shape.bound / _FREE_BOUND
            self.network.head.bias.data[:4] *= shape.bound / _FREE_BOUND

    def fit(self, chosen: np.ndarray, steps: int, rate: float, feedback: Feedback) -> None:
        """Batch norms keep their statistics, which a few tiles would spoil."""
        descent = Descent([(self.network.parameters(), rate)])
        labels = np.where(chosen[:, None, None], self._examples.labels, UNKNOWN)
        shares = held_shares(self._examples.images, labels, self._earlier, feedback)
        for step in range(steps):
            batch, truth, held = self._batch([chosen & self._labelled, ~self._labelled], 8, step, shares)
            with torch.no_grad():
                earlier, earlier_cloud = self.original.predict(batch)
            labelled = truth != UNKNOWN
            free = ~labelled & (batch[:, :1] != 0)
            share = _HOLD * labelled.sum() / free.sum().clamp(min=1) * free * held / 255
            wet, dry = (truth == WATER) + share * earlier, (truth == LAND) + share * (1 - earlier)
            loss, cloud = water_loss(self.network, batch, wet, dry)
            if cloud is not None:
                seen = functional.max_pool2d(labelled.float(), 4)
                loss = loss + functional.binary_cross_entropy_with_logits(
                    cloud.float(), earlier_cloud.sigmoid() * (1 - seen)
                )
            descent.step(loss, step / steps)
            feedback.progress(step / steps)
            feedback.check()

    def classify(self, chosen: np.ndarray) -> np.ndarray:
        return self._classify(self.network, chosen)

    def classify_earlier(self, chosen: np.ndarray) -> np.ndarray:
        return self._earlier[chosen]


class FullTraining(_Tuning):
    """The paper's network on a model's bands, taught by the labels alone."""

    def __init__(self, model: Model, examples: Examples, weights: str | Path | None, feedback: Feedback) -> None:
        super().__init__(examples)
        self._start, self.network, self.rate = model, FullNetwork(model.card.bands), 1e-3
        state = FullNetwork(("red", "green", "blue")).resnet.state_dict()
        found = imagenet_weights({name: tuple(v.shape) for name, v in state.items() if v.ndim}, weights, feedback)
        self.is_pretrained = found is not None
        if found:
            self.network.start_from({name: torch.tensor(values) for name, values in found.items()})
        self.network.to(self.device)

    def fit(self, chosen: np.ndarray, steps: int, rate: float, feedback: Feedback) -> None:
        """What ImageNet taught moves ten times slower, and keeps the statistics of its batch norms."""
        encoder = self.network.resnet
        others = (p for name, p in self.network.named_parameters() if not name.startswith("resnet."))
        descent = Descent([(encoder.parameters(), rate / 10 if self.is_pretrained else rate), (others, rate)])
        self.network.train()
        encoder.train(not self.is_pretrained)
        for step in range(steps):
            batch, truth = self._batch([chosen], 2 if self.device.type == "cpu" else 8, step)
            descent.step(water_loss(self.network, batch, truth == WATER, truth == LAND)[0], step / steps)
            feedback.progress(step / steps)
            feedback.check()
        self.network.eval()

    def classify(self, chosen: np.ndarray) -> np.ndarray:
        return self._classify(self.network, chosen)

    def classify_earlier(self, chosen: np.ndarray) -> np.ndarray:
        return self._classify(network_of(self._start).to(self.device), chosen)
