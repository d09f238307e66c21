"""A class map of a spectral cube."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from rs_deep.classes import MapClass
from rs_deep.engine.mapping import map_raster, output_grid
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.area import Area, files_of
from rs_deep.geo.grid import Pixels, Window
from rs_deep.hyperspectral.bands import Cube, read_cube
from rs_deep.hyperspectral.components import Projection
from rs_deep.hyperspectral.context import reach, surroundings
from rs_deep.hyperspectral.inputs import Inputs
from rs_deep.i18n import tr
from rs_deep.models import catalogue
from rs_deep.models.card import Card
from rs_deep.models.file import Model, load_model, read_card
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
_CPU_BATCH = 256  # pixels whose kernel values stay in the processor's cache
_DEVICE_BATCH = 1 << 16
_READ_BYTES = 32 << 20
_RESOLUTION_RATIO = 1.5


@dataclass(frozen=True)
class Classification:
    output: Path
    confidence: Path | None
    classes: tuple[MapClass, ...]
    model: Path


@gdal_errors()
def classify_hyperspectral(
    source: ImageSource,
    output: str | Path,
    *,
    model: str | Path | None = None,
    bands: str | None = None,
    confidence: str | Path | None = None,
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
        area: The part to map; by default all.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback = feedback or Feedback()
    whole = open_image(source, feedback)
    cube = read_cube(whole, bands, partial(_in_doubt, read_card(model) if model else None), feedback)
    loaded = load_model(model or _bundled(cube), JOB, feedback)
    card, inputs = loaded.card, Inputs.from_card(loaded.card, loaded.path.name)
    image, to_spectra = cube.as_bands(inputs.bands, feedback)
    if not model:
        feedback.info(card.description)
    here = image.grid.resolution_m
    if here and card.resolution_m and max(here / card.resolution_m, card.resolution_m / here) > _RESOLUTION_RATIO:
        message = tr("The model learned its context from pixels of {trained:.3g} m, and these have {found:.3g} m.")
        feedback.warn(message.format(trained=card.resolution_m, found=here))

    components, predict = _Components(image, inputs.projection.after(to_spectra)), _Predict(loaded, inputs.scales)
    with Staging([*whole.files, loaded.path, *files_of(area)], provenance(cube.reading, card.name)) as stage:
        grid = output_grid(image, area)
        writers = [
            ClassRaster(stage, output, grid, card.classes),
            ValueRaster(stage, confidence, grid, tr("Confidence")) if confidence else None,
        ]
        map_raster(components, predict, writers, feedback=feedback, area=area, margin=reach(inputs.scales), size=256)
    return Classification(Path(output), Path(confidence) if confidence else None, card.classes, loaded.path)


class _Components:
    """The cube as the engine sees it: projected once as it is read, so that what is cached is small."""

    dtype = np.dtype(np.float32)

    def __init__(self, image: Image, projection: Projection) -> None:
        self._image, self._projection = image, projection
        self.grid, self.block, self.bands = image.grid, image.block, range(len(projection.matrix))

    def read(self, window: Window) -> Pixels:
        row_bytes = window.width * len(self._image.bands) * self._image.dtype.itemsize
        rows = max(1, _READ_BYTES // (row_bytes * self.block[1])) * self.block[1]
        parts = (self._image.read(part) for part in window.split(window.right, rows))
        data, valid = zip(*((self._projection(*part), part.valid) for part in parts))
        return Pixels(np.concatenate(data, axis=1), np.concatenate(valid))


class _Predict:
    def __init__(self, model: Model, scales: int) -> None:
        self._session, self._scales = model.session, scales
        self._ids, self._file = np.array([item.id for item in model.card.classes]), model.path.name

    def __call__(self, pixels: Pixels, core: tuple[slice, slice]) -> tuple[np.ndarray, np.ndarray]:
        np.copyto(pixels.data, 0, where=~pixels.valid)  # past the image's edge
        features = surroundings(pixels.data, pixels.valid, core, self._scales)
        step = _CPU_BATCH if self._session.device == "cpu" else _DEVICE_BATCH
        batches = (np.ascontiguousarray(features[..., i : i + step]) for i in range(0, features.shape[2], step))
        chances = np.concatenate([self._session.run({"features": batch})[0] for batch in batches])
        if chances.shape != (features.shape[2], len(self._ids)):
            raise RsDeepError(tr("The model {file} does not give the classes of its card.").format(file=self._file))
        best, shape = chances.argmax(axis=1), pixels.valid[core].shape
        return self._ids[best].reshape(shape), chances[np.arange(len(best)), best].reshape(shape)


def _in_doubt(own: Card | None, best: Reading, other: Reading) -> bool:
    """An image that is read as the training image of the user's `own` model was needs no more evidence."""
    if own is None:  # without wavelengths, no reading suits a bundled model
        return in_units(best, other) and any(band.wavelength_nm for band in best.image.bands)
    origin = own.settings.get("provenance")
    if not isinstance(origin, dict):  # the card says only of what kind the units were
        return in_units(best, other) and (best.units.kind == REFLECTANCE) != (own.units == REFLECTANCE)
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
