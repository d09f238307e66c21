"""What a water network computes on the way to its answer, found by the structure of its graph."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
import onnx

from rs_deep.models.file import Model, read_onnx
from rs_deep.models.session import Session
from rs_deep.water.agreement import is_colour
from rs_deep.water.nodes import Nodes, declared

OURS = "correction"  # begins the names in a graph that a correction added
_FAR = "/far/"  # and those of a far view, whose maps are too coarse to tell one pixel from the next
_MARGIN = 8  # pixels of context that the planes below need
_FLOOR = 0.015  # keeps the logarithm of the dark from following noise
_FEWEST_CHANNELS = 8  # a map of fewer is the image again, or an answer
_SIDE = 64  # a multiple of every stride of an MSSResNet


class InnerMap(NamedTuple):
    name: str
    crop: int  # the pixels of the input, on each side, that it does not cover


class Opened:
    """A model that also gives maps: three planes of the image itself at half its resolution, then its inner maps.

    The inner maps are those that a coarse level hands to a finer one, and a transformer's tokens. `sample` is an input
    from the imagery at hand: a map that it leaves unmoved belongs to a band that is missing.
    """

    def __init__(self, model: Model, sample: np.ndarray) -> None:
        card, graph = model.card, onnx.load_from_string(read_onnx(model.path)[0])
        self.prefix = f"{OURS}{sum(node.output[0].endswith('/start') for node in graph.graph.node)}/"
        self.margin = _MARGIN * (card.context_px >= _MARGIN)
        self.outputs = [item.name for item in graph.graph.output]
        self.nodes, crop = Nodes(f"{self.prefix}planes"), card.context_px - self.margin
        self.planes = [InnerMap(name, crop) for name in _planes(self.nodes, crop)]
        names = _candidates(graph.graph)
        self.nodes.add_to(graph.graph)
        graph.graph.output.extend(declared([*(item.name for item in self.planes), *names]))
        self._session = Session(graph.SerializeToString(), model.path.name)
        step = card.settings["stride"] if is_colour(card) else _SIDE
        small = step + 2 * -(-card.context_px // step) * step
        blanks = (np.zeros((*sample.shape[:2], side, side), np.float32) for side in (small, small + step))
        probes = [self._session.run({"image": image}, names) for image in (*blanks, sample, 0 * sample) if names]
        self.inner = []
        for name, narrow, wide, seen, blank in zip(names, *probes):
            if narrow.ndim == 4 and narrow.shape[1] >= _FEWEST_CHANNELS and wide.shape[3] > narrow.shape[3]:
                lost = round(small - narrow.shape[3] * step / (wide.shape[3] - narrow.shape[3]))
                if 0 <= lost <= 2 * crop and lost % 4 == 0 and not np.array_equal(seen, blank):
                    self.inner.append(InnerMap(name, lost // 2))

    @property
    def maps(self) -> list[InnerMap]:
        return self.planes + self.inner

    def run(self, image: np.ndarray) -> tuple[list[np.ndarray], list[np.ndarray]]:
        """The model's own outputs, and the maps."""
        results = self._session.run({"image": image}, [*self.outputs, *(item.name for item in self.maps)])
        return results[: len(self.outputs)], results[len(self.outputs) :]


def _candidates(graph: onnx.GraphProto) -> list[str]:
    makers = {name: node.op_type for node in graph.node for name in node.output}
    takers = (node for node in graph.node if node.input and not node.output[0].startswith((OURS, _FAR)))
    names = (
        node.input[0]
        for node in takers
        if node.op_type == "Resize" or (node.op_type == "Conv" and makers.get(node.input[0]) == "Reshape")
    )
    given = {item.name for item in graph.output}
    return [name for name in dict.fromkeys(names) if name in makers and name not in given]


def _planes(add: Nodes, crop: int) -> list[str]:
    """The logarithms of the bands over 2 and over 10 pixels, and of how much they vary over 6. Nodata is left out."""
    image = add.cropped("image", crop)
    known = add("Sign", add("ReduceMax", add("Abs", image), axes=[1]))
    logs = add("Mul", add("Log", add("Add", add("Relu", image), _FLOOR)), known)
    share, sums, squares = (add.pooled(maps, 2, 2) for maps in (known, logs, add("Mul", logs, logs)))

    def mean(maps: str, side: int) -> str:
        maps, count = (add.pooled(item, side) if side > 1 else item for item in (maps, share))
        return add("Div", maps, add("Max", count, 1e-3))

    near = mean(sums, 3)
    variance = add("ReduceMean", add("Relu", add("Sub", mean(squares, 3), add("Mul", near, near))), axes=[1])
    return [mean(sums, 1), mean(sums, 5), add("Log", add("Add", variance, 1e-4))]
