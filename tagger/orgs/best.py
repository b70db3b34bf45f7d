"""The method `best`: the knowledge base's clues, corrected by seeds and spread to similar tweets.

Every tweet is an automatic seed, as firm as its clues and those of its neighbours. An SVM learns
from the user's seeds what these get wrong, and label propagation, with the user's seeds clamped,
evens out the result.
"""

import functools
import json
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, cg

from tagger.orgs.clues import CLUES, PER_COSINE, Evidence
from tagger.orgs.propagation import NEIGHBOURS, Neighbours, spread
from tagger.orgs.space import Features, Matrix, Space
from tagger.orgs.svm import Svm, fit_svm
from tagger.orgs.tweets import Reading
from tagger.orgs.verdicts import Basis, Verdicts, logistic
from tagger.orgs.words import unit

WEIGHTS = Path(__file__).parent.parent / "data" / "org_clues.json"
SIGNALS = [*CLUES, "shared_topic"]

SEED_COST = 1.2
HOLD, SEEDS_TO_HALVE_HOLD = 30, 10  # a cost, like a seed's
LOG_ODDS_PER_MARGIN = 3.5
LEAST_TRUST, SEEDS_TO_HALVE_TRUST = 0.7, 10  # in clues, since the SVM learns part of what they say
CANDIDATES = 40
CLUES_OWN_EDGE, VERDICTS_OWN_EDGE = 0.3, 1.2
RIDGE, RIDGE_STEPS = 0.5, 5

_CLUE_BASES = sorted(set(CLUES.values()))
_IN_BASIS = np.array([[each == basis for basis in _CLUE_BASES] for each in CLUES.values()])
_BASES = np.array([*_CLUE_BASES, Basis.SEED_MAJORITY, Basis.SIMILAR_SEEDS, Basis.SIMILAR_TWEETS])


@functools.cache
def shipped_weights() -> np.ndarray:
    """The log-odds for each of the SIGNALS, from `scripts/fit_org_clues.py`."""
    weights = json.loads(WEIGHTS.read_text())
    return np.array([weights[signal] for signal in SIGNALS], np.float32)


class Sample:
    """All that does not depend on the labels, so that `label` can refit after each answer."""

    def __init__(self, reading: Reading, evidence: Evidence) -> None:
        self.space = Space(reading, evidence)
        self.features = features = self.space.sample
        self.graph = _graph(features)
        clues, topics = (
            spread(self.graph, values, CLUES_OWN_EDGE)
            for values in (features.clues, features.topics)
        )
        shared_topic = PER_COSINE * (unit(topics) - features.topics) @ evidence.topic
        self.signals = np.column_stack([clues, shared_topic])


class Best:
    def __init__(self, sample: Sample, labels: np.ndarray, weights: np.ndarray) -> None:
        self._sample, self._matrix = sample, Matrix(sample.features)
        seeds = np.flatnonzero(labels)
        signs = labels[seeds].astype(np.float64)
        doubt = (1 - LEAST_TRUST) * len(seeds) / (len(seeds) + SEEDS_TO_HALVE_TRUST)
        weights = (1 - doubt) * weights
        self._by_basis = weights[: len(CLUES), None] * _IN_BASIS
        automatic = sample.signals @ weights

        svm = _fit_corrections(self._matrix, seeds, signs, automatic / LOG_ODDS_PER_MARGIN)
        self._plane = LOG_ODDS_PER_MARGIN * svm.weights[:-1]
        learnt = self._matrix.times(self._plane)
        self._mean_learnt = learnt.mean()
        self._majority = self._mean_learnt + LOG_ODDS_PER_MARGIN * svm.weights[-1]

        log_odds = automatic + learnt - self._mean_learnt + self._majority
        if len(seeds):
            log_odds[seeds] = signs * np.maximum(LOG_ODDS_PER_MARGIN, signs * log_odds[seeds])
            log_odds = spread(sample.graph, log_odds, VERDICTS_OWN_EDGE, clamped=seeds)
        reasons = self._reasons(sample.features)
        self._from_others = log_odds - reasons.sum(axis=1)
        self.verdicts = _verdicts(reasons, self._from_others)

    def judge(self, reading: Reading) -> Verdicts:
        features = self._sample.space.features(reading)
        plane, mean = self._like_the_graph
        return _verdicts(self._reasons(features), Matrix(features).times(plane) + mean)

    def _reasons(self, features: Features) -> np.ndarray:
        """Each tweet's log-odds from each of the bases but the last."""
        learnt = Matrix(features).times(self._plane) - self._mean_learnt
        majority = np.full(len(learnt), self._majority)
        return np.column_stack([features.clues @ self._by_basis, majority, learnt])

    @functools.cached_property
    def _like_the_graph(self) -> tuple[np.ndarray, float]:
        """A ridge regression of what neighbours added, so that other tweets need none."""
        matrix, mean = self._matrix, self._from_others.mean()
        gram = LinearOperator(
            (len(self._from_others),) * 2,
            lambda duals: matrix.times(matrix.transposed_times(duals)) + RIDGE * duals,
            dtype=np.float64,
        )
        duals, _ = cg(gram, self._from_others - mean, rtol=0.1, maxiter=RIDGE_STEPS)
        return matrix.transposed_times(duals), mean


def _fit_corrections(
    matrix: Matrix, seeds: np.ndarray, signs: np.ndarray, margins: np.ndarray
) -> Svm:
    """An SVM that adds to the clues' `margins`.

    A few seeds are often the mistakes that someone noticed, and no fair sample. They must mend
    their like without tipping every label, so the mean tweet is held where it is, from both sides.
    The hold fades as seeds grow in number.
    """
    hold = HOLD / (1 + (len(seeds) / SEEDS_TO_HALVE_HOLD) ** 2)
    mean = matrix.transposed_times(np.full(len(margins), 1 / len(margins)))
    rows = sparse.vstack([matrix.rows(seeds), sparse.csr_array([mean, mean])], "csr")
    costs = np.append(np.full(len(seeds), SEED_COST), [hold, hold])
    return fit_svm(
        rows, np.append(signs, [1, -1]), costs, offsets=np.append(margins[seeds], [1, -1])
    )


def _verdicts(reasons: np.ndarray, from_others: np.ndarray) -> Verdicts:
    """The basis is the reason that pulls hardest in the verdict's direction."""
    reasons = np.column_stack([reasons, from_others])
    log_odds = reasons.sum(axis=1)
    pulls = np.where(log_odds[:, None] < 0, -reasons, reasons)
    return Verdicts(logistic(log_odds), _BASES[pulls.argmax(axis=1)])


def _graph(features: Features) -> sparse.csr_array:
    """Joins each tweet to those that are closest in wording and meaning together."""
    wording = Matrix(features, {"grams": 0.45**0.5, "neighbours": 0.2**0.5})
    rows = np.arange(len(features.topics))
    nodes = Neighbours(wording.rows(rows))
    others, likeness = nodes.nearest(nodes.nodes, CANDIDATES)
    meaning = np.einsum("ik,ijk->ij", features.topics, features.topics[others])
    likeness = (likeness + 0.35 * meaning).clip(0) * ((likeness > 0) & (others != rows[:, None]))
    kept = np.argpartition(-likeness, NEIGHBOURS, axis=1)[:, :NEIGHBOURS]
    others, likeness = (np.take_along_axis(each, kept, axis=1) for each in (others, likeness))
    edges = nodes.as_edges(others, likeness**2)
    edges.sum_duplicates()
    return edges.maximum(edges.T).tocsr()
