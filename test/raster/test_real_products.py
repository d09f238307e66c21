"""Products as their makers deliver them."""

import shutil
from datetime import date

import numpy as np
import pytest
from osgeo import gdal

from rs_deep import classify_hyperspectral, open_product
from rs_deep.raster import metadata
from rs_deep.raster.opening import open_image
from rs_deep.reading.choice import find_readings
from support.maps import SENTINEL, agreement, water_map
from support.rasters import SIX, landscape, patch, read, write

WET = patch((20, 70), (30, 100))
PLANET = "20170831_172754_101c_3B_AnalyticMS"


def best(source):
    return find_readings(open_image(source))[0]


def copy(source, target):
    return shutil.copytree(source, target, copy_function=shutil.copyfile)


@pytest.fixture
def products(data):
    return data / "products"


@pytest.mark.parametrize(
    "pattern, nir, evidence",
    [
        ("landsat/LC08_L1TP_*.tar.gz", "B5", "_MTL."),
        ("landsat/LC09_L1TP_*.tar", "B5", "_MTL."),
        ("landsat/LE07_L1TP_*.tar", "B4", "_MTL."),
        ("landsat/LC08_L2SP_008059*", "B5", "_MTL."),
        ("landsat/LC08_L2SP_098084*", "B5", "_MTL."),
        ("landsat/LE07_L2SP_*", "B4", "_MTL."),
        ("sentinel2/*.zip", "B8", "MTD_MSIL1C.xml"),
        ("sentinel2/aws_l2a", "B8", "the values"),
        ("sentinel2/aws_l2a/R10m/B03.jp2", "B8", "the values"),
    ],
)
def test_six_bands_in_reflectance(products, tmp_path, pattern, nir, evidence):
    (source,) = products.glob(pattern)
    if source.suffix == ".gz":  # GDAL would leave a note of its size beside it
        source = shutil.copy(source, tmp_path)
    reading = best(source)
    six = reading.of_roles(SIX)
    assert six.image.bands[3].name == nir and evidence in reading.evidence.units
    assert 0.02 < np.median(six.units.apply(six.sample)[1]) < 0.8
    expected = water_map(source)
    open_product(source, tmp_path / "product.tif")
    assert agreement(water_map(tmp_path / "product.tif"), expected) > 0.999


def test_the_three_forms_of_an_mtl_file_agree(products):
    found = [metadata.landsat(path.read_text()) for path in products.glob("landsat/LC08_L2SP_008059*/*_MTL.*")]
    assert [(item.scales["3"], item.date) for item in found] == [((2.75e-5, -0.2), date(2019, 12, 1))] * 3


def test_the_offset_of_each_baseline(products):
    files = sorted(products.glob("sentinel2/metadata/*/MTD_*.xml"))
    assert [metadata.sentinel2(path.read_text()).scales["3"] for path in files] == [(1e-4, 0), (1e-4, 0), (1e-4, -0.1)]


def test_a_safe_folder_inside_one_of_its_name(products, tmp_path):
    (archive,) = products.glob("sentinel2/*.zip")
    shutil.unpack_archive(archive, tmp_path / f"{archive.stem}.SAFE")
    assert (water_map(tmp_path / f"{archive.stem}.SAFE") == water_map(archive)).all()


@pytest.mark.parametrize("way", ["file", "metadata", "folder", "order"])
def test_planetscope_radiance(products, tmp_path, way):
    folder = copy(products / "planetscope", tmp_path / "order/files/PSScene")
    source = {
        "file": folder / f"{PLANET}.tif",
        "metadata": folder / f"{PLANET}_metadata.xml",
        "folder": folder,
        "order": shutil.make_archive(str(tmp_path / "mine_psscene_analytic"), "zip", tmp_path / "order"),
    }[way]
    reading = best(source)
    assert reading.roles == {"blue": 1, "green": 2, "red": 3, "nir": 4}
    assert reading.units.scale == pytest.approx([1.8151e-5, 1.9227e-5, 2.1416e-5, 3.2222e-5], rel=1e-4)


def test_planetscopes_cloud_mask(products, tmp_path):
    folder = copy(products / "planetscope", tmp_path / "scene")
    scene, mask = gdal.Open(str(folder / f"{PLANET}.tif")), np.zeros((8, 256, 256), np.uint8)
    expected = water_map(folder / f"{PLANET}.tif")
    mask[5, 100:120], mask[2, 150:160], expected[100:120], expected[150:160] = 1, 1, 255, 255
    write(
        folder / "20170831_172754_101c_3B_udm2.tif", mask, transform=scene.GetGeoTransform(), crs=scene.GetProjection()
    )
    assert agreement(water_map(folder / f"{PLANET}.tif") == 255, expected == 255) > 0.99


