"""Classify a hyperspectral image."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class ClassifyHyperspectral(Algorithm):
    GROUP = "hyperspectral"

    def displayName(self) -> str:
        return tr("Classify hyperspectral image")

    def shortHelpString(self) -> str:
        return tr(
            "Gives each pixel a class, and optionally the probability that it is right. A model applies to any image "
            "that covers its wavelengths. Without one, a bundled model makes a first map of impervious surface, "
            "vegetation, soil and water from a reflectance cube. On a city that it never saw, it got 84 % of the "
            "pixels right, but missed nine tenths of the bare soil. "
            "For your own classes and a better map, use Train hyperspectral model."
        )

    def tags(self) -> list[str]:
        return ["hyperspectral", "classification", "land cover", "enmap", "emit", "prisma", "aviris"]

    def define(self) -> Iterable[Any]:
        yield parameters.raster()
        yield parameters.model()
        yield parameters.bands()
        yield from parameters.area()
        yield parameters.raster_output("OUTPUT", tr("Classes"))
        yield parameters.raster_output("CONFIDENCE", tr("Confidence"), optional=True)

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.hyperspectral.classify import classify_hyperspectral

        classify_hyperspectral(
            values.image(),
            values["OUTPUT"],
            model=values["MODEL"],
            bands=values["BANDS"],
            confidence=values["CONFIDENCE"],
            area=values.area(),
            feedback=feedback,
        )
        return {}
