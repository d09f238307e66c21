"""Products laid out as their makers ship them."""

import shutil
from contextlib import suppress
from datetime import date

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal

from rs_deep import RsDeepError, extract_water, open_product
from rs_deep.raster import metadata
from rs_deep.raster.dates import date_in
from rs_deep.raster.opening import open_image
from rs_deep.reading.choice import find_readings
from rs_deep.reading.given import parse_bands
from support.rasters import UTM, landscape, patch, read, write

WET, CLOUD = patch((20, 70), (30, 100)), patch((90, 110), (10, 50))
EXPECTED = np.where(CLOUD, 255, WET)
TWENTY = (UTM[0], 20, 0, UTM[3], 0, -20)
MTD = (
    '<x><BOA_QUANTIFICATION_VALUE unit="none">10000</BOA_QUANTIFICATION_VALUE>'
    + "".join(f'<BOA_ADD_OFFSET band_id="{n}">-1000</BOA_ADD_OFFSET>' for n in range(13))
    + "</x>"
)
MTL = "DATE_ACQUIRED = 2021-05-04\nSUN_ELEVATION = 30.0\n" + "".join(
    f"REFLECTANCE_MULT_BAND_{n} = 2.0000E-05\nREFLECTANCE_ADD_BAND_{n} = -0.100000\n" for n in range(1, 8)
)
MTL_OF_LEVEL_2 = (
    'PROCESSING_LEVEL = "L2SP"\n' + MTL.replace("2.0000E-05", "2.75e-05").replace("-0.1", "-0.2").partition("\n")[2]
)


def safe(folder):
    root = folder / "S2B_MSIL2A_20230504T100559_N0509_R022_T33TUL_20230504T131415.SAFE"
    images = root / "GRANULE/L2A_T33TUL/IMG_DATA"
    options = {"format": "JP2OpenJPEG", "creationOptions": ["REVERSIBLE=YES", "QUALITY=100"]}
    bands = dict(zip(("B02", "B03", "B04", "B08", "B11", "B12"), (landscape(WET) + 1000).astype(np.uint16)))
    for code, values in {**bands, "SCL": np.where(CLOUD, 9, 4).astype(np.uint8)}.items():
        if code < "B10":
            write(images / f"R10m/T33TUL_20230504T100559_{code}_10m.jp2", values, **options)
        if code != "B08":
            write(images / f"R20m/T33TUL_20230504T100559_{code}_20m.jp2", values[::2, ::2], transform=TWENTY, **options)
    (root / "MTD_MSIL2A.xml").write_text(MTD)
    return root


def landsat(folder, scene, codes, level=2):
    values = (landscape(WET) / 1e4 + 0.2) / 2.75e-5 if level == 2 else (landscape(WET) / 2e4 + 0.1) / 2e-5
    for code, band in zip(codes, values.astype(np.uint16)):
        write(folder / f"{scene}_{'SR_' * (level - 1)}B{code}.TIF", band)
    write(folder / f"{scene}_QA_PIXEL.TIF", np.where(CLOUD, 22280, 21824).astype(np.uint16))
    (folder / f"{scene}_MTL.txt").write_text(MTL if level == 1 else MTL_OF_LEVEL_2)
    return folder


def check(source, folder):
    extract_water(source, folder / "water.tif")
    assert (read(folder / "water.tif") == EXPECTED).mean() > 0.995


@pytest.mark.parametrize("way", ["folder", "zip", "metadata", "band"])
def test_sentinel_2(tmp_path, way):
    root = safe(tmp_path)
    archive = shutil.make_archive(str(tmp_path / "product"), "zip", tmp_path, root.name)
    source = {
        "folder": root,
        "zip": archive,
        "metadata": root / "MTD_MSIL2A.xml",
        "band": next(root.rglob("*B11*.jp2")),
    }[way]
    check(source, tmp_path)
    image = open_image(source)
    assert (image.date, image.calibration.bands[1]) == (date(2023, 5, 4), (1e-4, -0.1))


@pytest.mark.parametrize(
    "scene, codes, level, scale",
    [
        ("LC09_L2SP_191028_20210504_20230101_02_T1", "234567", 2, 2.75e-5),
        ("LT05_L2SP_191028_20110504_20200101_02_T1", "123457", 2, 2.75e-5),
        ("LC08_L1TP_191028_20210504_20210509_02_T1", "234567", 1, 4e-5),
    ],
)
def test_landsat(tmp_path, scene, codes, level, scale):
    folder = landsat(tmp_path / "scene", scene, codes, level)
    for source in (folder, folder / f"{scene}_MTL.txt", shutil.make_archive(str(tmp_path / scene), "tar", folder)):
        check(source, tmp_path)
        assert find_readings(open_image(source))[0].units.scale[0] == pytest.approx(scale)


