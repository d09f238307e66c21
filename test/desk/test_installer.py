"""The installer, for real, on Debian's QGIS with an empty profile."""

import json
import os
import sys
from pathlib import Path

import pytest

from rs_deep.errors import Cancelled
from rs_deep.feedback import Feedback
from rs_deep.plugin.installer.install import requirement
from rs_deep.plugin.installer.python import Python, candidates
from scripts import samples
from support.desk import plain_profile, run_plain


def test_the_error_names_the_installer_and_installing_cures_it(tmp_path):
    profile = plain_profile(tmp_path / "profile")
    cube, train, _ = samples.indian_pines(tmp_path)
    training = {"INPUT": cube, "LABELS_RASTER": train, "OUTPUT": tmp_path / "model.onnx", "DEPTH": 1, "WIDTH": 1}
    refused = run_plain(profile, "extractwater", INPUT=samples.sentinel2(tmp_path), OUTPUT=tmp_path / "water.tif")
    assert "rsdeep:installdependencies" in refused.stderr and "Traceback" not in refused.stderr

    done = run_plain(profile, "installdependencies", "--json", PACKAGES=1)
    assert done.returncode == 0, done.stderr
    assert "onnx==" in json.loads(done.stdout)["results"]["INSTALLED"]
    (installed,) = profile.folder.glob("**/rsdeep-packages/*/*")
    assert (installed / "onnxruntime").is_dir() and not list(installed.glob("numpy*"))
    trained = run_plain(profile, "trainhyperspectral", **training)
    assert trained.returncode == 0, trained.stderr
    assert "installed already" in run_plain(profile, "installdependencies").stdout


def test_without_a_source_of_packages_nothing_is_left(tmp_path):
    profile = plain_profile(tmp_path)
    profile.environment.update(PIP_CONFIG_FILE=os.devnull, PIP_NO_INDEX="1", PIP_FIND_LINKS=str(tmp_path))
    done = run_plain(profile, "installdependencies")
    assert done.returncode and "check the internet connection" in done.stderr and "Traceback" not in done.stderr
    assert [path.name for path in profile.plugins.parent.iterdir() if "rsdeep" in path.name] == []


def test_cancel_stops_the_program(qgis_app, tmp_path):
    feedback = Feedback()
    python = Python(tmp_path, feedback)

    def cancel(line):
        feedback.cancelled = lambda: True

    with pytest.raises(Cancelled):
        python.run("-c", "import time; print('started'); time.sleep(3600)", each_line=cancel)


@pytest.mark.parametrize(
    ("program", "prefix", "python"),
    [
        ("bin/qgis-ltr-bin.exe", "apps/Python312", "apps/Python312/python.exe"),
        ("Contents/MacOS/QGIS", "Contents/Frameworks", "Contents/MacOS/python3.12"),
        ("Contents/MacOS/QGIS", "Contents/MacOS", "Contents/MacOS/bin/python3"),
    ],
)
def test_the_interpreter_is_found_where_the_executable_is_qgis(tmp_path, program, prefix, python):
    for file in (tmp_path / program, tmp_path / python):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    assert candidates(tmp_path / program, tmp_path / prefix, "3.12") == [tmp_path / python]
    assert candidates(Path(sys.executable), tmp_path / prefix, "3.12")[0] == Path(sys.executable)


def test_windows_gets_an_onnxruntime_that_loads_beside_qt():
    assert "<=1.20.1" in requirement("onnxruntime", "win32", (3, 12))
    assert "<" not in requirement("onnxruntime", "linux", (3, 12))
