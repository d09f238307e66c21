"""Points and polygons with their attributes, read whole from a file or handed over by QGIS."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from threading import get_ident
from typing import Any

from osgeo import gdal, ogr, osr

from rs_deep.errors import RsDeepError
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.grid import spatial_reference
from rs_deep.i18n import tr
from rs_deep.text import number, words

_X = ("x", "lon", "long", "lng", "longitude", "easting", "east", "xcoord", "x coord", "point x")
_Y = ("y", "lat", "latitude", "northing", "north", "ycoord", "y coord", "point y")


@dataclass(frozen=True, eq=False)
class Features:
    fields: Sequence[tuple[str, int]]  # name and OGR type
    rows: Sequence[tuple[tuple[Any, ...], ogr.Geometry | None]]
    crs: str = ""
    files: tuple[Path, ...] = ()
    colours: dict[str, dict[str, str]] = field(default_factory=dict)  # by field and value, from the layer's style
    name: str = ""

    def column(self, name: str) -> list[Any]:
        """A field's values. Letter case and spaces around its name do not count unless they tell fields apart."""
        names = [known for known, _ in self.fields]
        plain = [known.strip().lower() for known in names]
        if name not in names and name.strip().lower() not in plain:
            message = tr("{name} has no field {field}; its fields are {fields}.")
            raise RsDeepError(message.format(name=self.name, field=name, fields=", ".join(names)))
        index = names.index(name) if name in names else plain.index(name.strip().lower())
        return [values[index] for values, _ in self.rows]

    def geometries_in(self, crs: str) -> list[ogr.Geometry | None]:
        """Valid, flat geometries in that CRS, or None for a row without one."""
        shapes, own = [geometry for _, geometry in self.rows], self.crs
        if self.rows and not any(shapes):
            shapes = self._points_from_columns()
        boxes = [shape.GetEnvelope() for shape in shapes if shape]
        if not own and all(max(map(abs, box[:2])) <= 180 and max(map(abs, box[2:])) <= 90 for box in boxes):
            own = "EPSG:4326"
        return [shape and _mend(reproject(shape, own, crs)) for shape in shapes]

    def _points_from_columns(self) -> list[ogr.Geometry | None]:
        x, y = (next((name for name, _ in self.fields if words(name) in known), None) for known in (_X, _Y))
        if x is None or y is None:
            message = tr("{name} has no geometry, and no columns x and y or lon and lat, among {fields}.")
            raise RsDeepError(message.format(name=self.name, fields=", ".join(name for name, _ in self.fields)))
        points = []
        for row, texts in enumerate(zip(self.column(x), self.column(y)), 1):
            place = [number(text) for text in texts]
            if None in place and all(str(text or "").strip() for text in texts):
                message = tr("Row {row} of {name} has coordinates that are not plain numbers: {x}, {y}.")
                raise RsDeepError(message.format(row=row, name=self.name, x=texts[0], y=texts[1]))
            points.append(None if None in place else ogr.CreateGeometryFromWkt("POINT ({!r} {!r})".format(*place)))
        return points


@gdal_errors()
def read_features(source: str | Path | Features) -> Features:
    """A path may end in "|layername=name"."""
    if isinstance(source, Features):
        return source
    file, _, name = str(source).partition("|layername=")
    dataset = gdal.OpenEx(file, gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR)
    layers = {layer.GetName(): layer for layer in map(dataset.GetLayer, range(dataset.GetLayerCount()))}
    layers.pop("layer_styles", None)
    layer = layers.get(name or (next(iter(layers)) if len(layers) == 1 else Path(file).stem))
    if layer is None:
        message = tr("{file} holds the layers {layers}: name one, as in {file}|layername=labels.")
        raise RsDeepError(message.format(file=Path(file).name, layers=", ".join(layers)))
    fields = [(item.GetName(), item.GetType()) for item in layer.schema]
    rows = [(tuple(map(row.GetField, range(len(fields)))), row.geometry() and row.geometry().Clone()) for row in layer]
    reference = layer.GetSpatialRef()
    undefined = not reference or reference.GetName().startswith("Undefined")
    files = tuple(map(Path, dataset.GetFileList() or [file]))
    return Features(fields, rows, "" if undefined else reference.ExportToWkt(), files, name=Path(file).name)


def reproject(geometry: ogr.Geometry, source: str, target: str) -> ogr.Geometry | None:
    """A copy in the target CRS, or None where it has no place there. Without both CRSs, it stays where it is."""
    geometry = geometry.GetLinearGeometry()
    geometry.FlattenTo2D()
    transformation = _transformation(source, target, get_ident()) if source and target and source != target else None
    try:
        return None if transformation and geometry.Transform(transformation) else geometry
    except RuntimeError:
        return None


@lru_cache(maxsize=32)
def _transformation(source: str, target: str, thread: int) -> osr.CoordinateTransformation | None:
    """One for each thread, since they cannot be shared."""
    references = spatial_reference(source), spatial_reference(target)
    return None if any(item.IsLocal() for item in references) else osr.CoordinateTransformation(*references)


def _mend(geometry: ogr.Geometry | None) -> ogr.Geometry | None:
    if geometry is None or geometry.IsEmpty():
        return None
    if geometry.GetDimension() < 2 or geometry.IsValid():
        return geometry
    mended = geometry.MakeValid()
    return mended.Buffer(0) if mended.GetGeometryType() == ogr.wkbGeometryCollection else mended
