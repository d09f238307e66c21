"""Matching spectra with a library."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rs_deep import Library, RsDeepError, match_spectra
from rs_deep.hyperspectral.continuum import continuum
from rs_deep.hyperspectral.library import read_library
from support.rasters import read, rows_of, write

DIPS = {"kaolin": 2200, "calcite": 2340, "alunite": 2160}
FINE, COARSE = np.arange(1900, 2501, 2.0), np.arange(2000, 2450, 10.0)


def mineral(wavelengths, centre):
    return 0.5 - 0.2 * np.exp(-(((wavelengths - centre) / 25) ** 2))


def cube(path, spectra, wavelengths):
    items = [{"wavelength": str(nm), "wavelength_units": "nm", "fwhm": "10"} for nm in wavelengths]
    return write(path, spectra.astype("f4"), items=items, nodata=-1)


def table(path, layout):
    rows = [["Wavelength (µm)", *(FINE / 1000)], *([name, *mineral(FINE, nm)] for name, nm in DIPS.items())]
    rows = zip(*rows) if layout == "columns" else [["name", *FINE], *rows[1:]]
    path.write_text("\n".join(";".join(str(cell).replace(".", ",") for cell in row) for row in rows), encoding="utf-8")
    return path


@given(st.integers(0, 999), st.integers(3, 30))
def test_the_continuum_is_the_upper_hull(seed, bands):
    draws = np.random.default_rng(seed)
    x, spectra = np.cumsum(draws.uniform(1, 9, bands)), draws.random((bands, 4))
    expected = spectra.copy()
    for low, high in zip(*np.triu_indices(bands, 2)):
        share = ((x[low:high] - x[low]) / (x[high] - x[low]))[:, None]
        expected[low:high] = np.maximum(expected[low:high], spectra[low] * (1 - share) + spectra[high] * share)
    assert np.allclose(continuum(spectra, x), expected)


@pytest.mark.parametrize("name", ["library_berlin/library_berlin.hdr", "library_earthlib/optimized.sli"])
def test_a_librarys_own_spectra_darker_and_noisy(data, tmp_path, name):
    bands, spectra, names = read_library(Library(data / "hyperspectral" / name), by_name=True)
    pixels = 0.6 * spectra[..., None] * np.random.default_rng(0).normal(1, 0.01, (*spectra.shape, 3))
    source = cube(tmp_path / "cube.tif", pixels, bands.wavelengths)
    result = match_spectra(source, data / "hyperspectral" / name, tmp_path / "m.tif")
    assert np.mean(names == np.array([item.name for item in result.classes])[read(result.output)].T) > 0.95


@pytest.mark.parametrize(("layout", "method", "tilt"), [("columns", 0, 0), ("rows", 0, 0), ("columns", 1, 0.6)])
def test_the_algorithm_with_a_table_no_match_and_nodata(tmp_path, run_algorithm, layout, method, tilt):
    slope = 1 + tilt * (COARSE - 2200) / 250
    stranger = 0.3 + 0.25 * np.sin(COARSE / 9)
    spectra = np.column_stack([*(0.6 * slope * mineral(COARSE, nm) for nm in DIPS.values()), stranger, -1 + 0 * COARSE])
    source = cube(tmp_path / "cube.tif", spectra[:, None], COARSE)
    outputs = {"OUTPUT": tmp_path / "m.tif", "FIT": tmp_path / "f.tif", "AREAS": tmp_path / "a.gpkg"}
    run_algorithm("matchspectra", INPUT=source, LIBRARY=table(tmp_path / "l.csv", layout), METHOD=method, **outputs)
    fit = read(outputs["FIT"])[0]
    assert read(outputs["OUTPUT"]).tolist() == [[1, 2, 3, 0, 255]] and fit[:3].min() > 0.99 > fit[3] > fit[4] == -1
    assert [(row["class"], row["pixels"]) for row in rows_of(outputs["AREAS"])] == [(n, 1) for n in ("no match", *DIPS)]


def test_classes_from_a_field(data, tmp_path):
    library = Library(data / "hyperspectral/library_berlin/library_berlin.sli", "level_1")
    result = match_spectra(data / "hyperspectral/enmap_berlin/cube.tif", library, tmp_path / "m.tif")
    truth = np.array([0, 1, 1, 3, 3, 2])[read(data / "hyperspectral/enmap_berlin/truth.tif")]
    assert [item.name for item in result.classes[1:]] == ["impervious", "soil", "vegetation", "water"]
    assert np.mean((read(result.output) == truth)[truth > 0]) > 0.5


def test_refusals(tmp_path):
    source = cube(tmp_path / "cube.tif", np.random.default_rng(0).uniform(0.1, 0.5, (len(COARSE), 4, 4)), COARSE)
    library = table(tmp_path / "l.csv", "columns")
    with pytest.raises(RsDeepError, match="share 0 bands"):
        match_spectra(source, library, tmp_path / "m.tif", range_nm=(400, 900))
    with pytest.raises(RsDeepError, match="also an input"):
        match_spectra(source, library, tmp_path / "m.tif", areas=library)
    for text, cause in (("a,b\nx,y", "holds no spectra"), ("wavelength,a\n500,1\n600,oops\n700,1", "Line 3 .* oops")):
        library.write_text(text)
        with pytest.raises(RsDeepError, match=cause):
            match_spectra(source, library, tmp_path / "m.tif")
    assert not (tmp_path / "m.tif").exists()
