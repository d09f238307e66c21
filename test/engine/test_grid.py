import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rs_deep.geo.grid import Grid, Window, spatial_reference

windows = st.builds(Window, st.integers(0, 90), st.integers(0, 90), st.integers(1, 90), st.integers(1, 90))


def grid(crs, transform, width=100, height=100):
    return Grid(width, height, transform, spatial_reference(crs).ExportToWkt())


@given(windows, st.integers(1, 40), st.integers(1, 40))
def test_split_covers_each_pixel_once(window, width, height):
    counts = np.zeros((180, 180), int)
    for part in window.split(width, height):
        counts[part.slices] += 1
    assert (counts[window.slices] == 1).all()
    assert counts.sum() == window.width * window.height


@given(windows, st.integers(0, 100), st.integers(1, 32))
def test_aligned_is_the_smallest_cover(window, margin, step):
    grown = window.grown(margin)
    cover = grown.aligned(step)
    assert cover.intersection(grown) == grown
    assert all(value % step == 0 for value in cover)
    assert grown.x - cover.x < step and cover.bottom - grown.bottom < step


@given(windows)
def test_a_crop_keeps_its_pixels_in_place(window):
    rotated = Grid(200, 200, (500, 8, 6, 900, 6, -8))
    assert rotated.crop(window).to_map(1, 2) == pytest.approx(rotated.to_map(window.x + 1, window.y + 2))


def test_the_globe_has_the_area_of_the_ellipsoid():
    globe = grid("EPSG:4326", (-180, 0.5, 0, 90, 0, -0.5), 720, 360)
    assert globe.area_m2(globe.window, np.ones((360, 720), bool)) == pytest.approx(5.100656e14, rel=2e-4)


@pytest.mark.parametrize(
    "crs, transform, metres",
    [
        ("EPSG:32633", (499500, 10, 0, 5e6, 0, -10), 10 / 0.9996),
        ("EPSG:2994", (636000, 1, 0, 850000, 0, -1), 0.3048),
        ("EPSG:3857", (0, 10, 0, 8400238, 0, -10), 5.008),  # at 60 degrees north
    ],
)
def test_resolution_is_measured_on_the_ground(crs, transform, metres):
    assert grid(crs, transform).resolution_m == pytest.approx(metres, rel=1e-3)


def test_a_grid_without_a_crs_has_no_resolution():
    assert Grid(5, 5, (0, 20, 0, 0, 0, -20)).resolution_m is None
