"""The models that were trained in this project, offered in an algorithm's dialog."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingContext
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QComboBox

from rs_deep.i18n import tr
from rs_deep.plugin.project_models import title


class ModelBox(QComboBox):
    """Fills in the parameter whose wrapper it is given, and follows it."""

    def __init__(self, wrapper: Any, paths: Sequence[Path]) -> None:
        super().__init__()
        self._wrapper = wrapper
        self.addItem(tr("Use a model trained in this project…"), "")
        for path in paths:
            self.addItem(f"{tr('Model')}: {title(path)}", str(path))
            self.setItemData(self.count() - 1, str(path), Qt.ItemDataRole.ToolTipRole)
        self.activated.connect(self._pick)
        wrapper.widgetValueHasChanged.connect(self._follow)

    def _pick(self, index: int) -> None:
        self._wrapper.setParameterValue(self.itemData(index), QgsProcessingContext())

    def _follow(self) -> None:
        self.setCurrentIndex(max(0, self.findData(self._wrapper.parameterValue())))
