"""RS Deep, as QGIS loads it."""

from __future__ import annotations

import importlib.util
import sys
from pathlib import Path
from typing import Any


def classFactory(iface: Any) -> Any:
    _import_package()
    from rs_deep.plugin.entry import Plugin

    return Plugin(iface)


def _import_package() -> None:
    """Import this folder's package as `rs_deep`, the name it has in a wheel, so that its objects reach Dask workers."""
    source = Path(__file__).resolve().parent / "rs_deep" / "__init__.py"
    loaded = sys.modules.get("rs_deep")
    if loaded and Path(loaded.__file__ or "").resolve() == source and not hasattr(loaded, "loaded_by_qgis"):
        return
    # What is left is another copy, or the version from before an upgrade.
    for name in [name for name in sys.modules if name.partition(".")[0] == "rs_deep"]:
        del sys.modules[name]
    spec: Any = importlib.util.spec_from_file_location("rs_deep", source)
    package: Any = importlib.util.module_from_spec(spec)
    sys.modules["rs_deep"] = package
    spec.loader.exec_module(package)
    package.loaded_by_qgis = True
