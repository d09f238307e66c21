"""rsdeep:trainscenes."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputNumber

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters as p
from rs_deep.plugin import scene_parameters as scenes
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class TrainScenes(Algorithm):
    GROUP = "scenes"

    def displayName(self) -> str:
        return tr("Train a scene model")

    def shortHelpString(self) -> str:
        return tr(
            "What you need: about ten examples of each of your classes: points or polygons on an image, or a folder "
            "with a subfolder of images for each class. On an image, one class is enough.\n"
            "What you get: in seconds, a model file for Classify scenes, and a report of its accuracy on examples "
            "that were left out. It can map the image in the same run."
        )

    def tags(self) -> list[str]:
        return self.search_words(
            tr("scene,train,few-shot,svm,fine-tune,jm-net,labels"), "training,transfer learning,own classes,custom"
        )

    def define(self) -> list[Any]:
        return [
            p.raster(optional=True),
            *p.labels(),
            p.folder("FOLDER", tr("Folder with a subfolder for each class (instead of imagery)"), optional=True),
            p.advanced(
                p.choice(
                    "METHOD",
                    tr("Method"),
                    [
                        tr("Features and SVM (seconds)"),
                        tr("Fine-tune (minutes)"),
                        tr("JM-Net from scratch (needs hundreds of examples)"),
                    ],
                )
            ),
            p.more_inputs(),
            p.bands(),
            scenes.cell_size(),
            p.advanced(p.number("EPOCHS", tr("Epochs of a network's training"), None, 1, whole=True)),
            p.model_output(),
            p.report_output(),
            p.polygon_output("MAP", tr("Scenes"), optional=True),
            QgsProcessingOutputNumber("OVERALL_ACCURACY", tr("Overall accuracy")),
        ]

    def check(self, values: Values) -> None:
        if bool(values["FOLDER"]) == bool(values["INPUT"]):
            raise RsDeepError(tr("Give either imagery with labels (INPUT) or a folder of examples (FOLDER)."))
        if values["INPUT"]:
            values.check_labels()

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.scenes.train import METHODS, train_scenes

        sources = values["FOLDER"] or values.images("INPUT", "MORE_INPUTS")
        result = train_scenes(
            sources,
            None if values["FOLDER"] else values.labels(),
            values["OUTPUT"],
            report=values["REPORT"],
            scene_map=values["MAP"],
            method=METHODS[values["METHOD"]],
            bands=values["BANDS"],
            cell_size_m=values["CELL_SIZE"],
            epochs=values["EPOCHS"],
            feedback=feedback,
        )
        return {"OVERALL_ACCURACY": result.accuracy}
