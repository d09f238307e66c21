"""Which of a user's classes are water."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rs_deep.classes import MapClass
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.text import words
from rs_deep.water.classes import LAND, UNKNOWN, WATER

# Whole names only. Those that may be either, such as wetland, ice and rice, are in neither list.
_WATER = re.compile(
    r"1|yes|true|(open |permanent |surface )?water( ?body| ?bodies)?|wet|flood(ed| ?water)?"
    r"|(lake|river|pond|sea|ocean|reservoir|canal|stream|lagoon)s?|agua|água|eau|wasser|gewässer|acqua|水[体域]?"
)
_LAND = re.compile(
    r"0|no|false|(dry )?land|dry|(no|non|not) ?(water|flood(ed)?)|background|urban|built ?up|(bare )?(soil|ground)"
    r"|vegetation|(forest|tree|field|crop|building|road|roof|rock)s?|grass(land)?|cropland|sand"
    r"|tierra|terre|terra|陆地|非水体?"
)


def water_ids(classes: Sequence[MapClass], named: str | None, by_name: bool, feedback: Feedback) -> list[int]:
    """The ids of the classes that `named` lists, or else of those whose names say so. The log names both sides.

    `by_name` is for a field, in which ids may merely number the names.
    """
    water = _named(classes, named, by_name) if named else _known(classes, by_name)
    land = [item for item in classes if item not in water]
    doubtful = any(_WATER.fullmatch(words(item.name)) and not item.name.isdecimal() for item in land)
    message = tr("Learned as water: {water}. Learned as land: {land}.")
    (feedback.warn if doubtful else feedback.info)(message.format(water=_listed(water), land=_listed(land)))
    return [item.id for item in water]


def _named(classes: Sequence[MapClass], named: str, by_name: bool) -> list[MapClass]:
    def called(name: str) -> list[MapClass]:
        key = " ".join(name.casefold().split())
        return [item for item in classes if key == item.name.casefold() or (not by_name and key == str(item.id))]

    names = [named] if called(named) else [name.strip() for name in named.split(",") if name.strip()]
    if missing := [name for name in names or [named] if not called(name)]:
        message = tr("WATER_CLASS names {missing}, but the labels on the imagery have the classes {classes}.")
        raise RsDeepError(message.format(missing=", ".join(missing), classes=_listed(classes)))
    return [item for item in classes if any(item in called(name) for name in names)]


def _known(classes: Sequence[MapClass], by_name: bool) -> list[MapClass]:
    def kind(item: MapClass) -> int:
        name = "" if item.name.startswith("-") else words(item.name)
        return WATER if _WATER.fullmatch(name) else LAND if _LAND.fullmatch(name) else UNKNOWN

    kinds = [kind(item) for item in classes]
    if not by_name and all(
        item.id in (LAND, WATER) and found in (item.id, UNKNOWN) for item, found in zip(classes, kinds)
    ):
        return [item for item in classes if item.id == WATER]  # a mask, in whatever language its legend is
    if UNKNOWN in kinds or (WATER not in kinds and not all(item.name.isdecimal() for item in classes)):
        message = tr("Which of the classes {classes} are water? Name them in WATER_CLASS.")
        raise RsDeepError(message.format(classes=_listed(classes)))
    return [item for item, found in zip(classes, kinds) if found == WATER]


def _listed(classes: Sequence[MapClass]) -> str:
    return ", ".join(item.name for item in classes[:30]) + ", …" * (len(classes) > 30) or "–"
