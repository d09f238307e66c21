"""Principal components, ordered by signal to noise (Green, Berman, Switzer and Craig 1988)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

COMPONENTS = 20
_SHRINKAGE = 0.03  # of the noise towards its diagonal: without it, components chase the sensor's own artefacts
_EDGE = 5.0  # a unit of squared distance, in median squared distances between neighbours
_VALUES = 1 << 19  # in one product, so that they stay in the cache
Product = Callable[[np.ndarray, np.ndarray], np.ndarray]


@dataclass(frozen=True, eq=False)
class Projection:
    """components = matrix @ spectrum + offset."""

    matrix: np.ndarray  # [components, bands]
    offset: np.ndarray

    @classmethod
    def identity(cls, bands: int) -> Projection:
        return cls(np.eye(bands), np.zeros(bands))

    def after(self, first: Projection) -> Projection:
        """Both in one step."""
        return Projection(self.matrix @ first.matrix, self.matrix @ first.offset + self.offset)

    def __call__(self, data: np.ndarray, valid: np.ndarray | None = None, product: Product = np.matmul) -> np.ndarray:
        """[components, ...] from [bands, ...]; zero where not valid."""
        flat, matrix = data.reshape(len(data), -1), self.matrix.astype(np.float32)
        result, offset = np.empty((len(matrix), flat.shape[1]), np.float32), self.offset.astype(np.float32)[:, None]
        step = max(256, _VALUES // sum(matrix.shape))
        with np.errstate(all="ignore"):  # nodata may be any number
            for start in range(0, flat.shape[1], step):
                part = np.s_[:, start : start + step]
                np.add(product(matrix, flat[part].astype(np.float32)), offset, out=result[part])
            if data.dtype.kind == "f":
                result[:, ~np.isfinite(result.sum(axis=0))] = 0
        if valid is not None and not valid.all():
            result[:, ~valid.ravel()] = 0
        return result.reshape(len(matrix), *data.shape[1:])


def fit_projection(spectra: np.ndarray, noise: np.ndarray | None = None, count: int = COMPONENTS) -> Projection:
    """From spectra and differences between neighbouring pixels, both [bands, n].

    With too few differences, these are the principal components of the standardised bands.
    """
    mean = spectra.mean(axis=1, dtype=float)
    centred = spectra - mean[:, None]
    signal = centred @ centred.T / centred.shape[1]
    floor = np.diag(signal.diagonal() + 1e-6 * signal.diagonal().mean() + 1e-30)
    if noise is None or noise.shape[1] < 2 * len(noise):
        noise, spread = centred, floor
    else:
        noise = noise.astype(float)
        spread = noise @ noise.T / noise.shape[1]
        spread += _SHRINKAGE * np.diag(spread.diagonal()) + 1e-5 * floor
    whiten = np.linalg.inv(np.linalg.cholesky(spread))
    matrix = np.linalg.eigh(whiten @ signal @ whiten.T)[1][:, ::-1][:, :count].T @ whiten
    distances = np.square(matrix @ noise).sum(axis=0)
    matrix /= np.sqrt(_EDGE * np.median(distances[distances > 0])) if distances.any() else 1
    return Projection(matrix, -matrix @ mean)


def has_few_bands(components: np.ndarray) -> bool:
    """From [scales, components, samples]. Such images are large and simple, so their models are kept small."""
    return components.shape[1] < COMPONENTS
