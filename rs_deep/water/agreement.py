"""Whether a water model's graph does what its card says."""

from __future__ import annotations

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.models.card import disagrees
from rs_deep.models.file import Model

_CORE = 64  # a multiple of every stride


def check_agreement(model: Model) -> None:
    """Run one small window: with a wrong `context_px` in the card, the map would be shifted or cut short."""
    card, file = model.card, model.path.name
    if len(card.classes) != 2:
        raise disagrees(file, "classes")
    shape = model.session.inputs[0].shape
    if len(shape) != 4 or (isinstance(shape[1], int) and shape[1] != len(card.bands)):
        raise disagrees(file, "bands")
    side = 2 * -(-card.context_px // _CORE) * _CORE + _CORE
    try:
        water = model.run({"image": np.zeros((1, len(card.bands), side, side), np.float32)})[0]
    except RsDeepError as error:  # as when the graph crops more than the window has
        raise disagrees(file, "context_px") from error
    if water.shape != (1, 1, *[side - 2 * card.context_px] * 2):
        raise disagrees(file, "context_px")
