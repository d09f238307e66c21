"""A mask or a raster of classes gives the same result however another program has saved it."""

import numpy as np
import pytest

from rs_deep import Feedback, Labels, RsDeepError, Source, assess_accuracy, map_flood, monitor_water
from rs_deep.learning.labelled import read_labels
from rs_deep.raster.opening import open_raster
from support.maps import water_map
from support.rasters import SIX, landscape, patch, read, write

LAKE, FLOOD, CLOUD = patch((20, 70), (30, 100)), patch((20, 90), (50, 100)), patch((80, 120), (0, 60))


def saved(path, chosen, yes, no, dtype="u1", bands=1, **options):
    return write(path, np.stack([np.where(chosen, yes, no).astype(dtype)] * bands), **options)


@pytest.mark.parametrize(
    "yes, no, options",
    [
        (255, 0, {}),
        (255, 0, {"nodata": 0}),
        (255, 0, {"bands": 3}),
        (1, 255, {"nodata": 255}),
        (1, np.nan, {"dtype": "f4"}),
        (1, -9999, {"dtype": "i2"}),
    ],
)
def test_a_water_mask(tmp_path, yes, no, options):
    map_flood(
        saved(tmp_path / "a.tif", LAKE, yes, no, **options), saved(tmp_path / "b.tif", FLOOD, 1, 0), tmp_path / "f.tif"
    )
    assert (read(tmp_path / "f.tif") == np.select([LAKE & FLOOD, FLOOD, LAKE], [1, 2, 3], 0)).all()


def test_one_far_pixel_of_water_shows_that_255_is_unknown(tmp_path):
    values = np.zeros((1500, 6000), np.uint8)
    values[:700], values[-1, -1] = 255, 1
    path = write(tmp_path / "a.tif", values)
    map_flood(path, path, tmp_path / "f.tif")
    assert (read(tmp_path / "f.tif") == values).all()


def test_other_codes_are_no_water_mask(tmp_path):
    with pytest.raises(RsDeepError, match="a.tif is no water mask"):
        map_flood(saved(tmp_path / "a.tif", LAKE, 2, 1), saved(tmp_path / "b.tif", FLOOD, 1, 0), tmp_path / "f.tif")


@pytest.mark.parametrize(
    "yes, no, options",
    [(255, 0, {"nodata": 255}), (np.nan, 0, {"dtype": "f4"}), (255, 0, {"bands": 3}), (1, 9, {"nodata": 9})],
)
def test_a_cloud_mask(tmp_path, yes, no, options):
    mask = saved(tmp_path / "mask.tif", CLOUD, yes, no, **options)
    assert (
        water_map(write(tmp_path / "in.tif", landscape(LAKE), SIX), cloud_mask=mask) == np.where(CLOUD, 255, LAKE)
    ).all()


def test_a_cloud_mask_whose_nodata_is_set_on_the_layer(tmp_path):
    mask = Source(saved(tmp_path / "mask.tif", CLOUD, 255, 0), nodata=255)
    result = water_map(write(tmp_path / "in.tif", landscape(LAKE), SIX), cloud_mask=mask)
    assert (result == np.where(CLOUD, 255, LAKE)).all()


def test_a_cloud_mask_without_clear_ground_is_refused(tmp_path):
    with pytest.raises(RsDeepError, match="is no cloud mask"):
        water_map(write(tmp_path / "in.tif", landscape(LAKE), SIX), cloud_mask=saved(tmp_path / "m.tif", CLOUD, 2, 1))


@pytest.mark.parametrize(
    "values, dtype, classes",
    [
        ((1, 2, 255), "u1", [1, 2]),
        ((1, 2, -1), "i2", [1, 2]),
        ((1, 2, -9999), "f4", [1, 2]),
        ((10, 80, 65535), "u2", [10, 80]),
        ((128, 255, 0), "u1", [128, 255]),
        ((-1, 1, 0), "i2", [-1, 1]),
    ],
)
def test_the_background_of_labels_is_no_class(tmp_path, values, dtype, classes):
    path = write(tmp_path / "l.tif", np.select([LAKE, CLOUD], values[:2], values[2]).astype(dtype))
    found = read_labels(Labels(path), [open_raster(path).grid], Feedback())
    assert [item.id for item in found.classes] == classes
    assert len(found.ids) == (LAKE | CLOUD).sum()


def test_a_black_and_white_reference(tmp_path):
    truth = Labels(saved(tmp_path / "truth.png", LAKE, 255, 0, bands=3))
    assert assess_accuracy(saved(tmp_path / "map.tif", LAKE, 1, 0), truth).confusion.overall == 1


@pytest.mark.parametrize("value, bands", [(255, 1), (0, 3)])
def test_a_blank_raster_shows_neither_land_nor_water(tmp_path, value, bands):
    blank, seen = saved(tmp_path / "a.tif", LAKE, value, value, bands=bands), saved(tmp_path / "b.tif", LAKE, 1, 0)
    assert [date.seen_share for date in monitor_water([seen, blank], tmp_path / "f.tif")] == [1, 0]
