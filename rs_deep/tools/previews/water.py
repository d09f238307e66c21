"""The water map as the labels so far would correct it."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from rs_deep.feedback import Feedback
from rs_deep.geo.area import Area
from rs_deep.geo.part import Part
from rs_deep.packages import require
from rs_deep.raster.labels import Labels
from rs_deep.raster.opening import open_image
from rs_deep.raster.source import ImageSource
from rs_deep.tools.previews.reduced import Kept, Reduced, reduced_window
from rs_deep.tools.previews.sketch import Sketch, doubt_of
from rs_deep.water.classes import UNKNOWN, WATER, not_observed, water_classes
from rs_deep.water.detect import Detector, make_detector
from rs_deep.water.examples import read_water_labels

_MOST_PIXELS = 2_400_000


class WaterPreview:
    """In a view of up to 2,400,000 pixels, it is the map of `train_water` with `correct`."""

    def __init__(self, source: ImageSource, bands: str | None, model: str | Path | None, feedback: Feedback) -> None:
        require("onnxruntime", "onnx")
        from rs_deep.water.corrector import Corrector

        self._detector = make_detector(open_image(source, feedback), bands, model, feedback)
        self._corrector = Corrector([self._detector], feedback)
        self._level: tuple[int, Detector] | None = None
        self._fitted: tuple[Any, Any] = (None, None)

    def draw(self, labels: Labels | None, view: Area, feedback: Feedback) -> Sketch:
        from rs_deep.water.correction import fit_correction

        if labels is not self._fitted[0]:
            found = read_water_labels([self._detector], labels, None, feedback) if labels else None
            self._fitted = labels, fit_correction(*self._corrector.lesson(found, feedback)[:2]) if found else None
        whole, factor, shrink = view.window(self._detector.image.grid), 1, self._detector.inputs.shrink
        while whole.width * whole.height > _MOST_PIXELS * factor**2:
            factor = 2 * factor if factor >= shrink else shrink
        detector = self._corrector.detector(self._reduced(factor), self._fitted[1])
        window = reduced_window(whole, factor, detector.image.grid)
        classes, doubt = np.zeros((2, *window.shape), np.uint8)
        for part, result, known in detector.windows(Part(window), feedback, probability=True):
            if result:
                seen = True if known is None else known
                classes[part.slices] = np.where(result[0] == UNKNOWN, 2, result[0] == WATER) * seen
                doubt[part.slices] = doubt_of(np.abs(2 * result[1] - 1), 0.8) * seen * (result[0] != UNKNOWN)
        colours = water_classes()[WATER].colour, not_observed().colour
        return Sketch(detector.image.grid.crop(window), classes, colours, doubt, factor > shrink)

    def _reduced(self, factor: int) -> Detector:
        if self._level is None or self._level[0] != factor:
            whole = self._detector
            image: Any = Kept(Reduced(whole.image, factor))
            coarse = Detector(whole.reading, image, whole.model, replace(whole.inputs, shrink=1))
            self._level = factor, replace(whole, image=image) if factor == 1 else coarse
        return self._level[1]
