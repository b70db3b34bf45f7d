"""Judges one organization's tweets.

A model learns from the seeds and a bounded sample of distinct tweets, and is then applied to the
rest, so time grows linearly and memory hardly at all.
"""

import numpy as np

from tagger.orgs import paper
from tagger.orgs.duplicates import Prints, originals
from tagger.orgs.profiles import Profile
from tagger.orgs.spotting import NameSpotter
from tagger.orgs.tweets import Reading, Tweets
from tagger.orgs.verdicts import Basis, Model, Verdicts
from tagger.settings import OrgMethod

SAMPLE = 2000


class Judge:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.spotter = NameSpotter([name.text for name in profile.names])

    def judge(
        self, tweets: Tweets, seeds: Tweets, related: np.ndarray, method: OrgMethod
    ) -> Verdicts:
        """The verdict on each tweet, given seeds that are `related` or not."""
        pool = seeds + tweets
        original = self.originals(pool, len(seeds))
        sample, rest = split_sample(original, len(seeds))
        labels = np.zeros(len(sample), np.int8)
        labels[: len(seeds)] = np.where(related, 1, -1)

        model = self._fit(self.read(pool.take(sample)), labels, method)
        later = [model.judge(self.read(chunk)) for chunk in pool.take(rest).chunks()]
        verdicts = Verdicts.joined([model.verdicts, *later])
        verdicts.chances[: len(seeds)], verdicts.bases[: len(seeds)] = related, Basis.SEED

        place = np.empty(len(pool), np.int64)
        place[np.concatenate([sample, rest])] = np.arange(len(sample) + len(rest))
        return verdicts.take(place[original[len(seeds) :]])

    def read(self, tweets: Tweets) -> Reading:
        return Reading(tweets, self.spotter)

    def originals(self, pool: Tweets, seeds: int) -> np.ndarray:
        """For each tweet, the first that it repeats. The pool starts with the seeds."""
        parts = [Prints.of(each.tokens, each.in_name) for each in map(self.read, pool.chunks())]
        return originals(Prints(*map(np.concatenate, zip(*parts, strict=True))), seeds)

    def _fit(self, sample: Reading, labels: np.ndarray, method: OrgMethod) -> Model:
        if not (np.any(labels > 0) and np.any(labels < 0)):
            return paper.Majority(sample, labels)
        return (paper.LabelPropagation if method == "lp" else paper.TransductiveSvm)(sample, labels)


def split_sample(original: np.ndarray, seeds: int) -> tuple[np.ndarray, np.ndarray]:
    """The seeds with a fixed random choice of the distinct tweets, and the other distinct ones."""
    distinct = np.flatnonzero(original == np.arange(len(original)))
    distinct = distinct[distinct >= seeds]
    chosen = np.zeros(len(distinct), bool)
    chosen[np.random.default_rng(0).choice(len(distinct), min(SAMPLE, len(distinct)), False)] = True
    return np.concatenate([np.arange(seeds), distinct[chosen]]), distinct[~chosen]
