"""Classified cells or polygons as a raster on the image's grid."""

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
from rs_deep.scenes.cells import tiles_across


class Painter:
    """Takes either tiles of `step` (width, height) pixels, of which it keeps one number each, or polygons."""

    def __init__(
        self,
        stage: Staging,
        destination: str | Path,
        image: Image,
        region: Window,
        classes: Sequence[MapClass],
        step: tuple[int, int] | None,
    ) -> None:
        self._image, self._raster = image, ClassRaster(stage, destination, image.grid.crop(region), classes)
        self._shapes: list[ogr.Geometry] = []
        self._ids = [int(self._raster.nodata)]
        self._step = step
        if step:
            self._corner = region.y % step[1], region.x % step[0]  # of the region, within its first tile
            self._first = region.y // step[1], region.x // step[0]
            self._tiles = np.full(tiles_across(region, step)[::-1], self._raster.nodata, self._raster.dtype)

    def add(self, place: Window | ogr.Geometry, class_id: int) -> None:
        if self._step:
            self._tiles[place.y // self._step[1] - self._first[0], place.x // self._step[0] - self._first[1]] = class_id
        else:
            self._shapes.append(place)
            self._ids.append(class_id)

    def finish(self, area: Area | None, feedback: Feedback) -> None:
        """The image is read again, for its nodata."""
        raster, shapes, ids = self._raster, Shapes(self._shapes), np.array(self._ids, self._raster.dtype)
        for window, seen, known in map_windows(self._image, lambda *_: True, feedback=feedback, area=area, size=1024):
            if not seen:
                raster.write(window, None)
            elif self._step:
                rows, columns = (
                    (np.arange(part.start, part.stop) + corner) // side
                    for part, corner, side in zip(window.slices, self._corner, self._step[::-1])
                )
                raster.write(window, self._tiles[np.ix_(rows, columns)], known)
            else:
                raster.write(window, ids.take(shapes.burn(raster.grid, window)), known)
