"""Orfeo ToolBox's random forest, from Debian's otb-bin and libotb-apps."""

from __future__ import annotations

import shutil
from pathlib import Path

import numpy as np
from osgeo import ogr

from benchmarks.arrays import read
from benchmarks.speed.measure import Cost, timed

_SYSTEM = {"PATH": "/usr/bin:/bin"}  # it must not load another GDAL's plugins


def installed() -> bool:
    return bool(shutil.which("otbcli_ImageClassifier"))


def forest(raster: Path, cube: Path, labels: Path, folder: Path) -> Cost:
    """Only the classification is timed."""
    spectra, truth = read(cube), read(labels)
    fields, samples, model = [f"b{n}" for n in range(len(spectra))], folder / "samples.gpkg", folder / "forest.txt"
    store = ogr.GetDriverByName("GPKG").CreateDataSource(str(samples))
    layer = store.CreateLayer("samples", None, ogr.wkbPoint)
    layer.CreateFields([ogr.FieldDefn("class", ogr.OFTInteger), *(ogr.FieldDefn(name, ogr.OFTReal) for name in fields)])
    layer.StartTransaction()
    for values in np.vstack([truth[truth > 0], spectra[:, truth > 0]]).T.tolist():
        feature = ogr.Feature(layer.GetLayerDefn())
        for index, value in enumerate(values):
            feature.SetField(index, value)
        layer.CreateFeature(feature)
    layer.CommitTransaction()
    layer = store = None
    training = [
        "-io.vd",
        str(samples),
        "-io.out",
        str(model),
        "-cfield",
        "class",
        "-classifier",
        "rf",
        "-feat",
        *fields,
    ]
    timed(["otbcli_TrainVectorClassifier", *training], _SYSTEM)
    return timed(
        ["otbcli_ImageClassifier", "-in", str(raster), "-model", str(model), "-out", str(folder / "otb.tif")], _SYSTEM
    )
