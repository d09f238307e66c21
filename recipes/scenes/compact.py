"""Store scene models in int8, in place, to fit the plugin's ZIP: python -m recipes.scenes.compact FILE..."""

from __future__ import annotations

import sys
from pathlib import Path

import onnx

from rs_deep.learning.torch_export import INTEGER_STEPS, shrink, unshrink
from rs_deep.models.file import read_card, save_model


def compact(path: Path) -> None:
    """JM-Net loses nothing to coarser steps, which zip better. MobileNet loses over a point."""
    model, card = onnx.load(path), read_card(path)
    unshrink(model.graph)
    shrink(model.graph, 0, INTEGER_STEPS if card.settings.get("network") == "jmnet" else 127)
    save_model(model, card, path)


if __name__ == "__main__":
    for file in sys.argv[1:]:
        compact(Path(file))
