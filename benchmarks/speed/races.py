"""The main jobs beside their peers and the floor."""

from __future__ import annotations

import importlib.util
from functools import partial
from typing import Any

from benchmarks.speed import deepness, otb
from benchmarks.speed.bench import INTERFACES, THIRD, TILE, Bench, Run
from benchmarks.speed.inputs import TILED
from benchmarks.speed.measure import module


def _peer(*arguments: Any) -> Run:
    return partial(module, "peers", *arguments)


def _deepness(bench: Bench, side: int) -> dict[str, Run]:
    """The recipe's time follows from the number of pixels alone, so it is timed on six bands and scaled."""
    return {"Deepness recipe (scaled)": _peer("deepness", bench.inputs.tile(THIRD), bench.network("unet"), side)}


def water(bench: Bench) -> None:
    tile, unet = bench.inputs.tile(TILE), bench.network("unet")
    peers = {"floor": bench.floor(tile), **_deepness(bench, TILE), "GeoAI recipe (scaled)": _peer("geoai", tile, unet)}
    if importlib.util.find_spec("waterdetect"):
        peers["WaterDetect (scaled)"] = _peer("waterdetect", tile)
    bench.paired("10,980 px, six bands", bench.water(tile), peers)
    bench.water_map("10,980 px, six bands", tile, INTERFACES[1:])
    bench.paired("10,980 px, radar", bench.water(bench.inputs.radar(TILE)), _deepness(bench, TILE))


def plugin(bench: Bench) -> None:
    """Whether our recipe is a fair stand-in for Deepness."""
    if deepness.SOURCE:
        tile, recipe = bench.inputs.tile(2000), _deepness(bench, 2000)
        bench.paired("Deepness itself, 2,000 px", partial(module, "deepness", tile, bench.network("unet")), recipe)


def polygons(bench: Bench) -> None:
    ponds = bench.inputs.ponds(TILE)
    traced = bench.water(ponds, POLYGONS=bench.out / "ponds.gpkg")
    bench.paired("10,980 px with 104,000 ponds", bench.water(ponds), {"with POLYGONS": traced})


def colour(bench: Bench) -> None:
    inputs = bench.inputs
    for label, raster, side in (
        ("10 m RGB", inputs.tile(2000, 3), 2000),
        ("10 m RGB + NIR", inputs.tile(2000, 4), 2000),
        ("0.3 m RGB", inputs.ortho(9487), 9487),
    ):
        bench.paired(f"{side:,} px, {label}", bench.water(raster), _deepness(bench, side))
    for label, raster, side in (("10 m RGB", inputs.tile(TILE, 3), TILE), ("0.3 m RGB", inputs.ortho(20_000), 20_000)):
        bench.paired(f"{side:,} px, {label}", bench.water(raster), _deepness(bench, side), 1)


def scenes(bench: Bench) -> None:
    ortho = bench.inputs.ortho(30_000)
    peers = {
        "floor": bench.floor(ortho, writes=False),
        "ResNet-50 (scaled)": _peer("resnet50", ortho, bench.network("resnet50")),
    }
    bench.paired("30,000 px", bench.run("classifyscenes", INPUT=ortho, OUTPUT=bench.out / "scenes.gpkg"), peers)


def hyperspectral(bench: Bench) -> None:
    cube, (pines, train, _) = bench.inputs.cube(1200), bench.inputs.pines
    alone, context = (
        bench.run("classifyhyperspectral", INPUT=cube, MODEL=bench.pines_model(spatial), OUTPUT=bench.out / "cube.tif")
        for spatial in (False, True)
    )
    peers = {"with context": context, "floor": bench.floor(cube)}
    for name in ("svc", "forest", "forest_on_all_cores"):
        peers[f"scikit-learn {name} (scaled)"] = _peer(name, cube, pines, train)
    if otb.installed():
        peers["Orfeo ToolBox forest"] = partial(otb.forest, cube, pines, train, bench.out)
    bench.paired("1,200 px, 200 bands, spectra alone", alone, peers)


def pixels(bench: Bench) -> None:
    """Our time includes training, and the peers' does not. Orfeo ToolBox takes minutes on a tile, so that runs once."""
    scene, labels = bench.inputs.tile(2000), bench.inputs.patches
    for side, rounds in ((2000, {}), (TILE, {"rounds": 1})):
        tile = bench.inputs.tile(side)
        given = {"INPUT": tile, "LABELS_RASTER": labels, "OUTPUT": bench.out / "classes.tif"}
        peers = {"scikit-learn forest (scaled)": _peer("forest_on_all_cores", tile, scene, labels)}
        if side < TILE:
            peers["as a Toolbox task"] = bench.run("classifypixels", INTERFACES[1], **given)
        if otb.installed():
            peers["Orfeo ToolBox forest"] = partial(otb.forest, tile, scene, labels, bench.out)
        bench.paired(
            f"{side:,} px from ten patches", bench.run("classifypixels", INTERFACES[0], **given), peers, **rounds
        )


def chips(bench: Bench) -> None:
    inputs, out = bench.inputs, bench.out
    cube = {"INPUT": inputs.cube(512), "MODEL": bench.pines_model(), "OUTPUT": out / "chip.tif"}
    runs = {
        "water": bench.water(inputs.tile(512)),
        "scenes": bench.run("classifyscenes", INPUT=inputs.ortho(512), OUTPUT=out / "chip.gpkg"),
        "cube": bench.run("classifyhyperspectral", INTERFACES[0], **cube),
    }
    bench.paired("an empty run", bench.nothing, runs, 5)


def models(bench: Bench) -> None:
    """The small water models."""
    inputs = bench.inputs
    bench.water_map("10,980 px, RGB + NIR", inputs.tile(TILE, 4), BUNDLED=2)
    bench.water_map("10,980 px, RGB", inputs.tile(TILE, 3), BUNDLED=4)
    bench.water_map("9,487 px, aerial RGB", inputs.ortho(9487), BUNDLED=5)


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
        bench.paired(f"water, 3,472 px, {label}", bench.water(raster), {"floor": bench.floor(raster)}, 1)
    for layout in ("BIL", "BSQ"):
        envi = inputs.copy(inputs.cube(1200), f"{layout}.img", f"-of ENVI -co INTERLEAVE={layout}")
        given = {"INPUT": envi, "MODEL": bench.pines_model(), "OUTPUT": bench.out / "cube.tif"}
        bench.ours(f"ENVI {layout}", "classifyhyperspectral", INTERFACES[:1], **given)
