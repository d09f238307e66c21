"""Qt's translation of every `tr` in the package, into the language of QGIS."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QTranslator

from rs_deep.i18n import set_translator
from rs_deep.paths import RESOURCES

CONTEXT = "RsDeep"


def load_translation(locale: str = "", folder: Path = RESOURCES.parent / "i18n") -> None:
    """Text stays English where the language has no compiled file."""
    language = (locale or QgsApplication.locale() or "en")[:2]
    translator = QTranslator()
    if translator.load(str(folder / f"rsdeep_{language}.qm")):
        set_translator(lambda text: translator.translate(CONTEXT, text.encode()) or text)
    else:
        set_translator(str)
