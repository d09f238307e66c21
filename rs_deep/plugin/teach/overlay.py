"""A preview drawn over the canvas. It is no layer, so it leaves the project as it is."""

from __future__ import annotations

from typing import Any

from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QObject
from qgis.PyQt.QtGui import QColor, QImage, QPixmap, QTransform
from qgis.PyQt.QtWidgets import QGraphicsPixmapItem

_DOUBT, _VEIL = (255, 0, 255), (0, 0, 0, 90)
_LEVEL = -5  # over the layers, and under rubber bands


class Overlay(QObject):
    def __init__(self, canvas: QgsMapCanvas, parent: QObject) -> None:
        super().__init__(parent)
        self._canvas, self._opacity, self._doubting = canvas, 1.0, False
        self._item: Any = None
        self.sketch: Any = None
        canvas.extentsChanged.connect(self._place)
        canvas.rotationChanged.connect(self._place)

    def show(self, sketch: Any) -> None:
        """A `Sketch` in the canvas's CRS, or None."""
        self.sketch = sketch
        if self._item is not None:
            self._canvas.scene().removeItem(self._item)
            self._item = None
        if sketch is None:
            return
        if self._doubting:
            plane, colours = sketch.doubt, [QColor(*_VEIL), *(QColor(*_DOUBT, 64 + 3 * n // 4) for n in range(1, 256))]
        else:
            plane, colours = sketch.classes, [QColor(0, 0, 0, 0), *map(QColor, sketch.colours)]
        content, (height, width) = plane.tobytes(), plane.shape
        image = QImage(content, width, height, width, QImage.Format.Format_Indexed8)
        image.setColorTable([colour.rgba() for colour in colours])
        self._item = QGraphicsPixmapItem(QPixmap.fromImage(image.convertToFormat(QImage.Format.Format_ARGB32)))
        self._item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._item.setZValue(_LEVEL)
        self._canvas.scene().addItem(self._item)
        self._place()

    def set_opacity(self, percent: int) -> None:
        self._opacity = percent / 100
        self._place()

    def set_doubting(self, doubting: bool) -> None:
        self._doubting = doubting
        self.show(self.sketch)

    def _place(self) -> None:
        if self._item is None:
            return
        to_screen = self._canvas.getCoordinateTransform().transform
        corner, across, down = (to_screen(*self.sketch.grid.to_map(*pixel)) for pixel in ((0, 0), (1, 0), (0, 1)))
        steps = (step for end in (across, down) for step in (end.x() - corner.x(), end.y() - corner.y()))
        self._item.setTransform(QTransform(*steps, corner.x(), corner.y()))
        self._item.setOpacity(0.85 if self._doubting else self._opacity)
