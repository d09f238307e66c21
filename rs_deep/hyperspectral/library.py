"""A spectral library with its classes, and as training samples."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.hyperspectral.bands import REFLECTANCE, Bands, Cube
from rs_deep.hyperspectral.components import fit_projection
from rs_deep.hyperspectral.library_classes import NAMES, classes_from_names, classes_from_table
from rs_deep.hyperspectral.library_table import read_spectra
from rs_deep.hyperspectral.machine import MOST_SAMPLES
from rs_deep.hyperspectral.samples import Samples, present
from rs_deep.i18n import tr
from rs_deep.learning.folds import blocked_folds
from rs_deep.learning.label_classes import classes_of
from rs_deep.learning.sampling import balanced
from rs_deep.paths import TABLES, is_table
from rs_deep.raster.documents import parse_pairs
from rs_deep.text import decode, words

_GAINS = (1.0, 0.75, 1.25, 0.55)
_TYPES = {1: "u1", 2: "i2", 3: "i4", 4: "f4", 5: "f8", 12: "u2", 13: "u4"}


@dataclass(frozen=True)
class Library:
    """A spectral library. `path` is an ENVI library's data file, usually .sli, or its header; or a table of spectra.

    `field` is the class column of the table (.csv, .xlsx or .ods) beside an ENVI library, or of a table with a row for
    each spectrum. Without one, the spectra's names are the classes.
    """

    path: str | Path
    field: str | None = None

    @property
    def files(self) -> list[Path]:
        found = (self.data, self.beside(".hdr"), self.table, self.beside(".json"))
        return [Path(self.path), *filter(None, found)]

    @property
    def data(self) -> Path:
        path = Path(self.path)
        if path.suffix.lower() != ".hdr":  # a table beside an ENVI library holds its classes
            return (is_table(path) and _existing(path.parent, [path.stem + ".sli"])) or path
        return _existing(path.parent, [path.stem + end for end in (".sli", "", ".lib", ".slb", ".spl", ".dat")]) or path

    @property
    def table(self) -> Path | None:
        """A .txt is more likely to describe the library."""
        return self.beside(*(suffix for suffix in TABLES if suffix != ".txt"))

    def beside(self, *suffixes: str) -> Path | None:
        path = self.data
        return _existing(path.parent, [start + suffix for suffix in suffixes for start in (path.name, path.stem)])


def read_library(
    library: Library, feedback: Feedback | None = None, by_name: bool = False
) -> tuple[Bands, np.ndarray, list[str]]:
    """The usable bands, the reflectances [bands, spectra] and each spectrum's class name, or `by_name` its own."""
    feedback, file = feedback or Feedback(), Path(library.path).name
    if is_table(library.data):
        wavelengths, values, names = read_spectra(library.data, library.field)
        found = _usable(file, values, wavelengths, 0 * wavelengths)
        return *found, names if by_name or library.field else classes_from_names(names, feedback)
    try:
        header = _header(library)
        bands, spectra = _spectra(library.data, header)
    except (OSError, ValueError, KeyError, IndexError) as error:
        message = tr("{file} is not an ENVI spectral library with a header that gives wavelengths ({reason}).")
        raise RsDeepError(message.format(file=file, reason=error)) from error
    names = [" ".join(name.split()) for name in header.get("spectra_names", "").split(",")]
    names = names if len(names) == spectra.shape[1] else []
    if by_name:
        return bands, spectra, names or [str(number + 1) for number in range(spectra.shape[1])]
    if table := library.table:
        return bands, spectra, classes_from_table(table, library.field, names, spectra.shape[1], feedback)
    if not names:
        message = tr("{file} has no class table, and its header does not name each spectrum: put {table} beside it.")
        raise RsDeepError(message.format(file=file, table=f"{library.data.stem}.csv"))
    if library.field and words(library.field) not in (NAMES, "name", "names"):
        message = tr(
            "{file} has no class table with a column {field}: put {table} beside it, "
            "or leave LIBRARY_FIELD empty to take the spectra's names as their classes."
        )
        raise RsDeepError(message.format(file=file, field=library.field, table=f"{library.data.stem}.csv"))
    return bands, spectra, classes_from_names(names, feedback)


