"""The brief's three maps: the flood, and the water before and after."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from rs_deep.classes import MapClass
from rs_deep.geo.area import outline, to_pixels
from rs_deep.i18n import tr
from rs_deep.report.maps import Map, encoded
from rs_deep.water.classes import FLOODED, LAND, RECEDED, UNKNOWN, WATER, flood_classes, not_observed
from rs_deep.water.impact.floodmap import CLASSES, FloodMap
from rs_deep.water.thumbnails import thumbnails_in
from rs_deep.water.zones import Zones

_FLOOD_WEIGHT = 4  # so that a narrow flood still shows on a small map


def legend() -> list[MapClass]:
    dry, water, flooded, receded = flood_classes()
    return [flooded, water, receded, dry, not_observed()]


def brief_maps(flood: FloodMap, zones: Zones | None, numbered: Sequence[int]) -> list[Map]:
    """`numbered` are the positions of the districts that get their rank written on them."""
    cells, colours = flood.cells, {item.id: item.rgb for item in legend()}
    weights = [cells[value] * (_FLOOD_WEIGHT if value == FLOODED else 1) for value in CLASSES]
    classes = np.array(CLASSES, np.uint8)[np.argmax(weights, axis=0)]
    borders = zones.outlines.take(zones.outlines.near(flood.grid.window)).parts() if zones else []
    labels = [(*_middle(zones, index), str(rank)) for rank, index in enumerate(numbered, 1)] if zones else []
    maps = [Map(tr("Flood"), flood.grid, [_painted(classes, colours)], borders, labels)]
    record = flood.record
    sides = (
        (tr("Before"), tr("Water before"), record.before, RECEDED),
        (tr("After"), tr("Water after"), record.after, FLOODED),
    )
    for (seen, mapped, origins, own), picture in zip(sides, thumbnails_in(flood.image)):
        side = seen if picture else mapped
        dates = sorted({origin.date for origin in origins if origin.date})
        title = f"{side}, {dates[0]}" if len(dates) == 1 else side
        shown = {LAND: colours[LAND], FLOODED: colours[LAND], RECEDED: colours[LAND], own: colours[WATER]}
        maps.append(Map(title, flood.grid, [picture or _painted(classes, {**colours, **shown})]))
    return maps


def _painted(classes: np.ndarray, colours: dict[int, tuple[int, ...]]) -> bytes:
    """What was not observed is striped, so that it stands out in black and white too."""
    table = np.zeros((256, 3), np.uint8)
    table[list(colours)] = list(colours.values())
    table[UNKNOWN - 1] = 165
    rows, columns = np.ogrid[: len(classes), : classes.shape[1]]
    stripes = (rows + columns) // max(1, max(classes.shape) // 120) % 2 == 0
    return encoded(table[classes - ((classes == UNKNOWN) & stripes)].transpose(2, 0, 1), "PNG")


def _middle(zones: Zones, index: int) -> tuple[float, float]:
    """A place in the part of a district that is on the map."""
    shape = zones.shapes[index]
    part = shape and shape.Intersection(outline(zones.grid, zones.grid.window))
    if part and part.GetArea():
        return to_pixels(zones.grid, *part.PointOnSurface().GetPoint_2D())
    left, top, right, bottom = zones.outlines.boxes[:, index]
    return (left + right) / 2, (top + bottom) / 2
