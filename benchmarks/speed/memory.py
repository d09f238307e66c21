"""Peak memory with any number of threads, what the budget costs, and each stated limit just under and just over."""

from __future__ import annotations

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal

from benchmarks.speed.bench import Bench
from benchmarks.speed.inputs import SIX, TILED
from benchmarks.speed.measure import Cost, attempt, timed
from rs_deep import read_card
from rs_deep.classes import MOST_CLASSES
from rs_deep.geo.grid import Grid, spatial_reference
from rs_deep.models.catalogue import bundled_path
from rs_deep.models.file import MOST_BYTES, save_model
from rs_deep.raster import limits as stated
from rs_deep.raster.band import RGB
from rs_deep.scenes.classify import MOST_CELLS

THREADS = (2, 16, 64)
MOST_SECONDS, MOST_MEGABYTES = 900, 6000  # of a run at a limit
_PAIRS, _AMPLE_MB = 3, 16_000
_LARGE_TILES = ("TILED=YES", "BLOCKXSIZE=3600", "BLOCKYSIZE=3600", *TILED[3:])
_MERCATOR_METRE = 0.993306  # on the ground, northwards from the equator
_BASEMAP = (40_000, 25_000)  # pixels, at the limit
_WEST, _NORTH, _CORNER = 400_000, 5_000_000, 300  # of every input; and the side in pixels of an extent there


def memory(bench: Bench) -> None:
    inputs, water = bench.inputs, {"OUTPUT": bench.out / "water.tif"}
    _with_threads(bench, "10,980 px, six bands", "extractwater", INPUT=inputs.tile(10_980), **water)
    for width, height, pixel in ((20_000, 16_000, 0.05), (400_000, 300, 0.3)):
        label = f"{width:,} x {height:,} px of striped RGB at {pixel} m"
        _with_threads(bench, label, "extractwater", INPUT=inputs.striped(width, height, pixel), **water)
    large = inputs.copy(inputs.tile(7072), "3600.tif", " ".join(f"-co {item}" for item in _LARGE_TILES))
    _with_threads(bench, "7,072 px, six bands in tiles of 3,600 px", "extractwater", INPUT=large, **water)


def budget(bench: Bench) -> None:
    """On two threads, beside a budget that never binds. With small networks, so that reading counts the most."""
    for label, given in (
        ("10,980 px, six bands", {"INPUT": bench.inputs.tile(10_980)}),
        ("20,000 x 16,000 px of striped RGB", {"INPUT": bench.inputs.striped(20_000, 16_000, 0.05), "BUNDLED": 5}),
    ):
        command = bench.profile.command("extractwater", OUTPUT=bench.out / "water.tif", **given)
        usual = {**bench.profile.environment, "RSDEEP_THREADS": "2"}
        sides = (usual, {**usual, "RSDEEP_MEMORY_MB": str(_AMPLE_MB)})
        costs = np.array([[timed(command, side) for side in sides] for _ in range(_PAIRS)])
        listed = (
            f"{name} {cost.cpu_seconds:.1f} s of CPU, {cost.seconds:.1f} s, {cost.megabytes:.0f} MB"
            for name, cost in zip(("budget", "ample"), map(Cost._make, np.median(costs, axis=0)))
        )
        ratios = ", ".join(f"{ours / ample:.2f}" for ours, ample in costs[..., -1])
        print(f"| {label} | {'; '.join(listed)}; CPU ratios {ratios} |", flush=True)


def training(bench: Bench) -> None:
    side = 7072
    tile, labels = bench.inputs.tile(side), bench.out / "labels.tif"
    timed(bench.profile.command("extractwater", INPUT=tile, OUTPUT=labels), bench.profile.environment)
    given = {"INPUT": tile, "LABELS_RASTER": labels, "STEPS": 30, "OUTPUT": bench.out / "water.onnx"}
    _with_threads(bench, f"{side**2:,} labelled pixels", "trainwater", **given)


def cells(bench: Bench) -> None:
    """With a network of next to no work, or this would take hours. What grows with the cells is the same."""
    given = {
        "MODEL": _small_scene_model(bench.out),
        "OUTPUT": bench.out / "cells.gpkg",
        "RASTER": bench.out / "cells.tif",
    }
    side = round(MOST_CELLS**0.5) * 8
    _with_threads(bench, f"{MOST_CELLS:,} cells", "classifyscenes", INPUT=bench.inputs.ortho(side), **given)
    _try(bench, "a row and a column of cells more", "classifyscenes", INPUT=bench.inputs.ortho(side + 1), **given)


