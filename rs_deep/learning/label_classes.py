"""The classes that the values of a label field stand for."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from rs_deep.classes import MOST_CLASSES, MapClass, default_colour
from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr


def classes_of(values: Sequence[Any], colours: Mapping[str, str]) -> tuple[list[int | None], tuple[MapClass, ...]]:
    """Each value's class id (None where it is empty), and the classes.

    Whole numbers are their own ids. Names are numbered from 1 in sorted order; case and stray spaces are ignored.
    """
    texts = [_text(value) for value in values]
    names: dict[str, str] = {}
    for text in filter(None, texts):
        names.setdefault(text.casefold(), text)
    check_class_count(len(names))
    numeric = all(re.fullmatch(r"-?[0-9]{1,9}", key) for key in names)
    ids = {key: int(key) if numeric else position for position, key in enumerate(sorted(names), 1)}
    given = {_text(value).casefold(): colour for value, colour in colours.items()}
    keys = dict(sorted((number, key) for key, number in ids.items()))
    classes = tuple(
        MapClass(number, names[key], given.get(key) or default_colour(position))
        for position, (number, key) in enumerate(keys.items())
    )
    return [ids.get(text.casefold()) for text in texts], classes


def check_class_count(count: int) -> None:
    if count > MOST_CLASSES:
        message = tr("The labels have more than {limit} different values: choose a field or a raster of classes.")
        raise RsDeepError(message.format(limit=MOST_CLASSES))


def _text(value: Any) -> str:
    if value is None or value != value:
        return ""
    text = str(int(value) if isinstance(value, bool) else value)
    if isinstance(value, (bytes, bytearray)) or re.search("[\ud800-\udfff\ufffd]", text):
        raise RsDeepError(
            tr("The class {name} is not readable text: save the labels as UTF-8.").format(name=ascii(value))
        )
    text = " ".join(unicodedata.normalize("NFC", text).split())
    return re.sub(r"^(-?[0-9]+)[.,]0{1,2}$", r"\1", text)
