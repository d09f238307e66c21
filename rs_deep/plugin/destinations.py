"""Where a run's outputs go, and how they come into the project."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsDataSourceUri,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingUtils,
)
from qgis.PyQt.QtCore import QThread
from qgis.PyQt.QtXml import QDomDocument

from rs_deep.i18n import tr
from rs_deep.output.style_files import own_style_file
from rs_deep.paths import with_extension

_LAYERS = ("rasterDestination", "vectorDestination")
# QGIS owns a post-processor's C++ half only, so the Python half is held here until it has run.
_waiting: set[_LoadStyle] = set()


class Destinations:
    def __init__(self, algorithm: QgsProcessingAlgorithm, parameters: dict[str, Any], context: QgsProcessingContext):
        self.paths: dict[str, str] = {}  # by parameter, as the core takes them; outputs not asked for are absent
        self._asked: dict[str, tuple[str, str]] = {}  # layers: QGIS's key for loading each, and its description
        for definition in algorithm.destinationParameterDefinitions():
            name = definition.name()
            is_layer = definition.type() in _LAYERS
            read = algorithm.parameterAsOutputLayer if is_layer else algorithm.parameterAsFileOutput
            if asked := read(parameters, name, context):
                self.paths[name] = _as_file(asked, name)
                if definition.type() == "fileDestination":
                    self.paths[name] = str(with_extension(asked, f".{definition.defaultFileExtension()}"))
                if is_layer:
                    self._asked[name] = asked, definition.description()
        # A run on another thread comes back with a context that has forgotten what to load.
        self._to_load = context.layersToLoadOnCompletion()
        self._algorithm, self._project = algorithm, context.project()
        self._mixed: dict[str, Mapping[int, str]] = {}

    def imply(self, name: str, path: str | Path | None) -> None:
        """A layer that the run wrote without being asked. It is loaded, unless the others were not to be."""
        if path and name not in self.paths:
            description = self._algorithm.parameterDefinition(name).description()
            if self._project and (not self._asked or any(asked in self._to_load for asked, _ in self._asked.values())):
                self._to_load[str(path)] = QgsProcessingContext.LayerDetails(description, self._project, name)
            self.paths[name], self._asked[name] = str(path), (str(path), description)

    def split(self, name: str, styles: Mapping[int, str]) -> None:
        """QGIS shows one kind of geometry a layer, so load this output once for each dimension, in that style."""
        self._mixed[name] = styles

    def results(self) -> dict[str, str]:
        """What was written, in the form that QGIS opens."""
        self.paths.update({name: _with_layer_name(self.paths[name]) for name in self._asked})
        return self.paths

    def reload_earlier_layers(self, context: QgsProcessingContext) -> None:
        """A layer of the project that shows an earlier result in the same file would go on reading that one."""
        files = {Path(self.paths[name].partition("|")[0]) for name in self._asked}
        for layer in context.project().mapLayers().values() if context.project() else ():
            if Path(layer.source().partition("|")[0]) in files and layer.thread() == QThread.currentThread():
                layer.reload()
                layer.triggerRepaint()

    def style_when_loaded(self, context: QgsProcessingContext, input_name: str) -> None:
        for name, (asked, description) in self._asked.items():
            if asked not in self._to_load:
                continue
            layers = context.layersToLoadOnCompletion()
            layers[self.paths[name]] = layers.pop(asked, self._to_load[asked])
            context.setLayersToLoadOnCompletion(layers)
            details = context.layerToLoadOnCompletionDetails(self.paths[name])
            # A step of a Processing model gets temporary files, which are named after their parameter.
            if input_name not in ("", "OUTPUT") and details.name in ("", name, description):
                details.name = tr("{output} of {input}").format(output=description, input=input_name)
                details.forceName = True
            if self._mixed.get(name):
                _load_by_kind(context, self.paths[name], self._mixed[name])
            else:
                details.setPostProcessor(_LoadStyle())


def _load_by_kind(context: QgsProcessingContext, path: str, styles: Mapping[int, str]) -> None:
    kinds = (("Point", tr("points")), ("LineString", tr("lines")), ("Polygon", tr("polygons")))
    layers = context.layersToLoadOnCompletion()
    whole = layers.pop(path)
    context.setLayersToLoadOnCompletion(layers)
    for dimension, style in styles.items():
        uri, name = f"{path}|geometrytype={kinds[dimension][0]}", f"{whole.name} ({kinds[dimension][1]})"
        context.addLayerToLoadOnCompletion(
            uri, QgsProcessingContext.LayerDetails(name, whole.project, whole.outputName)
        )
        details = context.layerToLoadOnCompletionDetails(uri)
        details.forceName = True
        details.setPostProcessor(_LoadStyle(style))


class _LoadStyle(QgsProcessingLayerPostProcessorInterface):
    """Processing opens its results without the style that is stored with them."""

    def __init__(self, style: str = "") -> None:
        super().__init__()
        self._style = style
        _waiting.add(self)

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        own = own_style_file(Path(layer.source().partition("|")[0]))
        if self._style:
            document = QDomDocument()
            document.setContent(self._style)
            layer.importNamedStyle(document)
        elif own.is_file():
            layer.loadNamedStyle(str(own))
        else:
            layer.loadDefaultStyle()
        layer.triggerRepaint()
        if node := context.project() and context.project().layerTreeRoot().findLayer(layer.id()):
            node.setExpanded(True)  # shows the legend
        _waiting.discard(self)


def _as_file(destination: str, name: str) -> str:
    if destination.startswith("memory:"):
        return QgsProcessingUtils.generateTempFilename(f"{name}.gpkg")
    if destination.startswith("ogr:"):
        uri = QgsDataSourceUri(destination.removeprefix("ogr:"))
        return f"{uri.database()}|layername={uri.table()}" if uri.table() else uri.database()
    return destination


def _with_layer_name(path: str) -> str:
    """Given only a GeoPackage's path, QGIS opens its first layer, which need not be ours."""
    if not path.lower().endswith(".gpkg"):
        return path
    from osgeo import ogr

    dataset = ogr.Open(path)
    return path if dataset.GetLayer(0).GetName() == Path(path).stem else f"{path}|layername={Path(path).stem}"
