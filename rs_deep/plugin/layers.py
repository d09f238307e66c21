"""QGIS layers as the core takes them: what the user set on a layer counts, not only its file."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from osgeo import ogr
from qgis.core import QgsProviderRegistry, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime

from rs_deep.geo.features import Features
from rs_deep.plugin.basemap import Basemap
from rs_deep.raster.source import Source


def source_from_layer(layer: QgsRasterLayer) -> Source | Basemap:
    provider = layer.dataProvider()
    if layer.providerType() != "gdal":
        return Basemap(layer)
    bands = range(1, layer.bandCount() + 1)
    ranges = {(item.min(), item.max()) for band in bands for item in provider.userNoDataValues(band)}
    open_ended = [(low if low == low else -1e308, high if high == high else 1e308) for low, high in sorted(ranges)]
    return Source(
        layer.source().partition("|")[0],
        crs=layer.crs().toWkt() if layer.crs().isValid() and layer.crs() != provider.crs() else None,
        nodata=open_ended,
        use_file_nodata=all(provider.useSourceNoDataValue(b) or not provider.sourceHasNoDataValue(b) for b in bands),
        name=layer.name(),
    )


class FeatureSource:
    """Made on the main thread, and read on the run's."""

    def __init__(self, source: Any, layer: QgsVectorLayer | None) -> None:
        self._source, self._colours = source, _colours(layer)
        parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()) if layer else {}
        self._files = (Path(parts["path"]),) if parts.get("path") else ()

    def read(self) -> Features:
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
