"""rsdeep:extractwater."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputNumber

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import cloud_parameters
from rs_deep.plugin import parameters as p
from rs_deep.plugin import water_parameters as water
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class ExtractWater(Algorithm):
    GROUP = "water"

    def displayName(self) -> str:
        return tr("Extract water")

    def shortHelpString(self) -> str:
        return tr(
            "What you need: one image: Sentinel-2, Landsat, HLS, calibrated Sentinel-1, RGB + NIR or plain RGB. Any "
            "band file of a product stands for the whole product. The bands, their units and the model are found "
            "for you.\n"
            "What you get: a map of water (1), land (0) and nodata or thick cloud (255), and the water's area; if "
            "you wish, its probability and its polygons."
        )

    def tags(self) -> list[str]:
        return self.search_words(
            tr("water,lake,river,flood,mask,sentinel,landsat,radar,ndwi"),
            "extraction,detection,mapping,surface,waterbody,bodies,pond,reservoir,coastline,shoreline,sar,mndwi,"
            "drone,segmentation,deep learning,ai,mssresnet",
        )

    def define(self) -> list[Any]:
        return [
            p.raster(),
            *water.mapping_parameters(),
            cloud_parameters.mask(),
            p.raster_output("OUTPUT", tr("Water")),
            p.raster_output("PROBABILITY", tr("Probability of water"), optional=True),
            p.polygon_output("POLYGONS", tr("Water polygons"), optional=True),
            QgsProcessingOutputNumber("WATER_AREA_KM2", tr("Water (km²)")),
            QgsProcessingOutputNumber("UNKNOWN_AREA_KM2", tr("Nodata or cloud (km²)")),
        ]

    def check(self, values: Values) -> None:
        water.check_bands(values)

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.water.extract import extract_water

        result = extract_water(
            values.image(),
            values["OUTPUT"],
            probability=values["PROBABILITY"],
            polygons=values["POLYGONS"],
            cloud_mask=values.image("CLOUD_MASK"),
            feedback=feedback,
            **water.mapping_options(values),
        )
        return {"WATER_AREA_KM2": result.water_area_km2, "UNKNOWN_AREA_KM2": result.unknown_area_km2}