@pytest.mark.parametrize(
    "kind, codes", [("L30", "02 03 04 05 06 07"), ("S30", "02 03 04 08 11 12"), ("S30", "02 03 04 8A 11 12")]
)
def test_hls(tmp_path, kind, codes):
    stem = f"HLS.{kind}.T33TUL.2021124T095000.v2.0"
    for code, band in zip(codes.split(), landscape(WET)):
        first = write(tmp_path / f"{stem}.B{code}.tif", band, nodata=-9999, scale=(1e-4, 0))
    write(tmp_path / f"{stem}.Fmask.tif", np.where(CLOUD, 66, 64).astype(np.uint8))
    check(first, tmp_path)
    assert open_image(first).date == date(2021, 5, 4)


def test_band_files_with_a_mask_as_their_second_band(tmp_path):
    for code, band in zip(("02", "03", "04", "08", "11", "12"), landscape(WET)):
        last = write(tmp_path / f"2021-05-04_Sentinel-2_L2A_B{code}_(Raw).tiff", np.stack([band / 1e4, ~CLOUD]))
    check(last, tmp_path)


def test_planetscope_with_eight_bands(tmp_path):
    names = "coastal_blue blue green_i green yellow red rededge nir".split()  # noqa: SIM905
    path = write(tmp_path / "planet.tif", landscape(WET)[[0, 0, 1, 1, 2, 2, 3, 3]], names)
    assert find_readings(open_image(path))[0].roles["green"] == 4
    extract_water(path, tmp_path / "water.tif")
    assert (read(tmp_path / "water.tif") == WET).mean() > 0.99


@pytest.mark.parametrize("ending", ["vrt", "tif"])
def test_an_opened_product_says_what_it_holds(tmp_path, run_algorithm, ending):
    source = safe(tmp_path) / "MTD_MSIL2A.xml"
    output = run_algorithm("openproduct", SOURCE=source, OUTPUT=tmp_path / f"product.{ending}")["OUTPUT"]
    dataset = gdal.Open(output)
    band = dataset.GetRasterBand(5)
    assert (band.GetDescription(), band.GetMetadataItem("wavelength"), band.GetOffset()) == ("B11", "1610", -0.1)
    assert open_image(output).date == date(2023, 5, 4)
    check(output, tmp_path)


def test_the_real_products(data, tmp_path):
    folder = data / "water/products"
    for source, low, high in [
        ("landsat5_with_mtl", 0.12, 0.25),
        ("aquileia_sentinel2", 0.2, 0.35),
        ("madagascar_landsat8/2017-01-18", 0.2, 0.4),
    ]:
        open_product(folder / source, tmp_path / "product.vrt")
        extract_water(tmp_path / "product.vrt", tmp_path / "water.tif")
        assert low < (read(tmp_path / "water.tif") == 1).mean() < high


def test_two_scenes_in_one_folder_are_told_apart(tmp_path):
    for day in ("20210504", "20210520"):
        landsat(tmp_path, f"LC08_L2SP_191028_{day}_20230101_02_T1", "234567")
    with pytest.raises(RsDeepError, match="2 scenes"):
        open_image(tmp_path)
    assert open_image(next(tmp_path.glob("*0520*MTL.txt"))).date == date(2021, 5, 20)


def test_a_raw_sentinel_1_product_names_the_missing_step(tmp_path):
    write(tmp_path / "S1A_IW_GRDH.SAFE/measurement/s1a-iw-grd-vv-001.tiff", np.ones((9, 9), np.uint16))
    (tmp_path / "S1A_IW_GRDH.SAFE/manifest.safe").write_text("<x/>")
    with pytest.raises(RsDeepError, match="calibrate and terrain-correct"):
        open_image(tmp_path / "S1A_IW_GRDH.SAFE")


def damaged(text):
    splice = st.tuples(
        st.integers(0, len(text)), st.integers(0, 9), st.text("0-.e9=, \n<nan", max_size=8) | st.text(max_size=4)
    )
    return splice.map(lambda cut: text[: cut[0]] + cut[2] + text[cut[0] + cut[1] :])


@settings(max_examples=300)
@given(damaged(MTL[:130]), damaged(MTD[:131] + "</x>"), damaged("blue=1, green=2;red:3 scale=0.0001,offset=-0,1"))
def test_parsers_survive_any_text(mtl, mtd, bands):
    for scales in (metadata.landsat(mtl).scales, metadata.sentinel2(mtd).scales):
        assert not np.isnan(list(scales.values())).any()
    assert date_in(mtl) is None or date_in(mtl).year > 1969
    with suppress(RsDeepError):
        roles = parse_bands(bands).roles
        assert len(set(roles.values())) == len(roles)


@pytest.mark.parametrize("text", ["red=1,red=2", "red=1,green=1", "purple=1", "red=0", "1,2,3", "red=1.5"])
def test_mistaken_bands_are_named(text):
    with pytest.raises(RsDeepError, match="BANDS is not understood"):
        parse_bands(text)
