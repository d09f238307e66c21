"""Real pixels, varied as other scenes would be: samples [bands, pixels] of reflectance, pictures and backscatter."""

from __future__ import annotations

import csv
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

import numpy as np
from osgeo import gdal

from rs_deep.hyperspectral.library import Library, read_library

SIX = ("blue", "green", "red", "nir", "swir1", "swir2")
# These sources of more/ teach nothing, so that the tests meet scenes that the networks never saw.
LEFT_OUT = ("amazon", "new_zealand", "ssl4eo")
TRAINING_DATA = (
    "Six-band Sentinel-2 and Landsat crops: the sources of water/more but " + ", ".join(LEFT_OUT),
    "IEEE GRSS Data Fusion Contest 2024, training chips; TerraMind, BigEarthNet and cran/landsat samples",
    "ukis-csmask's Landsat 5 test scene; the earthlib spectral library",
    "Training splits of Sen1Floods11, UC Merced, Dubai and the Earth Surface Water set; NAIP clips",
)

Images = dict[str, list[np.ndarray]]  # by source


def members(archive: Path, prefix: str = "") -> Iterator[tuple[str, str]]:
    """Each raster's name in the archive, and its path for GDAL."""
    with ZipFile(archive) as files:
        names = [name for name in sorted(files.namelist()) if name.startswith(prefix) and not name.endswith("/")]
    return ((name, f"/vsizip/{archive}/{name}") for name in names if not name.endswith(".csv"))


def split(table: Path, part: str) -> set[str]:
    with table.open() as file:
        return {row["id"] for row in csv.DictReader(file) if row["split"] == part}


def _read(path: str) -> np.ndarray:
    return gdal.Open(path).ReadAsArray()


