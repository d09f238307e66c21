"""Which band is which: from the user, from the file, or from a well-known layout that the values bear out."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.raster.band import ROLES, Band
from rs_deep.raster.image import Image
from rs_deep.raster.names import role_named
from rs_deep.text import number

_OPTICAL = ("blue", "green", "red", "nir", "swir1", "swir2")
# By the number of bands, where the roles above may lie.
_LAYOUTS: dict[int, list[tuple[int, ...]]] = {
    3: [(1, 2, 3)],
    4: [(1, 2, 3, 4)],
    6: [(1, 2, 3, 4, 5, 6)],
    7: [(2, 3, 4, 5, 6, 7), (1, 2, 3, 4, 5, 7)],  # Landsat 8 and 9; Landsat 4 to 7 with the thermal band
    8: [(2, 4, 6, 8)],  # PlanetScope
    10: [(1, 2, 3, 7, 9, 10)],  # Sentinel-2 from here on
    11: [(2, 3, 4, 8, 10, 11)],
    12: [(2, 3, 4, 8, 11, 12)],
    13: [(2, 3, 4, 8, 12, 13), (2, 3, 4, 8, 11, 12)],
}
_ENTRY = re.compile(
    r"\s*([^\W\d][\w ]{0,20}?)\s*[=:]\s*([-+]?\d{1,9}(?:[.,]\d{1,12}(?:e-?\d{1,2})?|e-?\d{1,2})?)\s*[,;]?"
)


def find_roles(image: Image, text: str | None = None) -> Image:
    """The image with a role on each band whose role is known. `text` is the BANDS parameter."""
    roles, calibration = parse_bands(text or "")
    if calibration:
        fields = {"scale": calibration.get("scale", 1e-4), "offset": calibration.get("offset", 0.0)}
        bands = tuple(replace(band, scale=fields["scale"], offset=fields["offset"]) for band in image.bands)
        image = replace(image, bands=bands, calibrated=True)
    if roles:
        return _assign(image, roles)
    known = {band.role for band in image.bands}
    unnamed_fourth = len(image.bands) == 4 and known == {"red", "green", "blue", None} and not _is_named(image.bands[3])
    if known - {None} and not unnamed_fourth:
        return image
    positions = _layout(image)
    return (
        _assign(image, {role: image.bands[index].number for role, index in positions.items()}) if positions else image
    )


def with_roles(image: Image, roles: Sequence[str]) -> Image | None:
    """The image cut down to these bands, or None if it lacks one."""
    bands = [[band for band in image.bands if band.role == role] for role in roles]
    return image.select([found[0] for found in bands]) if all(len(found) == 1 for found in bands) else None


def missing_bands(image: Image, needed: Sequence[str]) -> RsDeepError:
    found = describe(image.bands) or tr("none could be told")
    message = tr(
        "{name} has {count} bands ({found}), and this needs {needed}: "
        "if the file holds them, number them in BANDS, as in {example}."
    )
    example = ",".join(f"{role}={position}" for position, role in enumerate(needed, 1))
    return RsDeepError(
        message.format(name=image.name, count=len(image.bands), found=found, needed=", ".join(needed), example=example)
    )


def describe(bands: Sequence[Band]) -> str:
    return ", ".join(f"{band.role}={band.number}" for band in bands if band.role)


def parse_bands(text: str) -> tuple[dict[str, int], dict[str, float]]:
    """The band number of each role, and the `scale` and `offset` to reflectance where they are given."""
    roles: dict[str, int] = {}
    calibration: dict[str, float] = {}
    text, at = text.strip().strip("\"'"), 0
    while at < len(text):
        entry = _ENTRY.match(text, at)
        key, value = (entry[1].lower(), number(entry[2]) or 0.0) if entry else ("", 0.0)
        role = role_named(key)
        if key == "offset" or (key == "scale" and value > 0):
            calibration[key] = value
        elif role in ROLES and role not in roles and value >= 1 and value % 1 == 0 and value not in roles.values():
            roles[role] = int(value)
        else:
            message = tr("BANDS is not understood at '{text}': give each of {roles} once, as in red=1,green=2,blue=3.")
            raise RsDeepError(message.format(text=text[at : at + 20].strip(), roles=", ".join(ROLES)))
        at = entry.end() if entry else at
    return roles, calibration


def _is_named(band: Band) -> bool:
    return bool(band.role or band.wavelength_nm or not re.fullmatch(r"(?i)(b|band|layer)?[ _]?\d*", band.name))


def _assign(image: Image, roles: dict[str, int]) -> Image:
    by_number = {position: role for role, position in roles.items()}
    if absent := by_number.keys() - {band.number for band in image.bands}:
        raise RsDeepError(
            tr("{name} has no band {number} of measurements.").format(name=image.name, number=min(absent))
        )
    return image.select([replace(band, role=by_number.get(band.number)) for band in image.bands])


def _layout(image: Image) -> dict[str, int]:
    """The position of each role, or nothing where there is doubt."""
    count = len(image.bands)
    if count == 1:
        return {"vv": 0} if role_named(image.name) == "vv" else {}
    sample = image.sample()
    sample = sample[:, :: 1 + sample.shape[1] // 20_000]
    sample = sample[:, np.isfinite(sample).all(axis=0)]
    if count == 2 and sample.size:
        middle = np.median(sample, axis=1)
        is_radar = image.dtype.kind == "f" and (middle.max() < 0 or 0 < 1.5 * middle.min() < middle.max() < 1)
        return {"vv": int(middle.argmax()), "vh": int(middle.argmin())} if is_radar else {}
    if count == 8 and not 2.5 < (image.grid.resolution_m or 3) < 5:  # WorldView has 8 bands too, in another order
        return {}
    candidates = [np.array(layout) - 1 for layout in _LAYOUTS.get(count, ())]
    fitting = [layout for layout in candidates if _fits(sample[layout], alone=len(candidates) == 1)]
    if len(fitting) != 1:
        return {}
    layout = fitting[0].tolist()
    if count in (3, 4, 6) and _red_comes_first(image, sample):
        layout[0], layout[2] = layout[2], layout[0]
    return dict(zip(_OPTICAL, layout))


def _red_comes_first(image: Image, sample: np.ndarray) -> bool:
    """Pictures begin with red. Measurements begin with blue, unless the first band varies more, as red does on land."""
    if image.bands[0].role:
        return image.bands[0].role == "red"
    if not sample.size or (len(sample) <= 4 and 3 < sample.max() <= 255):
        return len(sample) <= 4
    first, third = (np.ptp(np.percentile(values, [10, 90])) for values in sample[[0, 2]])
    return bool(first > (1.0 if len(sample) == 3 else 1.15) * third)


def _fits(values: np.ndarray, alone: bool) -> bool:
    """Whether bands behave as `_OPTICAL` does: neighbours alike, and the near infrared unlike the colours."""
    if len(values) == 3 or values.shape[1] < 30 or not values.std(axis=1).all():
        return alone
    mean, alike = values.mean(axis=1), np.corrcoef(values)
    if len(values) == 4:
        alike_in_size = bool(-0.2 * mean[1] <= mean[3] < 15 * mean[1])
        return alike_in_size and bool(
            alike[0, 2] + 0.1 > min(alike[3, 0], alike[3, 2]) and alike[0, 1] + 0.1 > alike[3, 1]
        )
    if mean[1] > mean[3] > 0.8 * mean[4] and mean[4:].max() < 0.5 * mean[:3].min():  # all water, or snow
        return alone or bool(mean[4] > 0.7 * mean[5] and alike[0, 1] > 0.5 and mean[3] < mean[2])
    colours = min(alike[0, 1], alike[1, 2]) > 0.55 and alike[0, 2] > alike[0, 3] and alike[1, 2] > alike[1, 3]
    return bool(
        colours and alike[4, 5] > 0.7 and 0.2 * mean[4] < mean[5] < 1.15 * mean[4] and (alone or alike[2, 3] < 0.9)
    )
