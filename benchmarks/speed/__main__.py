"""python -m benchmarks.speed [SECTION...]: tables of seconds and peak megabytes. The sections are those of SECTIONS."""

from __future__ import annotations

import importlib.util
import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from benchmarks.speed import otb
from benchmarks.speed.inputs import TILED, Inputs
from benchmarks.speed.measure import Cost, module, through, timed
from benchmarks.speed.memory import basemap, budget, cells, limits, memory, training
from rs_deep.gdal_errors import gdal_errors
from scripts.headless import ROOT, Profile

INTERFACES = ("qgis_process", "Toolbox task", "API")
TILE, THIRD = 10_980, 3472  # a Sentinel-2 tile, and a tenth of its pixels


class Bench:
    def __init__(self, folder: Path) -> None:
        self.out, self.profile = folder, Profile.with_checkout(folder / "profile")
        self.inputs = Inputs(Path(os.environ.get("RSDEEP_DATA", ROOT.parent / "shared" / "data")))
        empty = self.profile.command("native:raisewarning", MESSAGE="empty")
        self.empty = min(timed(empty, self.profile.environment).seconds for _ in range(3))
        print(f"An empty qgis_process run: {self.empty:.2f} s")

    def ours(self, label: str, algorithm: str, interfaces: tuple[str, ...] = INTERFACES[:1], **parameters: Any) -> Cost:
        costs = []
        for interface in interfaces:
            shutil.rmtree(self.out / "batch", ignore_errors=True)
            costs.append(through(interface, self.profile, algorithm, parameters))
        cells = "; ".join(
            f"{name} {cost.seconds:.2f} s, {cost.cpu_seconds:.1f} s of CPU, {cost.megabytes:.0f} MB"
            for name, cost in zip(interfaces, costs)
        )
        print(f"| {algorithm}, {label} | {cells} |", flush=True)
        return costs[0]

    def beside(self, ours: Cost, name: str, theirs: Cost) -> None:
        print(f"|   {name} | {theirs.seconds:.1f} s: {theirs.seconds / ours.seconds:.1f}x ours |", flush=True)

    def floor(self, ours: Cost, raster: Path, writes: bool = True) -> None:
        seconds = self.empty + module("peers", "floor", raster, self.out / "floor.tif" if writes else "-").seconds
        print(f"|   floor | {seconds:.1f} s: ours is {ours.seconds / seconds:.2f}x |", flush=True)

    def network(self, name: str) -> Path:
        if not (self.inputs.folder / f"{name}.onnx").exists():
            module("networks", self.inputs.folder)
        return self.inputs.folder / f"{name}.onnx"

    def water_map(self, label: str, raster: Path, interfaces: tuple[str, ...] = INTERFACES[:1], **more: Any) -> Cost:
        return self.ours(label, "extractwater", interfaces, INPUT=raster, OUTPUT=self.out / "water.tif", **more)

    def pines_model(self, spatial: bool = True) -> Path:
        (cube, train, _), path = self.inputs.pines, self.out / f"pines_{spatial}.onnx"
        if not path.exists():
            label = "Indian Pines, 10 %" + ", spectra alone" * (not spatial)
            self.ours(label, "trainhyperspectral", INPUT=cube, LABELS_RASTER=train, SPATIAL=spatial, OUTPUT=path)
        return path


def water(bench: Bench) -> None:
    tile = bench.inputs.tile(TILE)
    ours = bench.water_map("10,980 px, six bands", tile, INTERFACES)
    bench.floor(ours, tile)
    for recipe in ("deepness", "geoai"):
        bench.beside(ours, f"{recipe} recipe (scaled)", module("peers", recipe, tile, bench.network("unet")))
    if importlib.util.find_spec("waterdetect"):
        bench.beside(ours, "WaterDetect (scaled)", module("peers", "waterdetect", tile))
    else:
        print("|   WaterDetect | not installed |")


def scenes(bench: Bench) -> None:
    ortho, output = bench.inputs.ortho(30_000), bench.out / "scenes.gpkg"
    ours = bench.ours("30,000 px", "classifyscenes", INPUT=ortho, OUTPUT=output)
    bench.floor(ours, ortho, writes=False)
    bench.beside(ours, "ResNet-50 (scaled)", module("peers", "resnet50", ortho, bench.network("resnet50")))
    bench.ours("9,487 px", "classifyscenes", INTERFACES, INPUT=bench.inputs.ortho(9487), OUTPUT=output)


def hyperspectral(bench: Bench) -> None:
    cube, (pines, train, _) = bench.inputs.cube(1200), bench.inputs.pines
    given: dict[str, Any] = {"MODEL": bench.pines_model(), "OUTPUT": bench.out / "classes.tif"}
    ours = bench.ours("1,200 px, 200 bands", "classifyhyperspectral", INTERFACES, INPUT=cube, **given)
    bench.ours("spectra alone", "classifyhyperspectral", INPUT=cube, **{**given, "MODEL": bench.pines_model(False)})
    bench.floor(ours, cube)
    for peer in ("svc", "forest", "forest_on_all_cores"):
        bench.beside(ours, f"scikit-learn {peer} (scaled)", module("peers", peer, cube, pines, train))
    if otb.installed():
        bench.beside(ours, "Orfeo ToolBox forest", otb.forest(cube, pines, train, bench.out))
    else:
        print("|   Orfeo ToolBox | not installed |")
    for layout in ("BIL", "BSQ"):
        envi = bench.inputs.copy(cube, f"{layout}.img", f"-of ENVI -co INTERLEAVE={layout}")
        bench.ours(f"ENVI {layout}", "classifyhyperspectral", INPUT=envi, **given)
    bench.ours("380 px", "classifyhyperspectral", INPUT=bench.inputs.cube(380), **given)


