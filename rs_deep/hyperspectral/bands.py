"""The bands that a model takes, and how to make them from those of a cube."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.hyperspectral.components import Projection
from rs_deep.i18n import tr
from rs_deep.learning.band_list import listed_bands, split_bands
from rs_deep.raster.image import Image
from rs_deep.reading.choice import read_image
from rs_deep.reading.differences import Differ
from rs_deep.reading.reading import Reading
from rs_deep.reading.units import REFLECTANCE

NUMBERS = "numbers"
_SAME_NM = 0.2
_NEAR_NM = 20.0  # or half a band's width, if that is more
_MOST_BRIDGED = 0.1  # of the bands: sensors leave out different amounts around the water-vapour absorptions
_SIGMAS_IN_FWHM = 2.355


class LackingBands(RsDeepError):
    """Bands are wanted that those at hand cannot stand for."""


@dataclass(frozen=True, eq=False)
class Bands:
    """Known by wavelength or, failing that, by position."""

    positions: np.ndarray  # from 0, among the `count` bands of the file
    count: int
    wavelengths: np.ndarray  # nm; empty where unknown
    widths: np.ndarray  # nm; 0 where unknown
    units: str

    def take(self, chosen: np.ndarray) -> Bands:
        known = chosen if self.wavelengths.size else slice(None)
        return replace(
            self, positions=self.positions[chosen], wavelengths=self.wavelengths[known], widths=self.widths[known]
        )

    def covers(self, wanted: Bands) -> np.ndarray:
        """For each wanted band, whether one of these stands for it."""
        if not wanted.wavelengths.size or not self.wavelengths.size:
            return np.isin(wanted.positions, self.positions) & (self.count == wanted.count)
        distances = np.abs(wanted.wavelengths[:, None] - self.wavelengths)
        return distances.min(axis=1) <= np.maximum(_NEAR_NM, wanted.widths / 2)

    def spans(self, wanted: Bands) -> bool:
        """Whether the wavelengths that are not covered are few, and lie between others."""
        missing = ~self.covers(wanted)
        lacking = wanted.wavelengths[missing]
        inside = (lacking > self.wavelengths.min()) & (lacking < self.wavelengths.max())
        return bool(inside.all() and missing.mean() <= _MOST_BRIDGED)


@dataclass(frozen=True, eq=False)
class Cube:
    """An image with its usable bands, and what takes their stored values to reflectance, if that is what they are."""

    reading: Reading
    image: Image
    bands: Bands
    scale: np.ndarray
    offset: np.ndarray

    @classmethod
    def of(cls, reading: Reading, feedback: Feedback, listed: Sequence[str] = ()) -> Cube:
        """With `listed` band numbers and ranges, only those are used."""
        positions, count = _usable(reading), len(reading.image.bands)
        if len(positions) < count:
            message = tr("{image}: left out {dropped} of {count} bands that are flagged bad, empty or constant.")
            feedback.info(message.format(image=reading.image.name, dropped=count - len(positions), count=count))
        if listed:
            numbers = {band.number for band in listed_bands(reading.image.bands, listed)}
            positions = positions[[reading.image.bands[position].number in numbers for position in positions]]
            if not len(positions):
                raise RsDeepError(tr("All the bands listed in BANDS are flagged bad, empty or constant."))
        kept = reading.take(positions.tolist())
        located = kept.image.bands if all(band.wavelength_nm for band in kept.image.bands) else ()
        wavelengths = np.array([band.wavelength_nm for band in located], float)
        widths = np.array([band.fwhm_nm or 0 for band in located], float)
        bands = Bands(positions, count, wavelengths, widths, REFLECTANCE if kept.units.kind == REFLECTANCE else NUMBERS)
        return cls(reading, kept.image, bands, kept.units.scale, kept.units.offset)

    def sample_of(self, image: Image) -> np.ndarray:
        """Stored values [bands, n] from all over the cube, in the bands of an image that `as_bands` gave."""
        positions = {band.number: position for position, band in enumerate(self.reading.image.bands)}
        values = self.reading.sample[[positions[band.number] for band in image.bands]]
        return values[:, np.isfinite(values).all(axis=0)]

    def as_bands(self, wanted: Bands, feedback: Feedback) -> tuple[Image, Projection]:
        """The bands to read, and what makes the wanted spectrum of their stored values."""
        name = self.image.name
        matrix = resampling(self.bands, wanted, name, feedback)
        if wanted.units == REFLECTANCE and self.bands.units != REFLECTANCE:
            message = tr(
                "The model takes reflectance, but {image} seems to hold radiance or uncalibrated numbers. "
                "If it is reflectance, give its scale in BANDS, as in scale=0.0001."
            )
            raise RsDeepError(message.format(image=name))
        if wanted.units != self.bands.units:
            message = tr("The model learned from uncalibrated numbers: it suits {image} only if that is scaled alike.")
            feedback.warn(message.format(image=name))
        scale, offset = (self.scale, self.offset) if wanted.units == REFLECTANCE else (1, 0 * self.offset)
        used = np.flatnonzero(matrix.any(axis=0))
        image = self.image.select([self.image.bands[index] for index in used])
        return image, Projection((matrix * scale)[:, used], matrix @ offset)


def resampling(have: Bands, wanted: Bands, name: str, feedback: Feedback) -> np.ndarray:
    """[wanted bands, bands at hand]. Refuses where those at hand do not cover the wanted ones."""
    missing = ~have.covers(wanted)
    if not wanted.wavelengths.size or not have.wavelengths.size:
        if have.count != wanted.count:
            message = tr("Without wavelengths, bands are matched in order, but {image} has {found} and not {needed}.")
            raise LackingBands(message.format(image=name, found=have.count, needed=wanted.count))
        if missing.any():
            message = tr("The model needs band {band} of {image}, which is flagged bad, empty or constant.")
            raise LackingBands(message.format(band=wanted.positions[missing][0] + 1, image=name))
        return (wanted.positions[:, None] == have.positions).astype(float)
    if missing.any():
        lacking = wanted.wavelengths[missing]
        values = {"image": name, "count": len(lacking), "low": round(lacking.min()), "high": round(lacking.max())}
        if not have.spans(wanted):
            message = tr("{image} does not cover {count} of the model's wavelengths, between {low} and {high} nm.")
            raise LackingBands(message.format(**values))
        message = tr("{image} lacks {count} of the model's wavelengths, between {low} and {high} nm: interpolated.")
        feedback.warn(message.format(**values))
    if have.wavelengths.shape == wanted.wavelengths.shape and np.allclose(
        have.wavelengths, wanted.wavelengths, 0, _SAME_NM
    ):
        return np.eye(len(have.wavelengths))
    return np.array([_response(have, centre, width) for centre, width in zip(wanted.wavelengths, wanted.widths)])


def _response(have: Bands, centre: float, width: float) -> np.ndarray:
    """The same band if there is one; else a Gaussian mean of much narrower ones; else a linear interpolation."""
    distances = have.wavelengths - centre
    weights, nearest = np.zeros(len(distances)), np.abs(distances).argmin()
    below, above = np.flatnonzero(distances < 0), np.flatnonzero(distances > 0)
    same = abs(distances[nearest]) <= _SAME_NM and (width <= 1.5 * have.widths[nearest] or not have.widths[nearest])
    if not same and np.sum(np.abs(distances) < width / 2) > 1 and width > 1.5 * have.widths[nearest]:
        weights = np.exp(-((_SIGMAS_IN_FWHM * distances / width) ** 2) / 2) * (np.abs(distances) < width)
    elif same or not below.size or not above.size or not distances[nearest]:
        weights[nearest] = 1
    else:
        low, high = below[distances[below].argmax()], above[distances[above].argmin()]
        weights[low], weights[high] = distances[high], -distances[low]
    return weights / weights.sum()


def read_cube(image: Image, bands: str | None, differ: Differ, feedback: Feedback) -> Cube:
    listed, overrides = split_bands(bands)
    return Cube.of(read_image(image, overrides, differ, feedback, every_band=True), feedback, listed)


def _usable(reading: Reading) -> np.ndarray:
    """The positions of the bands that are not flagged, mostly nodata or constant."""
    good = np.array([not band.bad for band in reading.image.bands])
    varied = good & (np.fmax.reduce(reading.sample, axis=1) > np.fmin.reduce(reading.sample, axis=1))
    return np.flatnonzero(varied if varied.any() else good)
