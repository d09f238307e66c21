"""rsdeep:mapflood."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputNumber

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.models.names import CHOICES
from rs_deep.plugin import cloud_parameters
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
            "What you need: an image or a water mask (1 water, 0 land) from during the flood, and one from before it. "
            "Polygons of the usual water, or a raster of its occurrence, can stand in for the earlier one. Add more "
            "images of either date to join tiles, or to let radar fill what cloud hid.\n"
            "What you get: a map of dry land (0), water on both dates (1), flooded (2), receded (3) and not observed "
            "(255), with the areas, also by district if you give districts. Assess a flood makes a brief of it."
        )

    def tags(self) -> list[str]:
        return self.search_words(
            tr("flood,inundation,change,disaster,water,sentinel,radar"),
            "flooding,mapping,extent,detection,sar,before,after,emergency",
        )

    def define(self) -> list[Any]:
        usual = tr("In place of an earlier image, or for the ground that it did not see.")
        more = tr("Tiles, or images that fill clouds. Each pixel comes from the first image that saw it.")
        models = [tr("The same as after"), *CHOICES["water"]]
        return [
            p.tiles("BEFORE", tr("Before (imagery or a water mask)"), optional=True),
            p.tiles("AFTER", tr("After (imagery or a water mask)")),
            p.explained(p.rasters("MORE_BEFORE", tr("More images from before"), optional=True), more),
            p.explained(p.rasters("MORE_AFTER", tr("More images from after"), optional=True), more),
            p.explained(p.polygons("USUAL_WATER", tr("Polygons of the usual water")), usual),
            p.explained(p.raster("OCCURRENCE", tr("Water occurrence (0 to 100)"), optional=True), usual),
            p.advanced(p.number("MIN_OCCURRENCE", tr("Least occurrence of the usual water (%)"), 50, 0.01, 100)),
            p.polygons("DISTRICTS", tr("Districts")),
            *water.mapping_parameters(),
            cloud_parameters.mask(label=tr("Your own cloud mask for the image after")),
            cloud_parameters.mask("BEFORE_CLOUD_MASK", tr("Your own cloud mask for the image before")),
            p.bands("BEFORE_BANDS", tr("Bands of the image before, if they differ")),
            p.bands("MORE_BANDS", tr("Bands of more images that are unlike the first")),
            p.advanced(p.model(name="BEFORE_MODEL", label=tr("Model for the image before, if it differs"))),
            p.advanced(p.choice("BEFORE_BUNDLED", tr("Bundled model for the image before"), models)),
            p.raster_output("OUTPUT", tr("Flood")),
            p.polygon_output("POLYGONS", tr("Flood polygons"), optional=True),
            water.implied(p.polygon_output("DISTRICT_AREAS", tr("Areas by district"), optional=True)),
            p.raster_output("SOURCES", tr("Source of each pixel"), optional=True),
            QgsProcessingOutputNumber("FLOODED_AREA_KM2", tr("Flooded (km²)")),
            QgsProcessingOutputNumber("RECEDED_AREA_KM2", tr("Receded (km²)")),
            QgsProcessingOutputNumber("PERMANENT_AREA_KM2", tr("Water on both dates (km²)")),
            QgsProcessingOutputNumber("UNKNOWN_AREA_KM2", tr("Nodata or cloud (km²)")),
            QgsProcessingOutputNumber("OBSERVED_SHARE", tr("Share observed (0 to 1)")),
        ]

    def check(self, values: Values) -> None:
        water.check_bands(values)
        if not any(values[name] for name in ("BEFORE", "MORE_BEFORE", "USUAL_WATER", "OCCURRENCE")):
            raise RsDeepError(
                tr("Give an image from during the flood (AFTER), and one of BEFORE, USUAL_WATER and OCCURRENCE.")
            )

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.water.flood import map_flood

        result = map_flood(
            values.images("BEFORE", "MORE_BEFORE"),
            values.images("AFTER", "MORE_AFTER"),
            values["OUTPUT"],
            usual_water=values.features("USUAL_WATER"),
            occurrence=values.image("OCCURRENCE"),
            min_occurrence=values["MIN_OCCURRENCE"],
            before_bands=values["BEFORE_BANDS"],
            more_bands=values["MORE_BANDS"],
            before_model=values["BEFORE_MODEL"] or [None, *CHOICES["water"]][values["BEFORE_BUNDLED"]],
            polygons=values["POLYGONS"],
            sources=values["SOURCES"],
            districts=values.features("DISTRICTS"),
            district_areas=values["DISTRICT_AREAS"],
            cloud_mask=values.image("CLOUD_MASK"),
            before_cloud_mask=values.image("BEFORE_CLOUD_MASK"),
            feedback=feedback,
            **water.mapping_options(values),
        )
        values.input_name = str(result.date or values.name_of("AFTER"))
        self._destinations.imply("DISTRICT_AREAS", result.district_areas)
        return water.figures(self, result)
