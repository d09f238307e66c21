"""Gather the training images of the water models: python -m recipes.water.pack DATA COMPLETE_SETS OUT.

Each group becomes one .npz of arrays [bands + 2, height, width]. The last two planes say whether a pixel is water and
whether it is thick cloud: 0 no, 1 yes, 255 unknown. Where a set has no labels, they are model-labelled by indices.
"""

from __future__ import annotations

import csv
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import numpy as np
from osgeo import gdal
from PIL import Image
from scipy import ndimage

from recipes.water import mountains
from recipes.water.guesses import guess_cloud, guess_water, prior
from recipes.water.splits import crops
from rs_deep.water.units import SKY

Sample = tuple[str, np.ndarray, Any, Any]  # group, bands, water, cloud
# Clips with grey water, and those on which the maps are judged.
LEFT_OUT = (
    "palm_springs_2020_59",
    "claremont_2018_8",
    "claremont_2018_36",
    "chico_2018_91",
    "riverside_2020_71",
    "palm_springs_2020_75",
    "eureka_2020_16",
    "long_beach_2020_31",
)
# UC Merced's classes that may show water.
_WET_SCENES = ("beach", "golfcourse", "harbor", "river")


def read(archive: Path, member: str) -> np.ndarray:
    return gdal.Open(f"/vsizip/{archive}/{member}").ReadAsArray()


def rows(table: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(table.read_text().splitlines()))


def without_sky(bands: np.ndarray) -> np.ndarray:
    """Top-of-atmosphere reflectance brought near that of the surface; training adds skies of its own."""
    sky = np.minimum(np.array(SKY) * 1e4, 0.9 * bands.min((1, 2)).clip(0))
    return (bands - sky[:, None, None]) / 0.9


def labelled_six_band(data: Path) -> Iterator[Sample]:
    archive = data / "multispectral" / "dfc24.zip"
    for row in rows(data / "multispectral" / "split.csv"):
        bands, water = (read(archive, f"{part}/{row['id']}.tif") for part in ("images", "labels"))
        if row["split"] == "train":
            # Labels that the image plainly contradicts come from another date.
            index = prior(bands)
            doubtful = np.where(water == 1, index < -4, (index > 2) & (bands[3] < 1500) & (row["flood_site"] == "1"))
            yield "dfc", bands, np.where(doubtful, 255, water), np.where(bands[0] > 2500, 255, 0)
        elif row["split"] == "val":
            yield "dfc_val", bands, water, 255
    bands, kind = (
        read(archive.with_name("cloud_shadow.zip"), f"{part}/sentinel2.tif") for part in ("images", "classes")
    )
    water = np.where((kind == 3) & (prior(bands) > 0), 255, kind == 1)
    yield "cloudy", without_sky(bands), water, np.where(kind == 4, np.where(guess_cloud(bands) == 1, 1, 255), 0)


def unlabelled_six_band(data: Path, complete: Path) -> Iterator[Sample]:
    listed = crops(data)
    for row in (row for row in listed if not row["left_out"]):
        bands, content = read(data / "more" / "six_band_more.zip", row["file"]), row["content"]
        cloud = guess_cloud(bands) if content == "cloud" else 0
        if row["water_seen"] == "none" or row["source"] == "snow_mountains":
            group, water = {"snow": "snow", "cloud": "cloudy"}.get(content, "dry"), np.zeros(bands.shape[1:])
        elif content in ("cloud", "snow"):
            group, water = "cloudy", np.where((cloud == 1) | (bands[3] > 3000), 0, 255)
        else:
            group, water = "mixed", guess_water(bands, content == "city")
            water = np.where((row["water_seen"] == "all") & (prior(bands) > 0), 1, water)
        yield group, without_sky(bands) if row["level"] == "TOA" else bands, water, cloud
    seen = {Path(row["file"]).stem for row in listed}
    others = [path for path in sorted((complete / "europe").glob("*.npy")) if path.stem not in seen]
    for number, path in enumerate(others):
        bands = np.load(path).transpose(2, 0, 1)[[1, 2, 3, 7, 10, 11]].astype(np.int16)
        wet, cloud = (prior(bands) > 0).mean(), np.where(ndimage.uniform_filter(bands[0], 15) > 2000, 255, 0)
        if number % 20 == 0 or 0.002 < wet < 0.9:
            water = guess_water(bands)
            is_shore = 0.01 < (water == 1).mean() < 0.9
            if is_shore or number % 4 == 0:
                yield "shores" if is_shore else "europe", bands, water, cloud