def limits(bench: Bench) -> None:
    """Where the whole would take days, the run maps a corner."""
    out, corner = bench.out, f"{_WEST},{_WEST + 10 * _CORNER},{_NORTH - 10 * _CORNER},{_NORTH} [EPSG:32633]"
    chip = bench.inputs.tile(512)

    def water(source: Path, **more: Any) -> dict[str, Any]:
        return {"algorithm": "extractwater", "INPUT": source, "EXTENT": corner, "OUTPUT": out / "water.tif", **more}

    def assessed(labels: Path) -> dict[str, Any]:
        return {"algorithm": "assessaccuracy", "INPUT": labels, "LABELS_RASTER": labels, "REPORT": out / "r.html"}

    def trained(labels: Path) -> dict[str, Any]:
        given = {"INPUT": _repeated(chip, out, 13_000, 10_001), "LABELS_RASTER": labels, "STEPS": 1}
        return {"algorithm": "trainwater", **given, "OUTPUT": out / "m.onnx"}

    rows = stated.MAX_PIXELS // 1_000_000
    cases: dict[str, Callable[[int], dict[str, Any]]] = {
        "pixels a side": lambda over: water(_within(chip, out, stated.MAX_SIDE + over, 512)),
        "pixels in all": lambda over: water(_within(chip, out, 1_000_000, rows + over)),
        "bands": lambda over: water(_with_bands(chip, out, stated.MAX_BANDS + over)),
        "a block of one band": lambda over: water(_one_strip(out, ("VV",), stated.MAX_BLOCK_BYTES, over)),
        "a block of several": lambda over: water(_one_strip(out, SIX[:5], stated.MAX_INTERLEAVED_BLOCK_BYTES, over)),
        "bytes of metadata": lambda over: water(_with_metadata(chip, out, stated.MAX_METADATA_BYTES + over)),
        "bytes of a model": lambda over: water(chip, MODEL=_padded_model(out, MOST_BYTES + over)),
        "classes": lambda over: assessed(_classes(out, 100, 100 * 100, MOST_CLASSES + over)),
        "labelled pixels": lambda over: trained(_classes(out, 13_000, stated.MAX_LABELLED_PIXELS + over, 2, first=0)),
    }
    for name, case in cases.items():
        for over in (0, 1):
            _try(bench, f"{name}, {'over' if over else 'at'} the limit", **case(over))


def basemap(bench: Bench) -> None:
    """Ten rows under its limit and ten over, in pixels of 0.1 m at the equator."""
    with _basemap(bench.inputs.ortho(512), bench.out) as layer:
        for over in (0, 1):
            width, height = 0.1 * _BASEMAP[0], 0.1 * (_BASEMAP[1] - 10 + 20 * over) / _MERCATOR_METRE
            given = {"INPUT": layer, "EXTENT": f"0,{width},0,{height} [EPSG:3857]", "RESOLUTION": 0.1, "BUNDLED": 5}
            label = f"pixels of a basemap, {'over' if over else 'at'} the limit"
            _try(bench, label, "extractwater", **given, OUTPUT=bench.out / "water.tif")


def _with_threads(bench: Bench, label: str, algorithm: str, **parameters: Any) -> None:
    command, environment = bench.profile.command(algorithm, **parameters), bench.profile.environment
    costs = (timed(command, {**environment, "RSDEEP_THREADS": str(count)}) for count in THREADS)
    listed = "; ".join(
        f"{n} threads {cost.cpu_seconds:.0f} s of CPU, {cost.megabytes:.0f} MB" for n, cost in zip(THREADS, costs)
    )
    print(f"| {algorithm}, {label} | {listed} |", flush=True)


def _try(bench: Bench, label: str, algorithm: str, **parameters: Any) -> None:
    caps = ["timeout", str(MOST_SECONDS), "prlimit", f"--data={MOST_MEGABYTES << 20}"]
    cost, done = attempt([*caps, *bench.profile.command(algorithm, **parameters)], bench.profile.environment)
    said = re.findall(r"ERROR:\s*(.*)", done.stderr) or [f"exit status {done.returncode}"]
    outcome = said[-1] if done.returncode else "done"
    print(f"| {label} | {cost.cpu_seconds:.1f} s of CPU, {cost.megabytes:.0f} MB: {outcome} |", flush=True)


def _within(chip: Path, folder: Path, width: int, height: int) -> Path:
    """An empty raster with the chip in its corner, at 2 m so that it stays on the globe."""
    bounds = [_WEST, _NORTH, _WEST + 2 * width, _NORTH - 2 * height]
    gdal.Translate(str(folder / "large.vrt"), str(chip), srcWin=[0, 0, width, height], noData=0, outputBounds=bounds)
    return folder / "large.vrt"


def _repeated(chip: Path, folder: Path, width: int, height: int) -> Path:
    bounds = [_WEST, _NORTH, _WEST + 10 * width, _NORTH - 10 * height]
    gdal.Translate(str(folder / "enlarged.vrt"), str(chip), width=width, height=height, outputBounds=bounds)
    return folder / "enlarged.vrt"


def _with_bands(chip: Path, folder: Path, count: int) -> Path:
    path = folder / "bands.tif"
    copy = gdal.Translate(str(path), str(chip), bandList=[n % 6 + 1 for n in range(count)], srcWin=[0, 0, 128, 128])
    for number in range(7, count + 1):
        copy.GetRasterBand(number).SetDescription(f"other {number}")
    return path


