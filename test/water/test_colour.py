"""The colour model on imagery that it did not learn from."""

from dataclasses import replace

import numpy as np
import onnx
import pytest
import torch

from benchmarks import water as measured
from rs_deep import Feedback, Labels, RsDeepError, read_card, train_water
from rs_deep.models.catalogue import bundled_path
from rs_deep.models.file import load_model, save_model
from rs_deep.models.names import CHOICES
from rs_deep.raster.opening import open_image
from rs_deep.water.certainty import settled
from rs_deep.water.colour_tuning import colour_network_of
from rs_deep.water.detect import make_detector
from rs_deep.water.units import as_picture
from support.maps import agreement, iou, recorded, water_map
from support.rasters import FIELD, LAKE, SIX, UTM, box, landscape, patch, read, write, write_features

RGB = ("red", "green", "blue")
POND = patch((20, 70), (30, 100))


@pytest.fixture
def lakes(data):
    """Red, green, blue and NIR of North Dakota."""
    return read(data / "scene/ortho/north_dakota_lakes_5m_rgbn.tif")[:, 200:520, 300:620].clip(1)


def test_the_released_choices_keep_their_positions():
    released = ("multispectral", "rgbn", "rgbn-aerial", "rgb", "rgb-aerial", "radar", "radar-vv")
    assert CHOICES["water"][:7] == tuple(f"water-{name}" for name in released)


@pytest.mark.parametrize(
    ("bands", "model"),
    [((0, 1, 2), "colour"), ((0, 1, 2, 3), "colour"), ((1, 2, 3), "colour"), ((0, 1, 2, 3, 4, 5), "six bands")],
)
def test_the_default_model(tmp_path, bands, model):
    image = write(tmp_path / "in.tif", landscape(POND)[list(bands)], [SIX[band] for band in bands], scale=(1e-4, 0))
    assert f"Water, {model}" in recorded(image).values()


def test_only_the_colour_model_needs_the_second_format():
    formats = {name: read_card(bundled_path(name)).format for name in CHOICES["water"]}
    assert formats.pop("water-colour") == 2
    assert set(formats.values()) == {1}


@pytest.mark.parametrize("settings", [{"window_px": 672}, {"window_px": 100}, {"window_px": "wide"}, {"stride": 14}])
def test_a_card_with_other_windows_is_refused(tmp_path, settings):
    path = bundled_path("water-colour")
    card = read_card(path)
    save_model(onnx.load(path), replace(card, settings={**card.settings, **settings}), tmp_path / "m.onnx")
    with pytest.raises(RsDeepError, match="m.onnx"):
        water_map(write(tmp_path / "in.tif", landscape(POND)[:3], SIX), model=tmp_path / "m.onnx")


def test_the_file_in_int8_agrees_with_its_network(lakes):
    model, image = load_model(bundled_path("water-colour"), "water"), lakes[None, [2, 1, 0, 3, 3], :196, :252] / 255
    image[:, 4] = 0
    with torch.no_grad():
        exact = colour_network_of(model)(torch.tensor(image).float()).numpy()
    assert iou(exact > 0.5, model.run({"image": image.astype(np.float32)})[0] > 0.5) > 0.98


def test_a_validation_scene(data):
    archive, name = data / "water/rgb/world.zip", "S2A_L2A_20190716_N0213_R063_S3"
    pair = tuple(measured.read(archive / part) for part in (f"images/{name}.jpg", f"labels/{name}.png"))
    assert measured.scores(measured.mapped, [pair])[0] > 0.75


def test_eugenes_river_is_water_and_its_turf_is_not(data):
    water = water_map(data / "scene/ortho/eugene_autzen_1ft.tif")
    assert water[3800:3950, 1200:1700].mean() > 0.95
    assert water[:2600].mean() < 0.001


@pytest.mark.parametrize("name", ["naip_long_beach_2020_31", "naip_riverside_2020_71"])
def test_a_city_is_dry_up_to_its_edges_and_its_nodata(data, tmp_path, name):
    bands = read(data / f"scene/ortho/{name}.tif").clip(1)
    bands = np.pad(bands, ((0, 0), (0, 101), (0, 101)), "reflect")  # large enough for its pixels to be joined
    cut = np.add(*np.indices(bands.shape[1:])) < 200
    counts = (bands * np.array([5, 7, 5, 3])[:, None, None] + 90).astype(np.uint16)
    for values in (bands[:3], bands, counts):
        place = (UTM[0], 0.6, 0, UTM[3], 0, -0.6)
        water = water_map(write(tmp_path / "in.tif", values * ~cut, (*RGB, "nir"), place, nodata=0))
        assert ((water == 255) == cut).all()
        assert (water == 1).mean() < 0.001


@pytest.mark.parametrize("gain", [0.6, 1.5])
def test_the_gain_of_the_near_infrared_hardly_matters(lakes, tmp_path, gain):
    plain = water_map(write(tmp_path / "a.tif", lakes, (*RGB, "nir")))
    lakes[3] = (lakes[3] * gain).clip(1, 255)
    assert iou(plain, water_map(write(tmp_path / "b.tif", lakes, (*RGB, "nir")))) > 0.9


