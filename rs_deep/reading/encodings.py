"""What an image's numbers may stand for, by each kind of evidence."""

from __future__ import annotations

import re
from datetime import date
from typing import NamedTuple

import numpy as np

from rs_deep.i18n import tr
from rs_deep.raster.band import RADAR_ROLES
from rs_deep.raster.fill import MOST_IN_A_PICTURE
from rs_deep.raster.image import Image
from rs_deep.raster.sensors import LANDSAT_LEVEL_2, MSI
from rs_deep.reading.blanks import MOST_MULTISPECTRAL
from rs_deep.reading.roles import FINEST_SATELLITE_M, Order
from rs_deep.reading.survey import Survey
from rs_deep.reading.tables import LANDSAT_LEVEL_1, OPTICAL_ENCODINGS, RADAR_ENCODINGS, SENTINEL_2_OFFSET, Encoding
from rs_deep.reading.units import AMPLITUDE, BACKSCATTER, DECIBELS, PICTURE, POWER, REFLECTANCE, Units

# What each kind of evidence adds to the log of a reading's odds. Metadata and names outlast a file's conversion.
_DECLARED, _METADATA, _NAME, _DIGITS, _FOREIGN = 20.0, 11.0, 6.0, 7.0, -3.0
_FIRST_OFFSET = date(2022, 1, 25)  # though older scenes have since been reprocessed
# Words in the name of a file or a band, the units that they point to, and how strongly.
_NAMES = (
    (r"_l2s[pr]_|sr_b\d", (REFLECTANCE, *LANDSAT_LEVEL_2), _NAME),
    (r"l[cote]0\d_l1(?:tp|gt|gs)_", (REFLECTANCE, *LANDSAT_LEVEL_1), _NAME),
    (r"(?<![a-z0-9])n0[4-9]\d\d(?![a-z0-9])", (REFLECTANCE, 1e-4, SENTINEL_2_OFFSET), _NAME),
    (r"(?<![a-z0-9])n0[0-3]\d\d(?![a-z0-9])|^hls\.|_analytic\w*_sr|_sr_band\d", (REFLECTANCE, 1e-4, 0), _NAME),
    (r"\(raw\)", (REFLECTANCE, 1 / 65535, 0), _NAME),
    (r"_analytic(?!\w*_sr)|radiance", (PICTURE,), _NAME),
    # HyP3's six letters give the radiometry, then the scale.
    (r"amplitude|_[gs]a[uw][nf][ec][dm]_|_ga(?![a-z])", (AMPLITUDE,), _NAME),
    (r"power|linear|intensity|(?:sigma|gamma)0|_[gs]p[uw][nf][ec][dm]_|rtc-s1", (POWER,), _NAME / 2),
)


class Claim(NamedTuple):
    units: Units
    odds: float
    evidence: str
    stated: bool = False  # by the user or the file, so that the values can rule it out but never outvote it
    zero_is_fill: bool = False  # in any one band


def claims(survey: Survey, order: Order) -> list[Claim]:
    """Of the kind that suits these roles: backscatter, or else reflectance or a picture."""
    image, given, is_radar = survey.image, survey.given, any(role in RADAR_ROLES for role in order.roles)
    kinds: tuple[str, ...] = BACKSCATTER if is_radar else (REFLECTANCE, PICTURE)
    if given.scale is not None or given.offset is not None:
        kinds = tuple(kind for kind in kinds if kind == given.units or (not given.units and kind != PICTURE))
        scale = given.scale or (1e-4 if kinds == (REFLECTANCE,) else 1)
        return [
            _stated(image, Units.alike(kind, len(image.bands), scale, given.offset or 0), "BANDS") for kind in kinds
        ]
    found = _declared(image, order, is_radar)
    if image.dtype != np.uint8:
        encodings = RADAR_ENCODINGS if is_radar else OPTICAL_ENCODINGS
        found += [_encoded(survey, order, encoding) for encoding in encodings if _can_hold(survey, encoding)]
    if not is_radar:
        found += [*_by_metadata(survey, order), _as_picture(survey, order)]
    return (
        [claim._replace(evidence="BANDS") for claim in found if claim.units.kind == given.units]
        if given.units
        else found
    )


def _stated(image: Image, units: Units, evidence: str, odds: float = 0) -> Claim:
    odds += next((item.odds for item in RADAR_ENCODINGS if item.kind == units.kind), 0)
    return Claim(units, _DECLARED + odds + _named(image, units), evidence, stated=True)


