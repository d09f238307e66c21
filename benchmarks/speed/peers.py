"""The peers' recipes and the floor, as programs: NAME RASTER OTHER...

A slow recipe runs on a part, after a first call that is not counted, and its time is scaled to the whole raster.
Loading models and writing results are left out of their times, which favours them.
"""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal

CORES = len(os.sched_getaffinity(0))


def _session(path: str) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = CORES
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def _scaled(step: Callable[[int], Any], runs: int, needed: float) -> float:
    step(0)
    start = time.perf_counter()
    for index in range(runs):
        step(index)
    return (time.perf_counter() - start) / runs * needed


def _tiled(raster: str, model: str, stride: int, batch: int, runs: int, side: int = 0) -> float:
    dataset, session = gdal.Open(raster), _session(model)
    across, wanted = (-(-(length - 512) // stride) + 1 for length in (dataset.RasterXSize, side or dataset.RasterXSize))

    def step(index: int) -> None:
        places = [(index * batch + n) % max(1, across - 1) * stride for n in range(batch)]
        tiles = np.stack([dataset.ReadAsArray(x, 0, 512, 512) for x in places]).astype(np.float32) / 255
        session.run(None, {"image": tiles})[0].argmax(axis=1)

    return _scaled(step, runs, wanted**2 / batch)


def deepness(raster: str, model: str, side: str) -> float:
    """Tiles of 512 px that overlap by 15 %, one at a time, for a raster of that side."""
    return _tiled(raster, model, stride=436, batch=1, runs=8, side=int(side))


def geoai(raster: str, model: str) -> float:
    """Tiles of 512 px that overlap by half, four at a time."""
    return _tiled(raster, model, stride=256, batch=4, runs=2)


def resnet50(raster: str, model: str) -> float:
    """Cells of 256 px, resampled to 224, eight at a time."""
    dataset, session = gdal.Open(raster), _session(model)
    across = dataset.RasterXSize // 256

    def step(index: int) -> None:
        size = {"buf_xsize": 224, "buf_ysize": 224, "resample_alg": gdal.GRIORA_Bilinear}
        cells = [dataset.ReadAsArray((index * 8 + n) % across * 256, 0, 256, 256, **size) for n in range(8)]
        session.run(None, {"image": np.stack(cells).astype(np.float32) / 255})

    return _scaled(step, 12, (-(-dataset.RasterXSize // 256)) ** 2 / 8)


def _per_pixel(raster: str, cube: str, labels: str, classifier: Any, rows: int) -> float:
    spectra, truth, dataset = gdal.Open(cube).ReadAsArray(), gdal.Open(labels).ReadAsArray(), gdal.Open(raster)
    classifier.fit(spectra[:, truth > 0].T, truth[truth > 0])

    def step(index: int) -> None:
        classifier.predict(dataset.ReadAsArray(0, index * rows, dataset.RasterXSize, rows).reshape(len(spectra), -1).T)

    return _scaled(step, 2, dataset.RasterYSize / rows)


def svc(raster: str, cube: str, labels: str) -> float:
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler
    from sklearn.svm import SVC

    return _per_pixel(raster, cube, labels, make_pipeline(StandardScaler(), SVC(C=100)), 12)


def forest(raster: str, cube: str, labels: str) -> float:
    """With scikit-learn's defaults, as EnMAP-Box runs it: one core."""
    from sklearn.ensemble import RandomForestClassifier

    return _per_pixel(raster, cube, labels, RandomForestClassifier(100, random_state=0), 128)


def forest_on_all_cores(raster: str, cube: str, labels: str) -> float:
    from sklearn.ensemble import RandomForestClassifier

    return _per_pixel(raster, cube, labels, RandomForestClassifier(100, random_state=0, n_jobs=CORES), 128)


def floor(raster: str, output: str) -> float:
    """Read every block on all cores, and write a compressed map of the same size unless `output` is "-"."""
    start, source = time.perf_counter(), gdal.Open(raster)
    width, height, rows = source.RasterXSize, source.RasterYSize, max(256, source.GetRasterBand(1).GetBlockSize()[1])
    columns = width if source.GetRasterBand(1).GetBlockSize()[0] >= width else 1024
    options = ["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1", f"NUM_THREADS={CORES}"]
    target = (
        gdal.GetDriverByName("GTiff").Create(output, width, height, 1, gdal.GDT_Byte, options)
        if output != "-"
        else None
    )

    def read(y: int) -> np.ndarray:
        dataset, parts = gdal.Open(raster), []
        for x in range(0, width, columns):
            block = dataset.ReadAsArray(x, y, min(columns, width - x), min(rows, height - y))
            parts.append(block[0] > block[-1])
            dataset.FlushCache()
        return np.hstack(parts).view(np.uint8)

    with ThreadPoolExecutor(CORES) as pool:
        for y, strip in zip(range(0, height, rows), pool.map(read, range(0, height, rows))):
            if target:
                target.WriteArray(strip, 0, y)
    target = None
    return time.perf_counter() - start


def waterdetect(raster: str) -> float:
    """Its clustering as its README runs it, on a corner of 1,000 px, since it holds whole bands."""
    import waterdetect as peer

    dataset = gdal.Open(raster)
    config = peer.DWConfig(config_file=str(Path(peer.__file__).parent.parent / "WaterDetect.ini"))
    start = time.perf_counter()
    bands = dict(zip(("Blue", "Green", "Red", "Nir", "Mir", "Mir2"), dataset.ReadAsArray(0, 0, 1000, 1000) / 1e4))
    mask = np.zeros((1000, 1000), bool)
    peer.DWImageClustering(
        bands=bands, bands_keys=["mndwi", "ndwi", "Mir2"], invalid_mask=mask, config=config
    ).run_detect_water()
    return (time.perf_counter() - start) * dataset.RasterXSize * dataset.RasterYSize / 1e6


if __name__ == "__main__":
    gdal.UseExceptions()
    print("seconds", globals()[sys.argv[1]](*sys.argv[2:]))
