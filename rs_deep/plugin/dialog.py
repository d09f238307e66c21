"""An algorithm's dialog: the usual one, with the reading of the imagery, the project's models and the model's card."""

from __future__ import annotations

import importlib
from contextlib import suppress
from typing import Any

from qgis.core import QgsProcessingContext, QgsProject
from qgis.PyQt.QtWidgets import QTextBrowser, QWidget

from rs_deep.plugin import project_models
from rs_deep.plugin.card_panel import CardView
from rs_deep.plugin.imagery import likely_imagery
from rs_deep.plugin.model_box import ModelBox
from rs_deep.plugin.reading_panel import ReadingPanel

# Each parameter of imagery, and the one that overrides its reading.
_OVERRIDES = {"INPUT": "BANDS", "INPUTS": "BANDS", "AFTER": "BANDS", "SOURCE": "BANDS", "BEFORE": "BEFORE_BANDS"}
_DIALOGS = {"algorithm_widget": "AlgorithmWidget", "AlgorithmDialog": "AlgorithmDialog"}  # from QGIS 4.2, and before


def make_dialog(algorithm: Any, parent: Any) -> Any:
    """None, for which QGIS opens its own, in a version that builds the dialog differently."""
    kind = _dialog_class()
    if kind is None:
        return None
    dialog = kind(algorithm, parent=parent)
    wrappers = _wrappers(dialog.mainWidget())
    if "MODEL" in wrappers and (pane := dialog.findChild(QTextBrowser, "textShortHelp")):
        CardView(pane, algorithm, wrappers)
    if "INPUT" in wrappers and "BANDS" in wrappers:
        _choose_imagery(wrappers["INPUT"])
    dialog.reading_panels = []  # a layout keeps no Python object alive
    for imagery, bands in _OVERRIDES.items():
        if imagery in wrappers and bands in wrappers:
            panel = ReadingPanel(wrappers[imagery], wrappers[bands], algorithm)
            _put_under(wrappers[imagery].wrappedWidget(), panel)
            dialog.reading_panels.append(panel)
    if "MODEL" in wrappers and (models := project_models.listed(algorithm.model_job())):
        dialog.model_box = ModelBox(wrappers["MODEL"], models)
        is_folded = (definition := wrappers["MODEL"].parameterDefinition()).flags() & definition.Flag.FlagAdvanced
        is_folded = is_folded and dialog.reading_panels
        _put_under(dialog.reading_panels[-1] if is_folded else wrappers["MODEL"].wrappedWidget(), dialog.model_box)
    return dialog


def _choose_imagery(wrapper: Any) -> None:
    context, value = QgsProcessingContext(), wrapper.parameterValue()
    context.setProject(QgsProject.instance())
    if value and isinstance(value, str) and (layer := likely_imagery(QgsProject.instance().mapLayer(value))):
        wrapper.setParameterValue(layer.id(), context)


def _put_under(widget: QWidget, other: QWidget) -> None:
    layout = widget.parentWidget().layout()
    layout.insertWidget(layout.indexOf(widget) + 1, other)


def _dialog_class() -> Any:
    for module, name in _DIALOGS.items():
        with suppress(ImportError, AttributeError):
            return getattr(importlib.import_module(f"processing.gui.{module}"), name)
    return None


def _wrappers(panel: Any) -> dict[str, Any]:
    """By parameter. The panel has a dictionary of them where it is written in Python, and a method where in C++."""
    found = getattr(panel, "wrappers", {})
    return {wrapper.parameterDefinition().name(): wrapper for wrapper in found()} if callable(found) else found
