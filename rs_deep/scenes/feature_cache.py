"""The features of an image's cells, kept on disk between runs. A cache that fails only makes a run slower."""

from __future__ import annotations

import hashlib
import os
import shutil
import uuid
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rs_deep.geo.grid import Window
from rs_deep.paths import cache_folder

MOST_BYTES = 300 << 20


@dataclass(frozen=True)
class FeatureCache:
    folder: Path | None  # None where a change of the imagery could not be noticed

    @classmethod
    def of(cls, files: Iterable[Path], settings: object) -> FeatureCache:
        """For these files as they are now, and for all else that the features depend on."""
        try:
            states = [(str(path.resolve()), path.stat()) for path in files]
        except OSError:
            return cls(None)
        stamps = [(name, state.st_size, state.st_mtime_ns, state.st_ctime_ns) for name, state in states]
        return cls(home() / hashlib.sha256(repr((stamps, settings)).encode()).hexdigest()[:32])

    def get(self, group: Window) -> np.ndarray | None:
        try:
            return np.load(self.folder / _name(group)) if self.folder else None
        except (OSError, ValueError, EOFError):
            return None

    def put(self, group: Window, features: np.ndarray) -> None:
        if self.folder:
            with suppress(OSError):
                self.folder.mkdir(0o700, parents=True, exist_ok=True)
                unfinished = self.folder / f"{uuid.uuid4().hex}.npy"
                np.save(unfinished, features)
                unfinished.replace(self.folder / _name(group))

    def tidy(self) -> None:
        """Drop the images that were searched longest ago, down to `MOST_BYTES`."""
        if self.folder:
            with suppress(OSError):
                os.utime(self.folder)
                held = 0
                for folder in sorted(self.folder.parent.iterdir(), key=lambda path: -path.stat().st_mtime):
                    held += sum(path.stat().st_size for path in folder.iterdir())
                    if held > MOST_BYTES and folder != self.folder:
                        shutil.rmtree(folder)


def home() -> Path:
    return cache_folder() / "features"


def _name(group: Window) -> str:
    return "_".join(map(str, group)) + ".npy"