class Scenes:
    def __init__(self, data: Path, left_out: tuple[str, ...] = LEFT_OUT) -> None:
        water = data / "water"
        self.optical: Images = defaultdict(list)
        for archive in ("more/six_band_more.zip", "unlabelled/six_band.zip"):
            for name, path in members(water / archive):
                if (source := name.partition("/")[0]) not in ("labels", "australia", *left_out):
                    self.optical[source].append(_read(path) / np.float32(1e4))
        self.optical["dfc"] = [image / np.float32(1e4) for image in self._train(water, "multispectral", "dfc24")]
        self.optical["cloud"] = [_read(f"/vsizip/{water}/multispectral/cloud_shadow.zip/images/landsat5.tif") / 1e4]
        bands, spectra, _ = read_library(Library(data / "hyperspectral/library_earthlib/optimized.sli", "LEVEL_2"))
        nearest = [np.abs(bands.wavelengths - centre).argmin() for centre in (490, 560, 665, 842, 1610, 2190)]
        self.library = spectra[nearest].astype(np.float32)
        self.radar = self._train(water, "radar", "sen1floods11_s1")
        self.pictures = [_read(path) for _, path in list(members(data / "scene/ucmerced.zip", "train/"))[::3]]
        self.pictures += 3 * [image for name in ("dubai", "world") for image in self._train(water, "rgb", name)]
        self.four_bands = [_read(path) for _, path in members(water / "unlabelled/fewer_bands.zip", "naip/")]
        self.four_bands += [_read(path) for _, path in members(water / "unlabelled/fewer_bands.zip", "everest/")]
        sizes = np.array([len(images) for images in self.optical.values()]) ** 0.45
        self._shares = sizes / sizes.sum()

    @staticmethod
    def _train(water: Path, folder: str, name: str) -> list[np.ndarray]:
        wanted = split(water / folder / "split.csv", "train")
        return [
            _read(path)
            for file, path in members(water / folder / f"{name}.zip", "images/")
            if Path(file).stem in wanted
        ]

    def reflectance(self, draws: np.random.Generator, count: int) -> np.ndarray:
        """One to three places, each in its own light, under one sky."""
        sources, parts = list(self.optical.values()), []
        for share in draws.dirichlet(np.full(draws.choice([1, 1, 1, 2, 2, 3]), 0.8)):
            images, size, kind = (
                sources[draws.choice(len(sources), p=self._shares)],
                1 + int(share * count),
                draws.random(),
            )
            part = _crop(images[draws.integers(len(images))], draws, size)
            if kind < 0.07:
                part = self._materials(draws, size)
            elif kind < 0.17:
                part = _open_water(draws, size)
            parts.append(part * np.exp(draws.normal(0, 0.12)))
        values = np.hstack(parts)[:, draws.permutation(count)] * np.exp(draws.normal(0, 0.05, (6, 1)))
        sky = np.array([1, 0.6, 0.37, 0.18, 0.04, 0.02])[:, None] ** draws.uniform(0.6, 1.3)
        floor = values[0].min()
        values += sky * draws.choice(
            [0, 0, draws.uniform(0, 0.07) * (floor < 0.06), -draws.random() * min(floor + 0.01, 0.07)]
        )
        if (weather := draws.random()) < 0.2:
            values += _cloud_cover(draws, count, veil=weather < 0.05) * (_cloud(draws, count) - values)
        if draws.random() < 0.1:  # glint, fire and saturated detectors
            struck = draws.random(count) < draws.choice([0.005, 0.03, 0.15 * draws.random()])
            values[: draws.choice([1, 3, 6]), struck] = draws.uniform(1, 2)
        noise = draws.choice([5e-5, 2e-4, 2e-4, 1e-3, 0.03 * np.abs(values).mean()])
        return values + draws.normal(0, noise, values.shape)

    def _materials(self, draws: np.random.Generator, count: int) -> np.ndarray:
        chosen = self.library[:, draws.integers(self.library.shape[1], size=3)]
        return (
            chosen
            @ draws.dirichlet(draws.uniform(0.2, 5, 3), count).T
            * draws.normal(0.9, draws.uniform(0, 0.12), count)
        )

    def picture(self, draws: np.random.Generator, count: int, infrared: bool) -> dict[str, np.ndarray]:
        images = self.four_bands if infrared else self.pictures
        values = _crop(images[draws.integers(len(images))], draws, count) / 255
        values = values ** np.exp(draws.normal(0, 0.2)) * np.exp(draws.normal(0, 0.04, (len(values), 1)))
        return dict(zip(("red", "green", "blue", "nir"), values))

    def backscatter(self, draws: np.random.Generator, count: int) -> dict[str, np.ndarray]:
        """In dB. The copy is clipped, so its darkest and brightest pixels are spread out again."""
        side = draws.choice([1, 1, 1, 1, 2, 4])
        image = min((self._radar_crop(draws) for _ in range(draws.choice([1, 1, 12]))), key=np.mean)  # or a wet one
        stored = image.astype(np.float32)
        values = stored / 255 * np.array([24, 29])[:, None, None] - np.array([23, 28])[:, None, None]
        spread = draws.exponential(1, values.shape) * draws.uniform(1, (4, 7))[:, None, None]
        values += spread * (0.6 * (stored >= 244) - (stored < 4))
        power = 10 ** (np.where(image == 255, np.median(values, axis=(1, 2), keepdims=True), values) / 10)
        power = power.reshape(2, -1, side, power.shape[2] // side, side).mean(axis=(2, 4))
        values = 10 * np.log10(_crop(power, draws, count))
        if draws.random() < 0.3:  # open water over some share, from calm to rough, with speckle
            looks, wet = np.exp(draws.uniform(np.log(3), np.log(25))), draws.random(count) < draws.uniform(0.2, 2.5)
            level = np.array([[vv := draws.uniform(-26, -15)], [min(vv - 2, draws.uniform(-33, -23))]])
            signal = 10 ** ((level + draws.normal(0, draws.uniform(0, 3), count)) / 10)
            # Taking the thermal noise off leaves its speckle, and so a long dark tail.
            noise = 10 ** (draws.uniform(-28, -22) / 10) * draws.integers(2)
            power = (signal + noise) * draws.gamma(looks, 1 / looks, (2, count)) - noise
            values = np.where(wet, 10 * np.log10(power.clip(10 ** draws.uniform(-5.2, -3.5))), values)
        return dict(zip(("vv", "vh"), values + draws.normal(0.4, 1.2) + draws.normal(0, 0.6, (2, 1))))

    def _radar_crop(self, draws: np.random.Generator) -> np.ndarray:
        image, size = self.radar[draws.integers(len(self.radar))], draws.choice([24, 64, 128, 256])
        (top, left), step = draws.integers(257 - size, size=2), max(1, size // 64)
        return image[:, top : top + size : step, left : left + size : step]


def with_other_bands(six: np.ndarray, draws: np.random.Generator) -> dict[str, np.ndarray]:
    """The six, and estimates of the other bands that sensors have."""
    bands = dict(zip(SIX, six))
    blue, green, red, nir = six[:4]
    edge = draws.uniform(0.2, 0.75) if draws.random() < 0.4 else draws.uniform(0.18, 0.36)
    others = {
        "coastal": blue * draws.uniform(0.7, 1.05) + draws.uniform(0, 0.03),
        "green_i": 0.35 * blue + 0.65 * green,
        "yellow": 0.5 * (green + red),
        "rededge": red + edge * (nir - red),
        "edge2": red + draws.uniform(0.7, 0.88) * (nir - red),
        "edge3": nir * draws.uniform(0.92, 1.03),
        "nir2": nir * draws.uniform(0.9, 1.08),
        "vapour": nir * draws.choice([draws.uniform(0.1, 0.5), draws.uniform(0.95, 1.1)]),
        "cirrus": 0.002 + blue * draws.uniform(0, 0.03),
        "pan": (green + red + nir * draws.integers(2)) / draws.uniform(2, 3),
        "thermal": (1 + draws.uniform(0, 0.3) * six[4]) * draws.choice([0.0005, 0.03, 0.3, 0.45, 1, 3, 290]),
    }
    return bands | {name: values * draws.normal(1, 0.015, len(values)) for name, values in others.items()}


def _crop(image: np.ndarray, draws: np.random.Generator, count: int) -> np.ndarray:
    side = min(*image.shape[1:], round(np.exp(draws.uniform(np.log(12), np.log(500)))))
    rows, columns = (draws.integers(length - side + 1) + draws.integers(side, size=count) for length in image.shape[1:])
    return image[:, rows, columns].astype(float)


def _cloud_cover(draws: np.random.Generator, count: int, veil: bool) -> np.ndarray:
    """Each pixel's opacity: a veil over all, or thick cloud over some share."""
    if veil:
        return (draws.uniform(0, 0.7) + draws.normal(0, draws.uniform(0.02, 0.3), count)).clip(0, 1)
    return ((draws.uniform(0, 1.3) - draws.random(count)) * draws.choice([3, 10, 100])).clip(0, 1)


def _cloud(draws: np.random.Generator, count: int) -> np.ndarray:
    swir, tilt = draws.uniform(0.45, 0.95), draws.normal(0, 0.04)
    colour = np.array([1 + tilt, 0.97, 1 - tilt, draws.uniform(1, 1.25), swir, swir * draws.uniform(0.6, 0.9)])
    return colour[:, None] * draws.uniform(0.3, 1) * draws.normal(1, draws.uniform(0.01, 0.2), count)


def _open_water(draws: np.random.Generator, count: int) -> np.ndarray:
    """From a black lake to a muddy river, with glint."""
    level, mud = np.exp(draws.uniform(np.log(0.005), np.log(0.12))), draws.random()
    clear, muddy = np.array([1.2, 0.9, 0.3, 0.12, 0.05, 0.04]), np.array([0.65, 1, 1.05, 0.5, 0.06, 0.04])
    mud = mud * min(1, level / 0.05) + draws.uniform(0, 0.3)
    colour = level * ((1 - mud) * clear + mud * muddy) * np.exp(draws.normal(0, 0.15, 6))
    glint = draws.exponential(draws.choice([0.002, 0.012])) * draws.normal(1, draws.uniform(0, 0.3), count)
    return colour[:, None] * draws.normal(1, draws.uniform(0.05, 0.4) ** 2, count) + glint
