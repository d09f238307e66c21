"""The dock and its two pages."""

from __future__ import annotations

from typing import Any

from qgis.gui import QgsDockWidget
from qgis.PyQt.QtWidgets import QFrame, QScrollArea, QTabWidget

from rs_deep.i18n import tr
from rs_deep.plugin.teach.painting import PaintPage
from rs_deep.plugin.teach.points import PointsPage


class TeachDock(QgsDockWidget):
    def __init__(self, iface: Any) -> None:
        super().__init__(tr("Teach"), iface.mainWindow())
        self.setObjectName("rsdeepTeach")
        self.paint, self.points, self.pages = PaintPage(iface), PointsPage(iface), QTabWidget()
        for page, title in ((self.paint, tr("Paint")), (self.points, tr("Check points"))):
            area = QScrollArea()
            area.setFrameShape(QFrame.Shape.NoFrame)
            area.setWidgetResizable(True)
            area.setWidget(page)
            self.pages.addTab(area, title)
        self.setMinimumWidth(self.paint.minimumSizeHint().width() + 24)
        self.setWidget(self.pages)
        self._is_open = False
        self.pages.currentChanged.connect(self._turn)
        self.openedStateChanged.connect(self._opened)

    def shut(self) -> None:
        """Stop all that runs, and wait for it: the plugin is being unloaded."""
        self._opened(False)
        self.paint.shut()
        self.points.shut()

    def _opened(self, is_open: bool) -> None:
        self._is_open = is_open
        self._turn()

    def _turn(self) -> None:
        self.paint.set_active(self._is_open and self.pages.currentIndex() == 0)
        self.points.set_active(self._is_open and self.pages.currentIndex() == 1)