def library_samples(library: Library, cubes: Sequence[Cube], feedback: Feedback) -> Samples:
    """The spectra that have a class, in the bands that the cubes cover too."""
    bands, spectra, names = read_library(library, feedback)
    for cube in cubes:
        covered = cube.bands.covers(bands)
        if not covered.any():
            raise RsDeepError(tr("{image} shares no wavelengths with the library.").format(image=cube.image.name))
        bands, spectra = bands.take(covered), spectra[covered]
    numbers, legend = classes_of(names, library_colours(library))
    named = np.flatnonzero([number is not None for number in numbers])
    if len(named) < len(names):
        feedback.warn(tr("Left out {count} spectra without a class.").format(count=len(names) - len(named)))
    ids = np.array([numbers[index] for index in named], int)
    chosen = np.sort(balanced(ids, MOST_SAMPLES))
    spectra = spectra[:, named[chosen]]
    classes, labels = present(legend, ids[chosen], feedback)
    # Related spectra follow each other in a library, so runs of them are held out together.
    folds = blocked_folds(labels, chosen[:, None], np.full(len(labels), -1))
    # An image shows a material in other light than the library does, so each is also learned darker and brighter.
    gains = _GAINS[: max(1, MOST_SAMPLES // len(labels))]
    copies = np.tile(np.arange(len(labels)), len(gains))
    lit = spectra[:, copies] * np.repeat(gains, len(labels))
    return Samples.of_spectra(bands, fit_projection(spectra), classes, labels[copies], folds[copies], copies, lit)


def _existing(folder: Path, names: Sequence[str]) -> Path | None:
    """The first of these files, in any letter case."""
    listed = {path.name.lower(): path for path in folder.iterdir()} if folder.is_dir() else {}
    candidates = (path for name in names for path in (folder / name, listed.get(name.lower())))
    return next((path for path in candidates if path and path.is_file()), None)


def _header(library: Library) -> dict[str, str]:
    path = library.beside(".hdr") or library.data.with_suffix(".hdr")
    return parse_pairs(decode(path.read_bytes(), path.name))


def _spectra(path: Path, header: dict[str, str]) -> tuple[Bands, np.ndarray]:
    count, lines = int(header["samples"]), int(header["lines"])

    def listed(key: str, default: str | None = None) -> np.ndarray:
        return np.array(header[key].split(",") if key in header or not default else [default] * count, float).reshape(
            count
        )

    kind = "<>"[int(header.get("byte_order", 0))] + _TYPES[int(header["data_type"])]
    values = np.fromfile(path, kind, offset=int(header.get("header_offset", 0)))
    spectra = values[: count * lines].reshape(lines, count).T.astype(float)
    spectra[spectra == float(header.get("data_ignore_value", "nan"))] = np.nan
    spectra[listed("bbl", "1") == 0] = np.nan
    full = float(header.get("reflectance_scale_factor", 0))
    return _usable(path.name, spectra, listed("wavelength"), listed("fwhm", "0"), full)


def _usable(
    file: str, spectra: np.ndarray, wavelengths: np.ndarray, widths: np.ndarray, full: float = 0
) -> tuple[Bands, np.ndarray]:
    """The bands that every spectrum has, in nm, and their reflectances. `full` is the value of 100 %, if known."""
    count, to_nm = len(wavelengths), 1000 if wavelengths.max() < 100 else 1
    known = (np.abs(spectra) < 1e30).all(axis=1)  # the USGS writes -1.23e34 for a band that it deleted
    varied = np.ptp(spectra, axis=1) > 0
    good = known & (varied if varied[known].mean() > 0.9 else spectra.max(axis=1) > 0) if known.any() else known
    if not good.any():
        raise RsDeepError(tr("No wavelength of {file} has a value in every spectrum.").format(file=file))
    brightest = np.quantile(spectra[good], 0.99)
    full = full or (1 if brightest <= 2 else 100 if brightest <= 150 else 1e4)
    bands = Bands(np.arange(count), count, wavelengths * to_nm, widths * to_nm, REFLECTANCE)
    return bands.take(good), spectra[good] / full


def library_colours(library: Library) -> dict[str, str]:
    """By class name, from EnMAP-Box's .json, if there is one."""
    path = library.beside(".json")
    try:
        fields = json.loads(path.read_bytes()) if path else {}
        field = next(name for name in fields if words(name) == words(library.field or ""))
        return {name: "#{:02x}{:02x}{:02x}".format(*bytes(rgb)) for _, name, rgb in fields[field]["categories"]}
    except (OSError, ValueError, KeyError, TypeError, IndexError, StopIteration):
        return {}
