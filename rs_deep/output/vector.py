"""Vector layers and tables, in the format that the destination's extension names."""

from __future__ import annotations

import codecs
import errno
import os
import re
import shutil
from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from rs_deep.errors import RsDeepError
from rs_deep.gdal_errors import close_dataset
from rs_deep.geo.grid import spatial_reference
from rs_deep.i18n import tr
from rs_deep.output import geopackage
from rs_deep.output.staging import Staging
from rs_deep.output.style import with_properties

# By extension: the OGR driver and its layer options.
FORMATS = {
    "gpkg": ("GPKG", []),
    "shp": ("ESRI Shapefile", ["ENCODING=UTF-8"]),
    "geojson": ("GeoJSON", []),
    "fgb": ("FlatGeobuf", []),
    "csv": ("CSV", ["CREATE_CSVT=YES", "GEOMETRY=AS_WKT"]),
    "xlsx": ("XLSX", []),
    "ods": ("ODS", []),
}
_FIELD_TYPES = {str: ogr.OFTString, int: ogr.OFTInteger64, float: ogr.OFTReal, bool: ogr.OFTInteger}
_SHAPEFILE_SIDECARS = (".prj", ".qpj", ".qix", ".sbn", ".sbx")
_FORMULA = re.compile(r"\s*[=+\-@](?![\d.]*$)")


class VectorWriter:
    """One layer. In a GeoPackage it is named after the file, or as in "maps.gpkg|layername=water", and the
    file's other layers stay.

    `fields` pairs each name with str, int, float, bool or an OGR field type. A table has `ogr.wkbNone` for geometry.
    """

    def __init__(
        self,
        stage: Staging,
        destination: str | Path,
        fields: Sequence[tuple[str, Any]],
        geometry_type: int = ogr.wkbNone,
        crs: str = "",
        style: str = "",
    ) -> None:
        file, name = split_destination(destination)
        self._format, self._style, self._rows = file.suffix[1:].lower(), style, 0
        if self._format not in FORMATS:
            message = tr("{file} cannot be written: use one of the formats {formats}.")
            raise RsDeepError(message.format(file=file.name, formats=", ".join(FORMATS)))
        driver, options = FORMATS[self._format]
        self._path = self._stage(stage, file, name)
        if self._format == "gpkg":
            taken = {field.lower() for field, _ in fields}
            options = [f"FID={_free_name('fid', taken)}", f"GEOMETRY_NAME={_free_name('geom', taken)}"]
        elif self._format == "csv" and geometry_type == ogr.wkbNone:
            options = options[:1]
        elif self._format == "geojson" and stage.metadata:
            options = ["DESCRIPTION=" + "\n".join(f"{key}={text}" for key, text in stage.metadata.items())]
        # The GDAL of an older QGIS cannot replace a layer in a GeoPackage of version 1.4, the default of a newer one.
        version = ["VERSION=1.2"] * (self._format == "gpkg")
        self._dataset = ogr.GetDriverByName(driver).CreateDataSource(str(self._path), version)
        stage.writers.push(self._close)
        self._layer = self._dataset.CreateLayer(name, spatial_reference(crs) if crs else None, geometry_type, options)
        for field, kind in fields:
            definition = ogr.FieldDefn(self._as_text(field), _FIELD_TYPES.get(kind, kind))
            if kind is bool:
                definition.SetSubType(ogr.OFSTBoolean)
            self._layer.CreateField(definition)
        if self._format in ("gpkg", "fgb") and stage.metadata:
            self._layer.SetMetadata(stage.metadata)
        self._feature = ogr.Feature(self._layer.GetLayerDefn())  # one serves every row
        self._indexes, self._has_geometry = range(len(fields)), self._feature.GetGeomFieldCount() > 0
        self._layer.StartTransaction()

    def add(self, values: Sequence[Any], geometry: ogr.Geometry | bytes | None = None) -> None:
        """Append a row: one value (or None) a field, and an OGR geometry or its WKB."""
        feature, is_filled = self._feature, False
        feature.SetFID(ogr.NullFID)
        for index, value in zip_longest(self._indexes, values):
            if value is None:
                feature.UnsetField(index)
            else:  # OGR parses text into the field's type, several times faster than its bindings choose a setter
                text = str(value if type(value) in (int, float) else self._as_text(_plain(value)))
                feature.SetFieldString(index, text)
                is_filled = is_filled or bool(text)
        if self._has_geometry:
            feature.SetGeometry(ogr.CreateGeometryFromWkb(geometry) if isinstance(geometry, bytes) else geometry)
        self._layer.CreateFeature(feature)
        # Some formats drop a row that is all empty, or that has no geometry.
        self._rows += geometry is not None if self._format == "fgb" else is_filled

    def _as_text(self, value: Any) -> Any:
        """A spreadsheet runs a CSV cell that begins like a formula, unless an apostrophe comes first."""
        return "'" + value if self._format == "csv" and isinstance(value, str) and _FORMULA.match(value) else value

    def _stage(self, stage: Staging, file: Path, name: str) -> Path:
        if self._format == "gpkg":
            return geopackage.stage_layer(stage, file, name, self._style)
        sidecars = [file.with_suffix(end) for end in _SHAPEFILE_SIDECARS if self._format == "shp"]
        path = stage.path(file.with_suffix("." + self._format), obsolete=sidecars)
        if self._style:
            path.with_suffix(".qml").write_text(with_properties(self._style, stage.metadata), encoding="utf-8")
        return path

    def _close(self, failure: type[BaseException] | None, *_: Any) -> None:
        """Some drivers write only as they close, and some then keep a failure to themselves."""
        flushed = False
        try:
            if not failure:
                self._layer.CommitTransaction()
                self._layer.SyncToDisk()
                flushed = True
        finally:
            self._layer = self._feature = None
            close_dataset(self._dataset, quietly=not flushed)
        if flushed and self._rows and _count_rows(self._path) < self._rows:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        if self._format == "csv" and not failure:
            _mark_as_utf8(self._path)


