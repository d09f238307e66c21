"""The colour model fine-tuned on a user's tiles. Its encoder is frozen, so each view of a tile is encoded once."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from rs_deep.feedback import Feedback
from rs_deep.learning.descent import Descent, training_device
from rs_deep.learning.torch_export import load_weights
from rs_deep.models.card import Card, damaged
from rs_deep.models.file import Model
from rs_deep.water.classes import LAND, UNKNOWN, WATER
from rs_deep.water.colour_network import ColourNetwork
from rs_deep.water.examples import Examples, Tiles
from rs_deep.water.fitting import cross_entropy, save_colour_network

TILES = Tiles(cell=112, border=56, most=160, unlabelled=48)
_MOST_VIEWS = 160  # of labelled tiles, turned and flipped where there are few
_HOLD = 4.0  # the weight of the starting model's answers, beside that of the labels


class _View(NamedTuple):
    tile: int
    image: Tensor
    tokens: Tensor
    labels: Tensor
    earlier: Tensor  # the starting model's logits, without and with the near infrared


def colour_network_of(model: Model) -> ColourNetwork:
    token_px = model.card.settings.get("token_px")
    if type(token_px) is not int or token_px not in range(4, 33) or TILES.side % np.lcm(token_px, 4):
        raise damaged(model.path.name, "token_px")
    network = ColourNetwork(token_px, model.card.settings["window_px"])
    load_weights(network, model.path)
    return network.eval()


class ColourTuning:
    """Wherever there is no label, in the labelled tiles and across the scene, the starting model's answer is held."""

    def __init__(self, model: Model, examples: Examples, feedback: Feedback) -> None:
        torch.manual_seed(0)
        self.device, self.rate = training_device(), 5e-4
        self.network = colour_network_of(model).to(self.device)
        self.network.encoder.requires_grad_(False)
        self._labelled = (examples.labels != UNKNOWN).any(axis=(1, 2))
        turns = min(8, _MOST_VIEWS // int(self._labelled.sum()))
        wanted = [
            (tile, turn) for tile, labelled in enumerate(self._labelled) for turn in range(turns if labelled else 1)
        ]
        self._views = []
        for tile, turn in wanted:
            feedback.check()
            self._views.append(self._encoded(examples, tile, turn))
            feedback.progress(len(self._views) / len(wanted))
        self._upright = [view for view, (_, turn) in zip(self._views, wanted) if not turn]

    def fit(self, chosen: np.ndarray, steps: int, rate: float, feedback: Feedback) -> None:
        """Batch norms keep their statistics, which a few tiles would spoil."""
        descent = Descent([((p for p in self.network.parameters() if p.requires_grad), rate)])
        views = [view for view in self._views if chosen[view.tile]]
        kinds = ([view for view in views if self._labelled[view.tile] == kind] for kind in (True, False))
        pools = [pool for pool in kinds if pool]
        for step in range(steps):
            feedback.check()
            batch = [pool[index] for pool in pools for index in torch.randint(len(pool), (4 // len(pools),))]
            image, tokens, labels, earlier = (torch.cat(part) for part in list(zip(*batch))[1:])
            logits, centre = self._logits(image, tokens), (..., *TILES.centre)
            free = (labels == UNKNOWN) & (image[:, :1] > 0)
            loss = cross_entropy(logits, labels == WATER, labels == LAND)
            water = earlier.sigmoid()
            held = cross_entropy(logits[centre], (free * water)[centre], (free * (1 - water))[centre])
            descent.step(loss + _HOLD * held, step / steps)
            feedback.progress(step / steps)

    @torch.no_grad()
    def classify(self, chosen: np.ndarray) -> np.ndarray:
        logits = [self._logits(view.image, view.tokens) for view in self._upright if chosen[view.tile]]
        return (torch.cat(logits)[:, 1] > 0).cpu().numpy()

    def classify_earlier(self, chosen: np.ndarray) -> np.ndarray:
        return (torch.cat([view.earlier for view in self._upright if chosen[view.tile]])[:, 1] > 0).cpu().numpy()

    def save(self, card: Card, path: Path) -> None:
        """The user's water may be of any brightness in the near infrared, so no window is skipped any more."""
        save_colour_network(self.network, replace(card, settings={**card.settings, "skips_settled": False}), path)

    @torch.no_grad()
    def _encoded(self, examples: Examples, tile: int, turn: int) -> _View:
        image, labels = (
            torch.tensor(array[None]).to(self.device).rot90(turn, (2, 3)).flip([3] * (turn // 4))
            for array in (examples.images[tile], examples.labels[tile, None])
        )
        tokens = self.network.encode(image).half()
        return _View(tile, image, tokens, labels, self._logits(image, tokens))

    def _logits(self, image: Tensor, tokens: Tensor) -> Tensor:
        colours = self.network.colours(image, tokens.float())
        return torch.cat([colours, self.network.answer(image, colours) if image[:, 3].any() else colours], 1)
