"""Gather the colour model's images: python -m recipes.water.colour.pack DATA COMPLETE_SETS OUT."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import numpy as np
from osgeo import gdal
from PIL import Image
from scipy import ndimage

from recipes.water.colour.coasts import LEFT_OUT_COASTS, label
from recipes.water.colour.groups import BRIGHTEST, GROUPS, VALIDATION, add_image
from recipes.water.pack import LEFT_OUT, labelled_six_band, read, rows, unlabelled_six_band

Sample = tuple[str, np.ndarray, Any]  # group, uint8 bands from blue on, water
_UC_MERCED_GROUPS = {"beach": "ucmerced_wet", "river": "ucmerced_wet", "harbor": "harbours", "golfcourse": "turf"}
_NAIP_PONDS = ("long_beach_2018_47", "claremont_2018_7", "palm_springs_2018_97", "palm_springs_2020_36")
_EUROSAT = {"Forest": 0, "Pasture": 0, "AnnualCrop": 0, "HerbaceousVegetation": 0, "SeaLake": 1}
_GOLF_PONDS = ("golfcourse09", "golfcourse54", "golfcourse61", "golfcourse76")
_QUALITY = {"lakes": 75, "coasts": 75, "sentinel2_rivers": 80, "china": 80, "naip": 75, "marida": 95, "eurosat": 95}


def _picture(source: Any, longest: int = 10_000) -> np.ndarray:
    image = Image.open(source).convert("RGB")
    image.thumbnail((longest, longest), Image.Resampling.LANCZOS)
    return np.asarray(image).transpose(2, 0, 1)[::-1]


def _plane(path: Path, like: np.ndarray) -> np.ndarray:
    return np.asarray(Image.open(path).convert("L").resize(like.shape[:0:-1], Image.Resampling.BILINEAR))


def _stored(reflectance: np.ndarray) -> np.ndarray:
    return (255 * np.sqrt((reflectance[:4] / BRIGHTEST).clip(0, 1))).round()


def _site(clip: str) -> str:
    """A NAIP clip's name without its year."""
    return re.sub(r"_20\d\d_", "_", clip)


def _between_boats(bands: np.ndarray) -> np.ndarray:
    """A harbour's water has the colour of its smooth, dark parts."""
    grey = bands.mean(0)
    calm = (ndimage.morphological_gradient(grey, 5) < 22) & (grey < np.percentile(grey, 70))
    unlike = np.abs(bands - np.median(bands[:, calm], axis=1)[:, None, None]).max(0)
    return np.select([ndimage.binary_propagation(calm & (unlike < 25), mask=unlike < 25), unlike > 50], [1, 0], 255)


def labelled_pictures(data: Path, complete: Path) -> Iterator[Sample]:
    for row in rows(data / "rgb" / "split.csv"):
        if row["split"] != "test" and row["set"] != "sentinel2_rivers":
            archive = data / "rgb" / f"{row['set']}.zip"
            bands, water = read(archive, f"images/{row['id']}.jpg"), read(archive, f"labels/{row['id']}.png")
            yield row["set"] + ("_val" if row["split"] == "val" else ""), bands[::-1], water
    for path in sorted((complete / "beaches/train").iterdir()):
        yield "beaches", _picture(path), _picture(complete / "beaches/label" / path.name)[2] > 100
    for path in sorted((complete / "rivers/x_train").iterdir())[::10]:
        bands = _picture(path)
        water = _plane(complete / "rivers/y_train" / f"{path.stem}.png", bands)
        yield "sentinel2_rivers", bands[:, 100:-100, 100:-100], water[100:-100, 100:-100]


def lakes(data: Path, complete: Path) -> Iterator[Sample]:
    """Less their black borders, which are often labelled as water."""
    for path in sorted((complete / "lakes/Masks").iterdir()):
        if min(Image.open(path).size) >= 150 and max(Image.open(path).size) < 2500:
            bands = _picture(complete / "lakes/Images" / path.name, 560)
            border = 2 + max(bands.shape) // 25
            inner = np.s_[..., border:-border, border:-border]
            bands, water = bands[inner], _plane(path, bands)[inner] > 127
            if min(water.shape) > 80 and (bands.max(0) < 6).mean() < 0.001 and 0.01 < water.mean() < 0.9:
                yield "lakes", bands, water


