"""The parameters that the algorithms for single pixels share."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingOutputNumber, QgsProcessingParameterFile

from rs_deep.i18n import tr
from rs_deep.plugin import parameters as p
from rs_deep.plugin.values import Values

if TYPE_CHECKING:
    from rs_deep.report.metrics import Confusion


def bands() -> Any:
    parameter = p.bands()
    first = tr("To use only some bands, begin with their numbers, as in 1-60,72.")
    return p.explained(parameter, f"{first} {parameter.help()}")


def library(label: str, optional: bool = False) -> Any:
    files = p.or_any_file(tr("Spectral libraries") + " (*.sli *.hdr *.csv)")
    return QgsProcessingParameterFile("LIBRARY", label, optional=optional, fileFilter=files)


def training() -> list[Any]:
    methods = [tr("The best in validation"), "DWS-MKL", tr("Random forest"), tr("Blend of DWS-MKL and the forest")]
    return [
        p.advanced(p.flag("SPATIAL", tr("Use spatial context where it helps"), True)),
        p.advanced(p.choice("METHOD", tr("Method"), methods)),
    ]


def training_options(values: Values) -> dict[str, Any]:
    from rs_deep.hyperspectral.classifier import METHODS

    return {"bands": values["BANDS"], "spatial": values["SPATIAL"], "method": METHODS[values["METHOD"]]}


def mapping() -> list[Any]:
    label = tr("Id for pixels unlike any class (empty for the likeliest class)")
    return [
        p.number("MIN_AREA", tr("Smallest area to keep (m²)"), 0),
        p.advanced(p.number("UNKNOWN_ID", label, None, whole=True)),
    ]


def outputs() -> list[Any]:
    return [
        p.raster_output("OUTPUT", tr("Classes")),
        p.raster_output("CONFIDENCE", tr("Confidence"), optional=True),
        p.table_output("AREAS", tr("Areas by class"), optional=True),
    ]


def mapping_options(values: Values) -> dict[str, Any]:
    return {
        "confidence": values["CONFIDENCE"],
        "areas": values["AREAS"],
        "min_area_m2": values["MIN_AREA"],
        "unknown_id": values["UNKNOWN_ID"],
        "area": values.area(),
    }


def scores() -> list[Any]:
    return [
        QgsProcessingOutputNumber("OVERALL_ACCURACY", tr("Overall accuracy")),
        QgsProcessingOutputNumber("KAPPA", tr("Kappa")),
    ]


def score_values(confusion: Confusion) -> dict[str, float | None]:
    figures = {"OVERALL_ACCURACY": confusion.overall, "KAPPA": confusion.kappa}
    return {name: value if math.isfinite(value) else None for name, value in figures.items()}
