"""Fill is unknown, tagged or not, and leaves the rest of the map alone."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from osgeo import gdal

from rs_deep import RsDeepError, extract_water, monitor_water
from rs_deep.raster.fill import solid
from rs_deep.raster.opening import open_image
from rs_deep.reading.choice import find_readings
from support.maps import SENTINEL, agreement, recorded, water_map
from support.rasters import SIX, UTM, landscape, patch, read, write

METRE = (UTM[0], 1, 0, UTM[3], 0, -1)


def valid(path, bands=None):
    image = find_readings(open_image(path), bands)[0].image
    return image.read(image.grid.window).valid


@pytest.mark.parametrize(
    "fill, dtype",
    [(-9999, "i2"), (-32768, "i2"), (32767, "i2"), (65535, "u2"), (-999, "i2"), (12345, "u2"), (-3.4e38, "f4")],
)
@pytest.mark.parametrize("rows", [1, 200])
def test_an_untagged_collar(city, city_map, tmp_path, fill, dtype, rows):
    values = city.astype(dtype)
    values[:, :rows] = fill
    result = water_map(write(tmp_path / "in.tif", values, SENTINEL))
    assert (result[:rows] == 255).all()
    assert agreement(result[rows:], city_map[rows:]) > 0.995


@pytest.mark.parametrize("power", [False, True])
def test_an_untagged_collar_on_radar(flood, flood_map, tmp_path, power):
    values = 10 ** (flood / 10) if power else flood.copy()
    values[:, :307] = -9999
    result = water_map(write(tmp_path / "in.tif", values, ("VV", "VH")))
    assert (result[:307] == 255).all()
    assert (result == water_map(write(tmp_path / "tagged.tif", values, ("VV", "VH"), nodata=-9999))).all()
    assert agreement(result[307:], flood_map[307:]) > 0.98


@pytest.mark.parametrize("place, nodata", [((0, 0), 0), ((2660, 1290), 0), ((1410, 3110), None)])
def test_a_scene_somewhere_in_an_empty_tile(city, tmp_path, place, nodata):
    options = ["TILED=YES", "SPARSE_OK=YES"]
    tile = gdal.GetDriverByName("GTiff").Create(str(tmp_path / "tile.tif"), 4000, 4000, 6, gdal.GDT_UInt16, options)
    for number, band in enumerate(city, 1):
        tile.GetRasterBand(number).WriteArray(band + 1000, *place)
        tile.GetRasterBand(number).SetDescription(SENTINEL[number - 1])
        if nodata is not None:
            tile.GetRasterBand(number).SetNoDataValue(nodata)
    del tile
    assert find_readings(open_image(tmp_path / "tile.tif"))[0].bands_text.endswith("scale=0.0001,offset=-0.1")


@pytest.mark.parametrize("fill, nodata", [(0, None), (-9999, None), (-9999, -9999), (np.nan, None)])
def test_no_valid_pixel_means_no_reading(tmp_path, fill, nodata):
    path = write(tmp_path / "in.tif", np.full((6, 40, 40), fill, np.float32), SIX, nodata=nodata)
    with pytest.raises(RsDeepError, match="no valid pixel"):
        water_map(path)
    lake = write(tmp_path / "lake.tif", landscape(patch((0, 9), (0, 9), (40, 40))), SIX)
    assert [item.seen_share for item in monitor_water([lake, path], tmp_path / "f.tif")] == [1, 0]


@pytest.mark.parametrize("width, count", [(2, 6), (7, 6), (4, 4)])
def test_stripes_that_shift_from_band_to_band(city, tmp_path, width, count):
    values, rows = city[:count].copy(), np.arange(city.shape[1])
    for index, band in enumerate(values):
        band[(rows + index) % 32 < width] = 0
    assert (valid(write(tmp_path / "in.tif", values, SENTINEL)) == values.all(axis=0)).all()


def test_one_band_missing_on_a_rim(city, collection, tmp_path):
    """It is found where it is twice as common as dark water, of which the sample has more."""
    values = city.copy()
    values[4, :, : 12 if collection else 120] = 0
    assert (valid(write(tmp_path / "in.tif", values, SENTINEL)) == values.all(axis=0)).all()


def test_water_that_was_clipped_at_zero_is_no_fill(city, city_map, tmp_path):
    values = city.copy()
    values[4:] = (values[4:] - 600).clip(0)
    values[:, :20] = 0
    assert (values[5, 20:] == 0).mean() > 0.02
    assert (valid(write(tmp_path / "in.tif", values, SENTINEL)) == (np.indices(city_map.shape)[0] >= 20)).all()


def test_a_white_collar_around_a_stack_of_bytes(city, tmp_path):
    values, collar = (city / 20).clip(1, 254).astype(np.uint8), np.add(*np.indices(city.shape[1:])) < 150
    values[:, collar] = 255
    assert agreement(valid(write(tmp_path / "in.tif", values, SIX)), ~collar) > 0.999


def test_a_stack_of_bytes_needs_every_band(city, tmp_path):
    values = (city / 20).clip(1, 255).astype(np.uint8)
    values[5, :, :9] = 0
    assert (valid(write(tmp_path / "in.tif", values, SIX, nodata=0)) == values.all(axis=0)).all()


@pytest.mark.parametrize("shade, dtype", [(0, "u1"), (255, "u1"), (0, "f4")])
def test_a_block_of_one_colour_inside_a_picture(suburb, tmp_path, shade, dtype):
    block, values = patch((100, 190), (30, 170), suburb.shape[1:]), suburb.astype(dtype)
    values[:, block] = shade
    assert agreement(valid(write(tmp_path / "in.tif", values, transform=METRE)), ~block) > 0.9995


def test_a_black_tile_in_a_compressed_picture_is_not_water(suburb, tmp_path):
    values = suburb.copy()
    values[:, 64:192, 128:256] = 0
    path = write(tmp_path / "in.tif", values, transform=METRE, creationOptions=["COMPRESS=JPEG"])
    assert (water_map(path)[64:192, 128:256] == 255).all()


@pytest.mark.parametrize("shade, nodata", [(0, None), (0, 0), (255, None), (254, None), (128, None)])
@pytest.mark.parametrize("options", [["COMPRESS=JPEG", "PHOTOMETRIC=YCBCR", "TILED=YES"], ["COMPRESS=JPEG"], []])
def test_a_collar_that_compression_blurred(suburb, tmp_path, shade, nodata, options):
    rows, columns = np.indices(suburb.shape[1:])
    collar = (rows + 0.3 * columns < 120) | (columns - 0.3 * rows > 330)
    values = np.where(collar, shade, suburb).astype(np.uint8)
    found = valid(write(tmp_path / "in.tif", values, transform=METRE, nodata=nodata, creationOptions=options))
    assert found[collar].mean() < 0.01
    assert found[~collar].mean() > (0.97 if options else 0.999)


def test_a_thin_frame_is_no_water(suburb, tmp_path):
    rows, columns = np.indices(suburb.shape[1:])
    frame = (rows < columns / 90) | (columns < 4 - rows / 90) | (columns > 395 + rows / 90)
    found = water_map(write(tmp_path / "in.jpg", np.where(frame, 0, suburb).astype(np.uint8), transform=None))
    assert (found[frame] == 255).mean() > 0.95
    assert (found[20:-20, 20:-20] != 255).all()


def test_a_lake_that_a_stretch_made_black_is_no_fill(data):
    path = f"/vsizip/{data}/water/rgb/world.zip/images/S2B_L2A_20190831_N0213_R082_S1.jpg"
    assert solid(~read(path).any(axis=0)).mean() > 0.02
    assert valid(path).all()


def test_a_cloud_mask_that_was_scaled_with_the_bands(city, city_map, tmp_path):
    cloud = patch((0, 40), (0, 360), city_map.shape)
    values = (np.concatenate([city, np.where(cloud, 9, 5)[None]]) / 1e4).astype(np.float32)
    result = water_map(write(tmp_path / "in.tif", values, (*SENTINEL, "SCL")))
    assert agreement(result, np.where(cloud, 255, city_map)) > 0.995


def test_the_user_has_the_last_word(city, tmp_path):
    values = city.copy()
    values[:, :5], values[3, 9] = 0, 4321
    path = write(tmp_path / "in.tif", values, SENTINEL)
    assert valid(path, "nodata=none").all()
    assert (valid(path, "nodata=4321") == ~(values == 4321).any(axis=0) & values.any(axis=0)).all()
    assert (
        "4321, 0 in every band, from your settings, the values" in recorded(path, bands="nodata=4321")["RSDEEP_READING"]
    )


def test_a_hole_in_the_elevation_is_no_cliff(tmp_path):
    lake, heights = patch((20, 70), (30, 100)), np.zeros((120, 160), np.int16)
    heights[40:50, 50:60] = -9999
    scene = write(tmp_path / "in.tif", landscape(lake), SIX)
    extract_water(scene, tmp_path / "w.tif", elevation=write(tmp_path / "dem.tif", heights))
    assert (read(tmp_path / "w.tif") == lake).all()


@given(arrays(bool, (9, 11), elements=st.sampled_from([True, True, True, False])), st.integers(2, 4))
def test_solid_is_what_squares_cover(mask, side):
    padded = np.pad(mask, side, "edge")
    covered = np.zeros_like(padded)
    for y, x in np.ndindex(padded.shape[0] - side + 1, padded.shape[1] - side + 1):
        covered[y : y + side, x : x + side] |= padded[y : y + side, x : x + side].all()
    assert mask.sum() < side or (solid(mask, side) == covered[side:-side, side:-side]).all()
