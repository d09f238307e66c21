"""Numbers in any encoding give the clean file's map, or a refusal that says what to give."""

import json
import re

import numpy as np
import pytest
from osgeo import gdal

from rs_deep import RsDeepError, classify_hyperspectral, classify_scenes
from rs_deep.raster.opening import open_image
from rs_deep.reading.choice import Ambiguous, find_readings
from support import scenery
from support.maps import SENTINEL, agreement, iou, recorded, water_map
from support.rasters import SIX, UTM, even_backscatter, read, write

METRE = (UTM[0], 1, 0, UTM[3], 0, -1)
LANDSAT = "LC08_L2SP_008059_20191201_20200825_02_T1"


def best(path, bands=None):
    return find_readings(open_image(path), bands)[0]


@pytest.fixture(scope="module")
def landsat(collection):
    """A product's metadata, and its bands without the cloud mask, which converters leave behind."""
    if collection is None:
        counts = ((scenery.reflectance(scenery.TOWN, 128, 144) / 1e4 + 0.2) / 2.75e-5).round().astype("u2")
        counts[:, :, :20] = 0
        lines = (f"REFLECTANCE_MULT_BAND_{n} = 2.75e-05\nREFLECTANCE_ADD_BAND_{n} = -0.2\n" for n in "234567")
        group = "GROUP = LEVEL2_SURFACE_REFLECTANCE_PARAMETERS\n"
        return f"{group}{''.join(lines)}END_{group}", list(counts)
    folder = collection / "products/landsat" / LANDSAT
    return (folder / f"{LANDSAT}_MTL.txt").read_text(), [
        read(folder / f"{LANDSAT}_SR_B{code}.TIF") for code in "234567"
    ]


@pytest.mark.parametrize("form", ["float with nodata", "declared scale", "undeclared scale", "reflectance"])
@pytest.mark.parametrize("prefix", ["RT_", ""])
def test_landsat_bands_converted_by_another_tool(landsat, tmp_path, form, prefix):
    metadata, bands = landsat
    (tmp_path / f"{LANDSAT}_MTL.txt").write_text(metadata)
    for code, band in zip("234567", bands):
        light = band * 2.75e-5 - 0.2
        values, options = {
            "float with nodata": (np.where(band, band.astype("f4"), -9999), {"nodata": -9999}),
            "declared scale": (np.where(band, (light * 1e4).clip(1), 65535).astype("u2"), {"scale": (1e-4, 0)}),
            "undeclared scale": (np.where(band, (light * 1e4).clip(1), 0).astype("u2"), {}),
            "reflectance": (np.where(band, light, np.nan).astype("f4"), {}),
        }[form]
        last = write(tmp_path / f"{prefix}{LANDSAT}_SR_B{code}.TIF", values, **options)
    expected = water_map(write(tmp_path / "clean/in.tif", np.stack(bands), SIX, nodata=0, scale=(2.75e-5, -0.2)))
    assert agreement(water_map(last), expected) > 0.995


def test_three_landsat_bands(landsat, tmp_path):
    path = write(tmp_path / "in.tif", np.stack(landsat[1][2::-1]), ("SR_B4", "SR_B3", "SR_B2"))
    assert best(path).bands_text == "red=1,green=2,blue=3,scale=2.75e-05,offset=-0.2"


@pytest.mark.parametrize("dtype, top", [("Float32", 255), ("UInt16", 255), ("UInt16", 1023), ("Float32", 1)])
def test_a_picture_resampled_to_another_type(suburb, collection, tmp_path, dtype, top):
    """On the sample, white comes out near the type's top and not on it."""
    first = write(tmp_path / "first.tif", suburb, transform=METRE)
    wide = gdal.Translate("", str(first), options=f"-of VRT -ot {dtype} -scale 0 255 0 {top}")
    gdal.Warp(str(tmp_path / "in.tif"), wide, options="-r cubic -tr 0.9 0.9")
    reading = best(tmp_path / "in.tif")
    assert (reading.bands_text, reading.units.scale[0]) == (
        "red=1,green=2,blue=3,units=picture",
        pytest.approx(1 / top, rel=1e-6 if collection else 0.1),
    )


@pytest.mark.parametrize("factor", [4, 1023 / 255, 8, 2047 / 255, 257])
@pytest.mark.parametrize("transform", [METRE, None])
def test_a_picture_in_more_bits(suburb, tmp_path, factor, transform):
    reading = best(write(tmp_path / "in.tif", np.round(suburb * float(factor)).astype("u2"), transform=transform))
    assert reading.bands_text == "red=1,green=2,blue=3,units=picture"
    assert reading.units.scale[0] == pytest.approx(1 / 255 / factor, rel=0.005)


