"""The squares of ground that a scene model looks at, and their pictures."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from osgeo import ogr

from rs_deep.engine.scaling import shrunk
from rs_deep.errors import RsDeepError
from rs_deep.geo.area import to_pixels, window_around
from rs_deep.geo.coordinates import point_at
from rs_deep.geo.grid import Grid, Pixels, Window
from rs_deep.geo.tracing import Polygons
from rs_deep.i18n import tr
from rs_deep.scenes.colours import Colours
from rs_deep.scenes.infrared import Infrared

_GROUP = 6  # this many cells a side are read together, and classified between two looks at Cancel
_RING = (0, 0, 1, 1, 0), (0, 1, 1, 0, 0)


@dataclass(frozen=True)
class Cells:
    """Cells of `size` (width, height) pixels. Each stands for the tile of `step` at its centre."""

    grid: Grid
    size: tuple[int, int]
    step: tuple[int, int]

    @classmethod
    def of(cls, grid: Grid, metres: float | None, pixels: int, overlap: float = 0) -> Cells:
        """A cell has `pixels` a side where either its own or the grid's size on the ground is not known."""
        ground = grid.pixel_size_m
        width, height = (max(1, round(metres / side)) for side in ground) if metres and ground else (pixels, pixels)
        return cls(grid, (width, height), (max(1, round(width * (1 - overlap))), max(1, round(height * (1 - overlap)))))

    @property
    def largest_share(self) -> float:
        """How much of a cell the image can fill: less than all where it is smaller than one."""
        return min(1, self.grid.width / self.size[0]) * min(1, self.grid.height / self.size[1])

    def around(self, column: float, row: float) -> Window:
        """The cell centred there, moved inwards at the image's edge so that it shows real ground."""
        width, height = min(self.size[0], self.grid.width), min(self.size[1], self.grid.height)
        x, y = math.floor(column - width / 2 + 0.501), math.floor(row - height / 2 + 0.501)
        return Window(min(max(x, 0), self.grid.width - width), min(max(y, 0), self.grid.height - height), width, height)

    def view(self, tile: Window) -> Window:
        return self.around(tile.x + tile.width / 2, tile.y + tile.height / 2)

    def groups(self, region: Window, striped: bool) -> list[Window]:
        """Tiles are counted from the image's corner, so they are the same in any region."""
        return region.split(*self.group_size(striped))

    def check_count(self, region: Window, most: int) -> None:
        if math.prod(tiles_across(region, self.step)) > most:
            message = tr("That would be more than {limit} cells: choose larger ones, or a part at a time in EXTENT.")
            raise RsDeepError(message.format(limit=most))

    def group_size(self, striped: bool) -> tuple[int, int]:
        across, down = (_GROUP**2, 1) if striped else (_GROUP, _GROUP)
        return across * self.step[0], down * self.step[1]

    def tiles(self, group: Window) -> Iterator[Window]:
        return (cell.intersection(self.grid.window) or cell for cell in group.cells(*self.step))

    def outlines(self, tiles: Sequence[Window]) -> list[bytes]:
        """As WKB."""
        x, y, width, height = np.array(tiles).T[..., None]
        columns, rows, ones = x + width * _RING[0], y + height * _RING[1], np.ones(len(tiles), int)
        return list(Polygons(columns.ravel(), rows.ravel(), 5 * ones, ones).as_wkb(self.grid))

    def covering(self, shape: ogr.Geometry | None, most: int = _GROUP) -> list[Window]:
        """The cell on a point, or up to `most` x `most` spread over a polygon."""
        return [self.around(x, y) for x, y in self._spots(shape, most)]

    def under(self, shape: ogr.Geometry | None) -> list[Window]:
        """The tile that holds a point, or those that hold the centres of the cells covering a polygon."""
        right, bottom = self.grid.width - 1, self.grid.height - 1
        pixels = (Window(min(int(x), right), min(int(y), bottom), 1, 1) for x, y in self._spots(shape, _GROUP))
        return [tile for pixel in pixels for tile in self.tiles(pixel)]

    def _spots(self, shape: ogr.Geometry | None, most: int) -> list[tuple[float, float]]:
        if shape and shape.GetGeometryName() == "MULTIPOINT":
            return [spot for point in shape for spot in self._spots(point, most)]
        around = window_around(shape, self.grid)
        box = around and around.intersection(self.grid.window)
        if not shape or not box:
            return []
        across, down = (min(most, max(1, round(length / side))) for length, side in zip(box[2:], self.size))
        centres = [
            (box.x + (i + 0.5) * box.width / across, box.y + (j + 0.5) * box.height / down)
            for j in range(down)
            for i in range(across)
        ]
        if shape.GetDimension() == 2:
            inside = [centre for centre in centres if shape.Intersects(point_at(*self.grid.to_map(*centre)))]
            centres = inside or [to_pixels(self.grid, *shape.PointOnSurface().GetPoint_2D())]
        return [(x, y) for x, y in centres if 0 <= x <= self.grid.width and 0 <= y <= self.grid.height]

    def pictures(
        self, colours: Colours | Infrared, views: Sequence[Window], side: int
    ) -> tuple[np.ndarray, np.ndarray]:
        """The views [n, bands, side, side] in the model's colours or as signs, and where each was valid."""
        left, top = min(view.x for view in views), min(view.y for view in views)
        union = Window(left, top, max(v.right for v in views) - left, max(v.bottom for v in views) - top)
        if union.width * union.height > 2 * len(views) * views[0].width * views[0].height:
            parts = [self.pictures(colours, [view], side) for view in views]
            return np.concatenate([part[0] for part in parts]), np.concatenate([part[1] for part in parts])
        if all(side < length < 2 * side for length in self.size) and isinstance(colours, Colours):
            return _reduced(colours.read(union, union[2:]), [view.within(union) for view in views], self.size, side)
        across, down = side / self.size[0], side / self.size[1]
        size = max(1, round(union.width * across)), max(1, round(union.height * down))
        data, valid = colours.read(union, size)
        pictures, masks = (
            np.empty((len(views), len(data), side, side), np.uint8),
            np.zeros((len(views), side, side), bool),
        )
        for picture, mask, view in zip(pictures, masks, views):
            x = max(0, min(round((view.x - left) * across), size[0] - side))
            y = max(0, min(round((view.y - top) * down), size[1] - side))
            seen = valid[y : y + side, x : x + side]
            mask[: seen.shape[0], : seen.shape[1]] = seen
            picture[:] = _filled(data[:, y : y + side, x : x + side], seen, (side, side))
        return pictures, masks


