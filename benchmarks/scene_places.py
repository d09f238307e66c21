"""The default scene models away from home: python -m benchmarks.scene_places COLLECTION [SETS [SPLIT]].

With SETS, also on AID and with `find_similar`; SPLIT is "test" unless given.
"""

from __future__ import annotations

import csv
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from osgeo import gdal, ogr

from benchmarks.scene_grids import AERIAL, GRIDS, SATELLITE
from benchmarks.scenes import unpack
from recipes.scenes.sets import read_set
from rs_deep import Feedback, classify_images, classify_scenes, find_similar
from rs_deep.geo.area import window_around
from rs_deep.geo.coordinates import point_at
from rs_deep.geo.features import Features, read_features
from rs_deep.geo.grid import Grid, Window, spatial_reference
from rs_deep.paths import RESOURCES
from rs_deep.raster.opening import open_image

# The classes of AID that have a counterpart.
AID = {
    "Airport": ("airplane", "runway"),
    "BareLand": ("bare ground",),
    "BaseballField": ("baseball diamond",),
    "Beach": ("beach",),
    "Commercial": ("buildings",),
    "DenseResidential": ("dense residential",),
    "Desert": ("bare ground",),
    "Farmland": ("agricultural",),
    "Forest": ("forest",),
    "Industrial": ("buildings",),
    "Meadow": ("grass",),
    "MediumResidential": ("medium residential",),
    "Parking": ("parking lot",),
    "Pond": ("open water",),
    "Port": ("harbor",),
    "River": ("river",),
    "SparseResidential": ("sparse residential",),
    "StorageTanks": ("storage tanks",),
    "Viaduct": ("overpass", "freeway"),
}
_RALEIGH_FOREST = 5
_Answer = tuple[str, bool]  # the class, and whether it is uncertain


def figures(cases: Iterable[tuple[_Answer, tuple[str, ...]]]) -> str:
    right, sure = np.array([(name in wanted, not uncertain) for (name, uncertain), wanted in cases]).T
    return f"{len(right)} | {np.mean(sure & right):.1%} | {np.mean(sure & ~right):.1%} |"


def mapped(source: Path, folder: Path) -> tuple[Grid, dict[Window, _Answer]]:
    classify_scenes(source, folder / "map.gpkg")
    grid, cells = open_image(source, Feedback()).grid, read_features(folder / "map.gpkg")
    tiles = (window_around(shape, grid) or grid.window for _, shape in cells.rows)
    return grid, dict(zip(tiles, zip(cells.column("class"), map(bool, cells.column("uncertain")))))


def samples(collection: Path, folder: Path) -> None:
    for name, text in GRIDS.items():
        grid, cells = mapped(collection / name if "/" in name else RESOURCES.parent / "data" / name, folder)
        width, height = np.max(list(cells), axis=0)[2:]
        answers = {(tile.y // height, tile.x // width): answer for tile, answer in cells.items()}
        key = AERIAL if grid.is_aerial else SATELLITE
        letters = {
            (y, x): letter for y, row in enumerate(text.split()) for x, letter in enumerate(row) if letter != "."
        }
        print(f"| {Path(name).stem} |", figures((answers[at], key[letter]) for at, letter in letters.items()))


def raleigh(collection: Path, folder: Path) -> None:
    cells = mapped(collection / "raleigh/image.tif", folder)[1]
    is_forest = gdal.Open(str(collection / "raleigh/map_1996.tif")).ReadAsArray() == _RALEIGH_FOREST
    forests = [answer for tile, answer in cells.items() if is_forest[tile.slices].mean() >= 0.75]
    print("| Raleigh's forest |", figures((answer, ("forest",)) for answer in forests))
    print(f"Sure or not, {np.mean([name == 'forest' for name, _ in forests]):.1%} of those are called forest,", end=" ")
    others = [name for tile, (name, _) in cells.items() if is_forest[tile.slices].mean() < 0.25]
    print(f"and {others.count('forest') / len(others):.1%} of the {len(others)} with under a quarter of forest.")


def all_water(collection: Path, folder: Path) -> None:
    """On the scenes whose makers have labelled the water."""
    for name in ("India_900498", "Shanghai"):
        is_water = gdal.Open(str(collection / f"water/test/{name}_label.tif")).ReadAsArray() == 1
        cells = mapped(collection / f"water/test/{name}_image.tif", folder)[1]
        found = [item for tile, (item, _) in cells.items() if is_water[tile.slices].mean() > 0.95]
        print(f"{name}: {sum(item not in SATELLITE['W'] for item in found)} of {len(found)} cells of water are land.")


def aid(sets: Path, split: str, folder: Path) -> None:
    classify_images(unpack(sets / "aid.zip", split, folder, only=AID), folder / "aid.csv")
    rows = csv.DictReader((folder / "aid.csv").read_text().splitlines())
    print("| AID |", figures(((row["class"], row["uncertain"] == "1"), AID[row["file"].split("/")[0]]) for row in rows))


def similar(sets: Path, split: str, folder: Path, across: int = 30, side: int = 150) -> None:
    """One click on every ninth cell of a mosaic of chips."""
    images, labels, _ = read_set(sets / "aid.zip", split, side)
    chosen = np.random.default_rng(0).permutation(len(labels))[: across**2]
    truth, crs = labels.numpy()[chosen].reshape(across, across), spatial_reference("EPSG:32633").ExportToWkt()
    grid = Grid(across * side, across * side, (5e5, 76.8 / side, 0, 5e6, 0, -76.8 / side), crs)
    mosaic = grid.create(3)
    mosaic.WriteArray(np.block([list(row) for row in np.split(images.numpy()[chosen], across)]))
    gdal.Translate(str(folder / "mosaic.tif"), mosaic, creationOptions=["TILED=YES"])
    shares, times = [], []
    for row, column in (divmod(number, across) for number in range(0, across**2, 9)):
        click: ogr.Geometry = point_at(*grid.to_map((column + 0.5) * side, (row + 0.5) * side))
        start = time.process_time()
        find_similar(folder / "mosaic.tif", Features([], [((), click)], crs), folder / "similar.gpkg")
        times.append(time.process_time() - start)
        hits = [
            window_around(shape, grid) or grid.window for _, shape in read_features(folder / "similar.gpkg").rows[1:11]
        ]
        shares.append(np.mean([truth[hit.y // side, hit.x // side] == truth[row, column] for hit in hits]))
    print(f"{np.mean(shares):.1%} of the ten hits after the clicked cell share its class.")
    print(f"CPU seconds for {across**2} cells: {times[0]:.1f} at first, then {np.median(times[1:]):.2f}.")


def main(collection: str, sets: str = "", split: str = "test") -> None:
    with tempfile.TemporaryDirectory() as temporary:
        print("| Image | Cells | Sure and right | Sure and wrong |")
        for measure in (samples, raleigh, all_water):
            measure(Path(collection), Path(temporary))
        for on_aid in (aid, similar) if sets else ():
            on_aid(Path(sets), split, Path(temporary))


if __name__ == "__main__":
    main(*sys.argv[1:])
