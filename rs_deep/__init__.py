"""RS Deep's Python API. See docs/python.md."""

from __future__ import annotations

import importlib
from typing import Any

# Imported on first use, so that loading the plugin needs neither numpy nor GDAL.
_HOMES = {
    "extract_water": "water.extract",
    "map_flood": "water.flood",
    "monitor_water": "water.monitor",
    "train_water": "water.train",
    "classify_scenes": "scenes.classify",
    "classify_images": "scenes.folder",
    "train_scenes": "scenes.train",
    "classify_hyperspectral": "hyperspectral.classify",
    "train_hyperspectral": "hyperspectral.train",
    "open_product": "tools.product",
    "apply_model": "foreign.apply",
    "assess_accuracy": "accuracy.assess",
    "run_batch": "tools.batch",
    "read_card": "models.file",
    "using": "compute",
    "Area": "geo.area",
    "Labels": "raster.labels",
    "Source": "raster.source",
    "Feedback": "feedback",
    "RsDeepError": "errors",
    "Cancelled": "errors",
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'rs_deep' has no attribute {name!r}")
    return getattr(importlib.import_module(f"rs_deep.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
