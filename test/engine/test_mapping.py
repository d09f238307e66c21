import threading

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rs_deep import compute
from rs_deep.engine import tiling
from rs_deep.engine.mapping import map_windows
from rs_deep.engine.stream import stream
from rs_deep.errors import Cancelled, RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.area import Area
from rs_deep.geo.grid import Window
from support.engine import ArrayImage, box_sums, mapped_box_sums

sides = st.integers(1, 150)
blocks = st.sampled_from([(16, 16), (48, 32), (150, 1), (150, 7), (150, 150)])


def noise(width, height):
    return np.random.default_rng(0).integers(0, 99, (2, height, width), dtype=np.uint8)


@settings(max_examples=60)
@given(sides, sides, blocks, st.integers(0, 5), st.sampled_from([1, 4, 32]), st.integers(8, 70))
def test_windows_leave_no_seam(width, height, block, radius, align, size):
    valid = np.random.default_rng(1).random((height, width)) > 0.1
    valid[:40, :40] = False
    image = ArrayImage(noise(width, height), valid, block)
    expected = np.where(valid, box_sums(image.data[0], radius).astype(int), -1)
    assert (mapped_box_sums(image, radius, align=align, size=size) == expected).all()


@given(st.integers(0, 80), st.integers(0, 80), st.integers(1, 70), st.integers(1, 70), blocks)
def test_an_extent_gives_a_part_of_the_whole_map(x, y, width, height, block):
    image = ArrayImage(noise(150, 150), block=block)
    area = Area(extent=(x, -y - height, x + width, -y))
    expected = box_sums(image.data[0], 3)[Window(x, y, width, height).slices]
    assert (mapped_box_sums(image, 3, area, align=8, size=32) == expected).all()


@pytest.mark.parametrize("block", [(16, 16), (400, 1)])
@pytest.mark.parametrize("threads, most", [(1, 1), (2, 1.2)])
def test_each_block_is_decoded_once(block, threads, most):
    """But for those that a thread finds gone when it has fallen behind."""
    image = ArrayImage(noise(400, 400), block=block)
    with compute.using(threads=threads):
        mapped_box_sums(image, 4, size=32)
    assert image.reads.all() and image.reads.mean() <= most


@given(st.integers(100, 400), st.integers(1, 12), st.sampled_from([8, 16, 32]))
def test_two_rows_of_chunks_serve_windows_with_a_margin(width, margin, block):
    image = ArrayImage(noise(width, 200), block=(block, block))
    with compute.using(threads=1):
        mapped_box_sums(image, margin, size=32)
        plan = tiling.plan(image.grid.window, image.block, 5, margin=margin, align=1, size=32, in_order=True)
    assert (image.reads == 1).all()
    assert plan.cached_chunks <= 2 * -(-width // 32) + 10


@pytest.mark.parametrize("threads, margin, count", [(1, 8, 1), (2, 8, 4), (2, 64, 1)])
def test_a_small_image_is_shared_among_threads_unless_its_margins_would_cost_more(threads, margin, count):
    with compute.using(threads=threads):
        mapped = map_windows(ArrayImage(noise(512, 512)), lambda *_: True, feedback=Feedback(), margin=margin)
        assert len(list(mapped)) == count


def test_a_window_of_nodata_is_not_predicted():
    valid = np.zeros((64, 64), bool)
    valid[40, 40] = True
    mapped = map_windows(ArrayImage(noise(64, 64), valid), lambda *_: "predicted", feedback=Feedback(), size=32)
    assert [item.result for item in mapped] == [None, None, None, "predicted"]


@settings(max_examples=200)
@given(
    st.integers(1, 1_000_000),
    st.sampled_from(["tiles", "large tiles", "rows", "strips", "whole"]),
    st.sampled_from([4, 13, 49, 401, 1701]),
    st.sampled_from([0, 16, 64]),
)
def test_decoded_chunks_fit_in_memory_at_any_size(side, layout, pixel_bytes, margin):
    layouts = {"tiles": (256, 256), "large tiles": (1024, 1024), "rows": (side, 1), "strips": (side, 64)}
    block = layouts.get(layout, (side, side))
    plan = tiling.plan(Window(0, 0, side, side), block, pixel_bytes, margin=margin, align=8, size=512)
    assert plan.held < 2 * compute.current().cache_bytes


@pytest.mark.parametrize("memory_mb, cost_mb, expected", [(600, 100, 3), (2000, 100, 8), (600, 900, 1)])
def test_only_as_many_windows_run_as_fit_and_each_gets_its_share(memory_mb, cost_mb, expected):
    together = threading.Barrier(expected, timeout=60)

    def work(item):
        together.wait()
        return threading.get_ident(), compute.current().memory_mb

    with compute.using(threads=8, memory_mb=memory_mb):
        threads, shares = zip(*stream(range(24), work, Feedback(), cost=cost_mb << 20))
    assert len(set(threads)) == expected and set(shares) == {memory_mb // expected}


def test_a_failed_job_leaves_no_thread_running():
    @gdal_errors()
    def job():
        results = stream(range(1000), abs, Feedback())
        next(results)
        raise RsDeepError("The disk is full.")

    with pytest.raises(RsDeepError) as failure:
        job()
    assert failure.value and not [thread for thread in threading.enumerate() if thread.name.startswith("rs_deep_")]


@settings(max_examples=12)
@given(st.integers(0, 40), st.integers(0, 900), st.sampled_from([1, 7]), st.sampled_from([1, 8]))
def test_a_wide_striped_file_in_little_memory_is_mapped_in_panels(radius, left, strip, align):
    image, cache = ArrayImage(noise(1500, 150), block=(1500, strip)), 60_000
    with pytest.MonkeyPatch.context() as patch, compute.using(threads=1):
        patch.setattr(compute.Compute, "cache_bytes", cache)
        patch.setattr(tiling, "_STRIP_BYTES", cache // 8)
        area = Area(extent=(left, -150, 1500, 0))
        sums = mapped_box_sums(image, radius // 4, area, size=64, align=align)
    assert (sums == box_sums(image.data[0], radius // 4)[:, left:]).all()
    assert image.reads[:, left:].mean() < 1.6


def test_results_come_in_order_from_several_threads():
    both = threading.Barrier(2, timeout=60)

    def work(item):
        both.wait()
        return item * item

    with compute.using(threads=2):
        assert list(stream(range(20), work, Feedback())) == [item * item for item in range(20)]


def test_cancelling_leaves_the_rest_undone_and_no_thread():
    started = []

    class Impatient(Feedback):
        def cancelled(self):
            return len(started) > 3

    with compute.using(threads=2), pytest.raises(Cancelled):
        list(stream(range(1000), started.append, Impatient()))
    assert len(started) < 20
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("rs_deep")]


def test_an_error_of_gdal_on_a_thread_names_its_cause(tmp_path):
    from osgeo import gdal

    with pytest.raises(RsDeepError, match="absent.tif"):
        list(stream([str(tmp_path / "absent.tif")], gdal.Open, Feedback()))


def test_impossible_limits_are_refused():
    with pytest.raises(RsDeepError, match="device"), compute.using(device="abacus"):
        pass
