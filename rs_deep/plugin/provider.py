"""The Processing provider."""

from __future__ import annotations

import importlib
import pkgutil

from qgis.core import QgsApplication, QgsProcessingModelAlgorithm, QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from rs_deep.paths import RESOURCES
from rs_deep.plugin import algorithms
from rs_deep.plugin.algorithm import Algorithm, icon_path
from rs_deep.plugin.parameters import RASTER_FORMATS


class Provider(QgsProcessingProvider):
    def id(self) -> str:
        return "rsdeep"

    def name(self) -> str:
        return "RS Deep"

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def svgIconPath(self) -> str:
        return icon_path("rsdeep")

    def loadAlgorithms(self) -> None:
        for found in pkgutil.iter_modules(algorithms.__path__, algorithms.__name__ + "."):
            for item in vars(importlib.import_module(found.name)).values():
                if isinstance(item, type) and issubclass(item, Algorithm) and item.__module__ == found.name:
                    self.addAlgorithm(item())
        self.add_examples()

    def add_examples(self) -> None:
        """A Processing model finds its steps through the registry, so these load only once the provider is in it."""
        if QgsApplication.processingRegistry().providerById(self.id()) is not self:
            return
        for path in sorted((RESOURCES / "examples").glob("*.model3")):
            example = QgsProcessingModelAlgorithm()
            if example.fromFile(str(path)):
                example.setSourceFilePath(str(path))
                self.addAlgorithm(example)

    def supportsNonFileBasedOutput(self) -> bool:
        return False

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return [extension for _, extension in RASTER_FORMATS]

    def supportedOutputRasterLayerFormatAndExtensions(self) -> list[tuple[str, str]]:
        """QGIS 4 asks this one instead."""
        return RASTER_FORMATS

    def supportedOutputVectorLayerExtensions(self) -> list[str]:
        return ["gpkg", "shp", "geojson", "fgb", "csv", "xlsx", "ods"]

    def defaultVectorFileExtension(self, hasGeometry: bool = True) -> str:
        return "gpkg"
