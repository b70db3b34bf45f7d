"""Label propagation and the transductive SVM, against closed forms and scikit-learn."""

from itertools import pairwise

import numpy as np
import pytest
from scipy import sparse
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from tagger.orgs import propagation
from tagger.orgs.propagation import Neighbours, propagate
from tagger.orgs.svm import fit_svm, fit_tsvm, tsvm_steps


def two_topics(seed, tweets=400, seeds=8, words=300):
    """Short texts from two vocabularies and a shared one; the seeds cover few of the words."""
    random = np.random.default_rng(seed)
    truth = np.where(np.arange(tweets) % 2, 1, -1)
    counts = np.zeros((tweets, 3 * words), np.float32)
    for row, sign in enumerate(truth):
        counts[row, random.choice(words // 5, 5) + words * (sign > 0)] = 1
        counts[row, random.choice(words, 4) + 2 * words] = 1
    labels = np.where(np.arange(tweets) < seeds, truth, 0)
    return sparse.csr_array(normalize(counts)), labels, truth


@pytest.mark.parametrize("seed", range(3))
def test_propagation_reaches_the_closed_form(seed):
    features, labels, _ = two_topics(seed)
    graph = Neighbours(features).graph()
    weights, free, prior, edge = graph.toarray(), labels == 0, 0.3, propagation.PRIOR_EDGE
    laplacian = np.diag(weights.sum(axis=1) + edge) - weights
    pull = weights[free][:, ~free] @ (labels[~free] > 0) + edge * prior

    chances = propagate(graph, labels, prior)

    assert chances[free] == pytest.approx(np.linalg.solve(laplacian[free][:, free], pull), abs=2e-3)
    assert list(chances[~free]) == list(labels[~free] > 0)


def test_a_component_without_a_seed_takes_the_prior():
    features = sparse.csr_array(np.eye(3, dtype=np.float32)[[0, 0, 1, 1, 2]])
    chances = propagate(Neighbours(features).graph(), np.array([-1, 0, 0, 0, 0]), prior=0.8)
    assert chances == pytest.approx([0, 0, 0.8, 0.8, 0.8], abs=0.02)


def test_edges_go_to_the_most_similar_tweets_and_weigh_more_the_closer_they_are():
    features, _, _ = two_topics(0, tweets=100)
    cosines = (features @ features.T).toarray()
    nearest = -np.sort(-cosines, axis=1)[:, :5]
    edges = Neighbours(features).edges(features, 5).toarray()
    expected = np.exp(-((1 - nearest) ** 2) / propagation.SIGMA**2)
    assert -np.sort(-edges, axis=1)[:, :5] == pytest.approx(expected, abs=1e-5)


def test_svm_agrees_with_scikit_learn():
    features, _, truth = two_topics(0, tweets=120)
    costs = np.linspace(0.1, 2, len(truth))
    ours = fit_svm(features, truth.astype(float), costs, tolerance=1e-6)
    theirs = LinearSVC(C=1, tol=1e-8).fit(features.toarray(), truth, sample_weight=costs)
    assert ours.margins(features) == pytest.approx(theirs.decision_function(features), abs=1e-3)


def test_every_switch_lowers_the_objective_and_keeps_the_share_of_positives():
    features, labels, _ = two_topics(1)
    _, *steps = tsvm_steps(features, labels, tolerance=1e-6)
    switches = [(a, b) for a, b in pairwise(steps) if np.array_equal(a.costs, b.costs)]

    assert len(switches) > 2
    for before, after in switches:
        assert np.any(before.signs != after.signs)
        assert after.objective(features) < before.objective(features)
    assert {step.signs.sum() for step in steps} == {0}
    assert all(np.array_equal(step.signs[:8], labels[:8]) for step in steps)
    assert steps[-1].costs[-1] > 100 * steps[0].costs[-1]


def test_unlabelled_tweets_lift_the_tsvm_above_a_plain_svm():
    plain, transductive = [], []
    for seed in range(5):
        features, labels, truth = two_topics(seed)
        svm = fit_svm(features, labels.astype(float), np.abs(labels).astype(float))
        plain.append(np.mean(np.sign(svm.margins(features)) == truth))
        transductive.append(np.mean(np.sign(fit_tsvm(features, labels).margins(features)) == truth))
    assert np.mean(transductive) > np.mean(plain) + 0.1
