"""Real scenes saved in many ways, each against its clean copy: python -m benchmarks.reading DATA [CASES [SEED]].

The scenes are ones that the networks of rs_deep.reading.likeness never saw.
"""

from __future__ import annotations

import logging
import sys
import tempfile
import timeit
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
from osgeo import gdal

from benchmarks.arrays import read
from recipes.likeness.scenes import LEFT_OUT, SIX, members, split
from rs_deep import RsDeepError, classify_hyperspectral, classify_scenes, extract_water
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.grid import Grid, spatial_reference
from rs_deep.raster.opening import open_image
from rs_deep.reading.choice import find_readings

RIGHT, REFUSED, WRONG = "right", "refused", "wrong"
JOBS = ("water", "scenes", "cubes")
# Scale and offset to reflectance, and the types that hold them.
_WHOLE = ("uint16", "int16", "int32", "float32", "float64")
_ENCODINGS = {
    "0 to 1": (1, 0, ("float32", "float64")),
    "x 10,000": (1e-4, 0, _WHOLE),
    "x 10,000 + 1,000": (1e-4, -0.1, _WHOLE),
    "0.1 to 1.1": (1, -0.1, ("float32",)),
    "x 65,535": (1 / 65535, 0, ("uint16", "float32")),
    "Landsat level 2": (2.75e-5, -0.2, ("uint16", "float32")),
    "x 1,000": (1e-3, 0, ("float32",)),
    "percent": (1e-2, 0, ("float32",)),
}
_FOR_CUBES = ("0 to 1", "x 10,000", "x 65,535", "x 1,000", "percent")
_SENTINEL, _LANDSAT = ("B2", "B3", "B4", "B8", "B11", "B12"), tuple(f"B{code}" for code in "234567")


class Scenes:
    """Reflectance [bands, height, width], by source."""

    def __init__(self, data: Path, tests: bool = True) -> None:
        """Without `tests`, no test split is among them: what was looked at while the odds were set."""
        water = data.absolute() / "water"
        more = water / "more/six_band_more.zip"
        found = {source: [path for _, path in members(more, f"{source}/")] for source in LEFT_OUT}
        chips = {Path(name).stem: path for name, path in members(water / "multispectral/dfc24.zip", "images/")}
        for part in ("val", "test")[: 1 + tests]:
            found[f"dfc {part}"] = [chips[name] for name in sorted(split(water / "multispectral/split.csv", part))]
        found["cloudy"] = [f"/vsizip/{water}/multispectral/cloud_shadow.zip/images/sentinel2.tif"]
        found["dry"] = [path for _, path in members(water / "unlabelled/six_band.zip", "australia/")]
        found |= {path.stem: [str(path)] for path in sorted(water.glob("test/*_image.tif")) if tests}
        self.six = {source: [read(path).clip(-500) / 1e4 for path in paths] for source, paths in found.items()}
        for folder in (water / "products/aquileia_sentinel2", water / "products/madagascar_landsat8/2020-01-27"):
            bands = np.stack([read(file) for file in sorted(folder.glob("*.tiff"))])
            self.six[folder.name] = [bands[:, 8:-8, 8:-8] / 65535]
        squares = [square for images in self.six.values() for image in images for square in _squares(image)]
        self.covers = {
            "water": [square for square in squares if (square[1] > 1.5 * square[4]).all() and square[3].max() < 0.12],
            "cloud": [square for square in squares if np.percentile(square[0], 5) > 0.25 and square[4].mean() > 0.2],
        }
        self.cubes = [_cube(data / "hyperspectral" / name / "cube.tif") for name in ("enmap_berlin", "enmap_potsdam")]
        self.cubes.append(_cube(data / "hyperspectral/pavia_crop/cube.tif"))


@dataclass(frozen=True, eq=False)
class Case:
    job: str
    about: str
    named: bool
    clean: np.ndarray  # reflectance, NaN where there is fill
    wavelengths: tuple[float, ...]
    write: Callable[[Path], Path]


