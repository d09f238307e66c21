"""A class map of a spectral cube."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from rs_deep import compute
from rs_deep.classes import MapClass
from rs_deep.engine.mapping import Mapped, map_windows, output_grid
from rs_deep.engine.stream import WINDOW_COST
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.area import Area, files_of
from rs_deep.hyperspectral.bands import Bands, Cube, LackingBands, read_cube
from rs_deep.hyperspectral.brightness import find_gain, thinned
from rs_deep.hyperspectral.components import Projection
from rs_deep.hyperspectral.context import NEAR
from rs_deep.hyperspectral.features import Encoder, bent
from rs_deep.hyperspectral.inputs import Inputs
from rs_deep.hyperspectral.predict import Planes, Predict, knows_novelty
from rs_deep.i18n import tr
from rs_deep.learning.band_list import as_ranges
from rs_deep.learning.trained import KEY, Trained
from rs_deep.models import catalogue
from rs_deep.models.card import Card
from rs_deep.models.file import Model, load_model, read_card
from rs_deep.output.class_areas import AreaTable, ClassAreas
from rs_deep.output.patches import Classified, large_patches, pixels_in
from rs_deep.output.raster import ClassRaster, ValueRaster
from rs_deep.output.staging import Staging
from rs_deep.raster.image import Image
from rs_deep.raster.opening import open_image
from rs_deep.raster.source import ImageSource
from rs_deep.reading.differences import in_units
from rs_deep.reading.provenance import provenance
from rs_deep.reading.reading import Reading
from rs_deep.reading.units import REFLECTANCE

JOB = "hyperspectral"
_BUNDLED = ("hyperspectral-landcover", "hyperspectral-landcover-vnir")  # the better first
_RESOLUTION_RATIO = 1.5
_UNKNOWN_COLOUR = "#e040fb"


@dataclass(frozen=True)
class Classification:
    output: Path
    confidence: Path | None
    classes: tuple[MapClass, ...]
    model: Path
    pixels: dict[int, int]  # by class id
    areas_km2: dict[int, float]  # likewise; empty without a CRS


@gdal_errors()
def classify_hyperspectral(
    source: ImageSource,
    output: str | Path,
    *,
    model: str | Path | None = None,
    bands: str | None = None,
    confidence: str | Path | None = None,
    areas: str | Path | None = None,
    min_area_m2: float = 0,
    unknown_id: int | None = None,
    match_brightness: bool = True,
    area: Area | None = None,
    feedback: Feedback | None = None,
) -> Classification:
    """Write each pixel's class id.

    Args:
        source: A raster or a product: its path, or a `Source`.
        output: The GeoTIFF to write.
        model: A model file. Without one, a bundled model maps land cover from reflectance.
        bands: What the file does not say, as in "scale=0.0001,nodata=-9999".
        confidence: A GeoTIFF to write of the probability that the class is right.
        areas: A table to write of each class's area.
        min_area_m2: Smaller patches join their largest neighbour.
        unknown_id: The id for pixels that are unlike every class; by default they get the likeliest class.
        match_brightness: Undo a gain between this image and the model's training image, where one is clear.
        area: The part to map; by default all.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback = feedback or Feedback()
    whole = open_image(source, feedback)
    cube = read_cube(whole, bands, partial(_in_doubt, read_card(model) if model else None), feedback)
    loaded = load_model(model or _bundled(cube), JOB, feedback)
    card, here = loaded.card, whole.grid.resolution_m
    if not model:
        feedback.info(card.description)
    if here and card.resolution_m and max(here / card.resolution_m, card.resolution_m / here) > _RESOLUTION_RATIO:
        message = tr("The model learned its context from pixels of {trained:.3g} m, and these have {found:.3g} m.")
        feedback.warn(message.format(trained=card.resolution_m, found=here))
    with Staging([*whole.files, loaded.path, *files_of(area)], provenance(cube.reading, card.name)) as stage:
        writer = MapWriter(stage, whole, area, output, confidence, areas, min_area_m2, unknown_id)
        classes, sizes = writer.write(cube, loaded, match_brightness, feedback)
    sure = Path(confidence) if confidence else None
    return Classification(Path(output), sure, classes, loaded.path, sizes.pixels, sizes.km2)


