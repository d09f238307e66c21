"""Outputs that appear together when a run has succeeded, and not at all otherwise."""

from __future__ import annotations

import errno
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import TracebackType

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.output.delivery import check_writable, deliver, writing
from rs_deep.output.style_files import is_ours, own_style_file, place_style
from rs_deep.paths import full_folder

# What QGIS and GDAL keep beside a layer, after its whole name or in place of its ending.
_ADDED = (".aux.xml", ".ovr", ".msk", ".vat.dbf", ".qml", ".hdr")
_REPLACED = (".qml", ".qmd", ".prj", ".hdr", ".tfw", ".jgw", ".pgw", ".wld", ".dbf", ".shx", ".cpg", ".csvt")
_SPARE_BYTES = 1 << 20


class Staging:
    """A run writes to a private temporary folder, so that even a kill leaves nothing beside its destinations.

    `inputs` are the files that the run reads: none of them, nor what belongs beside them, may be a destination. Those
    that are None are passed over. The writers put `metadata` into each file that can hold it.
    """

    def __init__(self, inputs: Iterable[str | Path | None] = (), metadata: Mapping[str, str] | None = None) -> None:
        self.metadata = dict(metadata or {})
        self._inputs = [Path(path) for path in inputs if path]
        self._destinations: dict[Path, Path] = {}  # by staged path
        self._merges: list[tuple[Path, Callable[[], None]]] = []
        self._obsolete: list[Path] = []
        self.writers = ExitStack()  # closed before anything is delivered

    def __enter__(self) -> Staging:
        with writing(Path(tempfile.tempdir or "")):
            self._folder = Path(tempfile.mkdtemp(prefix="rsdeep-"))
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        try:
            with writing(self._folder.parent), self._noticing_a_full_disk():
                self.writers.__exit__(kind, error, trace)
                is_too_much = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EFBIG)
                if error and (is_too_much or isinstance(error, RuntimeError)):
                    raise error
                files = self._files() if error is None else None
            if files is not None:
                deliver(files, self._obsolete, self._merges)
        finally:
            shutil.rmtree(self._folder, ignore_errors=True)

    def path(self, destination: str | Path, obsolete: Iterable[Path] = ()) -> Path:
        """Where to write `destination`. Files written beside that path go along; `obsolete` ones are removed."""
        destination, obsolete = Path(destination).absolute(), list(obsolete)
        for file in (destination, *obsolete):
            self._check_free(file)
        if self.is_destination(destination):
            raise RsDeepError(tr("Two outputs would be written to {file}: give each its own.").format(file=destination))
        check_writable(destination)
        staged = self.scratch() / destination.name
        self._destinations[staged] = destination
        self._obsolete += [*obsolete, *filter(is_ours, [own_style_file(destination)])]
        return staged

    def scratch(self) -> Path:
        """An empty folder that lasts as long as the run."""
        return Path(tempfile.mkdtemp(dir=self._folder))

    def merge(self, destination: Path, action: Callable[[], None]) -> None:
        """Deliver by changing a database in place. `action` must be a transaction; it runs after all else."""
        check_writable(destination)
        self._merges.append((destination, action))

    def is_input(self, path: Path) -> bool:
        """Or a file that belongs beside one."""
        if not path.is_file():
            return False
        name = path.name.lower()
        files = (file for source in self._inputs for file in (source, *_sidecars(source, name)))
        return any(_same_file(path, file) for file in files)

    def is_destination(self, path: Path) -> bool:
        return path.resolve() in map(Path.resolve, self._destinations.values())

    def check_room(self, size: int = 0) -> None:
        """Raise unless the temporary folder can take this many bytes more."""
        if shutil.disk_usage(self._folder).free < size + _SPARE_BYTES:
            raise full_folder(self._folder.parent)

    @contextmanager
    def _noticing_a_full_disk(self) -> Iterator[None]:
        """GDAL's drivers each have their own words for it, such as "General Error"."""
        try:
            yield
        except (OSError, RuntimeError):
            self.check_room()
            raise

    def _check_free(self, file: Path) -> None:
        if self.is_input(file):
            raise RsDeepError(tr("The output {file} is also an input: choose another file.").format(file=file))

    def _files(self) -> dict[Path, Path]:
        """All that was written, by destination."""
        files: dict[Path, Path] = {}
        styles: dict[Path, str] = {}
        for staged, target in self._destinations.items():
            for file in sorted(staged.parent.iterdir()):
                if file.suffix == ".qml" and file != staged:
                    place_style(target, file.read_text("utf-8"), styles, self._destinations.values())
                else:
                    self._check_free(target.with_name(file.name))
                    files[target.with_name(file.name)] = file
        for target, style in styles.items():
            files[target] = self.scratch() / target.name
            files[target].write_text(style, "utf-8")
        return files


def _sidecars(source: Path, name: str) -> list[Path]:
    """Those that end as `name` does."""
    added = [source.with_name(source.name + end) for end in _ADDED if name.endswith(end) and source.name]
    return added + [source.with_suffix(end) for end in _REPLACED if name.endswith(end) and source.name]


def _same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False
