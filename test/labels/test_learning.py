"""What the trainers share: sampling, cells, folds and ridge regression, up to the most classes."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rs_deep import Feedback, Labels, classify_hyperspectral, classify_scenes, train_hyperspectral, train_scenes
from rs_deep.learning.cells import cells_of
from rs_deep.learning.folds import NEVER, one_fold
from rs_deep.learning.ridge import least_squares
from rs_deep.learning.sampling import balanced
from rs_deep.raster.opening import open_image
from rs_deep.scenes.examples import from_labels
from support.chips import mosaic, write_picture
from support.rasters import point, read, rows_of, write, write_features


@given(st.lists(st.integers(-2, 4), max_size=60), st.integers(1, 20))
def test_a_balanced_sample_thins_only_the_large_classes(labels, cap):
    labels = np.array(labels, int)
    expected = np.minimum(np.bincount(labels + 2, minlength=7), cap)
    chosen = balanced(labels, expected.sum())
    assert len(set(chosen)) == len(chosen) and (np.bincount(labels[chosen] + 2, minlength=7) == expected).all()


@given(st.lists(st.tuples(st.integers(0, 1), st.integers(0, 99), st.integers(0, 99)), max_size=40))
def test_each_pixel_lies_in_one_cell(pixels):
    image, rows, columns = np.array(pixels, np.int32).reshape(-1, 3).T
    cells = cells_of(image, rows, columns, [(16, 8), (30, 50)])
    assert sorted(member for cell in cells for member in cell.members) == list(range(len(pixels)))
    assert len({(cell.image, cell.square) for cell in cells}) == len(cells)
    for index, members, square, box in cells:
        assert (image[members] == index).all() and square.intersection(box) == box
        assert (box.x, box.bottom) == (columns[members].min(), rows[members].max() + 1)


@pytest.mark.parametrize("samples", [5, 50])
def test_ridge_regression_agrees_with_scikit_learn(samples):
    from sklearn.linear_model import Ridge

    x, y = np.split(np.random.default_rng(0).normal(size=(samples, 13)), [10], axis=1)
    assert least_squares(x, y, 0.2) == pytest.approx(Ridge(0.2, fit_intercept=False).fit(x, y).coef_.T)


def test_the_one_fold_tests_every_class_and_leaves_each_to_learn():
    amounts = np.array([[10, 0], [10, 60], [10, 20], [20, 20]])
    assert one_fold(np.array([0, 1, 2, NEVER]), amounts).tolist() == [False, False, True, False]
    assert not one_fold(np.full(4, NEVER), amounts).any()


def test_scenes_are_held_out_in_blocks(tmp_path):
    colours = np.random.default_rng(0).integers(1, 255, (3, 128, 1280), np.uint8)
    image = open_image(write_picture(tmp_path / "in.tif", colours))
    columns = np.random.default_rng(0).permutation(20)
    rows = [(point(64 * int(x) + 32, y), name) for x in columns for y, name in ((32, "a"), (96, "b"))]
    examples = from_labels(
        [image], Labels(write_features(tmp_path / "l.gpkg", rows), "class"), None, None, 32, Feedback()
    )
    assert examples.folds.tolist() == (columns // 4).repeat(2).tolist()


def test_300_classes_of_pixels(tmp_path):
    draws, ids = np.random.default_rng(0), np.arange(300).reshape(-1, 20).repeat(3, 0).repeat(3, 1)
    cube = write(tmp_path / "cube.tif", draws.normal(draws.uniform(0.05, 0.6, (20, 300))[:, ids], 0.02).astype("f4"))
    known = np.indices(ids.shape).sum(axis=0) % 2 == 0
    labels = Labels(write(tmp_path / "labels.tif", np.where(known, ids + 1, 0).astype(np.uint16)))
    model = train_hyperspectral(cube, labels, tmp_path / "m.onnx").output
    found = read(classify_hyperspectral(cube, tmp_path / "map.tif", model=model).output)
    assert np.mean((found == ids + 1)[~known]) > 0.98


def test_300_classes_of_scenes(data, tmp_path):
    """Each of 300 real chips is a class."""
    kinds = ["Highway", "Industrial", "PermanentCrop", "Residential", "River"]
    chips = np.concatenate([mosaic(data / "scene/eurosat_subset.zip", "train", [kind], 60) for kind in kinds], axis=1)
    picture = write_picture(tmp_path / "in.tif", chips)
    rows = [(point(64 * (i % 60) + 32, 64 * (i // 60) + 32), i + 1) for i in range(300)]
    train_scenes(picture, Labels(write_features(tmp_path / "l.gpkg", rows), "class"), tmp_path / "m")
    classify_scenes(picture, tmp_path / "s.gpkg", model=tmp_path / "m")
    assert sorted(row["class_id"] for row in rows_of(tmp_path / "s.gpkg")) == list(range(1, 301))
