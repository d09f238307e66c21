"""QGIS styles (QML), written without QGIS so that files from any interface open styled."""

from __future__ import annotations

import html
import re
from collections.abc import Mapping, Sequence

from rs_deep.classes import MapClass
from rs_deep.output.style_files import CLOSING, OPENING

Ramp = Sequence[tuple[float, str]]  # rising values, each with its colour
VIRIDIS: Ramp = ((0, "#440154"), (0.25, "#3b528b"), (0.5, "#21918c"), (0.75, "#5ec962"), (1, "#fde725"))
BLUES: Ramp = ((0, "#f7fbff"), (0.25, "#c6dbef"), (0.5, "#6baed6"), (0.75, "#2171b5"), (1, "#08306b"))


def class_raster_style(classes: Sequence[MapClass], transparent: Sequence[int] = ()) -> str:
    """One colour and one legend entry a class; the ids in `transparent` let the imagery show through."""
    entries = [
        _tag(
            "paletteEntry", value=item.id, color=item.colour, label=item.name, alpha=255 * (item.id not in transparent)
        )
        for item in classes
    ]
    return _raster("paletted", _tag("colorPalette", *entries))


def value_raster_style(ramp: Ramp) -> str:
    low, high = ramp[0][0], ramp[-1][0]
    items = [_tag("item", value=value, color=colour, label=f"{value:g}", alpha=255) for value, colour in ramp]
    shader = _tag("colorrampshader", *items, colorRampType="INTERPOLATED", minimumValue=low, maximumValue=high)
    return _raster("singlebandpseudocolor", _tag("rastershader", shader), classificationMin=low, classificationMax=high)


def colour_style(bands: Sequence[int], black: float, white: float) -> str:
    """True colour from the red, green and blue bands. QGIS applies their scale before the stretch."""
    limits = f"<minValue>{black}</minValue><maxValue>{white}</maxValue><algorithm>StretchToMinimumMaximum</algorithm>"
    stretches = (_tag(f"{colour}ContrastEnhancement", limits) for colour in ("red", "green", "blue"))
    return _raster("multibandcolor", "".join(stretches), **dict(zip(("redBand", "greenBand", "blueBand"), bands)))


def polygon_style(attribute: str, categories: Sequence[tuple[object, str, str]], opacity: float = 0.65) -> str:
    """One (value, label, colour) a category. `attribute` is a field or an expression of ours, never users' text."""
    entries = [
        _tag("category", value=value, label=label, symbol=index, render="true")
        for index, (value, label, _) in enumerate(categories)
    ]
    symbols = [_fill(index, colour, opacity) for index, (_, _, colour) in enumerate(categories)]
    parts = _tag("categories", *entries), _tag("symbols", *symbols)
    return _document(_tag("renderer-v2", *parts, type="categorizedSymbol", attr=attribute))


def plain_polygon_style(colour: str, opacity: float = 0.65) -> str:
    return _document(_tag("renderer-v2", _tag("symbols", _fill(0, colour, opacity)), type="singleSymbol"))


def with_properties(style: str, properties: Mapping[str, str]) -> str:
    """For the formats that have no metadata of their own."""
    items = [_tag("property", key=key, value=text) for key, text in properties.items()]
    return style.replace("</qgis>", _tag("customproperties", *items) + "</qgis>") if items else style


def _fill(name: int, colour: str, opacity: float) -> str:
    rgba = ",".join(map(str, (*bytes.fromhex(colour[1:]), 255)))
    settings = {"color": rgba, "outline_color": rgba, "outline_width": 0.2, "style": "solid"}
    options = [_tag("Option", name=key, value=value, type="QString") for key, value in settings.items()]
    layer = _tag("layer", _tag("Option", *options, type="Map"), enabled=1, **{"class": "SimpleFill"})
    return _tag("symbol", layer, type="fill", name=name, alpha=opacity)


def _raster(kind: str, content: str, **attributes: object) -> str:
    return _document(_tag("pipe", _tag("rasterrenderer", content, type=kind, band=1, opacity=1, **attributes)))


def _document(content: str) -> str:
    return OPENING + content + CLOSING


def _tag(tag: str, /, *children: str, **attributes: object) -> str:
    # XML has no way to hold control characters.
    texts = {key: html.escape(re.sub(r"[\x00-\x1f]", " ", str(value))) for key, value in attributes.items()}
    opening = tag + "".join(f' {key}="{text}"' for key, text in texts.items())
    return f"<{opening}>\n{''.join(children)}</{tag}>\n" if children else f"<{opening}/>\n"
