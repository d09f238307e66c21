"""What is known about one band."""

from __future__ import annotations

from dataclasses import dataclass

OPTICAL_ROLES = ("coastal", "blue", "green", "red", "rededge", "nir", "swir1", "swir2")
RADAR_ROLES = ("vv", "vh")
ROLES = OPTICAL_ROLES + RADAR_ROLES


@dataclass(frozen=True)
class Band:
    """A band as its file declares it: physical value = stored value * scale + offset.

    `number` counts from 1 in the file, as QGIS shows it. `bad` bands hold no usable data.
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
