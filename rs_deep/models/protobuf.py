"""What to know of an ONNX file, and to mend in it, before onnxruntime sees it, without the onnx package."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

# From onnx.proto: by field number, the messages of each message through which a tensor can be reached.
_NESTED = {
    "model": {7: "graph", 25: "function"},
    "function": {7: "node", 11: "attribute"},
    "graph": {1: "node", 5: "tensor", 15: "sparse"},
    "node": {5: "attribute"},
    "attribute": {5: "tensor", 6: "graph", 10: "tensor", 11: "graph", 22: "sparse", 23: "sparse"},
    "sparse": {1: "tensor", 2: "tensor"},
}
_GRAPH, _OPSET, _METADATA, _EXTERNAL_DATA = 7, 8, 14, 13
_FIXED_BYTES = {1: 8, 5: 4}


def metadata(model: bytes) -> dict[str, str]:
    """The model's metadata. Raises `ValueError` for anything that is not a whole ONNX model."""
    parts = list(fields(memoryview(model)))
    if not any(number == _GRAPH for number, _ in parts):
        raise ValueError("no graph")
    entries = (dict(fields(value)) for number, value in parts if number == _METADATA)
    return {str(entry.get(1, b""), "utf-8"): str(entry.get(2, b""), "utf-8") for entry in entries}


def refers_to_other_files(model: bytes) -> bool:
    pending = [("model", memoryview(model))]
    while pending:
        kind, message = pending.pop()
        for number, value in fields(message):
            if kind == "tensor" and number == _EXTERNAL_DATA:
                return True
            if number in _NESTED.get(kind, ()):
                pending.append((_NESTED[kind][number], value))
    return False


def without_opset_22(model: bytes) -> bytes:
    """Opset 22 adds only bfloat16 to 21. skl2onnx writes it, and the onnxruntime that Windows gets refuses it."""
    changed = bytearray(model)
    for number, opset in fields(memoryview(changed)):
        parts = dict(fields(opset, with_integers=True)) if number == _OPSET else {}
        if bytes(parts.get(1, b"")) in (b"", b"ai.onnx") and bytes(parts.get(2, b"")) == bytes([22]):
            parts[2][0] = 21
    return bytes(changed)


def fields(message: memoryview, with_integers: bool = False) -> Iterator[tuple[int, memoryview]]:
    """The number and bytes of each field that holds a message or a string, and if asked an integer."""
    at = 0
    while at < len(message):
        key, at = _varint(message, at)
        wire_type = key & 7
        if wire_type == 0:
            start, at = at, _varint(message, at)[1]
            if with_integers:
                yield key >> 3, message[start:at]
        elif wire_type == 2:
            length, at = _varint(message, at)
            yield key >> 3, message[at : at + length]
            at += length
        elif wire_type in _FIXED_BYTES:
            at += _FIXED_BYTES[wire_type]
        else:
            raise ValueError("unknown wire type")
        if at > len(message) or key < 8:
            raise ValueError("broken field")


def integers(field: memoryview) -> list[int]:
    """The one integer, or the packed integers, of a field."""
    values, at = [], 0
    while at < len(field):
        value, at = _varint(field, at)
        values.append(value - (value >> 63 << 64))
    return values


def encoded(parts: Mapping[int, int | bytes]) -> bytes:
    """From field numbers and their values, of which no integer or length is over 127."""
    return b"".join(
        bytes([number << 3, value]) if isinstance(value, int) else bytes([number << 3 | 2, len(value)]) + value
        for number, value in parts.items()
    )


def _varint(message: memoryview, at: int) -> tuple[int, int]:
    value = 0
    for count, byte in enumerate(message[at : at + 10]):
        value |= (byte & 127) << 7 * count
        if byte < 128:
            return value, at + count + 1
    raise ValueError("broken number")
