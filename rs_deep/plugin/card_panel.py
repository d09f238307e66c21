"""The card of the chosen model, shown in an algorithm's dialog."""

from __future__ import annotations

from html import escape
from pathlib import Path
from typing import Any

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QFrame, QLabel

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.models.catalogue import bundled, bundled_names, bundled_path
from rs_deep.plugin.card_text import facts_of_card, facts_of_file

_MOST_LISTED = 12


def dialog_with_card(algorithm: Any, parent: Any) -> Any:
    """None, for which QGIS opens its own, in a version that builds the dialog differently."""
    try:
        from processing.gui.AlgorithmDialog import AlgorithmDialog
    except ImportError:
        return None
    dialog = AlgorithmDialog(algorithm, parent=parent)
    panel = dialog.mainWidget()
    panel.addExtraWidget(CardPanel(algorithm.groupId(), panel.wrappers))
    return dialog


class CardPanel(QLabel):
    def __init__(self, job: str, wrappers: dict[str, Any]) -> None:
        super().__init__()
        self._job, self._file = job, wrappers["MODEL"]
        # A choice among the bundled models lists "automatic" first.
        self._choice = wrappers.get("BUNDLED")
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setWordWrap(True)
        self.setMargin(6)
        for wrapper in filter(None, (self._file, self._choice)):
            wrapper.widgetValueHasChanged.connect(self._update)
        self._update()

    def _update(self) -> None:
        try:
            text = self._text()
        except RsDeepError as error:
            text = escape(str(error))
        self.setText(text)

    def _text(self) -> str:
        names, file = bundled_names(self._job), self._file.parameterValue()
        position = self._choice.parameterValue() if self._choice else 0
        if file or position or len(names) == 1:
            title, facts = facts_of_file(Path(file) if file else bundled_path(names[position - 1]), _MOST_LISTED)
            return _table(title, facts)
        lines = {
            card.name: " · ".join(text for name, text in facts_of_card(card, 6).items() if name != tr("Licence"))
            for card in bundled(self._job).values()
        }
        return (
            _table(tr("The bundled model that suits the imagery will run"), lines)
            if lines
            else tr("Choose a model to see its card.")
        )


def _table(title: str, facts: dict[str, str]) -> str:
    rows = "".join(
        f"<tr><td>{escape(name)}&nbsp;&nbsp;</td><td>{escape(text)}</td></tr>" for name, text in facts.items()
    )
    return f"<b>{escape(title)}</b><table>{rows}</table>"
