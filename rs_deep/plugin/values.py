"""An algorithm's parameters as plain values, read on the main thread and used on the run's."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterDefinition,
    QgsProcessingUtils,
    QgsProviderRegistry,
    QgsVectorLayer,
)

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.models.names import CHOICES
from rs_deep.paths import is_table, only_one

if TYPE_CHECKING:
    from rs_deep.geo.area import Area
    from rs_deep.geo.features import Features
    from rs_deep.raster.labels import Labels
    from rs_deep.raster.source import ImageSource

_READERS = {
    "string": "parameterAsString",
    "field": "parameterAsString",
    "file": "parameterAsFile",
    "boolean": "parameterAsBoolean",
    "enum": "parameterAsEnum",
    "number": "parameterAsDouble",
    "distance": "parameterAsDouble",
    "source": "parameterAsSource",
}


class Values:
    """`values[name]` is a text, number, boolean, choice's position or file's path, and None where it was left empty.

    Layers come through `image`, `images`, `features`, `labels` and `area`.
    """

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        destinations: Mapping[str, str] | None = None,
    ) -> None:
        self.input_name = ""  # of the first raster, for naming results
        self._values: dict[str, Any] = dict(destinations or {})
        for definition in algorithm.parameterDefinitions():
            given = parameters.get(definition.name())
            if _is_empty(given):
                given = definition.defaultValue()
            if not definition.isDestination() and not _is_empty(given):
                self._values[definition.name()] = self._read(algorithm, definition, given, context)

    def __getitem__(self, name: str) -> Any:
        return self._values.get(name)

    @contextmanager
    def running(self, feedback: Feedback) -> Iterator[None]:
        """The run's span: layers may be read inside it."""
        self._feedback = feedback
        with ExitStack() as self._temporary:
            yield

    def image(self, name: str = "INPUT") -> ImageSource:
        return self._as_file(self[name])

    def images(self, *names: str) -> list[ImageSource]:
        """The rasters of these parameters, single or multiple, as one list."""
        values = (self[name] for name in names if self[name])
        return [self._as_file(source) for value in values for source in _as_list(value)]

    def features(self, name: str) -> Features | None:
        from rs_deep.geo.features import read_features

        if self[name] is None:
            return None
        return read_features(self[name]) if isinstance(self[name], str) else self[name].read()

    def name_of(self, name: str) -> str:
        """Of that parameter's first raster, where `input_name` is not the one to name results after."""
        first = _as_list(self[name])[0]
        return Path(first).stem if isinstance(first, str) else getattr(first, "name", "") or ""

    def layers(self, name: str) -> list[Any]:
        """Vector layers, to be read feature by feature."""
        return [item if isinstance(item, str) else item.stream() for item in self[name] or ()]

    def class_map(self, name: str) -> ImageSource | Features:
        return self[name].read() if hasattr(self[name], "read") else self.image(name)

    def model(self, job: str) -> str | None:
        """MODEL, or else the name of the model chosen in BUNDLED."""
        return self["MODEL"] or [None, *CHOICES[job]][self["BUNDLED"]]

    def area(self) -> Area | None:
        """EXTENT and MASK."""
        from rs_deep.geo.area import Area

        if self["EXTENT"] is None and self["MASK"] is None:
            return None
        extent, crs = self["EXTENT"] or (None, None)
        return Area(extent=extent, crs=crs, mask=self.features("MASK"))

    def check_labels(self) -> None:
        if (self["LABELS"] is None) == (self["LABELS_RASTER"] is None):
            raise RsDeepError(tr("Give either a layer of labels (LABELS) or a label raster (LABELS_RASTER)."))
        if self["LABELS"] is not None and not self["FIELD"]:
            raise RsDeepError(tr("Choose the field that holds the labels' classes (FIELD)."))

    def labels(self) -> Labels:
        """LABELS with FIELD, or LABELS_RASTER."""
        from rs_deep.raster.labels import Labels

        self.check_labels()
        features = self.features("LABELS")
        return Labels(features, self["FIELD"]) if features else Labels(self.image("LABELS_RASTER"))

    def _as_file(self, source: Any) -> ImageSource:
        if not hasattr(source, "save"):
            return source
        from rs_deep.plugin.computed import Computed

        folder = tempfile.mkdtemp(prefix="rsdeep-")
        self._temporary.callback(shutil.rmtree, folder, ignore_errors=True)
        if isinstance(source, Computed):
            return source.save(Path(folder) / "values.tif", self._feedback)
        return source.save(Path(folder) / "basemap.tif", self.area(), self["RESOLUTION"], self._feedback)

    def _read(
        self,
        algorithm: QgsProcessingAlgorithm,
        definition: QgsProcessingParameterDefinition,
        given: Any,
        context: QgsProcessingContext,
    ) -> Any:
        name, kind = definition.name(), definition.type()
        kind = "multilayer" if definition.metadata().get("several") and isinstance(given, list) else kind
        if kind in ("raster", "layer", "source") and isinstance(given, list):
            given = only_one(given, name)
        if kind == "source" and is_table_file(given) and not _in_project([given], context):
            return given  # QGIS would take a title for the header, or not open the file at all
        if kind in ("source", "layer") and _holds_several_layers(given):
            return given  # QGIS would take the first
        parameters = {name: given}
        if kind == "extent":
            box = algorithm.parameterAsExtent(parameters, name, context)
            crs = algorithm.parameterAsExtentCrs(parameters, name, context)
            return (box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()), crs.toWkt() or None
        if kind in ("raster", "multilayer"):
            if are_files(given) and not _in_project(_as_list(given), context):
                self.input_name = self.input_name or Path(_as_list(given)[0]).stem
                return given if kind == "raster" else _as_list(given)
            if kind == "raster":
                return self._source(algorithm.parameterAsRasterLayer(parameters, name, context), given)
            layers = algorithm.parameterAsLayerList(parameters, name, context)
            if len(layers) < len(_as_list(given)):  # QGIS leaves out what it cannot open
                raise _unreadable(given)
            return [self._any_layer(layer, given, context) for layer in layers]
        if kind == "layer":
            return self._any_layer(algorithm.parameterAsLayer(parameters, name, context), given, context)
        value = getattr(algorithm, _READERS[kind])(parameters, name, context)
        if value is None:
            raise _unreadable(given)
        if kind == "source":
            from rs_deep.plugin.layers import FeatureSource

            return FeatureSource(value, algorithm.parameterAsVectorLayer({name: _layer_of(given)}, name, context))
        is_integer = kind == "number" and definition.dataType() == definition.Type.Integer
        return round(value) if is_integer else value

    def _any_layer(self, layer: Any, given: Any, context: QgsProcessingContext) -> Any:
        from rs_deep.plugin.layers import FeatureSource

        if isinstance(layer, QgsVectorLayer):
            return FeatureSource(QgsProcessingUtils.variantToSource(layer, context), layer)
        return self._source(layer, given)

    def _source(self, layer: Any, given: Any) -> Any:
        from rs_deep.plugin.layers import source_from_layer

        if layer is None:
            raise _unreadable(given)
        self.input_name = self.input_name or layer.name()
        return source_from_layer(layer)


