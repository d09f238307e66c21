"""The models that come with RS Deep: resources/models/<job>-<what>.onnx."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.models.card import Card
from rs_deep.models.file import read_card
from rs_deep.paths import RESOURCES

_FOLDER = RESOURCES / "models"


def bundled_names(job: str) -> list[str]:
    """The file stems of a job's models, found without opening any."""
    return sorted(path.stem for path in _FOLDER.glob(f"{job}-*.onnx"))


@cache
def bundled(job: str) -> dict[str, Card]:
    return {name: read_card(bundled_path(name)) for name in bundled_names(job)}


def bundled_path(name: str) -> Path:
    path = _FOLDER / f"{name}.onnx"
    if not path.is_file():
        raise RsDeepError(tr("The bundled model {name} is missing: install RS Deep again.").format(name=name))
    return path
