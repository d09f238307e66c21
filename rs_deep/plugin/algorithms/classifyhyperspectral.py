"""Classify a hyperspectral image."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters, pixel_parameters
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class ClassifyHyperspectral(Algorithm):
    GROUP = "hyperspectral"
    LISTS_BANDS = True

    def displayName(self) -> str:
        return tr("Classify hyperspectral image")

    def shortHelpString(self) -> str:
        return tr(
            "Gives each pixel a class, and optionally the probability that it is right. A model applies to any image "
            "that covers its wavelengths. Without one, a bundled model makes a first map of built or bare ground, "
            "vegetation and water from a reflectance cube. On a city that it never saw, it got 85 % of the pixels "
            "right. For your own classes and a better map, use Supervised classification."
        )

    def tags(self) -> list[str]:
        return ["hyperspectral", "classification", "land cover", "enmap", "emit", "prisma", "aviris"]

    def define(self) -> Iterable[Any]:
        yield parameters.raster()
        yield parameters.model()
        yield from pixel_parameters.mapping()
        label = tr("Match the brightness to that of the training image")
        yield parameters.advanced(parameters.flag("MATCH_BRIGHTNESS", label, True))
        yield parameters.bands()
        yield from parameters.area()
        yield from pixel_parameters.outputs()

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.hyperspectral.classify import classify_hyperspectral

        classify_hyperspectral(
            values.image(),
            values["OUTPUT"],
            model=values["MODEL"],
            bands=values["BANDS"],
            match_brightness=values["MATCH_BRIGHTNESS"],
            feedback=feedback,
            **pixel_parameters.mapping_options(values),
        )
        return {}
