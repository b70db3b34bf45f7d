"""The two methods of Zhang et al., on their features: label propagation and a transductive SVM."""

import numpy as np
from scipy import sparse

from tagger.orgs.features import Vocabulary, words_and_grams
from tagger.orgs.propagation import Neighbours, neighbours_mean, propagate
from tagger.orgs.svm import fit_tsvm
from tagger.orgs.tweets import Reading
from tagger.orgs.verdicts import Basis, Verdicts, logistic, seed_share

LOG_ODDS_PER_MARGIN = 3.5


class Majority:
    """All that the paper's methods can say when the seeds are of one class, or there are none."""

    def __init__(self, sample: Reading, labels: np.ndarray) -> None:
        self._verdict = (np.nan, Basis.NO_EVIDENCE)
        if labels.any():
            self._verdict = (seed_share(labels), Basis.SEED_MAJORITY)
        self.verdicts = self.judge(sample)

    def judge(self, reading: Reading) -> Verdicts:
        return Verdicts.alike(len(reading), *self._verdict)


class LabelPropagation:
    def __init__(self, sample: Reading, labels: np.ndarray) -> None:
        bags = words_and_grams(sample)
        self._vocabulary = Vocabulary(bags)
        self._nodes = Neighbours(self._vocabulary.vectors(bags))
        self._share = seed_share(labels)
        self.verdicts = self._verdicts(propagate(self._nodes.graph(), labels, self._share))

    def judge(self, reading: Reading) -> Verdicts:
        edges = self._nodes.edges(self._vocabulary.vectors(words_and_grams(reading)))
        return self._verdicts(neighbours_mean(edges, self.verdicts.chances, self._share))

    def _verdicts(self, chances: np.ndarray) -> Verdicts:
        unreached = np.isclose(chances, self._share)
        return Verdicts(chances, np.where(unreached, Basis.SEED_MAJORITY, Basis.SIMILAR_SEEDS))


class TransductiveSvm:
    def __init__(self, sample: Reading, labels: np.ndarray) -> None:
        bags = words_and_grams(sample)
        self._vocabulary = Vocabulary(bags)
        features = self._vocabulary.vectors(bags)
        self._svm = fit_tsvm(features, labels)
        self.verdicts = self._verdicts(features)

    def judge(self, reading: Reading) -> Verdicts:
        return self._verdicts(self._vocabulary.vectors(words_and_grams(reading)))

    def _verdicts(self, features: sparse.csr_array) -> Verdicts:
        chances = logistic(LOG_ODDS_PER_MARGIN * self._svm.margins(features))
        return Verdicts(chances, np.full(len(chances), Basis.SIMILAR_SEEDS))