@pytest.mark.parametrize(
    "pattern, names",
    [
        ("{}.tif", ("blue", "green", "red", "nir08", "swir16", "swir22")),
        ("LC08.{}.subset.tif", ("BLUE", "GREEN", "RED", "NIR", "SWIR1", "SWIR2")),
        ("Red_River_transparent_reflectance_{}.tif", ("blue", "green", "red", "nir")),
        ("{}.tif", ("B02_blue", "B03_green", "B04_red", "B08_nir")),
        ("lake_{}.tif", SENTINEL),
    ],
)
def test_band_files_by_any_names(tmp_path, pattern, names):
    files = [write(tmp_path / pattern.format(name), band) for name, band in zip(names, landscape(WET))]
    for source in (files[1], tmp_path):
        assert list(best(source).roles) == list(SIX[: len(names)])
        assert agreement(water_map(source), WET) > 0.99


def test_the_copernicus_browsers_radar_files(data, tmp_path):
    decibels = read(data / "water/products/sentinel1_db/India_900498_S1Hand.tif")
    for name, band in zip(("VV", "VH"), decibels):
        last = write(tmp_path / f"2020-01-01-00_00_Sentinel-1_IW_VV+VH_{name}_(Raw).tiff", 10 ** (band / 10))
    assert best(last).bands_text == "vv=1,vh=2,units=power,scale=1"
    assert (read(open_image(last).location)[1] == read(last)).all()


@pytest.fixture(scope="module")
def berlin(data, tmp_path_factory):
    """The values, the wavelengths and the map."""
    path = data / "hyperspectral/enmap_berlin/cube.tif"
    output = classify_hyperspectral(path, tmp_path_factory.mktemp("berlin") / "map.tif").output
    return read(path), [band.wavelength_nm for band in open_image(path).bands], read(output)


def mapped(source, folder):
    return read(classify_hyperspectral(source, folder / "map.tif").output)


@pytest.mark.parametrize("way", ["image", "metadata", "folder", "zip"])
def test_enmap(berlin, tmp_path, way):
    stem = tmp_path / "scene" / "ENMAP01-____L2A-DT0000001867_20220724T104526Z_008_V010303_20230922T131826Z"
    image = write(stem.with_name(stem.name + "-SPECTRAL_IMAGE.TIF"), berlin[0] * 2)
    write(stem.with_name(stem.name + "-QL_VNIR.TIF"), np.ones((3, 9, 9), np.uint8))
    band = (
        '<bandID number="{}"><wavelengthCenterOfBand>{}</wavelengthCenterOfBand><FWHMOfBand>8</FWHMOfBand>'
        "<GainOfBand>0.00005</GainOfBand><OffsetOfBand>0</OffsetOfBand></bandID>"
    )
    bands = "".join(band.format(*pair) for pair in enumerate(berlin[1], 1))
    (xml := stem.with_name(stem.name + "-METADATA.XML")).write_text(
        f"<level_X><specific><bandCharacterisation>{bands}</bandCharacterisation></specific></level_X>"
    )
    archive = shutil.make_archive(str(tmp_path / "enmap"), "zip", tmp_path, "scene")
    source = {"image": image, "metadata": xml, "folder": stem.parent, "zip": archive}[way]
    assert agreement(mapped(source, tmp_path), berlin[2]) > 0.99


@pytest.mark.parametrize("given", ["tif", "hdr"])
def test_desis(berlin, tmp_path, given):
    image = write(tmp_path / "DESIS-HSI-L2A-DT1203190212_025-20191203T021128-V0210-SPECTRAL_IMAGE.tif", berlin[0])
    lists = {"wavelength": berlin[1], "data gain values": [1e-4] * 177, "data offset values": [0] * 177}
    lines = ["{} = {{\n {}}}".format(key, ",\n ".join(map(str, values))) for key, values in lists.items()]
    image.with_suffix(".hdr").write_text("\n".join(["ENVI", "file type = TIFF", *lines]))
    assert agreement(mapped(image.with_suffix(f".{given}"), tmp_path), berlin[2]) > 0.99


@pytest.mark.parametrize("given", ["BSQ", "HDR"])
def test_envi_in_capitals(data, berlin, tmp_path, given):
    for ending in ("bsq", "hdr"):
        shutil.copyfile(
            data / f"hyperspectral/formats/EnMAP_BerlinUrbanGradient.{ending}", tmp_path / f"CUBE.{ending.upper()}"
        )
    assert agreement(mapped(tmp_path / f"CUBE.{given}", tmp_path), berlin[2]) > 0.99
