"""The flood brief: one sheet for someone who must act."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from rs_deep.geo.outlines import LINES, POINTS, POLYGONS
from rs_deep.i18n import tr
from rs_deep.report.page import format_number, format_percent
from rs_deep.report.sheet import Sheet
from rs_deep.water.classes import FLOODED, RECEDED, UNKNOWN, WATER
from rs_deep.water.districts import DistrictAreas
from rs_deep.water.impact.assets import Exposure
from rs_deep.water.impact.brief_maps import brief_maps, legend
from rs_deep.water.impact.findings import Findings
from rs_deep.water.impact.tables import UNITS
from rs_deep.water.origins import MASK, OCCURRENCE, OPTICAL, RADAR, Origin
from rs_deep.water.origins import POLYGONS as WATER_POLYGONS

_RANKED = (5, 10)  # the fewest and the most districts on the sheet
_ROWS = 17  # for them, the layers and the warnings together
_MOST_LAYER_COLUMNS = 4
_MOST_NAMED = 6
_LONGEST_NAME = 100


def flood_brief(found: Findings, title: str | None, ranked: bool) -> Sheet:
    date = found.flood.record.date
    sheet = Sheet(" · ".join(filter(None, [title or tr("Flood brief"), date.isoformat() if date else ""])))
    sheet.figures(_headline(found))
    districts = found.districts if ranked else None
    warnings = [*found.warnings(), *(_unseen_districts(districts) if districts else ())]
    for warning in warnings:
        sheet.warning(warning)
    order = _ranking(found, districts) if districts else []
    shown = min(max(_ROWS - len(found.exposures) - 2 * len(warnings), _RANKED[0]), _RANKED[1])
    numbered = [index for index in order[:shown] if districts and districts.of(FLOODED)[index] > 0]
    sheet.maps(brief_maps(found.flood, found.zones if ranked else None, numbered), legend())
    if districts:
        sheet.heading(tr("Districts, by people affected") if found.population else tr("Districts, by flooded area"))
        header, rows = _district_rows(found, districts, order)
        sheet.table(header, rows[:shown])
        if rest := rows[shown:]:
            flooded = districts.of(FLOODED)[order[shown:]]
            message = tr("Other districts: {count}. Flooded among them: {flooded}, with {area} km² in all.")
            area = format_number(flooded.sum() / 1e6)
            sheet.folded_table(message.format(count=len(rest), flooded=(flooded > 0).sum(), area=area), header, rest)
    if found.exposures:
        sheet.heading(tr("Under water"))
        header = [tr("Layer"), tr("On the map"), tr("Affected"), tr("Flooded lines (km)"), tr("Flooded polygons (ha)")]
        sheet.table([*header, tr("Not observed")], map(_layer_row, found.exposures))
    _sources(sheet, found)
    sheet.heading(tr("Limits of the method"))
    sheet.small_print(_limits(found))
    return sheet


def _headline(found: Findings) -> dict[str, Any]:
    figures: dict[str, Any] = {tr("km² flooded"): found.flood.areas_m2[FLOODED] / 1e6}
    if found.population:
        figures[tr("people affected")] = _rounded(found.people[0])
    if found.exposures:
        figures[tr("features affected")] = sum(item.affected for item in found.exposures)
    if any(LINES in item.dimensions for item in found.exposures):
        figures[tr("km of lines flooded")] = sum(item.amounts[LINES] for item in found.exposures) / 1e3
    if (depth := found.depth_m(0.5)) is not None:
        figures[tr("m median depth")] = format_number(depth, 1)
    figures[tr("of the area observed")] = format_percent(found.flood.observed_share)
    return figures


def _ranking(found: Findings, districts: DistrictAreas) -> list[int]:
    """The worst hit first. Of those with no flood, the least seen, since they may hide one."""
    people = found.district_people[0].round()
    return np.lexsort([districts.seen_shares.round(3), -districts.of(FLOODED), -people]).tolist()


def _district_rows(found: Findings, districts: DistrictAreas, order: list[int]) -> tuple[list[str], list[list[Any]]]:
    seen = districts.seen_shares
    columns: list[tuple[str, Any]] = [
        (tr("Flooded (km²)"), districts.of(FLOODED) / 1e6),
        (tr("Of its area"), list(map(format_percent, districts.flooded_shares))),
    ]
    if found.population:
        columns.append((tr("People"), list(map(_rounded, found.district_people[0]))))
    for item in found.exposures[:_MOST_LAYER_COLUMNS]:
        name, kind = _short(item.layer.name, 14), max(item.dimensions, default=POINTS)
        # Of buildings, the number tells more than the hectares.
        if kind == LINES or (kind == POLYGONS and item.amounts[kind] > 2000 * item.affected):
            columns.append((f"{name} ({UNITS[kind][0]})", item.district_amounts[kind] / UNITS[kind][1]))
        else:
            columns.append((name, item.district_counts))
    rows = [
        [
            *(rank, _short(districts.zones.names[index])),
            *(values[index] if seen[index] else None for _, values in columns),
            format_percent(seen[index]),
        ]
        for rank, index in enumerate(order, 1)
    ]
    return ["", tr("District"), *(name for name, _ in columns), tr("Observed")], rows


def _unseen_districts(districts: DistrictAreas) -> list[str]:
    seen = districts.seen_shares
    names = [_short(districts.zones.names[index]) for index in np.argsort(-seen, kind="stable") if seen[index] < 0.5]
    listed = ", ".join(names[:_MOST_NAMED]) + (f" (+{len(names) - _MOST_NAMED})" if names[_MOST_NAMED:] else "")
    message = tr("Less than half was observed of these districts, so they may be worse hit: {names}.")
    return [message.format(names=listed)] if names else []


def _layer_row(item: Exposure) -> list[Any]:
    amounts = [item.amounts[kind] / size if kind in item.dimensions else None for kind, (_, size) in UNITS.items()]
    return [_short(item.layer.name), item.on_map, item.affected, *amounts, item.unseen]


def _sources(sheet: Sheet, found: Findings) -> None:
    flood, areas = found.flood, {value: format_number(size / 1e6) for value, size in found.flood.areas_m2.items()}
    sheet.heading(tr("Sources"))
    sides = ((tr("Before"), flood.record.before), (tr("After"), flood.record.after))
    rows = [[side, *_source_row(like)] for side, origins in sides for like in _alike(origins)]
    if rows:
        sheet.table(["", tr("Date"), tr("Sensor"), tr("Model"), tr("Imagery"), tr("Share")], rows)
    message = tr("Water on both dates: {water} km². Receded: {receded} km². Not observed: {unseen} km².")
    notes = [message.format(water=areas[WATER], receded=areas[RECEDED], unseen=areas[UNKNOWN])]
    if found.population and _rounded(found.people[1]):
        message = tr("{count} people live on the ground that was not observed.")
        notes.append(message.format(count=format_number(_rounded(found.people[1]))))
    if (deep := found.depth_m(0.9)) is not None:
        notes.append(tr("A tenth of the flood is deeper than {depth:.1f} m.").format(depth=deep))
    named = [(tr("Flood"), flood.image), (tr("People"), found.population and found.population.image)]
    notes += [f"{role}: {_short(image.name)}." for role, image in [*named, ("DEM", found.elevation)] if image]
    sheet.small_print(notes + [tr("The map does not record its dates or sensors.")] * (not rows))


def _alike(origins: Sequence[Origin]) -> list[list[Origin]]:
    """Tiles of one day share a row."""
    groups: dict[tuple[str, ...], list[Origin]] = {}
    for origin in origins:
        groups.setdefault((origin.date, origin.instrument, origin.model), []).append(origin)
    return list(groups.values())


def _source_row(like: Sequence[Origin]) -> list[Any]:
    first, name = like[0], _short(like[0].name, 28) + (f" (+{len(like) - 1})" if like[1:] else "")
    share = format_percent(sum(origin.share for origin in like))
    return [first.date or None, first.instrument, _short(first.model, 26) or None, name, share]


def _limits(found: Findings) -> list[str]:
    record = found.flood.record
    kinds = {origin.kind for origin in (*record.before, *record.after)}
    pixels = tr(
        "The map shows one moment, not the flood's peak, and was not checked on the ground. It misses water under "
        "trees, between buildings, and narrower than its pixels of {size:.3g} m. The figures are of flooded ground "
        "that was observed, without the usual water."
    )
    limits = {
        pixels.format(size=found.flood.grid.resolution_m): True,
        tr("Thin cloud and shadow can hide water or pass for it."): OPTICAL in kinds,
        tr("Radar misses water in wind, and can take sand or wet fields for water."): RADAR in kinds,
        tr("Seasonal water that the map of usual water lacks counts as flooded."): not kinds.isdisjoint(
            (MASK, OCCURRENCE, WATER_POLYGONS)
        ),
        tr("People are taken to live evenly within each cell of the population raster."): bool(found.population),
        tr("A feature is affected when any of it is flooded, even a bridge above the water."): bool(found.exposures),
        tr("Depth comes from the heights along the shore, and is no better than the DEM."): bool(found.depths),
    }
    return [text for text, holds in limits.items() if holds]


def _rounded(people: float) -> int:
    return round(float(people))


def _short(name: str, most: int = _LONGEST_NAME) -> str:
    return name if len(name) <= most else name[: most - 1] + "…"
