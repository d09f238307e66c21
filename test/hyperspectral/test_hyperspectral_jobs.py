"""Training and classifying real cubes, through the model file."""

import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal

from rs_deep.errors import Cancelled, RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.hyperspectral.classify import classify_hyperspectral
from rs_deep.hyperspectral.library import Library
from rs_deep.hyperspectral.train import train_hyperspectral
from rs_deep.models.file import read_card
from rs_deep.raster.labels import Labels
from support import rasters
from support.rasters import read


@pytest.fixture(scope="module")
def sets(data):
    return data / "hyperspectral"


@pytest.fixture(scope="module")
def farm(samples, tmp_path_factory):
    """A part of Indian Pines presented as reflectance, with its labels beside it; a model of it; and its map."""
    folder, part = tmp_path_factory.mktemp("farm"), np.s_[..., 30:110, 20:80]
    items = [{"wavelength": str(nm), "wavelength_units": "nm"} for nm in np.linspace(400, 2390, 200)]
    cube = rasters.write(folder / "cube.tif", read(samples / "indian_pines.tif")[part], items=items, scale=(1e-4, 0))
    for name in ("train", "test"):
        rasters.write(folder / f"{name}.tif", read(samples / f"indian_pines_{name}.tif")[part])
    model = train_hyperspectral(cube, Labels(folder / "train.tif"), folder / "model.onnx").output
    return cube, model, mapped(cube, folder, model)


def mapped(cube, folder, model=None):
    return read(classify_hyperspectral(cube, folder / "map.tif", model=model).output)


def write(path, values, wavelengths=(), unit="Nanometers", interleave="bsq"):
    """As ENVI."""
    values.astype("<f4").transpose({"bsq": (0, 1, 2), "bil": (1, 0, 2), "bip": (1, 2, 0)}[interleave]).tofile(path)
    header = "ENVI\nbands = {}\nlines = {}\nsamples = {}\ndata type = 4\nbyte order = 0\n".format(*values.shape)
    if len(wavelengths):
        header += f"wavelength units = {unit}\nwavelength = {{{', '.join(map(str, wavelengths))}}}\n"
    path.with_suffix(".hdr").write_text(f"{header}interleave = {interleave}\n")
    return path


@pytest.mark.parametrize(
    ("mask", "least"),
    [
        ("indian_pines/train_10_percent_0.tif", 0.97),
        ("indian_pines/train_10_per_class_0.tif", 0.8),
        ("pavia_crop/train_10_per_class_0.tif", 0.97),
    ],
)
def test_accuracy_and_confidence(sets, tmp_path, mask, least):
    cube, truth = (sets / mask).with_name("cube.tif"), read((sets / mask).with_name("truth.tif"))
    model = train_hyperspectral(cube, Labels(sets / mask), tmp_path / "model.onnx").output
    result = classify_hyperspectral(cube, tmp_path / "map.tif", model=model, confidence=tmp_path / "sure.tif")
    test = (truth > 0) & (read(sets / mask) == 0)
    right, sure = (read(result.output) == truth)[test], read(result.confidence)[test]
    assert (
        right.mean() > least and -0.15 < sure.mean() - right.mean() < 0.07 and sure[right].mean() > sure[~right].mean()
    )


def test_the_bundled_model_on_a_cube_with_empty_bands_and_nodata(sets, tmp_path):
    cube = sets / "enmap_potsdam/cube.tif"
    found, truth = mapped(cube, tmp_path), np.array([0, 1, 1, 2, 2, 1, 4])[read(cube.with_name("truth.tif"))]
    assert np.mean((found == truth)[truth > 0]) > 0.8
    assert not found[read(cube)[0] == -32768].any()