def tiles_across(region: Window, step: tuple[int, int]) -> tuple[int, int]:
    """How many columns and rows of tiles touch the region."""
    return -(-region.right // step[0]) - region.x // step[0], -(-region.bottom // step[1]) - region.y // step[1]


def whole_picture(colours: Colours | Infrared, side: int) -> np.ndarray:
    return colours.read(colours.reading.image.grid.window, (side, side)).data


def _reduced(
    pixels: Pixels, places: Sequence[tuple[slice, slice]], size: tuple[int, int], side: int
) -> tuple[np.ndarray, np.ndarray]:
    """For cells of under twice the model's side, which no overview serves."""
    pictures, masks = np.empty((len(places), 3, side, side), np.uint8), np.zeros((len(places), side, side), bool)
    across, down = (((np.arange(side) + 0.5) * length / side).astype(int) for length in size)
    for picture, mask, place in zip(pictures, masks, places):
        data, valid = pixels.data[(..., *place)], pixels.valid[place]
        if valid.shape == size[::-1] and valid.all():
            mask[:] = True
        else:
            seen = valid[down[down < valid.shape[0]]][:, across[across < valid.shape[1]]]
            mask[: seen.shape[0], : seen.shape[1]], data = seen, _filled(data, valid, size[::-1])
        picture[:] = shrunk(data, side)
    return pictures, masks


def _filled(data: np.ndarray, valid: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
    """What is missing is mirrored from what is there, or the model would classify the shape of the hole."""
    if not valid.any():
        return np.zeros((len(data), *shape), np.uint8)
    if not valid.all():
        rows, columns = (np.flatnonzero(valid.any(axis=axis)) for axis in (1, 0))
        box = slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
        data, valid = data[(..., *box)], valid[box]
        for axes in ((-1, -2), (-1,), (-2,)):
            data, valid = np.where(valid, data, np.flip(data, axes)), valid | np.flip(valid, axes)
        data = np.where(valid, data, data[:, valid].mean(axis=1).astype(np.uint8)[:, None, None])
    missing = ((0, 0), (0, shape[0] - data.shape[1]), (0, shape[1] - data.shape[2]))
    return data if data.shape[1:] == shape else np.pad(data, missing, "symmetric")
