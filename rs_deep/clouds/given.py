"""A raster in which the user has marked cloud."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.extents import overlaps
from rs_deep.geo.grid import Grid, Window
from rs_deep.i18n import tr
from rs_deep.raster.codes import as_codes
from rs_deep.raster.opening import open_raster
from rs_deep.raster.quality import ALPHA, IGNORED, Mask, quality_kind
from rs_deep.raster.source import ImageSource
from rs_deep.raster.warp import warp

_PLAIN = (0, 1, 2, 3, 255)  # masks number thick cloud, thin cloud and shadow in several ways, all above 0


class GivenClouds:
    """Where the mask has no data, the ground counts as clear, unless it marks no cloud in any other way."""

    def __init__(self, source: ImageSource, grid: Grid, feedback: Feedback) -> None:
        image = open_raster(source).with_zero_valid()
        kinds = (quality_kind(name) for name in (image.bands[0].name, image.name, image.files[0].stem))
        kind = next((kind for kind in kinds if kind not in (None, ALPHA, IGNORED)), None)
        self._codes, self._name = Mask(1, kind) if kind else None, image.name
        if not kind:
            # An untagged 255 beside other codes is hidden, whether it stands for cloud or for nothing known.
            image, values = as_codes(image, lone=0, backgrounds=(-1,))
            if 0 not in values and len(values) > 1:
                raise self._refusal()
        is_placed = image.grid.transform and grid.transform
        if len(image.bands) != 1 or (is_placed and not overlaps(image.grid, grid)):
            raise RsDeepError(
                tr("The cloud mask {name} must be one band that overlaps the imagery.").format(name=image.name)
            )
        self._laid = warp(replace(image, masks=()), grid)
        message = (
            tr("Cloud is taken from {name}, by the codes of {kind}.") if kind else tr("Cloud is where {name} is not 0.")
        )
        feedback.info(message.format(name=image.name, kind=(kind or "").upper()))

    def hidden(self, window: Window) -> np.ndarray:
        (values,), valid = self._laid.read(window)
        if self._codes:
            return valid & ~self._codes.is_clear(values)
        if not np.isin(values[valid], _PLAIN).all():
            raise self._refusal()
        return valid & (values != 0)

    def _refusal(self) -> RsDeepError:
        message = tr(
            "{name} is no cloud mask: it must hold 0 for clear ground and 1, 2, 3 or 255 for cloud and shadow. "
            "A product's own mask is read if it has SCL, QA_PIXEL, QA60 or Fmask in its name."
        )
        return RsDeepError(message.format(name=self._name))
