"""What a model made for Deepness says about itself. Needs neither numpy nor onnxruntime."""

from __future__ import annotations

import ast
import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr


@dataclass(frozen=True)
class Metadata:
    names: tuple[str, ...]
    resolution_m: float | None
    tile: int | None
    overlap_percent: float
    mean: tuple[float, ...]
    deviation: tuple[float, ...]
    threshold: float
    median: int  # the filter's width: odd, and 1 for none


def read_metadata(entries: Mapping[str, str], file: str) -> Metadata:
    """Every key is optional; the defaults are those of Deepness."""

    def read(default: Any, convert: Any, *keys: str) -> Any:
        key = next((key for key in keys if key in entries), None)
        try:
            return default if key is None else convert(_decode(entries[key]))
        except (ValueError, TypeError, KeyError, IndexError, AttributeError, SyntaxError, RecursionError) as error:
            message = tr("The model {file} is damaged: its card cannot be read ({reason}).")
            raise RsDeepError(message.format(file=file, reason=key)) from error

    kind = entries.get("model_type", "Segmentor").strip('"')
    if kind.lower() != "segmentor":
        raise RsDeepError(tr("{file} is a {kind} model: only segmentation models run.").format(file=file, kind=kind))
    mean = read((), lambda values: tuple(_within(value, -1e9, 1e9) for value in values), "standardization_mean")
    deviation = read((), lambda values: tuple(_within(value, 1e-9, 1e9) for value in values), "standardization_std")
    return Metadata(
        names=read((), _names, "class_names", "names"),
        resolution_m=read(None, lambda value: _within(value, 1e-3, 1e9) / 100, "resolution"),
        tile=read(None, lambda value: int(_within(value, 8, 4096)), "tile_size", "tiles_size"),
        overlap_percent=read(15, lambda value: _within(value, 0, 90), "tiles_overlap"),
        mean=mean if deviation else (),
        deviation=deviation if mean else (),
        threshold=read(0.5, lambda value: _within(value, 0, 1), "seg_thresh"),
        median=read(9, lambda value: int(_within(value, 0, 255)) | 1, "seg_small_segment"),
    )


def _decode(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return ast.literal_eval(text)  # Ultralytics writes a Python dictionary


def _names(value: Any) -> tuple[str, ...]:
    by_index = {int(index): str(name) for index, name in (value[0] if isinstance(value, list) else value).items()}
    return tuple(by_index[index] for index in range(len(by_index)))


def _within(value: Any, low: float, high: float) -> float:
    if not (math.isfinite(float(value)) and low <= float(value) <= high):
        raise ValueError(value)
    return float(value)
