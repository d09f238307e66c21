"""Fill that the sample misses or that looks almost like ground, and names that mislead."""

import numpy as np
import pytest

from support.maps import agreement, water_map
from support.rasters import SIX, landscape, patch, write

LAKE = patch((20, 70), (30, 100))


@pytest.mark.parametrize("fill", [-1, 1, 255, 9999])
@pytest.mark.parametrize("count", [4, 6])
def test_a_collar_of_any_value(tmp_path, fill, count):
    values = landscape(LAKE)[:count]
    values[:, 100:] = fill
    expected = np.where(patch((100, 120), (0, 160)), 255, LAKE)
    assert agreement(water_map(write(tmp_path / "in.tif", values, SIX)), expected) > 0.99


def test_a_thin_collar_of_an_unusual_value_on_a_large_image(tmp_path):
    values = np.tile(landscape(LAKE), (1, 8, 6))
    values[:, :2] = 7
    assert (water_map(write(tmp_path / "in.tif", values, SIX))[:2] == 255).all()


def test_a_colour_in_the_name_of_the_place(tmp_path):
    names = [f"Red_River_B{code}" for code in (2, 3, 4, 8, 11, 12)]
    assert (water_map(write(tmp_path / "in.tif", landscape(LAKE), names)) == LAKE).all()
