"""Each pixel's best match in a spectral library, by the shape of its spectrum and whatever its brightness."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rs_deep.classes import MapClass
from rs_deep.engine.mapping import map_raster, output_grid
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.area import Area, files_of
from rs_deep.geo.grid import Pixels, Window
from rs_deep.hyperspectral.bands import NUMBERS, Bands, Cube, read_cube, resampling
from rs_deep.hyperspectral.continuum import depths
from rs_deep.hyperspectral.library import Library, library_colours, read_library
from rs_deep.i18n import tr
from rs_deep.learning.class_colours import colours_for
from rs_deep.learning.label_classes import classes_of
from rs_deep.output.class_areas import AreaTable, ClassAreas
from rs_deep.output.raster import ClassRaster, ValueRaster
from rs_deep.output.staging import Staging
from rs_deep.output.style import VIRIDIS
from rs_deep.raster.opening import open_image
from rs_deep.raster.source import ImageSource
from rs_deep.reading.differences import never
from rs_deep.reading.provenance import provenance

METHODS = {"angle": 10.0, "features": 35.0}  # each with its widest angle in degrees, unless another is given
MOST_SPECTRA = 20_000
_LEAST_BANDS = {"angle": 3, "features": 8}
_BATCH = 4096  # pixels
_PRODUCTS = 4 << 20  # at a time


@dataclass(frozen=True)
class Matches:
    output: Path
    fit: Path | None
    classes: tuple[MapClass, ...]  # the first is that of no match
    pixels: dict[int, int]  # by class id


@gdal_errors()
def match_spectra(
    source: ImageSource,
    library: Library | str | Path,
    output: str | Path,
    *,
    fit: str | Path | None = None,
    areas: str | Path | None = None,
    method: str = "angle",
    max_angle_degrees: float | None = None,
    range_nm: tuple[float, float] = (0, math.inf),
    bands: str | None = None,
    area: Area | None = None,
    feedback: Feedback | None = None,
) -> Matches:
    """Write the id of each pixel's best match, and 0 where none is near enough.

    Args:
        source: A cube that states its wavelengths: its path, or a `Source`.
        library: An ENVI library or a table of spectra. Each name is a class, unless a `Library` gives a field.
        output: The GeoTIFF to write.
        fit: A GeoTIFF to write of the cosine of the angle to the best match, which is 1 for a perfect one.
        areas: A table to write of each class's area.
        method: "angle" compares whole spectra, and "features" their absorptions after continuum removal.
        max_angle_degrees: A wider angle is no match; by default 10 between spectra and 35 between absorptions.
        range_nm: The lowest and the highest wavelength to compare.
        bands: The bands to use and what the file does not say, as in "1-60,nodata=-9999".
        area: The part to map; by default all.
        feedback: Takes the log and the progress, and may cancel.
    """
    feedback, library = feedback or Feedback(), library if isinstance(library, Library) else Library(library)
    if method not in METHODS:
        raise RsDeepError(tr("The method must be one of {methods}.").format(methods=", ".join(METHODS)))
    widest = METHODS[method] if max_angle_degrees is None else max_angle_degrees
    if not 0 < widest <= 90:
        raise RsDeepError(tr("The widest angle must be above 0 and at most 90 degrees."))
    whole = open_image(source, feedback)
    have, spectra, names = read_library(library, feedback, by_name=not library.field)
    numbers, legend = _classes(library, names)
    cube = read_cube(whole, bands, never, feedback)
    shared = _shared(cube, have, range_nm, _LEAST_BANDS[method], feedback)
    wanted, named = cube.bands.take(shared), np.flatnonzero(numbers)
    references = resampling(have, wanted, Path(library.path).name, feedback) @ spectra[:, named]
    least = math.cos(math.radians(widest))
    match = _Match(cube, shared, references, numbers[named], method == "features", least)
    image = cube.image.select([cube.image.bands[index] for index in shared])
    classes = (MapClass(0, tr("No match"), "#bdbdbd"), *legend)
    with Staging([*whole.files, *library.files, *files_of(area)], provenance(cube.reading)) as stage:
        grid, ids = output_grid(image, area), np.array([item.id for item in classes])
        ramp = [(round(least + (1 - least) * value, 5), colour) for value, colour in VIRIDIS]
        raster, sizes = ClassRaster(stage, output, grid, classes), ClassAreas(grid)
        writers = [raster, ValueRaster(stage, fit, grid, tr("Fit"), ramp) if fit else None]
        table = AreaTable(stage, areas) if areas else None

        def count(window: Window, written: Sequence[np.ndarray]) -> None:
            sizes.add(window, (np.searchsorted(ids, written[0]) + 1) * (written[0] != raster.nodata), ids.tolist())

        map_raster(image, match, writers, each=count, feedback=feedback, area=area, size=256)
        if table:
            table.write(sizes, [MapClass(0, "no match", classes[0].colour), *legend])
    share = sizes.pixels.get(0, 0) / max(sum(sizes.pixels.values()), 1)
    message = tr("{share:.0%} of the pixels have no match within {angle:g} degrees (MAX_ANGLE).")
    (feedback.warn if share > 0.5 else feedback.info)(message.format(share=share, angle=widest))
    return Matches(Path(output), Path(fit) if fit else None, classes, sizes.pixels)


def _classes(library: Library, names: Sequence[str]) -> tuple[np.ndarray, tuple[MapClass, ...]]:
    """Each spectrum's class id, or 0 for none, and the classes. Names count in the library's order."""
    if len(names) > MOST_SPECTRA:
        raise RsDeepError(tr("The library has more than {limit} spectra: use a part of it.").format(limit=MOST_SPECTRA))
    if library.field:
        numbers, classes = classes_of(names, library_colours(library))
        shift = max(0, 1 - min((item.id for item in classes), default=1))  # 0 is for no match
        classes = tuple(MapClass(item.id + shift, item.name, item.colour) for item in classes)
        ids = [0 if number is None else number + shift for number in numbers]
    else:
        order = {name: number for number, name in enumerate(dict.fromkeys(filter(None, names)), 1)}
        classes = tuple(map(MapClass, order.values(), order, colours_for(list(order))))
        ids = [order.get(name, 0) for name in names]
    if not classes:
        raise RsDeepError(tr("None of the library's spectra has a name or a class."))
    return np.array(ids), classes


def _shared(cube: Cube, library: Bands, range_nm: tuple[float, float], least: int, feedback: Feedback) -> np.ndarray:
    """The positions of the cube's bands to compare, by rising wavelength."""
    name, wavelengths = cube.image.name, cube.bands.wavelengths
    if not wavelengths.size:
        if cube.bands.count != library.count:
            message = tr("{image} states no wavelengths, and has {found} bands where the library has {needed}.")
            raise RsDeepError(message.format(image=name, found=cube.bands.count, needed=library.count))
        feedback.warn(tr("{image} states no wavelengths: its bands are taken for the library's.").format(image=name))
        wavelengths = np.interp(cube.bands.positions, library.positions, library.wavelengths)
    if cube.bands.units == NUMBERS:
        message = tr("{image} seems to hold radiance or uncalibrated numbers, which do not match reflectance spectra.")
        feedback.warn(message.format(image=name))
    shared = np.flatnonzero(library.covers(cube.bands) & (wavelengths >= range_nm[0]) & (wavelengths <= range_nm[1]))
    if len(shared) < least:
        message = tr("{image} and the library share {count} bands in the range to compare, and {least} are needed.")
        raise RsDeepError(message.format(image=name, count=len(shared), least=least))
    message = tr("Comparing {count} bands from {low:.0f} to {high:.0f} nm.")
    feedback.info(message.format(count=len(shared), low=wavelengths[shared].min(), high=wavelengths[shared].max()))
    return shared[np.argsort(wavelengths[shared], kind="stable")]


