"""The model that fits an image, ready to be run on its windows."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from rs_deep.clouds.finder import CloudFinder
from rs_deep.engine.blending import Lattice, blend_windows
from rs_deep.engine.joining import origin_of
from rs_deep.engine.mapping import Mapped, map_windows
from rs_deep.engine.scaling import enlarged
from rs_deep.engine.stream import WINDOW_COST
from rs_deep.feedback import Feedback
from rs_deep.geo.area import Area
from rs_deep.geo.grid import Pixels, Window
from rs_deep.models.catalogue import bundled, find_model
from rs_deep.models.file import Model, load_model
from rs_deep.raster.band import RADAR_ROLES, RGB
from rs_deep.raster.image import Image
from rs_deep.reading.choice import read_image
from rs_deep.reading.differences import in_water
from rs_deep.reading.physics import may_be_backscatter
from rs_deep.reading.provenance import provenance
from rs_deep.reading.reading import Reading
from rs_deep.reading.units import PICTURE, REFLECTANCE
from rs_deep.water.agreement import check_agreement, is_colour
from rs_deep.water.certainty import settled
from rs_deep.water.classes import UNKNOWN
from rs_deep.water.colour_inputs import ColourInputs
from rs_deep.water.inputs import Inputs

_COLOUR = "water-colour"
_FAR_PX = 160
_COLOUR_COST = 48 << 20  # bytes for a window, most of them for attention


@dataclass(frozen=True, eq=False)
class Detector:
    reading: Reading
    image: Image  # with the model's bands
    model: Model
    inputs: Inputs | ColourInputs
    clouds: CloudFinder | None = None
    marks_cloud: bool = True  # whether a model's own output for thick cloud counts, which catches the smallest clouds

    @property
    def provenance(self) -> dict[str, str]:
        return provenance(self.reading, self.model.card.name)

    def windows(self, area: Area | None, feedback: Feedback, probability: bool = False) -> Iterator[Mapped]:
        """Each result holds the classes, in which cloud is unknown, and if wanted the probability of water.

        The networks' cells are tied to map coordinates, so a clipped copy of a scene gives the same map.
        """
        clouds, wanted = self.clouds, 1 + probability
        if clouds is None or self._sees_enough_for(clouds):
            yield from self._mapped(clouds, area, feedback, wanted)
            return
        region = area.window(self.image.grid) if area else self.image.grid.window
        found = clouds.over(region, feedback.part(0, 0.1))
        for item in self._mapped(None, area, feedback.part(0.1, 1), wanted):
            if item.result:
                x, y, width, height = item.window
                _hide(item.result[0], found.hidden(Window(region.x + x, region.y + y, width, height)))
            yield item

    def _sees_enough_for(self, clouds: CloudFinder) -> bool:
        """Whether both models can work on one read of each window. Otherwise the image is read twice."""
        is_plain = isinstance(self.inputs, Inputs) and self.inputs.shrink == 1
        return is_plain and clouds.image.bands == self.image.bands and clouds.shrink in (1, 2, 3, 4, 6)

    def _mapped(
        self, clouds: CloudFinder | None, area: Area | None, feedback: Feedback, wanted: int
    ) -> Iterator[Mapped]:
        card, shrink, origin = self.model.card, self.inputs.shrink, origin_of(self.image.grid)
        stride, lend = card.settings["stride"], self.model.session.use_idle_threads
        if isinstance(self.inputs, ColourInputs):
            lattice = Lattice(card.settings["window_px"], stride, stride, shrink, origin)
            return (
                Mapped(window, None if water is None else (_classes(water), water)[:wanted], known)
                for window, water, known in blend_windows(
                    self.image, self._colours, lattice, feedback, area, _COLOUR_COST, lend
                )
            )
        margin, align = self._margin, stride * shrink
        if clouds:
            margin, align = max(margin, clouds.margin), math.lcm(align, clouds.align)
        return map_windows(
            self.image,
            lambda *given: self._core(clouds, *given)[:wanted],
            feedback=feedback,
            area=area,
            margin=margin,
            align=align,
            phase=(origin[0] % align, origin[1] % align),
            size=512 * shrink,
            cost=WINDOW_COST * (3 if margin > _FAR_PX * shrink else 2) // 2,
            lend=lend,
        )

    @property
    def _margin(self) -> int:
        shrink = self.inputs.shrink
        return (self.model.card.context_px + (shrink > 1)) * shrink

    def _run(self, values: np.ndarray) -> list[np.ndarray]:
        order = slice(None, None, -1 if self.image.grid.is_south_up else 1)  # north up
        outputs = self.model.run({"image": np.ascontiguousarray(values[None, :, order])})
        return [output[0, 0, order] for output in outputs]

    def _colours(self, pixels: Pixels) -> np.ndarray:
        picture = self.inputs(pixels)
        may_skip = self.model.card.settings.get("skips_settled") and self.inputs.units.kind == REFLECTANCE
        if may_skip and (water := settled(picture)) is not None:
            return np.full(picture.shape[1:], water, np.float32)
        return self._run(picture)[0]

    def _core(
        self, clouds: CloudFinder | None, pixels: Pixels, place: tuple[slice, slice]
    ) -> tuple[np.ndarray, np.ndarray]:
        (rows, columns), shrink, card = place, self.inputs.shrink, self.model.card
        core = Window(columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start)
        around = core.grown(self._margin).aligned(card.settings["stride"] * shrink)
        water, *own = self._run(self.inputs(Pixels(pixels.data[(..., *around.slices)], pixels.valid[around.slices])))
        part = core.within(around.grown(-card.context_px * shrink))
        water = enlarged(water, shrink, part)
        classes = _classes(water)
        if own and self.marks_cloud and own[0].max() > 0:
            _hide(classes, (own[0] > 0).repeat(4 * shrink, 1).repeat(4 * shrink, 0)[part])
        _hide(classes, clouds.hidden(pixels, core) if clouds else None)
        return classes, water


def make_detector(image: Image, bands: str | None, model: str | Path | None, feedback: Feedback) -> Detector:
    """`model` is a file or the name of a bundled model; without one, the best bundled model that fits."""
    reading = read_image(image, bands, in_water, feedback)
    return detector_of(reading, model or _bundled_for(reading), feedback)


def detector_of(reading: Reading, model: str | Path, feedback: Feedback) -> Detector:
    loaded = load_model(find_model(model), "water", feedback)
    check_agreement(loaded)
    card = loaded.card
    with_nir = (*card.bands, "nir")
    roles = with_nir if is_colour(card) and reading.of_roles(with_nir) else card.bands
    chosen, finest = reading.needing(roles), min(card.settings.get("finest_m", 0), 1000)
    clouds = CloudFinder.of(reading)
    if not is_colour(card):
        inputs = Inputs.of(chosen, finest)
        if chosen.units.kind == PICTURE and "swir1" in card.bands:  # six bands are scaled to about their reflectance
            clouds = CloudFinder.of(replace(chosen, units=replace(inputs.units, kind=REFLECTANCE)))
        return Detector(reading, chosen.image, loaded, inputs, clouds)
    colours = ColourInputs.of(chosen, finest, card.settings["window_px"], feedback)
    return Detector(reading, chosen.image, loaded, colours, clouds)


def small_model_for(reading: Reading) -> str:
    """The first bundled MSSResNet that fits or, for the sake of the error message, the one that comes nearest."""
    cards, image = {name: card for name, card in bundled("water").items() if not is_colour(card)}, reading.whole
    names = [name for name, card in cards.items() if reading.of_roles(card.bands)]
    if not names:
        is_radar = not reading.roles.keys().isdisjoint(RADAR_ROLES)
        is_radar |= not reading.roles and len(image.bands) <= 2 and may_be_backscatter(reading.sample)
        kin = [name for name, card in cards.items() if (card.bands[0] in RADAR_ROLES) == is_radar]
        names = [name for name in kin if len(cards[name].bands) <= len(image.bands)] or kin[-1:]
    aerial = f"{names[0]}-aerial"
    is_aerial = image.grid.is_aerial and (image.grid.resolution_m or reading.units.kind == PICTURE)
    return aerial if aerial in cards and is_aerial else names[0]


def _bundled_for(reading: Reading) -> str:
    """Only short-wave infrared tells more than the colour model does."""
    small = small_model_for(reading)
    has_colours = reading.of_roles(RGB) or reading.of_roles((*RGB, "nir"))
    return _COLOUR if has_colours and "swir1" not in bundled("water")[small].bands else small


def _classes(water: np.ndarray) -> np.ndarray:
    return (water > 0.5).view(np.uint8)


def _hide(classes: np.ndarray, hidden: np.ndarray | None) -> None:
    if hidden is not None:
        np.putmask(classes, hidden, UNKNOWN)
