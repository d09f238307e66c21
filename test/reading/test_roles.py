"""Which band is which, and the right remedy where none fits."""

import numpy as np
import pytest

from rs_deep import RsDeepError
from rs_deep.raster.opening import open_image
from rs_deep.reading.choice import find_readings
from support.maps import agreement, iou, recorded, water_map
from support.rasters import SIX, UTM, read, write

DRONE = (UTM[0], 0.1, 0, UTM[3], 0, -0.1)


def roles(path):
    return find_readings(open_image(path))[0].roles


@pytest.fixture(scope="module")
def twelve(data):
    """Sentinel-2's B1 to B12 with B8A and without B10, as reflectance x 10,000."""
    return read(next((data / "water/products/sentinel2_12band_offset").iterdir())) - 1000


@pytest.mark.parametrize("third", ["angle", "ratio", "difference"])
@pytest.mark.parametrize("power", [False, True])
def test_unnamed_radar_with_a_third_band(flood, flood_map, tmp_path, third, power):
    vv, vh = 10 ** (flood / 10) if power else flood
    extra = {"angle": np.linspace(36, 37, vv.size).reshape(vv.shape), "ratio": vv / vh, "difference": vv - vh}[third]
    assert agreement(water_map(write(tmp_path / "in.tif", np.stack([vv, vh, extra]).astype("f4"))), flood_map) > 0.999


def test_other_pairs_are_not_taken_for_vv_and_vh(city, flood, tmp_path):
    with pytest.raises(RsDeepError, match=r"nir=2\) are not.*imagery with"):
        water_map(write(tmp_path / "optical.tif", (city[[1, 3]] / 1e4).astype("f4")))
    with pytest.raises(RsDeepError, match=r"\(hh=1, hv=2\) are not.*imagery with vv"):
        water_map(write(tmp_path / "radar.tif", flood, ("HH", "HV")))


@pytest.mark.parametrize("names", [("B8", "B4", "B3"), ()])
@pytest.mark.parametrize("eight_bits", [False, True])
def test_false_colour(city, city_map, tmp_path, names, eight_bits):
    values = (city[[3, 2, 1]] / 14).clip(1, 255).astype("u1") if eight_bits else city[[3, 2, 1]]
    path = write(tmp_path / "in.tif", values, names)
    assert roles(path) == {"nir": 1, "red": 2, "green": 3}
    assert iou(water_map(path), city_map) > 0.7


def test_sentinel_2_from_b1_to_b11(twelve, tmp_path):
    values = np.stack([*twelve[:8], twelve[9], twelve[9] // 200 + 10, twelve[10]])
    found = roles(write(tmp_path / "in.tif", values, [f"B{number}" for number in range(1, 12)]))
    assert (found["nir"], found["swir1"], "swir2" in found) == (8, 11, False)


@pytest.mark.parametrize("names", ["B1 B2 B3 B4 B5 B6_VCID_1 B6_VCID_2 B7 B8", ""])
def test_landsat_7_with_nine_bands(city, city_map, tmp_path, names):
    heat = 295 + city[4] / 400
    values = np.stack([*city[:5] / 1e4, heat, heat, city[5] / 1e4, city[1:4].mean(axis=0) / 1e4]).astype("f4")
    assert agreement(water_map(write(tmp_path / "in.tif", values, names.split())), city_map) > 0.999


@pytest.mark.parametrize("blue", [False, True])
@pytest.mark.parametrize("named", [False, True])
def test_a_drones_bands(city, tmp_path, blue, named):
    bands = {"Blue": city[0], "Green": city[1], "Red": city[2], "Red edge": (city[2] + city[3]) / 2, "NIR": city[3]}
    names = list(bands)[not blue :]
    values = (np.stack([bands[name] for name in names]) * 3.2768).round().astype("u2")
    reading = find_readings(open_image(write(tmp_path / "in.tif", values, names * named, DRONE)))[0]
    assert list(reading.roles) == ["blue", "green", "red", "rededge", "nir"][not blue :]
    assert reading.units.scale[0] == 1 / 32768
    clean = water_map(write(tmp_path / "clean.tif", city[:4], SIX), model="water-rgbn")  # the one that needs no blue
    wide = write(tmp_path / "wide.tif", values, names)
    assert iou(water_map(wide, bands=reading.bands_text, model="water-rgbn"), clean) > 0.85


def test_a_photo_with_no_georeference_is_aerial(suburb, tmp_path):
    placed = recorded(write(tmp_path / "placed.tif", suburb, transform=DRONE))
    assert recorded(write(tmp_path / "photo.png", suburb, transform=None))["RSDEEP_MODEL"] == placed["RSDEEP_MODEL"]


@pytest.mark.parametrize("name", ["NDWI", "DEM", "occurrence", ""])
@pytest.mark.parametrize("kind", ["index", "heights", "shares"])
def test_what_is_no_imagery_is_not_called_radar(city, tmp_path, name, kind):
    index = ((city[1] - city[3]) / (city[1] + city[3])).astype("f4")
    values = {"index": index, "heights": 300 - 200 * index, "shares": (100 * index.clip(0)).astype("u1")}[kind]
    path = write(tmp_path / "in.tif", values, (name,))
    with pytest.raises(RsDeepError, match="imagery with") as refusal:
        water_map(path)
    assert "vv=1" not in str(refusal.value)
    with pytest.raises(RsDeepError):
        water_map(path, bands="vv=1")


def test_one_unnamed_band_of_backscatter_is_told_how_to_say_so(flood, tmp_path):
    with pytest.raises(RsDeepError, match="as in vv=1"):
        water_map(write(tmp_path / "in.tif", flood[0]))
