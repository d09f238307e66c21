"""Write docs/algorithms.md and docs/models.md from the code and the cards: python -m scripts.reference."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from qgis.core import QgsApplication, QgsProcessingParameterDefinition

from rs_deep.models.file import read_card
from rs_deep.paths import RESOURCES
from rs_deep.plugin.card_text import facts_of_card
from rs_deep.plugin.provider import Provider
from scripts.headless import ROOT

_NOTE = "<!-- Written by `make reference`: change the code or the model, not this page. -->"
_GROUPS = ("water", "scenes", "pixels", "hyperspectral", "tools")
_FLAGS = QgsProcessingParameterDefinition.Flag
_KINDS = {
    "source": "vector layer",
    "multilayer": "rasters",
    "string": "text",
    "enum": "choice",
    "boolean": "true or false",
    "rasterDestination": "raster to write",
    "vectorDestination": "vector layer or table to write",
    "fileDestination": "file to write",
    "folderDestination": "folder to write",
}


def algorithms_page(provider: Any) -> str:
    algorithms = sorted(provider.algorithms(), key=lambda item: item.name())
    lines = [_NOTE, "# Algorithms", "", "Parameters in bold are required. The dialog shows advanced ones on request."]
    for group in _GROUPS:
        members = [item for item in algorithms if item.groupId() == group]
        lines += ["", f"## {members[0].group()}"] if members else []
        lines += [line for algorithm in members for line in _algorithm(algorithm)]
    return "\n".join([*lines, ""])


def models_page() -> str:
    lines = [_NOTE, "# Bundled models", "", "This is the card that each file in `resources/models` carries."]
    for path in sorted((RESOURCES / "models").glob("*.onnx")):
        card = read_card(path)
        lines += ["", f"## {card.name}", "", card.description, ""]
        lines.append(f"- **File:** `{path.name}`, {path.stat().st_size / 1e6:.2f} MB")
        lines += [f"- **{name}:** {text}" for name, text in facts_of_card(card).items()]
        lines += ["- **Training data:**", *(f"  - {item}" for item in card.training_data)] if card.training_data else []
    return "\n".join([*lines, ""])


def _algorithm(algorithm: Any) -> Iterator[str]:
    yield from ("", f"### {algorithm.displayName()}", "", f"`{algorithm.id()}`", "", algorithm.shortHelpString(), "")
    yield from ("| Parameter | Type | Meaning |", "|---|---|---|")
    for parameter in algorithm.parameterDefinitions():
        yield _parameter(parameter)
    results = [item for item in algorithm.outputDefinitions() if not algorithm.parameterDefinition(item.name())]
    if results:
        yield from ("", "Also returns:", "")
        yield from (f"- `{item.name()}`: {item.description()}" for item in results)


def _parameter(parameter: Any) -> str:
    kind, default = parameter.type(), parameter.defaultValue()
    required = default is None and not parameter.flags() & _FLAGS.FlagOptional
    notes = [parameter.description(), parameter.help()]
    if kind == "enum":
        notes.append("; ".join(f"{position} = {text}" for position, text in enumerate(parameter.options())))
    if default is not None:
        notes.append(f"Default: {default:g}" if isinstance(default, float) else f"Default: {default}")
    meaning = " ".join(note.rstrip(".") + "." for note in notes if note).replace("|", "\\|")
    name = f"**`{parameter.name()}`**" if required else f"`{parameter.name()}`"
    advanced = ", advanced" if parameter.flags() & _FLAGS.FlagAdvanced else ""
    return f"| {name} | {_KINDS.get(kind, kind)}{advanced} | {meaning} |"


if __name__ == "__main__":
    application = QgsApplication([], False)
    application.initQgis()
    ours = Provider()
    ours.refreshAlgorithms()
    (ROOT / "docs" / "algorithms.md").write_text(algorithms_page(ours), encoding="utf-8")
    (ROOT / "docs" / "models.md").write_text(models_page(), encoding="utf-8")
