"""Where a style goes. QGIS looks for one under a layer's name less its ending, which several files may share."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

OPENING = '<!DOCTYPE qgis>\n<qgis version="3.22.0" styleCategories="Symbology">\n'  # QGIS's own files begin otherwise
CLOSING = "</qgis>\n"
_RASTERS = (".tif", ".tiff", ".vrt", ".jp2", ".img", ".png", ".jpg", ".jpeg", ".bsq", ".bil", ".bip", ".nc", ".asc")
_VECTORS = (".shp", ".geojson", ".fgb", ".csv", ".xlsx", ".ods", ".kml", ".gml", ".tab")


def own_style_file(layer: Path) -> Path:
    """For a layer whose usual style file is another's. The plugin loads it; QGIS by itself does not."""
    return layer.with_name(layer.name + ".qml")


def is_ours(style_file: Path) -> bool:
    return style_file.is_file() and style_file.read_text("utf-8", "replace").startswith(OPENING)


def place_style(layer: Path, style: str, pending: dict[Path, str], outputs: Collection[Path]) -> None:
    """Add the layer's style to `pending`, the styles of one run by file, without harm to any other layer's.

    One file can hold a raster's style and a vector's, since each kind of layer passes over the other's part.
    """
    usual, is_raster = layer.with_suffix(".qml"), layer.suffix.lower() in _RASTERS
    present = pending.get(usual) or (usual.read_text("utf-8", "replace") if usual.is_file() else "")
    raster, vector = _parts(present)
    endings = [spelling for ending in _RASTERS + _VECTORS for spelling in (ending, ending.upper())]
    others = [file for file in map(layer.with_suffix, endings) if _is_other(file, layer, outputs)]
    # Another file of that name is in the way unless it is of the other kind, and gets its style from us too.
    crowded = any(
        (file.suffix.lower() in _RASTERS) == is_raster or not (file in outputs or (vector if is_raster else raster))
        for file in others
    )
    if crowded or (present and not present.startswith(OPENING)):
        pending[own_style_file(layer)] = style
        return
    new = _parts(style)
    pending[usual] = OPENING + (new[0] + vector if is_raster else raster + new[1]) + CLOSING


def _parts(style: str) -> tuple[str, str]:
    """What one of our styles holds for a raster, and for a vector."""
    content = style.removeprefix(OPENING).removesuffix(CLOSING) if style.startswith(OPENING) else ""
    raster, end, vector = content.rpartition("</pipe>\n")
    return raster + end, vector


def _is_other(file: Path, layer: Path, outputs: Collection[Path]) -> bool:
    if not file.is_file():
        return file != layer and file in outputs
    return not (layer.is_file() and file.samefile(layer))
