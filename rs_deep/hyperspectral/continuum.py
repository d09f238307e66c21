"""Absorption features: how far a spectrum lies under its continuum, the upper convex hull (Clark and Roush 1984)."""

from __future__ import annotations

import numpy as np


def depths(spectra: np.ndarray, wavelengths: np.ndarray) -> np.ndarray:
    """1 - spectrum / continuum, for [bands, n] at rising wavelengths."""
    hull = continuum(spectra, wavelengths)
    # Where even the continuum is dark, a ratio is only noise.
    return (hull - spectra) / np.maximum(hull, 0.1 * hull.max(axis=0) + 1e-30)


def continuum(spectra: np.ndarray, wavelengths: np.ndarray) -> np.ndarray:
    """Andrew's monotone chain, on all spectra at once."""
    bands, count = spectra.shape
    x, every = wavelengths.astype(spectra.dtype), np.arange(count)
    before = np.zeros((bands, count), np.int32)  # each band's neighbour on the hull of the bands up to it
    for band in range(2, bands):
        before[band], active = band - 1, every
        while len(active):
            last = before[band, active]
            first = before[last, active]
            base = spectra[first, active]
            rise, whole = spectra[last, active] - base, spectra[band, active] - base
            under = (rise * (x[band] - x[first]) <= whole * (x[last] - x[first])) & (last > 0)
            active = active[under]
            before[band, active] = first[under]
    hull, right = spectra.copy(), np.full(count, bands - 1)
    for band in range(bands - 2, 0, -1):
        left = before[right, every]
        share = (x[band] - x[left]) / np.maximum(x[right] - x[left], 1e-6)
        hull[band] = spectra[left, every] * (1 - share) + spectra[right, every] * share
        right = np.where(left == band, band, right)
    return hull
