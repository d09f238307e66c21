"""A scene model at work: which one suits the imagery, its scores, and what they mean."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from rs_deep.classes import MapClass
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.grid import AERIAL_M
from rs_deep.i18n import tr
from rs_deep.models.card import damaged, disagrees
from rs_deep.models.catalogue import find_model
from rs_deep.models.file import Model, load_model
from rs_deep.reading.reading import Reading
from rs_deep.scenes.infrared import RULES, Infrared, weigh

FIELDS = [("class", str), ("class_id", int), ("confidence", float), ("runner_up", str), ("uncertain", bool)]


class Scores(NamedTuple):
    logits: np.ndarray  # [n, classes]
    novelty: np.ndarray  # [n]; above 0.5, a picture is unlike any that the model learned from
    features: np.ndarray  # [n, features]; no columns unless they were asked for


@dataclass(frozen=True, eq=False)
class SceneModel:
    model: Model
    side: int  # of the pictures that it takes
    cell_m: float | None
    cell_px: int
    coarsest_m: float  # the largest pixel that it can use
    least_confidence: float  # that counts as sure
    covers: dict[str, str]  # by class, where the infrared has a say
    uncertain_id: int

    @classmethod
    def load(cls, model: str | Path, feedback: Feedback | None) -> SceneModel:
        loaded = load_model(find_model(model), "scenes", feedback)
        settings, side = loaded.card.settings, loaded.session.inputs[0].shape[-1]
        metres, pixels = settings.get("cell_m"), settings.get("cell_px", 256)
        coarsest = settings.get("coarsest_m", 1e5)
        if not all(
            isinstance(value, (int, float)) and 0 < value < 1e6 for value in (side, metres or 1, pixels, coarsest)
        ):
            raise damaged(loaded.path.name, "settings")
        least, covers = settings.get("least_confidence", 0.5), settings.get("covers", {})
        taken = [item.id for item in loaded.card.classes]
        doubt = settings.get("uncertain_id", max(taken, default=0) + 1)
        is_sound = isinstance(least, float) and isinstance(doubt, int) and abs(doubt) <= 2**31 and doubt not in taken
        if not (is_sound and isinstance(covers, dict) and all(str(cover) in RULES for cover in covers.values())):
            raise damaged(loaded.path.name, "settings")
        if loaded.card.context_px:  # a cell is all that the graph sees
            raise disagrees(loaded.path.name, "context_px")
        return cls(loaded, side, metres, round(pixels), coarsest, least, covers, doubt)

    @property
    def classes(self) -> tuple[MapClass, ...]:
        if len(self.model.card.classes) < 2:
            raise RsDeepError(tr("The model {file} has no classes.").format(file=self.model.path.name))
        return self.model.card.classes

    def infrared_of(self, reading: Reading) -> Infrared | None:
        return Infrared.of(reading) if self.covers else None

    def run(self, pictures: np.ndarray, outputs: list[str]) -> list[np.ndarray]:
        """A CPU is fastest on what fits its cache, and a GPU on many pictures at once."""
        batch = 2 if self.model.session.device == "cpu" else 64
        parts = [self.model.run({"image": pictures[at : at + batch]}, outputs) for at in range(0, len(pictures), batch)]
        return [np.concatenate(column) for column in zip(*parts)]

    def score(self, pictures: np.ndarray, features: bool, signs: np.ndarray | None = None) -> Scores:
        """`signs` are those of the infrared, for a model that has `covers`."""
        results = self.run(pictures, ["logits", "novelty", *["features"] * features])
        if results[0].shape[1] != len(self.classes):
            raise disagrees(self.model.path.name, "classes")
        if "snow" in self.covers.values():  # by colour alone, plain white may as well be cloud
            results[1][(pictures[..., ::4, ::4].min(axis=1) > 230).mean(axis=(1, 2)) > 0.8] = 1
        if signs is not None:
            weigh(results[0], results[1], signs, [self.covers.get(item.name, "land") for item in self.classes])
        return Scores(results[0], results[1], results[2] if features else results[0][:, :0])

    def verdict(self, logits: np.ndarray, novelty: float) -> list[Any]:
        """The values of `FIELDS`."""
        odds = np.exp(logits - logits.max())
        second, best = np.argsort(odds, kind="stable")[-2:]
        confidence, classes = float(odds[best] / odds.sum()), self.classes
        uncertain = bool(novelty > 0.5 or confidence < self.least_confidence)
        return [classes[best].name, classes[best].id, round(confidence, 4), classes[second].name, uncertain]


def bundled_for(resolution_m: float | None) -> str:
    return "scenes-aerial" if (resolution_m or 0) <= AERIAL_M else "scenes-satellite"
