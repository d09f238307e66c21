"""What a model and its maps remember of their labels, so that an assessment can tell when it meets them again."""

from __future__ import annotations

import base64
import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from rs_deep.geo.area import to_pixels
from rs_deep.geo.grid import Grid, spatial_reference
from rs_deep.learning.label_classes import twin_fields
from rs_deep.learning.labelled import Labelled
from rs_deep.raster.labels import Labels

KEY = "RSDEEP_TRAINED_ON"  # in a map's metadata
_MOST_RUNS = 20_000  # of labelled pixels along a row; of more, an even choice is kept


@dataclass(frozen=True, eq=False)
class Trained:
    places: Sequence[tuple[Grid, np.ndarray]] = ()  # each with [2, runs]: where a run starts in the flat grid, and ends
    codes: Sequence[Mapping[int, int]] = ()  # other numberings of the classes, to their ids

    @classmethod
    def of(cls, labelled: Labelled, grids: Sequence[Grid], codes: Sequence[Mapping[int, int]] = ()) -> Trained:
        places = []
        for index, grid in enumerate(grids):
            here = labelled.image == index
            flat = np.unique(labelled.rows[here].astype(np.int64) * grid.width + labelled.columns[here])
            runs = np.stack([flat[np.diff(flat, prepend=-2) > 1], flat[np.diff(flat, append=2**62) > 1] + 1])
            places.append((grid, runs[:, :: runs.shape[1] * len(grids) // _MOST_RUNS + 1]))
        return cls(places, codes)

    def holds(self, grid: Grid, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """Which of these pixels lie on a training pixel."""
        found = np.zeros(len(rows), bool)
        for own, runs in self.places:
            if runs.size and _same_crs(own, grid):
                x, y = np.floor(to_pixels(own, *grid.to_map(columns + 0.5, rows + 0.5))).astype(np.int64)
                within = np.searchsorted(runs.T.ravel(), y * own.width + x, "right") % 2 == 1
                found |= within & (x >= 0) & (x < own.width)
        return found

    def for_map(self, grid: Grid) -> Trained:
        """For a map of an image on this grid. Without a CRS, only a grid of the same size can be the same place."""
        kept = [place for place in self.places if _same_crs(place[0], grid)]
        return Trained([place for place in kept if grid.crs or place[0].window == grid.window], self.codes)

    def to_text(self) -> str:
        places = [
            [grid.width, grid.height, grid.affine, grid.crs, np.diff(runs.T.ravel(), prepend=0).tolist()]
            for grid, runs in self.places
        ]
        content = json.dumps({"places": places, "codes": [list(code.items()) for code in self.codes]})
        return base64.b64encode(zlib.compress(content.encode())).decode()

    @classmethod
    def from_text(cls, text: Any) -> Trained:
        """Empty where there is none, or it cannot be read."""
        try:
            values = json.loads(zlib.decompressobj().decompress(base64.b64decode(text), 8 << 20))
            places = [
                (
                    Grid(int(width), int(height), tuple(np.array(affine, float).reshape(6).tolist()), str(crs)),
                    np.cumsum(steps, dtype=np.int64).reshape(-1, 2).T,
                )
                for width, height, affine, crs, steps in values["places"]
            ]
            return cls(places, [{int(old): int(new) for old, new in code} for code in values["codes"]])
        except (ValueError, TypeError, KeyError, OverflowError, zlib.error):
            return cls()


def other_numberings(labels: Labels) -> list[dict[int, int]]:
    """Where names were numbered, the labels' fields of ids: each from its own ids to those of the classes."""
    twins = twin_fields(labels.features(), labels.field).values() if labels.field else ()
    numbered = (twin for twin in twins if all(item.name == str(item.id) for item in twin.values()))
    return [{item.id: number for number, item in twin.items()} for twin in numbered][:8]


def _same_crs(one: Grid, other: Grid) -> bool:
    if one.crs == other.crs or not (one.crs and other.crs):
        return one.crs == other.crs
    return bool(spatial_reference(one.crs).IsSame(spatial_reference(other.crs)))