def _declared(image: Image, order: Order, is_radar: bool) -> list[Claim]:
    scale, offset = np.array([(band.scale, band.offset) for band in image.bands]).T
    if (scale == 1).all() and not offset.any():
        return []
    kinds = BACKSCATTER if is_radar else (REFLECTANCE,)
    found = [_stated(image, Units(kind, scale, offset), tr("the file's scale")) for kind in kinds]
    if not is_radar and np.allclose(scale, 1e-4) and len(scale) <= MOST_MULTISPECTRAL:
        # Catalogues declare Sentinel-2's offset for pixels that lack it, and the reverse.
        other = Units.alike(REFLECTANCE, len(scale), 1e-4, 0 if offset.any() else SENTINEL_2_OFFSET)
        odds = -7 if offset.any() else _FOREIGN * (1 + 2 * (order.sensor not in (MSI, None)))
        found.append(_stated(image, other, tr("the file's scale and the values"), odds))
    return found


def _named(image: Image, units: Units) -> float:
    text = f"{image.title} {image.bands[0].name}".lower()
    key = (units.kind, float(units.scale[0]), float(units.offset[0]))
    return max(
        (odds for words, meant, odds in _NAMES if key[: len(meant)] == meant and re.search(words, text)), default=0
    )


def _can_hold(survey: Survey, encoding: Encoding) -> bool:
    """Whole numbers hold no fractions."""
    return encoding.kind == DECIBELS or encoding.scale < 0.1 or not survey.digits.are_whole


def _encoded(survey: Survey, order: Order, encoding: Encoding) -> Claim:
    image, digits = survey.image, survey.digits
    units = Units.alike(encoding.kind, len(image.bands), encoding.scale, encoding.offset)
    named, odds = _named(image, units), encoding.odds + _of_maker(encoding, image, order)
    if encoding.kind == REFLECTANCE:
        odds += _DIGITS * digits.were_a_products(encoding.scale, encoding.offset)
        # Thousandths are too coarse to be whole numbers, and finer steps come as such unless they were resampled.
        odds -= (
            2.5
            if digits.are_whole and encoding.scale >= 1e-3
            else 1.5 * (encoding.scale < 1e-3 and not digits.are_whole)
        )
    evidence = tr("the name and the values") if named else tr("the values")
    return Claim(units, odds + named, evidence, zero_is_fill=encoding.offset < 0 and digits.are_whole)


def _of_maker(encoding: Encoding, image: Image, order: Order) -> float:
    size, count = image.grid.resolution_m, len(image.bands)
    if encoding.maker == "drone":
        return 0 if "rededge" in order.roles and count <= 6 and (size or 0) < FINEST_SATELLITE_M else 3 * _FOREIGN
    if not encoding.maker:
        return 0
    if count > MOST_MULTISPECTRAL or (size and size < FINEST_SATELLITE_M):
        return 3 * _FOREIGN
    if order.sensor and (order.sensor is MSI) != (encoding.maker == "sentinel"):
        return _FOREIGN
    return -2.0 * bool(encoding.maker == "sentinel" and image.date and image.date < _FIRST_OFFSET)


def _by_metadata(survey: Survey, order: Order) -> list[Claim]:
    """It describes whole numbers. Bands that it leaves out, such as thermal ones, have no role."""
    image, calibration = survey.image, survey.image.calibration
    if not calibration or any(
        role and band.number not in calibration.bands for band, role in zip(image.bands, order.roles)
    ):
        return []
    some = next(iter(calibration.bands.values()))
    scale, offset = np.array([calibration.bands.get(band.number, some) for band in image.bands]).T
    odds = _METADATA + _FOREIGN * (not survey.digits.are_whole)
    is_stack = image.dtype.kind == "u" and len(image.bands) <= MOST_MULTISPECTRAL
    return [Claim(Units(REFLECTANCE, scale, offset), odds, calibration.file, zero_is_fill=is_stack)]


def _as_picture(survey: Survey, order: Order) -> Claim:
    image, units = survey.image, survey.picture
    few, size = len(image.bands) <= MOST_IN_A_PICTURE, image.grid.resolution_m
    odds = (-3.0 if few else -7.0) + _FOREIGN * bool(order.sensor)
    if image.dtype == np.uint8:
        odds = 0
    elif survey.digits.eight_bit_step:  # a dark sea in several bands has as few values
        odds += _DIGITS + 2 if few else 5 * (units.scale[0] in (1 / 255, 1 / 65535))
    elif size and size < FINEST_SATELLITE_M and len(image.bands) <= 8:
        # A drone's multispectral camera gives reflectance, and other cameras hardly ever do.
        is_measured = "rededge" in order.roles or ("nir" in order.roles and survey.digits.distinct[-1] < 3)
        odds += 3 if is_measured else 12
    return Claim(units, odds + _named(image, units), tr("the values"))
