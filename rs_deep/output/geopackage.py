"""A finished layer and its style put into a GeoPackage, beside whatever that already holds."""

from __future__ import annotations

import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from osgeo import gdal, ogr

from rs_deep.errors import RsDeepError
from rs_deep.gdal_errors import close_dataset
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
        stage.writers.push(lambda failure, *_: None if failure else _style(staged, name, style))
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
    """In place, because QGIS may have the file open.

    After a failed transaction, GDAL still records what it took the layer to hold. So the rows go in under a spare name,
    and the earlier layer gives way only when they are safe.
    """
    source, spare = _open(staged), f"rsdeep_{uuid.uuid4().hex[:12]}"
    layer = source.GetLayer(0)
    options = [f"FID={layer.GetFIDColumn()}", f"GEOMETRY_NAME={layer.GetGeometryColumn() or 'geom'}"]
    try:
        with _transaction(file) as target:
            copy = target.CreateLayer(spare, layer.GetSpatialRef(), layer.GetGeomType(), options)
            copy.CreateFields(layer.schema)
            copy.SetMetadata(layer.GetMetadata())
            row = ogr.Feature(copy.GetLayerDefn())
            for feature in layer:
                row.SetFrom(feature)
                copy.CreateFeature(row)
        with _transaction(file) as target:
            _delete(target, name)
            target.GetLayerByName(spare).Rename(name)
            _add_style(target, name, style)
    except RuntimeError:
        with suppress(RuntimeError), _transaction(file) as target:
            _delete(target, spare)
        raise


def _style(file: Path, name: str, style: str) -> None:
    with _transaction(file) as dataset:
        _add_style(dataset, name, style)


@contextmanager
def _transaction(file: Path) -> Iterator[gdal.Dataset]:
    dataset, done = _open(file), False
    try:
        dataset.StartTransaction()
        yield dataset
        dataset.CommitTransaction()
        done = True
    finally:
        if not done:
            with suppress(RuntimeError):
                dataset.RollbackTransaction()
        close_dataset(dataset, quietly=not done)


def _delete(dataset: gdal.Dataset, name: str) -> None:
    names = [dataset.GetLayer(index).GetName().lower() for index in range(dataset.GetLayerCount())]
    if name.lower() in names:
        dataset.DeleteLayer(names.index(name.lower()))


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
