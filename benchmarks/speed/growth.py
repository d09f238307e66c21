"""Every algorithm through each interface, and through `qgis_process` again on an input of ten times the size."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from typing import Any

import numpy as np
from osgeo import gdal

from benchmarks.speed.bench import INTERFACES, THIRD, Bench


def _jobs(bench: Bench, large: bool) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each algorithm, its input's size and its parameters. Later ones read what earlier ones wrote."""
    inputs, out = bench.inputs, bench.out
    side, bands, air, count = (THIRD, 1200, 9487, 400) if large else (1098, 380, 3000, 40)
    tile, ponds, cube, ortho = inputs.tile(side), inputs.ponds(side), inputs.cube(bands), inputs.ortho(air)
    water, flood, raster, vector, model = (out / name for name in ("w.tif", "f.tif", "o.tif", "o.gpkg", "o.onnx"))
    size, report = f"{side:,} px", out / "report.html"
    yield "extractwater", size, {"INPUT": tile, "OUTPUT": water}
    yield "mapflood", size, {"BEFORE": tile, "AFTER": ponds, "OUTPUT": flood}
    yield "monitorwater", size, {"INPUTS": [tile, ponds], "OUTPUT": raster}
    yield "assessflood", size, {"FLOOD": flood, "REPORT": report}
    yield "assessaccuracy", size, {"INPUT": water, "LABELS_RASTER": water, "REPORT": report}
    yield "samplemap", size, {"INPUT": water, "OUTPUT": vector}
    yield "trainwater", size, {"INPUT": tile, "LABELS_RASTER": water, "STEPS": 30, "OUTPUT": model}
    yield "classifypixels", size, {"INPUT": tile, "LABELS_RASTER": inputs.patches, "OUTPUT": raster}
    yield "openproduct", size, {"SOURCE": tile, "OUTPUT": out / "product.vrt"}
    eight_bit = inputs.copy(tile, "byte.tif", "-ot Byte -scale 0 5000")
    yield "applymodel", size, {"INPUT": eight_bit, "MODEL": bench.network("unet"), "OUTPUT": raster}

    size, library = f"{bands:,} px, 200 bands", out / "library.sli"
    spectra = gdal.Open(str(inputs.pines[0])).ReadAsArray()[:, ::15, ::15].reshape(200, -1).T
    spectra.astype("<f4").tofile(library)
    library.with_suffix(".hdr").write_text(
        f"ENVI\nsamples = 200\nlines = {len(spectra)}\nbands = 1\nfile type = ENVI Spectral Library\ndata type = 4\n"
        f"interleave = bsq\nbyte order = 0\nspectra names = {{{', '.join(map('s{}'.format, range(len(spectra))))}}}\n"
        f"wavelength units = nm\nwavelength = {{{', '.join(map(str, np.arange(400, 2400, 10)))}}}\n"
    )
    yield "classifyhyperspectral", size, {"INPUT": cube, "MODEL": bench.pines_model(), "OUTPUT": raster}
    yield "matchspectra", size, {"INPUT": cube, "LIBRARY": library, "OUTPUT": raster}

    size, click = f"{air:,} px", out / "click.geojson"
    click.write_text(
        '{"type": "FeatureCollection", "crs": {"type": "name", "properties": {"name": "EPSG:32633"}}, "features": '
        '[{"type": "Feature", "properties": {}, "geometry": {"type": "Point", "coordinates": [400300, 4999700]}}]}'
    )
    yield "classifyscenes", size, {"INPUT": ortho, "OUTPUT": vector}
    yield "findsimilar", size, {"INPUT": ortho, "EXAMPLES": click, "OUTPUT": vector}

    size, folder = f"{count} images", out / f"chips{count}"
    for number in range(count):
        (folder / str(number % 4)).mkdir(parents=True, exist_ok=True)
        shutil.copy(inputs.ortho(512), folder / str(number % 4) / f"{number}.tif")
    yield "classifyimages", size, {"FOLDER": folder, "OUTPUT": out / "chips.csv"}
    yield "trainscenes", size, {"FOLDER": folder, "OUTPUT": model}
    yield "batch", size, {"FOLDER": folder, "OUTPUT": out / "batch"}


def growth(bench: Bench) -> None:
    for large in (False, True):
        for algorithm, size, parameters in _jobs(bench, large):
            bench.ours(size, algorithm, INTERFACES[:1] if large else INTERFACES, **parameters)
