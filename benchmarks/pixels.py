"""Supervised classification on whole maps: python -m benchmarks.pixels DATA [TABLE ...].

The tables are `raleigh`, `patches`, `novelty`, `gain` and `spectra`. All use the default settings.
"""

from __future__ import annotations

import logging
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array

from benchmarks.arrays import read
from rs_deep import Labels, Library, classify_hyperspectral, classify_pixels, match_spectra
from rs_deep.hyperspectral.library import read_library

SCENES = {
    "Indian Pines": ("hyperspectral/indian_pines/cube.tif", "truth.tif"),
    "Pavia crop": ("hyperspectral/pavia_crop/cube.tif", "truth.tif"),
    "Potsdam": ("hyperspectral/enmap_potsdam/cube.tif", "truth.tif"),
    "Berlin": ("hyperspectral/enmap_berlin/cube.tif", "truth.tif"),
    "Raleigh": ("raleigh/image.tif", "map_1996.tif"),
    "Shanghai, water": ("water/test/Shanghai_image.tif", "Shanghai_label.tif"),
    "India, water": ("water/test/India_900498_image.tif", "India_900498_label.tif"),
    "India, water by radar": ("water/products/sentinel1_db/*.tif", "../../test/India_900498_label.tif"),
}
MASKS = {
    "Indian Pines, 10 %": "hyperspectral/indian_pines/train_10_percent_0.tif",
    "Indian Pines, 10 a class": "hyperspectral/indian_pines/train_10_per_class_0.tif",
    "Pavia crop, 10 a class": "hyperspectral/pavia_crop/train_10_per_class_0.tif",
}
_DRAWS, _PATCHES, _SIDE = 3, 4, 5


def _write(path: Path, values: np.ndarray, like: Path) -> Path:
    dataset = gdal.GetDriverByName("GTiff").CreateCopy(str(path), gdal_array.OpenArray(values))
    gdal_array.CopyDatasetInfo(gdal.Open(str(like)), dataset)
    return path


def _scene(data: Path, name: str) -> tuple[Path, np.ndarray]:
    """The image, and its truth with 0 where there is none."""
    image = next(data.glob(SCENES[name][0]))
    truth, first = read(image.parent / SCENES[name][1]), gdal.Open(str(image))
    truth = np.where(truth > 1, 0, truth + 1) if "water" in name else np.where((truth > 0) & (truth < 255), truth, 0)
    return image, (truth * (first.GetRasterBand(1).GetMaskBand().ReadAsArray() > 0)).astype(np.uint8)


