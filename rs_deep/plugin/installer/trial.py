"""Whether new packages load. Only QGIS itself can tell, but a program of its own can crash without harm."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Sequence
from pathlib import Path

from rs_deep.plugin.installer.python import Python

# As in QGIS, Qt comes first: on Windows, what follows has to work with the C++ runtime that it has loaded.
_OUTSIDE = """import contextlib, importlib, sys
for name in ["qgis.core", "numpy", *sys.argv[1:]]:
    with contextlib.suppress(Exception):
        importlib.import_module(name)
"""


def reason_not_to_keep(python: Python, folder: Path, modules: Sequence[str]) -> str:
    """Empty if the modules in `folder` load; they then stay loaded, and the folder on the path.

    An error outside QGIS says nothing: a notarised QGIS on macOS may load binaries that its own Python may not.
    """
    python.paths.append(str(folder))
    survived, lines = python.run("-c", _OUTSIDE, *modules)
    if not survived:
        return next((line for line in reversed(lines) if line), "crash")
    sys.path.append(str(folder))
    importlib.invalidate_caches()
    try:
        for module in modules:
            importlib.import_module(module)
    except Exception as error:  # a package may raise anything as it loads
        _forget(folder)
        return f"{type(error).__name__}: {error}"
    return ""


def _forget(folder: Path) -> None:
    sys.path.remove(str(folder))
    for name, module in list(sys.modules.items()):
        if folder in Path(getattr(module, "__dict__", {}).get("__file__") or "").parents:
            del sys.modules[name]
    importlib.invalidate_caches()
