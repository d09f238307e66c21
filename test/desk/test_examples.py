"""The example Processing models, on real imagery."""

import json
import shutil

import numpy as np
from osgeo import gdal
from qgis.core import QgsApplication

from scripts import samples
from support import rasters
from support.desk import read_raster, write_features, write_raster


def legends(project):
    """Of each layer, by its name."""
    renderers = {layer.name(): layer.renderer() for layer in project.mapLayers().values()}
    return {
        name: [item.label for item in shown.classes()]
        if shown.type() == "paletted"
        else [item.label() for item in shown.categories()]
        for name, shown in renderers.items()
    }


def points(path, labels):
    rows = [(int(labels[y, x]), f"POINT ({500005 + 10 * x} {4999995 - 10 * y})") for y, x in np.argwhere(labels)]
    return write_features(path, rows)


def test_the_examples_are_listed_and_survive_a_refresh(qgis_app):
    provider = QgsApplication.processingRegistry().providerById("rsdeep")
    provider.refreshAlgorithms()
    examples = [item for item in provider.algorithms() if item.group() == "Examples"]
    assert len(examples) == 3 and all(item.canExecute()[0] for item in examples)


def test_flood_from_two_products(run_algorithm, project, data, tmp_path):
    # A copy, since QGIS writes statistics beside the files.
    products = shutil.copytree(data / "water/products/madagascar_landsat8", tmp_path / "products")
    before, after = (min(folder.iterdir()) for folder in sorted(products.iterdir()))
    outputs = dict.fromkeys(("flood:Flood", "flood:Polygons"), "TEMPORARY_OUTPUT")
    results = run_algorithm("Flood from two products", load=True, BEFORE=before, AFTER=after, **outputs)
    assert (read_raster(results["flood:Flood"]) == 2).sum() > 1000
    assert ["Flooded" in legend for legend in legends(project).values()] == [True, True]


def test_the_flood_example_gives_a_brief_and_its_figures(qgis_process, data, tmp_path):
    products = shutil.copytree(data / "water/products/madagascar_landsat8", tmp_path / "products")
    before, after = (min(folder.iterdir()) for folder in sorted(products.iterdir()))
    outputs = {"flood:Flood": "f.tif", "flood:Polygons": "f.gpkg", "brief:Brief": "brief.html"}
    outputs = {name: tmp_path / file for name, file in outputs.items()}
    road = rasters.write_features(
        tmp_path / "road.gpkg",
        [({"type": "LineString", "coordinates": [[47.1, -15.56], [47.28, -15.4]]}, "a")],
        "EPSG:4326",
    )
    done = qgis_process("Flood from two products", "--json", BEFORE=before, AFTER=after, ASSETS=road, **outputs)
    assert done.returncode == 0, done.stderr
    results, brief = json.loads(done.stdout)["results"], (tmp_path / "brief.html").read_text(encoding="utf-8")
    assert results["brief:FLOODED_AREA_KM2"] > 5 * results["flood:RECEDED_AREA_KM2"] > 0
    assert results["brief:AFFECTED_FEATURES"] == 1 and 1 < results["brief:FLOODED_LENGTH_KM"] < 26
    assert all(text in brief for text in ("2020-01-27", "Landsat 8/9", "image/jpeg"))


def test_train_classify_and_assess_a_cube(qgis_process, tmp_path):
    cube, train, test = map(read_raster, samples.indian_pines(tmp_path))
    train[1::2], test[1::2], test[:, 1::2] = 0, 0, 0
    done = qgis_process(
        "Train, classify and assess a cube",
        "--json",
        INPUT=write_raster(tmp_path / "cube.tif", cube),
        LABELS=points(tmp_path / "train.geojson", train),
        TEST=points(tmp_path / "test.geojson", test),
        FIELD="class",
        **{"classify:Classes": tmp_path / "classes.tif", "assess:Report": tmp_path / "report.html"},
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["results"]["assess:Report"].endswith("report.html")
    assert (read_raster(tmp_path / "classes.tif") == test)[test > 0].mean() > 0.85
    assert "Overall accuracy" in (tmp_path / "report.html").read_text() and (tmp_path / "classes.qml").exists()


def test_scene_map_from_ten_examples(run_algorithm, project, data, tmp_path):
    """A suburb in the west and lakes in the east."""
    files = (data / "scene/ortho" / name for name in ("boston_suburb_1m.tif", "north_dakota_lakes_5m_rgbn.tif"))
    options = {"format": "MEM", "width": 1024, "height": 1024, "bandList": [1, 2, 3], "outputType": gdal.GDT_Byte}
    halves = [gdal.Translate("", str(file), scaleParams=[[]], **options).ReadAsArray() for file in files]
    labels = np.zeros((1024, 2048), int)
    labels[128::256, 128:896:256], labels[128::256, 1408::256] = 1, 2
    run_algorithm(
        "Scene map from ten examples",
        load=True,
        INPUT=write_raster(tmp_path / "ortho.tif", np.concatenate(halves, axis=2), pixel=1),
        LABELS=write_features(
            tmp_path / "examples.geojson",
            [
                (("suburb", "lakes")[labels[y, x] - 1], f"POINT ({500000 + x} {5000000 - y})")
                for y, x in np.argwhere(labels)
            ],
        ),
        FIELD="class",
        **dict.fromkeys(("classify:Scenes", "train:Report"), "TEMPORARY_OUTPUT"),
    )
    (legend,) = legends(project).values()
    assert {"suburb", "lakes"} <= set(legend)
