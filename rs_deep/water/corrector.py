"""A water model corrected by labels, without torch: its network stays as it is, and a small head follows it."""

from __future__ import annotations

import threading
import zlib
from collections import OrderedDict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx

from rs_deep import compute
from rs_deep.engine.blending import Lattice
from rs_deep.engine.joining import origin_of
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Window
from rs_deep.i18n import tr
from rs_deep.learning.sampling import balanced
from rs_deep.models.card import Card
from rs_deep.models.file import read_onnx, save_model
from rs_deep.water.agreement import is_colour
from rs_deep.water.correction import Correction, Points, Taught
from rs_deep.water.detect import Detector
from rs_deep.water.examples import WaterLabels, read_input
from rs_deep.water.inner_maps import Opened
from rs_deep.water.nodes import Nodes
from rs_deep.water.traits import Traits

CELL = 128  # the side of what a network with a margin is run on
_SCENE_WINDOWS, _TRIED_WINDOWS, _SCENE_PIXELS = 16, 256, 3000
_MOST_WINDOWS, _MOST_PIXELS, _BESIDE_PIXELS = 200, 3000, 1500
_SPOT = 16  # pixels: a square of this side, if it is all labelled, counts as much as a click


class _Seen(NamedTuple):
    outputs: list[np.ndarray]
    traits: np.ndarray  # float16

    @property
    def size(self) -> int:
        return self.traits.nbytes + sum(output.nbytes for output in self.outputs)


class Lesson(NamedTuple):
    taught: Taught
    scene: Points  # unlabelled ground, from all over the imagery and from beside the labels
    members: np.ndarray  # the position of each taught pixel among the labels


