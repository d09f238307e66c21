"""The Teach dock in a real window: python -m benchmarks.teach speed, or clicks COLLECTION/water."""

from __future__ import annotations

import argparse
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal
from scipy import ndimage

from scripts import samples
from scripts.desktop import as_analyst

_VIEW, _STROKES, _TICK_MS = (1500, 1000), 8, 5
_CLICKS, _LEAST_ERROR = 15, 0.05
_CASES = {
    "Own classes, six bands": (0, 6),
    "Water, six bands": (1, 6),
    "Water, colour": (1, 3),
    "More like this": (2, 3),
}


def strokes(user: Any, imagery: str, job: int) -> dict[str, float]:
    """Runs in QGIS. A timer on the main thread finds the longest wait, from when the imagery is open."""
    from qgis.PyQt.QtCore import Qt, QTimer

    page = user.teach(job)
    user.canvas.setFixedSize(*_VIEW)
    layer, ticks, timer = user.open(imagery), [], QTimer()
    box = layer.extent()
    box.scale(_VIEW[1] / layer.height())
    user.canvas.setExtent(box)
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append((time.monotonic(), time.process_time())))
    timer.start(_TICK_MS)
    for name in ("water", "forest", "town", "grass", "suburb")[: 5 * (job == 0)]:
        user.enter(page.classes.name, name)
    draws, times, first = np.random.default_rng(0), [], 0
    for turn in range(5 + _STROKES):
        page.classes.choose(turn % page.classes.list.count())
        start, began = draws.integers(250, 1000, 2), np.array([time.monotonic(), time.process_time()])
        user.stroke(start, start + 20, start + (50, 20))
        user.settle()
        times.append([time.monotonic(), time.process_time()] - began)
        first = first or len(ticks)
    if page.overlay.sketch is None or page.overlay.sketch.is_coarse:
        raise RuntimeError(page.status.text())
    later, gaps = np.array(times[5:]).max(axis=0), np.diff(ticks, axis=0)
    figures = {"load, CPU s": user.load_s, "first preview s": times[0][0], "stroke s": later[0], "CPU s": later[1]}
    for when, part in (("at first", gaps[:first]), ("later", gaps[first:])):
        figures[f"freeze {when} s"], figures[f"freeze {when}, CPU s"] = part.max(axis=0)
    return figures


def clicks(user: Any, scenes: list[list[str]]) -> list[dict[str, float]]:
    """Runs in QGIS. Each click goes to the middle of the thickest error that the preview shows."""
    results = []
    for imagery, labels in scenes:
        user.iface.newProject(False)
        user.open(imagery)
        page, truth = user.teach(1), gdal.Open(labels).ReadAsArray()
        used: list[Any] = []
        user.settle()
        before = page.overlay.sketch.classes == 1
        for _ in range(_CLICKS):
            wrong = [((page.overlay.sketch.classes == 1) != kind) & (truth == kind) for kind in (1, 0)]
            depths = np.stack([ndimage.distance_transform_edt(np.pad(part, 1))[1:-1, 1:-1] for part in wrong])
            for place in used:
                depths[place] = 0
            if not depths.any():
                break
            used.append(np.unravel_index(depths.argmax(), depths.shape))
            page.classes.choose(int(used[-1][0]))
            user.stroke((used[-1][2], used[-1][1]))
            user.settle()
        user.picture(Path(imagery).stem)
        saved = user.save(page.map_all, f"{Path(imagery).stem}.tif")
        user.settle()
        after, known = gdal.Open(str(saved)).ReadAsArray() == 1, truth < 2
        right, errors = known & (before == truth), [((found != truth) & known).sum() for found in (before, after)]
        shares = errors[0] / known.sum(), 1 - errors[1] / errors[0], (after != before)[right].mean()
        results.append(dict(zip(("wrong %", "error removed %", "right pixels changed %"), 100 * np.array(shares))))
    return results


def wrong_scenes(data: Path, coast: Path | None, only: str | None, folder: Path) -> dict[str, list[str]]:
    """The test images in colour, and every 16th chip of the coast, of which the bundled model maps over 5 % wrongly."""
    from benchmarks.water import colour_sets, mapped
    from rs_deep.geo.grid import Grid

    found = {}
    for kind, pairs in colour_sets(data, coast).items():
        for number, (bands, truth) in list(enumerate(pairs))[:: 16 if kind == "coast" else 1]:
            if only in (None, kind) and (mapped(bands) != truth)[truth < 2].mean() > _LEAST_ERROR:
                name = f"{kind}_{number}"
                found[name] = [str(folder / f"{name}.png"), str(folder / f"{name}_labels.png")]
                for file, values in zip(found[name], (bands, truth[None].astype(np.uint8))):
                    dataset = Grid(*truth.shape[::-1]).create(len(values))
                    dataset.WriteArray(values)
                    gdal.Translate(file, dataset)
                    Path(f"{file}.aux.xml").unlink(missing_ok=True)
    return found


def tiled(folder: Path, count: int) -> Path:
    """Raleigh, mirrored until it is larger than the view, with Sentinel-2's pixel size."""
    source = gdal.Open(str(samples.raleigh(folder)))
    bands = np.pad(source.ReadAsArray()[:count, 60:390, 70:420], ((0, 0), (0, 870), (0, 1450)), "symmetric")
    dataset = gdal.GetDriverByName("GTiff").Create(
        str(folder / f"{count}.tif"), *bands.shape[::-1], options=["TILED=YES"]
    )
    x, _, _, y, _, _ = source.GetGeoTransform()
    dataset.SetGeoTransform((x, 10, 0, y, 0, -10))
    dataset.SetProjection(source.GetProjection())
    dataset.WriteArray(bands)
    for number in range(1, count + 1):
        dataset.GetRasterBand(number).SetDescription(source.GetRasterBand(number).GetDescription())
    return folder / f"{count}.tif"


def _print(rows: dict[str, dict[str, float]]) -> None:
    print(" | ".join(["", *next(iter(rows.values()))]))
    for name, figures in rows.items():
        print(" | ".join([name, *(f"{value:.2f}" for value in figures.values())]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["speed", "clicks"])
    parser.add_argument("data", nargs="?", type=Path)
    parser.add_argument("--coast", type=Path, help="as for benchmarks.water")
    parser.add_argument("--only", help="the name of one set")
    parser.add_argument("--keep", type=Path, help="a folder for the maps and pictures")
    options = parser.parse_args()
    gdal.UseExceptions()
    with tempfile.TemporaryDirectory() as name:
        folder = options.keep or Path(name)
        folder.mkdir(exist_ok=True)
        if options.what == "clicks":
            scenes = wrong_scenes(options.data, options.coast, options.only, folder.absolute())
            found = as_analyst(folder / "profile", "benchmarks.teach:clicks", scenes=list(scenes.values()))
            _print(dict(zip(scenes, found)))
            return
        plans: Any = {case: {"imagery": tiled(folder, count), "job": job} for case, (job, count) in _CASES.items()}
        visit = (Path(name) / "profile", "benchmarks.teach:strokes", "2200x1300")
        _print({case: as_analyst(*visit, **plan) for case, plan in plans.items()})


if __name__ == "__main__":
    main()
