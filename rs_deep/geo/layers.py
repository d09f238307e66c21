"""Vector layers read feature by feature, for those that may be too large to hold."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Union

from osgeo import gdal, ogr

from rs_deep.geo.features import Features, crs_of, open_layer, read_features
from rs_deep.geo.outlines import as_wkb
from rs_deep.geo.reprojection import Box
from rs_deep.paths import is_table
from rs_deep.text import decode

_BY_ID = ("GPKG", "ESRI Shapefile")  # find a feature by its id at once


@dataclass(eq=False)
class Layer:
    name: str
    fields: Sequence[tuple[str, int]]  # name and OGR type
    crs: str
    files: tuple[Path, ...]
    geometry_type: int  # OGR's
    size: int  # how many features, or a negative number where that is not known

    def shapes(self, box: Box | None) -> Iterator[tuple[bytes | None, Any]]:
        """Each feature's WKB, and what `values` takes. Those outside the box may be left out."""
        raise NotImplementedError

    def values(self, feature: Any) -> tuple[int, Sequence[Any]]:
        """Its id, and a value for each field."""
        raise NotImplementedError


LayerSource = Union[str, Path, Features, Layer]


def open_features(source: LayerSource, crs: str = "") -> Layer:
    """A path may end in "|layername=name". `crs` replaces the file's."""
    if isinstance(source, Layer):
        return source
    if not isinstance(source, Features) and not is_table(str(source).partition("|layername=")[0]):
        layer = _File(source)
        layer.crs = crs or layer.crs
        if layer.crs:
            return layer
    return _Held(read_features(source))


class _File(Layer):
    def __init__(self, source: str | Path) -> None:
        self._dataset, self._layer, self._is_raw = open_layer(source)
        self._source = source
        file, _, name = str(source).partition("|layername=")
        self.name = name or Path(file).stem
        fields = [(self._text(item.GetName()), item.GetType()) for item in self._layer.schema]
        files = tuple(map(Path, self._dataset.GetFileList() or [file]))
        kind, size = self._layer.GetGeomType(), self._layer.GetFeatureCount(force=0)
        super().__init__(self.name, fields, crs_of(self._layer), files, kind, size)

    def shapes(self, box: Box | None) -> Iterator[tuple[bytes | None, Any]]:
        if box and (known := self._layer.GetExtent(force=0, can_return_null=True)):
            left, right, bottom, top = known
            box = None if box[0] <= left and box[1] <= bottom and box[2] >= right and box[3] >= top else box
        dataset, layer, _ = open_layer(self._source)  # apart from the one that `values` reads
        if box:
            layer.SetSpatialFilterRect(*box)
        if int(gdal.VersionInfo()) >= 3080000 and dataset.GetDriver().ShortName in _BY_ID:
            yield from _in_bulk(layer)
            return
        while (feature := layer.GetNextFeature()) is not None:
            yield as_wkb(feature.GetGeometryRef()), feature

    def values(self, feature: Any) -> tuple[int, Sequence[Any]]:
        row = self._layer.GetFeature(feature) if isinstance(feature, int) else feature
        return row.GetFID(), [self._text(row.GetField(index)) for index in range(len(self.fields))]

    def _text(self, value: Any) -> Any:
        if not self._is_raw or not isinstance(value, (str, bytes)) or value.isascii():
            return value
        return decode(value.encode(errors="surrogateescape") if isinstance(value, str) else value, self.name)


class _Held(Layer):
    """Tables, and layers without a CRS, whose places make sense only all together."""

    def __init__(self, features: Features) -> None:
        self._rows, (self._shapes, crs) = features.rows, features.placed()
        kinds = {shape.GetGeometryType() for shape in self._shapes if shape}
        kind = kinds.pop() if len(kinds) == 1 else ogr.wkbUnknown
        name = Path(features.name).stem if any(file.name == features.name for file in features.files) else features.name
        super().__init__(name, features.fields, crs, features.files, kind, len(self._rows))

    def shapes(self, box: Box | None) -> Iterator[tuple[bytes | None, Any]]:
        return ((as_wkb(shape), index) for index, shape in enumerate(self._shapes))

    def values(self, feature: Any) -> tuple[int, Sequence[Any]]:
        return feature + 1, self._rows[feature][0]


def _in_bulk(layer: ogr.Layer) -> Iterator[tuple[bytes | None, int]]:
    """Each WKB and id, ten times as fast as through a Python object a feature."""
    layer.SetIgnoredFields([item.GetName() for item in layer.schema])
    ids, geometry = layer.GetFIDColumn() or "OGC_FID", layer.GetGeometryColumn() or "wkb_geometry"
    with layer.GetArrowStreamAsNumPy(["MAX_FEATURES_IN_BATCH=5000", "USE_MASKED_ARRAYS=NO"]) as batches:
        for batch in batches:
            yield from zip([None if wkb is None else bytes(wkb) for wkb in batch[geometry]], batch[ids].tolist())
