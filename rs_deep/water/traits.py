"""A few numbers for each pixel, in which ground that is alike lies close together."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from rs_deep.water.inner_maps import Opened
from rs_deep.water.nodes import Nodes

# For each kind of map: its components, their weight, and how far they are whitened (1 for wholly).
_PLANES = ((8, 1.3, 0.8), (8, 0.35, 0.8), (1, 0.25, 0.8))
_TOKENS, _INNER = (16, 1.5, 0.6), (8, 0.7, 0.6)
_WIDE = 256  # channels, from which a map counts as tokens
_LEAST_VARIANCE = 1e-2  # or the noise of an even scene would set its pixels far apart


class Traits:
    """The principal components of each map, at half the resolution, with a total variance of about 1 over the scene.

    `samples` has [channels, pixels] for each map of `opened`.
    """

    def __init__(self, opened: Opened, samples: Sequence[np.ndarray], file: str) -> None:
        kinds = [*_PLANES, *(_TOKENS if len(values) >= _WIDE else _INNER for values in samples[len(_PLANES) :])]
        weights = np.array([kind[1] / np.sqrt(kinds.count(kind)) for kind in kinds])
        self.nodes = add = Nodes(f"{opened.prefix}traits")
        first, parts = opened.planes[0], []
        size = add("Shape", first.name, start=2)
        for item, values, (count, _, power), weight in zip(
            opened.maps, samples, kinds, weights / np.hypot.reduce(weights)
        ):
            matrix = weight * _components(values, count, power)
            part = add.linear(item.name, matrix, -matrix @ values.mean(axis=1))
            if item not in opened.planes:
                beyond = (first.crop - item.crop) // 2
                part = add.cropped(add.resized(part, add("Add", size, 2 * beyond)), beyond)
            parts.append(part)
        self.name, self._inputs = add("Concat", *parts, axis=1), [item.name for item in opened.maps]
        self._session = add.session(self._inputs, [self.name], file)

    def __call__(self, maps: Sequence[np.ndarray]) -> np.ndarray:
        return self._session.run(dict(zip(self._inputs, maps)))[0]


def _components(values: np.ndarray, count: int, power: float) -> np.ndarray:
    centred = values - values.mean(axis=1, keepdims=True)
    variances, axes = np.linalg.eigh((centred @ centred.T).astype(float) / centred.shape[1])
    variances, axes = variances[::-1][:count].clip(0), axes[:, ::-1][:, :count]
    gains = (variances + 1e-3 * variances[0] + 1e-6) ** (-power / 2)
    total = (variances * gains**2).sum() * (1 + _LEAST_VARIANCE / (variances.sum() + 1e-12))
    return (axes * gains).T / np.sqrt(max(total, 1e-6))
