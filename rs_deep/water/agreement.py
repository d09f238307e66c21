"""Whether a water model's graph does what its card says."""

from __future__ import annotations

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.models.card import Card, damaged, disagrees
from rs_deep.models.file import Model

_CORE = 64  # a multiple of every stride of an MSSResNet
_MOST_WINDOW_PX = 1024


def is_colour(card: Card) -> bool:
    """A colour model sees whole windows, which are blended. The others see `context_px` around each pixel."""
    return "window_px" in card.settings


def check_agreement(model: Model) -> None:
    """Run one small window: with a wrong `context_px` in the card, the map would be shifted or cut short."""
    card, file = model.card, model.path.name
    if not _has_settings(card):
        raise damaged(file, "settings")
    if len(card.classes) != 2:
        raise disagrees(file, "classes")
    shape, planes = model.session.inputs[0].shape, len(card.bands) + 2 * is_colour(card)
    if not card.bands or len(shape) != 4 or (isinstance(shape[1], int) and shape[1] != planes):
        raise disagrees(file, "bands")
    side = 2 * -(-card.context_px // _CORE) * _CORE + _CORE
    size = (card.settings["stride"], card.settings["window_px"]) if is_colour(card) else (side, side)
    entry = "window_px" if is_colour(card) and not card.context_px else "context_px"
    try:
        water = model.run({"image": np.zeros((1, planes, *size), np.float32)})[0]
    except RsDeepError as error:  # as when the graph crops more than the window has
        raise disagrees(file, entry) from error
    if water.shape != (1, 1, *(length - 2 * card.context_px for length in size)):
        raise disagrees(file, entry)


def _has_settings(card: Card) -> bool:
    stride, window, finest = (card.settings.get(key, 0) for key in ("stride", "window_px", "finest_m"))
    if not (isinstance(finest, (int, float)) and finest >= 0 and type(stride) is type(window) is int):
        return False
    if is_colour(card):
        return stride > 0 and window in range(2 * stride, _MOST_WINDOW_PX + 1, stride)
    return stride in (2, 4, 8, 16, 32, 64)
