"""The same scene saved in another way gives the same water map."""

import zipfile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal

from rs_deep import RsDeepError, Source, extract_water
from support import scenery
from support.rasters import SIX, UTM, landscape, patch, read, write


@pytest.fixture(scope="module")
def scene(collection):
    """A lagoon and fields, as reflectance x 10,000."""
    if collection is None:
        return scenery.reflectance(scenery.LAKE, 260, 300)
    files = sorted((collection / "water/products/aquileia_sentinel2").glob("*.tiff"))
    return (np.stack([read(file) for file in files])[:, 190:450, 100:400] / 6.5535).round().clip(1).astype(np.uint16)


@pytest.fixture(scope="module")
def water(tmp_path_factory):
    def run(source, **options):
        output = tmp_path_factory.mktemp("water") / "out.tif"
        extract_water(source, output, **options)
        return read(output)

    return run


@pytest.fixture(scope="module")
def clean(scene, tmp_path_factory):
    return write(tmp_path_factory.mktemp("clean") / "clean.tif", scene, SIX)


@pytest.fixture(scope="module")
def expected(clean, water):
    result = water(clean)
    assert 0.2 < result.mean() < 0.7
    return result


UNITS = {
    "float 0 to 1": lambda x: (x.astype(np.float32) / 1e4, None),
    "float64 x 10000": lambda x: (x.astype(float), None),
    "x 65535": lambda x: ((x * 6.5535).round().astype(np.uint16), None),
    "hidden offset": lambda x: (x + 1000, None),
    "declared offset": lambda x: (x + 1000, (1e-4, -0.1)),
    "offset declared but absent": lambda x: (x, (1e-4, -0.1)),
    "offset present but only the scale declared": lambda x: (x + 1000, (1e-4, 0)),
    "Landsat undeclared": lambda x: (((x / 1e4 + 0.2) / 2.75e-5).round().astype(np.uint16), None),
    "Landsat declared": lambda x: (((x / 1e4 + 0.2) / 2.75e-5).round().astype(np.uint16), (2.75e-5, -0.2)),
}


@pytest.mark.parametrize("form", UNITS)
@pytest.mark.parametrize("names", [SIX, ()], ids=["named", "unnamed"])
def test_units(scene, water, expected, tmp_path, form, names):
    values, scale = UNITS[form](scene)
    assert (water(write(tmp_path / "in.tif", values, names, scale=scale)) == expected).mean() >= 0.999


@pytest.mark.parametrize("white, dtype", [(10_000, np.uint8), (4000, np.uint8), (5000, np.uint16)])
def test_cut_to_eight_bits(scene, water, expected, tmp_path, white, dtype):
    values = (scene / white * 255).round().clip(1, 255).astype(dtype)
    assert (water(write(tmp_path / "in.tif", values, SIX)) == expected).mean() >= 0.975


SPELLINGS = [
    SIX,
    ("B02", "B03", "B04", "B08", "B11", "B12"),
    ("b2", "b3", "b4", "b8", "b11", "b12"),
    ("SR_B2", "SR_B3", "SR_B4", "SR_B5", "SR_B6", "SR_B7"),
    ("SR_B1", "SR_B2", "SR_B3", "SR_B4", "SR_B5", "SR_B7"),
    ("Blue", "GREEN", " red ", "Near Infrared", "swir16", "SWIR_2"),
]


@settings(max_examples=15)
@given(st.permutations(range(6)), st.sampled_from(SPELLINGS))
def test_named_bands_in_any_order(scene, water, expected, tmp_path_factory, order, names):
    path = write(tmp_path_factory.mktemp("order") / "in.tif", scene[order], [names[i] for i in order])
    assert (water(path) == expected).all()


@pytest.mark.parametrize("factor, unit", [(1, "Nanometer"), (1, "Unknown"), (1e-3, "")])
def test_wavelengths(scene, water, expected, tmp_path, factor, unit):
    items = [{"wavelength": str(nm * factor), "wavelength_units": unit} for nm in (2190, 1610, 842, 665, 560, 490)]
    assert (water(write(tmp_path / "in.tif", scene[::-1], items=items)) == expected).all()


@pytest.mark.parametrize("order", [(5, 4, 3, 2, 1, 0), (3, 2, 1, 0, 4, 5), (0, 1, 2, 4, 5, 3)])
def test_unnamed_bands_in_a_strange_order_need_bands(scene, water, expected, tmp_path, order):
    path = write(tmp_path / "in.tif", scene[list(order)])
    with pytest.raises(RsDeepError, match="BANDS"):
        water(path)
    assert (water(path, bands=", ".join(f"{SIX[band]} = {n}" for n, band in enumerate(order, 1))) == expected).all()


@pytest.mark.parametrize("form", ["value", "nan", "alpha", "mask", "zeros", "layer"])
def test_a_border_of_nodata_leaves_no_halo(scene, water, expected, tmp_path, form):
    fill = {"value": -9999, "nan": np.nan, "zeros": 0}.get(form, 777)
    values = np.pad(scene.astype(np.float32), ((0, 0), (13, 20), (37, 5)), constant_values=fill)
    inside = np.pad(np.full(expected.shape, 255, np.float32), ((13, 20), (37, 5)))
    options = {"value": {"nodata": -9999}, "mask": {"bandList": range(1, 7), "maskBand": 7}}.get(form, {})
    values = np.concatenate([values, inside[None]]) if form in ("alpha", "mask") else values
    path = write(tmp_path / "in.tif", values, SIX, (UTM[0] - 370, 10, 0, UTM[3] + 130, 0, -10), **options)
    result = water(Source(path, nodata=777.0) if form == "layer" else path)
    assert (result[inside == 0] == 255).all()
    assert (result[13:-20, 37:-5] == expected).mean() >= (0.99 if form == "layer" else 0.999)


