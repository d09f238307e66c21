"""The models that come with RS Deep: resources/models/<job>-<what>.onnx."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.models.card import Card
from rs_deep.models.file import read_card
from rs_deep.models.names import CHOICES
from rs_deep.paths import RESOURCES

_FOLDER = RESOURCES / "models"


def bundled_names(job: str) -> list[str]:
    """The file stems of a job's models, found without opening any, those of `CHOICES` first."""
    found = {path.stem for path in _FOLDER.glob(f"{job}-*.onnx")}
    return [name for name in CHOICES.get(job, ()) if name in found] + sorted(found.difference(CHOICES.get(job, ())))


@cache
def bundled(job: str) -> dict[str, Card]:
    return {name: read_card(bundled_path(name)) for name in bundled_names(job)}


def find_model(model: str | Path) -> Path:
    """A file, or the bundled model of that name."""
    return bundled_path(str(model)) if any(model in names for names in CHOICES.values()) else Path(model)


def bundled_path(name: str) -> Path:
    path = _FOLDER / f"{name}.onnx"
    if not path.is_file():
        raise RsDeepError(tr("The bundled model {name} is missing: install RS Deep again.").format(name=name))
    return path
