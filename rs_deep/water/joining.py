"""Several images as one: a grid that covers them all, and each pixel from the first that saw it."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.area import Area
from rs_deep.geo.extents import around, overlaps, place_on
from rs_deep.geo.grid import Grid, Window
from rs_deep.i18n import tr
from rs_deep.output.staging import Staging
from rs_deep.raster.image import Image
from rs_deep.raster.limits import check_size
from rs_deep.raster.warp import warp
from rs_deep.water.classes import UNKNOWN
from rs_deep.water.masks import View

_MOST_EMPTINESS = 50  # the common grid's size over that of the images
_SMALL_PIXELS = 50_000_000  # a grid that costs little, however empty


def common_grid(images: Sequence[Image], area: Area | None) -> Grid:
    """The first image's grid, extended to cover the others, and cut to the area."""
    first = images[0].grid
    others = [image for image in images[1:] if first.transform and (image.grid.transform or image.grid.gcps)]
    places = [first.window, *(place_on(first, image.grid) for image in others)]
    found = [place for place in places if place]
    whole = first.crop(around(found))
    grid = whole.crop(area.window(whole)) if area else whole
    most = max(_SMALL_PIXELS, _MOST_EMPTINESS * sum(place.width * place.height for place in found))
    if None in places or grid.width * grid.height > most:
        distances = [abs(place.x) + abs(place.y) if place else np.inf for place in places[1:]]
        message = tr("{name} does not overlap the other imagery, and lies too far from {first} to share a map with it.")
        raise RsDeepError(message.format(name=others[int(np.argmax(distances))].name, first=images[0].name))
    check_size(images[0].name, grid.width, grid.height, 1)
    return grid


def lies_on(image: Image, grid: Grid) -> bool:
    """Raises for an image that cannot be placed at all."""
    warp(image, grid)
    return not (image.grid.transform and grid.transform) or overlaps(image.grid, grid)


def no_overlap(image: Image) -> RsDeepError:
    return RsDeepError(tr("{name} does not overlap the other imagery.").format(name=image.name))


class Joined:
    """The views of one date, mapped and laid on the grid."""

    def __init__(
        self, views: Sequence[View], grid: Grid, area: Area | None, stage: Staging, feedback: Feedback
    ) -> None:
        self._grid, self._area = grid, area
        steps = np.linspace(0, 1, len(views) + 1).tolist()
        self._readers = [view.lay(grid, stage, feedback.part(*span)) for view, *span in zip(views, steps, steps[1:])]

    def read(self, window: Window) -> tuple[np.ndarray, np.ndarray]:
        """The classes, unknown outside the area, and the position of the view that gave each."""
        classes, chosen = self._readers[0](window), np.zeros(window.shape, np.uint16)
        for position, reader in enumerate(self._readers[1:], 1):
            if not (missing := classes == UNKNOWN).any():
                break
            found = reader(window)
            classes, chosen[missing & (found != UNKNOWN)] = np.where(missing, found, classes), position
        inside = self._area.inside(self._grid, window) if self._area else None
        return classes if inside is None else np.where(inside, classes, np.uint8(UNKNOWN)), chosen