def test_the_near_infrared_brings_a_lagoon_nearer_to_its_six_band_map(data, tmp_path):
    files = sorted((data / "water/products/aquileia_sentinel2").glob("*.tiff"))
    bands = (np.stack([read(file) for file in files])[:, 130:460, :330] / 6.5535).astype(np.int16)
    maps = [water_map(write(tmp_path / "in.tif", bands[:count], SIX, scale=(1e-4, 0))) for count in (6, 4, 3)]
    assert iou(maps[0], maps[1]) > max(0.85, iou(maps[0], maps[2]))
    mistaken_for_reflectance = write(tmp_path / "in.tif", measured.as_counts(bands), SIX, scale=(1e-4, 0))
    assert iou(maps[0], water_map(mistaken_for_reflectance)) > 0.85


def test_a_south_up_image_gives_the_same_map(lakes, tmp_path):
    upright = water_map(write(tmp_path / "a.tif", lakes[:3], RGB))
    turned = write(tmp_path / "b.tif", lakes[:3, ::-1], RGB, (*UTM[:3], UTM[3] - 3200, 0, 10))
    assert agreement(upright, water_map(turned)[::-1]) > 0.999


@pytest.mark.parametrize("shape", [(1, 1), (3, 500), (29, 27)])
def test_tiny_images(tmp_path, shape):
    colours = np.broadcast_to(np.array([20, 60, 140], np.uint8)[:, None, None], (3, *shape))
    assert (water_map(write(tmp_path / "in.tif", colours, RGB)) == np.ones(shape)).all()


def test_only_a_window_without_doubt_is_settled():
    field, lake = (
        as_picture(np.tile(np.array(kind[:4])[:, None, None] / 1e4, (1, 336, 336))) for kind in (FIELD, LAKE)
    )
    assert (settled(field), settled(lake), settled(lake[:, :99])) == (0, 1, None)
    field[:, 5, 5], lake[:, 9, 9] = lake[:, 0, 0], field[:, 0, 0]
    assert (settled(field), settled(lake)) == (None, None)


@pytest.mark.parametrize("count", [3, 4])
def test_fine_tuning_learns_the_labels_and_leaves_the_rest(data, tmp_path, count):
    """A purple salt pan, of a kind that the model has never seen, is water."""
    bands = read(data / "scene/ortho/north_dakota_lakes_5m_rgbn.tif")[:count, :448, :336].clip(1)
    bands[:, 30:90, 130:200] = np.array([150, 40, 130, 170], np.uint8)[:count, None, None]
    image = write(tmp_path / "in.tif", bands, (*RGB, "nir"))
    labels = write_features(
        tmp_path / "labels.gpkg", [(box(135, 35, 195, 85), "water"), (box(205, 35, 220, 85), "land")]
    )
    train_water(image, Labels(labels, "class"), tmp_path / "m.onnx", steps=70)
    before, after = water_map(image), water_map(image, model=tmp_path / "m.onnx")
    assert before[35:85, 135:195].mean() < 0.5 < 0.9 < after[35:85, 135:195].mean()
    assert agreement(before[112:], after[112:]) > 0.98
    encoders = [
        {t.name: t.raw_data for t in onnx.load(path).graph.initializer if t.name.endswith("widen.weight:stored")}
        for path in (bundled_path("water-colour"), tmp_path / "m.onnx")
    ]
    assert len(encoders[0]) == 12 and encoders[0] == encoders[1]


def test_the_full_network_is_an_mssresnet_on_colour_too(lakes, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    image = write(tmp_path / "in.tif", lakes[:3, :100, :100], RGB)
    labels = write_features(tmp_path / "labels.gpkg", [(box(5, 5, 20, 20), "water"), (box(30, 5, 50, 20), "land")])
    train_water(image, Labels(labels, "class"), tmp_path / "m.onnx", full=True, steps=1)
    card = read_card(tmp_path / "m.onnx")
    assert (card.format, card.settings["network"]["depths"]) == (1, [3, 4, 6, 3])


def test_calibrated_infrared_finds_a_grey_river_in_a_corner(data, tmp_path):
    city = read(data / "water/test/Shanghai_image.tif")[:4, 100:420, 200:560]
    assert (water_map(write(tmp_path / "in.tif", city, SIX))[:15, 28:55] == 1).mean() > 0.8


@pytest.mark.parametrize(
    ("gains", "metres", "is_used"), [((1, 1, 1, 1), 10, True), ((1, 1, 1, 1), 0.5, False), ((2, 2, 2, 0.9), 10, False)]
)
def test_the_spectral_model_is_kept_to_satellite_reflectance(tmp_path, gains, metres, is_used):
    values = (landscape(POND)[:4] * np.array(gains)[:, None, None]).astype(np.int16)
    path = write(tmp_path / "in.tif", values, SIX, (UTM[0], metres, 0, UTM[3], 0, -metres), scale=(1e-4, 0))
    assert bool(make_detector(open_image(path), None, None, Feedback()).inputs.spectral) == is_used


@pytest.mark.parametrize(("count", "least"), [(3, 0.7), (4, 0.88)])
def test_raw_counts_of_landsat(data, tmp_path, count, least):
    product = data / "water/products/landsat5_with_mtl"
    counts = np.stack([read(path) for path in sorted(product.glob("*.TIF"))[:count]])
    assert iou(water_map(write(tmp_path / "in.tif", counts, SIX)), water_map(product)) > least
