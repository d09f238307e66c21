"""The learning core, on plain arrays."""

import numpy as np
import onnxruntime
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rs_deep.feedback import Feedback
from rs_deep.hyperspectral import svm
from rs_deep.hyperspectral.cascade import Cascade, linear_kernels, onto_simplex
from rs_deep.hyperspectral.classifier import Learner
from rs_deep.hyperspectral.context import SCALES, reach, surroundings
from rs_deep.hyperspectral.export import export
from rs_deep.hyperspectral.features import Features
from rs_deep.hyperspectral.folding import fold
from rs_deep.hyperspectral.machine import Sphere, fit_machine
from rs_deep.hyperspectral.novelty import fit_novelty
from rs_deep.hyperspectral.span import learn_weights, span_bound
from rs_deep.learning.folds import NEVER, blocked_folds, patches
from rs_deep.learning.ridge import signs
from rs_deep.learning.sampling import balanced
from rs_deep.models.file import IR_VERSION

SHAPES = [(1, 1), (2, 2), (3, 3)]
WHOLE = (slice(None), slice(None))


def blobs(counts, seed=0, spread=1.0):
    draws, labels = np.random.default_rng(seed), np.repeat(np.arange(len(counts)), counts)
    means = np.random.default_rng(9).normal(size=(SCALES, 5, len(counts)))
    return (means[..., labels] + spread * draws.normal(size=(SCALES, 5, len(labels)))).astype("f4"), labels


def problem(shape):
    features, labels = blobs([15, 15, 15], spread=2)
    views = Sphere.around(features)(features)
    return views, linear_kernels(views), signs(labels, 3), Cascade.start(np.ones(SCALES), *shape)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_span_gradient_matches_finite_differences(shape):
    _, grams, targets, cascade = problem(shape)
    kernel, backward = cascade.differentiate(grams)
    gradient = backward(span_bound(kernel, targets, 10).gradient)
    for weights, slopes in ((cascade.views, gradient.views), (cascade.layers, gradient.layers)):
        for index in np.ndindex(weights.shape):
            values = []
            for step in (1e-6, -2e-6):
                weights[index] += step
                values.append(span_bound(cascade.differentiate(grams)[0], targets, 10).value)
            weights[index] += 1e-6
            assert slopes[index] == pytest.approx((values[0] - values[1]) / 2e-6, rel=1e-4, abs=1e-6)


@pytest.mark.parametrize("shape", SHAPES)
def test_learning_lowers_the_bound_and_folding_keeps_the_kernel(shape):
    views, grams, targets, start = problem(shape)
    learned = learn_weights(start, grams, targets, 10, 6, Feedback())
    before, after = (cascade.differentiate(grams)[0] for cascade in (start, learned))
    assert span_bound(after, targets, 10).value < span_bound(before, targets, 10).value
    assert np.allclose(after.diagonal(), 1) and np.linalg.eigvalsh(after).min() > -1e-6
    assert np.abs(fold(learned)(views, views) - after).max() < 0.02


def test_the_machine_is_scikit_learns():
    from sklearn.svm import LinearSVC

    features, labels = blobs([30, 30, 30], spread=2)
    x = features[0].T.astype(float)
    weights = svm.fit_features(x, signs(labels, 3), np.full(90, 2.0), None, Feedback())
    assert np.allclose(
        weights.T, LinearSVC(C=1, fit_intercept=False, dual=False, tol=1e-10).fit(x, labels).coef_, atol=1e-4
    )


@given(st.lists(st.floats(-5, 5), min_size=1, max_size=6))
def test_projection_lands_on_the_simplex_and_stays(values):
    point = onto_simplex(np.array(values))
    assert point.min() >= 0 and point.sum() == pytest.approx(1) and np.allclose(onto_simplex(point), point)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_graph_gives_the_machines_probabilities_and_rare_classes_are_learned(shape):
    features, labels = blobs([600, 40, 6])
    machine = fit_machine(features, labels, np.arange(len(labels)) % 5, Feedback(), *shape)
    plain = Features(features, features[0, :0])
    model = export(Learner(machine, None), fit_novelty(plain, labels, np.arange(len(labels)), machine.scales), plain)
    model.ir_version = IR_VERSION
    new, truth = blobs([50, 50, 50], seed=1)
    found, _ = onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"features": new[: machine.scales]})
    assert np.allclose(found, machine.chances(Features(new, new[0, :0])), atol=2e-3)
    assert min(np.mean(found.argmax(axis=1)[truth == label] == label) for label in range(3)) > 0.5


@given(st.integers(0, 1000))
def test_folds_never_split_a_polygon(seed):
    draws = np.random.default_rng(seed)
    groups = draws.integers(1 + seed % 30, size=200)
    labels = groups % 3
    folds = blocked_folds(labels, draws.normal(size=(200, 2)), groups)
    assert all(len(set(folds[groups == group])) == 1 for group in set(groups))
    for label in set(labels):
        count = len(set(groups[labels == label]))
        found = set(folds[labels == label])
        assert found == {NEVER} if count == 1 else len(found) > 1 and NEVER not in found


def test_folds_are_blocks_and_samples_are_balanced():
    folds = blocked_folds(np.zeros(100, int), np.arange(100)[:, None], np.full(100, -1))
    assert np.count_nonzero(np.diff(folds)) == 4
    labels = np.repeat([0, 1, 2], [1000, 50, 3])
    assert np.bincount(labels[balanced(labels, 203)]).tolist() == [150, 50, 3]


@given(st.integers(0, 1000))
def test_patches_are_connected_components(seed):
    from scipy.ndimage import label

    mask = np.random.default_rng(seed).random((15, 15)) < 0.4
    expected, count = label(mask, np.ones((3, 3)))
    found = patches(np.argwhere(mask))
    assert found.max() + 1 == count == len(set(zip(found, expected[mask])))


def test_context_keeps_edges_ignores_nodata_and_looks_no_further_than_it_says():
    values = np.random.default_rng(0).normal(0, 0.1, (3, 60, 60)).astype("f4")
    values[:, :, 30:] += 5
    valid = np.ones((60, 60), bool)
    valid[10] = False
    whole = surroundings(values * valid, valid, WHOLE, SCALES).reshape(SCALES, 3, 60, 60)
    assert np.abs(whole[-1, :, 11:, 29]).max() < 0.05 and np.abs(whole[-1, :, 11:, 30] - 5).max() < 0.05
    part, margin = slice(25 - reach(SCALES), 35 + reach(SCALES)), slice(reach(SCALES), -reach(SCALES))
    cut = surroundings((values * valid)[:, part, part], valid[part, part], (margin, margin), SCALES)
    assert np.allclose(cut.reshape(SCALES, 3, 10, 10), whole[..., 25:35, 25:35], atol=1e-5)
