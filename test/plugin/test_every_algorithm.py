"""What every algorithm owes its user. A new one is checked as soon as it exists; test_window.py opens its dialog."""

import json
import shutil

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException, QgsProcessingFeedback

from rs_deep.models.catalogue import bundled_path
from scripts.headless import Profile
from support.desk import built_zip
from support.disks import files_of_at_most
from support.locales import with_decimal_comma
from support.trials import ALGORITHMS, Trial, contents

WITH_FILES = [name for name in ALGORITHMS if name != "installdependencies"]  # which has tests of its own


@pytest.fixture(scope="module")
def first_runs():
    return {}


@pytest.fixture(params=WITH_FILES)
def trial(request, inputs, first_runs, run_algorithm, tmp_path_factory, tmp_path):
    """With the files of an earlier run in place, and its figures in `figures`."""
    if request.param not in first_runs:
        first = Trial(request.param, inputs, tmp_path_factory.mktemp("first"))
        first_runs[first.name] = first.out, figures(run_algorithm(first.name, **first.parameters()))
    trial = Trial(request.param, inputs, tmp_path)
    earlier, trial.figures = first_runs[trial.name]
    shutil.copytree(earlier, trial.out, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".rsdeep-finished"))
    return trial


@pytest.fixture
def refusal(trial, run_algorithm):
    """Runs with some parameters changed. Gives the message, or None after a success. A failure may touch nothing."""

    def run(**changes):
        before = contents(trial.source), contents(trial.out)
        try:
            run_algorithm(trial.name, **trial.parameters(**changes))
        except QgsProcessingException as error:
            assert "Traceback" not in str(error) and "errors executing" not in str(error)
            assert (contents(trial.source), contents(trial.out)) == before
            return str(error)
        assert before[0].items() <= contents(trial.source).items()
        return None

    return run


@pytest.fixture(scope="module")
def spanish(tmp_path_factory):
    """The plugin from its ZIP, in a Spanish QGIS on a system that writes 0,5."""
    profile = Profile(tmp_path_factory.mktemp("spanish"))
    shutil.unpack_archive(built_zip(tmp_path_factory.getbasetemp()), profile.plugins)
    profile.enable()
    with next(profile.folder.glob("profiles/default/*/*.ini")).open("a") as settings:
        settings.write("[locale]\noverrideFlag=true\nuserLocale=es_ES\nglobalLocale=es_ES\n")
    profile.environment.update(with_decimal_comma(profile.folder))
    return profile


def figures(results):
    return {name: value for name, value in results.items() if isinstance(value, (int, float))}


def assert_alike(results, expected, least=1.0):
    (rasters, tables), (expected_rasters, expected_tables) = results, expected
    assert rasters.keys() == expected_rasters.keys() and tables.keys() == expected_tables.keys()
    for name, values in rasters.items():
        assert np.isclose(values, expected_rasters[name], atol=0.02, equal_nan=True).mean() >= least, name
    for name, rows in tables.items():
        assert rows == [pytest.approx(row, abs=0.02) for row in expected_tables[name]], name


def test_each_output_loads_and_can_be_written_again_while_loaded(trial, run_algorithm, project):
    expected = trial.results()
    run_algorithm(trial.name, load=True, **trial.parameters())
    layers = list(project.mapLayers().values())
    assert len(layers) == sum(path.suffix in (".tif", ".gpkg") for path in trial.outputs.values())
    again = run_algorithm(trial.name, **trial.parameters())
    assert all(layer.isValid() for layer in layers) and all(path.exists() for path in trial.outputs.values())
    assert figures(again) == pytest.approx(trial.figures) and "Traceback" not in again["log"]
    assert_alike(trial.results(), expected)


def test_another_language_a_decimal_comma_and_odd_paths_change_no_result(trial, inputs, spanish, tmp_path):
    odd = Trial(trial.name, inputs, tmp_path / "l'eau 水 & 50% [çà] #1.v2")
    done = spanish.run(odd.name, "--json", **odd.parameters())
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    assert figures(json.loads(done.stdout)["results"]) == pytest.approx(trial.figures)
    assert_alike(odd.results(), trial.results())


def test_the_same_scene_in_another_encoding_gives_the_same_result(trial, run_algorithm):
    """Reflectance as fractions in tiles, for integers in strips. Only someone else's model takes stored values."""
    expected, scale = trial.results(), 1e-4
    for path in [*trial.source.rglob("scene.tif"), trial.source / "before.tif", trial.source / "cube.tif"]:
        stored = gdal.Translate("", str(path), format="MEM")
        options = {"outputType": gdal.GDT_Float32, "scaleParams": [[0, 1, 0, scale]], "creationOptions": ["TILED=YES"]}
        gdal.Translate(str(path), stored, **options)
    changes = {"SCALE": trial.settings["SCALE"] / scale} if "SCALE" in trial.settings else {}
    assert figures(run_algorithm(trial.name, **trial.parameters(**changes))) == pytest.approx(trial.figures, abs=0.01)
    if "SOURCE" not in trial.inputs:  # whose result is a copy of the stored values
        assert_alike(trial.results(), expected, least=0.995)


