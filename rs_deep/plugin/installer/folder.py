"""Where installed packages live, and which sets of them there are."""

from __future__ import annotations

import importlib
import importlib.util
import sys
from pathlib import Path

from qgis.core import QgsApplication

from rs_deep.i18n import tr

# The modules of each purpose, in the order of the algorithm's choice.
SETS = (("onnxruntime",), ("onnxruntime", "onnx", "sklearn"), ("onnxruntime", "onnx", "sklearn", "torch"))
ON_TRIAL = "on-trial"  # a file in a set that has not loaded yet. Windows cannot delete one that has loaded in part.


def purposes() -> list[str]:
    return [
        tr("Running models (onnxruntime)"),
        tr("Training classifiers (also onnx and scikit-learn)"),
        tr("Training networks (also torch, a download of up to 3 GB)"),
    ]


def packages_folder() -> Path:
    """Outside the plugin, so that an upgrade keeps it, and one for each Python, whose binaries differ."""
    version = "python{}.{}".format(*sys.version_info)
    return Path(QgsApplication.qgisSettingsDirPath()) / "python" / "rsdeep-packages" / version


def activate() -> None:
    """Each install has a folder. They go last on the path, where they can hide nothing of QGIS's."""
    sets = (path for path in sorted(packages_folder().glob("set-*")) if not (path / ON_TRIAL).exists())
    sys.path.extend(path for path in map(str, sets) if path not in sys.path)
    importlib.invalidate_caches()


def missing(modules: tuple[str, ...]) -> list[str]:
    """Found without importing any."""
    return [module for module in modules if importlib.util.find_spec(module) is None]
