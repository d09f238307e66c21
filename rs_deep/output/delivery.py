"""Finished files put in place of earlier ones: all of them or, after any failure, none."""

from __future__ import annotations

import errno
import os
import shutil
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr


def deliver(
    files: Mapping[Path, Path], obsolete: Iterable[Path], merges: Iterable[tuple[Path, Callable[[], None]]]
) -> None:
    """Bring `files`, given by destination, beside their destinations, swap them in, and last of all run `merges`."""
    with ExitStack() as leftovers, ExitStack() as undo:
        arrived = {}
        for target, file in files.items():
            with writing(target):
                target.parent.mkdir(parents=True, exist_ok=True)
                arrived[target] = _spare_name(target)
                leftovers.callback(_remove, arrived[target])
                shutil.copyfile(file, arrived[target])  # a move would bring the temporary folder's access rights along
        earlier: list[Path] = []
        for target in dict.fromkeys([*obsolete, *files]):
            with writing(target):
                _swap(target, arrived.get(target), undo, earlier)
        for target, action in merges:
            with writing(target):
                action()
        undo.pop_all()
        for spare in earlier:
            _remove(spare)


def _swap(target: Path, new: Path | None, undo: ExitStack, earlier: list[Path]) -> None:
    """Windows refuses to rename a file that QGIS has open, but lets it be written.

    So that one is overwritten or, where it is obsolete, as pyramids are, emptied.
    """
    put: Callable[[Path, Path], object] = os.replace
    if target.exists():
        spare = _spare_name(target)
        try:
            os.replace(target, spare)
        except PermissionError:
            with ExitStack() as partial:
                partial.callback(_remove, spare)
                shutil.copyfile(target, spare)
                partial.pop_all()
            put = _overwrite
        undo.callback(_restore, put, spare, target)
        earlier.append(spare)
    else:
        undo.callback(_remove, target)
    if new:
        put(new, target)
    elif target.exists():
        os.truncate(target, 0)


def _overwrite(source: Path, target: Path) -> None:
    with source.open("rb") as content, target.open("r+b") as file:
        shutil.copyfileobj(content, file)
        file.truncate()
    source.unlink()


def _restore(put: Callable[[Path, Path], object], spare: Path, target: Path) -> None:
    try:
        put(spare, target)
    except OSError as error:
        message = tr("{file} could not be put back after a failure ({reason}): it is kept as {spare}.")
        raise RsDeepError(message.format(file=target, reason=error.strerror, spare=spare.name)) from error


def _spare_name(target: Path) -> Path:
    return target.with_name(f".rsdeep-{uuid.uuid4().hex[:12]}")


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def check_writable(destination: Path) -> None:
    """Fail now rather than after the work."""
    with writing(destination):
        if destination.exists():
            os.close(os.open(destination, os.O_WRONLY))
        # Not tempfile: on Windows it retries almost without end in a folder that refuses new files.
        probe = _spare_name(next(folder for folder in destination.parents if folder.exists()) / "probe")
        probe.touch()
        probe.unlink()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, StopIteration) as error:
        reason = getattr(error, "strerror", None) or os.strerror(errno.ENOENT)
        raise RsDeepError(tr("{file} cannot be written: {reason}.").format(file=path, reason=reason)) from error
