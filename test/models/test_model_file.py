import json
import pickle
from contextlib import suppress

import numpy as np
import onnx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from onnx import TensorProto, helper, numpy_helper

from rs_deep import compute
from rs_deep.classes import MapClass
from rs_deep.errors import RsDeepError
from rs_deep.models import session
from rs_deep.models.card import METADATA_KEY, Card
from rs_deep.models.file import MOST_BYTES, OPSET, load_model, read_card, save_model

CARD = Card(
    "water",
    "Lac <b>gelé</b> 湖",
    classes=(MapClass(0, "=1+1", "#000000"), MapClass(300, "水", "#0072b2")),
    bands=("green", "nir"),
    wavelengths_nm=(560.0, 842.0),
    resolution_m=10.0,
    context_px=8,
    training_data=("A set",),
    scores={"IoU": 0.5},
    settings={"width": 8},
)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["id", "name", "colour"]), inner),
    max_leaves=6,
)


def doubling():
    x, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, ["n"]) for name in "xy")
    two = numpy_helper.from_array(np.float32([2]), "two")
    graph = helper.make_graph([helper.make_node("Mul", ["x", "two"], ["y"])], "double", [x], [y], [two])
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", OPSET)])


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("models") / "modèle 水.onnx"
    save_model(doubling(), CARD, path)
    return path


def test_a_saved_model_opens_with_its_card_and_runs(saved):
    model = load_model(saved, "water")
    assert model.card == CARD
    assert model.run({"x": np.float32([1, 4])})[0].tolist() == [2, 8]
    onnx.checker.check_model(str(saved))


def test_a_model_for_another_job_is_refused(saved):
    with pytest.raises(RsDeepError, match="it is for water, and this needs one for scenes"):
        load_model(saved, "scenes")


def test_a_newer_format_asks_for_an_update(tmp_path):
    model = doubling()
    helper.set_model_props(model, {METADATA_KEY: json.dumps({"format": 3})})
    onnx.save(model, tmp_path / "new.onnx")
    with pytest.raises(RsDeepError, match="format 3, which needs a newer RS Deep"):
        read_card(tmp_path / "new.onnx")


def test_a_model_without_a_card_points_to_applymodel(tmp_path):
    onnx.save(doubling(), tmp_path / "plain.onnx")
    with pytest.raises(RsDeepError, match="rsdeep:applymodel"):
        load_model(tmp_path / "plain.onnx", "water")


@pytest.mark.parametrize("content", [b"", b"not a model\n", b"II*\0" * 9, pickle.dumps({"weights": [1]})])
def test_other_files_are_no_models(tmp_path, content):
    (tmp_path / "other.onnx").write_bytes(content)
    with pytest.raises(RsDeepError, match="other.onnx is not an ONNX model"):
        load_model(tmp_path / "other.onnx", "water")


def test_every_truncation_is_refused(saved, tmp_path):
    content = saved.read_bytes()
    for length in range(len(content)):
        (tmp_path / "cut.onnx").write_bytes(content[:length])
        with pytest.raises(RsDeepError, match="cut.onnx"):
            load_model(tmp_path / "cut.onnx", "water")


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "huge.onnx").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    with pytest.raises(RsDeepError, match="1 GB"):
        load_model(tmp_path / "huge.onnx", "water")


@pytest.mark.parametrize("in_a_node", [False, True])
def test_a_model_reads_no_other_file(tmp_path, monkeypatch, in_a_node):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "private.bin").write_bytes(np.float32([7]).tobytes())
    model = doubling()
    tensor = model.graph.initializer[0]
    onnx.external_data_helper.set_external_data(tensor, "private.bin")
    tensor.ClearField("raw_data")
    if in_a_node:
        model.graph.node.insert(0, helper.make_node("Constant", [], ["two"], value=tensor))
        del model.graph.initializer[0]
    save_model(model, CARD, tmp_path / "nosy.onnx")
    with pytest.raises(RsDeepError, match="other files"):
        load_model(tmp_path / "nosy.onnx", "water")


@settings(max_examples=300)
@given(st.sampled_from(sorted(json.loads(CARD.to_json()))), json_values)
def test_any_value_in_a_card_is_kept_or_refused_clearly(key, value):
    try:
        card = Card.from_json(json.dumps({**json.loads(CARD.to_json()), key: value}), "m.onnx")
    except RsDeepError as error:
        assert "m.onnx" in str(error)
    else:
        assert Card.from_json(card.to_json(), "m.onnx").to_json() == card.to_json()


@settings(max_examples=200)
@given(st.data())
def test_a_damaged_byte_gives_a_model_or_a_clear_error(saved, data):
    content = bytearray(saved.read_bytes())
    content[data.draw(st.integers(0, len(content) - 1))] = data.draw(st.integers(0, 255))
    saved.with_name("damaged.onnx").write_bytes(content)
    with suppress(RsDeepError):
        assert load_model(saved.with_name("damaged.onnx"), "water").card.job == "water"


def test_a_device_that_is_not_there_is_named(saved):
    with compute.using(device="directml"), pytest.raises(RsDeepError, match="cannot run on the device directml"):
        load_model(saved, "water")


def test_a_device_that_was_never_tried_runs_only_when_it_is_asked_for(saved, monkeypatch):
    """They are only said to be installed, so the sessions that are tried are what counts."""
    tried, create = [], session._create
    offered = ["CoreMLExecutionProvider", "DmlExecutionProvider", "CPUExecutionProvider"]
    monkeypatch.setattr("onnxruntime.get_available_providers", lambda: offered)
    monkeypatch.setattr(session, "_create", lambda *given: tried.append(given[1]) or create(given[0], "cpu", 1))
    session.release_sessions()
    assert session.Session(saved.read_bytes(), "m").device == "cpu"
    with compute.using(device="coreml"), pytest.raises(RsDeepError, match="coreml"):
        session.Session(saved.read_bytes(), "m")
    assert tried == ["cpu", "coreml"]
