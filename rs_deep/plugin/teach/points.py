"""The page on which the points of Sample a map get their true classes, one key a point."""

from __future__ import annotations

from functools import partial
from typing import Any

from qgis.core import QgsFeatureRequest, QgsMapLayerProxyModel, QgsProject, QgsVectorLayerUtils
from qgis.gui import QgsMapLayerComboBox, QgsVertexMarker
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtWidgets import QLineEdit, QListWidget, QPushButton, QVBoxLayout, QWidget

from rs_deep.i18n import tr
from rs_deep.plugin.teach.class_list import KEYS, on_key
from rs_deep.plugin.teach.form import narrow, plain_label, side_by_side

_TRUE, _MAPPED = "reference", "map_class"


class PointsPage(QWidget):
    """The map's own class is not shown, so that it cannot sway the answer."""

    def __init__(self, iface: Any) -> None:
        super().__init__()
        self._canvas, self._is_active = iface.mapCanvas(), False
        self._ids: list[int] = []
        self._names: list[str] = []
        self._marker: Any = None
        self._at = 0
        self.sample, self.classes, self.other = narrow(QgsMapLayerComboBox()), QListWidget(), QLineEdit()
        self.sample.setFilters(QgsMapLayerProxyModel.Filter.PointLayer)
        self.other.setPlaceholderText(tr("A class that the map lacks"))
        self.status, self.assess = plain_label(), QPushButton(tr("Assess accuracy") + "…")
        self.back, self.skip = QPushButton(tr("Back")), QPushButton(tr("Next"))
        layout = QVBoxLayout(self)
        for widget in (self.sample, self.status, self.classes, self.other):
            layout.addWidget(widget)
        layout.addLayout(side_by_side(self.back, self.skip))
        layout.addWidget(self.assess)
        for row, key in enumerate(KEYS):
            on_key(self, key, partial(self._pick, row))
        on_key(self, "Backspace", self.back.click)
        self.sample.layerChanged.connect(self._begin)
        self.classes.itemClicked.connect(lambda item: self._pick(self.classes.row(item)))
        self.other.returnPressed.connect(lambda: self._answer(" ".join(self.other.text().split())))
        self.back.clicked.connect(lambda: self._go(self._at - 1))
        self.skip.clicked.connect(lambda: self._go(self._at + 1))
        self.assess.clicked.connect(self._assess)

    def set_active(self, is_active: bool) -> None:
        if is_active != self._is_active:
            self._is_active = is_active
            if is_active and self._layer is None:
                self.sample.setLayer(next(filter(_is_sample, QgsProject.instance().mapLayers().values()), None))
            self._begin()

    def shut(self) -> None:
        self.sample.layerChanged.disconnect(self._begin)

    @property
    def _layer(self) -> Any:
        return self.sample.currentLayer() if _is_sample(self.sample.currentLayer()) else None

    def _answers(self) -> dict[int, str]:
        request = QgsFeatureRequest().setSubsetOfAttributes([_TRUE], self._layer.fields())
        return {feature.id(): feature[_TRUE] or "" for feature in self._layer.getFeatures(request)}

    def _begin(self) -> None:
        layer = self._layer if self._is_active else None
        answers = {} if layer is None else self._answers()
        mapped = QgsVectorLayerUtils.getValues(layer, _MAPPED)[0] if answers else []
        self._ids = list(answers)
        self._names = list(dict.fromkeys(str(name) for names in (mapped, answers.values()) for name in _sorted(names)))
        self._go(next((at for at, answer in enumerate(answers.values()) if not answer), 0))

    def _go(self, at: int) -> None:
        if self._marker is not None:
            self._canvas.scene().removeItem(self._marker)
            self._marker = None
        for widget in (self.classes, self.other, self.back, self.skip, self.assess):
            widget.setEnabled(bool(self._ids))
        self.classes.clear()
        if not self._ids:
            self.status.setText(tr("Run Sample a map, and choose its points here."))
            return
        self._at, answers = at % len(self._ids), self._answers()
        self.classes.addItems([f"{KEYS[row : row + 1]}   {name}" for row, name in enumerate(self._names)])
        if (answer := str(answers.get(self._ids[self._at]))) in self._names:
            self.classes.setCurrentRow(self._names.index(answer))
        message = tr("Point {number} of {count}; {left} still have no class. Press the key of what you see there.")
        left = list(answers.values()).count("")
        self.status.setText(message.format(number=self._at + 1, count=len(self._ids), left=left))
        shape = self._layer.getFeature(self._ids[self._at]).geometry()
        if not shape.isEmpty():
            self._point_at(self._canvas.mapSettings().layerToMapCoordinates(self._layer, shape.centroid().asPoint()))

    def _point_at(self, point: Any) -> None:
        self._marker = QgsVertexMarker(self._canvas)
        self._marker.setIconType(QgsVertexMarker.IconType.ICON_CIRCLE)
        self._marker.setColor(QColor("#ff00ff"))
        self._marker.setIconSize(28)
        self._marker.setPenWidth(3)
        self._marker.setCenter(point)
        self._canvas.setCenter(point)
        self._canvas.refresh()

    def _pick(self, row: int) -> None:
        if row < len(self._names):
            self._answer(self._names[row])

    def _answer(self, name: str) -> None:
        if not (name and self._ids):
            return
        layer, point = self._layer, self._ids[self._at]
        column = layer.fields().indexOf(_TRUE)
        if not (
            layer.changeAttributeValue(point, column, name)
            if layer.isEditable()
            else layer.dataProvider().changeAttributeValues({point: {column: name}})
        ):
            self.status.setText(tr("A file could not be read or written: {reason}.").format(reason=layer.name()))
            return
        self._names += [name] * (name not in self._names)
        self.other.clear()
        self._canvas.setFocus()
        layer.triggerRepaint()
        answers, later = self._answers(), [*range(self._at + 1, len(self._ids)), *range(self._at)]
        self._go(next((at for at in later if answers.get(self._ids[at]) == ""), self._at))

    def _assess(self) -> None:
        from processing import execAlgorithmDialog

        execAlgorithmDialog("rsdeep:assessaccuracy", {"LABELS": self._layer.id(), "FIELD": _TRUE})


def _is_sample(layer: Any) -> bool:
    return hasattr(layer, "fields") and {_TRUE, _MAPPED} <= set(layer.fields().names())


def _sorted(names: Any) -> list[str]:
    return sorted({str(name) for name in names if name}, key=lambda name: (name.isdecimal() and int(name), name))
