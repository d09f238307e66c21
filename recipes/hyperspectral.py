"""The bundled land-cover models: python -m recipes.hyperspectral DATA [OUTPUT_FOLDER].

They learn from mixtures of library spectra, varied as another sensor and atmosphere would vary them, and from the
labelled pixels of the Berlin cube. A model of the libraries alone is first scored on those pixels.
"""

from __future__ import annotations

import sys
from pathlib import Path

import numpy as np

from rs_deep.classes import MapClass
from rs_deep.feedback import Feedback
from rs_deep.hyperspectral.bands import REFLECTANCE, Bands, read_cube, resampling
from rs_deep.hyperspectral.classifier import fit_classifier
from rs_deep.hyperspectral.components import fit_projection
from rs_deep.hyperspectral.features import Features
from rs_deep.hyperspectral.learned import Learned
from rs_deep.hyperspectral.library import Library, read_library
from rs_deep.hyperspectral.samples import Samples
from rs_deep.learning.folds import FOLDS
from rs_deep.paths import RESOURCES
from rs_deep.raster.opening import open_image
from rs_deep.reading.differences import never

# Soil is learned, but as one class with roofs and pavement: in a city the two cannot be told apart from these spectra.
CLASSES = (
    MapClass(1, "built or bare", "#d55e00"),
    MapClass(2, "vegetation", "#009e73"),
    MapClass(4, "water", "#0072b2"),
)
_KINDS = ("impervious", "vegetation", "soil", "water")
IMPERVIOUS, VEGETATION, SOIL, WATER = range(4)
_CLASS_OF = np.array([0, 1, 0, 2])
_MIXTURES = (1900, 2600, 900, 700)  # of each kind
# Each library, how often its spectra are drawn (those taken from images, the most), and its classes.
_LIBRARIES = (
    ("library_berlin/library_berlin.sli", "level_1", 5, {name: kind for kind, name in enumerate(_KINDS)}),
    (
        "library_earthlib/optimized.sli",
        "LEVEL_2",
        1,
        {"built": IMPERVIOUS, "vegetation": VEGETATION, "npv": VEGETATION, "bare": SOIL},
    ),
)
_BERLIN_CLASSES = np.array([-1, IMPERVIOUS, IMPERVIOUS, VEGETATION, VEGETATION, SOIL])
# Wide bands clear of the air's absorptions, where sensors and corrections differ most.
_VNIR = [*range(470, 750, 20), 790, 830]
_FULL = [*_VNIR, 870, 1020, 1060, 1220, 1260, *range(1530, 1760, 40), *range(2080, 2340, 40)]
_MODELS = {"landcover": ("Land cover", _FULL), "landcover-vnir": ("Land cover, visible and near infrared", _VNIR)}


def _pure(data: Path, bands: Bands) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The libraries' spectra [bands, n], their classes and their weights."""
    spectra, labels, weights = [], [], []
    for path, field, weight, classes in _LIBRARIES:
        have, values, names = read_library(Library(data / path, field))
        spectra.append(resampling(have, bands, path, Feedback()) @ values[:, [name in classes for name in names]])
        labels += [classes[name] for name in names if name in classes]
        weights += [weight] * spectra[-1].shape[1]
    return np.hstack(spectra), np.array(labels), np.array(weights, float)


def _berlin(data: Path, bands: Bands) -> tuple[np.ndarray, np.ndarray]:
    image, to_spectra = read_cube(open_image(data / "enmap_berlin/cube.tif"), None, never, Feedback()).as_bands(
        bands, Feedback()
    )
    labels = _BERLIN_CLASSES[open_image(data / "enmap_berlin/truth.tif").read(image.grid.window).data[0]]
    return to_spectra(image.read(image.grid.window).data[:, labels >= 0]), _CLASS_OF[labels[labels >= 0]]


