"""Profiles of a QGIS that has no onnxruntime, and small files."""

import functools
import json
import os
import shutil
from pathlib import Path

import pytest
from osgeo import gdal, ogr

from rs_deep.geo.grid import Grid, spatial_reference
from scripts.desktop import run_window
from scripts.headless import ROOT, Profile
from scripts.package import build_zip

PLAIN_PROCESS = "/usr/bin/qgis_process.bin"
UTM = spatial_reference("EPSG:32633").ExportToWkt()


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


def write_raster(path, values, pixel=10, nodata=None):
    """Bands, or one band, in UTM zone 33."""
    values = values[None] if values.ndim == 2 else values
    grid = Grid(values.shape[2], values.shape[1], (500000, pixel, 0, 5000000, 0, -pixel), UTM)
    dataset = grid.create(len(values), values.dtype)
    for number, band in enumerate(values, 1):
        dataset.GetRasterBand(number).WriteArray(band)
        if nodata is not None:
            dataset.GetRasterBand(number).SetNoDataValue(nodata)
    gdal.Translate(str(path), dataset)
    return path


def write_features(path, rows):
    """(class, WKT) pairs in the same zone, as GeoJSON with the field `class`."""
    features = [
        {
            "type": "Feature",
            "properties": {"class": name},
            "geometry": json.loads(ogr.CreateGeometryFromWkt(wkt).ExportToJson()),
        }
        for name, wkt in rows
    ]
    crs = {"type": "name", "properties": {"name": "EPSG:32633"}}
    path.write_text(json.dumps({"type": "FeatureCollection", "crs": crs, "features": features}))
    return path


def read_raster(path):
    return gdal.Open(str(path)).ReadAsArray()


def visit(profile, name, program="qgis", **details):
    """Start QGIS under Xvfb, do what the function `name` of window.py does, and return what it saw."""
    if not shutil.which("xvfb-run"):
        pytest.skip("needs Xvfb")
    return run_window(profile, ROOT / "test/support/window.py", program, name=name, **details)


@functools.cache
def built_zip(folder):
    return build_zip(folder / "dist")