def draw(scenes: Scenes, job: str, random: Random) -> Case:
    wavelengths: tuple[float, ...] = ()
    if job == "cubes":
        source, (image, wavelengths) = "cube", random.choice(scenes.cubes)
    else:
        source = random.choice(sorted(scenes.six))
        image = random.choice(scenes.six[source])
    side = random.choice([16, 32, 48] if job == "cubes" else [32, 64, 64, 128, 256])
    clean, cover, share = _clip(image, side, random), random.choice(["", "", "water", "cloud"]), random.random() * 1.2
    if cover and job != "cubes":  # a fifth of these are covered whole
        over, rows = random.choice(scenes.covers[cover]), round(min(share, 1) * clean.shape[1])
        clean[:, :rows] = np.pad(over, ((0, 0), (0, side), (0, side)), "symmetric")[:, :rows, : clean.shape[2]]
    if random.random() < 0.25:  # resampled, so that the values lie between the sensor's steps
        clean[..., 1:] += random.uniform(0.05, 0.5) * (clean[..., :-1] - clean[..., 1:])
    encoding = random.choice(_FOR_CUBES if job == "cubes" else sorted(_ENCODINGS))
    scale, offset, types = _ENCODINGS[encoding]
    dtype = np.dtype(random.choice(types))
    stored = (clean - offset) / scale
    if dtype.kind != "f" or (scale < 1e-3 and random.random() < 0.7):
        stored = stored.round().clip(1 if dtype.kind == "u" else -32000, 32000 if dtype == np.int16 else 65534)
    fills = [0, 65535] if dtype.kind == "u" else [0, -9999, -32768, 32767, *[np.nan, -3.4e38] * (dtype.kind == "f")]
    fill, tagged, declared = random.choice(fills), random.random() < 0.4, random.random() < 0.15
    collar = np.zeros(clean.shape[1:], bool)
    if random.random() < 0.5:
        collar = np.add(*np.indices(collar.shape)) < random.uniform(0.1, 1.2) * min(collar.shape)
    collar |= (np.isnan(clean) | (tagged & (stored == fill))).any(axis=0)
    clean, stored = np.where(collar, np.nan, stored * scale + offset), np.where(collar, fill, stored).astype(dtype)
    names = random.choice([SIX, _LANDSAT if encoding == "Landsat level 2" else _SENTINEL, ()])
    order = list(range(len(clean)))
    if job == "cubes":
        names, order = (), order[:: random.choice([1, -1])]
    elif names or random.random() < 0.25:
        random.shuffle(order)

    def write(path: Path) -> Path:
        named, located = [names[i] for i in order if names], [wavelengths[i] for i in order if wavelengths]
        return _write(
            path, stored[order], named, located, fill if tagged else None, (scale, offset) if declared else None
        )

    about = f"{source} {clean.shape[1]} px, {cover and f'{min(share, 1):.0%} {cover}'}, {encoding} {dtype}, {names[:1]}"
    about += f", order {order[:6]}, {collar.mean():.0%} of {fill}, {tagged=}, {declared=}"
    return Case(job, about, bool(names or wavelengths), clean, wavelengths, write)


@gdal_errors()
def outcome(case: Case, folder: Path) -> str:
    """Right is the clean file's map in 97 % of the pixels, and nothing mapped on the fill."""
    held = ~np.isnan(case.clean[0])
    names = [] if case.wavelengths else list(SIX)
    clean = _write(folder / "clean.tif", case.clean.astype(np.float32), names, list(case.wavelengths), np.nan, None)
    try:
        found = _mapped(case.job, case.write(folder / "saved.tif"), folder, None)
    except RsDeepError as error:
        logging.getLogger(__name__).info("%s: %s", case.about, error)
        return REFUSED
    expected = _mapped(case.job, clean, folder, "scale=1")
    same = found == expected
    return RIGHT if held.any() and same[~held].all() and same[held].mean() >= 0.97 else WRONG


def tally(scenes: Scenes, job: str, seeds: range) -> Counter[tuple[bool, str]]:
    """By whether the bands are named, and by outcome."""
    counts: Counter[tuple[bool, str]] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for seed in seeds:
            case = draw(scenes, job, Random(seed))
            if np.isnan(case.clean).all():
                continue
            result = outcome(case, Path(folder))
            counts[case.named, result] += 1
            if result == WRONG:
                print(f"{job} {seed} is wrong: {case.about}")
    return counts


def _mapped(job: str, source: Path, folder: Path, bands: str | None) -> np.ndarray:
    output = folder / "map.tif"
    if job == "water":
        extract_water(source, output, bands=bands)
    elif job == "scenes":
        classify_scenes(source, folder / "cells.geojson", raster=output, bands=bands)
    else:
        classify_hyperspectral(source, output, bands=bands)
    return read(output)


