"""What the infrared bands rule out. The networks see only colour, in which a lake can look like a forest."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rs_deep.geo.grid import Pixels, Window
from rs_deep.reading.reading import Reading
from rs_deep.reading.units import REFLECTANCE, Units
from rs_deep.scenes.counts import rough_reflectance

SIDE = 32  # a cell's pixels, as they are read here
SIGNS = ("water", "land", "leafy", "barren", "lifeless", "snow", "snowless", "wooded")
_OUT = 20.0  # what a class loses from its score where it is ruled out

# A class of this cover is less and less likely as a sign's share of the cell goes from the first figure to the second.
_DRY, _THAWED, _OPEN = ("water", 0.55, 0.95), ("snow", 0.6, 0.95), ("wooded", 0.45, 1.0)
RULES = {
    "open water": (("land", 0.6, 0.95), _THAWED),
    "some water": (("land", 0.98, 1.05), _THAWED),
    "forest": (_DRY, _THAWED, ("barren", 0.6, 0.95)),
    "plants": (_DRY, _THAWED, _OPEN, ("lifeless", 0.8, 1.3)),
    "bare": (_DRY, _THAWED, _OPEN, ("leafy", 0.4, 0.9)),
    "snow": (("snowless", 0.7, 1.0),),
    "land": (_DRY, _THAWED, _OPEN),
}


@dataclass(frozen=True, eq=False)
class Infrared:
    reading: Reading  # of green, red, NIR and, where there is one, SWIR1
    rough: Units | None  # for the green and red of raw counts

    @classmethod
    def of(cls, reading: Reading) -> Infrared | None:
        chosen = reading.of_roles(("green", "red", "nir", "swir1")) or reading.of_roles(("green", "red", "nir"))
        return cls(chosen, rough_reflectance(reading, ("green", "red"))) if chosen else None

    def read(self, window: Window, size: tuple[int, int]) -> Pixels:
        """A band of 0 and 1 for each of `SIGNS`."""
        data, valid = self.reading.image.read(window, size)
        units = self.reading.units
        bands = np.nan_to_num(units.apply(data)).clip(0.001, 2)
        signs = signs_of(bands, units.kind == REFLECTANCE)
        if self.rough:
            signs[SIGNS.index("wooded")] = _is_dark(*self.rough.apply(data[:2])) & (bands[2] > 0.8 * bands[0])
        return Pixels((signs & valid).astype(np.uint8), valid)


def _is_dark(green: np.ndarray, red: np.ndarray) -> np.ndarray:
    """As trees are, which shade each other. Crops and grass are brighter."""
    return (green < 0.055) & (red < 0.05)


def signs_of(bands: np.ndarray, is_reflectance: bool) -> np.ndarray:
    """Each of `SIGNS`, only where it is beyond doubt. Uncalibrated bands tell no more than water from land."""
    green, red, nir = bands[:3]
    swir = bands[3] if len(bands) > 3 else None
    signs = dict.fromkeys(SIGNS, np.zeros(green.shape, bool))
    if not is_reflectance:
        signs["water"] = (nir < 0.5 * green) & (nir < 0.25) & (swir is None or swir < 0.6 * green)
        signs["land"] = (nir > 1.2 * green) & (nir > 0.2) & (swir is None or swir > green)
        return np.stack(list(signs.values()))
    ndvi = (nir - red) / (nir + red)
    if swir is None:
        signs["water"] = (nir < 0.85 * green) & (nir < 0.12)
        signs["land"] = nir > 1.5 * green + 0.04
    else:
        is_black = (nir < 0.04) & (swir < 0.03) & (nir < red + 0.01)
        signs["water"] = is_black | ((swir < 0.7 * green) & (nir < 1.2 * green + 0.01) & (nir < 0.2) & (swir < 0.1))
        signs["land"] = (swir > 1.2 * green + 0.01) & (nir > green + 0.02)
        signs["snow"] = (swir < 0.4 * green) & (swir < 0.2) & (green > 0.3) & (nir > 0.25)
        signs["snowless"] = (swir > 0.6 * green) | (green < 0.12)  # snow in shadow is like silty water
    # Leafless woods stay above this, even through haze.
    signs["barren"], signs["lifeless"], signs["leafy"] = ndvi < 0.15, ndvi < 0.09, ndvi > 0.4
    signs["wooded"] = _is_dark(green, red) & (ndvi > 0.3) & (nir > 0.08)
    return np.stack(list(signs.values()))


def weigh(logits: np.ndarray, novelty: np.ndarray, signs: np.ndarray, covers: Sequence[str]) -> None:
    """Change the cells' scores in place, by their `signs` [cells, signs, height, width] and each class's cover."""
    shares = dict(zip(SIGNS, signs.mean(axis=(2, 3)).T))
    shares["water"] = shares["water"] * (shares["snow"] < 0.02)  # beside snow, it may be a mountain's shadow
    for column, cover in enumerate(covers):
        against = [(shares[sign] - low) / (high - low) for sign, low, high in RULES[cover]]
        logits[:, column] -= _OUT * np.max(against, axis=0).clip(0, 1)
    novelty[(shares["water"] > 0.9) | (shares["snow"] > 0.8)] = 0
