"""Inputs and outputs for any algorithm, worked out from its parameters."""

import pkgutil
import shutil
from pathlib import Path

import numpy as np
from osgeo import gdal
from qgis.core import QgsApplication

from rs_deep import map_flood
from rs_deep.plugin import algorithms
from support.networks import network
from support.rasters import FIELD, LAKE, SIX, box, landscape, patch, read, rows_of, write, write_features

ALGORITHMS = [module.name for module in pkgutil.iter_modules(algorithms.__path__)]
WET = patch((0, 192), (0, 64), (192, 192))
WAVELENGTHS = np.arange(420, 2460, 30)
_CENTRES = (490, 560, 665, 842, 1610, 2190)

# What a parameter takes, by its name or else by its type. An optional one gets something only by its name.
_BY_NAME = {
    "INPUT": "scene.tif",
    "BEFORE": "before.tif",
    "SOURCE": "scene.tif",
    "FLOOD": "flood.tif",
    "DEM": "heights.tif",
    "CLOUD_MASK": "clouds.tif",
    "POPULATION": "people.tif",
    "LABELS": "labels.gpkg",
    "DISTRICTS": "districts.gpkg",
    "ASSETS": ["assets.gpkg"],
    "LAKES": "districts.gpkg",
}
_IF_NEEDED = {"MODEL": "network.onnx", "LIBRARY": "library.sli", "FOLDER": "folder"}
_BY_TYPE = {"raster": "scene.tif", "multilayer": ["scene.tif", "before.tif"], "source": "labels.gpkg"}
_SETTINGS = {"FIELD": "class", "STEPS": 3, "DEPTH": 1, "WIDTH": 1, "SCALE": 0.05}
_ENDINGS = {"rasterDestination": ".tif", "vectorDestination": ".gpkg", "folderDestination": ""}


def make_inputs(folder):
    """A lake beside fields, in every form that an algorithm takes."""
    furrows = np.where(~WET & (np.arange(192) % 4 < 2), 1.4, 1)
    scene = write(folder / "scene.tif", (landscape(WET) * furrows).astype(np.int16), SIX)
    before = write(folder / "before.tif", landscape(patch((0, 192), (0, 30), WET.shape)), SIX)
    write(folder / "folder/scene.tif", landscape(WET), SIX)
    spectra = np.array([np.interp(WAVELENGTHS, _CENTRES, kind) for kind in (FIELD, LAKE)])
    cube = spectra[WET.astype(int)].transpose(2, 0, 1) * np.random.default_rng(0).normal(1, 0.03, (1, *WET.shape))
    items = [{"wavelength": str(centre), "wavelength_units": "Nanometers"} for centre in WAVELENGTHS]
    write(folder / "cube.tif", cube.astype(np.int16), items=items)
    (spectra / 1e4).astype("<f4").tofile(folder / "library.sli")
    (folder / "library.hdr").write_text(
        f"ENVI\nsamples = {len(WAVELENGTHS)}\nlines = 2\ndata type = 4\nspectra names = {{land, water}}\n"
        f"wavelength = {{{', '.join(map(str, WAVELENGTHS))}}}\n"
    )
    write(folder / "classes.tif", WET.astype(np.uint8) + 1)
    classes = gdal.Open(str(folder / "classes.tif"), gdal.GA_Update)
    classes.GetRasterBand(1).SetCategoryNames(["", "land", "water"])
    write(folder / "heights.tif", np.indices(WET.shape, np.float32)[1] / 20 + 5)
    write(folder / "clouds.tif", patch((180, 192), (180, 192), WET.shape).astype(np.uint8))
    write(folder / "people.tif", np.full(WET.shape, 0.5, np.float32))
    places = [(x, y) for x in (8, 40, 104, 168) for y in (24, 88, 152)]
    write_features(
        folder / "labels.gpkg", [(box(x, y, x + 6, y + 6), "water" if x < 64 else "land") for x, y in places]
    )
    write_features(folder / "districts.gpkg", [(box(0, 0, 192, 96), "north"), (box(0, 96, 192, 192), "south")])
    write_features(folder / "assets.gpkg", [(box(40, 40, 44, 44), "school"), (box(140, 40, 144, 44), "mill")])
    network(folder / "network.onnx")
    map_flood(before, scene, folder / "flood.tif")


class Trial:
    """An algorithm with a copy of the inputs in `folder`/in, and every output it has in `folder`/out."""

    def __init__(self, name, inputs, folder):
        self.name, self.source, self.out = name, folder / "in", folder / "out"
        self.algorithm = QgsApplication.processingRegistry().algorithmById(f"rsdeep:{name}")
        shutil.copytree(inputs, self.source)
        self.out.mkdir()
        self.inputs, self.outputs, self.settings, self.needed = {}, {}, {}, set()
        for parameter in self.algorithm.parameterDefinitions():
            self._add(parameter, parameter.name(), parameter.type())

    def _add(self, parameter, name, kind):
        is_needed = not parameter.flags() & parameter.Flag.FlagOptional and parameter.defaultValue() is None
        if parameter.isDestination():
            ending = _ENDINGS[kind] if kind in _ENDINGS else f".{parameter.defaultFileExtension()}"
            self.outputs[name] = self.out / f"{name.lower()}{ending}"
        elif name in _SETTINGS:
            self.settings[name] = _SETTINGS[name]
        elif is_needed or (name in _BY_NAME and (name, self.name) != ("BEFORE", "batch")):
            files = "classes.tif" if kind == "layer" else _BY_NAME.get(name) or _IF_NEEDED.get(name) or _BY_TYPE[kind]
            files = "cube.tif" if files == "scene.tif" and self.algorithm.groupId() == "hyperspectral" else files
            self.inputs[name] = (
                [self.source / file for file in files] if isinstance(files, list) else self.source / files
            )
            self.needed |= {name} if is_needed or name == "INPUT" else set()

    def takes(self, name):
        return self.algorithm.parameterDefinition(name) is not None

    def is_list(self, name):
        return isinstance(self.inputs[name], list)

    def parameters(self, **changes):
        return {**self.inputs, **self.settings, **self.outputs, **changes}

    def files(self):
        """Each input's parameter and its file: of a list the first, and of a folder what it holds."""
        paths = {name: value[0] if isinstance(value, list) else value for name, value in self.inputs.items()}
        return [(name, next(path.iterdir()) if path.is_dir() else path) for name, path in paths.items()]

    def results(self):
        """The pixels and rows that were written, by file."""
        rasters = {path.name: read(path) for path in self.out.rglob("*.tif")}
        tables = {path.name: rows_of(path) for path in self.out.rglob("*.gpkg")}
        return rasters, {name: [{**row, "shape": None} for row in rows] for name, rows in tables.items()}


def contents(folder):
    """QGIS notes statistics beside a raster that it opens."""
    files = (path for path in Path(folder).rglob("*") if path.is_file() and not path.name.endswith(".aux.xml"))
    return {path: path.read_bytes() for path in files}