def are_files(value: Any) -> bool:
    """Files that are no layers of the project go straight to the core, which also opens products.

    Making a layer of a file computes its statistics, which can take longer than the job.
    """
    paths = _as_list(value)
    return bool(paths) and all(isinstance(path, str) and os.path.exists(path) for path in paths)


def is_table_file(value: Any) -> bool:
    return isinstance(value, str) and is_table(value.partition("|layername=")[0])


def _holds_several_layers(value: Any) -> bool:
    if not (isinstance(value, str) and os.path.isfile(value)):
        return False
    parts = QgsProviderRegistry.instance().providerMetadata("ogr").querySublayers(value)
    return len({part.name() for part in parts} - {"layer_styles"}) > 1


def _in_project(paths: list[str], context: QgsProcessingContext) -> bool:
    return any(QgsProcessingUtils.mapLayerFromString(path, context, False) is not None for path in paths)


def _layer_of(given: Any) -> Any:
    """A selection comes wrapped in a definition."""
    return given.source if isinstance(given, QgsProcessingFeatureSourceDefinition) else given


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _is_empty(value: Any) -> bool:
    return value is None or (isinstance(value, (str, list)) and not value) or type(value).__name__ == "QVariant"


def _unreadable(given: Any) -> RsDeepError:
    return RsDeepError(tr("The layer {layer} cannot be opened.").format(layer=given))
