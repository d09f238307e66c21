"""The card that a model file carries: what the model takes, what it gives, and where it comes from."""

from __future__ import annotations

import json
import math
import re
from dataclasses import asdict, dataclass, field
from typing import Any

from rs_deep.classes import MOST_CLASSES, MapClass
from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr

FORMAT_VERSION = 2
METADATA_KEY = "rsdeep.card"
MOST_CONTEXT_PX = 1024


@dataclass(frozen=True)
class Card:
    job: str  # "water", "scenes", "hyperspectral" or "cloud"
    name: str
    description: str = ""
    classes: tuple[MapClass, ...] = ()
    bands: tuple[str, ...] = ()  # roles, in the order of the model's input
    wavelengths_nm: tuple[float, ...] = ()
    units: str = ""
    resolution_m: float | None = None
    context_px: int = 0
    training_data: tuple[str, ...] = ()
    licence: str = ""
    scores: dict[str, float] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)  # the job's own
    format: int = 1  # the oldest that holds this model, so that as many releases as possible can open it

    def to_json(self) -> str:
        scores = {name: float(score) for name, score in self.scores.items() if math.isfinite(score)}
        return json.dumps({**asdict(self), "scores": scores}, ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str, file: str) -> Card:
        """Read and check a card; `file` names its model in errors."""
        try:
            values = _typed(json.loads(text), dict)
            version = _typed(values["format"], int)
            if version > FORMAT_VERSION:
                message = tr("{file} has model format {version}, which needs a newer RS Deep: update the plugin.")
                raise RsDeepError(message.format(file=file, version=version))
            return _parse(values)
        except (ValueError, KeyError, OverflowError, RecursionError) as error:
            raise damaged(file, str(error)[:100]) from error


def damaged(file: str, reason: str) -> RsDeepError:
    return RsDeepError(
        tr("The model {file} is damaged: its card cannot be read ({reason}).").format(file=file, reason=reason)
    )


def disagrees(file: str, entry: str) -> RsDeepError:
    message = tr(
        "The card of the model {file} does not fit its graph ({entry}): get the file again, or train it again."
    )
    return RsDeepError(message.format(file=file, entry=entry))


def _parse(values: dict[str, Any]) -> Card:
    resolution = values["resolution_m"]
    card = Card(
        job=_typed(values["job"], str),
        name=_typed(values["name"], str),
        description=_typed(values["description"], str),
        classes=tuple(_map_class(_typed(item, dict)) for item in _typed(values["classes"], list)),
        bands=tuple(_typed(item, str) for item in _typed(values["bands"], list)),
        wavelengths_nm=tuple(_number(item) for item in _typed(values["wavelengths_nm"], list)),
        units=_typed(values["units"], str),
        resolution_m=None if resolution is None else _number(resolution),
        context_px=_typed(values["context_px"], int),
        training_data=tuple(_typed(item, str) for item in _typed(values["training_data"], list)),
        licence=_typed(values["licence"], str),
        scores={name: _number(score) for name, score in _typed(values["scores"], dict).items()},
        settings=_typed(values["settings"], dict),
        format=values["format"],
    )
    if len(card.classes) > MOST_CLASSES or len({item.id for item in card.classes}) < len(card.classes):
        raise ValueError("classes")
    if not 0 <= card.context_px <= MOST_CONTEXT_PX:
        raise ValueError("context_px")
    if card.resolution_m is not None and card.resolution_m <= 0:
        raise ValueError("resolution_m")
    return card


def _map_class(values: dict[str, Any]) -> MapClass:
    item = MapClass(_typed(values["id"], int), _typed(values["name"], str), _typed(values["colour"], str))
    if abs(item.id) >= 2**31 or not re.fullmatch("#[0-9a-fA-F]{6}", item.colour):
        raise ValueError(item)
    return item


def _number(value: Any) -> float:
    if not math.isfinite(_typed(value, int, float)):
        raise ValueError(value)
    return float(value)


def _typed(value: Any, *kinds: type) -> Any:
    if type(value) not in kinds:
        raise ValueError(repr(value))
    return value
