"""Real cloud pasted over the Madagascar flood, and over a lake that never changes."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from osgeo import gdal

from benchmarks.flood.files import save_raster
from rs_deep import map_flood, monitor_water
from rs_deep.geo.grid import Grid
from rs_deep.raster.opening import open_raster
from rs_deep.water.classes import FLOODED, RECEDED, UNKNOWN
from rs_deep.water.series import Observation

SCENES = ("landsat5", "sentinel2")
_SIX = ("blue", "green", "red", "nir", "swir1", "swir2")
_CLOUD = 4  # in the makers' masks


def madagascar(data: Path) -> tuple[list[np.ndarray], Grid]:
    """Both dates, as reflectance."""
    dates = [sorted(folder.glob("*.tiff")) for folder in sorted((data / "products/madagascar_landsat8").iterdir())]
    stacks = [np.stack([gdal.Open(str(file)).ReadAsArray() for file in files]) / 65535 for files in dates]
    return [stack.astype(np.float32) for stack in stacks], open_raster(dates[0][0]).grid


def clouded(data: Path, image: np.ndarray, scene: str, turn: int) -> tuple[np.ndarray, float]:
    """With that scene's cloud, turned and mirrored, over at least 30 % of it. Also gives that share."""
    archive = f"/vsizip/{data}/multispectral/cloud_shadow.zip"
    values, kinds = (gdal.Open(f"{archive}/{part}/{scene}.tif").ReadAsArray() for part in ("images", "classes"))
    stack, image = np.concatenate([values / 10_000, [kinds == _CLOUD]]), image.copy()
    stack, covered = stack[:, ::-1] if turn >= 4 else stack, np.zeros(image.shape[1:], bool)
    for extra in (0, 2, 1, 3):
        if covered.mean() < 0.3:
            laid = np.rot90(stack, turn + extra, (1, 2))[:, : image.shape[1], : image.shape[2]]
            cloud = (laid[-1] > 0) & image.any(axis=0)
            if extra:  # only as many rows as it takes
                cloud[covered.sum() + (cloud & ~covered).sum(axis=1).cumsum() > 0.305 * covered.size] = False
            image[:, cloud], covered = laid[:-1, cloud], covered | cloud
    return image, float(covered.mean())


def flood_changes(data: Path, folder: Path, turns: tuple[int, ...]) -> Iterator[tuple[str, float, float, float, float]]:
    """For each case: its name, the shares covered and still seen, and the changes of the flooded and receded areas."""
    dates, grid = madagascar(data)

    def mapped(images: list[np.ndarray]) -> np.ndarray:
        files = [save_raster(folder / f"{side}.tif", image, grid, _SIX) for side, image in zip("ab", images)]
        map_flood(files[0], files[1], folder / "flood.tif")
        return gdal.Open(str(folder / "flood.tif")).ReadAsArray()

    clear = mapped(dates)
    for scene, turn, side in ((scene, turn, side) for scene in SCENES for turn in turns for side in (0, 1)):
        image, covered = clouded(data, dates[side], scene, turn)
        cloudy = mapped([image, dates[1]] if side == 0 else [dates[0], image])
        seen = cloudy != UNKNOWN
        flooded, receded = ((cloudy == kind).sum() / (clear[seen] == kind).sum() - 1 for kind in (FLOODED, RECEDED))
        yield f"{scene} {turn}, {('before', 'after')[side]}", covered, seen.mean(), flooded, receded


def constant_lake(data: Path, folder: Path, dates: int = 8) -> list[Observation]:
    """The estuary before the flood on every date, with cloud on each second one."""
    (image, _), grid = madagascar(data)
    images = [clouded(data, image, SCENES[day // 2 % 2], day)[0] if day % 2 else image for day in range(dates)]
    files = [save_raster(folder / f"2021-{day:02}-01.tif", item, grid, _SIX) for day, item in enumerate(images, 1)]
    return monitor_water(files, folder / "frequency.tif", report=folder / "series.html")
