"""The ordinary vector layer that holds a job's strokes. Each is written to its file at once."""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from qgis.core import (
    QgsApplication,
    QgsCategorizedSymbolRenderer,
    QgsFeature,
    QgsFeatureRequest,
    QgsFillSymbol,
    QgsGeometry,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsProject,
    QgsRasterLayer,
    QgsRendererCategory,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QObject, pyqtSignal

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr

FIELD = "class"
_TAUGHT = "rsdeep/taught"  # a custom property: the job and the id of the imagery


class LabelClass(NamedTuple):
    value: str
    title: str
    colour: str


class _Step(NamedTuple):
    removed: Sequence[QgsFeature]
    added: Sequence[int]
    classes: Sequence[LabelClass] | None  # as they were, where the step changed them


class LabelLayer(QObject):
    """The layer is made at the first change. The classes are the categories of its style."""

    changed = pyqtSignal()

    def __init__(self, imagery: QgsRasterLayer, job: str, classes: Sequence[LabelClass]) -> None:
        super().__init__()
        self._mark, self._name, self._crs = f"{job} {imagery.id()}", imagery.name(), imagery.crs()
        self._job, self._given, self._id = job, list(classes), ""
        self._steps: list[_Step] = []
        for layer in QgsProject.instance().mapLayers().values():
            if layer.customProperty(_TAUGHT) == self._mark and layer.isValid() and FIELD in layer.fields().names():
                self._watch(layer)
                break

    @property
    def layer(self) -> QgsVectorLayer | None:
        return QgsProject.instance().mapLayer(self._id) if self._id else None

    @property
    def can_undo(self) -> bool:
        return bool(self._steps and self.layer is not None)

    @property
    def classes(self) -> list[LabelClass]:
        """Those of the style, and any other that a feature has."""
        layer = self.layer
        if layer is None or self._given:
            return self._given
        style = layer.renderer()
        is_ours = style.type() == "categorizedSymbol" and style.classAttribute().strip('"') == FIELD
        colours = {item.value(): item.symbol().color().name() for item in (style.categories() if is_ours else ())}
        others = sorted(filter(None, layer.uniqueValues(layer.fields().indexOf(FIELD))))
        return [
            LabelClass(name, name, colours.get(name, "#999999")) for name in dict.fromkeys([*colours, *others]) if name
        ]

    def read(self) -> Any:
        """`Labels` as the algorithms would get them, or None while there are none."""
        from rs_deep.plugin.layers import FeatureSource
        from rs_deep.raster.labels import Labels

        if self.layer is None:
            return None
        features = FeatureSource(
            QgsProcessingUtils.variantToSource(self.layer, QgsProcessingContext()), self.layer
        ).read()
        return Labels(features, FIELD) if features.rows else None

    def paint(self, shape: QgsGeometry, value: str | None) -> None:
        """The shape, in the imagery's CRS, covers what was painted there in other classes. None erases."""
        removed, added = [], [(shape, value)] if value else []
        for feature in self.layer.getFeatures(QgsFeatureRequest(shape.boundingBox())) if self.layer is not None else ():
            if feature[FIELD] != value and feature.geometry().intersects(shape):
                removed.append(feature)
                added.append((feature.geometry().difference(shape), feature[FIELD]))
        if removed or added:
            self._change(removed, added)

    def add_class(self, name: str) -> None:
        from rs_deep.learning.class_colours import colours_for

        classes, name = self.classes, self._free(name)
        taken, names = {item.colour for item in classes}, [*(item.value for item in classes), name]
        # The name again and again gives the other shades of its kind.
        colour = next(c for c in colours_for(names + [name] * len(names))[len(classes) :] if c not in taken)
        self._change([], [], [*classes, LabelClass(name, name, colour)])

    def rename_class(self, old: str, name: str) -> None:
        name, own = self._free(name, old), self._features_of(old)
        classes = [item._replace(value=name, title=name) if item.value == old else item for item in self.classes]
        self._change(own, [(feature.geometry(), name) for feature in own], classes)

    def remove_class(self, value: str) -> None:
        self._change(self._features_of(value), [], [item for item in self.classes if item.value != value])

    def undo(self) -> None:
        if self.can_undo:
            removed, added, classes = self._steps[-1]
            self._write(added, removed, classes)  # with their ids, which the steps before know them by
            self._steps.pop()
            self.changed.emit()

    def _free(self, name: str, own: str = "") -> str:
        name = " ".join(name.split())
        if not name or any(name.casefold() == item.value.casefold() for item in self.classes if item.value != own):
            raise RsDeepError(tr("Give each class a name of its own."))
        return name

    def _features_of(self, value: str) -> list[QgsFeature]:
        features = self.layer.getFeatures() if self.layer is not None else ()
        return [feature for feature in features if feature[FIELD] == value]

    def _change(
        self,
        removed: Sequence[QgsFeature],
        added: Sequence[tuple[QgsGeometry, str]],
        classes: Sequence[LabelClass] | None = None,
    ) -> None:
        layer, features = self._create() if self.layer is None else self.layer, []
        for shape, value in (item for item in added if not item[0].isEmpty()):
            features.append(QgsFeature(layer.dataProvider().fields()))
            shape.convertToMultiType()
            features[-1].setGeometry(shape)
            features[-1][FIELD] = value
        before = None if classes is None else self.classes
        self._steps.append(_Step(removed, self._write([item.id() for item in removed], features, classes), before))
        self.changed.emit()

    def _write(
        self, ids: Sequence[int], features: Sequence[QgsFeature], classes: Sequence[LabelClass] | None
    ) -> list[int]:
        layer: Any = self.layer
        if layer.isEditable():
            raise RsDeepError(tr("Finish editing {name} first.").format(name=layer.name()))
        provider = layer.dataProvider()
        done, written = provider.addFeatures(features) if features else (True, [])
        if not done or (ids and not provider.deleteFeatures(ids)):
            reason = " ".join(provider.errors()[-1:]).rstrip(".") or layer.source()
            raise RsDeepError(tr("A file could not be read or written: {reason}.").format(reason=reason))
        if classes is not None:
            layer.setRenderer(_style(classes))
        layer.updateExtents()
        layer.triggerRepaint()
        return [feature.id() for feature in written]

    def _create(self) -> QgsVectorLayer:
        from osgeo import ogr

        from rs_deep.gdal_errors import gdal_errors
        from rs_deep.output.staging import Staging
        from rs_deep.output.vector import VectorWriter

        project, path = QgsProject.instance(), free_path(f"{self._name}_{self._job}_labels", "gpkg")
        with gdal_errors(), Staging() as stage:
            VectorWriter(stage, path, [(FIELD, str)], ogr.wkbMultiPolygon, self._crs.toWkt())
        options = QgsVectorLayer.LayerOptions(False)
        options.skipCrsValidation = True
        name = tr("{output} of {input}").format(output=tr("Labels"), input=self._name)
        layer = QgsVectorLayer(str(path), name, "ogr", options)
        layer.setCrs(self._crs)
        layer.setCustomProperty(_TAUGHT, self._mark)
        layer.setRenderer(_style(self._given))
        project.addMapLayer(layer, False)
        project.layerTreeRoot().insertLayer(0, layer)
        self._steps.clear()
        self._watch(layer)
        return layer

    def _watch(self, layer: QgsVectorLayer) -> None:
        self._id = layer.id()
        for signal in (layer.rendererChanged, layer.layerModified, layer.subsetStringChanged, layer.editingStopped):
            signal.connect(self.changed)
        layer.afterCommitChanges.connect(self._forget)

    def _forget(self) -> None:
        """Undoing a stroke would undo what the user has done to it since."""
        self._steps.clear()


def free_path(name: str, extension: str) -> Path:
    """A new file beside the project or, for one that was never saved, in the QGIS profile."""
    folder = Path(QgsProject.instance().homePath() or Path(QgsApplication.qgisSettingsDirPath()) / "rsdeep")
    stem = re.sub(r"[^\w-]+", "_", name)[-80:]
    paths = (folder / f"{stem}{f'_{count}' * (count > 1)}.{extension}" for count in itertools.count(1))
    return next(path for path in paths if not path.exists())


def _style(classes: Sequence[LabelClass]) -> QgsCategorizedSymbolRenderer:
    looks = ({"color": item.colour, "outline_color": "#ffffff", "outline_width": "0.4"} for item in classes)
    symbols = map(QgsFillSymbol.createSimple, looks)
    categories = [QgsRendererCategory(item.value, symbol, item.title) for item, symbol in zip(classes, symbols)]
    return QgsCategorizedSymbolRenderer(FIELD, categories)
