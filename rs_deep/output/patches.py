"""A class map without its smallest patches."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator

import numpy as np
from osgeo import gdal

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Grid, Window
from rs_deep.i18n import tr
from rs_deep.output.regions import sweep
from rs_deep.output.scratch import ScratchRaster
from rs_deep.output.staging import Staging

Classified = tuple[Window, np.ndarray, "np.ndarray | None"]  # with classes from 1 and 0 for nodata, and confidences


def pixels_in(square_metres: float, grid: Grid) -> int:
    """The fewest that make up this area."""
    if not grid.resolution_m:
        raise RsDeepError(tr("The imagery has no CRS, so no area can be measured."))
    return min(math.ceil(0.998 * square_metres / grid.resolution_m**2), 2**31 - 1)  # UTM's scale is not quite 1


def large_patches(
    windows: Iterable[Classified], grid: Grid, least: int, stage: Staging, feedback: Feedback
) -> Iterator[Classified]:
    """Each patch of fewer than `least` pixels joins its largest neighbour, and is then at most as sure as not."""
    whole, sifted = (ScratchRaster(stage, grid, np.uint16) for _ in range(2))
    mask, sure = ScratchRaster(stage, grid), None
    for window, classes, confidence in windows:
        whole.write(window, classes)
        mask.write(window, classes > 0)
        if confidence is not None:
            sure = sure or ScratchRaster(stage, grid, np.float32)
            sure.write(window, confidence)
    sweep(
        lambda told: gdal.SieveFilter(whole.band, mask.band, sifted.band, least, 4, callback=told),
        [whole, mask, sifted],
        feedback,
    )
    for window in grid.window.split(1024, 1024):
        feedback.check()
        classes, confidence = sifted.read(window), sure.read(window) if sure else None
        if confidence is not None:
            confidence = np.where(classes == whole.read(window), confidence, np.minimum(confidence, 1 - confidence))
        yield window, classes, confidence
