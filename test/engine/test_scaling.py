import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from rs_deep.engine.scaling import shrunk


@given(st.integers(21, 39), st.integers(21, 39), st.integers(0, 99))
def test_shrinking_agrees_with_pillow(rows, columns, seed):
    values = np.random.default_rng(seed).integers(0, 256, (rows, columns, 3), np.uint8)
    expected = np.asarray(Image.fromarray(values).resize((20, 20), Image.Resampling.BILINEAR)).astype(int)
    assert np.abs(shrunk(values.transpose(2, 0, 1), 20).transpose(1, 2, 0) - expected)[1:-1, 1:-1].max() <= 2