def _squares(image: np.ndarray, side: int = 24) -> list[np.ndarray]:
    rows, columns = (range(0, length - side + 1, side) for length in image.shape[1:])
    return [image[:, y : y + side, x : x + side] for y in rows for x in columns]


def _clip(image: np.ndarray, side: int, random: Random) -> np.ndarray:
    top, left = (random.randint(0, max(0, length - side)) for length in image.shape[1:])
    return image[:, top : top + side, left : left + side].astype(float)


def _cube(path: Path) -> tuple[np.ndarray, tuple[float, ...]]:
    dataset = gdal.Open(str(path))
    values = dataset.ReadAsArray().astype(np.float32)
    live = np.flatnonzero((values > -9000).any(axis=(1, 2)))
    centres = tuple(float(dataset.GetRasterBand(int(index) + 1).GetMetadataItem("wavelength")) for index in live)
    return np.where(values[live] > -9000, values[live] / 1e4, np.nan), centres


def _write(
    path: Path,
    values: np.ndarray,
    names: list,
    wavelengths: list,
    nodata: float | None,
    scaling: tuple[float, float] | None,
) -> Path:
    crs = spatial_reference("EPSG:32633").ExportToWkt()
    dataset = Grid(values.shape[2], values.shape[1], (5e5, 10, 0, 5e6, 0, -10), crs).create(len(values), values.dtype)
    dataset.WriteArray(np.ascontiguousarray(values))
    for index in range(len(values)):
        band = dataset.GetRasterBand(index + 1)
        band.SetDescription(names[index] if names else "")
        band.SetMetadata({"wavelength": str(wavelengths[index])} if wavelengths else {})
        if nodata is not None:
            band.SetNoDataValue(nodata)
        if scaling:
            band.SetScale(scaling[0])
            band.SetOffset(scaling[1])
    gdal.Translate(str(path), dataset)
    return path


def timings(scenes: Scenes, folder: Path) -> dict[str, float]:
    """Seconds to open and read each of some files, the median of five runs. Larger ones cost no more."""
    six = np.tile(scenes.six["Shanghai_image"][0] * 1e4, (1, 6, 5)).astype(np.uint16)
    (cube, wavelengths), tiled = scenes.cubes[0], "-co TILED=YES -co COMPRESS=DEFLATE -co ZLEVEL=1"
    cube = np.tile(cube * 1e4, (1, 7, 9)).astype(np.int16)
    files: dict[str, tuple[np.ndarray, tuple[float, ...], str]] = {
        "six bands, 512 px": (six[:, :512, :512], (), tiled),
        "six bands, 3,000 px, tiled": (six, (), tiled),
        "six bands, 3,000 px, striped": (six, (), "-co COMPRESS=DEFLATE -co ZLEVEL=1"),
        "a picture, 3,000 px": (
            (six[2::-1] // 10).clip(1, 255).astype(np.uint8),
            (),
            "-co TILED=YES -co COMPRESS=JPEG",
        ),
        "a cube, by lines": (cube, wavelengths, "-co INTERLEAVE=PIXEL"),
        "a cube, in deflated tiles of 23 MB": (cube, wavelengths, tiled),
    }
    seconds = {}
    for name, (values, centres, options) in files.items():
        first = _write(folder / "first.tif", values, [], list(centres), None, None)
        gdal.Translate(str(folder / "timed.tif"), str(first), options=options)
        runs = timeit.repeat(lambda: find_readings(open_image(folder / "timed.tif")), number=1, repeat=5)
        seconds[name] = float(np.median(runs))
    return seconds


@gdal_errors()
def main(data: str, cases: str = "1000", seed: str = "0") -> None:
    logging.disable(logging.WARNING)
    scenes = Scenes(Path(data))
    with tempfile.TemporaryDirectory() as folder:
        for name, seconds in timings(scenes, Path(folder)).items():
            print(f"{name}: read in {seconds:.3f} s")
    for job in JOBS:
        counts = tally(scenes, job, range(int(seed), int(seed) + int(cases)))
        for named in sorted({named for named, _ in counts}, reverse=True):
            figures = ", ".join(f"{counts[named, result]} {result}" for result in (RIGHT, REFUSED, WRONG))
            print(f"{job}, {'named' if named else 'unnamed'} bands: {figures}")


if __name__ == "__main__":
    main(*sys.argv[1:])
