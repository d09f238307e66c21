"""Random points with which to assess a map."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from qgis.core import QgsProcessingOutputNumber

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters as p
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class SampleMap(Algorithm):
    NEEDS = ()

    def displayName(self) -> str:
        return tr("Sample a map")

    def shortHelpString(self) -> str:
        return tr(
            "You need a class map, raster or polygons. You get random points in each class, as many as the margin of "
            "error needs. Write each point's true class in the field reference, then give the points to Assess "
            "accuracy for an honest accuracy and areas with confidence intervals."
        )

    def tags(self) -> list[str]:
        return self.search_words(
            tr("accuracy,validation,stratified,random,sample,points"),
            "sampling,assessment,ground truth,reference,olofsson",
        )

    def define(self) -> Iterable[Any]:
        yield p.class_map("INPUT", tr("Map"))
        yield p.number("MARGIN", tr("Margin of error of the overall accuracy (± %)"), 5, 0.1, 50)
        yield p.advanced(p.number("EXPECTED", tr("Expected accuracy (%)"), 80, 1, 99))
        yield p.advanced(p.number("MIN_PER_CLASS", tr("Fewest points in a class"), 30, 2, whole=True))
        yield p.advanced(p.number("SEED", tr("Random seed"), 0, whole=True))
        yield p.advanced(p.text("MAP_FIELD", tr("Class field of a polygon map (empty for class)")))
        yield p.advanced(p.flag("ZERO", tr("0 is a class, even if the map does not name it")))
        yield p.point_output("OUTPUT", tr("Sample"))
        yield QgsProcessingOutputNumber("SAMPLES", tr("Samples"))

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.accuracy.stratified import sample_map

        result = sample_map(
            values.class_map("INPUT"),
            values["OUTPUT"],
            margin_percent=values["MARGIN"],
            expected_percent=values["EXPECTED"],
            least_per_class=values["MIN_PER_CLASS"],
            seed=values["SEED"],
            map_field=values["MAP_FIELD"] or "class",
            zero_is_class=values["ZERO"],
            feedback=feedback,
        )
        return {"SAMPLES": sum(result.counts.values())}
