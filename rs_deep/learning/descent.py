"""Gradient descent on a warm-up and cosine schedule."""

from __future__ import annotations

import math
import time
from collections.abc import Iterable, Iterator

import torch
from torch import Tensor, nn

from rs_deep import compute

WARM_UP = 0.05


class Descent:
    """AdamW over groups of parameters, each with its own peak learning rate."""

    def __init__(self, groups: Iterable[tuple[Iterable[nn.Parameter], float]]) -> None:
        settings = []
        for parameters, rate in groups:
            listed = list(parameters)
            settings.append({"params": [p for p in listed if p.ndim > 1], "peak": rate, "weight_decay": 0.05})
            settings.append({"params": [p for p in listed if p.ndim <= 1], "peak": rate, "weight_decay": 0.0})
        self.optimiser = torch.optim.AdamW(settings)
        self.parameters = [p for group in self.optimiser.param_groups for p in group["params"]]

    def step(self, loss: Tensor, progress: float) -> None:
        """Take one step down `loss`, at `progress` (0..1) through the training."""
        share = min(1.0, 0.02 + progress / WARM_UP) * (1 + math.cos(math.pi * progress)) / 2
        for group in self.optimiser.param_groups:
            group["lr"] = group["peak"] * share
        self.optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self.parameters, 2.0)
        self.optimiser.step()


def training_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() and compute.current().device != "cpu" else "cpu")


def for_steps(steps: int) -> Iterator[float]:
    """A schedule: the progress from 0 to 1 of a training of so many steps."""
    return (step / steps for step in range(steps))


def for_seconds(seconds: float) -> Iterator[float]:
    """The same for a training that lasts this long."""
    start = time.monotonic()
    while (progress := (time.monotonic() - start) / seconds) < 1:
        yield progress


def half_precision(images: Tensor) -> torch.autocast:
    """On a GPU only: most CPUs are slower in it."""
    return torch.autocast(images.device.type, torch.bfloat16, enabled=images.is_cuda and torch.cuda.is_bf16_supported())
