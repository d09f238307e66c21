"""Classified polygons as a raster on the image's grid."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from osgeo import ogr

from rs_deep.classes import MapClass
from rs_deep.engine.mapping import map_windows
from rs_deep.feedback import Feedback
from rs_deep.geo.area import Area, Shapes
from rs_deep.geo.grid import Window
from rs_deep.output.raster import ClassRaster
from rs_deep.output.staging import Staging
from rs_deep.raster.image import Image


class Painter:
    def __init__(
        self, stage: Staging, destination: str | Path, image: Image, region: Window, classes: Sequence[MapClass]
    ):
        self._image, self._raster = image, ClassRaster(stage, destination, image.grid.crop(region), classes)
        self._shapes: list[bytes] = []
        self._ids = [int(self._raster.nodata)]

    def add(self, shape: ogr.Geometry, class_id: int) -> None:
        self._shapes.append(bytes(shape.ExportToWkb()))
        self._ids.append(class_id)

    def finish(self, area: Area | None, feedback: Feedback) -> None:
        """The image is read again, for its nodata."""
        raster, shapes = self._raster, Shapes(map(ogr.CreateGeometryFromWkb, self._shapes))
        ids = np.array(self._ids, raster.dtype)
        for window, seen, known in map_windows(self._image, lambda *_: True, feedback=feedback, area=area, size=1024):
            raster.write(window, ids.take(shapes.burn(raster.grid, window)) if seen else None, known)
