"""The models that were trained in a project. The project's file keeps the list."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProject
from qgis.PyQt.QtCore import QDateTime, QLocale

_SCOPE = "rsdeep"


def remember(project: QgsProject, job: str, path: str) -> None:
    entries = [str(Path(path).absolute()), *_entries(project, job)]
    project.writeEntry(_SCOPE, f"models/{job}", list(dict.fromkeys(entries)))


def listed(job: str) -> list[Path]:
    """Those of the open project that still exist, where they were or beside the project, the newest first."""
    project = QgsProject.instance()
    home, entries = Path(project.homePath()), map(Path, _entries(project, job))
    paths = (path if path.is_file() or not project.homePath() else home / path.name for path in entries)
    return [path for path in dict.fromkeys(paths) if path.is_file()]


def title(path: Path) -> str:
    """With the time of training, since temporary models all have one name."""
    trained = QDateTime.fromSecsSinceEpoch(int(path.stat().st_mtime))
    return f"{path.stem} ({QLocale().toString(trained, QLocale.FormatType.ShortFormat)})"


def _entries(project: QgsProject, job: str) -> list[str]:
    return project.readListEntry(_SCOPE, f"models/{job}")[0] if job else []
