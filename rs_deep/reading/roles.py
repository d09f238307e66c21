"""Which band may be which: as the user or the file says, or as sensors and well-known layouts order them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.raster.band import RADAR_ROLES, ROLES, Band
from rs_deep.raster.image import Image
from rs_deep.raster.names import code_named, role_named
from rs_deep.raster.quality import ALPHA
from rs_deep.raster.sensors import MSI, OLI, TM, Sensor, sensor_named, sensors_with
from rs_deep.reading.given import Given
from rs_deep.reading.namesakes import named_roles
from rs_deep.reading.tables import LAYOUTS, Layout
from rs_deep.text import words

Roles = tuple["str | None", ...]  # one for each band

FINEST_SATELLITE_M = 2.9  # PlanetScope's pixels have 3 m; what is finer seldom comes as reflectance
_DRONE_M = 0.5
_OF_ONE_SENSOR = "(?i)vcid|sur_refl|nadir_reflectance"  # in a band's name
_IN_TITLES: dict[tuple[str, ...], str] = {  # a hint, since a stack from blue to red is called RGB too
    ("red", "green", "blue"): r"\b(?:rgb[ni]?|b?4 ?b?3 ?b?2|true colou?r)\b",
    ("blue", "green", "red"): r"\b(?:bgrn?|b?2 ?b?3 ?b?4)\b",
    ("nir", "red", "green"): r"\b(?:cir|nrg|irg|b?8 ?b?4 ?b?3)\b",
}
_RANGES_NM = {  # lowest, best, highest
    "coastal": (420, 443, 449),
    "blue": (450, 485, 520),
    "green": (521, 560, 600),
    "red": (620, 660, 690),
    "rededge": (700, 710, 750),
    "nir": (760, 842, 900),
    "swir1": (1540, 1610, 1750),
    "swir2": (2050, 2200, 2350),
}


class Order(NamedTuple):
    roles: Roles
    odds: float  # the log of how likely it is, before the values are seen
    evidence: str
    sensor: Sensor | None = None


def stated_order(image: Image, given: Given) -> Order | None:
    """The roles that the user gives, or that names, wavelengths or the band codes of one sensor leave no doubt of."""
    bands, hint = image.bands, sensor_of(image)
    if given.roles:
        if absent := set(given.roles.values()) - {band.number for band in bands}:
            message = tr("{name} has no band {number} of measurements.")
            raise RsDeepError(message.format(name=image.name, number=min(absent)))
        by_number = {number: role for role, number in given.roles.items()}
        return Order(tuple(by_number.get(band.number) for band in bands), 0, "BANDS", hint)
    named = named_roles(bands)
    named = [("nir" if "nir" not in named else None) if role == "narrow nir" else role for role in named]
    coded = [] if any(band.wavelength_nm for band in bands) else _sensors(bands, hint)
    if len(coded) == 1 and not _are_positions(bands):
        return Order(_by_wavelength(_located(bands, coded[0]), named), 0, tr("the bands' names"), coded[0])
    roles = _by_wavelength(bands, named)
    if not any(roles) and "nir" in [band.tag for band in bands]:  # no program writes that tag unasked
        return Order(tuple(band.tag if band.tag in ROLES else None for band in bands), 0, tr("the colour tags"), hint)
    evidence = tr("the bands' names") if any(named) else tr("the bands' wavelengths")
    return Order(roles, 0, evidence, hint) if any(roles) else None


def possible_orders(image: Image, stated: Order | None, is_picture: bool) -> list[Order]:
    """The orders among which the values must choose. `is_picture` tells that they are, or once were, 8-bit."""
    bands, hint = image.bands, sensor_of(image)
    if stated:  # such as three named colours and a fourth band
        free = stated.evidence != "BANDS" and len(bands) == 4 and stated.roles[3] is None and _is_unnamed(bands[3])
        fuller = free and set(stated.roles) == {"red", "green", "blue", None}
        return [stated._replace(roles=(*stated.roles[:3], "nir"))] if fuller else [stated]
    if len(bands) == 1:
        role = role_named(image.title)
        return [Order((role,), 0, tr("the file's name"))] if role in RADAR_ROLES else []
    orders, positions = [], _are_positions(bands)
    for rank, sensor in enumerate(_sensors(bands, hint) if len(bands) >= 7 or not positions else ()):
        odds = (1.5 if positions else 0) - rank * (1 if len(bands) > 4 else 3)
        roles = _by_wavelength(_located(bands, sensor), [None] * len(bands))
        orders.append(Order(roles, odds, tr("the bands' names and values"), hint))
    if orders and not positions:
        return orders
    kept = [index for index, band in enumerate(bands) if not band.derived]
    for layout in (layout for layout in LAYOUTS if len(layout.bands) == len(kept)):
        placed = {index: name for index, name in zip(kept, layout.bands) if name in ROLES}
        roles = tuple(map(placed.get, range(len(bands))))
        orders.append(Order(roles, *_odds(layout, image, is_picture), hint))
    return orders


def sensor_of(image: Image) -> Sensor | None:
    """The one that the name of the file or of a band points to."""
    names = " ".join(band.name for band in image.bands[:16])
    return sensor_named(image.title) or (sensor_named(names) if re.search(_OF_ONE_SENSOR, names) else None)


def _odds(layout: Layout, image: Image, is_picture: bool) -> tuple[float, str]:
    """Colour tags are a strong hint and no more: programs write red, green, blue on any three bands."""
    odds, evidence, size = layout.odds, tr("the order and the values"), image.grid.resolution_m
    tags = [band.tag for band in image.bands if band.tag not in (None, ALPHA)]
    if layout.family == "drone":
        odds += 2 if size and size < _DRONE_M else -3 if size and size > 6.5 else -1
        odds -= 5 * is_picture
    if re.search("(?i)_analytic", image.title):  # Planet's begin with blue, whatever their tags
        return odds + 7 * (layout.bands[0] in ("blue", "coastal")), tr("the file's name")
    if len(image.bands) <= 4 and (hint := _IN_TITLES.get(layout.bands[:3])) and re.search(hint, words(image.title)):
        odds += 3
    if len(image.bands) <= 4 and len(tags) >= 3 and tuple(tags) == layout.bands[: len(tags)]:
        odds, evidence = odds + (4 if is_picture or tags[0] != "red" else 2), tr("the colour tags")
    if layout.family in ("picture", "stack"):
        if is_picture:
            odds -= 6 * (layout.family == "stack")
        elif len(image.bands) == 4:
            odds -= layout.family == "picture"
    return odds - 8 * (is_picture and layout.bands[0] in RADAR_ROLES), evidence


def _codes(bands: Sequence[Band]) -> list[str | None]:
    return [code_named(band.name) for band in bands]


def _are_positions(bands: Sequence[Band]) -> bool:
    """Any program may call its bands B1, B2, ..."""
    plain = not any(re.search(f"{_OF_ONE_SENSOR}|sr_b", band.name) for band in bands)
    return plain and all(code in (None, str(band.number)) for band, code in zip(bands, _codes(bands)))


def _sensors(bands: Sequence[Band], hint: Sensor | None) -> list[Sensor]:
    codes = [code for code in _codes(bands) if code]
    surface = {code for band, code in zip(bands, _codes(bands)) if "sr_b" in band.name.lower()}
    if "6" in surface or surface >= {"2", "3", "4", "5", "7"}:  # only Landsat 8 and 9 have a reflective band 6
        return [OLI if "6" in surface else TM]
    found = sensors_with(codes, hint) if len(set(codes)) > 1 else []
    return [sensor for sensor in found if sensor is not MSI or not surface]


def _located(bands: Sequence[Band], sensor: Sensor) -> list[Band]:
    known = (sensor.get(code or "") for code in _codes(bands))
    return [replace(b, wavelength_nm=k.wavelength_nm, fwhm_nm=k.fwhm_nm) if k else b for b, k in zip(bands, known)]


def with_order(image: Image, order: Order) -> Image:
    """With each band's role, and the wavelengths that go with a sensor's band codes."""
    bands, coded = image.bands, _sensors(image.bands, order.sensor)
    if not any(band.wavelength_nm for band in bands):
        sensors = (_located(bands, sensor) for sensor in coded)
        bands = tuple(
            next((found for found in sensors if _by_wavelength(found, [None] * len(found)) == order.roles), bands)
        )
    return image.select([replace(band, role=role) for band, role in zip(bands, order.roles)])


def _by_wavelength(bands: Sequence[Band], named: Sequence[str | None]) -> Roles:
    """Each role that no name gives goes to the nearest band in its range."""
    roles = list(named)
    for role, (lowest, best, highest) in _RANGES_NM.items():
        distances = {
            index: abs(band.wavelength_nm - best)
            for index, band in enumerate(bands)
            if band.wavelength_nm and lowest <= band.wavelength_nm <= highest and not band.bad and not roles[index]
        }
        if distances and role not in roles:
            roles[min(distances, key=distances.__getitem__)] = role
    return tuple(roles)


def _is_unnamed(band: Band) -> bool:
    return not (band.wavelength_nm or band.derived) and bool(re.fullmatch(r"(?i)(b|band|layer)?[ _]?\d*", band.name))