def test_a_missing_input_is_named(trial, refusal):
    for name, path in trial.files():
        away = path.rename(path.with_name(".away"))
        message = refusal()
        assert message and any(word in message for word in (name, path.stem, path.parent.name)), (name, message)
        away.rename(path)


def test_a_truncated_input_is_named(trial, refusal):
    """All of a list are cut, since a series may go on without one of its images."""
    for name, path in trial.files():
        whole = {file: file.read_bytes() for file in (trial.inputs[name] if trial.is_list(name) else [path])}
        for file, content in whole.items():
            file.write_bytes(content[: len(content) // 8])
        message = refusal()
        assert message and any(word in message for word in (name, *(file.stem for file in whole))), (name, message)
        for file, content in whole.items():
            file.write_bytes(content)


def test_an_input_of_nothing_but_nodata_is_refused_where_it_is_needed(trial, refusal):
    for name, path in trial.files():
        if path.suffix == ".tif":
            content, dataset = path.read_bytes(), gdal.Open(str(path), gdal.GA_Update)
            for band in range(1, dataset.RasterCount + 1):
                dataset.GetRasterBand(band).SetNoDataValue(255)
                dataset.GetRasterBand(band).Fill(255)
            del dataset
            assert refusal() or name not in trial.needed or trial.is_list(name), name
            path.write_bytes(content)


def test_no_output_replaces_an_input(trial, refusal):
    for output, destination in trial.outputs.items():
        for name, path in trial.files():
            if not destination.suffix and path.parent == trial.inputs[name]:
                assert "also an input" in refusal(**{output: path.parent}), (output, name)
            elif destination.suffix == path.suffix:
                assert "also an input" in refusal(**{output: path}), (output, name)


def test_no_output_replaces_what_lies_beside_an_input(trial, refusal):
    """`refusal` sees to it that they stay, whether the run is refused or finds other names."""
    first = trial.files()[0][1]
    for ending in (".qml", ".dbf", ".cpg"):
        first.with_suffix(ending).write_text("<qgis/>")
    endings = {".tif": ".tiff", ".gpkg": ".shp", ".html": ".html", ".onnx": ".onnx"}
    namesakes = {path.suffix: name for name, path in trial.outputs.items() if path.suffix}
    for ending, name in namesakes.items():
        message = refusal(**{name: first.with_suffix(endings[ending])})
        assert (message is None) == (ending != ".gpkg"), message


@pytest.mark.parametrize("moment", ["at once", "at the first progress"])
def test_cancel_leaves_the_earlier_result(trial, refusal, moment):
    feedback = QgsProcessingFeedback()
    if moment == "at once" or trial.name == "batch":  # which keeps the scenes that it has finished
        feedback.cancel()
    feedback.progressChanged.connect(feedback.cancel)
    assert bool(refusal(feedback=feedback)) == feedback.isCanceled()


def test_a_full_disk_ends_in_a_sentence_and_leaves_the_earlier_result(trial, spanish):
    before = contents(trial.out)
    with files_of_at_most(max(map(len, before.values())) // 2):
        done = spanish.call(spanish.command(trial.name, **trial.parameters()), restore_signals=False)
    assert done.returncode == 1 and "escrib" in done.stderr and "Traceback" not in done.stderr, done.stderr
    assert contents(trial.out) == before


def test_mistakes_in_the_shared_parameters_are_named(trial, refusal):
    for name, path in trial.outputs.items():
        assert "cannot be written" in refusal(**{name: trial.source / "scene.tif" / path.name}), name
    if trial.takes("EXTENT"):
        assert "does not overlap" in refusal(EXTENT="0,10,0,10 [EPSG:32633]")
    if trial.takes("BANDS"):
        assert "999" in refusal(BANDS="red=999")
    if trial.takes("MODEL"):
        (trial.source / "cut.onnx").write_bytes(bundled_path("water-radar").read_bytes()[:9999])
        assert "not an ONNX model" in refusal(MODEL=trial.source / "cut.onnx")
        other = "water-radar" if trial.algorithm.groupId() == "scenes" else "scenes-aerial"
        assert " job" in refusal(MODEL=bundled_path(other))
