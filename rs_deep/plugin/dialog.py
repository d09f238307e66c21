"""An algorithm's dialog: the usual one, with the reading of the imagery and the card of the model."""

from __future__ import annotations

from typing import Any

from qgis.PyQt.QtWidgets import QTextBrowser

from rs_deep.plugin.card_panel import CardView
from rs_deep.plugin.reading_panel import ReadingPanel

# Each parameter of imagery, and the one that overrides its reading.
_OVERRIDES = {"INPUT": "BANDS", "INPUTS": "BANDS", "AFTER": "BANDS", "SOURCE": "BANDS", "BEFORE": "BEFORE_BANDS"}


def make_dialog(algorithm: Any, parent: Any) -> Any:
    """None, for which QGIS opens its own, in a version that builds the dialog differently."""
    try:
        from processing.gui.AlgorithmDialog import AlgorithmDialog
    except ImportError:
        return None
    dialog = AlgorithmDialog(algorithm, parent=parent)
    wrappers = dialog.mainWidget().wrappers
    if "MODEL" in wrappers and (pane := dialog.findChild(QTextBrowser, "textShortHelp")):
        CardView(pane, algorithm, wrappers)
    dialog.reading_panels = []  # a layout keeps no Python object alive
    for imagery, bands in _OVERRIDES.items():
        if imagery in wrappers and bands in wrappers:
            widget = wrappers[imagery].wrappedWidget()
            layout = widget.parentWidget().layout()
            panel = ReadingPanel(wrappers[imagery], wrappers[bands], algorithm.differences())
            layout.insertWidget(layout.indexOf(widget) + 1, panel)
            dialog.reading_panels.append(panel)
    return dialog
