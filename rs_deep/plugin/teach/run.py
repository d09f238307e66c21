"""An algorithm run as its dialog would run it: in a task, into the history, and with its results loaded."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsApplication, QgsProcessingAlgRunnerTask, QgsProcessingFeedback, QgsProject
from qgis.gui import QgsGui
from qgis.PyQt.QtCore import QCoreApplication, QEventLoop, QObject, QThread, pyqtSignal

from rs_deep.errors import RsDeepError


class Run(QObject):
    """One at a time."""

    progressed = pyqtSignal(float)
    ended = pyqtSignal(bool, list)  # whether it succeeded, and its warnings or its error

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._task: Any = None
        QgsProject.instance().cleared.connect(self.cancel)

    @property
    def is_busy(self) -> bool:
        return self._task is not None

    def start(self, name: str, parameters: dict[str, Any]) -> None:
        from processing.tools.dataobjects import createContext

        self._algorithm = QgsApplication.processingRegistry().createAlgorithmById(f"rsdeep:{name}")
        self._feedback = _Feedback()
        self._context = createContext(self._feedback)
        acceptable, problem = self._algorithm.checkParameterValues(parameters, self._context)
        if not acceptable:
            raise RsDeepError(problem)
        _record(self._algorithm, parameters, self._context)
        self._task = QgsProcessingAlgRunnerTask(self._algorithm, parameters, self._context, self._feedback)
        self._task.progressChanged.connect(self.progressed)
        self._task.executed.connect(self._finish)
        QgsApplication.taskManager().addTask(self._task)

    def cancel(self) -> None:
        if self._task is not None:
            self._task.cancel()

    def shut(self) -> None:
        """The task must end before the provider of its algorithm is gone."""
        self.cancel()
        while self._task is not None:
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            QThread.msleep(10)

    def _finish(self, succeeded: bool, results: Any) -> None:
        from processing.gui.Postprocessing import handleAlgorithmResults

        self._task, is_wanted = None, not self._feedback.isCanceled()
        if succeeded and is_wanted:
            handleAlgorithmResults(self._algorithm, self._context, self._feedback)
        notes = self._feedback.warnings if succeeded else self._feedback.errors[:1]
        self.ended.emit(succeeded and is_wanted, notes if is_wanted else [])


class _Feedback(QgsProcessingFeedback):
    def __init__(self) -> None:
        super().__init__()
        self.warnings: list[str] = []
        self.errors: list[str] = []

    def pushWarning(self, warning: str) -> None:
        self.warnings.append(warning)

    def reportError(self, error: str, fatalError: bool = False) -> None:
        self.errors.append(error)


def _record(algorithm: Any, parameters: dict[str, Any], context: Any) -> None:
    command = algorithm.asPythonCommand(parameters, context)
    if not hasattr(QgsGui, "historyProviderRegistry"):  # before QGIS 3.24
        from processing.core.ProcessingLog import ProcessingLog

        ProcessingLog.addToLog(command)
        return
    entry = {"python_command": command, "algorithm_id": algorithm.id()}
    entry["parameters"] = algorithm.asMap(parameters, context)
    entry["process_command"] = algorithm.asQgisProcessCommand(parameters, context)[0]
    QgsGui.historyProviderRegistry().addEntry("processing", entry)