def _mixtures(data: Path, bands: Bands, draws: np.random.Generator) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Spectra that are more than half of one class, that class, and the fold of their main library spectrum."""
    pure, classes, weights = _pure(data, bands)
    labels = np.repeat(np.arange(len(_KINDS)), _MIXTURES)

    def pick(wanted: np.ndarray) -> np.ndarray:
        chances = weights * (classes == wanted[:, None])
        return (chances / draws.exponential(size=chances.shape)).argmax(axis=1)

    main, second = pick(labels), pick(labels)
    other = pick(draws.choice(len(_KINDS), len(labels), p=(0.35, 0.45, 0.1, 0.1)))
    # A little bright land swamps dark water.
    share = 1 - np.where(labels == WATER, 0.3, 0.5) * draws.random(len(labels)) ** np.where(labels == WATER, 3, 1)
    blend = draws.uniform(0, 0.5, len(labels))
    own = (1 - blend) * pure[:, main] + blend * pure[:, second]
    # Soil in a field is rougher and damper, and so darker, than a sieved sample in a laboratory.
    shade = np.where(labels == SOIL, draws.uniform(0.55, 1.1, len(labels)), 1)
    return shade * (share * own + (1 - share) * pure[:, other]), _CLASS_OF[labels], main % FOLDS


def _varied(spectra: np.ndarray, bands: Bands, draws: np.random.Generator) -> np.ndarray:
    """With other light, shade, haze, calibration and noise."""
    count, position = spectra.shape[1], np.log(bands.wavelengths / 1000)[:, None]
    gain = np.exp(draws.normal(-0.1, 0.2, count) + position * draws.normal(0, 0.06, count))
    haze = draws.normal(0, 0.008, count) * (bands.wavelengths[:, None] / 500) ** -2 + draws.normal(0, 0.004, count)
    return spectra * gain * draws.normal(1, 0.015, spectra.shape) + haze + draws.normal(0, 0.002, spectra.shape)


def _fit(bands: Bands, spectra: np.ndarray, labels: np.ndarray, folds: np.ndarray) -> Learned:
    varied = _varied(spectra, bands, np.random.default_rng(1))
    projection = fit_projection(varied, varied - spectra)
    samples = Samples.of_spectra(bands, projection, CLASSES, labels, folds, folds, varied)
    return Learned(samples, fit_classifier(samples, Feedback(), "dws-mkl"))


def _classify(learned: Learned, spectra: np.ndarray) -> np.ndarray:
    features = Features(learned.samples.projection(spectra)[None], spectra[:0])
    return learned.classifier.learner.chances(features).argmax(axis=1)


def build(data: Path, name: str, centres: list[int], path: Path) -> None:
    wavelengths = np.array(centres, float)
    bands = Bands(
        np.arange(len(centres)), len(centres), wavelengths, np.where(wavelengths < 900, 20.0, 40.0), REFLECTANCE
    )
    spectra, labels, folds = _mixtures(data, bands, np.random.default_rng(0))
    pixels, truth = _berlin(data, bands)
    score = float(np.mean(_classify(_fit(bands, spectra, labels, folds), pixels) == truth))
    strips = np.arange(len(truth)) * FOLDS // len(truth)
    learned = _fit(bands, np.hstack([spectra, pixels]), np.r_[labels, truth], np.r_[folds, strips])
    print(f"{name}: the libraries alone get {score:.1%} of the Berlin pixels right")
    learned.save(
        path,
        name=name,
        description=f"A first map of land cover from reflectance at {centres[0]} to {centres[-1]} nm. "
        "It learned from few spectra, mostly of one city, and does not tell bare soil from roofs and pavement.",
        training_data=(
            "Berlin-Urban-Gradient cube and library (Okujeni, van der Linden and Hostert 2016), CC BY-SA 4.0",
            "earthlib 1.1.0 spectral library, MIT",
        ),
        licence="CC BY-SA 4.0",
        scores={"berlin_overall_accuracy_from_libraries_alone": score},
    )


def main(data: str, output: str | Path = RESOURCES / "models") -> None:
    for key, (name, centres) in _MODELS.items():
        build(Path(data) / "hyperspectral", name, centres, Path(output) / f"hyperspectral-{key}.onnx")


if __name__ == "__main__":
    main(*sys.argv[1:])
