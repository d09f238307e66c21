"""The band tables of the supported satellites, and how to tell from band codes and file names which one applies."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple


class SensorBand(NamedTuple):
    role: str | None
    wavelength_nm: float
    fwhm_nm: float


Sensor = Mapping[str, SensorBand]

MSI: Sensor = {  # Sentinel-2, in the order of the metadata's band_id
    "1": SensorBand("coastal", 443, 20),
    "2": SensorBand("blue", 490, 65),
    "3": SensorBand("green", 560, 35),
    "4": SensorBand("red", 665, 30),
    "5": SensorBand("rededge", 705, 15),
    "6": SensorBand(None, 740, 15),
    "7": SensorBand(None, 783, 20),
    "8": SensorBand("nir", 842, 115),
    "8A": SensorBand(None, 865, 20),
    "9": SensorBand(None, 945, 20),
    "10": SensorBand(None, 1375, 30),
    "11": SensorBand("swir1", 1610, 90),
    "12": SensorBand("swir2", 2190, 180),
}
OLI: Sensor = {  # Landsat 8 and 9, without the panchromatic, cirrus and thermal bands
    "1": SensorBand("coastal", 443, 16),
    "2": SensorBand("blue", 482, 60),
    "3": SensorBand("green", 561, 57),
    "4": SensorBand("red", 655, 37),
    "5": SensorBand("nir", 865, 28),
    "6": SensorBand("swir1", 1609, 85),
    "7": SensorBand("swir2", 2201, 187),
}
TM: Sensor = {  # Landsat 4, 5 and 7, without the panchromatic and thermal bands
    "1": SensorBand("blue", 485, 70),
    "2": SensorBand("green", 560, 80),
    "3": SensorBand("red", 660, 60),
    "4": SensorBand("nir", 835, 130),
    "5": SensorBand("swir1", 1650, 200),
    "7": SensorBand("swir2", 2215, 270),
}
MODIS: Sensor = {  # the land bands
    "1": SensorBand("red", 645, 50),
    "2": SensorBand("nir", 858, 35),
    "3": SensorBand("blue", 469, 20),
    "4": SensorBand("green", 555, 20),
    "5": SensorBand(None, 1240, 20),
    "6": SensorBand("swir1", 1640, 24),
    "7": SensorBand("swir2", 2130, 50),
}

LANDSAT_LEVEL_2 = (0.0000275, -0.2)  # the scale and offset of Collection 2

_NAMES = (
    (MSI, r"sentinel[-_ ]?2|s2[abcd]?(?![a-z0-9])|hls\.s30|msil[12]|t\d\d[a-z]{3}_\d{8}t\d{6}"),
    (OLI, r"landsat[-_ ]?0?[89](?!\d)|l[co]0[89](?!\d)|l[co][89]\d{13}|l[89](?![a-z0-9])|hls\.l30"),
    (TM, r"landsat[-_ ]?0?[457](?!\d)|l[te]0[457](?!\d)|l[te][457]\d{13}|vcid"),
    (MODIS, r"m[oy]d09|mcd43a4|sur_refl_b0|nadir_reflectance_band"),
)


def sensor_named(text: str) -> Sensor | None:
    """The sensor that a file name or a product id mentions."""
    found = [sensor for sensor, pattern in _NAMES if re.search(f"(?<![a-z0-9])(?:{pattern})", text.lower())]
    return found[0] if len(found) == 1 else None


def sensors_with(codes: Collection[str], hint: Sensor | None) -> list[Sensor]:
    """The sensors that may have bands of these codes. `hint` is the one that a name points to."""
    present = set(codes)
    if present & {"8A", "12"}:
        return [MSI]
    if hint is not None:
        return [hint]
    if present == set(TM):
        return [TM]
    if (
        present >= {"10", "11"}
        and "8" not in present
        or present - {"1", "9", "10"} == set(OLI) - {"1"}
        and "1" not in present
    ):
        return [OLI]
    is_unlike_landsat = not present & {"1", "5", "6", "7"} or ("11" in present and "5" not in present)
    if "8" in present and is_unlike_landsat:  # on Landsat, 8 is panchromatic
        return [MSI]
    return [MSI, OLI] if present & {"9", "10", "11"} else [OLI, TM, *[MSI] * ("8" in present)]
