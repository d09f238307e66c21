"""Real crops in random encodings: none is silently wrong, and few with named bands are refused."""

from random import Random

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from benchmarks import reading
from rs_deep import RsDeepError
from rs_deep.raster.opening import open_image
from rs_deep.reading.blanks import find_blanks
from rs_deep.reading.choice import read_image
from rs_deep.reading.differences import in_colour, in_units, in_water


@pytest.fixture(scope="module")
def scenes(data):
    return reading.Scenes(data)


@pytest.mark.parametrize("job", reading.JOBS)
def test_no_case_is_wrong(scenes, tmp_path, job):
    cases = 60 if job == "cubes" else 200

    @settings(max_examples=cases)
    @given(st.integers(0, cases - 1))
    def check(seed):
        case = reading.draw(scenes, job, Random(seed))
        assume(not np.isnan(case.clean).all())
        assert reading.outcome(case, tmp_path) != reading.WRONG, case.about

    check()


@pytest.mark.parametrize(("job", "differ"), [("water", in_water), ("scenes", in_colour), ("cubes", in_units)])
def test_few_with_named_bands_are_refused(scenes, tmp_path, job, differ):
    """A share of a few per cent needs more cases than there is time to map."""
    cases = (reading.draw(scenes, job, Random(seed)) for seed in range(200 if job == "cubes" else 800))
    refused = []
    for case in (case for case in cases if case.named and not np.isnan(case.clean).all()):
        try:
            read_image(open_image(case.write(tmp_path / "saved.tif")), None, differ)
            refused.append(False)
        except RsDeepError:
            refused.append(True)
    assert np.mean(refused) < 0.03


def test_zeros_in_open_water_are_no_gaps(scenes, tmp_path):
    """Overcorrected water is within a few steps of 0 in most bands."""
    water = min(scenes.covers["water"], key=lambda square: np.abs(square[2:]).mean())
    assert (water == 0).any(axis=0).mean() > 0.1
    fill, kept = find_blanks(
        open_image(reading._write(tmp_path / "sea.tif", water, [], [], None, None)), water.reshape(6, -1)
    )
    assert not fill.gaps and kept.all()
