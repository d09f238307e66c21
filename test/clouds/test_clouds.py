import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal

from benchmarks import clouds as measured
from rs_deep import Area, RsDeepError, classify_scenes, extract_water, map_flood
from rs_deep.clouds.finder import CloudFinder
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.raster.opening import open_image
from rs_deep.reading.choice import read_image
from rs_deep.reading.differences import in_water
from support import scenery
from support.rasters import SIX, UTM, landscape, patch, read, rows_of, write

LAKE = patch((20, 70), (30, 100))
UNITS = "scale=0.0001"


def grid_of(metres, x=0, y=0):
    return (UTM[0] + x * metres, metres, 0, UTM[3] - y * metres, 0, -metres)


@pytest.mark.parametrize(("count", "metres"), [(6, 30), (6, 10), (4, 30)])
def test_cloud_and_its_shadow_are_unknown(tmp_path, count, metres):
    ground = scenery.reflectance(scenery.TOWN, 300, 300)
    bands, cover, shade = scenery.under_cloud(ground)
    times = 30 // metres
    image = write(tmp_path / "in.tif", bands[:count].repeat(times, 1).repeat(times, 2), SIX, grid_of(metres))
    extract_water(image, tmp_path / "w.tif")
    classes = read(tmp_path / "w.tif")[::times, ::times]
    assert (classes[cover > 0.4] == 255).mean() > 0.97
    inland = (shade > 0.9) & (np.arange(300) > 170)  # a shadow that touches the lake can pass for more of it
    assert (classes[inland] == 255).mean() > 0.8
    assert (classes[(cover < 0.002) & (shade < 0.002)] == 255).mean() < 0.02


def test_ground_that_shows_through_haze_is_mapped(tmp_path):
    clear = scenery.reflectance(scenery.LAKE, 200, 200)
    hazy = (0.92 * clear + np.array([550, 480, 420, 300, 140, 90])[:, None, None]).astype(np.uint16)
    for name, bands in (("clear", clear), ("hazy", hazy)):
        extract_water(write(tmp_path / f"{name}.tif", bands, SIX, grid_of(30)), tmp_path / f"{name}_w.tif")
    assert (read(tmp_path / "hazy_w.tif") == read(tmp_path / "clear_w.tif")).mean() > 0.98
    assert (read(tmp_path / "clear_w.tif") == 255).mean() < 0.005


@settings(max_examples=6)
@given(st.sampled_from([10, 20, 30, 70]), st.integers(0, 99), st.integers(0, 99), st.booleans())
def test_cloud_is_the_same_in_one_read_or_two_and_in_any_extent(tmp_path_factory, metres, x, y, tiled):
    folder, bands = (
        tmp_path_factory.mktemp("cloud"),
        scenery.under_cloud(scenery.reflectance(scenery.TOWN, 300, 300))[0],
    )
    place = grid_of(metres, x, y)
    path = write(folder / "in.tif", bands, SIX, place, creationOptions=["TILED=YES"] * tiled)
    four = write(folder / "four.tif", bands[:4], SIX, place)
    (left, top), (right, bottom) = (gdal.ApplyGeoTransform(place, *corner) for corner in ((x, y), (x + 150, y + 130)))
    # The small model lacks bands that the cloud model reads in the second case, so that image is read twice.
    for image, model in ((path, "water-multispectral"), (path, "water-rgbn"), (four, "water-rgbn")):
        extract_water(image, folder / "whole.tif", model=model)
        extract_water(image, folder / "part.tif", model=model, area=Area((left, bottom, right, top)))
        hidden = read(folder / "whole.tif") == 255
        assert ((read(folder / "part.tif") == 255) == hidden[y : y + 130, x : x + 150]).all()
    with gdal_errors():
        finder = CloudFinder.of(read_image(open_image(four), None, in_water, None))
        assert (finder.over(finder.image.grid.window, Feedback()).hidden(finder.image.grid.window) == hidden).all()
    assert hidden.any()


