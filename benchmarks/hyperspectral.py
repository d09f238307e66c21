"""Hyperspectral accuracy beside the baselines: python -m benchmarks.hyperspectral DATA [TABLE ...].

The tables are `accuracy`, `baselines`, `structure`, `bundled` and `scale`. RS Deep's maps come from the model file.
"""

from __future__ import annotations

import resource
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal

from benchmarks.arrays import read
from rs_deep.classes import MapClass
from rs_deep.feedback import Feedback
from rs_deep.hyperspectral.bands import read_cube
from rs_deep.hyperspectral.classify import classify_hyperspectral
from rs_deep.hyperspectral.train import train_hyperspectral
from rs_deep.models.catalogue import bundled_names, bundled_path
from rs_deep.raster.labels import Labels
from rs_deep.raster.opening import open_image
from rs_deep.reading.differences import never
from rs_deep.report.metrics import Confusion

PROTOCOLS = {
    "Indian Pines, 10 %": "indian_pines/train_10_percent_*.tif",
    "Indian Pines, 10 a class": "indian_pines/train_10_per_class_*.tif",
    "Indian Pines, disjoint": "indian_pines/train_disjoint.tif",
    "Pavia crop, 10 a class": "pavia_crop/train_10_per_class_*.tif",
    "Potsdam, a block left out": "enmap_potsdam/train_without_block_*.tif",
}
BUNDLED_CLASSES = np.array([0, 1, 1, 2, 2, 1, 4])  # by the six ids of Potsdam and Berlin
# From a training mask and a scratch folder to a map, the CPU seconds of training, and the confidence if there is one.
Method = Callable[[Path, Path], tuple[np.ndarray, float, Any]]


def _ours(**options: Any) -> Method:
    def run(mask: Path, folder: Path) -> tuple[np.ndarray, float, Any]:
        cube, start = mask.with_name("cube.tif"), time.process_time()
        model = train_hyperspectral(cube, Labels(mask), folder / "model.onnx", **options).output
        seconds = time.process_time() - start
        classify_hyperspectral(cube, folder / "map.tif", model=model, confidence=folder / "sure.tif")
        return read(folder / "map.tif"), seconds, read(folder / "sure.tif")

    return run


def _baseline(kind: str) -> Method:
    """The "svc" or the "forest" on standardised spectra, or one RBF kernel on RS Deep's "components"."""

    def run(mask: Path, folder: Path) -> tuple[np.ndarray, float, Any]:
        from sklearn.ensemble import RandomForestClassifier
        from sklearn.model_selection import GridSearchCV, StratifiedKFold
        from sklearn.svm import SVC

        from rs_deep.hyperspectral.inputs import Inputs
        from rs_deep.models.file import read_card

        cube, labels = read_cube(open_image(mask.with_name("cube.tif")), None, never, Feedback()), read(mask).ravel()
        data = cube.image.read(cube.image.grid.window).data
        if kind == "components":
            _ours(spatial=False, depth=1, width=1)(mask, folder)
            inputs = Inputs.from_card(read_card(folder / "model.onnx"), "model")
            data = inputs.projection.after(cube.as_bands(inputs.bands, Feedback())[1])(data)
        x = data.reshape(len(data), -1).T.astype(float)
        spread = x[labels > 0].var(axis=0)
        x = (x - x[labels > 0].mean(axis=0)) / np.sqrt(spread.mean() if kind == "components" else spread)
        grid = {"C": [1, 10, 100, 1000], "gamma": np.array([0.01, 0.1, 1, 10]) / len(data)}
        search = GridSearchCV(SVC(), grid, cv=StratifiedKFold(3, shuffle=True, random_state=0))
        model, start = RandomForestClassifier(100, random_state=0) if kind == "forest" else search, time.process_time()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of classes with fewer samples than folds
            model.fit(x[labels > 0], labels[labels > 0])
        seconds, truth = time.process_time() - start, read(mask.with_name("truth.tif"))
        found = np.zeros_like(truth)
        found[truth > 0] = model.predict(x[truth.ravel() > 0])
        return found, seconds, None

    return run


def _figures(truth: np.ndarray, found: np.ndarray) -> list[float]:
    classes = [MapClass(int(number), "", "#000000") for number in np.union1d(truth, found)]
    confusion = Confusion.from_labels(truth, found, classes)
    return [100 * confusion.overall, 100 * confusion.average, confusion.kappa]


