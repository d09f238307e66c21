"""QGIS layers as the core takes them: what the user set on a layer counts, not only its file."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from osgeo import ogr
from qgis.core import QgsProviderRegistry, QgsRasterLayer, QgsRectangle, QgsVectorLayer
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime

from rs_deep.geo.features import Features, read_features
from rs_deep.geo.layers import Layer, open_features
from rs_deep.geo.reprojection import Box
from rs_deep.paths import is_table
from rs_deep.plugin.basemap import Basemap
from rs_deep.plugin.computed import Computed, holds_values
from rs_deep.raster.source import Source


def source_from_layer(layer: QgsRasterLayer) -> Source | Basemap | Computed:
    provider = layer.dataProvider()
    if layer.providerType() != "gdal" and not holds_values(layer):
        return Basemap(layer)
    bands = range(1, layer.bandCount() + 1)
    ranges = {(item.min(), item.max()) for band in bands for item in provider.userNoDataValues(band)}
    open_ended = [(low if low == low else -1e308, high if high == high else 1e308) for low, high in sorted(ranges)]
    source = Source(
        layer.source().partition("|")[0],
        crs=layer.crs().toWkt() if layer.crs().isValid() and layer.crs() != provider.crs() else None,
        nodata=open_ended,
        use_file_nodata=all(provider.useSourceNoDataValue(b) or not provider.sourceHasNoDataValue(b) for b in bands),
        name=layer.name(),
    )
    return source if layer.providerType() == "gdal" else Computed(layer, source)


class FeatureSource:
    """Made on the main thread, and read on the run's."""

    def __init__(self, source: Any, layer: QgsVectorLayer | None) -> None:
        self._source, self._colours, self._name = source, _colours(layer), layer.name() if layer else ""
        parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()) if layer else {}
        self._files = (Path(parts["path"]),) if parts.get("path") else ()
        self._file = _whole_file(source, layer, parts) if self._files and layer else ""
        self._is_table = bool(self._file and layer and is_table(parts["path"]) and not layer.isSpatial())

    def read(self) -> Features:
        """What QGIS shows, but from the file itself where QGIS finds no places in a table, or garbles its text."""
        shown = self._shown()
        texts = (value for values, _ in shown.rows for value in values if isinstance(value, str))
        garbled = re.search("[\ufffd\x80-\x9f]", "".join([*texts, *(name for name, _ in shown.fields)]))
        if not (self._is_table or (self._file and garbled)):
            return shown
        stored = read_features(self._file)
        aliases = [name for name, _ in shown.fields] if len(shown.fields) == len(stored.fields) else []
        return replace(stored, crs=shown.crs or stored.crs, colours=shown.colours, aliases=aliases)

    def stream(self) -> Layer:
        """For a layer that may be too large to `read`."""
        crs = self._source.sourceCrs().toWkt()
        layer = (
            open_features(self.read())
            if self._is_table or not crs
            else open_features(self._file, crs)
            if self._file.lower().endswith(".shp")
            else _Streamed(self._source, self._files)
        )
        layer.name = self._name or layer.name
        return layer

    def _shown(self) -> Features:
        source = self._source
        fields = [(field.name(), _field_type(field)) for field in source.fields()]
        rows = [
            (
                tuple(map(_plain, feature.attributes())),
                ogr.CreateGeometryFromWkb(bytes(feature.geometry().asWkb())) if feature.hasGeometry() else None,
            )
            for feature in source.getFeatures(*_every_feature())
        ]
        return Features(fields, rows, source.sourceCrs().toWkt(), self._files, self._colours, source.sourceName())


class _Streamed(Layer):
    def __init__(self, source: Any, files: tuple[Path, ...]) -> None:
        fields, kind = [(field.name(), _field_type(field)) for field in source.fields()], source.wkbType()
        kind = int(getattr(kind, "value", kind)) & 0xFFFF  # the same numbers as OGR's, less the flag of heights
        super().__init__(source.sourceName(), fields, source.sourceCrs().toWkt(), files, kind, source.featureCount())
        self._source = source

    def shapes(self, box: Box | None) -> Iterator[tuple[bytes | None, Any]]:
        request, flags = _every_feature()
        if box and not QgsRectangle(*box).contains(self._source.sourceExtent()):
            request.setFilterRect(QgsRectangle(*box))
        return ((feature.geometry().asWkb().data(), feature) for feature in self._source.getFeatures(request, flags))

    def values(self, feature: Any) -> tuple[int, Sequence[Any]]:
        return feature.id(), list(map(_plain, feature.attributes()))


def _whole_file(source: Any, layer: QgsVectorLayer, parts: dict[str, Any]) -> str:
    """The path of the table or shapefile that the source is all of: with no filter, selection, join or unsaved edit."""
    path = Path(parts["path"])
    changed = (
        layer.subsetString() or layer.isModified() or layer.fields().count() != layer.dataProvider().fields().count()
    )
    if (
        changed
        or source.featureCount() != layer.featureCount()
        or not (is_table(path) or path.suffix.lower() == ".shp")
    ):
        return ""
    return f"{path}|layername={parts['layerName']}" if parts.get("layerName") else str(path)


def _every_feature() -> tuple[Any, Any]:
    """Processing would stop at an invalid polygon, which the core mends."""
    from qgis.core import QgsFeatureRequest, QgsProcessingFeatureSource

    return QgsFeatureRequest(), QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks


def _field_type(field: Any) -> int:
    kind = field.type()
    number = getattr(kind, "value", kind)  # as in QMetaType.Type
    return ogr.OFTInteger64 if 1 <= number <= 5 else ogr.OFTReal if number == 6 else ogr.OFTString


def _plain(value: Any) -> Any:
    if isinstance(value, (QDate, QDateTime, QTime)):
        return value.toString(Qt.DateFormat.ISODate)
    if value is None or type(value).__name__ == "QVariant":
        return None
    return value if isinstance(value, (str, int, float)) else str(value)


def _colours(layer: QgsVectorLayer | None) -> dict[str, dict[str, str]]:
    renderer = layer.renderer() if layer else None
    if renderer is None or renderer.type() != "categorizedSymbol":
        return {}
    colours = {str(item.value()): item.symbol().color().name() for item in renderer.categories() if item.symbol()}
    return {renderer.classAttribute().strip('"'): colours}