@pytest.mark.parametrize("name", ["naip_long_beach_2020_31", "naip_riverside_2020_71"])
def test_a_sensors_counts_over_a_dry_city(data, tmp_path, name):
    """Eleven bits with haze and a gain for each band, blue first, as QuickBird delivers them."""
    light = read(data / f"scene/ortho/{name}.tif")[[2, 1, 0, 3]] + np.random.default_rng(0).random((4, 256, 256))
    counts = light * np.reshape([1.6, 2.9, 2.3, 2.6], (4, 1, 1)) + np.reshape([130, 140, 60, 40], (4, 1, 1))
    path = write(tmp_path / "in.tif", counts.astype("u2"), transform=(UTM[0], 0.6, 0, UTM[3], 0, -0.6))
    assert best(path).bands_text == "blue=1,green=2,red=3,nir=4,units=picture"
    assert (water_map(path) == 1).mean() < 0.02


@pytest.mark.parametrize("factor", [0.1, 0.01])
def test_thousandths_and_percent(city, city_map, tmp_path, factor):
    assert agreement(water_map(write(tmp_path / "in.tif", (city * factor).astype("f4"), SENTINEL)), city_map) > 0.999


@pytest.fixture
def cube(collection, inputs):
    return collection / "hyperspectral/enmap_berlin/cube.tif" if collection else inputs / "cube.tif"


@pytest.mark.parametrize("factor", [0.1, 0.01])
def test_a_cube_in_thousandths_and_percent(cube, tmp_path, factor):
    gdal.Translate(str(tmp_path / "cube.tif"), str(cube), options=f"-ot Float32 -scale 0 1 0 {factor}")
    maps = [read(classify_hyperspectral(path, tmp_path / "map.tif").output) for path in (cube, tmp_path / "cube.tif")]
    assert agreement(*maps) > 0.999


def test_a_cube_logs_its_units_and_takes_an_override(cube, tmp_path, run_algorithm):
    given = {"INPUT": cube, "OUTPUT": tmp_path / "map.tif"}
    assert "reflectance = DN / 10000, from the values" in run_algorithm("classifyhyperspectral", **given)["log"]
    assert "DN / 8000, from BANDS" in run_algorithm("classifyhyperspectral", BANDS="scale=0.000125", **given)["log"]


@pytest.mark.parametrize(
    "name",
    [
        "hydro/patch_10_r144_c0",
        "chiapas/LE70220492002106_r24_c0",
        "slovenia/date0_r0_c16",
        "coarse_sahara/29RKH_20200219_r10_c200",
    ],
)
@pytest.mark.parametrize("offset", [0, 1000])
def test_all_sea_all_cloud_and_all_desert(data, tmp_path, name, offset):
    values = read(f"/vsizip/{data}/water/more/six_band_more.zip/{name}.tif")
    expected = water_map(write(tmp_path / "clean.tif", values, SIX), bands="scale=0.0001")
    path = write(tmp_path / "in.tif", values + offset, SIX)
    if offset and "slovenia" in name:  # under nothing but cloud, it may as well be thicker cloud
        with pytest.raises(Ambiguous, match='scale=0.0001,offset=-0.1"'):
            water_map(path)
    else:
        assert agreement(water_map(path), expected) > 0.98


@pytest.fixture
def desert(collection):
    """So bright that no pixel shows whether 1000 was added."""
    if collection is None:
        sand = np.reshape([1500, 2300, 3300, 4000, 5300, 4800], (6, 1, 1))
        return (sand * np.random.default_rng(0).normal(1, 0.04, (64, 64))).astype("i2")
    return read(f"/vsizip/{collection}/water/more/six_band_more.zip/coarse_sahara/29RKH_20200219_r10_c200.tif")


@pytest.mark.parametrize("offset", [0, -0.1])
def test_a_catalogues_item_or_the_baseline_tells_the_offset(desert, tmp_path, offset):
    values, text = desert - round(offset * 1e4), "scale=0.0001" + ",offset=-0.1" * bool(offset)
    for code, band in zip(SENTINEL, values):
        last = write(tmp_path / f"{code}.tif", band)
    bands = {"raster:bands": [{"scale": 1e-4, "offset": offset}]}
    item = {
        "properties": {"datetime": "2023-02-19"},
        "assets": {c: {"href": f"s3://b/{c}.tif", **bands} for c in SENTINEL},
    }
    (tmp_path / "item.json").write_text(json.dumps(item))
    assert (best(last).bands_text.endswith(text), best(last).evidence.units) == (True, "item.json")
    name = f"S2A_MSIL2A_20200219T112111_N0{500 if offset else 214}_R037.tif"
    assert best(write(tmp_path / "named" / name, values, SENTINEL)).bands_text.endswith(text)


