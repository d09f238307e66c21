"""The places in view that look like the examples so far."""

from __future__ import annotations

import math
import tempfile
from pathlib import Path

import numpy as np

from rs_deep.feedback import Feedback
from rs_deep.geo.area import Area, Shapes
from rs_deep.geo.features import read_features
from rs_deep.packages import require
from rs_deep.raster.labels import Labels
from rs_deep.raster.opening import open_image
from rs_deep.raster.source import ImageSource
from rs_deep.scenes.similar import find_similar
from rs_deep.tools.previews.reduced import reduced_grid, reduced_window
from rs_deep.tools.previews.sketch import Sketch, doubt_of

_LEVELS = {0.3: "#932667", 0.45: "#dd513a", 0.6: "#fca50a", 0.8: "#fcffa4"}  # cells that are less alike stay clear
_MOST_PIXELS = 400_000


class SimilarPreview:
    """`find_similar` itself, on the view. It keeps the cells' features on disk."""

    def __init__(self, source: ImageSource, bands: str | None, feedback: Feedback) -> None:
        require("onnxruntime")
        self._source, self._bands, self._grid = source, bands, open_image(source, feedback).grid

    def draw(self, labels: Labels | None, view: Area, feedback: Feedback) -> Sketch | None:
        """None until there is an example."""
        window = view.window(self._grid)
        if labels is None:
            return None
        with tempfile.TemporaryDirectory(prefix="rsdeep-") as folder:
            file = Path(folder) / "similar.gpkg"
            find_similar(self._source, labels.features(), file, bands=self._bands, area=view, feedback=feedback)
            cells = read_features(file)
        step = math.ceil(math.sqrt(window.width * window.height / _MOST_PIXELS))
        grid = reduced_grid(self._grid, step)
        window = reduced_window(window, step, grid)
        alike = np.array([-1, *cells.column("similarity")])[Shapes(shape for _, shape in cells.rows).burn(grid, window)]
        levels = np.digitize(alike, list(_LEVELS)).astype(np.uint8)
        return Sketch(grid.crop(window), levels, tuple(_LEVELS.values()), doubt_of(np.abs(alike - 0.4), 0.15))
