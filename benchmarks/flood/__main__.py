"""The figures of docs/floods.md: python -m benchmarks.flood valley cloud radar speed."""

from __future__ import annotations

import argparse
import json
import logging
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.flood import cloud, radar, tile, valley
from benchmarks.speed.measure import timed
from rs_deep.gdal_errors import gdal_errors
from scripts.headless import ROOT, Profile


def _valley(folder: Path, _: argparse.Namespace) -> None:
    for name, mixed in (("one CRS", False), ("a CRS each", True)):
        (folder / name).mkdir()
        found = valley.errors(folder / name, mixed)
        depth = found.pop("depth_m")
        print(f"{name}: depth {depth:.2f} m,", ", ".join(f"{key} {error:.2%}" for key, error in found.items()))


def _cloud(folder: Path, given: argparse.Namespace) -> None:
    for name, covered, seen, flooded, receded in cloud.flood_changes(given.data, folder, (4, 5, 6, 7)):
        print(f"{name}: cloud {covered:.0%}, seen {seen:.0%}, flooded {flooded:+.1%}, receded {receded:+.1%}")
    series = cloud.constant_lake(given.data, folder)
    for item in series:
        sizes = np.array([item.water_km2, item.estimated_km2, item.low_km2, item.high_km2]) / series[0].water_km2 - 1
        print("{}: seen {:+.1%}, estimated {:+.1%} ({:+.1%} to {:+.1%})".format(item.date, *sizes), "poor" * item.poor)


def _radar(folder: Path, given: argparse.Namespace) -> None:
    events = {path.parent.name: radar.pairs_in(path) for path in sorted(given.ombria.glob("2021/*/Sentinel1"))}
    totals = {name: radar.counts(pairs, folder) for name, pairs in events.items()}
    for name, rows in {**totals, "All": np.sum(list(totals.values()), axis=0)}.items():
        for kind, (right, false, missed, receded) in zip(("two water maps", "with the change"), rows):
            scores = right / (right + false + missed), right / max(right + false, 1), right / (right + missed)
            print("{}, {}: IoU {:.3f}, precision {:.3f}, recall {:.3f}".format(name, kind, *scores), end="")
            print(f", false flood {false:.0f} px, receded {receded:.0f} px")


def _speed(folder: Path, given: argparse.Namespace) -> None:
    folder = given.keep or folder
    if not (folder / "districts.gpkg").exists():
        folder.mkdir(parents=True, exist_ok=True)
        tile.make(folder)
    profile, files = Profile.with_checkout(folder / "profile"), {"FLOOD": "flood.tif", "DISTRICTS": "districts.gpkg"}
    files.update(POPULATION="people.tif", REPORT="brief.html", TABLE="table.gpkg", AFFECTED="affected.gpkg")
    for name, more in (("with depth", {"DEM": "dem.tif", "DEPTH": "depth.tif"}), ("figures", {})):
        for output in ("table.gpkg", "affected.gpkg"):
            (folder / output).unlink(missing_ok=True)
        parameters: dict[str, Any] = {key: folder / file for key, file in {**files, **more}.items()}
        parameters["ASSETS"] = [folder / "buildings.gpkg", folder / "roads.gpkg"]
        command = ["sh", "-c", '"$@" > "$0"', str(folder / "ours.json")]
        ours = _cost(f"assessflood, {name}", command + profile.command("assessflood", "--json", **parameters), profile)
    theirs = _cost("native overlays", [sys.executable, "-m", "benchmarks.flood.tile", str(folder)], profile)
    print(f"{theirs / ours:.1f}x")
    results = json.loads((folder / "ours.json").read_text())["results"]
    for key, value in json.loads((folder / "native.json").read_text()).items():
        print(f"{key}: {results[key]:.1f}, native {value:.1f}")


def _cost(name: str, command: list[str], profile: Profile) -> float:
    before = sum(os.times()[2:4])
    seconds, megabytes, _ = timed(command, profile.environment)
    cpu = sum(os.times()[2:4]) - before
    print(f"{name}: {seconds:.1f} s, CPU {cpu:.1f} s, {megabytes:.0f} MB, load {os.getloadavg()[0]:.1f}", flush=True)
    return seconds


@gdal_errors()
def main() -> None:
    parts = {"valley": _valley, "cloud": _cloud, "radar": _radar, "speed": _speed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=list(parts))
    data = Path(os.environ.get("RSDEEP_DATA", ROOT.parent / "shared" / "data")) / "water"
    parser.add_argument("--data", type=Path, default=data, help="the folder water/ of the sample data")
    parser.add_argument("--ombria", type=Path, help="a checkout of github.com/geodrak/OMBRIA")
    parser.add_argument("--keep", type=Path, help="a folder in which the made tile is kept for the next run")
    given = parser.parse_args()
    if "radar" in given.parts and not given.ombria:
        parser.error("radar needs --ombria")
    logging.disable(logging.WARNING)
    for part in given.parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[part](Path(folder), given)


if __name__ == "__main__":
    main()
