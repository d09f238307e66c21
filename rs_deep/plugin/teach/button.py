"""The toolbar button and the menu entry. Nothing else of the dock is imported until one is pressed."""

from __future__ import annotations

from typing import Any

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QAction

from rs_deep.i18n import tr
from rs_deep.plugin.algorithm import icon_path

_MENU = "RS Deep"


class TeachButton:
    def __init__(self, iface: Any) -> None:
        self._iface = iface
        self._dock: Any = None
        self._action = action = QAction(QIcon(icon_path("teach")), tr("Teach"), iface.mainWindow())
        action.setObjectName("rsdeepTeachAction")
        action.setToolTip(tr("RS Deep: paint on the imagery, and see the map at once"))
        action.setCheckable(True)
        action.triggered.connect(self._show)
        iface.addToolBarIcon(action)
        iface.addPluginToRasterMenu(_MENU, action)

    def remove(self) -> None:
        if self._dock is not None:
            self._dock.shut()
            self._iface.removeDockWidget(self._dock)
            self._dock.deleteLater()
        self._iface.removeToolBarIcon(self._action)
        self._iface.removePluginRasterMenu(_MENU, self._action)
        self._action.deleteLater()

    def _show(self, wanted: bool) -> None:
        if self._dock is None:
            from rs_deep.plugin.teach.dock import TeachDock

            self._dock = TeachDock(self._iface)
            self._dock.visibilityChanged.connect(self._action.setChecked)
            self._iface.addTabifiedDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self._dock, [], True)
        self._dock.setUserVisible(wanted)