def _patches(truth: np.ndarray, seed: int) -> np.ndarray:
    """Squares inside each class, smaller where it has no room for them, and never over half of it."""
    from scipy.ndimage import minimum_filter

    draws, mask = np.random.default_rng(seed), np.zeros_like(truth)
    for number in np.unique(truth[truth > 0]):
        for side in range(_SIDE, 0, -2):
            centres = np.argwhere(minimum_filter(truth == number, side, mode="constant"))
            if len(centres) >= 3 * _PATCHES and 2 * _PATCHES * side**2 <= np.sum(truth == number):
                break
        for y, x in draws.permutation(centres)[: min(_PATCHES, len(centres) // 2)] - side // 2:
            mask[y : y + side, x : x + side] = number
    return mask


def _forest(image: Path, mask: np.ndarray, test: np.ndarray) -> np.ndarray:
    from sklearn.ensemble import RandomForestClassifier

    values = np.nan_to_num(read(image))
    return (
        RandomForestClassifier(100, random_state=0)
        .fit(values[:, mask > 0].T, mask[mask > 0])
        .predict(values[:, test].T)
    )


def _ours(image: Path, mask: np.ndarray, folder: Path) -> tuple[np.ndarray, np.ndarray]:
    """The map and its confidence."""
    labels, sure = Labels(_write(folder / "labels.tif", mask, image)), folder / "sure.tif"
    result = classify_pixels(image, labels, folder / "map.tif", confidence=sure, model_file=folder / "model.onnx")
    return read(result.output), read(sure)


def _labelled(data: Path) -> Iterator[tuple[str, Path, np.ndarray, np.ndarray]]:
    """The name, the image, its truth and a training mask."""
    for name, file in MASKS.items():
        yield name, (data / file).with_name("cube.tif"), read((data / file).with_name("truth.tif")), read(data / file)
    for name in ("Potsdam", "Raleigh"):
        image, truth = _scene(data, name)
        yield f"{name}, patches", image, truth, _patches(truth, 0)


def raleigh(data: Path, folder: Path) -> Iterator[str]:
    (image, truth), polygons = _scene(data, "Raleigh"), data / "raleigh/polygons.gpkg"
    result = classify_pixels(image, Labels(polygons, "id"), folder / "map.tif")
    burnt = _write(folder / "labels.tif", 0 * truth, image)
    gdal.Rasterize(gdal.Open(str(burnt), gdal.GA_Update), str(polygons), attribute="id")
    mask = read(burnt) * (truth > 0)
    test = (truth > 0) & (mask == 0)
    ours, forest = (
        100 * np.mean(found == truth[test]) for found in (read(result.output)[test], _forest(image, mask, test))
    )
    yield (
        f"Raleigh: {ours:.1f} % ({result.method}; the report says {100 * result.confusion.overall:.1f} %), "
        f"forest {forest:.1f} %; water {result.areas_km2[6]:.2f} km²"
    )


def patches(data: Path, folder: Path) -> Iterator[str]:
    yield "| Scene | RS Deep % | Forest % | Gain | Least gain |\n" + "|---" * 5 + "|"
    gains = []
    for name in SCENES:
        (image, truth), scores = _scene(data, name), []
        for seed in range(_DRAWS):
            mask = _patches(truth, 1000 + seed)
            test = (truth > 0) & (mask == 0)
            maps = (_ours(image, mask, folder)[0][test], _forest(image, mask, test))
            scores.append([100 * np.mean(found == truth[test]) for found in maps])
        (ours, forest), least = np.mean(scores, axis=0), -np.diff(scores).max()
        gains.append(ours - forest)
        yield f"| {name} | {ours:.1f} | {forest:.1f} | {gains[-1]:+.1f} | {least:+.1f} |"
    yield f"| Mean | | | {np.mean(gains):+.1f} | |"


def novelty(data: Path, folder: Path) -> Iterator[str]:
    """Each class is left out in turn; of more than eight, every second one."""
    yield "| Labels | Left-out class under 0.5, % | Rightly mapped pixels under 0.5, % |\n" + "|---" * 3 + "|"
    for name, image, truth, mask in _labelled(data):
        shares, numbers = [], np.unique(mask[mask > 0])
        for number in numbers[:: 1 + (len(numbers) > 8)]:
            found, sure = _ours(image, mask * (mask != number), folder)
            right = (found == truth) & (truth > 0) & (mask == 0)
            shares.append([100 * np.mean(sure[part] < 0.5) for part in (truth == number, right)])
        yield "| {} | {:.0f} | {:.0f} |".format(name, *np.mean(shares, axis=0))


def gain(data: Path, folder: Path) -> Iterator[str]:
    yield "| Labels | As trained % | x 0.8 | x 1.25 | x 0.8, the lower half alone |\n" + "|---" * 5 + "|"
    for name, image, truth, mask in _labelled(data):
        test, half = (truth > 0) & (mask == 0), len(truth) // 2
        right = _ours(image, mask, folder)[0] == truth
        changes = []
        for factor, top in ((0.8, 0), (1.25, 0), (0.8, half)):
            window = [0, top, truth.shape[1], len(truth) - top]
            copy = gdal.Translate(str(folder / "other.tif"), str(image), outputType=gdal.GDT_Float32, srcWin=window)
            values = copy.ReadAsArray()
            copy.WriteArray(np.where(values == copy.GetRasterBand(1).GetNoDataValue(), values, values * factor))
            del copy
            found = read(
                classify_hyperspectral(folder / "other.tif", folder / "map.tif", model=folder / "model.onnx").output
            )
            changes.append(100 * ((found == truth[top:])[test[top:]].mean() - right[top:][test[top:]].mean()))
        yield "| {} | {:.1f} | {:+.1f} | {:+.1f} | {:+.1f} |".format(name, 100 * right[test].mean(), *changes)


def spectra(data: Path, folder: Path) -> Iterator[str]:
    """Each of a library's spectra, twenty times, at 0.6 of its brightness with 1 % noise."""
    for file in ("library_berlin/library_berlin.sli", "library_earthlib/optimized.sli"):
        library = Library(data / "hyperspectral" / file)
        bands, values, names = read_library(library, by_name=True)
        pixels = 0.6 * values[..., None] * np.random.default_rng(0).normal(1, 0.01, (*values.shape, 20))
        cube = gdal.GetDriverByName("GTiff").CreateCopy(str(folder / "cube.tif"), gdal_array.OpenArray(pixels))
        for number, wavelength in enumerate(bands.wavelengths, 1):
            cube.GetRasterBand(number).SetMetadata({"wavelength": str(wavelength), "wavelength_units": "nm"})
        del cube
        for method in ("angle", "features"):
            result = match_spectra(folder / "cube.tif", library, folder / "map.tif", method=method)
            found = np.array([item.name for item in result.classes])[read(result.output)]
            yield f"{Path(file).name}, {len(names)} spectra, {method}: {100 * np.mean(names == found.T):.1f} %"


def main(data: str, *names: str) -> None:
    gdal.UseExceptions()
    logging.getLogger("rs_deep").setLevel(logging.ERROR)
    tables = {table.__name__: table for table in (raleigh, patches, novelty, gain, spectra)}
    with tempfile.TemporaryDirectory() as folder:
        for name in names or tables:
            wall, own = time.perf_counter(), time.process_time()
            for line in tables[name](Path(data).resolve(), Path(folder)):
                print(line, flush=True)
            times = f"{time.perf_counter() - wall:.0f} s, {time.process_time() - own:.0f} s of CPU"
            print(f"({name}: {times}, load {os.getloadavg()[0]:.1f})\n", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
