"""Judges one organization's tweets.

A model learns from the seeds and a bounded sample of distinct tweets, and is then applied to the
rest, so time grows linearly and memory hardly at all.
"""

import functools
from typing import NamedTuple

import numpy as np

from kb.shards import Pool
from tagger.orgs import paper
from tagger.orgs.best import Best, Sample, shipped_weights
from tagger.orgs.clues import Evidence
from tagger.orgs.duplicates import Prints, originals
from tagger.orgs.profiles import Profile
from tagger.orgs.spotting import NameSpotter
from tagger.orgs.tweets import Reading, Tweets
from tagger.orgs.verdicts import Basis, Model, Verdicts
from tagger.settings import OrgMethod

SAMPLE = 2000
ALONE = Pool()


class Examples(NamedTuple):
    """An organization's seeds."""

    tweets: Tweets
    related: np.ndarray


class Judge:
    def __init__(self, profile: Profile) -> None:
        self.profile, self.name = profile, profile.organization.name
        self.spotter = NameSpotter([name.text for name in profile.names])

    @functools.cached_property
    def evidence(self) -> Evidence:
        return Evidence(self.profile, self.spotter)

    @functools.cached_property
    def weights(self) -> np.ndarray:
        """Of the clues. Who validates them puts others here."""
        return shipped_weights()

    def judge(
        self, tweets: Tweets, seeds: Examples, method: OrgMethod, workers: Pool = ALONE
    ) -> Verdicts:
        """The verdict on each tweet."""
        pool, seed_count = Pooled.of(self, tweets, seeds, workers), len(seeds.tweets)
        model = self._fit(self.read(pool.tweets.take(pool.sample)), pool.labels, method)
        later = workers.map(
            lambda chunk: model.judge(self.read(chunk)), pool.tweets.chunks(pool.rest)
        )
        verdicts = Verdicts.joined([model.verdicts, *later])
        verdicts.chances[:seed_count], verdicts.bases[:seed_count] = seeds.related, Basis.SEED

        place = np.empty(len(pool.tweets), np.int64)
        place[np.concatenate([pool.sample, pool.rest])] = np.arange(len(verdicts.chances))
        return verdicts.take(place[pool.original[seed_count:]])

    def read(self, tweets: Tweets) -> Reading:
        return Reading(tweets, self.spotter)

    def prints(self, tweets: Tweets) -> Prints:
        reading = self.read(tweets)
        return Prints.of(reading.tokens, reading.in_name)

    def _fit(self, sample: Reading, labels: np.ndarray, method: OrgMethod) -> Model:
        if method == "best":
            return Best(Sample(sample, self.evidence), labels, self.weights)
        if not (np.any(labels > 0) and np.any(labels < 0)):
            return paper.Majority(sample, labels)
        return (paper.LabelPropagation if method == "lp" else paper.TransductiveSvm)(sample, labels)


class Pooled(NamedTuple):
    """The seeds followed by the tweets, and rows among them."""

    tweets: Tweets
    original: np.ndarray  # the first that each repeats, or itself
    sample: np.ndarray  # the seeds, and a fixed random choice of the distinct tweets
    rest: np.ndarray  # the other distinct tweets
    labels: np.ndarray  # of the sample: +1, -1, or 0 for unlabelled

    @classmethod
    def of(cls, judge: Judge, tweets: Tweets, seeds: Examples, workers: Pool = ALONE) -> "Pooled":
        pool, seed_count = seeds.tweets + tweets, len(seeds.tweets)
        parts = workers.map(judge.prints, pool.chunks())
        original = originals(Prints(*map(np.concatenate, zip(*parts, strict=True))), seed_count)
        distinct = np.flatnonzero(original == np.arange(len(original)))
        distinct = distinct[distinct >= seed_count]
        chosen = np.zeros(len(distinct), bool)
        random = np.random.default_rng(0)
        chosen[random.choice(len(distinct), min(SAMPLE, len(distinct)), replace=False)] = True
        sample = np.concatenate([np.arange(seed_count), distinct[chosen]])
        labels = np.zeros(len(sample), np.int8)
        labels[:seed_count] = np.where(seeds.related, 1, -1)
        return cls(pool, original, sample, distinct[~chosen], labels)
