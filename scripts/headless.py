"""`qgis_process` in a QGIS profile of its own, for the tests, the demo and the benchmarks."""

from __future__ import annotations

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent


class Profile:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        self.plugins = self.folder / "profiles" / "default" / "python" / "plugins"
        self.plugins.mkdir(parents=True, exist_ok=True)
        # The plugin must be found as an installed one is, not through the checkout.
        paths = [path for path in os.environ.get("PYTHONPATH", "").split(os.pathsep) if Path(path).resolve() != ROOT]
        self.environment = {
            **os.environ,
            "QT_QPA_PLATFORM": "offscreen",
            "QGIS_CUSTOM_CONFIG_PATH": str(self.folder),
            "PYTHONPATH": os.pathsep.join(filter(None, paths)),
        }

    @classmethod
    def with_checkout(cls, folder: Path) -> Profile:
        profile = cls(folder)
        link = profile.plugins / "rsdeep"
        link.unlink(missing_ok=True)
        link.symlink_to(ROOT)
        profile.enable()
        return profile

    def enable(self) -> None:
        self.call([program(), "plugins", "enable", "rsdeep"])

    def command(self, algorithm: str, *options: str, **parameters: Any) -> list[str]:
        """An algorithm without a provider is ours. A list gives its parameter once for each item."""
        lists = {name: value if isinstance(value, list) else [value] for name, value in parameters.items()}
        values = [f"{name}={item}" for name, items in lists.items() for item in items]
        return [program(), *options, "run", algorithm if ":" in algorithm else f"rsdeep:{algorithm}", "--", *values]

    def run(self, algorithm: str, *options: str, **parameters: Any) -> subprocess.CompletedProcess[str]:
        return self.call(self.command(algorithm, *options, **parameters))

    def call(self, command: list[str], **options: Any) -> subprocess.CompletedProcess[str]:
        return subprocess.run(command, env=self.environment, cwd=self.folder, capture_output=True, text=True, **options)


def program() -> str:
    """Debian's `qgis_process` is a broken wrapper around `qgis_process.bin`."""
    found = Path(shutil.which("qgis_process") or "qgis_process")
    return str(found.with_suffix(".bin") if found.with_suffix(".bin").is_file() else found)
