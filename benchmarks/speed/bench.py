"""Runs of our algorithms and of their peers, and the rows that they print."""

from __future__ import annotations

import os
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.speed.inputs import Inputs
from benchmarks.speed.measure import Cost, module, through, timed
from scripts.headless import ROOT, Profile

INTERFACES = ("qgis_process", "Toolbox task", "API")
TILE, THIRD = 10_980, 3472  # a Sentinel-2 tile, and a tenth of its pixels
ROUNDS = int(os.environ.get("RSDEEP_ROUNDS", "3"))
Run = Callable[[], Cost]


class Bench:
    def __init__(self, folder: Path) -> None:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a user's Python compiles the plugin once, not for each run
        self.out, self.profile = folder, Profile.with_checkout(folder / "profile")
        self.inputs = Inputs(Path(os.environ.get("RSDEEP_DATA", ROOT.parent / "shared" / "data")))
        self.empty = median(self.nothing().seconds for _ in range(3))
        print(f"An empty qgis_process run: {self.empty:.2f} s")

    def nothing(self) -> Cost:
        return timed(self.profile.command("native:raisewarning", MESSAGE="empty"), self.profile.environment)

    def run(self, algorithm: str, interface: str = INTERFACES[0], **parameters: Any) -> Run:
        def once() -> Cost:
            shutil.rmtree(self.out / "batch", ignore_errors=True)
            shutil.rmtree(self.out / "cache", ignore_errors=True)
            return through(interface, self.profile, algorithm, parameters)

        return once

    def ours(self, label: str, algorithm: str, interfaces: tuple[str, ...] = INTERFACES[:1], **parameters: Any) -> Cost:
        """One run through each interface."""
        costs = [self.run(algorithm, interface, **parameters)() for interface in interfaces]
        cells = "; ".join(f"{name} {cost}" for name, cost in zip(interfaces, costs))
        print(f"| {algorithm}, {label} | {cells} |", flush=True)
        return costs[0]

    def paired(self, label: str, ours: Run, others: Mapping[str, Run], rounds: int = ROUNDS) -> None:
        """Each round runs all in turn. The figures are medians, and a ratio is the median of the rounds' own."""
        costs = [[run() for run in (ours, *others.values())] for _ in range(rounds)]
        for name, column in zip((label, *others), zip(*costs)):
            ratios = sorted(cost.seconds / row[0].seconds for cost, row in zip(column, costs))
            ratio = f"{median(ratios):.2f}x ours ({ratios[0]:.2f} to {ratios[-1]:.2f})" * (name != label)
            print(f"| {name} | {Cost(*map(median, zip(*column)))} | {ratio} |", flush=True)

    def floor(self, raster: Path, writes: bool = True) -> Run:
        def once() -> Cost:
            cost = module("peers", "floor", raster, self.out / "floor.tif" if writes else "-")
            return cost._replace(seconds=self.empty + cost.seconds)

        return once

    def network(self, name: str) -> Path:
        if not (self.inputs.folder / f"{name}.onnx").exists():
            module("networks", self.inputs.folder)
        return self.inputs.folder / f"{name}.onnx"

    def water(self, raster: Path, **more: Any) -> Run:
        return self.run("extractwater", INPUT=raster, OUTPUT=self.out / "water.tif", **more)

    def water_map(self, label: str, raster: Path, interfaces: tuple[str, ...] = INTERFACES[:1], **more: Any) -> Cost:
        return self.ours(label, "extractwater", interfaces, INPUT=raster, OUTPUT=self.out / "water.tif", **more)

    def pines_model(self, spatial: bool = True) -> Path:
        (cube, train, _), path = self.inputs.pines, self.out / f"pines_{spatial}.onnx"
        if not path.exists():
            label = "Indian Pines, 10 %" + ", spectra alone" * (not spatial)
            self.ours(label, "trainhyperspectral", INPUT=cube, LABELS_RASTER=train, SPATIAL=spatial, OUTPUT=path)
        return path
