"""What users give to Processing that is no plain file with its extension."""

import numpy as np
import pytest
from qgis.core import QgsProcessingException, QgsRasterDataProvider, QgsRasterLayer

from rs_deep import Labels, assess_accuracy, classify_hyperspectral, read_card, train_hyperspectral
from support.rasters import SIX, landscape, patch, read, write

LAKE, FLOOD = patch((20, 60), (20, 80)), patch((20, 90), (20, 80))


@pytest.fixture
def scene(tmp_path):
    return write(tmp_path / "scene.tif", landscape(FLOOD), SIX)


def calculated(path, formula):
    """A layer of the virtual raster calculator, over `a`."""
    source = QgsRasterLayer(str(path), "a")
    parameters, entry = (
        QgsRasterDataProvider.VirtualRasterParameters(),
        QgsRasterDataProvider.VirtualRasterInputLayers(),
    )
    entry.name, entry.uri, entry.provider = "a", str(path), "gdal"
    parameters.crs, parameters.extent, parameters.formula = source.crs(), source.extent(), formula
    parameters.width, parameters.height, parameters.rInputLayers = source.width(), source.height(), [entry]
    return QgsRasterLayer(QgsRasterDataProvider.encodeVirtualRasterProviderUri(parameters), "sum", "virtualraster")


def test_a_calculated_layer_is_data_on_its_own_grid(scene, tmp_path, run_algorithm):
    values = np.where(patch((100, 120), (0, 160)), 9, LAKE).astype(np.uint8)
    lake = calculated(write(tmp_path / "lake.tif", values, nodata=9), '"a@1" * 1')
    run_algorithm("mapflood", BEFORE=lake, AFTER=scene, OUTPUT=tmp_path / "flood.tif")
    assert np.mean(read(tmp_path / "flood.tif") == np.select([values == 9, LAKE, FLOOD], [255, 1, 2], 0)) > 0.995

    flood = calculated(scene, '"a@4" < 1000')
    result = run_algorithm("assessaccuracy", INPUT=lake, LABELS_RASTER=flood, REPORT=tmp_path / "r.html")
    assert (result["SAMPLES"], result["OVERALL_ACCURACY"]) == (16000, pytest.approx(1 - 1800 / 16000))

    ramp = write(tmp_path / "ramp.tif", np.indices(LAKE.shape)[1].astype(np.float32))
    for formula, area in (('"a@1" * 20', 0), ('"a@1" / 20', 0.42)):
        result = run_algorithm("extractwater", INPUT=scene, DEM=calculated(ramp, formula), OUTPUT=tmp_path / "w.tif")
        assert result["WATER_AREA_KM2"] == pytest.approx(area, abs=0.01)


def test_a_calculated_layer_as_imagery_and_as_labels_to_learn(scene, tmp_path, run_algorithm):
    nir, labels = calculated(scene, '"a@4" / 10000'), calculated(scene, '("a@4" < 1000) + 1')
    model = run_algorithm("trainhyperspectral", INPUT=nir, LABELS_RASTER=labels, OUTPUT=tmp_path / "m.onnx")["OUTPUT"]
    run_algorithm("classifyhyperspectral", INPUT=nir, MODEL=model, OUTPUT=tmp_path / "map.tif")
    assert np.mean(read(tmp_path / "map.tif") == FLOOD + 1) > 0.99


def test_several_layers_where_one_is_taken(scene, tmp_path, run_algorithm, project):
    layer = QgsRasterLayer(str(scene), "scene")
    for tiles in ([scene, scene], [layer, layer]):
        with pytest.raises(QgsProcessingException, match="INPUT takes one layer, and 2 were given.*virtual raster"):
            run_algorithm("extractwater", INPUT=tiles, OUTPUT=tmp_path / "f.tif")
    with pytest.raises(QgsProcessingException, match="INPUT takes one layer"):
        run_algorithm("assessaccuracy", INPUT=[scene, scene], LABELS_RASTER=scene, REPORT=tmp_path / "r.html")
    result = run_algorithm("extractwater", INPUT=[scene], OUTPUT=tmp_path / "w.tif")
    assert result["WATER_AREA_KM2"] == pytest.approx(0.42, abs=0.01)


def test_an_extent_of_the_whole_world(scene, tmp_path, run_algorithm):
    run_algorithm("extractwater", INPUT=scene, EXTENT="-180,180,-90,90 [EPSG:4326]", OUTPUT=tmp_path / "w.tif")
    assert np.mean(read(tmp_path / "w.tif") == FLOOD) > 0.995


def test_models_and_reports_get_their_extensions(scene, tmp_path, run_algorithm):
    labels, mine = write(tmp_path / "labels.tif", FLOOD.astype(np.uint8) + 1), tmp_path / "mine"
    result = run_algorithm("trainhyperspectral", INPUT=scene, LABELS_RASTER=labels, OUTPUT=mine, REPORT=mine)
    assert (result["OUTPUT"], result["REPORT"]) == (f"{mine}.onnx", f"{mine}.html")
    run_algorithm("classifyhyperspectral", INPUT=scene, MODEL=mine, OUTPUT=tmp_path / "map.tif")
    assert np.mean(read(tmp_path / "map.tif") == FLOOD + 1) > 0.99

    other = tmp_path / "other"
    assert train_hyperspectral(scene, Labels(labels), other, report=other).output == other.with_suffix(".onnx")
    assert classify_hyperspectral(scene, tmp_path / "map.tif", model=other).model == other.with_suffix(".onnx")
    assess_accuracy(tmp_path / "map.tif", Labels(labels), tmp_path / "accuracy")
    assert read_card(other).name == "other"
    assert {path.name for path in tmp_path.glob("*.html")} == {"mine.html", "other.html", "accuracy.html"}
