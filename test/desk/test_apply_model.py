"""Models in the manner of Deepness, and classifiers from skl2onnx, against their own reference results."""

import numpy as np
import onnx
import pytest
from osgeo import gdal
from scipy import ndimage
from sklearn import ensemble, linear_model, naive_bayes, neighbors, neural_network, pipeline, preprocessing, svm

from rs_deep.errors import RsDeepError
from rs_deep.foreign.apply import apply_model
from rs_deep.geo.area import Area
from rs_deep.models.catalogue import bundled_path
from rs_deep.models.protobuf import without_opset_22
from support.desk import read_raster, write_raster
from support.networks import RGB, WEIGHTS, network


def logits(values, weights=WEIGHTS):
    return np.array([sum(ndimage.correlate(v, w, mode="constant") for v, w in zip(values, k)) for k in weights])


@pytest.fixture(scope="module")
def to_onnx():
    """skl2onnx 1.20 imports two estimators that scikit-learn 1.10 has dropped, and that no test uses."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("PassiveAggressiveClassifier", "PassiveAggressiveRegressor"):
            if not hasattr(linear_model, name):
                patch.setattr(linear_model, name, type(name, (), {}), raising=False)
        from skl2onnx import to_onnx
    return to_onnx


@pytest.fixture
def rgb(tmp_path):
    return write_raster(tmp_path / "rgb.tif", RGB, pixel=0.5)


@pytest.mark.parametrize("padding", [1, 0])
def test_a_deepness_model_runs_from_its_metadata_without_seams(rgb, tmp_path, qgis_process, padding):
    names = {"0": "grass", "1": "roof", "2": "road", "3": "tree"}
    metadata = {"standardization_mean": [0.4, 0.5, 0.6], "standardization_std": [0.2, 0.3, 0.4], "resolution": 50}
    model = network(
        tmp_path / "m.onnx",
        padding=padding,
        model_type="Segmentor",
        class_names=names,
        seg_small_segment=4,
        seg_thresh=0.7,
        **metadata,
    )
    done = qgis_process("applymodel", INPUT=rgb, MODEL=model, OUTPUT=tmp_path / "out.tif")
    assert done.returncode == 0, done.stderr
    mean, deviation = (np.reshape(metadata[f"standardization_{key}"], (3, 1, 1)) for key in ("mean", "std"))
    scores = np.exp(logits((RGB / 255 - mean) / deviation))
    scores /= scores.sum(axis=0)
    expected = ndimage.median_filter(np.where(scores < 0.7, 0, scores).argmax(axis=0), 5)
    np.testing.assert_array_equal(read_raster(tmp_path / "out.tif")[3:-3, 3:-3], expected[3:-3, 3:-3])
    dataset = gdal.Open(str(tmp_path / "out.tif"))
    assert dataset.GetGeoTransform()[1] == 0.5
    assert dataset.GetRasterBand(1).GetCategoryNames() == list(names.values())


def test_other_imagery_needs_a_scale(tmp_path):
    deep = RGB[::-1].astype(np.uint16) * 8
    deep[:, :5] = 0
    source, output = write_raster(tmp_path / "deep.tif", deep, nodata=0), tmp_path / "out.tif"
    model = network(tmp_path / "m.onnx", WEIGHTS[:1], class_names={"0": "roof"}, seg_small_segment=0)
    with pytest.raises(RsDeepError, match="expects 8-bit.*uint16.*SCALE"):
        apply_model(source, output, model=model)
    result = apply_model(source, output, model=model, scale=1 / 8, bands="3,2,1")
    assert [item.name for item in result.classes] == ["background", "roof"]
    np.testing.assert_array_equal(read_raster(output)[6:], logits(RGB / 255)[0, 6:] >= 0)
    assert (read_raster(output)[:5] == 255).all()


@pytest.mark.parametrize("centimetres", [50, 25, 150])
def test_the_map_is_on_the_input_grid_and_an_extent_changes_nothing(rgb, tmp_path, centimetres):
    model = network(tmp_path / "m.onnx", resolution=centimetres)
    apply_model(rgb, tmp_path / "all.tif", model=model)
    apply_model(rgb, tmp_path / "part.tif", model=model, area=Area(extent=(500010, 4999950, 500100, 4999990)))
    whole = read_raster(tmp_path / "all.tif")
    assert whole.shape == RGB.shape[1:] and whole.max() < 4
    np.testing.assert_array_equal(read_raster(tmp_path / "part.tif"), whole[20:100, 20:200])


@pytest.mark.parametrize(
    ("metadata", "message"),
    [
        ({"model_type": "Detector"}, "only segmentation"),
        ({"resolution": 3}, "pixels of 0.03 m"),
        ({"class_names": {"2": "a"}}, "class_names"),
    ],
)
def test_models_that_do_not_suit_are_refused(rgb, tmp_path, metadata, message):
    with pytest.raises(RsDeepError, match=message):
        apply_model(rgb, tmp_path / "out.tif", model=network(tmp_path / "m.onnx", **metadata))
    assert not (tmp_path / "out.tif").exists()


def test_other_refusals(rgb, tmp_path):
    for options, message in [
        ({"model": rgb}, "not an ONNX model"),
        ({"model": bundled_path("water-rgb")}, "is an RS Deep model"),
        ({"model": network(tmp_path / "m.onnx"), "bands": "1,2"}, "takes 3 bands and got 2"),
        ({"model": tmp_path / "m.onnx", "bands": "1,2,9"}, "from 1 to 3"),
    ]:
        with pytest.raises(RsDeepError, match=message):
            apply_model(rgb, tmp_path / "out.tif", **options)


@pytest.mark.filterwarnings("ignore")
def test_opset_22_runs_as_21_and_a_later_one_is_named(tmp_path, to_onnx):
    rows = RGB.reshape(3, -1).T.astype(np.float32)
    fitted = naive_bayes.GaussianNB().fit(rows, rows.argmax(axis=1))
    model = to_onnx(fitted, rows[:1])

    def stamped(version):
        for opset in model.opset_import:
            opset.version = opset.version if opset.domain else version
        return model.SerializeToString()

    assert without_opset_22(stamped(22)) == stamped(21) and without_opset_22(stamped(23)) == stamped(23)
    (tmp_path / "m.onnx").write_bytes(stamped(99))
    with pytest.raises(RsDeepError, match=r"export it with opset \d+ or lower"):
        apply_model(write_raster(tmp_path / "in.tif", RGB), tmp_path / "out.tif", model=tmp_path / "m.onnx")


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("zipmap", [True, False])
@pytest.mark.parametrize("labels", [[-2, 0, 700], ["wood", "field", "lake"]])
@pytest.mark.parametrize(
    "classifier",
    [
        ensemble.RandomForestClassifier(5, random_state=0),
        svm.SVC(),
        linear_model.LogisticRegression(),
        naive_bayes.GaussianNB(),
        neighbors.KNeighborsClassifier(1),
        neural_network.MLPClassifier(8, max_iter=300, random_state=0),
    ],
    ids=lambda classifier: type(classifier).__name__,
)
def test_a_scikit_learn_classifier_gives_its_own_predictions(tmp_path, to_onnx, classifier, labels, zipmap):
    rows = RGB[:, :20].reshape(3, -1).T.astype(np.float32)
    is_forest = isinstance(classifier, ensemble.RandomForestClassifier)  # scaling would round its ties either way
    fitted = classifier if is_forest else pipeline.make_pipeline(preprocessing.StandardScaler(), classifier)
    fitted.fit(rows[:100], np.array(labels)[rows[:100].argmax(axis=1)])
    onnx.save(to_onnx(fitted, rows[:1], options={"zipmap": zipmap}), tmp_path / "m.onnx")
    source = write_raster(tmp_path / "in.tif", RGB[:, :20])
    result = apply_model(source, tmp_path / "out.tif", model=tmp_path / "m.onnx")
    names = {item.id: item.name for item in result.classes}
    mapped = np.array([names[value] for value in read_raster(tmp_path / "out.tif").ravel()])
    assert (mapped == fitted.predict(rows).astype(str)).mean() > 0.999
