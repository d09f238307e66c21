"""What a model learns from: its own set, model-labelled cells of other collections, and imagery without labels.

An image may have several classes, any of which is right. One without a label allows them all.
"""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor

from recipes.fractal import fractal
from recipes.scenes import composites, outliers
from recipes.scenes.batches import Imagery
from rs_deep.learning.augment import chance, reframe, resize, uniform

UNFAMILIAR = "unfamiliar"  # the last output


@dataclass(frozen=True)
class Lesson:
    images: Tensor  # uint8 [n, 3, side, side]
    allowed: Tensor  # bool [n, outputs]

    def to(self, device: torch.device) -> Lesson:
        return Lesson(self.images.to(device), self.allowed.to(device))

    @cached_property
    def _weights(self) -> Tensor:
        """Rare classes come more often than their share."""
        shares = self.allowed / self.allowed.sum(1, keepdim=True)
        return (shares @ shares.sum(0)) ** -0.4

    def draw(self, count: int) -> tuple[Tensor, Tensor]:
        chosen = torch.multinomial(self._weights, count, replacement=True)
        return self.images[chosen] / 255, self.allowed[chosen]


def loss_of(logits: Tensor, allowed: Tensor, smoothing: float = 0) -> Tensor:
    """Cross-entropy, where any allowed class is right."""
    logs = logits.log_softmax(1)
    return -((1 - smoothing) * logs.masked_fill(~allowed, -1e4).logsumexp(1) + smoothing * logs.mean(1)).mean()


def allowed_of(labels: Sequence[str], names: Sequence[str]) -> Tensor:
    """From class names that are joined by "|"."""
    return torch.tensor([[not text or name in text.split("|") for name in (*names, UNFAMILIAR)] for text in labels])


def composed(own: Lesson, cells: Lesson, names: Sequence[str], count: int) -> Lesson:
    """Sites, ponds and parks as they look from higher up."""

    def pick(name: str) -> Tensor:
        """From the model's own set where that has the class, since its scale is known; buildings from both."""
        column = names.index(name)
        lesson = own if own.allowed[:, column].any() and (name != "buildings" or random.random() < 0.4) else cells
        rows = (lesson.allowed[:, column] & (lesson.allowed.sum(1) == 1)).nonzero()
        return lesson.images[random.choice(rows)] / 255

    makers = random.choices([composites.site, composites.pond, composites.parkland], [7, 2, 2], k=count)
    made = (
        (image.clamp(0, 1).mul(255).byte(), name) for image, name in (m(pick, own.images.shape[-1]) for m in makers)
    )
    images, labels = zip(*made)
    return Lesson(torch.cat(images), allowed_of(labels, names))


@dataclass(frozen=True)
class Course:
    imagery: Imagery
    lessons: Sequence[tuple[Lesson, int]]  # each with its images in a batch; the model's own set is the first
    water: int | None = None  # the output for open water

    def draw(self) -> tuple[Tensor, Tensor]:
        """A batch in its own colours, and the outputs that are allowed for each image."""
        imagery, (own, count) = self.imagery, self.lessons[0]
        batch, allowed = map(torch.cat, zip(*(lesson.draw(number) for lesson, number in self.lessons)))
        batch = reframe(batch, imagery.zoom)
        home, away, few = batch[:count], batch[count:], count // 10 + 1
        is_dark = (away.mean((1, 2, 3), keepdim=True) < 0.16) & chance(away, 0.3 if imagery.atmosphere else 0.7)
        away *= torch.where(is_dark, uniform(away, 1, 2.6), 1)
        if imagery.atmosphere:  # a real cell is seldom of one cover
            other = fractal(home[:few], (0.8, 1.5)) > uniform(home[:few], 0.7, 1.5)
            home[:few] = torch.where(other, home[-few:], home[:few])
        elif self.water is not None:
            side = own.images.shape[-1]
            home[:few] = reframe(resize(resize(home[:few], side * 2 // 3), side), (1.3, 2.5))
        strange = len(batch) // 30 + 1
        batch[-strange:], allowed[-strange:] = outliers.outliers(batch[-strange:]), False
        allowed[-strange:, -1] = True
        if self.water is not None:
            seas = slice(-strange - strange // 2 - 1, -strange)
            batch[seas], allowed[seas] = outliers.open_water(batch[seas]), False
            allowed[seas, self.water] = True
        return resize(batch.clamp(max=1), imagery.shown), allowed