def test_a_doubt_names_both_readings_and_either_text_runs(tmp_path):
    path = write(tmp_path / "in.tif", even_backscatter(), ("VV",))
    with pytest.raises(Ambiguous, match="two ways") as refusal:
        water_map(path)
    texts = re.findall(r'BANDS to "(.*?)"', str(refusal.value))
    assert sorted(texts) == ["vv=1,units=amplitude,scale=1", "vv=1,units=power,scale=1"]
    assert [round(water_map(path, bands=text).mean()) for text in sorted(texts)] == [1, 0]


@pytest.mark.parametrize("part", [np.s_[:, :, :180], np.s_[:, 220:], np.s_[:, :250]])
def test_a_mosaic_with_the_offset_in_one_part(city, tmp_path, part):
    values = city.copy()
    values[part] += 1000
    with pytest.raises(RsDeepError, match="offset of 1000 and the rest not"):
        water_map(write(tmp_path / "in.tif", values, SENTINEL))


@pytest.mark.parametrize("bands", ["scale=1", "scale=0.000001", "scale=0.0000275,offset=-0.2"])
def test_an_absurd_reading_is_refused_even_from_the_user(city, tmp_path, bands):
    with pytest.raises(RsDeepError, match="no scene looks like that"):
        water_map(write(tmp_path / "in.tif", city, SENTINEL), bands=bands)


def test_what_the_file_declares_is_not_overruled_while_it_is_possible(city, tmp_path):
    assert best(write(tmp_path / "in.tif", city, SIX, scale=(3e-4, 0))).bands_text.endswith("scale=0.0003")


@pytest.mark.parametrize("form", ["amplitude", "power", "tenths"])
@pytest.mark.parametrize("wettest", [False, True])
def test_radar_in_any_scale(flood, tmp_path, form, wettest):
    """The wettest corner is mostly water, whose amplitude is the power of land."""
    corners = [flood[:, y : y + 96, x : x + 96] for y in range(0, 480, 96) for x in range(0, 480, 96)]
    decibels = min(corners, key=np.mean) if wettest else flood
    values = {
        "amplitude": 10 ** (decibels / 20),
        "power": 10 ** (decibels / 10),
        "tenths": (decibels * 10).astype("i2"),
    }
    result = water_map(write(tmp_path / "in.tif", values[form], ("VV", "VH")))
    assert iou(result, water_map(write(tmp_path / "db.tif", decibels, ("VV", "VH")))) > 0.98


@pytest.mark.parametrize("letters, units", [("gauned", "amplitude"), ("gpuned", "power")])
def test_the_name_of_an_rtc_product_tells_its_scale(tmp_path, letters, units):
    path = write(tmp_path / f"S1A_IW_20200101T000000_DVP_RTC30_G_{letters}_1A2B_VV.tif", even_backscatter())
    assert best(path).bands_text == f"vv=1,units={units},scale=1"


def test_every_output_says_where_it_comes_from(city, tmp_path):
    path = write(tmp_path / "city_2019-08-17.tif", city, SENTINEL)
    items = recorded(path)
    assert items["RSDEEP_BANDS"] == "blue=1,green=2,red=3,nir=4,swir1=5,swir2=6,scale=0.0001"
    assert (items["RSDEEP_SOURCE"], items["RSDEEP_DATE"]) == (path.name, "2019-08-17")
    assert "from the bands' names" in items["RSDEEP_READING"] and "Water" in items["RSDEEP_MODEL"]
    assert re.fullmatch(r"\d+\.\d+\.\d+", items["RSDEEP_VERSION"])
    for name in ("new.gpkg", "new.gpkg|layername=second", "cells.geojson", "cells.shp"):
        classify_scenes(path, tmp_path / name)
    package = gdal.OpenEx(str(tmp_path / "new.gpkg"))
    for name in ("new", "second"):
        assert package.GetLayerByName(name).GetMetadataItem("RSDEEP_BANDS") == items["RSDEEP_BANDS"]
    assert all(items["RSDEEP_BANDS"] in (tmp_path / name).read_text() for name in ("cells.geojson", "cells.qml"))
