"""The parameters that algorithms share, and short ways to write the others."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterMapLayer,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
    QgsProcessingParameterVectorDestination,
)
from qgis.core import QgsProcessingParameterDefinition as Parameter

from rs_deep.i18n import tr
from rs_deep.models.names import CHOICES
from rs_deep.plugin.values import are_files, is_table_file

RASTER_FORMATS = [("GTiff", "tif"), ("GTiff", "tiff"), ("VRT", "vrt")]
_TYPES = QgsProcessing.SourceType


class _Raster(QgsProcessingParameterRasterLayer):
    """A list is let through, here and below, so that `Values` can say what is wrong with it."""

    def checkValueIsAcceptable(self, value: Any, context: Any = None) -> bool:
        return isinstance(value, list) or are_files(value) or super().checkValueIsAcceptable(value, context)


class _ClassMap(QgsProcessingParameterMapLayer):
    def checkValueIsAcceptable(self, value: Any, context: Any = None) -> bool:
        return isinstance(value, list) or super().checkValueIsAcceptable(value, context)


class _Labels(QgsProcessingParameterFeatureSource):
    def checkValueIsAcceptable(self, value: Any, context: Any = None) -> bool:
        return isinstance(value, list) or is_table_file(value) or super().checkValueIsAcceptable(value, context)


class _Rasters(QgsProcessingParameterMultipleLayers):
    def checkValueIsAcceptable(self, value: Any, context: Any = None) -> bool:
        return are_files(value) or super().checkValueIsAcceptable(value, context)


class _VirtualRaster(QgsProcessingParameterRasterDestination):
    def defaultFileExtension(self) -> str:
        return "vrt"

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return [extension for _, extension in self.supportedOutputRasterLayerFormatAndExtensions()]

    def supportedOutputRasterLayerFormatAndExtensions(self) -> list[tuple[str, str]]:
        return sorted(RASTER_FORMATS, key=lambda item: item[0] != "VRT")

    def createFileFilter(self) -> str:
        return "VRT (*.vrt);;GeoTIFF (*.tif *.tiff)"

    def clone(self) -> Parameter:
        return _VirtualRaster(self.name(), self.description())


def advanced(parameter: Parameter) -> Parameter:
    parameter.setFlags(parameter.flags() | Parameter.Flag.FlagAdvanced)
    return parameter


def explained(parameter: Parameter, text: str) -> Parameter:
    """With a tooltip, which `qgis_process help` shows too."""
    parameter.setHelp(text)
    return parameter


def raster(name: str = "INPUT", label: str = "", optional: bool = False) -> Parameter:
    return _Raster(name, label or tr("Imagery"), optional=optional)


def rasters(name: str, label: str, optional: bool = False) -> Parameter:
    return _Rasters(name, label, _TYPES.TypeRaster, optional=optional)


def tiles(name: str, label: str, optional: bool = False) -> Parameter:
    """One raster in the dialog, but a script may give several."""
    parameter = raster(name, label, optional)
    parameter.setMetadata({"several": True})
    return parameter


def vectors(name: str, label: str) -> Parameter:
    return _Rasters(name, label, _TYPES.TypeVector, optional=True)


def field(name: str, label: str, layer: str) -> Parameter:
    return QgsProcessingParameterField(name, label, parentLayerParameterName=layer, optional=True)


def class_map(name: str, label: str) -> Parameter:
    """A raster or polygons."""
    return _ClassMap(name, label, types=[_TYPES.TypeRaster, _TYPES.TypeVectorPolygon])


def more_inputs() -> Parameter:
    return advanced(rasters("MORE_INPUTS", tr("More imagery to learn from"), optional=True))


def polygons(name: str, label: str) -> Parameter:
    return QgsProcessingParameterFeatureSource(name, label, [_TYPES.TypeVectorPolygon], optional=True)


def folder(name: str, label: str, optional: bool = False) -> Parameter:
    return QgsProcessingParameterFile(name, label, QgsProcessingParameterFile.Behavior.Folder, optional=optional)


def product(name: str, label: str) -> Parameter:
    return QgsProcessingParameterFile(name, label)


def text(name: str, label: str) -> Parameter:
    return QgsProcessingParameterString(name, label, optional=True)


def flag(name: str, label: str, default: bool = False) -> Parameter:
    return QgsProcessingParameterBoolean(name, label, default)


def choice(name: str, label: str, options: Sequence[str], default: int = 0) -> Parameter:
    """Scripts store positions, so new options go last."""
    return QgsProcessingParameterEnum(name, label, list(options), defaultValue=default)


def number(
    name: str, label: str, default: float | None, low: float = 0, high: float = 1e12, whole: bool = False
) -> Parameter:
    """Optional where there is no default."""
    kind = QgsProcessingParameterNumber.Type.Integer if whole else QgsProcessingParameterNumber.Type.Double
    parameter = QgsProcessingParameterNumber(
        name, label, kind, default, default is None, low, min(high, 1e9) if whole else high
    )
    if default is not None:
        parameter.setMetadata({"widget_wrapper": {"decimals": 2}})
    return parameter


def bands(name: str = "BANDS", label: str = "") -> Parameter:
    hint = tr(
        "Only to override how the imagery is read: bands, as in blue=1,green=2,red=3,nir=4 or vv=1,vh=2; units, as in "
        "scale=0.0001,offset=-0.1 or units=picture (or db, power, amplitude); and fill, as in nodata=-9999."
    )
    return advanced(explained(text(name, label or tr("Bands")), hint))


def model(optional: bool = True, name: str = "MODEL", label: str = "") -> Parameter:
    label = label or (tr("Model (empty for the best bundled one)") if optional else tr("Model"))
    return QgsProcessingParameterFile(name, label, optional=optional, fileFilter=or_any_file(_model_filter()))


def bundled_model(job: str) -> Parameter:
    return advanced(choice("BUNDLED", tr("Bundled model"), [tr("The best for the imagery"), *CHOICES[job]]))


def area() -> list[Parameter]:
    return [
        advanced(QgsProcessingParameterExtent("EXTENT", tr("Extent"), optional=True)),
        advanced(polygons("MASK", tr("Only inside these polygons"))),
        advanced(number("RESOLUTION", tr("Pixel size in metres (for a basemap only)"), None, 0.001)),
    ]


def labels() -> list[Parameter]:
    """Two parameters, since a field whose parent may be a raster crashes the dialog."""
    kinds = [_TYPES.TypeVector]  # with tables that have no geometry, but columns of coordinates
    return [
        _Labels("LABELS", tr("Labelled points or polygons"), kinds, optional=True),
        QgsProcessingParameterField("FIELD", tr("Class field"), parentLayerParameterName="LABELS", optional=True),
        raster("LABELS_RASTER", tr("Label raster (instead of points or polygons)"), optional=True),
    ]


def raster_output(name: str, label: str, optional: bool = False) -> Parameter:
    return QgsProcessingParameterRasterDestination(name, label, **_wanted(optional))


def virtual_output(name: str, label: str) -> Parameter:
    return _VirtualRaster(name, label)


def polygon_output(name: str, label: str, optional: bool = False) -> Parameter:
    return QgsProcessingParameterVectorDestination(name, label, _TYPES.TypeVectorPolygon, **_wanted(optional))


def feature_output(name: str, label: str) -> Parameter:
    return QgsProcessingParameterVectorDestination(name, label, _TYPES.TypeVectorAnyGeometry, **_wanted(True))


def point_output(name: str, label: str) -> Parameter:
    return QgsProcessingParameterVectorDestination(name, label, _TYPES.TypeVectorPoint)


def table_output(name: str, label: str, optional: bool = False, by_default: bool = False) -> Parameter:
    return QgsProcessingParameterVectorDestination(name, label, _TYPES.TypeVector, **_wanted(optional, by_default))


def model_output(name: str = "OUTPUT", optional: bool = False) -> Parameter:
    return QgsProcessingParameterFileDestination(name, tr("Trained model"), _model_filter(), **_wanted(optional))


def report_output(optional: bool = True) -> Parameter:
    pages = tr("HTML files") + " (*.html)"
    return QgsProcessingParameterFileDestination("REPORT", tr("Report"), pages, **_wanted(optional, by_default=True))


def or_any_file(file_filter: str) -> str:
    """QGIS refuses a path that fits no filter, such as one without an extension."""
    return f"{file_filter};;" + tr("All files") + " (*)"


def _wanted(optional: bool, by_default: bool = False) -> dict[str, Any]:
    return {"optional": optional, "createByDefault": by_default or not optional}


def _model_filter() -> str:
    return tr("ONNX models") + " (*.onnx)"
