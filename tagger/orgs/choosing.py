"""Chooses the tweets whose labels would teach the most."""

import functools

import numpy as np

from tagger.orgs.best import Best, Sample
from tagger.orgs.judge import Examples, Judge, Pooled
from tagger.orgs.tweets import Tweets

SETTLED = 0.9  # the chance of being right
CANDIDATES = 400
LATEST = 5  # answers


class Chooser:
    """Prefers a doubtful tweet that is like many other doubtful ones and unlike those asked about.

    Rows count among the distinct tweets of a sample.
    """

    def __init__(self, judge: Judge, tweets: Tweets, seeds: Examples) -> None:
        self.name = judge.name
        self._judge = judge
        pool = Pooled.of(judge, tweets, seeds)
        self.tweet_rows = pool.sample - len(seeds.tweets)  # negative for a seed
        self._tweets, self._labels = pool.tweets.take(pool.sample), pool.labels
        self._seeds = len(seeds.tweets)
        self._asked = self._labels != 0
        self._is_blank = np.array([not text.strip() for text in self._tweets.texts.to_pylist()])

    @functools.cached_property
    def _sample(self) -> Sample:
        """Made when first needed, so that the first question does not wait for 200 of them."""
        return Sample(self._judge.read(self._tweets), self._judge.evidence)

    @functools.cached_property
    def _history(self) -> list[np.ndarray]:
        """The chances at first, and after each answer."""
        return [self._fit()]

    @property
    def answers(self) -> int:
        return int(np.count_nonzero(self._labels)) - self._seeds

    def next(self) -> int | None:
        """The most useful tweet that has not been shown."""
        return next(iter(self.batch(1)), None)

    def batch(self, count: int) -> list[int]:
        """Tweets to ask about together, which are also unlike each other."""
        rows = np.flatnonzero(~self._asked & ~self._is_blank)
        themes, chances = self._sample.features.themes, self._history[-1][rows]
        doubt = (chances * (1 - chances)).astype(np.float32)
        candidates = slice(None, None, max(1, len(rows) // max(CANDIDATES, count)))
        alike = (themes[rows[candidates]] @ themes[rows].T).clip(0) ** 2
        covered = (themes[self._asked] @ themes[rows].T).max(axis=0, initial=0) ** 2
        chosen, left = [], np.ones(len(alike), bool)
        for _ in range(min(count, len(alike))):
            gains = doubt[candidates] * ((alike - covered).clip(0) @ doubt)
            best = np.argmax(np.where(left, gains, -1))
            chosen.append(int(rows[candidates][best]))
            covered, left[best] = np.maximum(covered, alike[best]), False
        return chosen

    def answer(self, row: int, related: bool | None) -> None:
        """None skips the tweet."""
        self._asked[row] = True
        if related is not None:
            history = self._history
            self._labels[row] = 1 if related else -1
            history.append(self._fit())

    def forget(self, row: int) -> None:
        """Takes back the latest answer, which was about `row`."""
        if self._labels[row]:
            self._history.pop()
        self._asked[row], self._labels[row] = False, 0

    def text(self, row: int) -> str:
        return str(self._tweets.texts[row].as_py())

    def name_spans(self, row: int) -> list[tuple[int, int]]:
        reading = self._judge.read(self._tweets.take(np.array([row])))
        starts, ends = reading.tokens.start_char, reading.tokens.end_char
        spots = reading.spots
        return list(zip(starts[spots.first].tolist(), ends[spots.end - 1].tolist(), strict=True))

    def settled(self) -> float:
        """The share of the tweets whose label is nearly sure."""
        chances = self._history[-1]
        is_sure = (np.maximum(chances, 1 - chances) >= SETTLED) | (self._labels != 0)
        return float(is_sure[self._seeds :].mean()) if len(chances) > self._seeds else 1.0

    def lately_changed(self) -> float:
        """The share of the labels that the latest answers have changed."""
        then, now = self._history[-LATEST - 1 :][0], self._history[-1]
        return float(np.mean((then >= 0.5) != (now >= 0.5)))

    def _fit(self) -> np.ndarray:
        return Best(self._sample, self._labels, self._judge.weights).verdicts.chances
