"""The widgets of the page for painting."""

from __future__ import annotations

from qgis.core import QgsApplication, QgsMapLayerProxyModel
from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsMapLayerComboBox
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from rs_deep.i18n import tr
from rs_deep.plugin import parameters
from rs_deep.plugin.algorithm import icon_path
from rs_deep.plugin.teach.class_list import ClassList


class Form(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.imagery, self.job, self.model = narrow(QgsMapLayerComboBox()), narrow(QComboBox()), narrow(QComboBox())
        self.imagery.setFilters(QgsMapLayerProxyModel.Filter.RasterLayer)
        self.classes, self.bands = ClassList(), QLineEdit()
        self.bands.setToolTip(parameters.bands().help())
        self.painting = QPushButton(QIcon(icon_path("teach")), tr("Paint"))
        self.painting.setCheckable(True)
        self.painting.setToolTip(tr("Click or drag on the map. The right button erases, and the middle one pans."))
        self.undo = QPushButton(QgsApplication.getThemeIcon("/mActionUndo.svg"), tr("Undo"))
        self.brush_width, self.opacity = _slider(2, 60, 12), _slider(0, 100, 55)
        self.doubt = QCheckBox(tr("Show where it is least sure"))
        self.status, self.progress = plain_label(), QProgressBar()
        self.progress.setTextVisible(False)
        self.progress.setFixedHeight(6)
        self.save_view, self.cancel = QPushButton(tr("Save the view as imagery")), QPushButton(tr("Cancel"))
        self.map_all, self.save_model = QPushButton(tr("Map everything…")), QPushButton(tr("Save model…"))
        self.more = QgsCollapsibleGroupBoxBasic(tr("Advanced"))
        self.more.setLayout(_rows({tr("Bands"): self.bands, tr("Model"): self.model}))
        self.more.setCollapsed(True)
        layout = QVBoxLayout(self)
        layout.addLayout(_rows({tr("Imagery"): self.imagery, tr("Job"): self.job}))
        layout.addWidget(self.classes, 2)
        layout.addLayout(side_by_side(self.painting, self.undo))
        layout.addLayout(_rows({tr("Brush"): self.brush_width, tr("Opacity"): self.opacity}))
        for widget in (self.doubt, self.more, self.progress):
            layout.addWidget(widget)
        layout.addWidget(self.status, 1)
        layout.addWidget(self.save_view)
        layout.addWidget(self.cancel)
        layout.addLayout(side_by_side(self.map_all, self.save_model))


def narrow(box: QComboBox) -> QComboBox:
    """A long name must not widen the dock."""
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(12)
    return box


def plain_label() -> QLabel:
    label = QLabel()
    label.setWordWrap(True)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    label.setAlignment(Qt.AlignmentFlag.AlignTop)
    label.setMinimumWidth(1)
    return label


def side_by_side(*widgets: QWidget) -> QHBoxLayout:
    layout = QHBoxLayout()
    for widget in widgets:
        layout.addWidget(widget)
    return layout


def _rows(widgets: dict[str, QWidget]) -> QFormLayout:
    layout = QFormLayout()
    for title, widget in widgets.items():
        layout.addRow(title, widget)
    return layout


def _slider(low: int, high: int, value: int) -> QSlider:
    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setRange(low, high)
    slider.setValue(value)
    return slider
