"""The groups of images that the colour model learns from, and the archive that holds each."""

from __future__ import annotations

import io
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

import numpy as np
from PIL import Image

_SUFFIXES = ("jpg", "png", "nir.jpg")
BRIGHTEST = 0.8  # reflectance is stored as 255 sqrt(reflectance / BRIGHTEST)


class Group(NamedTuple):
    share: float  # of a batch
    zoom: tuple[float, float]  # stored pixels to a pixel of a tile
    aerial: bool = False
    reflectance: bool = False
    infrared: float = 0  # its share of a batch for the near infrared
    labels: str = "trusted"  # or "noisy", which the teacher sifts, or "missing", which it fills in


GROUPS = {
    "world": Group(0.26, (0.55, 2.0)),
    "lakes": Group(0.11, (0.5, 2.0), labels="noisy"),
    "sentinel2_rivers": Group(0.035, (0.5, 1.6), labels="noisy"),
    "china": Group(0.035, (0.4, 1.5), infrared=0.08),
    "alberta": Group(0.04, (0.35, 1.4), reflectance=True, infrared=0.12),
    "marida": Group(0.03, (0.35, 1.4), reflectance=True, infrared=0.07),
    "dfc": Group(0.04, (0.4, 1.2), reflectance=True, infrared=0.2),
    "mixed": Group(0.03, (0.5, 1.2), reflectance=True, infrared=0.13),
    "europe": Group(0.03, (0.5, 1.2), reflectance=True, infrared=0.12),
    "dry": Group(0.02, (0.5, 1.2), reflectance=True, infrared=0.06),
    "snow": Group(0.02, (0.35, 1.2), reflectance=True, infrared=0.04),
    "cloudy": Group(0.01, (0.5, 1.2), reflectance=True, infrared=0.02),
    "eurosat": Group(0.025, (0.4, 1.5)),
    "dubai": Group(0.08, (0.45, 2.0), aerial=True),
    "aerial_rivers": Group(0.02, (0.7, 2.2), aerial=True),
    "coasts": Group(0.13, (0.35, 2.0), aerial=True),
    "beaches": Group(0.03, (0.6, 2.5), aerial=True),
    "ucmerced": Group(0.075, (0.45, 2.5), aerial=True),
    "ucmerced_wet": Group(0.03, (0.6, 2.5), aerial=True, labels="missing"),
    "harbours": Group(0.015, (0.6, 2.5), aerial=True),
    "turf": Group(0.012, (0.6, 2.5), aerial=True),
    "naip": Group(0.07, (0.6, 2.2), aerial=True, infrared=0.2),
    "woods": Group(0.025, (0.5, 1.6), aerial=True, labels="missing"),
}
VALIDATION = {"world_val": "world", "dubai_val": "Dubai", "aerial_rivers_val": "river", "dfc_val": "DFC with NIR"}


def add_image(archive: ZipFile, bands: np.ndarray, water: np.ndarray, quality: int) -> None:
    """`bands` is uint8 blue, green, red and perhaps NIR; `water` is 0, 1 or 255."""
    number = sum(name.endswith(".png") for name in archive.namelist())
    for suffix, values in zip(_SUFFIXES, (bands[2::-1].transpose(1, 2, 0), water, *bands[3:])):
        content = io.BytesIO()
        jpeg = {"format": "JPEG", "quality": quality, "subsampling": 0 if quality > 80 else 2}
        options = {"format": "PNG"} if suffix == "png" else jpeg
        Image.fromarray(np.ascontiguousarray(values, np.uint8)).save(content, optimize=True, **options)
        archive.writestr(f"{number}.{suffix}", content.getvalue())


def read_images(path: Path) -> Iterator[np.ndarray]:
    """Each image as uint8 [5, height, width]: blue, green, red, NIR or else 0, and the label."""
    with ZipFile(path) as archive:
        names = set(archive.namelist())
        for number in range(sum(name.endswith(".png") for name in names)):
            colours, water, *nir = (
                np.asarray(Image.open(archive.open(f"{number}.{suffix}")))
                for suffix in _SUFFIXES
                if f"{number}.{suffix}" in names
            )
            yield np.stack([*colours.transpose(2, 0, 1)[::-1], nir[0].clip(1) if nir else 0 * water, water])
