"""Translation of user-facing text, without the core depending on Qt."""

from __future__ import annotations

from collections.abc import Callable

_translate: Callable[[str], str] = str


def tr(text: str) -> str:
    """The text in the user's language. Pass a literal, and fill in its {fields} afterwards."""
    return _translate(text)


def set_translator(translate: Callable[[str], str]) -> None:
    """Send every later `tr` through `translate`; the plugin passes Qt's."""
    global _translate
    _translate = translate
