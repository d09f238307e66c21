"""Each way to install runs the three jobs, and the ZIP keeps the rules of the QGIS plugin repository."""

import configparser
import json
import os
import re
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

from scripts import samples
from scripts.demo import run_jobs
from scripts.headless import ROOT, Profile
from support.desk import built_zip, read_raster

THREE_JOBS = """
import sys
sys.modules["qgis"] = None
import rs_deep
from rs_deep.hyperspectral.classify import classify_hyperspectral
from rs_deep.hyperspectral.train import train_hyperspectral
from rs_deep.raster.labels import Labels
from rs_deep.scenes.classify import classify_scenes
from rs_deep.water.extract import extract_water

landsat, sentinel, cube, train = sys.argv[1:]
extract_water(landsat, "water.tif")
classify_scenes(sentinel, "scenes.gpkg")
train_hyperspectral(cube, Labels(train), "model.onnx")
classify_hyperspectral(cube, "hyperspectral.tif", model="model.onnx")
print(rs_deep.__file__)
"""


def call(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def check_maps(folder):
    assert (read_raster(folder / "water.tif") == 1).any() and (folder / "scenes.gpkg").exists()
    assert len(set(read_raster(folder / "hyperspectral.tif").ravel())) > 10


@pytest.fixture
def archive(tmp_path_factory):
    return built_zip(tmp_path_factory.getbasetemp())


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a git repository, so that what is tested is what would be committed."""
    folder = tmp_path_factory.mktemp("repository")
    git = [
        "git",
        f"--git-dir={folder}",
        f"--work-tree={ROOT}",
        "-c",
        "user.name=Test",
        "-c",
        "user.email=t@example.org",
    ]
    call("git", "init", "--bare", folder)
    call(*git, "add", "--all", cwd=ROOT)
    call(*git, "commit", "--message=Everything")
    return folder


@pytest.mark.parametrize("way", ["zip", "clone"])
def test_installed_in_an_empty_profile(way, archive, repository, tmp_path):
    profile = Profile(tmp_path / "profile")
    if way == "zip":
        shutil.unpack_archive(archive, profile.plugins)
    else:
        call("git", "clone", repository, profile.plugins / "rsdeep")
    profile.enable()
    run_jobs(profile, tmp_path)
    check_maps(tmp_path)


@pytest.mark.parametrize("way", ["wheel", "git URL"])
def test_installed_with_pip_and_run_without_qgis(way, repository, tmp_path):
    pip, options = [sys.executable, "-m", "pip"], ["--no-deps", "--no-build-isolation"]
    source = f"git+{repository.as_uri()}"
    if way == "wheel":
        call(*pip, "wheel", *options, "--wheel-dir", tmp_path, ROOT)
        (source,) = tmp_path.glob("*.whl")
    call(*pip, "install", *options, "--target", tmp_path / "site", source)
    inputs = samples.raleigh(tmp_path), samples.sentinel2(tmp_path), *samples.indian_pines(tmp_path)[:2]
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    assert str(tmp_path / "site") in call(sys.executable, "-c", THREE_JOBS, *inputs, cwd=tmp_path, env=environment)
    check_maps(tmp_path)


def test_the_zip_keeps_the_repository_rules(archive):
    assert archive.stat().st_size <= 25_000_000
    with ZipFile(archive) as file:
        names, metadata = file.namelist(), configparser.ConfigParser()
        metadata.read_string(file.read("rsdeep/metadata.txt").decode())
    general = dict(metadata["general"])
    assert {name.split("/")[0] for name in names} == {"rsdeep"}
    assert {f"rsdeep/{name}" for name in ("__init__.py", "LICENSE", general["icon"])} <= set(names)
    refused = r"\.\.|\\|__pycache__|__MACOSX|/\.git|\.(pyc|exe|dll|so|dylib|bat|sh|ps1|cmd)$"
    assert [name for name in names if re.search(refused, name)] == []
    required = "name description version qgisminimumversion author email about tracker repository changelog"
    assert all(general[key] for key in required.split())
    assert "/" not in general["author"] and "plugin" not in general["name"].lower()
    assert general["qgismaximumversion"] == "4.99" and "supportsqt6" not in general
    assert "onnxruntime" in general["about"] and general["hasprocessingprovider"] == "yes"


def test_bandit_and_detect_secrets_find_nothing(archive, tmp_path):
    shutil.unpack_archive(archive, tmp_path)
    call(sys.executable, "-m", "bandit", "--quiet", "--ignore-nosec", "--recursive", "rsdeep", cwd=tmp_path)
    scan = call(sys.executable, "-m", "detect_secrets", "scan", "--all-files", "--no-verify", "rsdeep", cwd=tmp_path)
    assert json.loads(scan)["results"] == {}