def test_the_bundled_model_follows_the_cube(sets, tmp_path):
    assert "vnir" in classify_hyperspectral(sets / "pavia_crop/cube.tif", tmp_path / "map.tif").model.name
    assert mapped(sets / "formats/emit20250324t221005_jpl_unmix_ex", tmp_path).all()
    for radiance in ("formats/ang20170323t202244_rdn_7000-7010", "indian_pines/cube.tif"):
        with pytest.raises(RsDeepError, match="radiance"):
            mapped(sets / radiance, tmp_path)
    with pytest.raises(RsDeepError, match="no wavelengths"):
        mapped(next(sets.glob("formats/*.nc")), tmp_path)


@pytest.mark.parametrize("interleave", ["bsq", "bil", "bip"])
def test_a_model_applies_by_wavelength_and_scale(farm, tmp_path, interleave):
    cube, model, expected = farm
    microns = np.array(read_card(model).wavelengths_nm)[::-1] / 1000
    other = write(tmp_path / "cube.img", read(cube)[::-1] / 1e4, microns, "Micrometers", interleave)
    assert np.mean(mapped(other, tmp_path, model) == expected) > 0.999


def test_other_bands_are_resampled(sets, tmp_path):
    cube = sets / "enmap_berlin/cube.tif"
    model = train_hyperspectral(cube, Labels(cube.with_name("truth.tif")), tmp_path / "model.onnx").output
    halved = write(tmp_path / "a.img", read(cube)[::2], read_card(model).wavelengths_nm[::2])
    assert np.mean(mapped(halved, tmp_path, model) == mapped(cube, tmp_path, model)) > 0.75


def test_too_few_bands_are_refused(farm, tmp_path):
    cube, model, _ = farm
    values, wavelengths = read(cube) / 1e4, np.array(read_card(model).wavelengths_nm)
    with pytest.raises(RsDeepError, match="does not cover .* nm"):
        mapped(write(tmp_path / "b.img", values[:60], wavelengths[:60]), tmp_path, model)
    with pytest.raises(RsDeepError, match="has 60 and not 200"):
        mapped(write(tmp_path / "c.img", values[:60]), tmp_path, model)


@pytest.mark.parametrize("bands", [slice(None, None, 20), slice(50, 51)])
def test_few_bands_without_wavelengths_and_one_that_is_constant(farm, tmp_path, bands):
    values = read(farm[0])[bands].astype(float)
    values[:, :3] = np.nan
    cube = write(tmp_path / "cube.img", np.concatenate([np.zeros_like(values[:1]), values]))
    labels = write(tmp_path / "labels.img", read(farm[0].with_name("train.tif"))[None])
    model = train_hyperspectral(cube, Labels(labels), tmp_path / "model.onnx", report=tmp_path / "report.html").output
    assert read_card(model).settings["band_positions"] == list(range(1, len(values) + 1))
    found, truth = mapped(cube, tmp_path, model), read(farm[0].with_name("test.tif"))
    assert not found[:3].any() and np.mean((found == truth)[truth > 0]) > (0.85 if len(values) > 1 else 0.5)


def test_several_cubes_and_the_spectral_form(farm, tmp_path):
    cube, model, _ = farm
    halves = [tmp_path / "top.tif", tmp_path / "bottom.tif"]
    gdal.Translate(str(halves[0]), str(cube), srcWin=[0, 0, 60, 40])
    gdal.Translate(str(halves[1]), str(cube), srcWin=[0, 40, 60, 40], bandList=list(range(1, 150)))
    labels = Labels(cube.with_name("train.tif"))
    result = train_hyperspectral(halves, labels, tmp_path / "model.onnx", spatial=False, depth=3, width=2)
    assert (result.depth, result.width, result.context_px) == (3, 2, 0)
    assert result.confusion.total == np.count_nonzero(read(labels.source))
    assert len(read_card(result.output).wavelengths_nm) < 155


