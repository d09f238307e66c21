"""The layer that a user most likely means as imagery."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProject, QgsRasterLayer


def likely_imagery(first: Any) -> QgsRasterLayer | None:
    """`first`, or else the topmost raster. Never a map of classes, though the last result is often the active layer."""
    layers = (first, *QgsProject.instance().layerTreeRoot().layerOrder())
    rasters = (layer for layer in layers if isinstance(layer, QgsRasterLayer) and layer.renderer())
    return next((layer for layer in rasters if layer.renderer().type() != "paletted"), None)
