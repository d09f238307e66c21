"""A map drawn by QGIS beside its imagery, in the style that the map's file carries, with the legend."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from qgis.core import (
    QgsContrastEnhancement,
    QgsMapLayer,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsMultiBandColorRenderer,
    QgsRasterLayer,
    QgsRasterMinMaxOrigin,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QSize
from qgis.PyQt.QtGui import QColor, QImage, QPainter

_SIDE, _LEGEND, _LINE = 520, 240, 22


def draw(imagery: Path, rgb: Sequence[int], result: Path, picture: Path) -> None:
    """`rgb` numbers the imagery's bands to show. Needs a running QgsApplication."""
    base = QgsRasterLayer(str(imagery))
    base.setRenderer(QgsMultiBandColorRenderer(base.dataProvider(), *rgb))
    stretch = QgsContrastEnhancement.ContrastEnhancementAlgorithm.StretchToMinimumMaximum
    base.setContrastEnhancement(stretch, QgsRasterMinMaxOrigin.Limits.CumulativeCut)
    if result.suffix == ".tif":
        layer = QgsRasterLayer(str(result))
        legend = layer.renderer().legendSymbologyItems()
    else:
        layer = QgsVectorLayer(str(result))
        legend = [(item.label(), item.symbol().color()) for item in layer.renderer().legendSymbolItems()]
    image = QImage(2 * _SIDE + _LEGEND, _SIDE, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    painter = QPainter(image)
    painter.drawImage(0, 0, _render([base]))
    painter.drawImage(_SIDE, 0, _render([layer, base]))
    for row, (label, colour) in enumerate(legend):
        painter.fillRect(2 * _SIDE + 10, 14 + row * _LINE, 16, 16, colour)
        painter.drawText(2 * _SIDE + 34, 27 + row * _LINE, label)
    painter.end()
    image.save(str(picture))


def _render(layers: list[QgsMapLayer]) -> QImage:
    settings = QgsMapSettings()
    settings.setLayers(layers)
    settings.setOutputSize(QSize(_SIDE, _SIDE))
    settings.setExtent(layers[-1].extent().scaled(1.03))
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    return job.renderedImage()
