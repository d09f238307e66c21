"""rsdeep:trainwater."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputNumber

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters as p
from rs_deep.plugin import water_parameters as water
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class TrainWater(Algorithm):
    GROUP = "water"

    def displayName(self) -> str:
        return tr("Train a water model")

    def shortHelpString(self) -> str:
        return tr(
            "What you need: an image, and some points or polygons of water (1) and of land (0) where the bundled "
            "model goes wrong and where it is right. You need not label everything.\n"
            "What you get: a model file for Extract water, and a report on labels that were left out of training."
        )

    def tags(self) -> list[str]:
        return tr("water,train,fine-tune,deep learning,labels").split(",")

    def define(self) -> list[Any]:
        return [
            p.raster(),
            *p.labels(),
            p.advanced(p.text("WATER_CLASS", tr("Classes that are water (comma-separated)"))),
            p.more_inputs(),
            p.advanced(
                p.choice(
                    "METHOD",
                    tr("Method"),
                    [tr("Fine-tune (minutes)"), tr("Train the full ResNet-34 network (hours without a GPU)")],
                )
            ),
            p.advanced(p.number("STEPS", tr("Training steps"), None, 1, whole=True)),
            *water.model_parameters(),
            p.model_output(),
            p.report_output(),
            QgsProcessingOutputNumber("IOU", tr("Water IoU")),
        ]

    def check(self, values: Values) -> None:
        values.check_labels()
        water.check_bands(values)

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.water.train import train_water

        result = train_water(
            values.images("INPUT", "MORE_INPUTS"),
            values.labels(),
            values["OUTPUT"],
            report=values["REPORT"],
            water_class=values["WATER_CLASS"],
            full=values["METHOD"] == 1,
            steps=values["STEPS"],
            feedback=feedback,
            **water.model_options(values),
        )
        return {"IOU": result.iou}