def four_band(data: Path, complete: Path) -> Iterator[Sample]:
    """Asphalt has the NDWI of water here, so only patches that are also blue or green stay unknown."""
    for number, path in enumerate(sorted((complete / "naip").glob("*.tif"))):
        bands = gdal.Open(str(path)).ReadAsArray(buf_xsize=128, buf_ysize=128, resample_alg=gdal.GRIORA_Average)
        red, green, blue, nir = bands.astype(float)
        wet = ndimage.binary_opening((green > 1.7 * nir) & (np.maximum(green, blue) > 1.3 * red), np.ones((5, 5)))
        paved = (green > 1.35 * nir).mean() > 0.3
        if path.stem not in LEFT_OUT and (paved or number % 5 == 0):
            water = np.where(ndimage.binary_dilation(wet, iterations=2), 255, 0)
            yield "paved" if paved else "naip", bands[[2, 1, 0, 3]], water, 255


def colour(data: Path, complete: Path) -> Iterator[Sample]:
    for row in rows(data / "rgb" / "split.csv"):
        if row["split"] != "test":
            archive = data / "rgb" / f"{row['set']}.zip"
            bands, water = read(archive, f"images/{row['id']}.jpg"), read(archive, f"labels/{row['id']}.png")
            half = row["set"] == "aerial_rivers"  # their pixels are a few centimetres wide
            sample = (bands[::-1, ::2, ::2], water[::2, ::2]) if half else (bands[::-1], water)
            yield row["set"] + ("_val" if row["split"] == "val" else ""), *sample, 255
    for name, side, wet in (("ucmerced", 96, _WET_SCENES), ("eurosat", 64, ("River",))):
        with ZipFile(complete / f"{name}.zip") as images:
            members = [member for member in images.namelist() if member.startswith("train/") and member[-1] != "/"]
            for number, member in enumerate(members):
                scene = member.split("/")[1]
                if number % (1 if name == "ucmerced" else 4 if scene in ("River", "SeaLake", "Forest") else 20) == 0:
                    image = Image.open(images.open(member)).resize((side, side), Image.Resampling.BILINEAR)
                    bands = np.asarray(image).transpose(2, 0, 1)[::-1]
                    yield (f"{name}_wet", bands, 255, 255) if scene in wet else (name, bands, scene == "SeaLake", 255)


def radar(data: Path, complete: Path) -> Iterator[Sample]:
    """The whole chips of the official training and validation lists.

    The copy turned unknown pixels into dry ones. Where a chip had many, only ground too bright for water stays dry.
    """
    folder = complete / "sen1floods11"
    unknown = {row["S1Hand"]: int(row["pixels_nan"]) / 512**2 for row in rows(folder / "df_waterprob.csv")}
    for split in ("train", "valid"):
        for file, _ in csv.reader((folder / f"{split}_data.csv").read_text().splitlines()):
            name, is_whole = file.removesuffix("_S1Hand.tif"), unknown.get(file, 1) < 0.05
            bands, water = (
                np.asarray(Image.open(folder / part / f"all_{part}" / f"{name}.png")) for part in ("images", "masks")
            )
            bands, water = bands.transpose(2, 0, 1)[:2], water.reshape(512, 512, -1)[..., 0] > 0
            bright = ndimage.minimum_filter(ndimage.uniform_filter(bands[1].astype(float), 5), 5) > 70
            if is_whole:
                yield "radar" if split == "train" else "radar_val", bands, water, 255
            elif split == "train" and water.mean() > 0.003:
                yield "radar", bands, np.select([water, bright], [1, 0], 255), 255


def rendered(data: Path, complete: Path) -> Iterator[Sample]:
    dry = [
        row for row in crops(data) if row["content"] == "dry" and row["water_seen"] == "none" and not row["left_out"]
    ]
    grounds = [read(data / "more" / "six_band_more.zip", row["file"]) / 1e4 for row in dry if row["level"] == "SR"]
    for bands, water in mountains.render(complete, grounds, 450):
        yield "mountains", bands * 1e4, water, 0


def write_groups(samples: Iterable[Sample], out: Path) -> None:
    groups = defaultdict(list)
    for group, bands, *labels in samples:
        kind, step = (np.int16, 8) if len(bands) == 6 else (np.uint8, 4 if len(bands) == 2 else 2)
        planes = [np.broadcast_to(plane, bands.shape[1:]) for plane in labels]
        groups[group].append(np.stack([*(bands // step * step), *planes]).astype(kind))
    out.mkdir(parents=True, exist_ok=True)
    for group, members in groups.items():
        np.savez_compressed(out / group, *members)


def main(data: Path, complete: Path, out: Path) -> None:
    sources = (unlabelled_six_band, rendered, four_band, colour, radar)
    write_groups(chain(labelled_six_band(data), *(source(data, complete) for source in sources)), out)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