def _table(data: Path, folder: Path, methods: dict[str, Method], protocols: list[str]) -> Iterator[str]:
    yield (
        "| Protocol | Method | Overall % | Average % | Kappa | Training CPU s | Mean confidence % |\n"
        + "|---" * 7
        + "|"
    )
    for protocol in protocols:
        for name, method in methods.items():
            rows = []
            for mask in sorted(data.glob(PROTOCOLS[protocol])):
                truth = read(mask.with_name("truth.tif"))
                test = (truth > 0) & (read(mask) == 0)
                found, seconds, sure = method(mask, folder)
                rows.append([*_figures(truth[test], found[test]), seconds, 0 if sure is None else sure[test].mean()])
            overall, average, kappa, seconds, sure = np.mean(rows, axis=0)
            cells = (
                f"{overall:.2f} | {average:.1f} | {kappa:.3f} | {seconds:.2f} | {f'{100 * sure:.1f}' if sure else ''}"
            )
            yield f"| {protocol} | {name} | {cells} |"


def accuracy(data: Path, folder: Path) -> Iterator[str]:
    return _table(data, folder, {"RS Deep": _ours()}, list(PROTOCOLS))


def baselines(data: Path, folder: Path) -> Iterator[str]:
    return _table(data, folder, {"SVC": _baseline("svc"), "forest": _baseline("forest")}, list(PROTOCOLS))


def structure(data: Path, folder: Path) -> Iterator[str]:
    """The paper's claim: spectra alone, by depth and width."""
    shapes = ((1, 1), (2, 1), (3, 1), (1, 2), (2, 2), (3, 3))
    methods = {f"{d} x {w}": _ours(spatial=False, depth=d, width=w) for d, w in shapes}
    protocols = ["Indian Pines, 10 %", "Pavia crop, 10 a class"]
    return _table(data, folder, {"one RBF": _baseline("components"), **methods}, protocols)


def bundled(data: Path, folder: Path) -> Iterator[str]:
    truth = BUNDLED_CLASSES[read(data / "enmap_potsdam/truth.tif")]
    for name in bundled_names("hyperspectral"):
        classify_hyperspectral(data / "enmap_potsdam/cube.tif", folder / "map.tif", model=bundled_path(name))
        found = read(folder / "map.tif")
        figures = _figures(truth[truth > 0], found[truth > 0])
        shares = ", ".join(f"{100 * np.mean(found[truth == number] == number):.0f}" for number in (1, 2, 4))
        right = ", ".join(f"{100 * np.mean(truth[(found == n) & (truth > 0)] == n):.0f}" for n in (1, 2, 4))
        overall, average, kappa = figures
        yield (
            f"{name} on Potsdam: overall {overall:.1f} %, average {average:.1f} %, kappa {kappa:.3f}; "
            f"found of each class {shares} %; right of what is mapped as each {right} %"
        )


def scale(data: Path, folder: Path) -> Iterator[str]:
    """Training on Indian Pines and all its labels, repeated four by three times."""
    for name in ("cube.tif", "truth.tif"):
        values = np.tile(read(data / "indian_pines" / name), (4, 3))
        values = values.reshape(-1, *values.shape[-2:])
        dataset = gdal.GetDriverByName("GTiff").Create(str(folder / name), *values.shape[::-1], gdal.GDT_UInt16)
        dataset.WriteArray(values if len(values) > 1 else values[0])
        del dataset
    start = time.perf_counter()
    train_hyperspectral(folder / "cube.tif", Labels(folder / "truth.tif"), folder / "model.onnx")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    yield f"{np.count_nonzero(values)} labelled pixels: {time.perf_counter() - start:.1f} s, {peak:.0f} MB"


def main(data: str, *names: str) -> None:
    gdal.UseExceptions()
    tables = {table.__name__: table for table in (scale, accuracy, baselines, structure, bundled)}
    with tempfile.TemporaryDirectory() as folder:
        for name in names or tables:
            for line in tables[name](Path(data) / "hyperspectral", Path(folder)):
                print(line, flush=True)
            print()


if __name__ == "__main__":
    main(*sys.argv[1:])
