"""A segmentation network run as Deepness runs it: square tiles, cropped overlaps, a threshold and a median."""

from __future__ import annotations

import numpy as np

from rs_deep import compute
from rs_deep.classes import MOST_CLASSES, MapClass, default_colour
from rs_deep.errors import RsDeepError
from rs_deep.foreign.metadata import Metadata
from rs_deep.geo.grid import Pixels, Window
from rs_deep.i18n import tr
from rs_deep.models.session import Session

_PIXEL_COST = 640  # bytes, about those of a U-Net: what another's network takes is not known


class Segmenter:
    def __init__(self, session: Session, metadata: Metadata, file: str, scale: float) -> None:
        self._session, self._metadata, self._scale = session, metadata, scale
        self._input, self._output = session.inputs[0].name, session.outputs[0].name
        batch, bands, height, width = (size if isinstance(size, int) else 0 for size in session.inputs[0].shape)
        self._batch, self.band_count, self._tile = batch or 1, bands, width or metadata.tile or 512
        if not bands or height != width or {len(metadata.mean), len(metadata.deviation)} - {0, 1, bands}:
            raise unsupported(file)
        scores = self._scores(np.zeros((bands, self._tile, self._tile), np.float32))
        if scores.ndim != 3 or scores.shape[1] != scores.shape[2] or len(scores) > MOST_CLASSES:
            raise unsupported(file)
        self._lost = (self._tile - scores.shape[1]) // 2  # on each side
        overlap = int(self._tile * metadata.overlap_percent / 100)
        self.margin = max(overlap // 2, self._lost + metadata.median // 2)
        self.stride = self._tile - 2 * self.margin
        # A coarser output is no centred crop: it would have to be stretched, which Deepness does not do either.
        if self._lost < 0 or self.stride < 1 or 2 * scores.shape[1] <= self._tile or (self._tile - scores.shape[1]) % 2:
            raise unsupported(file)
        self.cost = self._batch * self._tile**2 * (_PIXEL_COST + 8 * len(scores))
        limits = compute.current()
        session.use_idle_threads(limits.workers - limits.at_once(self.cost))
        names = list(metadata.names)
        if len(scores) == 1 and len(names) < 2:
            names = ["background", *(names or ["1"])]
        count = max(2, len(scores))
        names += map(str, range(len(names), count))
        self.classes = tuple(MapClass(index, names[index], default_colour(index)) for index in range(count))

    def __call__(self, pixels: Pixels, core: tuple[slice, slice]) -> list[np.ndarray]:
        rows, columns = core
        wanted = Window(columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start)
        result = np.zeros(wanted.shape, np.uint16)
        for cell in wanted.cells(self.stride, self.stride):
            part, tile = cell.intersection(wanted) or cell, cell.grown(self.margin)
            if pixels.valid[part.slices].any():
                answered = tile.grown(-self._lost)
                labels = self._labels(pixels.data[(..., *tile.slices)], pixels.valid[tile.slices])
                labels = median(labels, pixels.valid[answered.slices], self._metadata.median)
                result[part.within(wanted)] = labels[part.within(answered)]
        return [result]

    def _labels(self, data: np.ndarray, valid: np.ndarray) -> np.ndarray:
        values = np.where(valid, np.clip(data.astype(np.float32) * np.float32(self._scale), 0, 255), 0) / 255
        if self._metadata.mean:
            mean, deviation = (np.reshape(v, (-1, 1, 1)) for v in (self._metadata.mean, self._metadata.deviation))
            values = (values - mean) / deviation
        scores = self._scores(values.astype(np.float32))
        if self._metadata.threshold:
            scores = np.where(scores < self._metadata.threshold, 0, scores)
        return (scores[0] != 0).astype(np.uint16) if len(scores) == 1 else scores.argmax(axis=0)

    def _scores(self, tile: np.ndarray) -> np.ndarray:
        batch = np.repeat(tile[None], self._batch, axis=0)
        scores = np.asarray(self._session.run({self._input: batch}, [self._output])[0][0])
        return scores[None] if scores.ndim == 2 else scores


def median(labels: np.ndarray, valid: np.ndarray, width: int) -> np.ndarray:
    """Of the valid labels in a square around each pixel: the lowest label that at least half of them do not exceed."""
    present = np.flatnonzero(np.bincount(labels[valid]))
    if width == 1 or len(present) < 2:
        return labels
    total, result = _box_sums(valid, width), np.full_like(labels, present[-1])
    for label in present[-2::-1]:
        result[2 * _box_sums(valid & (labels <= label), width) >= total] = label
    return result


def unsupported(file: str) -> RsDeepError:
    message = tr("{file} is neither a segmentation model for square tiles nor a classifier of pixels.")
    return RsDeepError(message.format(file=file))


def _box_sums(mask: np.ndarray, width: int) -> np.ndarray:
    sums = np.pad(mask, (width // 2 + 1, width // 2)).cumsum(axis=0, dtype=np.int32).cumsum(axis=1, dtype=np.int32)
    return sums[width:, width:] - sums[:-width, width:] - sums[width:, :-width] + sums[:-width, :-width]
