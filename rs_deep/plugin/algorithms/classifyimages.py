"""rsdeep:classifyimages."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputNumber

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters as p
from rs_deep.plugin import scene_parameters as scenes
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class ClassifyImages(Algorithm):
    GROUP = "scenes"

    def displayName(self) -> str:
        return tr("Classify a folder of images")

    def shortHelpString(self) -> str:
        return tr(
            "What you need: a folder of image chips, each of one scene. Images without a ground resolution get the "
            "aerial model unless you choose another.\n"
            "What you get: a table with each file's class, a confidence and the runner-up. Files that cannot be "
            "read are named in the log and passed over."
        )

    def tags(self) -> list[str]:
        return self.search_words(
            tr("scene,chips,images,folder,classification"), "photos,pictures,tagging,deep learning"
        )

    def define(self) -> list[Any]:
        return [
            p.folder("FOLDER", tr("Folder of images")),
            *scenes.model_parameters(),
            p.table_output("OUTPUT", tr("Classes of the images")),
            QgsProcessingOutputNumber("IMAGES", tr("Images")),
        ]

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.scenes.folder import classify_images

        result = classify_images(values["FOLDER"], values["OUTPUT"], feedback=feedback, **scenes.model_options(values))
        return {"IMAGES": result.images}
