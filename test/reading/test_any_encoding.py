"""Real crops in random encodings: none is silently wrong, and few with named bands are refused."""

from random import Random

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from benchmarks import reading


@pytest.fixture(scope="module")
def scenes(data):
    return reading.Scenes(data)


@pytest.mark.parametrize("job", reading.JOBS)
def test_no_case_is_wrong_and_few_are_refused(scenes, tmp_path, job):
    named = []

    @settings(max_examples=60 if job == "cubes" else 200)
    @given(st.integers(0, 2**32))
    def check(seed):
        case = reading.draw(scenes, job, Random(seed))
        assume(not np.isnan(case.clean).all())
        result = reading.outcome(case, tmp_path)
        assert result != reading.WRONG, case.about
        named.extend([result] * case.named)

    check()
    assert named.count(reading.REFUSED) < 0.03 * len(named)
