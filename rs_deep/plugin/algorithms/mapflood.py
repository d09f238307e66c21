"""rsdeep:mapflood."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputNumber

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters as p
from rs_deep.plugin import water_parameters as water
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class MapFlood(Algorithm):
    GROUP = "water"

    def displayName(self) -> str:
        return tr("Map a flood")

    def shortHelpString(self) -> str:
        return tr(
            "What you need: an image from before the flood, or a water mask (1 water, 0 land), and an image from "
            "during it. They may come from different sensors and lie on different grids.\n"
            "What you get: a map of dry land (0), water on both dates (1), flooded (2), receded (3) and unknown "
            "(255), with the areas; if you wish, polygons and the areas in each of your districts."
        )

    def tags(self) -> list[str]:
        return tr("flood,inundation,change,disaster,water,sentinel,radar").split(",")

    def define(self) -> list[Any]:
        return [
            p.raster("BEFORE", tr("Before (imagery or a water mask)")),
            p.raster("AFTER", tr("After")),
            p.polygons("DISTRICTS", tr("Districts")),
            *water.mapping_parameters(),
            p.bands("BEFORE_BANDS", tr("Bands of the image before, if they differ")),
            p.raster_output("OUTPUT", tr("Flood")),
            p.polygon_output("POLYGONS", tr("Flood polygons"), optional=True),
            p.polygon_output("DISTRICT_AREAS", tr("Areas by district"), optional=True),
            QgsProcessingOutputNumber("FLOODED_AREA_KM2", tr("Flooded (km²)")),
            QgsProcessingOutputNumber("RECEDED_AREA_KM2", tr("Receded (km²)")),
            QgsProcessingOutputNumber("PERMANENT_AREA_KM2", tr("Water on both dates (km²)")),
            QgsProcessingOutputNumber("UNKNOWN_AREA_KM2", tr("Nodata or cloud (km²)")),
        ]

    def check(self, values: Values) -> None:
        water.check_bands(values)

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.water.flood import map_flood

        result = map_flood(
            values.image("BEFORE"),
            values.image("AFTER"),
            values["OUTPUT"],
            before_bands=values["BEFORE_BANDS"],
            polygons=values["POLYGONS"],
            districts=values.features("DISTRICTS"),
            district_areas=values["DISTRICT_AREAS"],
            feedback=feedback,
            **water.mapping_options(values),
        )
        return {name.upper(): area for name, area in vars(result).items()}