def split_destination(destination: str | Path) -> tuple[Path, str]:
    """The file and the layer's name."""
    file, _, name = str(destination).partition("|layername=")
    return Path(file).absolute(), name or Path(file).stem


def joined_fields(theirs: Sequence[tuple[str, Any]], ours: Sequence[tuple[str, Any]]) -> list[tuple[str, Any]]:
    """A user's fields and then ours. One of theirs that has one of our names gets an underscore."""
    taken = {name.lower() for name, _ in (*theirs, *ours)}
    clashing = {name for name, _ in ours}
    renamed = [(_free_name(name.lower(), taken) if name.lower() in clashing else name, kind) for name, kind in theirs]
    return [*renamed, *ours]


def _plain(value: Any) -> Any:
    value = value.item() if isinstance(value, np.generic) else value
    return int(value) if isinstance(value, bool) else value


def _count_rows(path: Path) -> int:
    try:
        dataset = gdal.OpenEx(str(path), gdal.OF_VECTOR)
        return dataset.GetLayer(0).GetFeatureCount()
    except (RuntimeError, AttributeError):
        return 0


def _free_name(name: str, taken: set[str]) -> str:
    return _free_name(name + "_", taken) if name in taken else name


def _mark_as_utf8(path: Path) -> None:
    """Excel reads accents right only after a byte-order mark; plain ASCII goes without, since scripts trip on it."""
    with path.open("rb") as lines:
        if all(map(bytes.isascii, lines)):
            return
    unmarked = path.replace(path.with_name(path.name + ".part"))
    with unmarked.open("rb") as content, path.open("wb") as file:
        file.write(codecs.BOM_UTF8)
        shutil.copyfileobj(content, file)
    unmarked.unlink()