class _Match:
    def __init__(
        self, cube: Cube, shared: np.ndarray, references: np.ndarray, ids: np.ndarray, features: bool, least: float
    ) -> None:
        self._ids, self._features, self._least = ids, features, least
        self._axis = cube.bands.wavelengths[shared] if cube.bands.wavelengths.size else np.arange(len(shared))
        self._scale, self._offset = (part[shared, None].astype(np.float32) for part in (cube.scale, cube.offset))
        self._references = self._shapes(references).astype(np.float32)

    def __call__(self, pixels: Pixels, core: tuple[slice, slice]) -> tuple[np.ndarray, np.ndarray]:
        valid = pixels.valid[core]
        stored, step = pixels.data[(..., *core)][:, valid], min(_BATCH, _PRODUCTS // len(self._ids))
        best, cosines = [], []
        for start in range(0, stored.shape[1], step):
            spectra = stored[:, start : start + step].astype(np.float32) * self._scale + self._offset
            products = self._shapes(spectra).T @ self._references
            best.append(products.argmax(axis=1))
            cosines.append(products[np.arange(len(products)), best[-1]])
        ids, fit = np.zeros(valid.shape, np.int32), np.zeros(valid.shape, np.float32)
        ids[valid], fit[valid] = self._ids[np.concatenate(best)], np.concatenate(cosines).clip(0, 1)
        return ids * (fit >= self._least), fit

    def _shapes(self, spectra: np.ndarray) -> np.ndarray:
        """Unit vectors [bands, n], or zeros for a spectrum that has no shape."""
        if self._features:
            spectra = depths(spectra, self._axis)
            spectra -= spectra.mean(axis=0)  # noise lifts the hull, and so deepens every band alike
        lengths = np.sqrt(np.einsum("bn,bn->n", spectra, spectra))
        return spectra / np.where(lengths > (1e-5 if self._features else 0), lengths, np.inf)
