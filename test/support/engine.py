"""An image in memory and a prediction whose answer is known, for the engine on threads and on a cluster."""

import numpy as np

from rs_deep.engine.mapping import map_windows, output_grid
from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Grid, Pixels


class ArrayImage:
    def __init__(self, data, valid=None, block=(16, 16)):
        self.data, self.block, self.dtype, self.bands = data, block, data.dtype, range(len(data))
        self.valid = np.ones(data.shape[1:], bool) if valid is None else valid
        self.grid = Grid(data.shape[2], data.shape[1])
        self.reads = np.zeros(self.valid.shape, int)

    def read(self, window):
        self.reads[window.slices] += 1
        return Pixels(self.data[(..., *window.slices)].copy(), self.valid[window.slices].copy())


def box_sums(band, radius):
    views = np.lib.stride_tricks.sliding_window_view(np.pad(band, radius, mode="edge"), (2 * radius + 1,) * 2)
    return views.sum(axis=(2, 3), dtype=int)


def mapped_box_sums(image, radius, area=None, feedback=None, **options):
    """`box_sums` of the first band, by windows, with -1 where nothing is known."""
    result = np.full(output_grid(image, area).window.shape, -2)

    def predict(pixels, core):
        return box_sums(pixels.data[0], radius)[core]

    options = {"feedback": feedback or Feedback(), "area": area, "margin": radius, **options}
    for window, sums, known in map_windows(image, predict, **options):
        assert (result[window.slices] == -2).all()
        result[window.slices] = -1 if sums is None else np.where(True if known is None else known, sums, -1)
    return result
