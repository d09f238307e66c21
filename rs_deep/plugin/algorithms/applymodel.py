"""Someone else's ONNX model on a raster."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class ApplyModel(Algorithm):
    LISTS_BANDS = True

    def displayName(self) -> str:
        return tr("Apply model")

    def shortHelpString(self) -> str:
        return tr(
            "You need imagery and an ONNX file: a segmentation model made for Deepness, or a scikit-learn classifier "
            "exported with skl2onnx. You get a class map on the imagery's grid. Deepness models expect 8-bit values, "
            "so other imagery needs a scale."
        )

    def tags(self) -> list[str]:
        return self.search_words(
            tr("onnx,deepness,scikit-learn,segmentation,model"),
            "deep learning,neural network,ai,inference,pretrained,unet,pytorch",
        )

    def differences(self) -> str:
        return "never"

    def define(self) -> Iterable[Any]:
        yield parameters.raster()
        yield parameters.model(optional=False)
        yield parameters.number("SCALE", tr("Scale (stored values are multiplied by it)"), None)
        yield parameters.advanced(parameters.text("BANDS", tr("Band numbers in the model's order, such as 3,2,1")))
        label = tr("Pixel size in metres (empty for the model's, 0 for the imagery's)")
        yield parameters.advanced(parameters.number("RESOLUTION", label, None))
        yield from (item for item in parameters.area() if item.name() != "RESOLUTION")
        yield parameters.raster_output("OUTPUT", tr("Classes"))

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.foreign.apply import apply_model

        apply_model(
            values.image(),
            values["OUTPUT"],
            model=values["MODEL"],
            bands=values["BANDS"],
            scale=values["SCALE"],
            resolution_m=values["RESOLUTION"],
            area=values.area(),
            feedback=feedback,
        )
        return {}
