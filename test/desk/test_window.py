"""The plugin's ZIP in a real QGIS window under Xvfb."""

import pytest
from osgeo import gdal
from qgis.core import QgsApplication

from scripts import samples
from scripts.headless import Profile
from support.desk import built_zip, plain_profile, visit
from support.rasters import SIX, even_backscatter, landscape, patch, write


@pytest.fixture
def archive(tmp_path_factory):
    return built_zip(tmp_path_factory.getbasetemp())


@pytest.fixture
def algorithms(qgis_app):
    return QgsApplication.processingRegistry().providerById("rsdeep").algorithms()


def test_from_the_zip_to_a_water_map_without_onnxruntime(archive, tmp_path):
    profile = plain_profile(tmp_path / "profile", linked=False)
    cube, train, _ = samples.indian_pines(tmp_path)
    training = {"INPUT": cube, "LABELS_RASTER": train}
    imagery = samples.sentinel2(tmp_path)
    seen = visit(profile, "newcomer", "/usr/bin/qgis", zip=archive, imagery=imagery, training=training)
    assert "onnxruntime" in seen["offer"][0] and seen["installed"][0].startswith("Installed.")
    ((name, legend),) = seen["layers"].items()
    assert "sentinel2" in name and "Water" in legend
    assert "also onnx" in seen["second offer"][0]


def test_the_toolbox_a_styled_map_and_cancel(archive, algorithms, tmp_path):
    imagery, large = samples.raleigh(tmp_path), tmp_path / "large.vrt"
    gdal.Translate(str(large), str(imagery), width=30000, height=30000)
    profile = Profile(tmp_path / "profile")
    (profile.folder / "cancelled").mkdir()
    seen = visit(profile, "regular", zip=archive, imagery=imagery, large=large)
    assert seen["offer"] == []
    assert {algorithm.displayName() for algorithm in algorithms} <= set(seen["toolbox"])
    assert ["Water" in legend for legend in seen["layers"].values()] == [True]
    assert seen["answered while running"] and not seen["cancelled run succeeded"]
    assert list((profile.folder / "cancelled").iterdir()) == []


def test_every_dialog_opens_in_an_empty_and_in_a_raster_only_project(archive, algorithms, tmp_path):
    seen = visit(Profile(tmp_path / "profile"), "dialogs", zip=archive, imagery=samples.raleigh(tmp_path))
    assert sorted(seen["opened"]) == sorted(2 * [algorithm.name() for algorithm in algorithms])


def test_a_doubt_about_a_layer_is_settled_in_the_dialog(archive, tmp_path):
    imagery = write(tmp_path / "backscatter.tif", even_backscatter(), ("VV",))
    seen = visit(Profile(tmp_path / "profile"), "doubt", zip=archive, imagery=imagery)
    assert "several ways" in seen["asked"] and "from BANDS" in seen["picked"] and seen["finished"] == [True]


def test_an_example_model_and_the_batch_dialog_give_styled_layers(archive, tmp_path):
    lakes = {"BEFORE": patch((20, 70), (30, 60)), "AFTER": patch((20, 70), (30, 100))}
    products = {name: write(tmp_path / f"{name}_scene.tif", landscape(wet), SIX) for name, wet in lakes.items()}
    seen = visit(Profile(tmp_path / "profile"), "example_and_batch", zip=archive, products=products)
    assert "Flood from two products" in seen["toolbox"]
    assert seen["example"] == {"Flood": "paletted", "Polygons": "categorizedSymbol"}
    assert seen["batch"] == ["paletted", "paletted"]
