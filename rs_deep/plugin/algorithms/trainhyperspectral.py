"""Train a hyperspectral model."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters, pixel_parameters
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class TrainHyperspectral(Algorithm):
    GROUP = "hyperspectral"
    NEEDS = ("onnx",)
    LISTS_BANDS = True

    def displayName(self) -> str:
        return tr("Train hyperspectral model")

    def shortHelpString(self) -> str:
        return tr(
            "Learns your classes from a hyperspectral or multispectral image and labelled points, polygons or pixels, "
            "or from an ENVI spectral library. Ten points a class are enough to start; spread them over the image. "
            "There is nothing to tune: how much spatial context helps is found by validation on held-out blocks, "
            "and the report gives that accuracy. Apply the model with Classify hyperspectral image."
        )

    def tags(self) -> list[str]:
        return ["hyperspectral", "training", "classification", "svm", "dws-mkl", "spectral library", "enmap", "emit"]

    def define(self) -> Iterable[Any]:
        yield parameters.raster(optional=True)
        yield from parameters.labels()
        yield parameters.more_inputs()
        yield pixel_parameters.bands()
        yield parameters.advanced(pixel_parameters.library(tr("Spectral library (instead of labels)"), optional=True))
        yield parameters.advanced(parameters.text("LIBRARY_FIELD", tr("Class column of the library's table")))
        yield from pixel_parameters.training()
        yield parameters.advanced(parameters.number("DEPTH", tr("Depth (empty to choose it)"), None, 1, 8, whole=True))
        yield parameters.advanced(parameters.number("WIDTH", tr("Width (empty to choose it)"), None, 1, 8, whole=True))
        yield parameters.model_output()
        yield parameters.report_output()
        yield from pixel_parameters.scores()

    def check(self, values: Values) -> None:
        if not values["LIBRARY"]:
            values.check_labels()
        elif values["LABELS"] is not None or values["LABELS_RASTER"] is not None:
            raise RsDeepError(tr("Give either labels or a spectral library, not both."))

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.hyperspectral.library import Library
        from rs_deep.hyperspectral.train import train_hyperspectral

        library = values["LIBRARY"]
        confusion = train_hyperspectral(
            values.images("INPUT", "MORE_INPUTS"),
            Library(library, values["LIBRARY_FIELD"] or values["FIELD"]) if library else values.labels(),
            values["OUTPUT"],
            report=values["REPORT"],
            depth=values["DEPTH"],
            width=values["WIDTH"],
            feedback=feedback,
            **pixel_parameters.training_options(values),
        ).confusion
        return pixel_parameters.score_values(confusion)
