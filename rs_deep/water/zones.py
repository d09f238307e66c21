"""The user's districts or lakes: their names, their outlines on the grid, and the ground of theirs beyond it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.coverage import Runs, runs_in
from rs_deep.geo.extents import ground_area_m2
from rs_deep.geo.features import Features
from rs_deep.geo.grid import Grid, Window
from rs_deep.geo.outlines import Outlines, as_wkb
from rs_deep.geo.reprojection import mend, reproject
from rs_deep.i18n import tr
from rs_deep.output.vector import split_destination
from rs_deep.text import plain

_NAME = re.compile(r"(.* )?(name|nom|nombre|nome|naam|district|lake)( .*)?|.*name|adm\d (en|es|fr|pt)|.*名称?")


class Zones:
    """They may overlap. `field` names them; without it, the likeliest field does."""

    def __init__(self, features: Features, grid: Grid, field: str | None, feedback: Feedback) -> None:
        self.features, self.grid = features, grid
        shapes, crs = features.placed()
        if not any(shape and shape.GetDimension() == 2 for shape in shapes):
            raise RsDeepError(tr("{name} has no polygons.").format(name=features.name))
        values = features.column(field) if field else _likely_names(features)
        self.names = [f"#{number}" if value in (None, "") else str(value) for number, value in enumerate(values, 1)]
        self.shapes = [shape if shape and shape.GetDimension() == 2 else None for shape in features.geometries_on(grid)]
        self.outlines = Outlines.read([as_wkb(shape) for shape in self.shapes]).on(grid, grid.crs)
        if not len(self.outlines.near(grid.window)):
            feedback.warn(tr("No polygon of {name} lies on the map.").format(name=features.name))
        left, top, right, bottom = self.outlines.boxes
        self._whole = np.zeros(len(shapes))  # of those that reach past the grid
        for index in np.flatnonzero(~((left >= 0) & (top >= 0) & (right <= grid.width) & (bottom <= grid.height))):
            feedback.check()
            shape = shapes[index] and mend(reproject(shapes[index], "", ""))
            self._whole[index] = ground_area_m2(shape, crs or grid.crs)
        if not grid.resolution_m:
            self._whole = np.nan_to_num(self.outlines.areas())

    def __len__(self) -> int:
        return len(self.names)

    def runs(self, window: Window) -> Iterator[Runs]:
        return runs_in(self.outlines, self.grid, window)

    def beyond(self, on_grid: np.ndarray) -> np.ndarray:
        """The area of each that lies off the grid, given its area on it. A rounding error is none."""
        rest = np.nan_to_num(self._whole) - on_grid
        return np.where(rest > 1e-5 * on_grid, rest, 0)


def table_beside(output: str | Path, ending: str) -> Path:
    """Where a table goes that was implied and not named."""
    file, _ = split_destination(output)
    return file.with_name(f"{file.stem}_{ending}.gpkg")


def _likely_names(features: Features) -> list[object]:
    """A field called like a name that tells most of them apart, or else the field of text that does so best."""
    columns = [[values[index] for values, _ in features.rows] for index in range(len(features.fields))]
    merits = []
    for (name, _), column in zip(features.fields, columns):
        distinct = len({value for value in column if isinstance(value, str) and value})
        merits.append((bool(_NAME.fullmatch(plain(name))) and 2 * distinct > len(column), distinct))
    return columns[merits.index(max(merits))] if merits and max(merits)[1] else [None] * len(features.rows)
