"""A finished layer and its style put into a GeoPackage, beside whatever that already holds."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from osgeo import gdal, ogr

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.output.staging import Staging

# The table in which QGIS looks for a layer's default style.
_STYLES = "layer_styles"
_STYLE_TEXTS = ("f_table_catalog", "f_table_schema", "f_table_name", "f_geometry_column", "styleName", "styleQML")
_STYLE_EXTRAS = ("styleSLD", "description", "owner", "ui")


def stage_layer(stage: Staging, file: Path, name: str, style: str) -> Path:
    """Where to write the layer `name`, as a GeoPackage of its own, so that it ends up in `file`."""
    exists = file.is_file() and file.stat().st_size > 0
    if not exists and not stage.is_destination(file):
        staged = stage.path(file)
        stage.writers.push(lambda failure, *_: None if failure else _add_style(_open(staged), name, style))
        return staged
    if exists:
        _check_replaceable(stage, file, name)
    staged = stage.scratch() / file.name
    stage.merge(file, partial(_merge, staged, file, name, style))
    return staged


def _check_replaceable(stage: Staging, file: Path, name: str) -> None:
    with file.open("rb") as content:
        if not content.read(16).startswith(b"SQLite"):
            raise RsDeepError(tr("{file} exists and is not a GeoPackage: choose another file.").format(file=file))
    if stage.is_input(file) and _open(file).GetLayerByName(name) is not None:
        raise RsDeepError(tr("The output {file} is also an input: choose another file.").format(file=file))


def _open(file: Path) -> gdal.Dataset:
    return gdal.OpenEx(str(file), gdal.OF_VECTOR | gdal.OF_UPDATE, allowed_drivers=["GPKG"])


def _merge(staged: Path, file: Path, name: str, style: str) -> None:
    """In place and in one transaction, because QGIS may have the file open."""
    source, target = _open(staged), _open(file)
    layer = source.GetLayer(0)
    options = ["OVERWRITE=YES", f"FID={layer.GetFIDColumn()}", f"GEOMETRY_NAME={layer.GetGeometryColumn() or 'geom'}"]
    target.StartTransaction()
    try:
        copy = target.CreateLayer(name, layer.GetSpatialRef(), layer.GetGeomType(), options)
        copy.CreateFields(layer.schema)
        copy.SetMetadata(layer.GetMetadata())
        row = ogr.Feature(copy.GetLayerDefn())
        for feature in layer:
            row.SetFrom(feature)
            copy.CreateFeature(row)
        _add_style(target, name, style)
    except BaseException:
        target.RollbackTransaction()
        raise
    target.CommitTransaction()


def _add_style(dataset: gdal.Dataset, name: str, style: str) -> None:
    if not style:
        return
    styles = dataset.GetLayerByName(_STYLES)
    if styles is None:
        styles = _create_styles(dataset)
    for earlier in [row for row in styles if row["f_table_name"] == name]:
        if earlier["styleName"] == "RS Deep":
            styles.DeleteFeature(earlier.GetFID())
        else:
            earlier["useAsDefault"] = 0
            styles.SetFeature(earlier)
    row = ogr.Feature(styles.GetLayerDefn())
    geometry = dataset.GetLayerByName(name).GetGeometryColumn()
    for field, value in zip(_STYLE_TEXTS, ("", "", name, geometry, "RS Deep", style)):
        row[field] = value
    row["useAsDefault"] = 1
    styles.CreateFeature(row)


def _create_styles(dataset: gdal.Dataset) -> ogr.Layer:
    styles = dataset.CreateLayer(_STYLES, None, ogr.wkbNone, ["FID=id"])
    default, updated = ogr.FieldDefn("useAsDefault", ogr.OFTInteger), ogr.FieldDefn("update_time", ogr.OFTDateTime)
    default.SetSubType(ogr.OFSTBoolean)
    updated.SetDefault("CURRENT_TIMESTAMP")
    styles.CreateFields([*(ogr.FieldDefn(field) for field in _STYLE_TEXTS + _STYLE_EXTRAS), default, updated])
    return styles
