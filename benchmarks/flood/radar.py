"""OMBRIA's pairs of Sentinel-1 VV, mapped with and without the change in backscatter.

Each of its chips is stretched from its own least to its own greatest decibels, which are not recorded. They are put
back by one rule that uses no label, so the change between two dates is only roughly right.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from osgeo import gdal

from benchmarks.flood.files import grid_of, save_raster
from rs_deep import extract_water, map_flood
from rs_deep.water.classes import FLOODED, RECEDED

_SPAN_DB = 25
_LAND_PERCENTILE, _LAND_DB = 80, -9


def pairs_in(folder: Path) -> list[list[Path]]:
    """Before, after and the mask of each chip."""
    sides = [sorted((folder / side).glob("*.png"), key=_number) for side in ("BEFORE", "AFTER", "MASK")]
    return [list(files) for files in zip(*sides)]


def decibels(path: Path) -> np.ndarray:
    values = _first_band(path).astype(np.float32) * (_SPAN_DB / 255)
    return (values - np.percentile(values, _LAND_PERCENTILE) + _LAND_DB).astype(np.float32)


def counts(pairs: Iterable[list[Path]], folder: Path) -> np.ndarray:
    """[without, with] x [flood found, false flood, flood missed, receded], in pixels."""
    totals = np.zeros((2, 4))
    for *dates, mask in pairs:
        truth, values = _first_band(mask) > 127, [decibels(file) for file in dates]
        grid = grid_of(truth.shape[1], len(truth), 10)
        images = [save_raster(folder / f"{side}.tif", item, grid, ["VV"]) for side, item in zip("ab", values)]
        masks = [folder / "water_a.tif", folder / "water_b.tif"]
        for image, water in zip(images, masks):
            extract_water(image, water, bands="vv=1,units=db")
        for row, (before, after) in zip(totals, (masks, images)):
            map_flood(before, after, folder / "flood.tif", bands="vv=1,units=db")
            classes = _first_band(folder / "flood.tif")
            found = classes == FLOODED
            row += [(found & truth).sum(), (found & ~truth).sum(), (~found & truth).sum(), (classes == RECEDED).sum()]
    return totals


def _first_band(path: Path) -> np.ndarray:
    dataset = gdal.Open(str(path))
    return dataset.GetRasterBand(1).ReadAsArray()


def _number(path: Path) -> int:
    return int(re.findall(r"\d+", path.stem)[-1])
