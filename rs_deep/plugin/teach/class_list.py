"""The classes to paint with."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, QIcon, QKeySequence, QPixmap
from qgis.PyQt.QtWidgets import QAction, QGridLayout, QLineEdit, QListWidget, QListWidgetItem, QToolButton, QWidget

from rs_deep.i18n import tr
from rs_deep.plugin.teach.labels import LabelClass

KEYS = "1234567890"


class ClassList(QWidget):
    picked = pyqtSignal()
    added = pyqtSignal(str)
    renamed = pyqtSignal(str, str)
    removed = pyqtSignal(str)

    def __init__(self) -> None:
        super().__init__()
        self._classes: Sequence[LabelClass] = ()
        self.list, self.name = QListWidget(), QLineEdit()
        self.list.setMinimumHeight(90)
        self.list.setToolTip(tr("The keys 1 to 9 choose a class."))
        self.name.setPlaceholderText(tr("Name of a new class"))
        self.add = tool_button("/symbologyAdd.svg", tr("Add the class"), self._add)
        self.remove = tool_button("/symbologyRemove.svg", tr("Remove the chosen class and its strokes"), self._remove)
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.list, 0, 0, 1, 3)
        for column, widget in enumerate((self.name, self.add, self.remove)):
            layout.addWidget(widget, 1, column)
        self.name.returnPressed.connect(self._add)
        self.list.currentRowChanged.connect(self.picked)
        self.list.itemClicked.connect(self.picked)
        self.list.itemChanged.connect(self._rename, Qt.ConnectionType.QueuedConnection)  # the list is then refilled
        self.keys = [on_key(self, key, partial(self.choose, row)) for row, key in enumerate(KEYS)]

    @property
    def current(self) -> LabelClass | None:
        return self._classes[self.list.currentRow()] if self.list.currentRow() >= 0 else None

    def choose(self, row: int) -> None:
        if 0 <= row < self.list.count():
            self.list.setCurrentRow(row)

    def fill(self, classes: Sequence[LabelClass], are_own: bool) -> None:
        for widget in (self.name, self.add, self.remove):
            widget.setVisible(are_own)
        if [item.title for item in classes] == self._titles() and classes == self._classes:
            return
        row, self._classes = self.list.currentRow(), classes
        self.list.blockSignals(True)
        self.list.clear()
        for item in classes:
            swatch = QPixmap(14, 14)
            swatch.fill(QColor(item.colour))
            icon = QIcon(swatch)
            icon.addPixmap(swatch, QIcon.Mode.Selected)
            entry = QListWidgetItem(icon, item.title, self.list)
            if are_own:
                entry.setFlags(entry.flags() | Qt.ItemFlag.ItemIsEditable)
        self.choose(max(0, min(row, len(classes) - 1)))
        self.list.blockSignals(False)

    def _titles(self) -> list[str]:
        return [self.list.item(row).text() for row in range(self.list.count())]

    def _add(self) -> None:
        count = self.list.count()
        self.added.emit(self.name.text())
        if self.list.count() > count:
            self.name.clear()
            self.choose(count)

    def _rename(self) -> None:
        for item, title in zip(self._classes, self._titles()):
            if title != item.title:
                self.renamed.emit(item.value, title)

    def _remove(self) -> None:
        if self.current:
            self.removed.emit(self.current.value)


def tool_button(icon: str, tip: str, pressed: Callable[[], None]) -> QToolButton:
    button = QToolButton()
    button.setIcon(QgsApplication.getThemeIcon(icon))
    button.setToolTip(tip)
    button.clicked.connect(lambda: pressed())
    return button


def on_key(widget: QWidget, key: str, pressed: Callable[[], None]) -> QAction:
    """The key works anywhere in the window, while the widget is in view and no text is being typed."""
    action = QAction(widget)
    action.setShortcut(QKeySequence(key))
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: pressed())
    widget.addAction(action)
    return action
