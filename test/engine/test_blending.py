import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from rs_deep import Area, compute
from rs_deep.engine.blending import Lattice, blend_windows
from rs_deep.engine.mapping import output_grid
from rs_deep.feedback import Feedback
from support.engine import ArrayImage

ORIGINS = st.tuples(st.integers(-999, 999), st.integers(-999, 999))


def blended(image, predict, lattice, area=None):
    """NaN where nothing is known."""
    result = np.full(output_grid(image, area).window.shape, -np.inf)
    for window, values, known in blend_windows(image, predict, lattice, Feedback(), area):
        assert np.isinf(result[window.slices]).all()
        result[window.slices] = np.nan if values is None else np.where(True if known is None else known, values, np.nan)
    return result


def noise(height, width):
    return np.random.default_rng(0).random((1, height, width), np.float32)


def window_mean(shrink):
    return lambda pixels: np.full([side // shrink for side in pixels.valid.shape], pixels.data.mean(), np.float32)


@given(st.integers(1, 3000), st.integers(1, 5), ORIGINS)
def test_windows_cover_an_axis_and_overlap(length, shrink, origin):
    spans = Lattice(96, 8, 8, shrink, origin).spans(length, 0)
    assert -8 * shrink < spans[0].start <= 0 <= spans[-1].stop - length < 8 * shrink
    assert all(one.stop - other.start >= 8 * shrink for one, other in zip(spans, spans[1:]))
    assert all((span.start + origin[0]) % (8 * shrink) == len(span) % (8 * shrink) == 0 for span in spans)
    assert len(spans) == 1 or {len(span) for span in spans} == {96 * shrink}


@given(st.integers(1, 700), st.integers(1, 700), ORIGINS)
def test_each_pixel_keeps_its_place_and_its_validity(height, width, origin):
    data = noise(height, width)
    valid = (data[0] > 0.1) & (np.arange(width) < 400)
    result = blended(ArrayImage(data, valid), lambda pixels: pixels.data[0], Lattice(96, 8, 8, 1, origin))
    np.testing.assert_allclose(result, np.where(valid, data[0], np.nan), atol=1e-5)


@given(st.integers(2, 5), ORIGINS)
def test_joined_pixels_are_interpolated_back_to_their_place(shrink, origin):
    ramp = np.add(*np.indices((600, 700), np.float32))

    def joined(pixels):
        return pixels.data[0].reshape(-1, shrink, pixels.valid.shape[1] // shrink, shrink).mean(axis=(1, 3))

    result = blended(ArrayImage(ramp[None]), joined, Lattice(48, 8, 8, shrink, origin))
    assert np.abs(result - ramp)[8:-8, 8:-8].max() < 0.01
    assert np.abs(result - ramp).max() <= shrink


def test_windows_run_once_each_and_leave_no_seam():
    lattice, seen = Lattice(96, 16, 8), []

    def alternating(pixels):
        seen.append(pixels.data[0, 0, 0])
        return np.full(pixels.valid.shape, len(seen) % 2, np.float32)

    with compute.using(threads=1):
        result = blended(ArrayImage(noise(656, 1056)), alternating, lattice)
    assert len(seen) == len(set(seen)) == 8 * 13
    assert np.ptp(result) == 1
    assert max(np.abs(np.diff(result, axis=axis)).max() for axis in (0, 1)) < 0.07


def test_an_area_and_the_middle_of_a_clipped_copy_equal_the_whole():
    data = noise(900, 1100)
    whole = blended(ArrayImage(data), window_mean(2), Lattice(48, 8, 8, 2))
    part = blended(ArrayImage(data), window_mean(2), Lattice(48, 8, 8, 2), Area((301, -777, 803, -205)))
    clipped = blended(ArrayImage(data[:, 33:, 51:]), window_mean(2), Lattice(48, 8, 8, 2, (51, 33)))
    np.testing.assert_allclose(part, whole[205:777, 301:803], atol=1e-6)
    np.testing.assert_allclose(clipped[100:, 100:], whole[133:, 151:], atol=1e-6)
