"""The card of the chosen model, shown in an algorithm's dialog."""

from __future__ import annotations

from html import escape
from pathlib import Path
from typing import Any

from qgis.PyQt.QtCore import QObject
from qgis.PyQt.QtWidgets import QTextBrowser

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.models.catalogue import bundled_names, bundled_path
from rs_deep.models.names import SELDOM_RUN
from rs_deep.plugin.card_text import facts_of_file

_MOST_LISTED = 12


class CardView(QObject):
    """Keeps the card under the help, which stays in view however many parameters there are."""

    def __init__(self, pane: QTextBrowser, algorithm: Any, wrappers: dict[str, Any]) -> None:
        super().__init__(pane)
        self._pane, self._help, self._job = pane, pane.toHtml(), algorithm.groupId()
        # The options of BUNDLED are the automatic choice, then the models' file names.
        self._file, self._choice = wrappers["MODEL"], wrappers.get("BUNDLED")
        self._options = algorithm.parameterDefinition("BUNDLED").options() if self._choice else []
        for wrapper in filter(None, (self._file, self._choice)):
            wrapper.widgetValueHasChanged.connect(self._update)
        self._update()

    def _update(self) -> None:
        try:
            text = self._text()
        except RsDeepError as error:
            text = f"<p>{escape(str(error))}</p>"
        self._pane.setHtml(self._help.replace("</body>", f"{text}</body>"))

    def _text(self) -> str:
        names, file = self._options[1:] or bundled_names(self._job), self._file.parameterValue()
        if self._choice and self._choice.parameterValue():
            names = [self._options[self._choice.parameterValue()]]
        names = sorted(names, key=SELDOM_RUN.__contains__)
        paths = [Path(file)] if file else list(map(bundled_path, names))
        if not paths:
            return f"<p>{escape(tr('Choose a model to see its card.'))}</p>"
        cards = [_card(*facts_of_file(path, _MOST_LISTED)) for path in paths]
        heading = tr("Model") if len(cards) == 1 else tr("The bundled model that suits the imagery will run")
        return f'<h3 style="color:#555">{escape(heading)}</h3>{"".join(cards)}'


def _card(name: str, facts: dict[str, str]) -> str:
    lines = "".join(f"<br><i>{escape(fact)}:</i> {escape(text)}" for fact, text in facts.items())
    return f'<p style="color:#666"><b>{escape(name)}</b>{lines}</p>'
