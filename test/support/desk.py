"""Profiles of a QGIS that has no onnxruntime."""

import os
from pathlib import Path

import pytest

from scripts.headless import ROOT, Profile

PLAIN_PROCESS = "/usr/bin/qgis_process.bin"


def plain_profile(folder, linked=True):
    """An empty profile of Debian's QGIS with nothing of the development environment."""
    if not Path(PLAIN_PROCESS).is_file():
        pytest.skip("needs Debian's QGIS")
    profile = Profile(folder)
    ours = ("PYTHON", "CONDA", "GDAL", "PROJ", "QGIS_PREFIX", "QT_PLUGIN", "VIRTUAL_ENV", "CPL_")
    profile.environment = {name: value for name, value in profile.environment.items() if not name.startswith(ours)}
    profile.environment.update(PATH=os.defpath, PYTHONNOUSERSITE="1")
    if linked:
        (profile.plugins / "rsdeep").symlink_to(ROOT)
        profile.call([PLAIN_PROCESS, "plugins", "enable", "rsdeep"])
    return profile


def run_plain(profile, algorithm, *options, **parameters):
    return profile.call([PLAIN_PROCESS, *profile.command(algorithm, *options, **parameters)[1:]])