def test_a_library(sets, tmp_path):
    path, cube = sets / "library_berlin/library_berlin.sli", sets / "enmap_berlin/cube.tif"
    model = train_hyperspectral([], Library(path, "level_1"), tmp_path / "model.onnx").output
    assert (read_card(model).classes[0].name, read_card(model).classes[0].colour) == ("impervious", "#e60000")
    truth = np.array([0, 1, 1, 3, 3, 2])[read(cube.with_name("truth.tif"))]
    assert np.mean((mapped(cube, tmp_path, model) == truth)[truth > 0]) > 0.7
    earthlib = Library(sets / "library_earthlib/optimized.sli", "LEVEL_2")
    pavia = sets / "pavia_crop/cube.tif"
    assert mapped(pavia, tmp_path, train_hyperspectral(pavia, earthlib, model).output).all()
    with pytest.raises(RsDeepError, match="level_1, level_2"):
        train_hyperspectral([], Library(path, "class"), model)
    with pytest.raises(RsDeepError, match="not an ENVI spectral library"):
        train_hyperspectral([], Library(shutil.copy(path, tmp_path), "level_1"), model)


def test_one_class_and_cancelling_leave_no_model(farm, tmp_path):
    class Stop(Feedback):
        done = 0

        def progress(self, fraction):
            self.done = fraction

        def cancelled(self):
            return self.done > 0.5

    cube, mask = farm[0], farm[0].with_name("train.tif")
    with pytest.raises(Cancelled):
        train_hyperspectral(cube, Labels(mask), tmp_path / "model.onnx", feedback=Stop())
    plain, one = write(tmp_path / "cube.img", read(cube)), write(tmp_path / "one.img", read(mask)[None] == 2)
    with pytest.raises(RsDeepError, match="two classes"):
        train_hyperspectral(plain, Labels(one), tmp_path / "model.onnx")
    assert not (tmp_path / "model.onnx").exists()


def test_classifying_imports_no_training_package(farm, tmp_path):
    code = (
        "import sys; from rs_deep.hyperspectral.classify import classify_hyperspectral as run; run(*sys.argv[1:]);"
        "sys.exit(bool({'onnx', 'sklearn'} & set(sys.modules)))"
    )
    subprocess.run(
        [sys.executable, "-c", code, farm[0], tmp_path / "map.tif"], check=True, cwd=Path(__file__).parents[2]
    )


@pytest.mark.parametrize(
    ("labels", "field"), [("enmap_berlin/polygons.shp", "Level_2"), ("enmap_potsdam/points.gpkg", "level_2")]
)
def test_the_algorithms(sets, tmp_path, run_algorithm, labels, field):
    cube, model, report = (sets / labels).with_name("cube.tif"), tmp_path / "model.onnx", tmp_path / "report.html"
    trained = run_algorithm(
        "trainhyperspectral", INPUT=cube, LABELS=sets / labels, FIELD=field, OUTPUT=model, REPORT=report
    )
    assert 0.4 < trained["OVERALL_ACCURACY"] < 1
    assert all(part in report.read_text(encoding="utf-8") for part in ("Kernel weights", "Mean spectra", "Mapped as"))
    result = run_algorithm("classifyhyperspectral", INPUT=cube, MODEL=model, OUTPUT=tmp_path / "map.tif")
    assert ": tree" in gdal.Info(result["OUTPUT"]).lower()


def test_a_library_through_qgis_process(samples, tmp_path, qgis_process):
    library, model = samples / "library.sli", tmp_path / "model.onnx"
    assert not qgis_process("trainhyperspectral", LIBRARY=library, LIBRARY_FIELD="class", OUTPUT=model).returncode
    assert len(read_card(model).classes) == 3


def test_classes_of_one_polygon_are_learned_without_a_figure(farm, tmp_path, run_algorithm):
    rasters.write_features(tmp_path / "two.gpkg", [(rasters.box(5, 5, 14, 14), 0), (rasters.box(40, 50, 49, 59), 700)])
    outputs = {"OUTPUT": tmp_path / "model.onnx", "REPORT": tmp_path / "report.html"}
    result = run_algorithm("trainhyperspectral", INPUT=farm[0], LABELS=tmp_path / "two.gpkg", FIELD="class", **outputs)
    assert result["OVERALL_ACCURACY"] is None and "not validated" in result["log"]
    assert set(np.unique(mapped(farm[0], tmp_path, outputs["OUTPUT"]))) == {0, 700}
