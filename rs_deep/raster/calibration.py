"""The scale and offset of each band, from the text of a product's metadata file."""

from __future__ import annotations

import math
import re

from rs_deep.raster.dates import date_in
from rs_deep.raster.sensors import MSI
from rs_deep.text import number

Calibration = dict[str, tuple[float, float]]  # by band code

LANDSAT_LEVEL_2 = (0.0000275, -0.2)
# The sun's irradiance in W / (m2 um) in the bands of TM (Chander, Markham and Helder 2009); ETM+ is within 3 %.
_IRRADIANCE = {"1": 1983, "2": 1796, "3": 1536, "4": 1031, "5": 220, "7": 83.44}


def sentinel2(text: str) -> Calibration:
    """From MTD_MSIL1C.xml or MTD_MSIL2A.xml. Baselines before 04.00 list no offsets."""
    divisor = number(_value(text, "(?:L2A_)?(?:BOA_)?QUANTIFICATION_VALUE(?:[^<>]{0,30})"))
    if not divisor or divisor < 1:
        return {}
    offsets = dict(re.findall(r"(?:BOA|RADIO)_ADD_OFFSET band_id=.(\d{1,2}).>\s*([^<]{1,20})<", text))
    return {code: (1 / divisor, (number(offsets.get(str(i))) or 0) / divisor) for i, code in enumerate(MSI)}


def landsat_level_1(text: str) -> Calibration:
    """Top-of-atmosphere reflectance from an MTL file, in its text, XML or JSON form."""
    elevation, day = number(_value(text, "SUN_ELEVATION")), date_in(_value(text, "DATE_ACQUIRED"))
    if not elevation or not 1 <= elevation <= 90:
        return {}
    sun, result = math.sin(math.radians(elevation)), {}
    distance = 1 - 0.01672 * math.cos(math.radians(0.9856 * (day.timetuple().tm_yday - 4))) if day else 1
    for code in "1234567":
        factors = {"REFLECTANCE": 1.0}
        if code in _IRRADIANCE:  # older files give radiance only
            factors["RADIANCE"] = math.pi * distance**2 / _IRRADIANCE[code]
        for kind, factor in factors.items():
            scale, offset = (number(_value(text, f"{kind}_{part}_BAND_{code}")) for part in ("MULT", "ADD"))
            if scale and offset is not None:
                result[code] = (scale * factor / sun, offset * factor / sun)
                break
    return result


def _value(text: str, key: str) -> str:
    found = re.search(rf'(?<![\w/]){key}"? ?[=:>]\s{{0,20}}"?([-+.\w]{{1,40}})', text)
    return found[1] if found else ""
