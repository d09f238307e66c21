"""What is known of an image before its readings are weighed: stated roles, fill, and a sample of valid pixels."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Window
from rs_deep.i18n import tr
from rs_deep.raster.fill import MOST_IN_A_PICTURE, Fill
from rs_deep.raster.image import Image
from rs_deep.raster.quality import ALPHA, Mask
from rs_deep.reading.blanks import MOST_MULTISPECTRAL, find_blanks, with_alpha
from rs_deep.reading.digits import Digits
from rs_deep.reading.given import Given
from rs_deep.reading.pictures import picture_units
from rs_deep.reading.roles import Order, stated_order, with_order
from rs_deep.reading.sample import USUAL_FILLS, Sample, take_sample
from rs_deep.reading.units import PICTURE, Units


class Empty(RsDeepError):
    """The image has no valid pixel."""


@dataclass(frozen=True, eq=False)
class Survey:
    whole: Image
    image: Image
    given: Given
    stated: Order | None
    sample: Sample  # finite and free of fill, but for bands that are `bad`
    fill: Fill

    @cached_property
    def live(self) -> list[int]:
        """The positions of the bands that hold data."""
        return [index for index, band in enumerate(self.image.bands) if not band.bad]

    @cached_property
    def measured(self) -> list[int]:
        """Those of them that are not derived, if any is."""
        return [index for index in self.live if not self.image.bands[index].derived] or self.live

    @cached_property
    def digits(self) -> Digits:
        return Digits.of(self.sample.values[self.measured])

    @cached_property
    def picture(self) -> Units:
        """Its units, if it is a picture."""
        own = picture_units(self.sample.values[self.measured], self.image.dtype, self.digits)
        units = Units.alike(PICTURE, len(self.image.bands), own.scale.min())
        units.scale[self.measured], units.offset[self.measured] = own.scale, own.offset
        return units

    @property
    def looks_eight_bit(self) -> bool:
        few = len(self.measured) <= MOST_IN_A_PICTURE
        return bool(self.picture.scale[0] == 1 / 255 or (few and self.digits.eight_bit_step))


def no_valid_pixel(name: str) -> Empty:
    return Empty(tr("{name} has no valid pixel: all of it is nodata or fill.").format(name=name))


def survey(whole: Image, given: Given, every_band: bool, feedback: Feedback) -> Survey:
    """Unless `every_band` is wanted, those without a role are not read where the roles are stated."""
    image = whole
    if isinstance(given.nodata, float):
        value = float(np.float32(given.nodata)) if image.dtype == np.float32 else given.nodata
        image = replace(image, nodata_ranges=(*image.nodata_ranges, (value, value)))
    if stated := stated_order(image, given):
        bands = with_order(image, stated).bands
        few = 7 < len(bands) <= MOST_MULTISPECTRAL and not every_band and bands[-1].tag != ALPHA
        image = image.select([band for band in bands if band.role] if few else bands)
    image, sample = with_alpha(image, take_sample(image, feedback))
    image, sample = _without_dead_bands(image, sample)
    live = [index for index, band in enumerate(image.bands) if not band.bad]
    fill, kept = Fill(), np.isfinite(sample.values[live]).all(axis=0)
    if given.nodata != "none" and kept.any():
        fill, clean = find_blanks(image.select([image.bands[index] for index in live]), sample.values[live])
        kept &= clean
    if not live or not kept.any():
        raise no_valid_pixel(whole.name)
    sample = sample.where(kept)
    image = image if given.roles else _with_additions(image, sample.values)
    if sample.inner.sum() > min(500, sample.inner.size / 2):
        sample = sample.where(sample.inner)
    image = replace(image, masks=tuple(_fitted(mask, image, sample) for mask in image.masks))
    stated = stated and _restated(image, given, stated)
    return Survey(whole, image, given, stated, sample, fill)


def _restated(image: Image, given: Given, stated: Order) -> Order | None:
    """For the bands that are left. In a cube, the neighbour of a dead band takes its role."""
    if len(image.bands) > MOST_MULTISPECTRAL and not given.roles:
        return stated_order(image, given)
    return stated._replace(roles=tuple(None if band.bad else band.role for band in image.bands))


def _without_dead_bands(image: Image, sample: Sample) -> tuple[Image, Sample]:
    """Bands that are mostly nodata or fill are marked bad. In a picture, one band alone reaches the nodata value."""
    values = sample.values
    if len(values) <= MOST_IN_A_PICTURE and image.dtype == np.uint8:
        declared = np.array([[band.nodata or 0] for band in image.bands], np.float32)
        restored = np.where(
            np.isnan(values) & np.isin(declared, (0, 255)) & ~np.isnan(values).all(axis=0), declared, values
        )
        return image, sample if image.nodata_ranges else replace(sample, values=restored)
    counts = (np.isfinite(values) & ~np.isin(values, [fill for fill in USUAL_FILLS if fill < -999])).sum(axis=1)
    least = counts.max(initial=0) / 2 if len(values) > MOST_MULTISPECTRAL else 0
    dead = (counts <= least) | _constant(values)
    return image.select([replace(b, bad=b.bad or bool(flag)) for b, flag in zip(image.bands, dead)]), sample


def _constant(values: np.ndarray) -> np.ndarray:
    """The bands with one value where others show a landscape. Over open water the infrared may well be 0 throughout."""
    if len(values) > MOST_MULTISPECTRAL or values.shape[1] < 500:
        return np.zeros(len(values), bool)
    flat = np.fmax.reduce(values, axis=1) == np.fmin.reduce(values, axis=1)
    if not flat.any():
        return flat
    low, high = np.percentile(np.nan_to_num(values), [2, 98], axis=1)
    brightest = np.where(flat, -np.inf, np.abs(high)).argmax()
    return flat & (high[brightest] - low[brightest] > abs(high[brightest]) / 3)


def _with_additions(image: Image, values: np.ndarray) -> Image:
    """Stacking loses the names of an index or of heights. They come last, in numbers that the first bands lack."""
    bands, first = list(image.bands), values[:3]
    if not 3 < len(bands) <= MOST_MULTISPECTRAL or not np.isfinite(first).all():
        return image
    low, high = first.min(), np.percentile(first, 98)
    is_picture = low >= 0 and 30 < high <= first.max() <= 255 and not (first % 1).any()
    for index in range(len(bands) - 1, 2, -1):
        own = values[index]
        is_unlike = (
            (is_picture and (own.min() < 0 or own.min() > 255 or (own % 1).any()))
            or (high > 30 and np.abs(own).max() < 3 and (own % 1).any())
            or (low > -1 and high < 2 and np.median(own) > 10)
        )
        if bands[index].role or not (is_unlike or bands[index].derived):
            break
        bands[index] = replace(bands[index], derived=True)
    return image.select(bands)


def _fitted(mask: Mask, image: Image, sample: Sample) -> Mask:
    """A mask among fractions may have been scaled along with them."""
    if mask.kind == ALPHA or image.dtype.kind != "f":
        return mask
    row, column = sample.places[:, sample.places.shape[1] // 2].tolist()
    window = Window(column, row, 1, 1).grown(16).intersection(image.grid.window) or image.grid.window
    with image.reporting_damage():
        return mask.fitted(image.pixel_source().GetRasterBand(mask.number).ReadAsArray(*window))