class MapWriter:
    """A map and what goes with it. What can be refused is refused as it is made, before a model is trained."""

    def __init__(
        self,
        stage: Staging,
        image: Image,
        area: Area | None,
        output: str | Path,
        confidence: str | Path | None,
        areas: str | Path | None,
        min_area_m2: float,
        unknown_id: int | None,
    ) -> None:
        self._stage, self._area, self._output, self._unknown_id = stage, area, output, unknown_id
        self._grid = grid = output_grid(image, area)
        if not (0 <= min_area_m2 < np.inf and abs(unknown_id or 0) < 2**31 - 1):
            raise RsDeepError(tr("The smallest area must be 0 or more, and a class id under 2,147,483,647."))
        self._least = pixels_in(min_area_m2, grid) if min_area_m2 else 0
        self._sure = ValueRaster(stage, confidence, grid, tr("Confidence")) if confidence else None
        self._table = AreaTable(stage, areas) if areas else None

    def write(
        self, cube: Cube, model: Model, match_brightness: bool, feedback: Feedback
    ) -> tuple[tuple[MapClass, ...], ClassAreas]:
        """Returns the legend, and the size of each class."""
        inputs, classes = Inputs.from_card(model.card, model.path.name), self._classes(model)
        try:
            image, to_spectra = cube.as_bands(inputs.bands, feedback)
        except LackingBands as error:
            raise RsDeepError(f"{error} {_advice(cube, inputs.bands, model.card)}") from None
        if match_brightness:
            to_spectra = _matched(cube, image, to_spectra, inputs, feedback)
        trained = Trained.from_text(model.card.settings.get("trained_on")).for_map(image.grid)
        if trained.places or trained.codes:
            self._stage.metadata[KEY] = trained.to_text()
        raster = ClassRaster(self._stage, self._output, self._grid, classes)
        planes = Planes(image, Encoder(to_spectra, inputs.knees, inputs.projection, inputs.extras))
        predict = Predict(model, inputs, bool(self._sure), self._unknown_id is not None)
        mapping = feedback.part(0, 0.8) if self._least > 1 else feedback
        # Larger windows waste less on their margins, but each thread then holds some 100 MB.
        roomy = inputs.sparse and inputs.scales <= NEAR and len(classes) <= 16 and compute.current().workers <= 2
        size = 512 if roomy else 256 if len(classes) <= 100 else 128
        tiling: dict[str, Any] = {"margin": predict.margin, "align": predict.align, "size": size}
        tiling["cost"] = WINDOW_COST + 400 * size**2  # the cube's bands as they are read, and the window's planes
        windows = _filled(map_windows(planes, predict, feedback=mapping, area=self._area, **tiling))
        if self._least > 1:
            windows = large_patches(windows, self._grid, self._least, self._stage, feedback.part(0.8, 1))
        ids, sizes = [item.id for item in classes], ClassAreas(self._grid)
        values = np.array([raster.nodata, *ids], raster.dtype)
        for window, positions, confidence in windows:
            raster.write(window, values.take(positions))
            sizes.add(window, positions, ids)
            if self._sure:  # in steps of 1/1024, which compress well
                self._sure.write(
                    window, None if confidence is None else (confidence * 1024).round() / 1024, positions > 0
                )
        if self._table:
            named = (replace(item, name="unknown") if item.id == self._unknown_id else item for item in classes)
            self._table.write(sizes, list(named))
        return classes, sizes

    def _classes(self, model: Model) -> tuple[MapClass, ...]:
        if self._unknown_id is None:
            return model.card.classes
        if taken := [item.name for item in model.card.classes if item.id == self._unknown_id]:
            message = tr("The id {number} is that of the class {name}: choose another for unknown pixels.")
            raise RsDeepError(message.format(number=self._unknown_id, name=taken[0]))
        if not knows_novelty(model):
            message = tr("The model {file} is too old to tell unknown pixels: train it again.")
            raise RsDeepError(message.format(file=model.path.name))
        return (*model.card.classes, MapClass(self._unknown_id, tr("Unknown"), _UNKNOWN_COLOUR))


def _filled(windows: Iterable[Mapped]) -> Iterator[Classified]:
    for window, result, known in windows:
        positions, confidence = result or (np.zeros(window.shape, np.uint16), None)
        yield window, positions if known is None else positions * known, confidence


def _advice(cube: Cube, wanted: Bands, card: Card) -> str:
    """The way to a model that fits a cube which lacks some of this one's bands."""
    covered = cube.bands.covers(wanted)
    if not (card.settings.get("provenance") and covered.any()):
        return tr("For a model that fits it, train with this image as INPUT, or choose the bands to train on in BANDS.")
    message = tr("For a model that fits it, train again with this image in MORE_INPUTS, or with BANDS={bands}.")
    return message.format(bands=as_ranges((wanted.positions[covered] + 1).tolist()))


def _matched(cube: Cube, image: Image, to_spectra: Projection, inputs: Inputs, feedback: Feedback) -> Projection:
    """`to_spectra`, with any gain against the training image undone."""
    if inputs.typical is None:
        return to_spectra
    spectra = to_spectra(thinned(cube.sample_of(image)))
    gain = find_gain(
        lambda trial: inputs.projection(bent(spectra / np.float32(trial), inputs.knees)),
        inputs.typical,
        inputs.knees is None,
    )
    if gain != 1:
        message = tr(
            "{image} is {gain:.2f} times as bright as the image that the model learned from, so it is divided by "
            "that. To take it as it is, switch off MATCH_BRIGHTNESS."
        )
        feedback.warn(message.format(image=image.name, gain=gain))
    return Projection(to_spectra.matrix / gain, to_spectra.offset / gain)


def _in_doubt(own: Card | None, best: Reading, other: Reading) -> bool:
    """An image that is read as the training image of the user's `own` model was needs no more evidence."""
    if own is None:  # without wavelengths, no reading suits a bundled model
        return in_units(best, other) and any(band.wavelength_nm for band in best.image.bands)
    if own.units != REFLECTANCE:  # it takes the stored values, whatever they stand for
        return False
    origin = own.settings.get("provenance")
    if not isinstance(origin, dict):  # the card says only of what kind the units were
        return in_units(best, other) and best.units.kind != REFLECTANCE
    return in_units(best, other) and best.bands_text not in str(origin.get("RSDEEP_BANDS")).split(" | ")


def _bundled(cube: Cube) -> Path:
    """The first bundled model whose wavelengths the cube covers; else the last, which will say what is lacking."""
    if not cube.bands.wavelengths.size:
        message = tr("{image} states no wavelengths, which the bundled model needs: train a model on it instead.")
        raise RsDeepError(message.format(image=cube.image.name))
    cards = catalogue.bundled(JOB)
    fitting = (
        name for name in _BUNDLED if name in cards and cube.bands.spans(Inputs.from_card(cards[name], name).bands)
    )
    return catalogue.bundled_path(next(fitting, _BUNDLED[-1]))
