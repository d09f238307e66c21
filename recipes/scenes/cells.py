"""Cut the cells that the scene models learn from: python -m recipes.scenes.cells COLLECTION COMPLETE SETS.

The splits are `train` and `val` as the tables beside this file list them, and from the air also `unlabelled`.
"""

from __future__ import annotations

import csv
import gzip
import io
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import numpy as np
from osgeo import gdal
from PIL import Image

from recipes.scenes.batches import EUROSAT, UC_MERCED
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

# Views without a label: how many of each file, and the range of their sides in pixels.
_UNLABELLED = {"massachusetts": (14, 250, 650), "dubai": (3, 300, 600), "coasts": (2, 200, 600)}
_Row = dict[str, str]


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


def _unlabelled(sources: Sources, rows: list[_Row]) -> Iterator[_Row]:
    draws = np.random.default_rng(0)
    files = {(row["source"], row["file"]) for row in rows if row["split"] == "train"}
    files |= {("coasts", f"images/{path.name}") for path in (sources.complete / "coasts/images").iterdir()}
    for source, file in sorted(item for item in files if item[0] in _UNLABELLED):
        (count, least, most), image = _UNLABELLED[source], picture(sources, source, file)
        for side in draws.integers(least, most, count).clip(max=min(image.shape[:2])):
            y, x = (draws.integers(length - side + 1) for length in image.shape[:2])
            view = image[y : y + side, x : x + side]
            if view.std() > 8 and ((view.min(2) > 252) | (view.max(2) < 3)).mean() < 0.05:  # blank, or with a collar
                place = {"x": str(x), "y": str(y), "side": str(side)}
                yield {"source": source, "file": file, **place, "split": "unlabelled", "classes": ""}


def main(collection: Path, complete: Path, sets: Path) -> None:
    sources = Sources(collection, complete)
    for name, size in (("aerial", UC_MERCED.size), ("satellite", EUROSAT.size)):
        with gzip.open(Path(__file__).with_name(f"{name}.csv.gz"), "rt") as lines:
            rows = list(csv.DictReader(lines))
        rows += _unlabelled(sources, rows) if name == "aerial" else []
        arrays: dict[str, Any] = {}
        for row in rows:
            image = sources.crop(row["source"], row["file"], int(row["x"]), int(row["y"]), int(row["side"]), size)
            arrays.setdefault(row["split"], []).append(image)
            arrays.setdefault(f"{row['split']}_classes", []).append(row["classes"])
        np.savez(sets / f"{name}-cells", **arrays)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
