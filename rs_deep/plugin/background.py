"""One piece of work at a time on another thread. Each new one cancels the one before."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from rs_deep import compute
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.plugin.missing import tell_of_missing_module
from rs_deep.plugin.settings import compute_limits

_POLL_MS = 15


class Stoppable(Feedback):
    """Keeps out of the log."""

    stopped, done = False, 0.0

    def info(self, text: str) -> None:
        pass

    def warn(self, text: str) -> None:
        pass

    def progress(self, fraction: float) -> None:
        self.done = fraction

    def cancelled(self) -> bool:
        return self.stopped


class Background(QObject):
    """The work touches nothing of Qt's, and the main thread fetches its result, so either may end first."""

    failed = pyqtSignal(str)
    progressed = pyqtSignal(float)  # in percent, and 0 once it has ended

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread, self._feedback = ThreadPoolExecutor(1, "rsdeep-teach"), Stoppable()
        self._waiting: tuple[Future[Any], Callable[[Any], None]] | None = None
        self._poll = QTimer(self)
        self._poll.timeout.connect(self._fetch)

    @property
    def is_busy(self) -> bool:
        return self._waiting is not None

    def start(self, work: Callable[[Stoppable], Any], then: Callable[[Any], None]) -> None:
        self._feedback.stopped, self._feedback = True, Stoppable()
        self._waiting = self._thread.submit(_run, work, compute_limits(), self._feedback), then
        self._poll.start(_POLL_MS)

    def cancel(self) -> None:
        self._feedback.stopped, self._waiting = True, None
        self._poll.stop()
        self.progressed.emit(0)

    def shut(self) -> None:
        self.cancel()
        self._thread.shutdown()

    def _fetch(self) -> None:
        if self._waiting is None or not self._waiting[0].done():
            self.progressed.emit(max(3, 100 * self._feedback.done))
            return
        future, then = self._waiting
        self.cancel()
        try:
            then(future.result())
        except RsDeepError as error:
            tell_of_missing_module(error)
            self.failed.emit(str(error))


def _run(work: Callable[[Stoppable], Any], limits: dict[str, Any], feedback: Stoppable) -> Any:
    from rs_deep.gdal_errors import gdal_errors

    feedback.check()
    with gdal_errors(), compute.using(**limits):
        return work(feedback)
