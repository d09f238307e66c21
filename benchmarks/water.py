"""The water models' accuracy beside the indices: python -m benchmarks.water DATA [--variants FOLDER]."""

from __future__ import annotations

import argparse
import csv
import itertools
import logging
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from osgeo import gdal

from recipes.water.splits import crops
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.grid import Grid, spatial_reference
from rs_deep.water.extract import extract_water

Pair = tuple[np.ndarray, np.ndarray]  # bands, labels
Method = Callable[[np.ndarray], np.ndarray]
_NAMES = {6: "blue green red nir swir1 swir2", 4: "blue green red nir", 3: "red green blue", 2: "vv vh", 1: "vv"}
INDICES: dict[str, Method] = {
    "MNDWI > 0": lambda x: x[1] > x[4],
    "NDWI > 0": lambda x: x[1] > x[3],
    "AWEIsh > 0": lambda x: x[0] + 2.5 * x[1] - 1.5 * (x[3] + x[4]) - 0.25 * x[5] > 0,
}


def read(path: Path | str) -> np.ndarray:
    return gdal.Open(f"/vsizip/{path}" if ".zip/" in str(path) else str(path)).ReadAsArray()


def mapped(bands: np.ndarray, count: int = 0, model: Path | str | None = None, units: str | None = None) -> np.ndarray:
    """Unknown pixels count as not water."""
    return classes_of(bands[: count or len(bands)], model, units) == 1


def classes_of(
    bands: np.ndarray, model: Path | str | None = None, units: str | None = None, metres: float = 0
) -> np.ndarray:
    """Through a file and `extract_water` with its defaults. Without a pixel size, the file has no georeference."""
    place = ((5e5, metres, 0, 5e6, 0, -metres), spatial_reference("EPSG:32633").ExportToWkt()) if metres else ()
    dataset = Grid(bands.shape[2], bands.shape[1], *place).create(len(bands), bands.dtype)
    for number, name in enumerate(_NAMES[len(bands)].split(), 1):
        dataset.GetRasterBand(number).WriteArray(bands[number - 1])
        dataset.GetRasterBand(number).SetDescription(name)
    with tempfile.TemporaryDirectory() as folder:
        gdal.Translate(f"{folder}/in.tif", dataset)
        extract_water(f"{folder}/in.tif", f"{folder}/out.tif", bands=units, model=model)
        return read(f"{folder}/out.tif")


def as_counts(bands: np.ndarray) -> np.ndarray:
    """Blue to NIR as an 11-bit camera would record them, with a gain and an offset that are unknown for each band."""
    gains, offsets = np.array([[0.24, 0.36, 0.24, 0.18], [150, 180, 90, 60]])[..., None, None]
    return (bands[:4] * gains + offsets).clip(1, 2047).astype(np.uint16)


def scores(method: Method, pairs: Iterable[Pair]) -> tuple[float, float, float]:
    """IoU, F1 and accuracy, pooled over the labelled pixels."""
    counts = sum(
        np.bincount(2 * labels[labels < 2] + method(bands)[labels < 2], minlength=4) for bands, labels in pairs
    )
    dry, false, missed, hits = np.asarray(counts).tolist()
    return hits / (hits + false + missed), 2 * hits / (2 * hits + false + missed), (dry + hits) / np.sum(counts)


FEWER_BANDS: dict[str, Method] = {
    "RGB + NIR": partial(mapped, count=4),
    "RGB": lambda x: mapped(x[2::-1]),
    "RGB + NIR, 11-bit counts": lambda x: mapped(as_counts(x)),
    "RGB, 11-bit counts": lambda x: mapped(as_counts(x)[2::-1]),
}


ON_CROPS: dict[str, Method] = {  # a small crop's values alone can leave its units in doubt
    "RGB + NIR": partial(mapped, count=4, units="scale=0.0001"),
    "RGB": lambda x: mapped(x[2::-1], units="scale=0.0001"),
    "RGB + NIR, 11-bit counts": lambda x: mapped(as_counts(x), units="units=picture"),
}


def _split(archive: Path, images: str = "tif", labels: str = "tif") -> list[Pair]:
    rows = csv.DictReader((archive.parent / "split.csv").read_text().splitlines())
    ids = [row["id"] for row in rows if row["split"] == "test" and row.get("set", archive.stem) == archive.stem]
    return [(read(archive / f"images/{id}.{images}"), read(archive / f"labels/{id}.{labels}")) for id in ids]


def multispectral_sets(data: Path) -> dict[str, list[Pair]]:
    scenes = {"India": "India_900498", "Shanghai": "Shanghai"}
    whole = {
        name: [(read(data / f"test/{s}_image.tif"), read(data / f"test/{s}_label.tif"))] for name, s in scenes.items()
    }
    return {"DFC test": _split(data / "multispectral/dfc24.zip"), **whole}


