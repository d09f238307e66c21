"""What is declared about a band, and about what its numbers mean."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

OPTICAL_ROLES = ("coastal", "blue", "green", "red", "rededge", "nir", "swir1", "swir2")
RADAR_ROLES = ("vv", "vh", "hh", "hv")
ROLES = OPTICAL_ROLES + RADAR_ROLES
RGB = ("red", "green", "blue")


@dataclass(frozen=True)
class Band:
    """A band as its file declares it: physical value = stored value * scale + offset.

    `number` counts from 1 in the file, as QGIS shows it. `bad` bands hold no usable data. `tag` is the colour
    interpretation, which many programs write without asking: a colour, or "alpha". A `derived` band is an index,
    a height or a class.
    """

    number: int
    name: str = ""
    role: str | None = None
    wavelength_nm: float | None = None
    fwhm_nm: float | None = None
    scale: float = 1.0
    offset: float = 0.0
    nodata: float | None = None
    bad: bool = False
    tag: str | None = None
    derived: bool = False


@dataclass(frozen=True)
class Calibration:
    """What a metadata file says takes each band to reflectance. The pixels may have been converted since."""

    file: str
    bands: Mapping[int, tuple[float, float]]  # scale and offset, by band number
