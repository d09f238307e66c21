"""Cloud and its shadow as ukis-csmask's six-band networks see them at 30 m. Needs the ukis-csmask package."""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
import onnx
import onnxruntime
from scipy.special import softmax


@cache
def _network(surface: bool) -> tuple[Any, np.ndarray, np.ndarray]:
    """The network is convolutional, so its fixed size is lifted: most of our scenes are smaller."""
    folder, name = files("ukis_csmask"), f"model_6b_{'l2a' if surface else 'l1c'}"
    model = onnx.load_from_string((folder / f"{name}.onnx").read_bytes())
    model.graph.ClearField("value_info")
    for value in (*model.graph.input, *model.graph.output):
        value.type.tensor_type.ClearField("shape")
    statistics = json.loads((folder / f"{name}.json").read_text())["data"]["dataset_statistics"]["img"]
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    mean, deviation = np.array(statistics, np.float32)[..., None, None]
    return onnxruntime.InferenceSession(model.SerializeToString(), options), mean, deviation


def chances(bands: np.ndarray, surface: bool) -> np.ndarray:
    """The probabilities of clear ground, cloud and shadow."""
    (session, mean, deviation), (height, width) = _network(surface), bands.shape[1:]
    padded = np.pad(bands, [(0, 0), (16, 16 + -height % 32), (16, 16 + -width % 32)], "reflect")
    logits = session.run(None, {"input": ((padded[None] - mean) / deviation).astype(np.float32)})[0][0]
    return softmax(logits[:, 16 : 16 + height, 16 : 16 + width], axis=0)