def chips(bench: Bench) -> None:
    inputs, out = bench.inputs, bench.out
    bench.water_map("512 px", inputs.tile(512), INTERFACES)
    bench.ours("512 px", "classifyscenes", INTERFACES, INPUT=inputs.ortho(512), OUTPUT=out / "chip.gpkg")
    given = {"INPUT": inputs.cube(512), "MODEL": bench.pines_model(), "OUTPUT": out / "chip.tif"}
    bench.ours("512 px", "classifyhyperspectral", INTERFACES, **given)


def colour(bench: Bench) -> None:
    """The Deepness recipe's time follows from the number of pixels alone, so it is timed once."""
    inputs, unet = bench.inputs, bench.network("unet")
    per_pixel = module("peers", "deepness", inputs.tile(THIRD), unet).seconds / THIRD**2
    for label, raster, side in (
        ("10 m RGB", inputs.tile(THIRD, 3), THIRD),
        ("10 m RGB + NIR", inputs.tile(THIRD, 4), THIRD),
        ("0.3 m RGB", inputs.ortho(15_000), 15_000),
    ):
        ours = bench.water_map(f"{side:,} px, {label}", raster)
        bench.beside(ours, "deepness recipe (scaled)", ours._replace(seconds=per_pixel * side**2))


def models(bench: Bench) -> None:
    """The small water models, and polygons."""
    inputs = bench.inputs
    bench.water_map("10,980 px, RGB + NIR", inputs.tile(TILE, 4), BUNDLED=2)
    bench.water_map("10,980 px, RGB", inputs.tile(TILE, 3), BUNDLED=4)
    bench.water_map("10,980 px, radar", inputs.radar(TILE))
    bench.water_map("9,487 px, aerial RGB", inputs.ortho(9487), BUNDLED=5)
    for side in (THIRD, TILE):
        bench.water_map(f"{side:,} px, ponds as polygons", inputs.ponds(side), POLYGONS=bench.out / f"ponds{side}.gpkg")


def layouts(bench: Bench) -> None:
    inputs, tile = bench.inputs, bench.inputs.tile(THIRD)
    forms = {
        "tiled": tile,
        "striped": inputs.copy(tile, "striped.tif", "-co COMPRESS=DEFLATE -co ZLEVEL=1"),
        "JPEG 2000": inputs.copy(tile, "lossy.jp2", "-of JP2OpenJPEG -co QUALITY=10"),
        "mosaic VRT": inputs.quartered(tile),
        "degrees": inputs.copy(tile, "degrees.tif", "-t_srs EPSG:4326 " + " ".join(f"-co {item}" for item in TILED)),
    }
    for label, raster in forms.items():
        bench.floor(bench.water_map(f"3,472 px, {label}", raster), raster)


def others(bench: Bench) -> None:
    """The remaining algorithms, at two sizes of which one has ten times the pixels."""
    inputs, out = bench.inputs, bench.out
    for side, interfaces in ((1098, INTERFACES), (THIRD, INTERFACES[:1])):
        tile, ponds, label = inputs.tile(side), inputs.ponds(side), f"{side:,} px"
        bench.ours(label, "mapflood", interfaces, BEFORE=tile, AFTER=ponds, OUTPUT=out / "flood.tif")
        bench.ours(label, "monitorwater", interfaces, INPUTS=[tile, ponds], OUTPUT=out / "frequency.tif")
        bench.water_map(label, tile)
        labels = {"LABELS_RASTER": out / "water.tif"}
        bench.ours(label, "assessaccuracy", interfaces, INPUT=out / "water.tif", REPORT=out / "report.html", **labels)
        bench.ours(
            f"{label}, 30 steps", "trainwater", interfaces, INPUT=tile, STEPS=30, OUTPUT=out / "water.onnx", **labels
        )
    folder = out / "chips"
    for number in range(40):
        (folder / str(number % 4)).mkdir(parents=True, exist_ok=True)
        shutil.copy(inputs.ortho(512), folder / str(number % 4) / f"{number}.tif")
    bench.ours("40 images", "classifyimages", INTERFACES, FOLDER=folder, OUTPUT=out / "chips.csv")
    bench.ours("40 images", "trainscenes", INTERFACES, FOLDER=folder, OUTPUT=out / "scenes.onnx")
    bench.ours("40 images", "batch", INTERFACES, FOLDER=folder, OUTPUT=out / "batch")
    bench.ours("3,472 px", "openproduct", INTERFACES, SOURCE=inputs.tile(THIRD), OUTPUT=out / "product.vrt")
    eight_bit = inputs.copy(inputs.tile(1098), "byte.tif", "-ot Byte -scale 0 5000")
    bench.ours(
        "1,098 px, U-Net",
        "applymodel",
        INTERFACES,
        INPUT=eight_bit,
        MODEL=bench.network("unet"),
        OUTPUT=out / "applied.tif",
    )


_SPEED = (water, colour, scenes, hyperspectral, chips, models, layouts, others)
SECTIONS = {section.__name__: section for section in (*_SPEED, memory, budget, training, cells, limits, basemap)}


@gdal_errors()
def main(names: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        for name in names or SECTIONS:
            print(f"\n| {name} | |\n|---|---|")
            SECTIONS[name](bench)


if __name__ == "__main__":
    main(sys.argv[1:])
