"""rsdeep:findsimilar."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputNumber, QgsProcessingParameterFeatureSource

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters as p
from rs_deep.plugin import scene_parameters as scenes
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class FindSimilar(Algorithm):
    GROUP = "scenes"

    def displayName(self) -> str:
        return tr("Find similar places")

    def shortHelpString(self) -> str:
        return tr(
            "What you need: imagery with red, green and blue, and a point or a polygon on what you are looking for, "
            "or a few.\n"
            "What you get: a heat map of cells, each with its similarity to your examples and its rank. A second "
            "search of the same image is much faster than the first."
        )

    def tags(self) -> list[str]:
        return self.search_words(
            tr("scene,similar,search,example,retrieval,heat map"),
            "similarity,look alike,more like this,detect,embedding,teach",
        )

    def define(self) -> list[Any]:
        return [
            p.raster(),
            QgsProcessingParameterFeatureSource("EXAMPLES", tr("Examples (points or polygons)")),
            scenes.cell_size(),
            p.bands(),
            *p.area(),
            p.polygon_output("OUTPUT", tr("Similar places")),
            QgsProcessingOutputNumber("CELLS", tr("Cells")),
        ]

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.scenes.similar import find_similar

        result = find_similar(
            values.image(),
            values.features("EXAMPLES") or "",
            values["OUTPUT"],
            bands=values["BANDS"],
            cell_size_m=values["CELL_SIZE"],
            area=values.area(),
            feedback=feedback,
        )
        return {"CELLS": result.cells}
