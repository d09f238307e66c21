"""Matrix products for the engine's threads, in onnxruntime.

numpy's BLAS may start threads of its own, which then spin beside the engine's: with MKL that halves the speed.
"""

from __future__ import annotations

from functools import cache

import numpy as np

from rs_deep import compute
from rs_deep.models.file import IR_VERSION, OPSET
from rs_deep.models.protobuf import encoded
from rs_deep.models.session import Session

_FLOAT_TENSOR = encoded({1: encoded({1: 1})})


def product(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """left @ right of two float32 matrices, on the calling thread."""
    return _session().run({"a": left, "b": right})[0]


@cache
def _session() -> Session:
    """The field numbers are those of onnx.proto, since running a model must not need the onnx package."""
    a, b, c = (encoded({1: name, 2: _FLOAT_TENSOR}) for name in (b"a", b"b", b"c"))
    node = encoded({1: b"a"}) + encoded({1: b"b", 2: b"c", 4: b"MatMul"})
    graph = encoded({1: node, 2: b"product", 11: a}) + encoded({11: b, 12: c})
    with compute.using(device="cpu"):
        return Session(encoded({1: IR_VERSION, 7: graph, 8: encoded({2: OPSET})}), "product")
