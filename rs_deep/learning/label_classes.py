"""The classes that the values of a label field stand for."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from rs_deep.classes import MOST_CLASSES, MapClass
from rs_deep.errors import RsDeepError
from rs_deep.geo.features import Features
from rs_deep.i18n import tr
from rs_deep.learning.class_colours import colours_for


def classes_in(features: Features, field: str) -> tuple[list[int | None], tuple[MapClass, ...]]:
    """`classes_of` a field, in the colours of the layer's style."""
    values = features.column(field)
    check_whole_numbers(values, features.line_numbers, features.name)
    return classes_of(values, features.colours.get(field, {}))


def twin_fields(features: Features, field: str) -> dict[str, dict[int, MapClass]]:
    """The other fields that sort the features into the same classes, as a field of names does beside one of ids.

    Each has its own classes, by the ids of those of `field`.
    """
    ids, classes = classes_in(features, field)
    twins = {}
    for name, _ in features.fields:
        with suppress(RsDeepError):  # such a field holds no classes
            if features.column(name) == features.column(field):
                continue
            others, found = classes_in(features, name)
            pairs = {pair for pair in zip(ids, others) if pair[0] is not None}
            by_id = {item.id: item for item in found}
            twin = {own: by_id[other] for own, other in pairs if own is not None and other is not None}
            if len(pairs) == len(classes) == len(set(twin.values())):
                twins[name] = twin
    return twins


def check_whole_numbers(values: Sequence[Any], lines: Sequence[int], name: str) -> None:
    """Among class ids, 1.234 may be a larger id or a name, and as a name it would have all of them renumbered."""
    if not all(re.fullmatch(r"[-0-9.,]*", _text(value)) for value in set(map(str, filter(None, values)))):
        return
    for line, value in zip(lines, values):
        if isinstance(value, str) and re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", value.strip()):
            message = tr(
                "Line {line} of {name} has the class {value}: write a whole number in digits alone, or a name."
            )
            raise RsDeepError(message.format(line=line, name=name, value=value))


def classes_of(values: Sequence[Any], colours: Mapping[str, str]) -> tuple[list[int | None], tuple[MapClass, ...]]:
    """Each value's class id (None where it is empty), and the classes.

    Whole numbers are their own ids. Names are numbered from 1 in sorted order; case and stray spaces are ignored.
    """
    texts = [_text(value) for value in values]
    names: dict[str, str] = {}
    for text, _ in Counter(filter(None, texts)).most_common():  # the usual spelling names a class
        names.setdefault(_key(text), text)
    check_class_count(len(names))
    numeric = all(re.fullmatch(r"-?[0-9]{1,9}", key) for key in names)
    ids = {key: int(key) if numeric else position for position, key in enumerate(sorted(names), 1)}
    given = {_key(_text(value)): colour for value, colour in colours.items()}
    keys = dict(sorted((number, key) for key, number in ids.items()))
    usual = colours_for([names[key] for key in keys.values()])
    classes = tuple(
        MapClass(number, names[key], given.get(key) or colour) for colour, (number, key) in zip(usual, keys.items())
    )
    return [ids.get(_key(text)) for text in texts], classes


def check_class_count(count: int) -> None:
    if count > MOST_CLASSES:
        message = tr("The labels have more than {limit} different values: choose a field or a raster of classes.")
        raise RsDeepError(message.format(limit=MOST_CLASSES))


def _key(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().rstrip(".") or text


def _text(value: Any) -> str:
    if value is None or value != value:
        return ""
    text = str(int(value) if isinstance(value, bool) else value)
    if isinstance(value, (bytes, bytearray)) or re.search("[\ud800-\udfff\ufffd]", text):
        raise RsDeepError(
            tr("The class {name} is not readable text: save the labels as UTF-8.").format(name=ascii(value))
        )
    text = " ".join(unicodedata.normalize("NFC", re.sub("[\u200b\ufeff]", "", text)).split())
    if re.fullmatch(r"-?\d{1,9}([.,]\d+)?([eE][-+]\d{1,2})?", text) and (not text.isascii() or "e" in text.lower()):
        text = f"{float(text.replace(',', '.')):.15g}"  # in wide digits, or with an exponent
    return re.sub(r"^(-?[0-9]+)[.,]0{1,2}$", r"\1", text)
