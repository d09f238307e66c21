"""A model at work on the engine's windows."""

from __future__ import annotations

from typing import Any

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.geo.grid import Pixels, Window
from rs_deep.hyperspectral.features import Encoder, Features, describe
from rs_deep.hyperspectral.inputs import Inputs
from rs_deep.hyperspectral.lattice import first_best, sparsely
from rs_deep.hyperspectral.novelty import CHECKED, UNKNOWN, familiarity
from rs_deep.i18n import tr
from rs_deep.models.file import Model
from rs_deep.models.product import product
from rs_deep.raster.image import Image

_CPU_BATCH = {True: 2048, False: 1024}  # pixels whose kernel values stay in the cache, with few bands and with many
_DEVICE_BATCH = 1 << 16
_READ_BYTES = 32 << 20


class Planes:
    """The image as the engine sees it: encoded once as it is read, so that what is cached of a cube is small."""

    dtype = np.dtype(np.float32)

    def __init__(self, image: Image, encoder: Encoder) -> None:
        self._image, self._encoder = image, encoder
        self.grid, self.block, self.bands = image.grid, image.block, range(encoder.planes)

    def read(self, window: Window) -> Pixels:
        row_bytes = window.width * len(self._image.bands) * self._image.dtype.itemsize
        rows = max(1, _READ_BYTES // (row_bytes * self.block[1])) * self.block[1]
        parts = (self._image.read(part) for part in window.split(window.right, rows))
        data, valid = zip(*((self._encoder(*part, product), part.valid) for part in parts))
        if len(data) == 1:
            return Pixels(data[0], valid[0])
        return Pixels(np.concatenate(data, axis=1), np.concatenate(valid))


class Predict:
    """Gives each pixel's position among the classes, from 1, and if it is `wanted`, the confidence.

    With `unknown`, pixels that are unlike every class get the position after the last.
    """

    def __init__(self, model: Model, inputs: Inputs, wanted: bool, unknown: bool) -> None:
        self._session, self._inputs, self._wanted, self._unknown = model.session, inputs, wanted, unknown
        self._classes, self._file = len(model.card.classes), model.path.name
        self.align = 1 + inputs.sparse
        self.margin = inputs.context_px + (4 - inputs.context_px % 2) * inputs.sparse
        self._doubting = (wanted or unknown) and knows_novelty(model)
        self._feeds = {CHECKED: np.ones(1, np.int64)} if knows_novelty(model) and not self._doubting else {}

    def __call__(self, pixels: Pixels, core: tuple[slice, slice]) -> tuple[np.ndarray, np.ndarray | None]:
        inputs, spreading, margin = self._inputs, self._inputs.spreading, self._inputs.spreading.reach
        np.copyto(pixels.data, 0, where=~pixels.valid)  # past the image's edge
        # The lattice needs an anchor beyond the margin, and stays on even rows and columns.
        margin += (2 - margin % 2) * inputs.sparse
        rows, columns = (slice(side.start - margin - side.start % self.align, side.stop + margin) for side in core)
        valid = pixels.valid[rows, columns]
        features = describe(pixels.data, pixels.valid, (rows, columns), len(inputs.projection.matrix), inputs.described)
        if inputs.sparse:
            components = features.components[0].reshape(-1, *valid.shape)
            own = sparsely(lambda chosen: self._run(features, chosen), components, valid, self._classes)
        else:
            own = self._run(features, np.arange(valid.size)).reshape(-1, *valid.shape)
        inner: Any = (..., *(slice(a.start - b.start, a.stop - b.start) for a, b in zip(core, (rows, columns))))
        chances = own[: self._classes]
        prior = spreading.prior(chances, features.components[1], valid) if spreading.steps else chances
        evidence = spreading.evidence(chances[inner], prior[inner])
        best = first_best(evidence)
        familiar = own[-1][inner] if self._doubting else np.float32(1)
        if self._unknown:
            best[familiar < UNKNOWN] = self._classes + 1
        return best, spreading.confidence(evidence) * familiar if self._wanted else None

    def _run(self, features: Features, chosen: np.ndarray) -> np.ndarray:
        """[classes, chosen pixels], and under them the familiarity if it is needed."""
        step = _CPU_BATCH[features.few] if self._session.device == "cpu" else _DEVICE_BATCH
        result = np.empty((self._classes + self._doubting, len(chosen)), np.float32)
        for start in range(0, len(chosen), step):
            batch = np.s_[..., start : start + step]
            feeds = {"features": features.components[: self._inputs.scales].take(chosen[batch], axis=2)}
            if self._inputs.extras:
                feeds["extras"] = features.extras.take(chosen[batch], axis=1)
            chances, *others = self._session.run({**feeds, **self._feeds})
            if chances.shape != (feeds["features"].shape[2], self._classes):
                message = tr("The model {file} does not give the classes of its card.")
                raise RsDeepError(message.format(file=self._file))
            result[: self._classes][batch] = chances.T
            if self._doubting:
                result[-1][batch] = others[0]
        if self._doubting:
            result[-1] = familiarity(result[-1])
        return result


def knows_novelty(model: Model) -> bool:
    return [item.name for item in model.session.outputs[1:2]] == ["novelty"]
