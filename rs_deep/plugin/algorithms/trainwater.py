"""rsdeep:trainwater."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputNumber, QgsProcessingParameterFile

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters as p
from rs_deep.plugin import water_parameters as water
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.installer.folder import missing
from rs_deep.plugin.values import Values

FINE_TUNE, FULL, CORRECT = range(3)


class TrainWater(Algorithm):
    GROUP = "water"

    def displayName(self) -> str:
        return tr("Train a water model")

    def shortHelpString(self) -> str:
        return tr(
            "What you need: an image, and some points or polygons of water (1) and of land (0) where the bundled "
            "model goes wrong and where it is right. You need not label everything.\n"
            "What you get: a model file for Extract water, a report on labels that were left out of training and on "
            "what changed elsewhere, and if you wish the new map. To see the map change as you click, use Raster > "
            "RS Deep > Teach."
        )

    def tags(self) -> list[str]:
        return self.search_words(
            tr("water,train,fine-tune,deep learning,labels"),
            "training,correct,fix,improve,teach,transfer learning,resnet,mssresnet",
        )

    def define(self) -> list[Any]:
        methods = [
            tr("Fine-tune (minutes)"),
            tr("Train the full ResNet-34 network (hours without a GPU)"),
            tr("Correct (seconds, and needs no torch)"),
        ]
        label, files = tr("ImageNet weights for the full network (empty to fetch them)"), "Safetensors (*.safetensors)"
        return [
            p.raster(),
            *p.labels(),
            p.choice("METHOD", tr("Method"), methods, CORRECT if missing(("torch",)) else FINE_TUNE),
            p.advanced(p.text("WATER_CLASS", tr("Classes that are water (comma-separated)"))),
            p.more_inputs(),
            p.advanced(p.number("STEPS", tr("Training steps"), None, 1, whole=True)),
            p.advanced(QgsProcessingParameterFile("WEIGHTS", label, optional=True, fileFilter=p.or_any_file(files))),
            *water.model_parameters(),
            *p.area(),
            p.model_output(),
            p.raster_output("MAP", tr("Water"), optional=True),
            p.report_output(),
            QgsProcessingOutputNumber("IOU", tr("Water IoU")),
            QgsProcessingOutputNumber("CHANGED", tr("Changed outside the labels")),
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
            water_map=values["MAP"],
            correct=values["METHOD"] == CORRECT,
            full=values["METHOD"] == FULL,
            weights=values["WEIGHTS"],
            area=values.area(),
            steps=values["STEPS"],
            feedback=feedback,
            **water.model_options(values),
        )
        return {"IOU": result.iou, "CHANGED": result.changed}
