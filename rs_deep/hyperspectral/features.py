"""What the learners see of a pixel: its components at several scales, some of its bands, and its texture."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from rs_deep.hyperspectral.components import Product, Projection, has_few_bands
from rs_deep.hyperspectral.context import surroundings, texture


class Features(NamedTuple):
    components: np.ndarray  # [scales, components, pixels]
    extras: np.ndarray  # [rows, pixels], for the forest: as many bands as there are components, then the texture

    @property
    def few(self) -> bool:
        return has_few_bands(self.components)

    def take(self, chosen: np.ndarray | slice) -> Features:
        return Features(self.components[..., chosen], self.extras[:, chosen])

    @classmethod
    def join(cls, parts: Sequence[Features]) -> Features:
        return cls(*(np.concatenate(arrays, axis=-1) for arrays in zip(*parts)))


@dataclass(frozen=True, eq=False)
class Encoder:
    """From stored values to planes: the components, and under them the forest's bands if it has `extras`."""

    to_spectra: Projection
    knees: np.ndarray | None  # of each band, where a spectrum x is taken as log(x + knee)
    projection: Projection
    extras: bool

    @property
    def planes(self) -> int:
        return len(self.projection.matrix) * (1 + self.extras)

    def __call__(self, data: np.ndarray, valid: np.ndarray | None = None, product: Product = np.matmul) -> np.ndarray:
        """[planes, ...] from [bands, ...]; zero where not valid."""
        if self.knees is not None:
            data = bent(self.to_spectra(data, None, product), self.knees)
        return self._to_planes(data, valid, product)

    @cached_property
    def _to_planes(self) -> Projection:
        matrix, offset = self.projection.matrix, self.projection.offset
        if self.extras:
            picked = np.eye(matrix.shape[1])[np.linspace(0, matrix.shape[1] - 1, len(matrix)).round().astype(int)]
            matrix, offset = np.vstack([matrix, picked]), np.r_[offset, 0 * offset]
        return Projection(matrix, offset).after(self.to_spectra) if self.knees is None else Projection(matrix, offset)


def bent(spectra: np.ndarray, knees: np.ndarray | None) -> np.ndarray:
    """In logarithms, an edge or a texture is as strong in shade as in the sun, and speckle is the same everywhere."""
    if knees is None:
        return spectra
    return np.log(np.maximum(spectra, 0) + knees.astype(np.float32).reshape(-1, *[1] * (spectra.ndim - 1)))


def describe(planes: np.ndarray, valid: np.ndarray, core: tuple[slice, slice], count: int, scales: int) -> Features:
    """Of the pixels of `core`, from planes of which the first `count` are components."""
    extras = planes[count:, core[0], core[1]]
    if len(extras) and scales > 1:
        extras = np.concatenate([extras, texture(planes[:count], valid)[core][None]])
    return Features(surroundings(planes[:count], valid, core, scales), extras.reshape(len(extras), valid[core].size))
