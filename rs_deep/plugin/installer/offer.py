"""The offer in the message bar to install what is missing, and the progress of doing so."""

from __future__ import annotations

from typing import Any

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsSettings,
)
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QObject, pyqtSignal, pyqtSlot
from qgis.PyQt.QtWidgets import QProgressBar, QPushButton, QWidget

from rs_deep.i18n import tr
from rs_deep.plugin.installer.folder import SETS, missing, purposes

_OFFERED = "rsdeep/offered"
_TITLE = "RS Deep"


class Offer(QObject):
    needed = pyqtSignal(str)  # a module that a run lacked; any thread may emit it

    def __init__(self, bar: Any) -> None:
        super().__init__()
        self._bar = bar
        self._item: Any = None
        self._task: Any = None
        self.needed.connect(self._ask)

    def at_start(self) -> None:
        """Once for a profile. After that, only a run that lacks a package brings the offer back."""
        if missing(SETS[0]) and not QgsSettings().value(_OFFERED, False, bool):
            QgsSettings().setValue(_OFFERED, True)
            self._ask(SETS[0][0])

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        self._withdraw()

    @pyqtSlot(str)
    def _ask(self, module: str) -> None:
        choice = next((index for index, modules in enumerate(SETS) if module in modules), None)
        if choice is None or self._task or not missing(SETS[choice]):
            return
        button = QPushButton(tr("Install"))
        button.clicked.connect(lambda: self._install(choice))
        text = tr("{purpose} needs a download into your QGIS profile.").format(purpose=purposes()[choice])
        self._show(text, Qgis.MessageLevel.Warning, button)

    def _install(self, choice: int) -> None:
        algorithm = QgsApplication.processingRegistry().algorithmById("rsdeep:installdependencies")
        self._context, self._feedback = QgsProcessingContext(), _Feedback()
        self._task = QgsProcessingAlgRunnerTask(algorithm, {"PACKAGES": choice}, self._context, self._feedback)
        progress, cancel = QProgressBar(), QPushButton(tr("Cancel"))
        progress.setMaximumWidth(200)
        self._progress = progress
        self._task.progressChanged.connect(self._advance)
        self._task.executed.connect(self._finish)
        cancel.clicked.connect(self._task.cancel)
        self._show(tr("Installing. You can go on working."), Qgis.MessageLevel.Info, progress, cancel)
        QgsApplication.taskManager().addTask(self._task)

    def _advance(self, percent: float) -> None:
        if not sip.isdeleted(self._progress):  # the user may have closed the message
            self._progress.setValue(round(percent))

    def _finish(self, succeeded: bool, results: Any) -> None:
        self._task = None
        if succeeded:
            self._show(tr("Installed. The algorithms are in the Processing Toolbox."), Qgis.MessageLevel.Success)
        elif self._feedback.isCanceled():
            self._withdraw()
        else:
            self._show(self._feedback.error, Qgis.MessageLevel.Critical)

    def _show(self, text: str, level: Any, *widgets: QWidget) -> None:
        self._withdraw()
        self._item = self._bar.createMessage(_TITLE, text)
        for widget in widgets:
            self._item.layout().addWidget(widget)
        self._bar.pushWidget(self._item, level, 10 if level == Qgis.MessageLevel.Success else 0)

    def _withdraw(self) -> None:
        if self._item is not None and self._item in self._bar.items():
            self._bar.popWidget(self._item)
        self._item = None


class _Feedback(QgsProcessingFeedback):
    error = ""

    def reportError(self, error: str, fatalError: bool = False) -> None:
        self.error = self.error or error
