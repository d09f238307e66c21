"""Real scenes for the cloud model, at about 30 m a pixel. The manual says where `complete`'s folders come from."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from osgeo import gdal

from recipes.water.pack import read, rows
from recipes.water.splits import crops

_FROM_13_BANDS = [1, 2, 3, 7, 11, 12]
_VALIDATION = ("s2_cloudy_39", "s2_39", "s2_cloudy_102", "s2_102", "s2_cloudy_85", "s2_85", "48PZC", "51PTS", "18QYF")


class Scene(NamedTuple):
    group: str
    bands: np.ndarray  # reflectance, from blue to the second short-wave infrared; 0 for nodata
    surface: bool  # or the top of the atmosphere
    clear: bool = False  # known to be, so that the teacher is not asked


def _pixels(path: Path) -> np.ndarray:
    return gdal.Open(str(path)).ReadAsArray().astype(np.float32)


def _stack(paths: list[Path], shrink: int) -> np.ndarray:
    first = gdal.Open(str(paths[0]))
    size = {"buf_xsize": first.RasterXSize // shrink, "buf_ysize": first.RasterYSize // shrink}
    bands = [gdal.Open(str(path)).ReadAsArray(resample_alg=gdal.GRIORA_Average, **size) for path in paths]
    return np.stack(bands).astype(np.float32)


def thirds(bands: np.ndarray) -> np.ndarray:
    height, width = (length // 3 for length in bands.shape[1:])
    return bands[:, : 3 * height, : 3 * width].reshape(-1, height, 3, width, 3).mean((2, 4), dtype=np.float32)


def _split(group: str, path: Path) -> str:
    return "val" if any(part + "_" in path.name for part in _VALIDATION) else group


def patches(complete: Path) -> Iterator[Scene]:
    for path in sorted((complete / "sen12mscr").glob("*.tif")):
        bands = _pixels(path)
        if len(bands) >= 13:  # some files begin with two radar bands, and hold reflectance as it is
            bands = thirds(bands[-13:][_FROM_13_BANDS])
            yield Scene(_split("sen12mscr", path), bands / (1e4 if bands.max() > 10 else 1), surface=False)
    for path in sorted((complete / "marida").glob("*[0-9].tif")):
        yield Scene(_split("marida", path), thirds(np.nan_to_num(_pixels(path))[[1, 2, 3, 7, 9, 10]]), surface=True)


def wide_scenes(data: Path, complete: Path) -> Iterator[Scene]:
    yield Scene("wide", read(data / "multispectral/cloud_shadow.zip", "images/sentinel2.tif") / 1e4, surface=False)
    names = ("B02", "B03", "B04", "B08", "B11", "B12")
    for blue in sorted(complete.glob("*/*_B02.*")):
        paths = [blue.with_name(blue.name.replace("B02", name)) for name in names]
        if blue.parent.name == "alberta":  # at 30 m, with white at 65,535, and without the last band
            bands = _stack(paths[:5], 1) / 65535
            yield Scene("wide", np.concatenate([bands, 0.75 * bands[4:]]), surface=True)
        elif blue.parent.name in ("brandenburg", "majortom"):
            offset = 0.1 * ("N0400" in blue.name)
            yield Scene("wide", _stack(paths, 3) / 1e4 - offset, surface=blue.parent.name == "majortom")
    for blue in sorted(complete.glob("ssl4eo/*_B2.tif")):
        paths = [blue.with_name(blue.name.replace("_B2", f"_B{number}")) for number in (2, 3, 4, 8, 11, 12)]
        yield Scene(
            "sen12mscr", _stack(paths, 3) / 1e4, surface=not paths[0].with_name(blue.name[:-6] + "B10.tif").exists()
        )
    for blue in sorted(complete.glob("landsat/*_B2.TIF")):  # shrunk, but cloud looks alike at any scale
        counts = _stack([blue.with_name(blue.name.replace("_B2", f"_B{number}")) for number in range(2, 8)], 1)
        yield Scene(
            "ice" if "_005009_" in blue.name or "_099120_" in blue.name else "shrunk",
            (counts * 2.75e-5 - 0.2) * counts.all(axis=0),
            surface=True,
        )
    for path in sorted((complete / "hls").glob("*.tif")):
        for bands in _pixels(path).reshape(3, 6, 224, 224):
            yield Scene("dfc", bands / 1e4, surface=True, clear=True)


def limestone(complete: Path) -> Iterator[Scene]:
    """Bare peaks as pale as cloud, less the scene's cloudy rim. The short-wave infrared that it lacks is estimated."""
    paths = [complete / "dolomites" / f"sentinel.dolomites.b{number}.tif" for number in (2, 3, 4, 8)]
    for shrink in (2, 3):
        bands = _stack(paths, shrink)[:, 170 // shrink : 800 // shrink, 30 // shrink : 840 // shrink] / 1e4 - 0.1
        infrared = np.tensordot([[0.9, 0.4], [0.75, 0.15]], bands[2:], 1)
        yield Scene("limestone", np.concatenate([bands, infrared]), surface=True, clear=True)


def clear_scenes(data: Path, complete: Path) -> Iterator[Scene]:
    for row in rows(data / "multispectral" / "split.csv"):
        if row["split"] != "test":
            bands, extra = (
                read(data / "multispectral/dfc24.zip", f"{part}/{row['id']}.tif") for part in ("images", "extra")
            )
            yield Scene("dfc" if row["split"] == "train" else "val", bands / 1e4, True, not (extra[0] & 0b1010).any())
    yield from limestone(complete)
    listed = crops(data)
    for row in listed:
        if not row["left_out"] and row["content"] != "cloud" and row["source"] not in ("europe_l2a", "marida"):
            bands = read(data / "more/six_band_more.zip", row["file"]) / 1e4
            yield Scene("snow" if row["content"] == "snow" else "crops", bands, row["level"] == "SR", clear=True)
    cities = {Path(row["file"]).stem for row in listed if row["content"] == "city" and not row["left_out"]}
    avoided = {Path(row["file"]).stem for row in listed if row["left_out"] or row["content"] == "cloud"}
    paths = [path for path in sorted((complete / "europe").glob("*.npy")) if path.stem not in avoided]
    squares = [thirds(np.load(path).transpose(2, 0, 1)[[1, 2, 3, 7, 10, 11]]) / 1e4 for path in paths]
    # The brightest tenth, mostly roofs and quarries, and the cities, also get mosaics of their own.
    bright = np.argsort([-np.percentile(square[0], 97) for square in squares])[: len(squares) // 10]
    built = [squares[i] for i in sorted({*bright, *(i for i, path in enumerate(paths) if path.stem in cities)})]
    for group, members in (("europe", squares), ("built", built)):
        members = sorted((item for item in members if np.median(item[0]) < 0.22), key=lambda x: zlib.crc32(x.tobytes()))
        for at in range(0, len(members) - 35, 36):
            yield Scene(group, np.block([members[at + 6 * row : at + 6 * row + 6] for row in range(6)]), True, True)