@pytest.mark.parametrize(
    "name, options",
    [
        ("tiled.tif", "-co TILED=YES -co BLOCKXSIZE=64 -co BLOCKYSIZE=64 -co COMPRESS=LZW -co INTERLEAVE=BAND"),
        ("l'été 水 [1].jp2", "-of JP2OpenJPEG -co REVERSIBLE=YES -co QUALITY=100"),
        ("stack.vrt", ""),
        ("cube.bil", "-of ENVI -co INTERLEAVE=BIL"),
        ("feet.tif", "-a_srs EPSG:2994 -a_ullr 0 8530 9843 0"),
        ("gcps.tif", "-a_srs EPSG:32633 -gcp 0 0 500000 5000000 -gcp 300 0 503000 5000000 -gcp 0 260 500000 4997400"),
    ],
)
def test_formats(clean, water, expected, tmp_path, name, options):
    gdal.Translate(str(tmp_path / name), str(clean), options=options)
    # The copy in feet lies elsewhere, so the network's cells fall on other pixels.
    assert (water(tmp_path / name) == expected).mean() >= (0.998 if name == "feet.tif" else 0.999)


def test_a_virtual_mosaic(scene, water, expected, tmp_path):
    halves = [
        write(tmp_path / f"{x}.tif", scene[..., x : x + 150], transform=(UTM[0] + 10 * x, *UTM[1:])) for x in (0, 150)
    ]
    gdal.BuildVRT(str(tmp_path / "mosaic.vrt"), list(map(str, halves))).FlushCache()
    assert (water(tmp_path / "mosaic.vrt") == expected).all()


def test_a_virtual_stack_is_named_by_its_files(scene, water, expected, tmp_path):
    files = sorted(str(write(tmp_path / f"{name}.tif", band)) for name, band in zip(SIX, scene))
    gdal.BuildVRT(str(tmp_path / "stack.vrt"), files, separate=True).FlushCache()
    assert (water(tmp_path / "stack.vrt") == expected).all()


def test_zipped(clean, water, expected, tmp_path):
    with zipfile.ZipFile(tmp_path / "scene.zip", "w") as archive:
        archive.write(clean, "folder/scene.tif")
    assert (water(tmp_path / "scene.zip") == expected).all()


@pytest.mark.parametrize("transform", [None, (5e5, 8, 6, 5e6, 6, -8), (13, 1e-4, 0, 45, 0, -1e-4)])
def test_the_map_keeps_any_grid(scene, expected, tmp_path, transform):
    crs = "EPSG:4326" if transform and transform[0] == 13 else "EPSG:32633"
    extract_water(write(tmp_path / "in.tif", scene, SIX, transform, crs), tmp_path / "out.tif")
    assert gdal.Open(str(tmp_path / "out.tif")).GetGeoTransform(can_return_null=True) == transform
    assert (read(tmp_path / "out.tif") == expected).mean() >= 0.999


def test_south_up(scene, water, expected, tmp_path):
    path = write(tmp_path / "in.tif", scene[:, ::-1], SIX, (UTM[0], 10, 0, UTM[3] - 2600, 0, 10))
    assert (water(path)[::-1] == expected).all()


@pytest.mark.parametrize("shape", [(1, 1), (3, 50_000), (700, 2)])
@pytest.mark.parametrize("wet", [True, False])
def test_extreme_shapes_of_all_water_and_no_water(water, tmp_path, shape, wet):
    assert (water(write(tmp_path / "in.tif", landscape(np.full(shape, wet)), SIX)) == wet).mean() > 0.99


@pytest.mark.parametrize(
    "name, options",
    [
        ("a.png", "-co WORLDFILE=YES"),
        ("a.gpkg", "-co TILE_FORMAT=PNG"),
        ("a.tif", "-ot UInt16"),
        ("b.tif", "-b 1 -b 2 -b 3 -b mask"),
    ],
)
def test_a_picture_in_other_containers(suburb, water, tmp_path, name, options):
    first = write(tmp_path / "first.tif", suburb, transform=(UTM[0], 1, 0, UTM[3], 0, -1))
    gdal.Translate(str(tmp_path / name), str(first), options=options)
    assert (water(tmp_path / name) == water(first)).mean() >= 0.999


def test_near_infrared_tagged_as_alpha_is_used(data, tmp_path, caplog):
    caplog.set_level("INFO")
    extract_water(data / "scene/ortho/naip_eureka_2020_16.tif", tmp_path / "out.tif")
    assert "nir=4" in caplog.text
    assert (read(tmp_path / "out.tif") != 255).all()


@pytest.mark.parametrize("form", ["power", "amplitude", "hundredths", "unnamed"])
def test_radar_units(flood, water, tmp_path, form):
    decibels = flood[:, 200:456, :256]
    values = {"power": 10 ** (decibels / 10), "amplitude": 10 ** (decibels / 20), "hundredths": decibels * 100}
    names = () if form == "unnamed" else ("VH", "VV")
    result = water(write(tmp_path / "in.tif", values.get(form, decibels)[::-1], names))
    assert (result == water(write(tmp_path / "db.tif", decibels, ("VV", "VH")))).mean() >= 0.999


def test_uncalibrated_radar_is_refused(water, tmp_path):
    with pytest.raises(RsDeepError, match="calibrate"):
        water(write(tmp_path / "in.tif", landscape(patch((0, 9), (0, 9)))[:2].astype(np.uint16), ("VV", "VH")))
