"""An ENVI spectral library with its class table, as training samples."""

from __future__ import annotations

import csv
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rs_deep.classes import MapClass, default_colour
from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.hyperspectral.bands import REFLECTANCE, Bands, Cube
from rs_deep.hyperspectral.components import fit_projection
from rs_deep.hyperspectral.machine import MOST_SAMPLES
from rs_deep.hyperspectral.samples import Samples, present
from rs_deep.i18n import tr
from rs_deep.learning.folds import balanced, blocked_folds

_TYPES = {1: "u1", 2: "i2", 3: "i4", 4: "f4", 5: "f8", 12: "u2", 13: "u4"}


@dataclass(frozen=True)
class Library:
    """`path` is the .sli file. `field` is a column of the .csv beside it, which has a row for each spectrum."""

    path: str | Path
    field: str | None = None

    @property
    def files(self) -> list[Path]:
        return [Path(self.path), *map(self.beside, (".hdr", ".csv", ".json"))]

    def beside(self, suffix: str) -> Path:
        appended = Path(f"{self.path}{suffix}")
        return appended if appended.exists() else Path(self.path).with_suffix(suffix)


def read_library(library: Library) -> tuple[Bands, np.ndarray, list[str]]:
    """The usable bands, the reflectances [bands, spectra] and each spectrum's class name."""
    try:
        bands, spectra = _spectra(library)
        with library.beside(".csv").open(encoding="utf-8-sig", errors="replace", newline="") as file:
            table = csv.DictReader(file)
            rows, fields = list(table), table.fieldnames or []
    except (OSError, ValueError, KeyError, IndexError, csv.Error) as error:
        message = tr("{file} is not an ENVI spectral library with wavelengths and a .csv class table ({reason}).")
        raise RsDeepError(message.format(file=Path(library.path).name, reason=error)) from error
    if library.field not in fields:
        message = tr("Choose the library's class column (LIBRARY_FIELD) from: {fields}.")
        raise RsDeepError(message.format(fields=", ".join(fields)))
    if len(rows) != spectra.shape[1]:
        message = tr("The library has {spectra} spectra, but its class table has {rows} rows.")
        raise RsDeepError(message.format(spectra=spectra.shape[1], rows=len(rows)))
    return bands, spectra, [(row[library.field] or "").strip() for row in rows]


def library_samples(library: Library, cubes: Sequence[Cube], feedback: Feedback) -> Samples:
    """The spectra that have a class, in the bands that the cubes cover too."""
    bands, spectra, names = read_library(library)
    for cube in cubes:
        covered = cube.bands.covers(bands)
        if not covered.any():
            raise RsDeepError(tr("{image} shares no wavelengths with the library.").format(image=cube.image.name))
        bands, spectra = bands.take(covered), spectra[covered]
    legend = _legend(library, sorted(set(names) - {""}))
    named = np.flatnonzero([name in legend for name in names])
    ids = np.array([legend[names[index]].id for index in named], int)
    chosen = np.sort(balanced(ids, MOST_SAMPLES))
    spectra = spectra[:, named[chosen]]
    classes, labels = present(list(legend.values()), ids[chosen], feedback)
    # Related spectra follow each other in a library, so runs of them are held out together.
    folds = blocked_folds(labels, chosen[:, None], np.full(len(labels), -1))
    projection = fit_projection(spectra)
    return Samples(bands, projection, classes, labels, folds, spectra, projection(spectra)[None])


def _spectra(library: Library) -> tuple[Bands, np.ndarray]:
    text = library.beside(".hdr").read_text(encoding="utf-8", errors="replace")
    header = {
        key.strip().lower(): value.strip("{} \r\n") for key, value in re.findall(r"(.+?)=\s*(\{[^}]*\}|.*)", text)
    }
    count, lines = int(header["samples"]), int(header["lines"])

    def listed(key: str, default: str | None = None) -> np.ndarray:
        return np.array(header[key].split(",") if key in header or not default else [default] * count, float).reshape(
            count
        )

    kind = "<>"[int(header.get("byte order", 0))] + _TYPES[int(header["data type"])]
    values = np.fromfile(library.path, kind, offset=int(header.get("header offset", 0)))
    spectra = values[: count * lines].reshape(lines, count).T.astype(float)
    spectra[spectra == float(header.get("data ignore value", "nan"))] = np.nan
    wavelengths = listed("wavelength")
    to_nm = 1000 if wavelengths.max() < 100 else 1
    good = (listed("bbl", "1") != 0) & np.isfinite(spectra).all(axis=1) & (np.ptp(spectra, axis=1) > 0)
    brightest = np.quantile(spectra[good], 0.99)
    full = float(header.get("reflectance scale factor", 0)) or (
        1 if brightest <= 2 else 100 if brightest <= 150 else 1e4
    )
    bands = Bands(np.arange(count), count, wavelengths * to_nm, listed("fwhm", "0") * to_nm, REFLECTANCE)
    return bands.take(good), spectra[good] / full


def _legend(library: Library, names: list[str]) -> dict[str, MapClass]:
    """Whole numbers are their own ids; other names count from 1. Colours come from EnMAP-Box's .json, if any."""
    try:
        categories = json.loads(library.beside(".json").read_text(encoding="utf-8"))[library.field]["categories"]
        colours = {name: "#{:02x}{:02x}{:02x}".format(*bytes(rgb)) for _, name, rgb in categories}
    except (OSError, ValueError, KeyError, TypeError, IndexError):
        colours = {}
    numbered = all(re.fullmatch(r"0|[1-9]\d{0,8}", name) for name in names)
    return {
        name: MapClass(int(name) if numbered else index + 1, name, colours.get(name, default_colour(index)))
        for index, name in enumerate(names)
    }
