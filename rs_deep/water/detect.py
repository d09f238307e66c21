"""The model that fits an image, ready to be run on its windows."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rs_deep.engine.mapping import Mapped, Predict, map_windows
from rs_deep.feedback import Feedback
from rs_deep.geo.area import Area
from rs_deep.geo.grid import Pixels
from rs_deep.models.card import damaged
from rs_deep.models.catalogue import bundled, find_model
from rs_deep.models.file import Model, load_model
from rs_deep.raster.band import RADAR_ROLES
from rs_deep.raster.image import Image
from rs_deep.reading.choice import read_image
from rs_deep.reading.differences import in_water
from rs_deep.reading.physics import may_be_backscatter
from rs_deep.reading.provenance import provenance
from rs_deep.reading.reading import Reading
from rs_deep.reading.units import PICTURE
from rs_deep.water.classes import UNKNOWN
from rs_deep.water.inputs import Inputs


@dataclass(frozen=True, eq=False)
class Detector:
    reading: Reading
    image: Image  # with the model's bands
    model: Model
    inputs: Inputs

    @property
    def provenance(self) -> dict[str, str]:
        return provenance(self.reading, self.model.card.name)

    def windows(self, predict: Predict, area: Area | None, feedback: Feedback) -> Iterator[Mapped]:
        """The network's cells are tied to map coordinates, so a clipped copy of a scene gives the same map."""
        card, shrink = self.model.card, self.inputs.shrink
        align, (x, across, _, y, _, down) = card.settings["stride"] * shrink, self.image.grid.affine
        phase = (
            (math.floor(x / across + 0.25) % align, math.floor(y / down + 0.25) % align) if across * down else (0, 0)
        )
        size = 512 * shrink
        margin = card.context_px * shrink + (shrink > 1) * shrink
        return map_windows(
            self.image, predict, feedback=feedback, area=area, margin=margin, align=align, phase=phase, size=size
        )

    def __call__(self, pixels: Pixels, core: tuple[slice, slice]) -> tuple[np.ndarray, np.ndarray]:
        """The classes, in which thick cloud is unknown, and the probability of water."""
        values, shrink = self.inputs(pixels), self.inputs.shrink
        order = slice(None, None, -1 if self.image.grid.affine[5] > 0 else 1)  # north up
        outputs = self.model.run({"image": np.ascontiguousarray(values[None, :, order])})
        water, *cloud = (output[0, 0, order] for output in outputs)
        margin = self.model.card.context_px * shrink
        rows, columns = (slice(part.start - margin, part.stop - margin) for part in core)
        if shrink > 1:
            water = _enlarge(_enlarge(water, shrink, columns, axis=1), shrink, rows, axis=0)
        else:
            water = water[rows, columns]
        classes = (water > 0.5).view(np.uint8)
        if cloud and cloud[0].max() > 0:
            classes[(cloud[0] > 0).repeat(4 * shrink, 1).repeat(4 * shrink, 0)[rows, columns]] = UNKNOWN
        return classes, water


def make_detector(image: Image, bands: str | None, model: str | Path | None, feedback: Feedback) -> Detector:
    """`model` is a file or the name of a bundled model; without one, the best bundled model that fits."""
    reading = read_image(image, bands, in_water, feedback)
    loaded = load_model(find_model(model or _bundled_for(reading)), "water", feedback)
    card = loaded.card
    stride, finest = card.settings.get("stride"), card.settings.get("finest_m", 0)
    if stride not in (2, 4, 8, 16, 32, 64) or not isinstance(finest, (int, float)) or not card.bands or not finest >= 0:
        raise damaged(loaded.path.name, "settings")
    chosen = reading.of_roles(card.bands)
    if chosen is None:
        raise reading.lacking(card.bands)
    return Detector(reading, chosen.image, loaded, Inputs.of(chosen, min(finest, 1000)))


def _bundled_for(reading: Reading) -> str:
    """The first that fits or, for the sake of the error message, the one that comes nearest."""
    cards, image = bundled("water"), reading.whole
    names = [name for name, card in cards.items() if reading.of_roles(card.bands)]
    if not names:
        is_radar = not reading.roles.keys().isdisjoint(RADAR_ROLES)
        is_radar |= not reading.roles and len(image.bands) <= 2 and may_be_backscatter(reading.sample)
        kin = [name for name, card in cards.items() if (card.bands[0] in RADAR_ROLES) == is_radar]
        names = [name for name in kin if len(cards[name].bands) <= len(image.bands)] or kin[-1:]
    aerial = f"{names[0]}-aerial"
    is_aerial = image.grid.is_aerial and (image.grid.resolution_m or reading.units.kind == PICTURE)
    return aerial if aerial in cards and is_aerial else names[0]


def _enlarge(values: np.ndarray, factor: int, part: slice, axis: int) -> np.ndarray:
    """That part of a linear interpolation to `factor` times the length."""
    places = (np.arange(part.start, part.stop, dtype=np.float32) + 0.5) / factor - 0.5
    before = places.astype(int)
    first, second = values.take(before, axis), values.take(before + 1, axis, mode="clip")
    return first + (second - first) * np.expand_dims(places % 1, 1 - axis)
