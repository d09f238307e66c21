"""Stacks as users make them: with an index, a second date, a band that failed or bands in other units."""

import numpy as np
import pytest

from rs_deep import RsDeepError
from rs_deep.raster.opening import open_image
from rs_deep.reading.roles import possible_orders
from support.maps import SENTINEL, agreement, iou, recorded, water_map
from support.rasters import SIX, landscape, patch, write

POND = patch((20, 70), (30, 100))


@pytest.mark.parametrize("names", [(), (*SENTINEL, "NDVI")])
def test_an_index_after_the_bands(city, city_map, tmp_path, names):
    index = (city[3] - city[2]) / (city[3] + city[2] + 1.0)
    path = write(tmp_path / "in.tif", np.concatenate([city, index[None]]).astype(np.float32), names)
    assert agreement(water_map(path), city_map) > 0.999


def test_heights_after_a_picture(suburb, tmp_path):
    heights = 300.5 + np.indices(suburb.shape[1:])[0] / 7
    path = write(tmp_path / "in.tif", np.concatenate([suburb, heights[None]]).astype(np.float32))
    assert recorded(path)["RSDEEP_BANDS"] == "red=1,green=2,blue=3,units=picture"


def test_two_dates_need_a_choice(tmp_path):
    names = [f"{name}_{year}" for year in (2019, 2021) for name in SIX]
    path = write(tmp_path / "in.tif", np.concatenate([landscape(~POND), landscape(POND)]), names)
    with pytest.raises(RsDeepError, match=r"several bands for blue \(1, 7\)"):
        water_map(path)
    assert agreement(water_map(path, bands=",".join(f"{name}={at}" for at, name in enumerate(SIX, 7))), POND) == 1


def test_power_beside_its_own_decibels(flood, flood_map, tmp_path):
    names = ("Sigma0_VV", "Sigma0_VH", "Sigma0_VV_db", "Sigma0_VH_db")
    path = write(tmp_path / "in.tif", np.concatenate([10 ** (flood / 10), flood]), names)
    assert agreement(water_map(path), flood_map) > 0.999


@pytest.mark.parametrize(
    "names", [("NIR", "Rojo", "Verde", "Azul"), ("PIR", "rouge", "vert", "bleu"), ("近红外", "红", "绿", "蓝")]
)
def test_names_in_other_languages(city, tmp_path, names):
    assert recorded(write(tmp_path / "in.tif", city[3::-1], names))["RSDEEP_BANDS"].startswith("nir=1,red=2,green=3")


def test_modis_numbers_its_bands_its_own_way(tmp_path):
    names = [f"sur_refl_b0{number}" for number in range(1, 8)]
    path = write(tmp_path / "in.tif", landscape(POND)[[2, 3, 0, 1, 3, 4, 5]], names)
    assert agreement(water_map(path), POND) == 1


@pytest.mark.parametrize("value", [0, np.nan])
def test_an_empty_band_is_done_without(city, tmp_path, value):
    values = city.astype(np.float32)
    values[4] = value
    expected = water_map(write(tmp_path / "four.tif", city[:4], SENTINEL))
    assert agreement(water_map(write(tmp_path / "in.tif", values, SENTINEL)), expected) > 0.995
    values[1] = value
    with pytest.raises(RsDeepError, match="band 2 is empty"):
        water_map(write(tmp_path / "no_green.tif", values, SENTINEL))


def test_open_water_may_have_no_infrared_at_all(tmp_path):
    values = landscape(np.ones_like(POND))
    values[4:] = 0
    assert "swir1=5" in recorded(write(tmp_path / "in.tif", values, SIX, scale=(1e-4, 0)))["RSDEEP_BANDS"]


def test_bands_on_two_scales_are_refused(city, tmp_path):
    values = city.astype(np.float32)
    values[4:] /= 1e4
    with pytest.raises(RsDeepError, match="different scales"):
        water_map(write(tmp_path / "in.tif", values, SENTINEL))


def test_standardised_bands_are_no_reflectance(city, city_map, tmp_path):
    values = (city - city.mean((1, 2), keepdims=True)) / city.std((1, 2), keepdims=True)
    assert iou(water_map(write(tmp_path / "in.tif", values.astype(np.float32), SENTINEL)), city_map) > 0.6


@pytest.mark.parametrize("name, third", [("a.tif", "ratio"), ("a.tif", "vv"), ("Sentinel-1_IW_RGB.tif", "vh")])
def test_a_picture_of_radar_is_refused(flood, tmp_path, name, third):
    vv, vh = (np.nan_to_num(flood) + np.array([25, 30])[:, None, None]) * 10
    bands = np.stack([vv, vh, {"ratio": (vv - vh + 50) * 1.7, "vv": vv, "vh": vh}[third]]).clip(1, 254)
    with pytest.raises(RsDeepError, match="picture of radar"):
        water_map(write(tmp_path / name, bands.astype(np.uint8)))


def test_a_mask_that_bytes_could_not_hold(tmp_path):
    values = np.concatenate([landscape(POND) / 16, np.full((1, *POND.shape), 21824)]).clip(1, 255).astype(np.uint8)
    assert agreement(water_map(write(tmp_path / "in.tif", values, (*SIX, "QA_PIXEL"))), POND) > 0.99


def test_sentinel_2_without_its_first_red_edge(tmp_path):
    names = ("b02", "b03", "b04", "b06", "b07", "b08", "b11")
    assert (
        "nir=6,swir1=7"
        in recorded(write(tmp_path / "in.tif", landscape(POND)[[0, 1, 2, 3, 3, 3, 4]], names))["RSDEEP_BANDS"]
    )


@pytest.mark.parametrize("name, first", [("L8_B4_3_2.tif", "red"), ("scene_rgb.tif", "red"), ("b234.tif", "blue")])
def test_the_files_name_is_a_hint_at_the_order(tmp_path, name, first):
    grey = np.random.default_rng(0).integers(500, 1500, (1, 64, 64), np.uint16).repeat(3, 0)
    grey[1] += 1
    odds = [
        {order.roles[0]: order.odds for order in possible_orders(open_image(write(tmp_path / file, grey)), None, False)}
        for file in (name, "plain.tif")
    ]
    assert [role for role in odds[0] if odds[0][role] > odds[1][role]] == [first]