class Corrector:
    """Remembers what the network made of the last windows, so that the next labels cost little. The detectors share
    one model."""

    def __init__(self, detectors: Sequence[Detector], feedback: Feedback) -> None:
        self._detectors, self.model = detectors, detectors[0].model
        self._seen: OrderedDict[Any, _Seen] = OrderedDict()
        self._lock, self._room = threading.Lock(), compute.current().cache_bytes * 2 // 3
        self._at_labels: dict[Any, tuple[Points, np.ndarray, Points]] = {}
        images, context = list(self._spread(feedback)), self.model.card.context_px
        if not images:
            raise RsDeepError(tr("All labels lie on nodata."))
        self._opened = Opened(self.model, images[0])
        places = [_drawn(_known(image, context), _SCENE_PIXELS // len(images)) for image in images]
        results: list[Any] = []
        samples: list[list[np.ndarray]] = []
        for image, (rows, columns) in zip(images, places):
            feedback.check()
            feedback.progress(len(results) / len(images))
            results.append(self._opened.run(image))
            samples.append([])
            for item, values in zip(self._opened.maps, results[-1][1]):
                ratio = values.shape[3] / (image.shape[3] - 2 * item.crop)
                y, x = (((side + context - item.crop) * ratio).astype(int) for side in (rows, columns))
                samples[-1].append(values[0][:, y, x])
        self._traits = Traits(self._opened, list(map(np.hstack, zip(*samples))), self.model.path.name)
        seen = (self._see(image, result) for image, result in zip(images, results))
        self._scene = _joined([self._points(item, *place) for item, place in zip(seen, places)])

    def lesson(self, labels: WaterLabels, feedback: Feedback) -> Lesson:
        """A sample of the labelled pixels, each as every window that holds it sees it."""
        found, chosen = labels.found, np.sort(balanced(labels.wet, _MOST_PIXELS))
        shrinks = np.array([detector.inputs.shrink for detector in self._detectors])[found.image]
        _, group, sizes = np.unique(found.groups, return_inverse=True, return_counts=True)
        weights = 1 / np.minimum(sizes[group], (_SPOT * shrinks) ** 2)
        weights *= (np.bincount(labels.wet, minlength=2) / np.bincount(labels.wet[chosen], minlength=2).clip(1))[
            labels.wet.astype(int)
        ]
        windows = [
            (index, window, chosen[found.image[chosen] == index][inside])
            for index, detector in enumerate(self._detectors)
            for here in [chosen[found.image[chosen] == index]]
            for window, inside in _windows(detector, found.rows[here], found.columns[here]).items()
        ]
        kept, used = self._at_labels, {}
        parts: list[tuple[Points, np.ndarray, Points]] = []
        for position in np.random.default_rng(0).permutation(len(windows))[:_MOST_WINDOWS]:
            index, window, members = windows[position]
            key = (index, window, found.rows[members].tobytes(), found.columns[members].tobytes())
            if key not in kept:
                feedback.check()
                feedback.progress(len(parts) / min(len(windows), _MOST_WINDOWS))
                kept[key] = self._read(self._detectors[index], window, found.rows[members], found.columns[members])
            points, valid, beside = used[key] = kept[key]
            parts.append((points, members[valid], beside))
        self._at_labels, members = used, np.concatenate([part[1] for part in parts])
        if not len(members):
            raise RsDeepError(tr("All labels lie on nodata."))
        side = _SPOT * shrinks[members]
        spots = [found.image[members], found.rows[members] // side, found.columns[members] // side, labels.wet[members]]
        taught = Taught(
            _joined([part[0] for part in parts]),
            labels.wet[members],
            weights[members] / np.bincount(members)[members],
            np.unique(np.stack(spots), axis=1, return_inverse=True)[1].ravel(),
        )
        around = [Points(*(values[: _BESIDE_PIXELS // len(parts)] for values in part[2])) for part in parts]
        return Lesson(taught, _joined([self._scene, *around]), members)

    def detector(self, detector: Detector, correction: Correction | None) -> Detector:
        """One that maps as the saved model would, without running the network on a window twice."""
        add, start, name = Nodes("head"), "start", self.model.path.name
        if correction:
            correction.add_nodes(add, start, add.widened("traits"), self._opened.margin)
        head = add.session([start], ["water"], name) if correction else None

        def run(feeds: Mapping[str, Any], outputs: Any = None) -> list[np.ndarray]:
            (water, *others), traits = self._see(feeds["image"])
            return [head.run({start: water, "traits": traits})[0] if head else water, *others]

        session: Any = _Answering(run)
        card = _unskipping(self.model.card) if correction else self.model.card
        return replace(detector, model=replace(self.model, card=card, session=session))

    def save(self, correction: Correction, card: Card, path: Path) -> None:
        model, opened = onnx.load_from_string(read_onnx(self.model.path)[0]), self._opened
        head, start = Nodes(f"{opened.prefix}head"), f"{opened.prefix}start"
        for names in (names for node in model.graph.node for names in (node.input, node.output)):
            names[:] = [start if name == "water" else name for name in names]
        correction.add_nodes(head, start, self._traits.name, opened.margin)
        for nodes in (opened.nodes, self._traits.nodes, head):
            nodes.add_to(model.graph)
        save_model(model, _unskipping(replace(card, settings={**card.settings, "corrected": True})), path)

    def _spread(self, feedback: Feedback) -> Iterator[np.ndarray]:
        """The inputs of windows that have data, from all over the imagery."""
        draws, tried, count = np.random.default_rng(0), set(), 0
        for attempt in range(_TRIED_WINDOWS):
            feedback.check()
            index = attempt % len(self._detectors)
            detector = self._detectors[index]
            place = (draws.integers(side, size=1) for side in detector.image.grid.window.shape)
            window = next(iter(_windows(detector, *place)))
            if count < _SCENE_WINDOWS and (index, window) not in tried:
                tried.add((index, window))
                image = _upright(detector, window)
                if _known(image, self.model.card.context_px).any():
                    count += 1
                    yield image

    def _read(
        self, detector: Detector, window: Window, rows: np.ndarray, columns: np.ndarray
    ) -> tuple[Points, np.ndarray, Points]:
        """Those of these pixels that are valid, which those are, and others of the window."""
        image, shrink, context = _upright(detector, window), detector.inputs.shrink, self.model.card.context_px
        known, seen = _known(image, context), self._see(image)
        rows, columns = (rows - window.y) // shrink - context, (columns - window.x) // shrink - context
        rows = len(known) - 1 - rows if detector.image.grid.is_south_up else rows
        valid = known[rows, columns]
        return (
            self._points(seen, rows[valid], columns[valid]),
            valid,
            self._points(seen, *_drawn(known, _BESIDE_PIXELS)),
        )

    def _points(self, seen: _Seen, rows: np.ndarray, columns: np.ndarray) -> Points:
        traits = seen.traits[0][:, (rows + self._opened.margin) // 2, (columns + self._opened.margin) // 2]
        return Points(traits.T.astype(np.float32), seen.outputs[0][0, 0, rows, columns])

    def _see(self, image: np.ndarray, result: Any = None) -> _Seen:
        """On any thread."""
        key = (image.shape, zlib.crc32(image.data), image[..., ::32, ::32].tobytes())
        seen = self._seen.get(key)
        if seen is None:
            outputs, maps = result or self._opened.run(image)
            seen = _Seen(outputs, self._traits(maps).clip(-99, 99).astype(np.float16))
        with self._lock:
            self._seen[key] = seen
            self._seen.move_to_end(key)
            while sum(item.size for item in self._seen.values()) > self._room:
                self._seen.popitem(last=False)
        return seen


class _Answering(NamedTuple):
    """Stands where a model has its session."""

    run: Any

    def use_idle_threads(self, idle: int) -> None:
        """Its answers are mostly kept ones, which need no help."""


def _unskipping(card: Card) -> Card:
    """The user's water may be of any brightness in the near infrared."""
    return replace(card, settings={**card.settings, "skips_settled": False}) if is_colour(card) else card


def _windows(detector: Detector, rows: np.ndarray, columns: np.ndarray) -> dict[Window, np.ndarray]:
    """Windows in which the model sees these pixels as it does in a map, each with the positions of its own."""
    grid, card, shrink = detector.image.grid, detector.model.card, detector.inputs.shrink
    origin, stride, side = origin_of(grid), card.settings["stride"], CELL * shrink
    if is_colour(card):
        lattice = Lattice(card.settings["window_px"], stride, stride, shrink, origin)
        spans = [lattice.spans(grid.width, 0), lattice.spans(grid.height, 1)]
    else:
        firsts = (-(start % (stride * shrink)) for start in origin)
        spans = [
            [range(at, at + side) for at in range(first, end, side)] for first, end in zip(firsts, grid.window[2:])
        ]
    found = {}
    for tall in spans[1]:
        inside = np.flatnonzero((rows >= tall.start) & (rows < tall.stop))
        for wide in spans[0] if len(inside) else ():
            if len(own := inside[(columns[inside] >= wide.start) & (columns[inside] < wide.stop)]):
                core = Window(wide.start, tall.start, len(wide), len(tall))
                found[core.grown(card.context_px * shrink).aligned(stride * shrink, origin)] = own
    return found


def _upright(detector: Detector, window: Window) -> np.ndarray:
    step = -1 if detector.image.grid.is_south_up else 1
    return np.ascontiguousarray(read_input(detector, window)[None, :, ::step])


def _known(image: np.ndarray, context: int) -> np.ndarray:
    """Of the pixels that the model answers for."""
    return image[0, :, context : image.shape[2] - context, context : image.shape[3] - context].any(axis=0)


def _drawn(known: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    places = np.flatnonzero(known)
    return np.divmod(np.random.default_rng(0).choice(places, count) if len(places) else places, known.shape[1])


def _joined(parts: Sequence[Points]) -> Points:
    return Points(*map(np.concatenate, zip(*parts)))
