"""ResNet-34's ImageNet weights, from a file or from the model hub of their makers."""

from __future__ import annotations

import http.client
import json
import math
import os
import tempfile
import urllib.request
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.paths import cache_folder

NAME = "timm/resnet34.a1_in1k"
_HUB = "https://huggingface.co"
_MOST_BYTES, _CHUNK, _PATIENCE_S = 200 << 20, 1 << 18, 20
_TYPES = {"F32": "<f4", "F16": "<f2"}

Shapes = Mapping[str, tuple[int, ...]]


def imagenet_weights(shapes: Shapes, file: str | Path | None, feedback: Feedback) -> dict[str, np.ndarray] | None:
    """Those of `file`, or else the hub's, which are kept. None, with a warning, where the hub is out of reach."""
    if file:
        return read_weights(Path(file), shapes)
    kept = kept_file()
    try:
        return read_weights(kept, shapes)
    except RsDeepError:
        pass
    try:
        return _fetch(kept, shapes, feedback)
    except (OSError, ValueError, http.client.HTTPException, RsDeepError) as error:
        feedback.check()
        message = tr(
            "The ImageNet weights of {name} could not be fetched ({reason}), so the network starts from random ones "
            "and needs far more labels. To start from them offline, give their file in WEIGHTS."
        )
        feedback.warn(message.format(name=NAME, reason=str(error).rstrip(".")))
        return None


def kept_file() -> Path:
    return cache_folder() / "weights" / f"{NAME.partition('/')[2]}.safetensors"


def read_weights(path: Path, shapes: Shapes) -> dict[str, np.ndarray]:
    """A safetensors file is a length, a table in JSON and the numbers, so reading one runs no code."""
    try:
        with path.open("rb") as stream:
            length = int.from_bytes(stream.read(8), "little")
            table, weights = json.loads(stream.read(min(length, 1 << 20))), {}
            for name, shape in shapes.items():
                stream.seek(8 + length + table[name]["data_offsets"][0])
                values = np.fromfile(stream, _TYPES[table[name]["dtype"]], math.prod(shape))
                if tuple(table[name]["shape"]) != shape or not np.isfinite(values).all():
                    raise ValueError(name)
                weights[name] = values.reshape(shape).astype(np.float32)
    except (OSError, ValueError, KeyError, TypeError, IndexError, OverflowError, RecursionError) as error:
        message = tr("{file} is not a whole .safetensors file of ResNet-34's weights.")
        raise RsDeepError(message.format(file=path.name)) from error
    return weights


def _fetch(path: Path, shapes: Shapes, feedback: Feedback) -> dict[str, np.ndarray]:
    """The hub's own variables name a mirror, or forbid the download."""
    if os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "true", "yes", "on"):
        raise ValueError("HF_HUB_OFFLINE")
    address = f"{(os.environ.get('HF_ENDPOINT') or _HUB).rstrip('/')}/{NAME}/resolve/main/model.safetensors"
    if not address.startswith(("https://", "http://")):
        raise ValueError("HF_ENDPOINT")
    feedback.info(tr("Fetching the ImageNet weights (87 MB) from {address}.").format(address=address))
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        part = Path(folder) / path.name
        with urllib.request.build_opener().open(address, timeout=_PATIENCE_S) as answer, part.open("wb") as stream:
            total = int(answer.headers.get("Content-Length") or 0) or _MOST_BYTES
            while stream.tell() < _MOST_BYTES and (chunk := answer.read(_CHUNK)):
                stream.write(chunk)
                feedback.check()
                feedback.progress(min(1, stream.tell() / total))
        weights = read_weights(part, shapes)
        part.replace(path)
    return weights
