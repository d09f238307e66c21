"""The classes of the water and flood maps."""

from __future__ import annotations

from rs_deep.classes import MapClass
from rs_deep.i18n import tr

LAND, WATER, FLOODED, RECEDED, UNKNOWN = 0, 1, 2, 3, 255
# As tables hold them. They are never translated, so that a filter or a model works in any language.
WATER_NAMES = {WATER: "Water"}
FLOOD_NAMES = {WATER: "Water on both dates", FLOODED: "Flooded", RECEDED: "Receded"}


def water_classes() -> tuple[MapClass, ...]:
    return MapClass(LAND, tr("Land"), "#f2efe9"), MapClass(WATER, tr("Water"), "#0072b2")


def flood_classes() -> tuple[MapClass, ...]:
    return (
        MapClass(LAND, tr("Dry"), "#f2efe9"),
        MapClass(WATER, tr("Water on both dates"), "#0072b2"),
        MapClass(FLOODED, tr("Flooded"), "#d55e00"),
        MapClass(RECEDED, tr("Receded"), "#f0e442"),
    )


def not_observed(nodata: int = UNKNOWN) -> MapClass:
    return MapClass(nodata, tr("Not observed"), "#707070")
