"""Whether two readings of an image would give different maps, judged on its sample without running a model."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from rs_deep.raster.band import RADAR_ROLES, RGB
from rs_deep.reading.reading import Reading
from rs_deep.reading.units import PICTURE, REFLECTANCE

Differ = Callable[[Reading, Reading], bool]

WHITE_REFLECTANCE = 0.275  # what shows as white in true colour, as in EuroSAT's pictures
_SHARE = 0.02  # of the pixels


def never(one: Reading, other: Reading) -> bool:
    return False


def in_units(one: Reading, other: Reading) -> bool:
    return one.units.kind != other.units.kind or not np.allclose(
        [one.units.scale, one.units.offset], [other.units.scale, other.units.offset], 0.05, 0
    )


def in_colour(one: Reading, other: Reading) -> bool:
    first, second = true_colours(one), true_colours(other)
    if first is None or second is None:
        return first is not second
    return bool(np.mean(np.abs(first - second).max(axis=0) > 0.1) > _SHARE)


def in_water(one: Reading, other: Reading) -> bool:
    first, second = _cover(one), _cover(other)
    if first is None or second is None:
        return first is not second or in_colour(one, other)
    return bool(np.mean(first != second) > _SHARE)


def true_colours(reading: Reading) -> np.ndarray | None:
    """The sample's red, green and blue, from 0 to 1."""
    colours = reading.of_roles(RGB)
    if colours is None:
        return None
    return (colours.units.apply(colours.sample) / (1 if colours.units.kind == PICTURE else WHITE_REFLECTANCE)).clip(
        0, 1
    )


def _cover(reading: Reading) -> np.ndarray | None:
    """Each sampled pixel as land, water, or cloud or snow; None without radar or infrared."""
    if radar := [role for role in RADAR_ROLES if role in reading.roles]:
        chosen = reading.of_roles(radar[:1]) or reading
        return chosen.units.decibels(chosen.sample)[0] < (-16 if radar[0] in ("vv", "hh") else -23)
    values = reading.units.apply(reading.sample) * (1 if reading.units.kind == REFLECTANCE else WHITE_REFLECTANCE)
    band = {band.role: row.clip(0.005) for band, row in zip(reading.image.bands, values)}
    if not band.keys() >= {"green", "red", "nir"}:
        return None
    green, infrared = band["green"], band.get("swir1", band["nir"])
    wet = (green > 0.7 * infrared + 0.3 * band["nir"]) & (band["nir"] < 0.2)
    return np.where(band.get("blue", green) > 0.3, 2 + (infrared < 0.15), wet)
