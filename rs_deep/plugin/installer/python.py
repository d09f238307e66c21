"""The Python that QGIS embeds, run as a program of its own."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from qgis.PyQt.QtCore import QProcess, QProcessEnvironment

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr


def candidates(executable: Path, prefix: Path, version: str) -> list[Path]:
    """Where the interpreter may be. On Windows and macOS `sys.executable` is QGIS itself, which must not be run."""
    folders = (prefix, prefix / "bin", executable.parent, executable.parent / "bin")
    names = (f"python{version}", "python3", "python", "python.exe", "python3.exe")
    paths = [executable, *(folder / name for folder in folders for name in names)]
    return [path for path in dict.fromkeys(paths) if path.name.lower().startswith("python") and path.is_file()]


class Python:
    """Sees the packages that QGIS sees, then those in `paths`, and keeps its temporary files in `scratch`."""

    def __init__(self, scratch: Path, feedback: Feedback) -> None:
        self._scratch, self._feedback = scratch, feedback
        self.paths = [path for path in sys.path if os.path.isabs(path)]
        version = "{}.{}".format(*sys.version_info)
        for self._program in candidates(Path(sys.executable or "."), Path(sys.prefix), version):
            if self.run("-c", f"import sys; sys.exit(sys.version_info[:2] != {sys.version_info[:2]})")[0]:
                return
        message = tr("The Python {version} of QGIS was not found in {folder}: install the packages with pip yourself.")
        raise RsDeepError(message.format(version=version, folder=sys.prefix))

    def run(self, *arguments: str, each_line: Callable[[str], None] | None = None) -> tuple[bool, Sequence[str]]:
        """Whether it succeeded, and the lines that it printed."""
        process = QProcess()  # unlike subprocess, it opens no console window on Windows
        process.setProcessEnvironment(self._environment())
        process.setWorkingDirectory(str(self._scratch))
        process.setProcessChannelMode(QProcess.ProcessChannelMode.MergedChannels)
        process.start(str(self._program), list(arguments))
        if not process.waitForStarted():
            return False, [process.errorString()]
        process.closeWriteChannel()
        lines, running = [], True
        try:
            while running:
                self._feedback.check()
                process.waitForFinished(100)
                running = process.state() != QProcess.ProcessState.NotRunning
                while process.canReadLine():
                    lines.append(bytes(process.readLine()).decode(errors="replace").strip())
                    if each_line:
                        each_line(lines[-1])
        finally:
            process.kill()
            process.waitForFinished()
        return process.exitStatus() == QProcess.ExitStatus.NormalExit and process.exitCode() == 0, lines

    def _environment(self) -> QProcessEnvironment:
        ours = {
            **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self._scratch)),
            "PYTHONPATH": os.pathsep.join(self.paths),
            "PYTHONIOENCODING": "utf-8",
            "PYTHONUNBUFFERED": "1",
            "PIP_CACHE_DIR": str(self._scratch / "cache"),
            "PIP_USER": "0",
            "PIP_REQUIRE_VIRTUALENV": "0",
        }
        environment = QProcessEnvironment()
        for name, value in {**os.environ, **ours}.items():
            environment.insert(name, value)
        return environment
