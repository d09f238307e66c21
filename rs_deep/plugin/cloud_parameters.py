"""The parameters about cloud, which the water and the scene algorithms share."""

from __future__ import annotations

from typing import Any

from rs_deep.i18n import tr
from rs_deep.plugin import parameters as p


def finding() -> Any:
    hint = tr(
        "In calibrated satellite imagery with a near infrared band. Turn it off if bright ground is taken for cloud."
    )
    return p.advanced(p.explained(p.flag("CLOUDS", tr("Find cloud and its shadow"), default=True), hint))


def mask(name: str = "CLOUD_MASK", label: str = "") -> Any:
    hint = tr("0 for clear ground and 1 for cloud, on any grid, or a product's SCL, QA_PIXEL or Fmask file.")
    return p.advanced(p.explained(p.raster(name, label or tr("Your own cloud mask"), optional=True), hint))
