"""The band orders and the encodings that files come in, each with the log of how common it is."""

from __future__ import annotations

from typing import NamedTuple

from rs_deep.raster.sensors import LANDSAT_LEVEL_2
from rs_deep.reading.units import AMPLITUDE, DECIBELS, POWER, REFLECTANCE


class Layout(NamedTuple):
    bands: tuple[str, ...]  # roles, and names of what no model uses
    odds: float
    family: str = ""  # "picture" is usual for 8-bit colours, "stack" for measurements, "drone" for small pixels


def _layout(bands: str, odds: float = 0, family: str = "") -> Layout:
    return Layout(tuple(bands.split()), odds, family)


LAYOUTS = (
    _layout("vv vh"),
    _layout("vh vv", -1),
    _layout("green nir", -2),
    _layout("red nir", -2),
    _layout("nir green", -4),
    _layout("red green blue", 0, "picture"),
    _layout("blue green red", 0, "stack"),
    _layout("nir red green", -4),
    _layout("green red nir", -5),
    _layout("vv vh extra", -2),  # the incidence angle, or a ratio
    _layout("vh vv extra", -3),
    _layout("red green blue nir", 0, "picture"),
    _layout("blue green red nir", 0, "stack"),
    _layout("nir red green blue", -6),
    _layout("green red rededge nir", -2, "drone"),  # Sequoia, Mavic 3M
    _layout("blue green red rededge nir", -1, "drone"),  # MicaSense, RapidEye
    _layout("blue green red nir rededge", -2, "drone"),
    _layout("blue green red nir swir1", -1),
    _layout("blue green red nir swir1 swir2"),
    _layout("red green blue nir swir1 swir2", -4),
    _layout("blue green red rededge nir thermal", -3, "drone"),  # Altum
    _layout("coastal blue green red nir swir1 swir2"),  # Landsat 8 and 9
    _layout("blue green red nir swir1 thermal swir2"),  # Landsat 4 to 7
    _layout("blue green red nir swir1 swir2 thermal", -2),  # or a mask
    _layout("coastal blue green_i green yellow red rededge nir"),  # PlanetScope
    _layout("coastal blue green yellow red rededge nir nir2", -1),  # WorldView
    _layout("coastal blue green red nir swir1 swir2 thermal", -2),
    _layout("blue green red nir swir1 thermal thermal swir2", -3),
    _layout("blue green red nir swir1 thermal thermal swir2 pan"),  # Landsat 7
    _layout("coastal blue green red nir swir1 swir2 thermal thermal", -1),
    _layout("blue green red rededge edge2 edge3 nir nir2 swir1 swir2"),  # Sentinel-2 from here on
    _layout("blue green red nir rededge edge2 edge3 nir2 swir1 swir2", -3),
    _layout("coastal blue green red rededge edge2 edge3 nir nir2 swir1 swir2"),
    _layout("coastal blue green red rededge edge2 edge3 nir vapour cirrus swir1", -3),
    _layout("coastal blue green red nir swir1 swir2 pan cirrus thermal thermal", -1),  # Landsat 8 and 9
    _layout("coastal blue green red rededge edge2 edge3 nir nir2 vapour swir1 swir2"),
    _layout("coastal blue green red rededge edge2 edge3 nir nir2 vapour cirrus swir1 swir2"),
    _layout("coastal blue green red rededge edge2 edge3 nir vapour cirrus swir1 swir2 nir2", -2),
    _layout("coastal blue green red rededge edge2 edge3 nir nir2 vapour swir1 swir2 thermal", -2),  # or a mask
)


class Encoding(NamedTuple):
    kind: str
    scale: float
    offset: float
    odds: float
    maker: str = ""  # "sentinel", "landsat" or "drone", where only that one's imagery is stored so


SENTINEL_2_OFFSET = -0.1  # from processing baseline 04.00
LANDSAT_LEVEL_1 = (2.5e-5, -0.125)  # with the sun 53 degrees high
OPTICAL_ENCODINGS = (
    Encoding(REFLECTANCE, 1, 0, 0),
    Encoding(REFLECTANCE, 1, SENTINEL_2_OFFSET, -1.5, "sentinel"),
    Encoding(REFLECTANCE, 1e-4, 0, 0),
    Encoding(REFLECTANCE, 1e-4, SENTINEL_2_OFFSET, -1, "sentinel"),
    Encoding(REFLECTANCE, 1 / 65535, 0, -2),  # the Copernicus Browser's
    Encoding(REFLECTANCE, *LANDSAT_LEVEL_2, -1, "landsat"),
    Encoding(REFLECTANCE, *LANDSAT_LEVEL_1, -4, "landsat"),
    Encoding(REFLECTANCE, 0.275, -0.2, -7, "landsat"),  # level 2 divided by 10,000, as if it were Sentinel-2
    Encoding(REFLECTANCE, 1 / 32768, 0, 0, "drone"),
    Encoding(REFLECTANCE, 1e-3, 0, -2.5),
    Encoding(REFLECTANCE, 1e-2, 0, -2.5),
)
RADAR_ENCODINGS = (
    Encoding(DECIBELS, 1, 0, 0),
    Encoding(DECIBELS, 0.1, 0, -2),
    Encoding(DECIBELS, 0.01, 0, -1),
    Encoding(POWER, 1, 0, 0),
    Encoding(AMPLITUDE, 1, 0, -1),
)
