"""Class probabilities spread between neighbours that look alike, as a prior for each pixel's own evidence."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from rs_deep.hyperspectral.context import blend_neighbours

MOST_CLASSES = 64  # with more, a window's probabilities would take too much memory
GUIDES = 8  # components that say which neighbours look alike
_LIKENESS = 0.5  # the squared distance at which a neighbour counts 1 / e
_FLOOR = 0.02  # no pixel's own evidence rules a class out


@dataclass(frozen=True)
class Spreading:
    steps: tuple[int, ...] = ()  # in pixels
    own: float = 0.0  # the power of a pixel's own probabilities. It is what keeps a road or a pond.
    sharpness: float = 1.0  # the power that calibrates the result

    @property
    def reach(self) -> int:
        return sum(self.steps)

    def prior(self, chances: np.ndarray, guide: np.ndarray, valid: np.ndarray) -> np.ndarray:
        """[classes, height, width] from the same. `guide` is the components at the second scale."""
        spread = chances.reshape(len(chances), -1).copy()
        blend_neighbours(spread, valid, self.steps, guide[:GUIDES].reshape(-1, valid.size), _LIKENESS)
        return spread.reshape(chances.shape)

    def evidence(self, chances: np.ndarray, prior: np.ndarray) -> np.ndarray:
        """For each class, a number that `sharpness` as a power makes proportional to its probability."""
        if not self.own:
            return prior + 1e-4
        if self.own in (0.5, 1):  # any other power is slower than through a logarithm
            return prior * (chances + _FLOOR) ** self.own + 1e-4
        return prior * np.exp(np.log(chances + _FLOOR) * self.own) + 1e-4

    def confidence(self, evidence: np.ndarray) -> np.ndarray:
        """The probability of the likeliest class."""
        ratios = np.log(evidence / evidence.max(axis=0)) * np.float32(self.sharpness)
        return 1 / np.exp(np.maximum(ratios, -30)).sum(axis=0)
