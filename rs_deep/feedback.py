"""How a job reports its progress and learns that it should stop."""

from __future__ import annotations

import logging

from rs_deep.errors import Cancelled
from rs_deep.i18n import tr

_LOG = logging.getLogger("rs_deep")


class Feedback:
    """Writes to the `rs_deep` logger and never cancels. Subclass it to do otherwise."""

    def info(self, text: str) -> None:
        _LOG.info(text)

    def warn(self, text: str) -> None:
        _LOG.warning(text)

    def read(self, name: str, reading: str) -> None:
        """How the image of this name was understood."""
        self.info(f"{name}. {reading}")

    def progress(self, fraction: float) -> None:
        """The share of the work that is done, from 0 to 1."""

    def cancelled(self) -> bool:
        return False

    def check(self) -> None:
        """Raise `Cancelled` if the user has asked to stop."""
        if self.cancelled():
            raise Cancelled(tr("The run was cancelled."))

    def part(self, start: float, end: float) -> Feedback:
        """Feedback for a step that takes the progress from `start` to `end`."""
        return _Part(self, start, end)


class _Part(Feedback):
    def __init__(self, whole: Feedback, start: float, end: float) -> None:
        self._whole, self._start, self._end = whole, start, end

    def info(self, text: str) -> None:
        self._whole.info(text)

    def warn(self, text: str) -> None:
        self._whole.warn(text)

    def read(self, name: str, reading: str) -> None:
        self._whole.read(name, reading)

    def progress(self, fraction: float) -> None:
        self._whole.progress(self._start + fraction * (self._end - self._start))

    def cancelled(self) -> bool:
        return self._whole.cancelled()
