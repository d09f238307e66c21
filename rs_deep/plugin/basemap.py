"""XYZ, WMS and other layers that have no file, saved as one for the run."""

from __future__ import annotations

import math
from pathlib import Path
from typing import Any

from qgis import utils
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsProject,
    QgsRasterBlockFeedback,
    QgsRasterLayer,
    QgsRectangle,
)

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.area import Area
from rs_deep.geo.grid import Grid
from rs_deep.i18n import tr
from rs_deep.plugin.computed import holds_values
from rs_deep.raster.source import Source

_MOST_PIXELS = 1_000_000_000
_BLOCK = 1024


def is_basemap(layer: Any) -> bool:
    return isinstance(layer, QgsRasterLayer) and layer.providerType() != "gdal" and not holds_values(layer)


def with_view(algorithm: Any, parameters: dict[str, Any]) -> dict[str, Any]:
    """For a basemap, what is left empty of EXTENT and RESOLUTION comes from the canvas."""
    context, canvas = QgsProcessingContext(), utils.iface and utils.iface.mapCanvas()
    context.setProject(QgsProject.instance())
    rasters = (item.name() for item in algorithm.parameterDefinitions() if item.type() in ("raster", "multilayer"))
    values = (parameters.get(name) for name in rasters)
    given = [item for value in values for item in (value if isinstance(value, list) else [value])]
    layers = (QgsProcessingUtils.mapLayerFromString(v, context, False) if isinstance(v, str) else v for v in given)
    if not canvas or not any(map(is_basemap, layers)):
        return parameters
    filled, box, crs = dict(parameters), canvas.extent(), canvas.mapSettings().destinationCrs()
    if parameters.get("EXTENT"):
        box = algorithm.parameterAsExtent(parameters, "EXTENT", context, crs)
    elif mask := parameters.get("MASK") and algorithm.parameterAsSource(parameters, "MASK", context):
        box, crs = mask.sourceExtent(), mask.sourceCrs()
    else:
        corners = f"{box.xMinimum()},{box.xMaximum()},{box.yMinimum()},{box.yMaximum()}"
        filled["EXTENT"] = f"{corners} [{crs.authid() or 'WKT:' + crs.toWkt()}]"
    filled["RESOLUTION"] = parameters.get("RESOLUTION") or fitting_resolution(box, crs, canvas)
    return filled


def fitting_resolution(box: QgsRectangle, crs: QgsCoordinateReferenceSystem, canvas: Any) -> float | None:
    """In metres on the ground: that at which the canvas would show the whole box."""
    pixel = max(box.width() / canvas.width(), box.height() / canvas.height())
    metres = Grid(1, 1, (box.center().x(), pixel, 0, box.center().y(), 0, -pixel), crs.toWkt()).resolution_m
    return max(0.001, float(f"{metres:.3g}")) if metres else None


class Basemap:
    def __init__(self, layer: QgsRasterLayer) -> None:
        self._provider, self._name, self._crs = layer.dataProvider().clone(), layer.name(), layer.crs().toWkt()
        self._provider.moveToThread(None)

    def save(self, path: Path, area: Area | None, resolution_m: float | None, feedback: Feedback) -> Source:
        import numpy as np
        from osgeo import gdal
        from qgis.PyQt.QtCore import QThread

        grid = self._grid(area, resolution_m)
        self._provider.moveToThread(QThread.currentThread())
        options = ["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1", "BIGTIFF=IF_SAFER", "PHOTOMETRIC=RGB", "ALPHA=YES"]
        dataset = gdal.GetDriverByName("GTiff").Create(str(path), grid.width, grid.height, 4, gdal.GDT_Byte, options)
        grid.georeference(dataset)
        drawn, errors = False, QgsRasterBlockFeedback()
        for window in grid.window.split(_BLOCK, _BLOCK):
            feedback.check()
            box = QgsRectangle(*grid.to_map(window.x, window.bottom), *grid.to_map(window.right, window.y))
            block = self._provider.block(1, box, window.width, window.height, errors)
            if block.isValid() and not block.image().isNull():
                colours = np.frombuffer(bytes(block.data()), np.uint8).reshape(*window.shape, 4)
                dataset.WriteArray(colours.transpose(2, 0, 1)[[2, 1, 0, 3]], window.x, window.y)
                dataset.FlushCache()
                drawn |= bool(colours[..., 3].any())
        if not drawn:
            message = tr("{name} gave no picture of the extent: check the connection, or save the layer as a GeoTIFF.")
            raise RsDeepError(message.format(name=self._name))
        return Source(path, name=self._name)

    def _grid(self, area: Area | None, resolution_m: float | None) -> Grid:
        if area is None or not resolution_m:
            message = tr("{name} is a basemap: give an extent (EXTENT) and a pixel size (RESOLUTION).")
            raise RsDeepError(message.format(name=self._name))
        whole = self._provider.extent()
        step = max(whole.width(), whole.height()) / 2**30
        fine = Grid(2**30, 2**30, (whole.xMinimum(), step, 0, whole.yMaximum(), 0, -step), self._crs)
        part = fine.crop(area.window(fine))
        across, down = (resolution_m / size for size in part.pixel_size_m or (step, step))
        width, height = math.ceil(part.width / across), math.ceil(part.height / down)
        if width * height > _MOST_PIXELS:
            message = tr("That is {width} x {height} pixels of {name}: choose a smaller extent or larger pixels.")
            raise RsDeepError(message.format(width=width, height=height, name=self._name))
        return Grid(width, height, (part.affine[0], step * across, 0, part.affine[3], 0, -step * down), self._crs)
