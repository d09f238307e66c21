"""A map against reference labels."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

from qgis.core import QgsProcessingOutputNumber

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class AssessAccuracy(Algorithm):
    NEEDS = ()

    def displayName(self) -> str:
        return tr("Assess accuracy")

    def shortHelpString(self) -> str:
        return tr(
            "You need a class map, raster or polygons, and labels that it was not trained on. You get a report with "
            "the confusion matrix, the accuracy of each class, and areas with confidence intervals. Labels that are "
            "numbers are matched with the map's class ids, and texts with its class names."
        )

    def tags(self) -> list[str]:
        return self.search_words(
            tr("accuracy,validation,confusion matrix,kappa,area,report"),
            "assessment,error matrix,ground truth,evaluate,precision,recall,f1,olofsson",
        )

    def define(self) -> Iterable[Any]:
        yield parameters.class_map("INPUT", tr("Map"))
        yield from parameters.labels()
        yield parameters.advanced(parameters.text("MAP_FIELD", tr("Class field of a polygon map (empty for class)")))
        zero = [tr("A class if the map has a class 0"), tr("Unlabelled"), tr("A class")]
        yield parameters.advanced(parameters.choice("ZERO", tr("The value 0 is"), zero))
        design = [tr("A random sample if they are points"), tr("Chosen by hand"), tr("A random sample")]
        yield parameters.advanced(parameters.choice("DESIGN", tr("The labels are"), design))
        yield parameters.report_output(optional=False)
        yield parameters.table_output("TABLE", tr("Matrix and areas"), optional=True)
        yield QgsProcessingOutputNumber("OVERALL_ACCURACY", tr("Overall accuracy"))
        yield QgsProcessingOutputNumber("KAPPA", tr("Kappa"))
        yield QgsProcessingOutputNumber("SAMPLES", tr("Samples"))
        yield QgsProcessingOutputNumber("TRAINED_SAMPLES", tr("Samples that the map was trained on"))
        yield QgsProcessingOutputNumber("WEIGHTED_ACCURACY", tr("Area-weighted accuracy"))
        yield QgsProcessingOutputNumber("WEIGHTED_ACCURACY_MARGIN", tr("Half of its 95 % confidence interval"))

    def check(self, values: Values) -> None:
        values.check_labels()

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.accuracy.assess import assess_accuracy

        result = assess_accuracy(
            values.class_map("INPUT"),
            values.labels(),
            values["REPORT"],
            table=values["TABLE"],
            map_field=values["MAP_FIELD"] or "class",
            zero_is_class=(None, False, True)[values["ZERO"]],
            random_sample=(None, False, True)[values["DESIGN"]],
            feedback=feedback,
        )
        figures = {
            "OVERALL_ACCURACY": result.confusion.overall,
            "KAPPA": result.confusion.kappa,
            "SAMPLES": result.confusion.total,
            "TRAINED_SAMPLES": result.trained_samples,
            "WEIGHTED_ACCURACY": result.areas.overall if result.areas else math.nan,
            "WEIGHTED_ACCURACY_MARGIN": result.areas.overall_margin if result.areas else math.nan,
        }
        return {name: value if math.isfinite(value) else None for name, value in figures.items()}
