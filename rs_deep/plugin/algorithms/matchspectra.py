"""The best match in a spectral library."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters as p
from rs_deep.plugin import pixel_parameters
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class MatchSpectra(Algorithm):
    GROUP = "hyperspectral"
    NEEDS = ()
    LISTS_BANDS = True

    def displayName(self) -> str:
        return tr("Match spectra to a library")

    def shortHelpString(self) -> str:
        return tr(
            "You need a reflectance cube and a spectral library, ENVI or CSV; one spectrum of each material is enough. "
            "You get a map of each pixel's best match, whatever its brightness, with 0 for no match; if you wish, "
            "the fit. For minerals, compare absorption features in a range such as 2000 to 2450 nm."
        )

    def tags(self) -> list[str]:
        return [
            "hyperspectral",
            "spectral angle mapper",
            "continuum removal",
            "spectral library",
            "minerals",
            "sam",
            "signature",
            "endmember",
        ]

    def define(self) -> Iterable[Any]:
        yield p.raster()
        yield pixel_parameters.library(tr("Spectral library"))
        yield p.choice("METHOD", tr("Method"), [tr("Spectral angle"), tr("Absorption features (continuum removed)")])
        yield p.number("MAX_ANGLE", tr("Widest angle in degrees (if empty 10, for features 35)"), None, 0, 90)
        yield p.advanced(p.number("FROM_NM", tr("Lowest wavelength (nm)"), None))
        yield p.advanced(p.number("TO_NM", tr("Highest wavelength (nm)"), None))
        yield p.advanced(p.text("LIBRARY_FIELD", tr("Class column of the library's table")))
        yield pixel_parameters.bands()
        yield from p.area()
        yield p.raster_output("OUTPUT", tr("Best match"))
        yield p.raster_output("FIT", tr("Fit"), optional=True)
        yield p.table_output("AREAS", tr("Areas by class"), optional=True)

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.hyperspectral.library import Library
        from rs_deep.hyperspectral.match import METHODS, match_spectra

        match_spectra(
            values.image(),
            Library(values["LIBRARY"], values["LIBRARY_FIELD"]),
            values["OUTPUT"],
            fit=values["FIT"],
            areas=values["AREAS"],
            method=list(METHODS)[values["METHOD"]],
            max_angle_degrees=values["MAX_ANGLE"],
            range_nm=(values["FROM_NM"] or 0, values["TO_NM"] or math.inf),
            bands=values["BANDS"],
            area=values.area(),
            feedback=feedback,
        )
        return {}