@gdal_errors()
def test_fine_satellite_pixels_are_joined_for_cloud(tmp_path):
    bands = scenery.under_cloud(scenery.reflectance(scenery.TOWN, 300, 300))[0][:4, 60:220, 60:220]
    found = []
    for times in (1, 10):
        path = write(tmp_path / f"{times}.tif", bands.repeat(times, 1).repeat(times, 2), SIX, grid_of(30 / times, 0, 0))
        finder = CloudFinder.of(read_image(open_image(path), UNITS, in_water, None))
        window = finder.image.grid.window
        found.append(finder.over(window, Feedback()).hidden(window)[times // 2 :: times, times // 2 :: times])
    assert 0.1 < found[0].mean() < 0.9
    assert (found[0] == found[1]).mean() > 0.93


def test_no_cloud_is_sought_from_the_air_or_when_told_not_to(tmp_path, run_algorithm):
    bands = scenery.under_cloud(scenery.reflectance(scenery.TOWN, 300, 300))[0]
    extract_water(write(tmp_path / "air.tif", bands[:4], SIX, grid_of(1)), tmp_path / "air_w.tif")
    run_algorithm("extractwater", INPUT=write(tmp_path / "in.tif", bands, SIX), CLOUDS=False, OUTPUT=tmp_path / "w.tif")
    assert read(tmp_path / "air_w.tif").max() == read(tmp_path / "w.tif").max() == 1


CLOUD = patch((12, 48), (60, 120))
MASKS = {
    "mine.tif": (1, 0, {}),
    "white.tif": (255, 0, {"nodata": 0}),
    "T33UUU_20210901_SCL_20m.tif": (9, 4, {}),
    "LC08_QA_PIXEL.TIF": (22280, 21824, {}),
    "HLS.S30.T33UUU.v2.0.Fmask.tif": (66, 96, {}),
}


@pytest.mark.parametrize("name", MASKS)
def test_a_users_mask_on_another_grid(tmp_path, run_algorithm, name):
    cloudy, clear, options = MASKS[name]
    values = np.where(CLOUD[::2, :140:2], cloudy, clear).astype(np.uint16)
    mask = write(tmp_path / "masks" / name, values, transform=grid_of(20), **options)
    image = write(tmp_path / "in.tif", landscape(LAKE), SIX)
    run_algorithm("extractwater", INPUT=image, CLOUD_MASK=mask, OUTPUT=tmp_path / "w.tif")
    assert (read(tmp_path / "w.tif") == np.where(CLOUD, 255, LAKE)).all()


def test_a_users_mask_replaces_the_models(tmp_path):
    bands = scenery.under_cloud(scenery.reflectance(scenery.TOWN, 300, 300))[0]
    mine = patch((0, 9), (0, 9), (300, 300))
    mask = write(tmp_path / "mask.tif", mine.astype(np.uint8))
    extract_water(write(tmp_path / "in.tif", bands, SIX), tmp_path / "w.tif", cloud_mask=mask)
    assert ((read(tmp_path / "w.tif") == 255) == mine).all()


@pytest.mark.parametrize(
    ("values", "options", "cause"),
    [
        (np.where(CLOUD, 9, 4).astype(np.uint8), {}, "is no cloud mask"),
        (np.where(CLOUD, 0.9, 0.1).astype(np.float32), {}, "is no cloud mask"),
        (np.stack([CLOUD, LAKE, CLOUD]).astype(np.uint8), {}, "must be one band"),
        (CLOUD.astype(np.uint8), {"transform": grid_of(10, 5000)}, "overlaps the imagery"),
    ],
)
def test_what_is_no_mask_is_refused(tmp_path, values, options, cause):
    image, mask = write(tmp_path / "in.tif", landscape(LAKE), SIX), write(tmp_path / "other.tif", values, **options)
    with pytest.raises(RsDeepError, match=cause):
        extract_water(image, tmp_path / "w.tif", cloud_mask=mask)
    assert not (tmp_path / "w.tif").exists()


def test_each_date_of_a_flood_has_its_own_mask(tmp_path):
    earlier, later = patch((100, 120), (0, 20)), patch((0, 10), (140, 160))
    masks = [write(tmp_path / f"{n}.tif", mask.astype(np.uint8)) for n, mask in enumerate((earlier, later))]
    image, again = (write(tmp_path / name, landscape(LAKE), SIX) for name in ("a.tif", "b.tif"))
    map_flood(image, [image, again], tmp_path / "f.tif", before_cloud_mask=masks[0], cloud_mask=masks[1])
    unknown = read(tmp_path / "f.tif") == 255
    assert unknown[earlier].all()
    assert not unknown[later].any()  # the second image saw it


def test_cloud_that_comes_is_no_flood_and_no_ebb(tmp_path):
    clear = scenery.reflectance(scenery.TOWN, 300, 300)
    before, after = (
        write(tmp_path / f"{n}.tif", bands, SIX, grid_of(30))
        for n, bands in enumerate((clear, scenery.under_cloud(clear)[0]))
    )
    result = map_flood(before, after, tmp_path / "f.tif")
    assert result.flooded_area_km2 + result.receded_area_km2 < 0.02 * result.permanent_area_km2


def test_scene_cells_under_cloud_are_uncertain(tmp_path):
    ground = scenery.reflectance(scenery.TOWN, 300, 300)
    bands, cover, _ = scenery.under_cloud(ground)
    covered = (cover > 0.3).reshape(15, 20, 15, 20).mean((1, 3)) > 0.5
    mask = write(tmp_path / "mask.tif", (cover > 0.3).astype(np.uint8), transform=grid_of(32))
    uncertain = {}
    for name, image, options in (
        ("clear", ground, {}),
        ("cloudy", bands, {}),
        ("masked", ground, {"cloud_mask": mask}),
    ):
        classify_scenes(write(tmp_path / f"{name}.tif", image, SIX, grid_of(32)), tmp_path / f"{name}.gpkg", **options)
        rows = sorted(
            rows_of(tmp_path / f"{name}.gpkg"),
            key=lambda row: (-row["shape"].GetEnvelope()[2], row["shape"].GetEnvelope()[0]),
        )
        uncertain[name] = np.reshape([row["uncertain"] for row in rows], covered.shape).astype(bool)
    assert uncertain["cloudy"][covered].all()
    assert uncertain["masked"][covered].all()
    assert not uncertain["clear"][covered].all()
    untouched = cover.reshape(15, 20, 15, 20).max((1, 3)) < 0.3
    assert (uncertain["masked"] == uncertain["clear"])[untouched].all()


@gdal_errors()
def test_real_cloud_is_unknown_and_real_clear_ground_is_not(data):
    scenes = dict(measured.scenes(data / "water", None))
    assert measured.shares(scenes["Landsat 5: cloud"], 6)[0] > 0.8
    assert measured.shares(scenes["Landsat 5: shadow"], 6)[1] < 0.01
    assert measured.shares(scenes["Clear: snow crops"], 6)[0] < 0.15
    for name in ("Shanghai", "India in flood", "ridges in November", "dry Australia"):
        assert measured.shares(scenes[f"Clear: {name}"], 6)[0] < 0.01
