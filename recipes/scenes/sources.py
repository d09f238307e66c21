"""The imagery from which the model-labelled cells are cut, as 8-bit colours."""

from __future__ import annotations

import io
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from zipfile import ZipFile

import numpy as np
from osgeo import gdal
from PIL import Image

from rs_deep.reading.differences import WHITE_REFLECTANCE

# Archives below the collection. Any other source is a folder of the complete sets.
_ARCHIVES = {
    "ucmerced": "scene/ucmerced.zip",
    "dubai": "water/rgb/dubai.zip",
    "aerial_rivers": "water/rgb/aerial_rivers.zip",
    "world": "water/rgb/world.zip",
    "dfc24": "water/multispectral/dfc24.zip",
    "more": "water/more/six_band_more.zip",
    "six_band": "water/unlabelled/six_band.zip",
    "fewer_bands": "water/unlabelled/fewer_bands.zip",
}


@dataclass(frozen=True)
class Sources:
    collection: Path
    complete: Path

    def crop(self, source: str, file: str, x: int, y: int, side: int, size: int) -> np.ndarray:
        """A square of a file, as [3, size, size]."""
        part = Image.fromarray(picture(self, source, file)[y : y + side, x : x + side])
        return np.asarray(part.resize((size, size), Image.Resampling.BILINEAR)).transpose(2, 0, 1)


@lru_cache(maxsize=2)
def picture(sources: Sources, source: str, file: str) -> np.ndarray:
    """[height, width, 3]. Reflectance is shown as `classifyscenes` shows it."""
    archive, path = _ARCHIVES.get(source), sources.complete / source / file
    if file.endswith(".npy"):
        values = np.load(path)[..., [3, 2, 1]]
    elif file.endswith(".tif"):
        location = f"/vsizip/{sources.collection / archive}/{file}" if archive else str(path)
        values = gdal.Open(location).ReadAsArray()[:3].transpose(1, 2, 0)
        values = values if values.dtype == np.uint8 else values[..., ::-1]
    else:
        stored = io.BytesIO(ZipFile(sources.collection / archive).read(file)) if archive else path
        values = np.asarray(Image.open(stored).convert("RGB"))
    if values.dtype != np.uint8:
        values = (values * (255e-4 / WHITE_REFLECTANCE)).round().clip(0, 255).astype(np.uint8)
    return np.ascontiguousarray(values)
