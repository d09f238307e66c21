"""Outputs that appear together when a run has succeeded, and not at all otherwise."""

from __future__ import annotations

import errno
import os
import shutil
import tempfile
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import TracebackType

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr


class Staging:
    """A run writes to a private temporary folder, so that even a kill leaves nothing beside its destinations.

    `inputs` are the files that the run reads: none of them may be a destination. Those that are None are passed over.
    The writers put `metadata`, as it is when they close, into each file that can hold it.
    """

    def __init__(self, inputs: Iterable[str | Path | None] = (), metadata: Mapping[str, str] | None = None) -> None:
        self.metadata = dict(metadata or {})
        self._inputs = [Path(path) for path in inputs if path]
        self._destinations: dict[Path, Path] = {}  # by staged path
        self._merges: list[tuple[Path, Callable[[], None]]] = []
        self._obsolete: list[Path] = []
        self.writers = ExitStack()  # closed before anything is delivered

    def __enter__(self) -> Staging:
        self._folder = Path(tempfile.mkdtemp(prefix="rsdeep-"))
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        try:
            with _writing(self._folder.parent):
                self.writers.__exit__(kind, error, trace)
                if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EFBIG):
                    raise error
            if error is None:
                self._deliver()
        finally:
            shutil.rmtree(self._folder, ignore_errors=True)

    def path(self, destination: str | Path, obsolete: Iterable[Path] = ()) -> Path:
        """Where to write `destination`. Files written beside that path go along; `obsolete` ones are removed."""
        destination = Path(destination).absolute()
        if self.is_input(destination):
            raise RsDeepError(tr("The output {file} is also an input: choose another file.").format(file=destination))
        if self.is_destination(destination):
            raise RsDeepError(tr("Two outputs would be written to {file}: give each its own.").format(file=destination))
        check_writable(destination)
        staged = self.scratch() / destination.name
        self._destinations[staged] = destination
        self._obsolete.extend(obsolete)
        return staged

    def scratch(self) -> Path:
        """An empty folder that lasts as long as the run."""
        return Path(tempfile.mkdtemp(dir=self._folder))

    def merge(self, destination: Path, action: Callable[[], None]) -> None:
        """Deliver by changing a database in place. `action` must be a transaction; it runs after all else."""
        check_writable(destination)
        self._merges.append((destination, action))

    def is_input(self, path: Path) -> bool:
        return any(_same_file(path, source) for source in self._inputs)

    def is_destination(self, path: Path) -> bool:
        return path.resolve() in map(Path.resolve, self._destinations.values())

    def _deliver(self) -> None:
        """Bring every file beside its destination, then swap them in; any failure swaps the earlier ones back."""
        moves = {
            target.with_name(file.name): file
            for staged, target in self._destinations.items()
            for file in sorted(staged.parent.iterdir())
        }
        with ExitStack() as leftovers, ExitStack() as undo:
            arrived = {}
            for target, file in moves.items():
                with _writing(target):
                    target.parent.mkdir(parents=True, exist_ok=True)
                    arrived[target] = _spare_name(target, leftovers)
                    shutil.move(file, arrived[target], copy_function=shutil.copyfile)
            for target in [*self._obsolete, *moves]:
                with _writing(target):
                    if target.exists():
                        earlier = target.replace(_spare_name(target, leftovers))
                        undo.callback(earlier.replace, target)
            for target, file in arrived.items():
                with _writing(target):
                    undo.callback(file.replace(target).unlink)
            for target, action in self._merges:
                with _writing(target):
                    action()
            undo.pop_all()


def _spare_name(target: Path, leftovers: ExitStack) -> Path:
    spare = target.with_name(f".rsdeep-{uuid.uuid4().hex}")
    leftovers.callback(_remove, spare)
    return spare


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False


def check_writable(destination: Path) -> None:
    """Fail now rather than after the work."""
    with _writing(destination):
        if destination.exists():
            os.close(os.open(destination, os.O_WRONLY))
        # Not tempfile: on Windows it retries almost without end in a folder that refuses new files.
        probe = next(folder for folder in destination.parents if folder.exists()) / f".rsdeep-{uuid.uuid4().hex}"
        probe.touch()
        probe.unlink()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, StopIteration) as error:
        reason = getattr(error, "strerror", None) or os.strerror(errno.ENOENT)
        raise RsDeepError(tr("{file} cannot be written: {reason}.").format(file=path, reason=reason)) from error
