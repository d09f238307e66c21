"""Cloud on real scenes that no model learned from: python -m benchmarks.clouds DATA [MORE]. See docs/clouds.md."""

from __future__ import annotations

import logging
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.water import classes_of, multispectral_sets, read
from recipes.water.splits import crops
from rs_deep.gdal_errors import gdal_errors
from rs_deep.water.classes import UNKNOWN, WATER


class Scene(NamedTuple):
    bands: np.ndarray  # reflectance x 10,000
    metres: float
    chosen: np.ndarray | None = None  # the pixels that count; by default all


def scenes(data: Path, more: Path | None) -> Iterator[tuple[str, list[Scene]]]:
    bands, kinds = (
        read(data / f"multispectral/cloud_shadow.zip/{part}/landsat5.tif") for part in ("images", "classes")
    )
    for name, values in (("cloud", [4]), ("shadow", [0]), ("clear ground between", [1, 3])):
        yield f"Landsat 5: {name}", [Scene(bands, 30, np.isin(kinds, values))]
    if more:
        stack = read(more / "tutorial/LE70220492002106EDC00_stack.gtif")
        for name, code in (("cloud", 4), ("shadow", 2)):
            yield f"Landsat 7: {name}", [Scene(stack[:6], 30, stack[7] == code)]
        chips = [
            (np.stack([read(f"{path}"[:-9] + f"B0{number}.tif") for number in (2, 3, 4, 8)]), read(path))
            for path in sorted((more / "cloud-on-n").glob("*_label.tif"))
        ]
        for name, code in (("cloud", 1), ("the rest, with shadow", 0)):
            yield f"Sentinel-2: {name}", [Scene(image, 10, labels == code) for image, labels in chips]
    labelled, unlabelled = multispectral_sets(data), data / "unlabelled/six_band.zip"
    yield "Clear: Shanghai", [Scene(labelled["Shanghai"][0][0], 10)]
    yield "Clear: India in flood", [Scene(labelled["India"][0][0], 10)]
    yield "Clear: ridges in November", [Scene(read(unlabelled / "landsat7_ridges/nov_2002.tif"), 30)]
    yield "Clear: dry Australia", [Scene(read(unlabelled / "australia/2018-12-01_before_fire.tif"), 10)]
    for kind in ("city", "snow"):
        files = [row["file"] for row in crops(data) if row["left_out"] == row["content"] == kind]
        yield f"Clear: {kind} crops", [Scene(read(data / "more/six_band_more.zip" / file), 10) for file in files]


def shares(group: list[Scene], count: int) -> tuple[float, float]:
    """Of the chosen pixels: those that are unknown, and those that are water."""
    found = []
    for bands, metres, chosen in group:
        classes = classes_of(bands[:count], units="scale=0.0001", metres=metres)
        found.append(classes.ravel() if chosen is None else classes[chosen])
    pooled = np.concatenate(found)
    return float(np.mean(pooled == UNKNOWN)), float(np.mean(pooled == WATER))


@gdal_errors()
def main(data: Path, more: Path | None = None) -> None:
    logging.disable()
    print("| | six bands: unknown | water | four bands: unknown | water |")
    for name, group in scenes(data, more):
        figures = [
            [f"{share:.1%}" for share in shares(group, n)] if len(group[0].bands) >= n else ["", ""] for n in (6, 4)
        ]
        print(f"| {name} | {' | '.join(figures[0] + figures[1])} |", flush=True)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
