"""Run the three jobs through `qgis_process` on real samples: python -m scripts.demo FOLDER."""

from __future__ import annotations

import json
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from qgis.core import QgsApplication

from rs_deep.gdal_errors import gdal_errors
from scripts import pictures, samples
from scripts.headless import Profile


@gdal_errors()
def run_jobs(profile: Profile, folder: Path) -> list[tuple[Path, tuple[int, int, int], Path]]:
    """Returns for each job its imagery, the bands that show it best, and its map."""
    landsat, sentinel = samples.raleigh(folder / "inputs"), samples.sentinel2(folder / "inputs")
    cube, train, test = samples.indian_pines(folder / "inputs")
    water, scenes, crops = folder / "water.tif", folder / "scenes.gpkg", folder / "hyperspectral.tif"
    model = folder / "indian_pines.onnx"
    _run(profile, "extractwater", INPUT=landsat, OUTPUT=water)
    _run(profile, "classifyscenes", INPUT=sentinel, OUTPUT=scenes)
    _run(profile, "trainhyperspectral", INPUT=cube, LABELS_RASTER=train, OUTPUT=model, REPORT=folder / "training.html")
    _run(profile, "classifyhyperspectral", INPUT=cube, MODEL=model, OUTPUT=crops)
    _run(profile, "assessaccuracy", INPUT=crops, LABELS_RASTER=test, REPORT=folder / "accuracy.html")
    return [(landsat, (5, 4, 3), water), (sentinel, (3, 2, 1), scenes), (cube, (50, 27, 17), crops)]


def _run(profile: Profile, algorithm: str, **parameters: Any) -> None:
    start = time.perf_counter()
    done = profile.run(algorithm, "--json", **parameters)
    if done.returncode:
        raise SystemExit(f"rsdeep:{algorithm} failed:\n{done.stdout}{done.stderr}")
    results = json.loads(done.stdout)["results"]
    figures = "".join(f", {name} {value:.3f}" for name, value in results.items() if isinstance(value, float))
    print(f"rsdeep:{algorithm}: {time.perf_counter() - start:.1f} s{figures}")


def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as settings:
        maps = run_jobs(Profile.with_checkout(Path(settings)), folder)
        application = QgsApplication([], True, settings)
        application.initQgis()
        for imagery, rgb, result in maps:
            pictures.draw(imagery, rgb, result, result.with_suffix(".png"))
            print(f"{result} and its picture {result.with_suffix('.png')}")
        application.exitQgis()


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
