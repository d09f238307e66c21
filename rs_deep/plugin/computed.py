"""Layers that hold values on a grid but have no file, such as the virtual raster calculator's, saved for the run."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import numpy as np
from osgeo import gdal
from qgis.core import Qgis, QgsRasterLayer, QgsRectangle
from qgis.PyQt.QtCore import QThread

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Grid, Window, gdal_type
from rs_deep.i18n import tr
from rs_deep.raster.source import Source

_MOST_PIXELS = 1_000_000_000
_BLOCK = 1024
_TYPES = {
    getattr(Qgis.DataType, name): np.dtype(name.lower().replace("byte", "uint8"))
    for name in ("Byte", "Int8", "UInt16", "Int16", "UInt32", "Int32", "Float32", "Float64")
    if hasattr(Qgis.DataType, name)
}


def holds_values(layer: QgsRasterLayer) -> bool:
    """As opposed to a drawn picture, whose pixels are colours and which has no size of its own."""
    provider = layer.dataProvider()
    return provider.dataType(1) in _TYPES and provider.xSize() > 0 and provider.ySize() > 0


class Computed:
    """Made on the main thread, and saved on the run's. `settings` are the layer's; their path is not used."""

    def __init__(self, layer: QgsRasterLayer, settings: Source) -> None:
        provider, box = layer.dataProvider(), layer.extent()
        width, height = provider.xSize(), provider.ySize()
        transform = (box.xMinimum(), box.width() / width, 0, box.yMaximum(), 0, -box.height() / height)
        self._grid, self._settings = Grid(width, height, transform, layer.crs().toWkt()), settings
        self._provider = provider.clone()
        self._provider.moveToThread(None)

    def save(self, path: Path, feedback: Feedback) -> Source:
        grid, provider, bands = self._grid, self._provider, range(1, self._provider.bandCount() + 1)
        if grid.width * grid.height > _MOST_PIXELS:
            message = tr("{name} has no file and {width} x {height} pixels: save the part that you need as a GeoTIFF.")
            raise RsDeepError(message.format(name=self._settings.name, width=grid.width, height=grid.height))
        provider.moveToThread(QThread.currentThread())
        dtype = np.result_type(*(_TYPES[provider.dataType(band)] for band in bands))
        options = ["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1", "BIGTIFF=IF_SAFER", "INTERLEAVE=BAND"]
        driver = gdal.GetDriverByName("GTiff")
        dataset = driver.Create(str(path), grid.width, grid.height, len(bands), gdal_type(dtype), options)
        grid.georeference(dataset)
        for band in bands:
            if dtype.kind == "f" or provider.sourceHasNoDataValue(band):
                nodata = np.nan if dtype.kind == "f" else provider.sourceNoDataValue(band)
                dataset.GetRasterBand(band).SetNoDataValue(nodata)
        for window in grid.window.split(_BLOCK, _BLOCK):
            for band in bands:
                feedback.check()
                dataset.GetRasterBand(band).WriteArray(self._read(band, window, dtype), window.x, window.y)
            dataset.FlushCache()
        return replace(self._settings, path=path)

    def _read(self, band: int, window: Window, dtype: np.dtype) -> np.ndarray:
        """Where the type allows, nodata becomes NaN."""
        box = QgsRectangle(*self._grid.to_map(window.x, window.bottom), *self._grid.to_map(window.right, window.y))
        block = self._provider.block(band, box, window.width, window.height)
        if block is None or block.isEmpty():
            message = tr("{name} gave no values: check the layers that it is made of, or save it as a GeoTIFF.")
            raise RsDeepError(message.format(name=self._settings.name))
        stored = np.frombuffer(bytes(block.data()), _TYPES[block.dataType()]).reshape(window.shape)
        if dtype.kind != "f":
            return stored.astype(dtype)
        missing = stored <= np.finfo(np.float32).min  # the calculator's own mark, which it does not declare
        if block.hasNoDataValue():
            missing |= stored == block.noDataValue()
        return np.where(missing, np.nan, stored).astype(dtype)
