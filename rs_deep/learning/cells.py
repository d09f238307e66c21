"""The imagery at labelled pixels, read a cell at a time so that the rest of it is never touched."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.grid import Grid, Window
from rs_deep.raster.image import Image


class Cell(NamedTuple):
    image: int  # which of the images
    members: np.ndarray  # the positions of its pixels among all
    square: Window
    box: Window  # the smallest window that holds its pixels

    def around(self, margin: int, grid: Grid) -> Window:
        return self.box.grown(margin).intersection(grid.window) or self.box


def cells_of(image: Any, rows: np.ndarray, columns: np.ndarray, sizes: Any) -> list[Cell]:
    """The cells that hold these pixels, in reading order. `sizes` has a cell's (width, height) for each image."""
    image, sizes = np.broadcast_to(image, rows.shape), np.asarray(sizes, np.int32)
    keys = (image.astype(np.int64) << 44) + ((rows // sizes[image, 1]).astype(np.int64) << 22)
    keys += columns // sizes[image, 0]
    order, cells = np.argsort(keys, kind="stable"), []
    for members in np.split(order, np.flatnonzero(np.diff(keys[order])) + 1) if len(keys) else ():
        index, y, x = int(image[members[0]]), rows[members], columns[members]
        box = Window(int(x.min()), int(y.min()), int(np.ptp(x)) + 1, int(np.ptp(y)) + 1)
        cells.append(Cell(index, members, box.cells(*sizes[index].tolist())[0], box))
    return cells


@gdal_errors()
def read_pixels(image: Image, rows: np.ndarray, columns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The values [bands, n] of these pixels, and which are valid."""
    data, valid = np.empty((len(image.bands), len(rows)), image.dtype), np.empty(len(rows), bool)
    side = 512 if len(image.bands) <= 16 else 128
    for _, members, _, box in cells_of(0, rows, columns, [(side, side)]):
        pixels, y, x = image.read(box), rows[members] - box.y, columns[members] - box.x
        data[:, members], valid[members] = pixels.data[:, y, x], pixels.valid[y, x]
    return data, valid
