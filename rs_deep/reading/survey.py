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
    def digits(self) -> Digits:
        return Digits.of(self.sample.values[self.live])

    @cached_property
    def picture(self) -> Units:
        """Its units, if it is a picture."""
        units, count = (
            picture_units(self.sample.values[self.live], self.image.dtype, self.digits),
            len(self.image.bands),
        )
        return units if len(self.live) == count else Units.alike(PICTURE, count, units.scale.min())

    @property
    def looks_eight_bit(self) -> bool:
        few = len(self.image.bands) <= MOST_IN_A_PICTURE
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
    if sample.inner.sum() > min(500, sample.inner.size / 2):
        sample = sample.where(sample.inner)
    image = replace(image, masks=tuple(_fitted(mask, image, sample) for mask in image.masks))
    stated = stated and _restated(image, given, stated)
    return Survey(whole, image, given, stated, sample, fill)


def _restated(image: Image, given: Given, stated: Order) -> Order | None:
    """For the bands that are left. In a cube, the neighbour of a dead band takes its role."""
    if len(image.bands) > MOST_MULTISPECTRAL and not given.roles:
        return stated_order(image, given)
    return stated._replace(roles=tuple(band.role for band in image.bands))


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
    return image.select([replace(b, bad=b.bad or count <= least) for b, count in zip(image.bands, counts)]), sample


def _fitted(mask: Mask, image: Image, sample: Sample) -> Mask:
    """A mask among fractions may have been scaled along with them."""
    if mask.kind == ALPHA or image.dtype.kind != "f":
        return mask
    row, column = sample.places[:, sample.places.shape[1] // 2].tolist()
    window = Window(column, row, 1, 1).grown(16).intersection(image.grid.window) or image.grid.window
    with image.reporting_damage():
        return mask.fitted(image.pixel_source().GetRasterBand(mask.number).ReadAsArray(*window))