def _one_strip(folder: Path, names: tuple[str, ...], size: int, more_rows: int) -> Path:
    """Of noise, which compresses least."""
    rows, path = size // (4000 * 4 * len(names)) + more_rows, folder / "strip.tif"
    options = [f"BLOCKYSIZE={rows}", *TILED[3:]]
    dataset = gdal.GetDriverByName("GTiff").Create(str(path), 4000, rows, len(names), gdal.GDT_Float32, options)
    _grid(4000, rows).georeference(dataset)
    for number, name in enumerate(names, 1):
        noise = np.random.default_rng(number).random((rows, 4000), np.float32)
        dataset.GetRasterBand(number).SetDescription(name)
        dataset.GetRasterBand(number).WriteArray(-5 - 20 * noise if name == "VV" else (1 + noise) * 0.03 * number)
    return path


class _Tiles(BaseHTTPRequestHandler):
    picture = b""

    def do_GET(self) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "image/png")
        self.end_headers()
        self.wfile.write(self.picture)

    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def _basemap(picture: Path, folder: Path) -> Iterator[str]:
    """An XYZ layer on this machine, of which every tile is the same."""
    gdal.Translate(str(folder / "tile.png"), str(picture), srcWin=[0, 0, 256, 256])
    _Tiles.picture = (folder / "tile.png").read_bytes()
    with ThreadingHTTPServer(("127.0.0.1", 0), _Tiles) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"wms://type=xyz&zmin=0&zmax=19&url=http://127.0.0.1:{server.server_port}/%7Bz%7D/%7Bx%7D/%7By%7D.png"
        finally:
            server.shutdown()


def _grid(width: int, height: int) -> Grid:
    return Grid(width, height, (_WEST, 10, 0, _NORTH, 0, -10), spatial_reference("EPSG:32633").ExportToWkt())


def _with_metadata(chip: Path, folder: Path, size: int) -> Path:
    """A Landsat product whose metadata file ends in blank lines."""
    name = "LC08_L1TP_190028_20200101_20200102_02_T1"
    for band in range(6):
        gdal.Translate(str(folder / f"{name}_B{band + 2}.TIF"), str(chip), bandList=[band + 1])
    lines = [
        f"REFLECTANCE_{kind}_BAND_{n} = {value}" for n in range(2, 8) for kind, value in (("MULT", 1e-4), ("ADD", 0))
    ]
    (folder / f"{name}_MTL.txt").write_text("\n".join([*lines, "SUN_ELEVATION = 90"]).ljust(size, "\n"))
    return folder / f"{name}_MTL.txt"


def _padded_model(folder: Path, size: int) -> Path:
    """A bundled model and, after it, a field that ONNX does not know: its number, its length in five bytes, zeros."""
    content = bundled_path("water-multispectral").read_bytes()
    length = size - len(content) - 7
    with (folder / "large.onnx").open("wb") as file:
        file.write(content + b"\xfa\x7f" + bytes(length >> 7 * n & 127 | 128 * (n < 4) for n in range(5)))
        file.truncate(size)
    return folder / "large.onnx"


def _classes(folder: Path, width: int, count: int, classes: int, first: int = 1) -> Path:
    """A raster of which `count` pixels have a class."""
    grid, path = _grid(width, -(-count // width)), folder / "classes.tif"
    dataset = gdal.GetDriverByName("GTiff").Create(str(path), grid.width, grid.height, 1, gdal.GDT_UInt16, list(TILED))
    grid.georeference(dataset)
    dataset.GetRasterBand(1).SetNoDataValue(65535)
    for window in grid.window.split(width, 512):
        places = np.arange(window.y * width, window.bottom * width).reshape(window.shape)
        dataset.WriteArray(np.where(places < count, places % classes + first, 65535).astype(np.uint16), 0, window.y)
    return path


def _small_scene_model(folder: Path) -> Path:
    """A cell of 8 pixels gets the class of its strongest colour."""
    from onnx import TensorProto, helper

    nodes = [
        helper.make_node("Cast", ["image"], ["values"], to=TensorProto.FLOAT),
        helper.make_node("ReduceMean", ["values"], ["logits"], axes=[2, 3], keepdims=0),
        helper.make_node("Softmax", ["logits"], ["features"]),
        helper.make_node("ReduceMin", ["features"], ["novelty"], axes=[1], keepdims=0),
    ]
    shapes = {"logits": ["n", 3], "novelty": ["n"], "features": ["n", 3]}
    outputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name, shape in shapes.items()]
    image = helper.make_tensor_value_info("image", TensorProto.UINT8, ["n", len(RGB), 8, 8])
    model = helper.make_model(
        helper.make_graph(nodes, "colours", [image], outputs), opset_imports=[helper.make_opsetid("", 17)]
    )
    card = read_card(bundled_path("scenes-aerial"))
    save_model(model, replace(card, classes=card.classes[:3], settings={"cell_px": 8}), folder / "colours.onnx")
    return folder / "colours.onnx"
