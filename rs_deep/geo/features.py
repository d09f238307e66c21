"""Points and polygons with their attributes, read whole from a file or handed over by QGIS."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr, osr

from rs_deep.errors import RsDeepError
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.coordinates import find_axes, find_wkt, points_from_cells, shapes_from_wkt
from rs_deep.geo.grid import Grid, spatial_reference
from rs_deep.geo.reprojection import mend, reproject, reproject_onto
from rs_deep.geo.table import find_column, read_table
from rs_deep.i18n import tr
from rs_deep.paths import is_table
from rs_deep.text import decode

_ANY_CODE_PAGE = "87"  # in a .dbf's header: that of whichever Windows wrote it


@dataclass(frozen=True, eq=False)
class Features:
    fields: Sequence[tuple[str, int]]  # name and OGR type
    rows: Sequence[tuple[tuple[Any, ...], ogr.Geometry | None]]
    crs: str = ""
    files: tuple[Path, ...] = ()
    colours: dict[str, dict[str, str]] = field(default_factory=dict)  # by field and value, from the layer's style
    name: str = ""
    lines: Sequence[int] = ()  # of the rows, where they come from a table
    aliases: Sequence[str] = ()  # the fields as QGIS names them, where it mistakes a table's header

    def column(self, name: str) -> list[Any]:
        names = [known for known, _ in self.fields]
        found = [index for known in (names, self.aliases) if (index := find_column(known, name)) is not None]
        if not found:
            message = tr("{name} has no field {field}; its fields are {fields}.")
            raise RsDeepError(message.format(name=self.name, field=name, fields=", ".join(names)))
        if names.count(names[found[0]]) > 1:
            raise RsDeepError(tr("{name} has two columns {field}: rename one.").format(name=self.name, field=name))
        return [values[found[0]] for values, _ in self.rows]

    @property
    def line_numbers(self) -> Sequence[int]:
        return self.lines or range(1, len(self.rows) + 1)

    def geometries_in(self, crs: str) -> list[ogr.Geometry | None]:
        """Valid, flat geometries in that CRS, or None for a row without one."""
        shapes, own = self.placed()
        return [shape and mend(reproject(shape, own, crs)) for shape in shapes]

    def geometries_on(self, grid: Grid) -> list[ogr.Geometry | None]:
        """The same in a grid's CRS, but what lies far from the grid may be cut off."""
        shapes, own = self.placed()
        return [shape and mend(reproject_onto(shape, own, grid)) for shape in shapes]

    def placed(self) -> tuple[list[ogr.Geometry | None], str]:
        """The geometries and their CRS, which is degrees where none is stated and they look it.

        GDAL gives degrees to any GeoJSON that states none, though it may hold metres.
        """
        shapes = [geometry for _, geometry in self.rows]
        if self.rows and not any(shapes):
            shapes = self._from_columns()
        if self.crs and not (spatial_reference(self.crs).IsGeographic() and _lie_beyond_poles(shapes)):
            return shapes, self.crs
        boxes = [shape.GetEnvelope() for shape in shapes if shape]
        fitting = sum(max(map(abs, box[:2])) <= 180 and max(map(abs, box[2:])) <= 90 for box in boxes)
        axes = find_axes([name for name, _ in self.fields])
        degrees = fitting == len(boxes) or (axes and axes.degrees and 2 * fitting > len(boxes))
        return shapes, "EPSG:4326" if degrees else ""

    def _from_columns(self, decimal: str = "") -> list[ogr.Geometry | None]:
        names = [name for name, _ in self.fields]
        if (wkt := find_wkt(names)) is not None:
            return shapes_from_wkt([str(values[wkt] or "") for values, _ in self.rows], self.line_numbers, self.name)
        axes = find_axes(names)
        if axes is None:
            message = tr("{name} has no geometry, and no columns x and y or lon and lat, among {fields}.")
            raise RsDeepError(message.format(name=self.name, fields=", ".join(names)))
        cells = [(values[axes.x], values[axes.y]) for values, _ in self.rows]
        return points_from_cells(cells, self.line_numbers, self.name, axes.degrees, decimal)


@gdal_errors()
def read_features(source: str | Path | Features) -> Features:
    """A path may end in "|layername=name"."""
    if isinstance(source, Features):
        return source
    file, _, name = str(source).partition("|layername=")
    if is_table(file):
        return _from_table(Path(file), name)
    dataset, layer, is_raw = open_layer(source)
    fields = [(item.GetName(), item.GetType()) for item in layer.schema]
    rows = [(tuple(map(row.GetField, range(len(fields)))), row.geometry() and row.geometry().Clone()) for row in layer]
    files = tuple(Path(item) for item in dataset.GetFileList() or () if not item.startswith("/vsi")) or (Path(file),)
    features = Features(fields, rows, crs_of(layer), files, name=Path(file).name)
    return _decoded(features) if is_raw else features


