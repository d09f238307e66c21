"""The installer, for real, on Debian's QGIS with an empty profile."""

import json
import os
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from rs_deep.errors import Cancelled, RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.plugin.installer import folder
from rs_deep.plugin.installer.install import install, requirement
from rs_deep.plugin.installer.python import Python, candidates
from rs_deep.plugin.installer.wheels import unpack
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
    assert [requirement(name, "win32", (3, 12)) for name in ("onnx", "torch")] == ["onnx<=1.16.1", "torch<2.9"]
    assert requirement("onnx", "win32", (3, 13)) == "onnx"  # 1.16.1 has no wheel for it
    assert "<" not in requirement("onnxruntime", "linux", (3, 12))


def wheel(folder, name, files):
    facts = {"METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n", "WHEEL": "Wheel-Version: 1.0\n"}
    with ZipFile(folder / f"{name}-1.0-py3-none-any.whl", "w") as archive:
        for file, text in {**files, **{f"{name}-1.0.dist-info/{part}": text for part, text in facts.items()}}.items():
            archive.writestr(file, text)
    return folder / f"{name}-1.0-py3-none-any.whl"


@pytest.fixture
def install_module(qgis_app, tmp_path, monkeypatch):
    """Installs a package of this code from a folder of wheels, into an empty profile."""
    monkeypatch.setattr(folder, "packages_folder", lambda: tmp_path / "profile/python")
    monkeypatch.setattr(sys, "path", list(sys.path))
    for name, value in {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path)}.items():
        monkeypatch.setenv(name, value)

    def run(code):
        wheel(
            tmp_path,
            "rsdeep_sample",
            {"rsdeep_sample.py": f"import os\nIN_QGIS = os.getpid() == {os.getpid()}\n{code}"},
        )
        return install(("rsdeep_sample",), Feedback())

    yield run
    sys.modules.pop("rsdeep_sample", None)


def test_a_package_that_only_qgis_may_load_is_kept(install_module, tmp_path):
    assert install_module("if not IN_QGIS: raise ImportError('different Team IDs')") == ["rsdeep_sample==1.0"]
    (kept,) = tmp_path.glob("profile/python/*")
    sys.path.remove(str(kept))
    folder.activate()
    assert str(kept) in sys.path and sys.modules["rsdeep_sample"].IN_QGIS


@pytest.mark.parametrize(
    "code, reason", [("if IN_QGIS: raise OSError('WinError 1114')", "WinError 1114"), ("os._exit(3)", "do not load")]
)
def test_a_package_that_fails_in_qgis_or_would_end_it_is_removed(install_module, tmp_path, code, reason):
    with pytest.raises(RsDeepError, match=reason):
        install_module(code)
    assert not (tmp_path / "profile").exists() and folder.missing(("rsdeep_sample",))


def test_long_paths_are_left_out_where_no_run_needs_them_and_named_otherwise(tmp_path):
    target, deep = tmp_path / "set", "a" * 90 + "/model.onnx"
    longest = len(str(target)) + 100
    files = {"onnx/__init__.py": "", f"onnx/backend/test/data/{deep}": "", "onnx-1.0.data/platlib/onnx/core.so": ""}
    unpack(wheel(tmp_path, "onnx", files), target, Feedback(), longest)
    assert sorted(path.name for path in target.glob("onnx/*")) == ["__init__.py", "core.so"]
    with pytest.raises(RsDeepError, match=f"paths of {longest} characters"):
        unpack(wheel(tmp_path, "other", {f"other/{deep}": ""}), target, Feedback(), longest)