def colour_sets(data: Path, coast: Path | None = None) -> dict[str, list[Pair]]:
    sets = {name: _split(data / f"rgb/{name}.zip", "jpg", "png") for name in ("world", "dubai", "sentinel2_rivers")}
    for path in sorted(coast.glob("imgs/*.jpg")) if coast else ():
        mask = gdal.Open(str(path.parents[1] / "masks" / f"{path.stem}.png"))
        colours = (
            gdal.Translate("", mask, format="MEM", rgbExpand="rgb") if mask.RasterCount == 1 else mask
        ).ReadAsArray()
        sea, unknown = ((colour == colours[:3].T).all(axis=2).T for colour in ((128, 128, 0), (0, 0, 0)))
        sets.setdefault("coast", []).append((read(path), np.where(unknown, 255, sea)))
    return sets


def radar_set(data: Path) -> list[Pair]:
    scale, floor = np.array([[24 / 255, 29 / 255], [-23, -28]], np.float32)[..., None, None]
    return [(np.where(x == 255, np.nan, x * scale + floor), y) for x, y in _split(data / "radar/sen1floods11_s1.zip")]


def dry_sets(data: Path) -> dict[str, list[Pair]]:
    """Scenes left out of training. Labels are 0 where the ground is known to be dry."""
    sets = defaultdict(list)
    for row in crops(data):
        if row["left_out"] == row["content"] and row["water_seen"] == "none":
            sets[row["content"]].append(read(data / "more/six_band_more.zip" / row["file"]))
    ridges = data / "unlabelled/six_band.zip/landsat7_ridges"
    sets["shadow"].append(read(ridges / "nov_2002.tif"))
    sets["cloud"].append(read(ridges / "july_2002.tif"))
    pairs = {kind: [(x, np.zeros(x.shape[1:], np.uint8)) for x in images] for kind, images in sets.items()}
    bands, kinds = (
        read(data / f"multispectral/cloud_shadow.zip/{part}/landsat5.tif") for part in ("images", "classes")
    )
    pairs["cloud"].append((bands, np.where(np.isin(kinds, (0, 4)), 0, 255)))
    return pairs


def _table(methods: dict[str, Method], sets: dict[str, list[Pair]]) -> Iterator[str]:
    yield f"\n| water IoU | {' | '.join(sets)} | mean |"
    for name, method in methods.items():
        ious = [scores(method, pairs)[0] for pairs in sets.values()]
        yield f"| {name} | {' | '.join(f'{iou:.3f}' for iou in [*ious, np.mean(ious)])} |"


def _colour_table(sets: dict[str, list[Pair]]) -> Iterator[str]:
    """The mean is over the images that have water."""
    yield "\n| RGB | model | mean IoU | pooled IoU | worst image |"
    for (name, pairs), model in itertools.product(sets.items(), (None, "water-rgb-aerial", "water-rgb")):
        if model is None or (model == "water-rgb-aerial") == (name in ("dubai", "coast")):
            maps = [(mapped(bands, model=model), labels) for bands, labels in pairs]
            each = [scores(np.asarray, [pair])[0] for pair in maps if (pair[1] == 1).any()]
            figures = (np.mean(each), scores(np.asarray, maps)[0], min(each))
            yield f"| {name} | {model or 'default'} | {' | '.join(f'{figure:.3f}' for figure in figures)} |"


def _variants(folder: Path, sets: dict[str, list[list[Pair]]]) -> Iterator[str]:
    yield "\n| network | kB | IoU | F1 | accuracy | Mpx/s |"
    for kind, groups in sets.items():
        large = np.tile(groups[0][0][0], (1, 16, 16))[:, :2048, :2048]
        for path in sorted(folder.glob(f"water-{kind}*.onnx")):
            if "vv" not in path.name:
                figures = np.mean([scores(partial(mapped, model=path), pairs) for pairs in groups], axis=0)
                start = time.perf_counter()
                speed = mapped(large, model=path).size / 1e6 / (time.perf_counter() - start)
                cells = " | ".join(f"{figure:.3f}" for figure in figures)
                yield f"| {path.stem} | {path.stat().st_size // 1000} | {cells} | {speed:.1f} |"


@gdal_errors()
def main(data: Path, variants: Path | None, coast: Path | None) -> None:
    logging.disable()
    optical, radar, dry = multispectral_sets(data), radar_set(data), dry_sets(data)
    if variants:
        print(*_variants(variants, {"multispectral": [*optical.values()], "radar": [radar]}), sep="\n")
        return
    print(*_table({**INDICES, "six bands": mapped, **FEWER_BANDS}, optical), sep="\n")
    print(*_colour_table(colour_sets(data, coast)), sep="\n")
    methods: dict[str, Method] = {
        "VH < -23 dB": lambda x: x[1] < -23,
        "VV + VH": mapped,
        "VV": partial(mapped, count=1),
    }
    print(*_table(methods, {"Sen1Floods11 test": radar}), sep="\n")
    print(f"\n| false water | {' | '.join(dry)} |")
    for name, method in {"MNDWI > 0": INDICES["MNDWI > 0"], "six bands": mapped, **ON_CROPS}.items():
        shares = [np.concatenate([method(x)[y == 0] for x, y in pairs]).mean() for pairs in dry.values()]
        print(f"| {name} | {' | '.join(f'{share:.2%}' for share in shares)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--variants", type=Path, help="a folder of networks to compare with MSSResNet")
    parser.add_argument("--coast", type=Path, help="the evaluation-only coast, with imgs/ and masks/")
    main(**vars(parser.parse_args()))
