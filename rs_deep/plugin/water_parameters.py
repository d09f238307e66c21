"""The parameters that the water algorithms share."""

from __future__ import annotations

from typing import Any

from rs_deep.i18n import tr
from rs_deep.plugin import cloud_parameters
from rs_deep.plugin import parameters as p
from rs_deep.plugin.values import Values


def model_parameters() -> list[Any]:
    return [p.bands(), p.advanced(p.model()), p.bundled_model("water")]


def mapping_parameters() -> list[Any]:
    return [
        p.number("MIN_AREA", tr("Smallest area to keep (m²)"), 0),
        p.advanced(p.raster("DEM", tr("Elevation in metres (rules out water on slopes)"), optional=True)),
        p.advanced(p.number("MAX_SLOPE", tr("Steepest slope with water (degrees)"), 15, 0, 89)),
        cloud_parameters.finding(),
        *model_parameters(),
        *p.area(),
    ]


def implied(table: Any) -> Any:
    return p.explained(table, tr("If you give the polygons and skip this, it is written beside the main result."))


def figures(algorithm: Any, result: Any) -> dict[str, Any]:
    """The algorithm's numbers, from the result's fields of the same names."""
    outputs = algorithm.outputDefinitions()
    return {item.name(): getattr(result, item.name().lower()) for item in outputs if item.type() == "outputNumber"}


def model_options(values: Values) -> dict[str, Any]:
    return {"bands": values["BANDS"], "model": values.model("water")}


def mapping_options(values: Values) -> dict[str, Any]:
    return {
        "min_area_m2": values["MIN_AREA"],
        "elevation": values.image("DEM"),
        "max_slope_degrees": values["MAX_SLOPE"],
        "clouds": values["CLOUDS"],
        "area": values.area(),
        **model_options(values),
    }


def check_bands(values: Values) -> None:
    from rs_deep.reading.given import parse_bands

    for name in ("BANDS", "BEFORE_BANDS", "MORE_BANDS"):
        parse_bands(values[name] or "")
