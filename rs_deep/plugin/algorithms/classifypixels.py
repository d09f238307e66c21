"""From an image and labels to a map."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters, pixel_parameters
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values

_TAGS = (
    "supervised,classification,land cover,land use,lulc,random forest,svm,multispectral,radar,drone,landsat,sentinel,"
    "classify,landcover,machine learning,maximum likelihood,training samples,roi,crop,vegetation,teach"
)


class ClassifyPixels(Algorithm):
    GROUP = "pixels"
    NEEDS = ("onnxruntime", "onnx")
    LISTS_BANDS = True

    def displayName(self) -> str:
        return tr("Supervised classification")

    def shortHelpString(self) -> str:
        return tr(
            "What you need: an image (colour, multispectral, radar or hyperspectral) and a few polygons or points of "
            "each class, spread over it. Three or more a class are best.\n"
            "What you get: a land-cover map and a report; if you wish, the confidence, the areas and the model. "
            "There is nothing to tune: a random forest and DWS-MKL are both trained, and validation chooses between "
            "them and sets the smoothing. Where the map is wrong, add a polygon there and run it again."
        )

    def tags(self) -> list[str]:
        return self.search_words(tr("supervised,land cover,random forest,multispectral,training areas"), _TAGS)

    def define(self) -> Iterable[Any]:
        yield parameters.raster()
        yield from parameters.labels()
        yield from pixel_parameters.mapping()
        yield from pixel_parameters.training()
        yield parameters.more_inputs()
        yield pixel_parameters.bands()
        yield from parameters.area()
        yield from pixel_parameters.outputs()
        yield parameters.report_output()
        yield parameters.model_output("MODEL_FILE", optional=True)
        yield from pixel_parameters.scores()

    def check(self, values: Values) -> None:
        values.check_labels()

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.hyperspectral.pixels import classify_pixels

        result = classify_pixels(
            values.image(),
            values.labels(),
            values["OUTPUT"],
            report=values["REPORT"],
            model_file=values["MODEL_FILE"],
            more_sources=values.images("MORE_INPUTS"),
            feedback=feedback,
            **pixel_parameters.training_options(values),
            **pixel_parameters.mapping_options(values),
        )
        return pixel_parameters.score_values(result.confusion)