def open_layer(source: str | Path) -> tuple[gdal.Dataset, ogr.Layer, bool]:
    """The file, its layer, and whether its texts come as they are stored, in an encoding that it does not state."""
    file, _, name = str(source).partition("|layername=")
    location = _in_zip(file) if file.lower().endswith(".zip") else file
    try:
        dataset = gdal.OpenEx(location, gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR)
    except RuntimeError as error:
        if Path(file).name in str(error):
            raise
        message, reason = tr("{name} is damaged or incomplete: {reason}."), str(error).rpartition(": ")[2].strip(". \n")
        raise RsDeepError(message.format(name=Path(file).name, reason=reason)) from error
    layer = _layer(dataset, file, name)
    encoding = _stated_encoding(layer) if dataset.GetDriver().ShortName == "ESRI Shapefile" else None
    if encoding is not None:  # QGIS switches GDAL's own recoding off for the whole process
        dataset = gdal.OpenEx(location, gdal.OF_VECTOR, open_options=[f"ENCODING={encoding}"])
        layer = _layer(dataset, file, name)
    return dataset, layer, encoding == ""


def _lie_beyond_poles(shapes: Sequence[ogr.Geometry | None]) -> bool:
    return any(shapes) and all(min(map(abs, shape.GetEnvelope()[2:])) > 360 for shape in shapes if shape)


def _in_zip(file: str) -> str:
    """The folder of its shapefiles."""
    names = (name for name in gdal.ReadDirRecursive(f"/vsizip/{file}") or () if not name.startswith("__MACOSX"))
    shapefile = next((name for name in names if name.lower().endswith(".shp")), None)
    return f"/vsizip/{file}/{shapefile.rpartition('/')[0]}".rstrip("/") if shapefile else file


def crs_of(layer: ogr.Layer) -> str:
    reference = layer.GetSpatialRef()
    return "" if not reference or reference.GetName().startswith("Undefined") else reference.ExportToWkt()


def _layer(dataset: gdal.Dataset, file: str, name: str) -> ogr.Layer:
    layers = {layer.GetName(): layer for layer in map(dataset.GetLayer, range(dataset.GetLayerCount()))}
    layers.pop("layer_styles", None)
    layer = layers.get(name or (next(iter(layers)) if len(layers) == 1 else Path(file).stem))
    if layer is None:
        message = tr("{file} holds the layers {layers}: name one, as in {file}|layername=labels.")
        raise RsDeepError(message.format(file=Path(file).name, layers=", ".join(layers)))
    return layer


def _stated_encoding(shapefile: ogr.Layer) -> str:
    about = shapefile.GetMetadata("SHAPEFILE") or {}
    by_header = "" if about.get("LDID_VALUE") == _ANY_CODE_PAGE else about.get("ENCODING_FROM_LDID", "")
    return about.get("ENCODING_FROM_CPG") or by_header


def _decoded(features: Features) -> Features:
    """Texts that GDAL passed on as they are stored, decoded all together."""
    cells = [*(name for name, _ in features.fields), *(value for values, _ in features.rows for value in values)]
    raw = list(dict.fromkeys(cell for cell in cells if isinstance(cell, (str, bytes))))
    stored = [cell.encode(errors="surrogateescape") if isinstance(cell, str) else cell for cell in raw]
    lines = iter(decode(b"\n".join(stored), features.name).split("\n"))
    texts = {cell: "\n".join(next(lines) for _ in content.split(b"\n")) for cell, content in zip(raw, stored)}
    rows = [(tuple(texts.get(value, value) for value in values), shape) for values, shape in features.rows]
    return replace(features, fields=[(texts[name], kind) for name, kind in features.fields], rows=rows)


def _from_table(path: Path, sheet: str) -> Features:
    table = read_table(path, lambda cells: bool(_place_columns(cells)), sheet)
    columns = _place_columns(table.columns)
    # Units stand above the rows that have a place, and notes below them.
    placed = [i for i, (_, cells) in enumerate(table.rows) if any(re.search(r"\d", cells[c]) for c in columns)]
    placed = [i for i in placed if all(table.rows[i][1][c] for c in columns)] or [0, len(table.rows)]
    kept = [
        (line, cells)
        for i, (line, cells) in enumerate(table.rows)
        if placed[0] <= i <= placed[-1] or any(re.match(r"[-+]?\d", cells[c]) for c in columns)
    ]
    fields = [(name or f"field_{number}", ogr.OFTString) for number, name in enumerate(table.columns, 1)]
    rows = [(tuple(cells), None) for _, cells in kept]
    features = Features(fields, rows, _crs_beside(path), (path,), name=path.name, lines=[line for line, _ in kept])
    shapes = features._from_columns(table.decimal)
    return replace(features, rows=[(values, shape) for (values, _), shape in zip(rows, shapes)])


def _place_columns(names: Sequence[str]) -> tuple[int, ...]:
    wkt, axes = find_wkt(names), find_axes(names)
    return (wkt,) if wkt is not None else axes[:2] if axes else ()


def _crs_beside(path: Path) -> str:
    file = path.with_suffix(".prj")
    if not file.is_file():
        return ""
    reference = osr.SpatialReference()
    reference.SetFromUserInput(decode(file.read_bytes(), file.name).strip())
    return reference.ExportToWkt()
