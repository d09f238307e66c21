"""RS Deep's Python API. See docs/python.md."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rs_deep.accuracy.assess import assess_accuracy as assess_accuracy
    from rs_deep.accuracy.stratified import sample_map as sample_map
    from rs_deep.compute import using as using
    from rs_deep.errors import Cancelled as Cancelled
    from rs_deep.errors import RsDeepError as RsDeepError
    from rs_deep.feedback import Feedback as Feedback
    from rs_deep.foreign.apply import apply_model as apply_model
    from rs_deep.geo.area import Area as Area
    from rs_deep.hyperspectral.classify import classify_hyperspectral as classify_hyperspectral
    from rs_deep.hyperspectral.library import Library as Library
    from rs_deep.hyperspectral.match import match_spectra as match_spectra
    from rs_deep.hyperspectral.pixels import classify_pixels as classify_pixels
    from rs_deep.hyperspectral.train import train_hyperspectral as train_hyperspectral
    from rs_deep.models.file import read_card as read_card
    from rs_deep.raster.labels import Labels as Labels
    from rs_deep.raster.source import Source as Source
    from rs_deep.scenes.classify import classify_scenes as classify_scenes
    from rs_deep.scenes.folder import classify_images as classify_images
    from rs_deep.scenes.similar import find_similar as find_similar
    from rs_deep.scenes.train import train_scenes as train_scenes
    from rs_deep.tools.batch import run_batch as run_batch
    from rs_deep.tools.product import open_product as open_product
    from rs_deep.water.extract import extract_water as extract_water
    from rs_deep.water.flood import map_flood as map_flood
    from rs_deep.water.impact.assess import assess_flood as assess_flood
    from rs_deep.water.monitor import monitor_water as monitor_water
    from rs_deep.water.train import train_water as train_water

# Imported on first use, so that loading the plugin needs neither numpy nor GDAL.
_HOMES = {
    "extract_water": "water.extract",
    "map_flood": "water.flood",
    "assess_flood": "water.impact.assess",
    "monitor_water": "water.monitor",
    "train_water": "water.train",
    "classify_scenes": "scenes.classify",
    "classify_images": "scenes.folder",
    "find_similar": "scenes.similar",
    "train_scenes": "scenes.train",
    "classify_hyperspectral": "hyperspectral.classify",
    "train_hyperspectral": "hyperspectral.train",
    "sample_map": "accuracy.stratified",
    "classify_pixels": "hyperspectral.pixels",
    "match_spectra": "hyperspectral.match",
    "open_product": "tools.product",
    "apply_model": "foreign.apply",
    "assess_accuracy": "accuracy.assess",
    "run_batch": "tools.batch",
    "read_card": "models.file",
    "using": "compute",
    "Area": "geo.area",
    "Labels": "raster.labels",
    "Library": "hyperspectral.library",
    "Source": "raster.source",
    "Feedback": "feedback",
    "RsDeepError": "errors",
    "Cancelled": "errors",
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'rs_deep' has no attribute {name!r}")
    return getattr(importlib.import_module(f"rs_deep.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
