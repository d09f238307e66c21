"""The map tool: a click is a disc, a drag a stroke, and the right button erases."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsGeometry
from qgis.gui import QgsMapCanvas, QgsMapTool, QgsRubberBand
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, QCursor, QPainter, QPen, QPixmap


class Brush(QgsMapTool):
    painted = pyqtSignal(QgsGeometry, bool)  # in the canvas's CRS, and whether it erases

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self._points: list[Any] = []
        self._trail: Any = None
        self.set_look(12, "#ffffff")

    def set_look(self, width: int, colour: str) -> None:
        """`width` is in pixels of the screen."""
        self._width, self._colour = width, colour
        picture = QPixmap(width + 6, width + 6)
        picture.fill(Qt.GlobalColor.transparent)
        painter = QPainter(picture)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for shade, thickness in (("#000000", 4), ("#ffffff", 2.5), (colour, 1)):
            painter.setPen(QPen(QColor(shade), thickness))
            painter.drawEllipse(3, 3, width, width)
        painter.end()
        self.setCursor(QCursor(picture))

    def canvasPressEvent(self, event: Any) -> None:
        if event.button() in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton):
            self._end()
            colour = QColor(self._colour if event.button() == Qt.MouseButton.LeftButton else "#ffffff")
            colour.setAlpha(170)
            self._trail = QgsRubberBand(self.canvas())
            self._trail.setColor(colour)
            self._trail.setWidth(self._width)
            self.canvasMoveEvent(event)

    def canvasMoveEvent(self, event: Any) -> None:
        if self._trail is not None:
            self._points.append(event.mapPoint())
            self._trail.addPoint(event.mapPoint())

    def canvasReleaseEvent(self, event: Any) -> None:
        if self._trail is None:
            return
        points, pixel = [*self._points, event.mapPoint()], self.canvas().mapUnitsPerPixel()
        self._end()
        line = QgsGeometry.fromPolylineXY(points)
        line = line.simplify(pixel / 2) if line.length() else QgsGeometry.fromPointXY(points[0])
        self.painted.emit(line.buffer(pixel * self._width / 2, 4), event.button() == Qt.MouseButton.RightButton)

    def deactivate(self) -> None:
        self._end()
        super().deactivate()

    def _end(self) -> None:
        if self._trail is not None:
            self.canvas().scene().removeItem(self._trail)
        self._points, self._trail = [], None
