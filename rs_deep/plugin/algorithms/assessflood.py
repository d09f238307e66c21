"""rsdeep:assessflood."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputNumber

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters as p
from rs_deep.plugin import water_parameters as water
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class AssessFlood(Algorithm):
    GROUP = "water"
    NEEDS = ()

    def displayName(self) -> str:
        return tr("Assess a flood")

    def shortHelpString(self) -> str:
        return tr(
            "What you need: the result of Map a flood, and whichever of these you have, in any CRS: districts, layers "
            "of buildings, roads or fields, a raster of people per pixel, and an elevation model.\n"
            "What you get: a brief that prints on one page, with the flooded area, the people and the features under "
            "water, in all and by district; if you wish, the affected features and the water's depth."
        )

    def tags(self) -> list[str]:
        return self.search_words(
            tr("flood,impact,exposure,damage,population,depth,report,disaster"),
            "affected,buildings,roads,people,emergency",
        )

    def define(self) -> list[Any]:
        return [
            p.raster("FLOOD", tr("Flood map")),
            p.polygons("DISTRICTS", tr("Districts")),
            p.field("DISTRICT_FIELD", tr("Field with the districts' names"), "DISTRICTS"),
            p.vectors("ASSETS", tr("Buildings, roads and other layers")),
            p.raster("POPULATION", tr("People per pixel"), optional=True),
            p.raster("DEM", tr("Elevation in metres (for the water's depth)"), optional=True),
            p.advanced(p.text("TITLE", tr("Title of the brief"))),
            p.report_output(),
            water.implied(p.polygon_output("TABLE", tr("Impact by district"), optional=True)),
            p.feature_output("AFFECTED", tr("Affected features")),
            p.raster_output("DEPTH", tr("Water depth"), optional=True),
            QgsProcessingOutputNumber("FLOODED_AREA_KM2", tr("Flooded (km²)")),
            QgsProcessingOutputNumber("OBSERVED_SHARE", tr("Share observed (0 to 1)")),
            QgsProcessingOutputNumber("AFFECTED_PEOPLE", tr("People affected")),
            QgsProcessingOutputNumber("AFFECTED_FEATURES", tr("Number of affected features")),
            QgsProcessingOutputNumber("FLOODED_LENGTH_KM", tr("Flooded lines (km)")),
            QgsProcessingOutputNumber("FLOODED_ASSETS_HA", tr("Flooded polygons (ha)")),
        ]

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.output.style import plain_style
        from rs_deep.water.impact.assess import assess_flood
        from rs_deep.water.impact.tables import AFFECTED_COLOUR

        result = assess_flood(
            values.image("FLOOD"),
            values["REPORT"],
            districts=values.features("DISTRICTS"),
            district_field=values["DISTRICT_FIELD"],
            assets=values.layers("ASSETS"),
            population=values.image("POPULATION"),
            elevation=values.image("DEM"),
            title=values["TITLE"],
            table=values["TABLE"],
            affected=values["AFFECTED"],
            depth=values["DEPTH"],
            feedback=feedback,
        )
        values.input_name = str(result.date or values.input_name)
        self._destinations.imply("TABLE", result.table)
        self._destinations.split(
            "AFFECTED", {kind: plain_style(kind, AFFECTED_COLOUR) for kind in result.mixed_dimensions}
        )
        return water.figures(self, result)