def coasts(data: Path, complete: Path) -> Iterator[Sample]:
    """China's labels call inland water land, so land that is dark in the infrared stays unknown."""
    for path in sorted((complete / "china/rgb").iterdir()):
        bands = _picture(path)
        nir, land = (
            _plane(complete / "china" / part / path.name.replace("rgb", part), bands) for part in ("nir", "gt")
        )
        dark = ndimage.binary_dilation(nir < np.maximum(0.85 * bands[1], 45))
        yield "china", np.stack([*bands, nir]), np.select([land == 0, dark], [1, 255], 0)
    for number, path in enumerate(sorted((complete / "marida").glob("*[0-9].tif"))):
        bands = np.nan_to_num(gdal.Open(str(path)).ReadAsArray())[[1, 2, 3, 7, 9]]
        _, green, _, nir, swir = bands
        wet = (nir < green + 0.005) & (swir < 0.06) | (nir < 0.06) & (swir < 0.04) & (nir < 1.25 * green)
        if number % 3 == 0 or wet.mean() < 0.9 or green[wet].std() > 0.006:  # most show nothing but open sea
            yield (
                "marida",
                _stored(bands),
                np.select([wet, (nir > 1.5 * green) & (nir > 0.1) | (swir > 0.2)], [1, 0], 255),
            )


def aerial_coasts(data: Path, complete: Path) -> Iterator[Sample]:
    for path in sorted((complete / "coasts/images").iterdir()):
        if not path.name.startswith(LEFT_OUT_COASTS):
            yield "coasts", _picture(path), label(path)


def six_band(data: Path, complete: Path) -> Iterator[Sample]:
    for source in (labelled_six_band(data), unlabelled_six_band(data, complete)):
        for group, bands, water, _ in source:
            yield "europe" if group == "shores" else group, _stored(bands / 1e4), water


def cloud_shadows(data: Path, complete: Path) -> Iterator[Sample]:
    """The clearest date says where ponds are, so that the shadows of the others are known to be dry."""
    dates = {
        folder.name: [gdal.Open(str(folder / f"{name}.tif")).ReadAsArray() for name in ("RGB", "B08", "SCL")]
        for folder in sorted((complete / "alberta").iterdir())
    }
    _, clear, kinds = dates["2020-06-25"]
    ponds = (clear < 0.15 * 65535) | (kinds == 6)
    for colours, nir, _ in dates.values():
        bands = np.stack([*(colours[::-1] / (2.5 * 255)), nir / 65535])
        wet = ponds & (clear < 0.1 * 65535) & (bands[3] < 0.07)
        yield "alberta", _stored(bands), np.select([wet, ndimage.binary_dilation(ponds)], [1, 255], 0)


def aerial(data: Path, complete: Path) -> Iterator[Sample]:
    """NAIP's asphalt and shadows have the NDWI of water, so only bright blue and wide green patches stay unknown."""
    for number, path in enumerate(sorted((complete / "naip").glob("*.tif"))):
        bands = gdal.Open(str(path)).ReadAsArray(buf_xsize=192, buf_ysize=192, resample_alg=gdal.GRIORA_Average)
        red, green, blue, nir = bands.astype(float)
        wet = (green > 1.7 * nir) & (np.maximum(green, blue) > 1.3 * red)
        pools, ponds = wet & (green > 110), wet & (green > blue)
        wet = ndimage.binary_opening(pools, np.ones((2, 2))) | ndimage.binary_opening(ponds, np.ones((7, 7)))
        if _site(path.stem) not in map(_site, (*LEFT_OUT, *_NAIP_PONDS)) and (
            number % 3 == 0 or (green > 1.35 * nir).mean() > 0.3
        ):
            yield "naip", bands[[2, 1, 0, 3]], 255 * ndimage.binary_dilation(wet, iterations=2)
    with ZipFile(data.parent / "scene/ucmerced.zip") as images:
        for member in images.namelist():
            if member.startswith("train/") and member.endswith(".jpg") and Path(member).stem not in _GOLF_PONDS:
                group = _UC_MERCED_GROUPS.get(member.split("/")[1], "ucmerced")
                bands = _picture(images.open(member), 128 if group == "ucmerced" else 192)
                yield group, bands, _between_boats(bands) if group == "harbours" else 255 * (group == "ucmerced_wet")
    yield "woods", gdal.Open(str(complete / "23429155_15.tif")).ReadAsArray()[::-1], 255


def hazy_land(data: Path, complete: Path) -> Iterator[Sample]:
    """Through the atmosphere, a forest is nearly as blue and as even as the sea."""
    with ZipFile(data.parent / "scene/eurosat_subset.zip") as images:
        for number, member in enumerate(images.namelist()):
            split, scene, name = member.split("/")
            if split == "train" and name and scene in _EUROSAT and (scene == "Forest" or number % 3 == 0):
                bands = _picture(images.open(member))
                if not _EUROSAT[scene] or bands.std((1, 2)).max() < 4:  # some lakes have a shore
                    yield "eurosat", bands, _EUROSAT[scene]


def main(data: Path, complete: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        archives = {name: stack.enter_context(ZipFile(out / f"{name}.zip", "w")) for name in [*GROUPS, *VALIDATION]}
        for source in (labelled_pictures, lakes, coasts, aerial_coasts, six_band, cloud_shadows, aerial, hazy_land):
            for name, bands, water in source(data, complete):
                quality = _QUALITY.get(name, 95 if source in (six_band, cloud_shadows) else 85)
                add_image(archives[name], bands, np.broadcast_to(water, bands.shape[1:]), quality)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
