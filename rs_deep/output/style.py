"""QGIS styles (QML), written without QGIS so that files from any interface open styled."""

from __future__ import annotations

import html
import math
import re
from collections.abc import Mapping, Sequence

from rs_deep.classes import MapClass
from rs_deep.output.style_files import CLOSING, OPENING

Ramp = Sequence[tuple[float, str]]  # rising values, each with its colour
VIRIDIS: Ramp = ((0, "#440154"), (0.25, "#3b528b"), (0.5, "#21918c"), (0.75, "#5ec962"), (1, "#fde725"))
BLUES: Ramp = ((0, "#f7fbff"), (0.25, "#c6dbef"), (0.5, "#6baed6"), (0.75, "#2171b5"), (1, "#08306b"))
_VEIL = 200  # the opacity, of 255, of what was not seen


def class_raster_style(
    classes: Sequence[MapClass], transparent: Sequence[int] = (), unseen: MapClass | None = None
) -> str:
    """One colour and one legend entry a class; the ids in `transparent` let the imagery show through.

    With `unseen`, nodata is drawn too, and has that entry.
    """
    entries = [
        _tag(
            "paletteEntry", value=item.id, color=item.colour, label=item.name, alpha=255 * (item.id not in transparent)
        )
        for item in classes
    ]
    if unseen:
        entries.append(_tag("paletteEntry", value=unseen.id, color=unseen.colour, label=unseen.name, alpha=_VEIL))
    return _raster("paletted", _tag("colorPalette", *entries), **_nodata_look(unseen))


def value_raster_style(ramp: Ramp, unseen: MapClass | None = None, clear_below: float = -math.inf) -> str:
    """`unseen` is as above, with an id below the ramp. The stops under `clear_below` are transparent."""
    low, high = ramp[0][0], ramp[-1][0]
    items = [
        _tag("item", value=value, color=colour, label=f"{value:g}", alpha=255 * (value >= clear_below))
        for value, colour in ramp
    ]
    if unseen:
        items.insert(0, _tag("item", value=unseen.id, color=unseen.colour, label=unseen.name, alpha=_VEIL))
        items.append(_tag("rampLegendSettings", useContinuousLegend=0))
    shader = _tag("colorrampshader", *items, colorRampType="INTERPOLATED", minimumValue=low, maximumValue=high)
    limits = {"classificationMin": low, "classificationMax": high}
    return _raster("singlebandpseudocolor", _tag("rastershader", shader), **limits, **_nodata_look(unseen))


def colour_style(bands: Sequence[int], black: float, white: float) -> str:
    """True colour from the red, green and blue bands. QGIS applies their scale before the stretch."""
    limits = f"<minValue>{black}</minValue><maxValue>{white}</maxValue><algorithm>StretchToMinimumMaximum</algorithm>"
    stretches = (_tag(f"{colour}ContrastEnhancement", limits) for colour in ("red", "green", "blue"))
    return _raster("multibandcolor", "".join(stretches), **dict(zip(("redBand", "greenBand", "blueBand"), bands)))


def polygon_style(attribute: str, categories: Sequence[tuple[object, str, str]], opacity: float = 0.65) -> str:
    """One (value, label, colour) a category. `attribute` is a field or an expression of ours, never users' text."""
    symbols = [_fill(index, colour, opacity) for index, (_, _, colour) in enumerate(categories)]
    return _categorized(attribute, [(value, label) for value, label, _ in categories], symbols)


def outline_style(attribute: str, categories: Sequence[tuple[object, str, str, float, str]]) -> str:
    """Polygons that leave the map under them in view. A category adds its outline's width in mm, and a brush."""
    symbols = [
        _symbol("fill", index, 1, color=_rgba(colour, 110), outline_color=_rgba(colour), outline_width=mm, style=brush)
        for index, (_, _, colour, mm, brush) in enumerate(categories)
    ]
    return _categorized(attribute, [(value, label) for value, label, *_ in categories], symbols)


def plain_style(dimension: int, colour: str) -> str:
    """For points (0), lines (1) or polygons (2)."""
    point = _symbol("marker", 0, 1, color=_rgba(colour), outline_color=_rgba("#ffffff"), size=2.4)
    line = _symbol("line", 0, 1, line_color=_rgba(colour), line_width=0.6)
    return _single([point, line, _fill(0, colour, 0.8)][dimension])


def with_properties(style: str, properties: Mapping[str, str]) -> str:
    """For the formats that have no metadata of their own."""
    items = [_tag("property", key=key, value=text) for key, text in properties.items()]
    return style.replace("</qgis>", _tag("customproperties", *items) + "</qgis>") if items else style


def _nodata_look(unseen: MapClass | None) -> dict[str, str]:
    return {"nodataColor": _rgba(unseen.colour, _VEIL)} if unseen else {}


def _single(symbol: str) -> str:
    return _document(_tag("renderer-v2", _tag("symbols", symbol), type="singleSymbol"))


def _categorized(attribute: str, categories: Sequence[tuple[object, str]], symbols: Sequence[str]) -> str:
    entries = [
        _tag("category", value=value, label=label, symbol=index, render="true")
        for index, (value, label) in enumerate(categories)
    ]
    parts = _tag("categories", *entries), _tag("symbols", *symbols)
    return _document(_tag("renderer-v2", *parts, type="categorizedSymbol", attr=attribute))


def _fill(name: int, colour: str, opacity: float) -> str:
    rgba = _rgba(colour)
    return _symbol("fill", name, opacity, color=rgba, outline_color=rgba, outline_width=0.2, style="solid")


def _symbol(kind: str, name: int, opacity: float, **settings: object) -> str:
    options = [_tag("Option", name=key, value=value, type="QString") for key, value in settings.items()]
    layer = _tag("layer", _tag("Option", *options, type="Map"), enabled=1, **{"class": f"Simple{kind.title()}"})
    return _tag("symbol", layer, type=kind, name=name, alpha=opacity)


def _rgba(colour: str, alpha: int = 255) -> str:
    return ",".join(map(str, (*bytes.fromhex(colour[1:]), alpha)))


def _raster(kind: str, content: str, **attributes: object) -> str:
    return _document(_tag("pipe", _tag("rasterrenderer", content, type=kind, band=1, opacity=1, **attributes)))


def _document(content: str) -> str:
    return OPENING + content + CLOSING


def _tag(tag: str, /, *children: str, **attributes: object) -> str:
    # XML has no way to hold control characters.
    texts = {key: html.escape(re.sub(r"[\x00-\x1f]", " ", str(value))) for key, value in attributes.items()}
    opening = tag + "".join(f' {key}="{text}"' for key, text in texts.items())
    return f"<{opening}>\n{''.join(children)}</{tag}>\n" if children else f"<{opening}/>\n"
