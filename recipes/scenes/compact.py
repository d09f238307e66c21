"""Store scene models in int8, in place, to fit the plugin's ZIP: python -m recipes.scenes.compact FILE..."""

from __future__ import annotations

import sys
from pathlib import Path

import onnx
import torch
from onnx import numpy_helper

from rs_deep.learning.torch_export import INTEGER_STEPS, rounded, shrink, unshrink
from rs_deep.models.file import read_card, save_model

# JM-Net's last layer holds over half its weights, and its outputs are averaged, so it bears the coarsest steps.
_POOLED, _POOLED_STEPS = [2048, 512, 1, 1], 10


def compact(path: Path) -> None:
    """JM-Net loses nothing to coarser steps, which zip better. MobileNet loses over a point."""
    model, card = onnx.load(path), read_card(path)
    unshrink(model.graph)
    for tensor in model.graph.initializer:
        if list(tensor.dims) == _POOLED:
            whole, scale = rounded(torch.tensor(numpy_helper.to_array(tensor)), _POOLED_STEPS)
            tensor.CopyFrom(numpy_helper.from_array((whole * scale).numpy(), tensor.name))
    shrink(model.graph, 0, INTEGER_STEPS if card.settings.get("network") == "jmnet" else 127)
    save_model(model, card, path)


if __name__ == "__main__":
    for file in sys.argv[1:]:
        compact(Path(file))
