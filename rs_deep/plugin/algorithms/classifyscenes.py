"""rsdeep:classifyscenes."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputNumber

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import cloud_parameters
from rs_deep.plugin import parameters as p
from rs_deep.plugin import scene_parameters as scenes
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class ClassifyScenes(Algorithm):
    GROUP = "scenes"

    def displayName(self) -> str:
        return tr("Classify scenes")

    def shortHelpString(self) -> str:
        return tr(
            "What you need: an orthophoto, or satellite imagery of up to 32 m a pixel, with red, green and blue. "
            "The bundled models know 24 kinds of land use from the air and 13 from orbit; Train a scene model gives "
            "you classes of your own.\n"
            "What you get: a grid of cells, or your own polygons, each with its class, a confidence and the "
            "runner-up. Cells unlike anything the model knows are marked uncertain."
        )

    def tags(self) -> list[str]:
        return self.search_words(
            tr("scene,land use,land cover,classification,orthophoto,aerial,jm-net"),
            "lulc,deep learning,ai,cnn,drone,uav,grid,eurosat",
        )

    def define(self) -> list[Any]:
        return [
            p.raster(),
            p.polygons("ZONES", tr("Polygons to classify instead of a grid")),
            *scenes.model_parameters(),
            scenes.cell_size(),
            p.advanced(p.number("OVERLAP", tr("Overlap of cells (%)"), 0, 0, 90)),
            cloud_parameters.finding(),
            cloud_parameters.mask(),
            *p.area(),
            p.polygon_output("OUTPUT", tr("Scenes")),
            p.raster_output("RASTER", tr("Scene raster"), optional=True),
            p.table_output("AREAS", tr("Area by class"), optional=True),
            QgsProcessingOutputNumber("CELLS", tr("Cells")),
            QgsProcessingOutputNumber("UNCERTAIN_CELLS", tr("Uncertain cells")),
        ]

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.scenes.classify import classify_scenes

        result = classify_scenes(
            values.image(),
            values["OUTPUT"],
            zones=values.features("ZONES"),
            cell_size_m=values["CELL_SIZE"],
            overlap=values["OVERLAP"] / 100,
            clouds=values["CLOUDS"],
            cloud_mask=values.image("CLOUD_MASK"),
            raster=values["RASTER"],
            areas=values["AREAS"],
            area=values.area(),
            feedback=feedback,
            **scenes.model_options(values),
        )
        return {"CELLS": result.cells, "UNCERTAIN_CELLS": result.uncertain_cells}
