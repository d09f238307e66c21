"""Each fault gives one sentence and a failing exit, and leaves an earlier output as it was."""

import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from rs_deep import RsDeepError, extract_water
from rs_deep.models.catalogue import bundled_path
from scripts.headless import Profile
from support.disks import files_of_at_most
from support.rasters import SIX, landscape, patch, write

LAKE = patch((20, 70), (30, 100))


@pytest.fixture(scope="module")
def profile(tmp_path_factory):
    return Profile.with_checkout(tmp_path_factory.mktemp("faults"))


@pytest.fixture
def files(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/water.tif").write_text("earlier")
    return {"INPUT": write(tmp_path / "in.tif", landscape(LAKE), SIX), "OUTPUT": tmp_path / "out/water.tif"}


def assert_untouched(folder):
    assert {path.name: path.read_bytes() for path in (folder / "out").iterdir()} == {"water.tif": b"earlier"}


def cut(source, path):
    path.write_bytes(source.read_bytes()[: source.stat().st_size // 2])
    return path


FAULTS = {
    "damaged or incomplete": lambda files, folder: {"INPUT": cut(files["INPUT"], folder / "cut.tif")},
    "number them in BANDS": lambda files, folder: {"INPUT": write(folder / "many.tif", landscape(LAKE)[[1, 3] * 7])},
    "not an ONNX model": lambda files, folder: {"MODEL": cut(bundled_path("water-rgb"), folder / "cut.onnx")},
    "for another job": lambda files, folder: {"MODEL": bundled_path("scenes-aerial")},
    "is also an input": lambda files, folder: {"PROBABILITY": files["INPUT"]},
    "cannot be written": lambda files, folder: {"POLYGONS": files["INPUT"] / "inside a file.gpkg"},
    "does not overlap": lambda files, folder: {"EXTENT": "0,10,0,10 [EPSG:32633]"},
}


@pytest.mark.parametrize("words", FAULTS)
def test_a_fault(profile, files, tmp_path, words):
    done = profile.run("extractwater", **{**files, **FAULTS[words](files, tmp_path)})
    assert done.returncode and words in done.stderr and "Traceback" not in done.stderr, done.stderr
    assert_untouched(tmp_path)


def test_a_truncated_envi_file(tmp_path):
    path = write(tmp_path / "cube.bsq", landscape(LAKE), SIX, format="ENVI")
    with pytest.raises(RsDeepError, match="incomplete"):
        extract_water(cut(path, path), tmp_path / "w.tif")


def test_a_raster_past_the_limit(tmp_path):
    (tmp_path / "huge.vrt").write_text(
        '<VRTDataset rasterXSize="2000000000" rasterYSize="9"><VRTRasterBand/></VRTDataset>'
    )
    with pytest.raises(RsDeepError, match="limits"):
        extract_water(tmp_path / "huge.vrt", tmp_path / "w.tif")


def speckled(path):
    wet = np.random.default_rng(0).random((500, 500)).repeat(4, 0).repeat(4, 1) < 0.3
    return write(path, landscape(wet), SIX)


@pytest.mark.parametrize("output, name", [("PROBABILITY", "p.tif"), ("POLYGONS", "p.gpkg")])
def test_a_full_disk(profile, files, tmp_path, output, name):
    parameters = {**files, "INPUT": speckled(tmp_path / "big.tif"), output: tmp_path / "out" / name}
    with files_of_at_most(1 << 20):
        done = profile.call(profile.command("extractwater", **parameters), restore_signals=False)
    assert done.returncode == 1 and "written" in done.stderr and "Traceback" not in done.stderr, done.stderr
    assert_untouched(tmp_path)


def test_a_kill(profile, files, tmp_path):
    command = profile.command(
        "extractwater", **{**files, "INPUT": speckled(tmp_path / "big.tif"), "POLYGONS": tmp_path / "out/p.gpkg"}
    )
    process = subprocess.Popen(command, env={**profile.environment, "TMPDIR": str(tmp_path)})
    while not list(tmp_path.glob("rsdeep-*/*/water.tif")):
        assert process.poll() is None
        time.sleep(0.01)
    process.kill()
    process.wait()
    assert_untouched(tmp_path)


def test_runs_at_once_and_a_hundred_in_a_row(run_algorithm, files, tmp_path):
    from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingFeedback

    def run(number):
        parameters = {"INPUT": str(files["INPUT"]), "OUTPUT": str(tmp_path / f"{number % 2}.tif")}
        algorithm = QgsApplication.processingRegistry().createAlgorithmById("rsdeep:extractwater")
        return algorithm.run(parameters, QgsProcessingContext(), QgsProcessingFeedback())[0]["WATER_AREA_KM2"]

    def held():
        return len(os.listdir("/proc/self/fd")), int(Path("/proc/self/statm").read_text().split()[1]) * 4096

    with ThreadPoolExecutor(2) as pool:
        areas = set(pool.map(run, range(2)))
    areas.update(map(run, range(10)))
    files_before, bytes_before = held()
    areas.update(map(run, range(100)))
    assert len(areas) == 1
    assert held()[0] <= files_before
    assert held()[1] - bytes_before < 40e6
