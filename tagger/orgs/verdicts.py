"""What a method says of some tweets."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, Protocol

import numpy as np

from tagger.orgs.tweets import Reading


class Basis(IntEnum):
    """What decided a label. The output has the name in lower case, with spaces."""

    NO_EVIDENCE = 0
    SEED = 1
    SEED_MAJORITY = 2
    SIMILAR_SEEDS = 3
    SIMILAR_TWEETS = 4
    NAME = 5
    HOMEPAGE_OR_HANDLE = 6
    LINK = 7
    OTHER_NAME = 8
    CONTEXT = 9

    @property
    def text(self) -> str:
        return self.name.lower().replace("_", " ")


class Verdicts(NamedTuple):
    chances: np.ndarray  # of being related; NaN without evidence
    bases: np.ndarray

    @classmethod
    def alike(cls, count: int, chance: float, basis: Basis) -> "Verdicts":
        return cls(np.full(count, chance), np.full(count, basis))

    @classmethod
    def joined(cls, parts: Sequence["Verdicts"]) -> "Verdicts":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def take(self, rows: np.ndarray) -> "Verdicts":
        return Verdicts(self.chances[rows], self.bases[rows])


class Model(Protocol):
    """A method fitted to a sample of tweets, of which some are seeds."""

    verdicts: Verdicts  # on the sample

    def judge(self, reading: Reading) -> Verdicts:
        """The verdicts on tweets outside the sample."""


def seed_share(labels: np.ndarray) -> float:
    """The share of related seeds, kept off 0 and 1. `labels` is +1, -1, or 0 for unlabelled."""
    return float((np.sum(labels > 0) + 0.5) / (np.count_nonzero(labels) + 1))


def logistic(log_odds: np.ndarray) -> np.ndarray:
    return (1 + np.tanh(log_odds / 2)) / 2
