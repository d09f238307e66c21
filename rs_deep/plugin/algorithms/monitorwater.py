"""rsdeep:monitorwater."""

from __future__ import annotations

from typing import Any

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters as p
from rs_deep.plugin import water_parameters as water
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class MonitorWater(Algorithm):
    GROUP = "water"

    def displayName(self) -> str:
        return tr("Monitor water")

    def shortHelpString(self) -> str:
        return tr(
            "What you need: images or water masks of one place on several dates, from any sensors. Dates are read "
            "from their metadata or their names, and tiles of one date are joined. Add polygons of your lakes for a "
            "series of each.\n"
            "What you get: a map of how often each pixel was water (0 to 1) on the dates when it was seen, a table "
            "of the water's area by date with an estimate of what cloud hid, and a plot of it."
        )

    def tags(self) -> list[str]:
        return self.search_words(
            tr("water,time series,frequency,occurrence,reservoir,drought"),
            "monitoring,multitemporal,seasonal,permanent,trend,lake,level",
        )

    def define(self) -> list[Any]:
        return [
            p.rasters("INPUTS", tr("Imagery of each date")),
            p.polygons("LAKES", tr("Lakes")),
            p.advanced(p.field("LAKE_FIELD", tr("Field with the lakes' names"), "LAKES")),
            *water.mapping_parameters(),
            p.raster_output("OUTPUT", tr("Water frequency")),
            p.table_output("TABLE", tr("Water area by date"), optional=True, by_default=True),
            water.implied(p.table_output("LAKE_TABLE", tr("Water area by lake"), optional=True)),
            p.raster_output("COUNT", tr("Dates observed"), optional=True),
            p.report_output(),
        ]

    def check(self, values: Values) -> None:
        water.check_bands(values)

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.water.monitor import lake_table_beside, monitor_water

        lakes = values.features("LAKES")
        observations = monitor_water(
            values.images("INPUTS"),
            values["OUTPUT"],
            table=values["TABLE"],
            report=values["REPORT"],
            count=values["COUNT"],
            lakes=lakes,
            lake_field=values["LAKE_FIELD"],
            lake_table=values["LAKE_TABLE"],
            feedback=feedback,
            **water.mapping_options(values),
        )
        if dates := [str(item.date) for item in observations if item.date]:
            values.input_name = " – ".join(dict.fromkeys([dates[0], dates[-1]]))
        self._destinations.imply("LAKE_TABLE", lake_table_beside(values["OUTPUT"]) if lakes else None)
        return {}
