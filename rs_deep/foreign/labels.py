"""The class labels inside a graph that skl2onnx exported, read without the onnx package."""

from __future__ import annotations

import struct
from collections import defaultdict
from typing import Any

from rs_deep.models.protobuf import fields, integers

# Field numbers of onnx.proto.
_GRAPH, _NODE, _INITIALIZER = 7, 1, 5
_INPUT, _OPERATOR, _ATTRIBUTE = 1, 4, 5
_ATTRIBUTE_NAME, _INTS, _STRINGS = 1, 8, 9
_TYPE, _INT32S, _TEXTS, _INT64S, _TENSOR_NAME, _RAW = 2, 5, 6, 7, 8, 9
_RAW_FORMATS = {6: "<i", 7: "<q"}


def class_labels(model: bytes) -> list[Any]:
    """Those of the last node that lists labels or picks from a table of them; empty where there is none."""
    graph = _message(_message(memoryview(model))[_GRAPH][0])
    tables = {bytes(name): table for table in map(_message, graph[_INITIALIZER]) for name in table[_TENSOR_NAME]}
    for node in map(_message, reversed(graph[_NODE])):
        for attribute in map(_message, node[_ATTRIBUTE]):
            if bytes(attribute[_ATTRIBUTE_NAME][0]).startswith(b"classlabels"):
                return _values(attribute[_STRINGS], attribute[_INTS])
        if bytes(node[_OPERATOR][0]) == b"ArrayFeatureExtractor" and (table := tables.get(bytes(node[_INPUT][0]))):
            layout = _RAW_FORMATS.get(integers(table[_TYPE][0])[0])
            if table[_RAW] and layout:
                return [value for (value,) in struct.iter_unpack(layout, table[_RAW][0])]
            return _values(table[_TEXTS], table[_INT32S] + table[_INT64S])
    return []


def _values(texts: list[memoryview], numbers: list[memoryview]) -> list[Any]:
    return [str(text, "utf-8", "replace") for text in texts] or [value for part in numbers for value in integers(part)]


def _message(content: memoryview) -> dict[int, list[memoryview]]:
    message = defaultdict(list)
    for number, value in fields(content, with_integers=True):
        message[number].append(value)
    return message
