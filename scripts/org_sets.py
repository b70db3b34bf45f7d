"""The labelled organizations, and the fitting of the clues' weights to some of them."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq

from tagger.names.finder import NameFinder
from tagger.orgs.best import SIGNALS, Sample
from tagger.orgs.judge import Pooled
from tagger.orgs.protocol import Gold, read_gold
from tagger.orgs.tweets import with_mentions
from tagger.orgs.verdicts import logistic

SETS = ("weps3", "replab2013")
PENALTY = 60  # high, as an organization's tweets are far from independent
# Weights are drawn to 0, but for these, which need fuller articles than the sample wiki has.
EXPECTED = {
    "closer_to_a_rival": -4.0,
    "linked_to_a_rival": -1.0,
    "tied_entity": 1.0,
    "tied_to_a_rival": -1.0,
}
NO_ROWS = np.zeros(0, np.int64)
Cases = tuple[np.ndarray, np.ndarray]  # each tweet's signals, and whether it is related


def read_sets(data: Path, kb_path: Path) -> dict[str, list[Gold]]:
    finder, folder, sets = NameFinder(kb_path), data / "tweets" / "orgs", {}
    for name in SETS:
        table = pq.read_table(folder / f"{name}.parquet")
        tweets = with_mentions(table["text"], finder)
        sets[name] = read_gold(table, tweets, kb_path, folder / f"{name}-orgs.csv")
    return sets


def cases(gold: Gold) -> Cases:
    """An organization's distinct tweets as one batch."""
    rows = Pooled.of(gold.judge, gold.tweets, gold.examples(NO_ROWS)).sample
    sample = Sample(gold.judge.read(gold.tweets.take(rows)), gold.judge.evidence)
    return sample.signals, gold.related[rows]


def fit_weights(organizations: Sequence[Cases]) -> np.ndarray:
    """Logistic regression, by Newton's method."""
    signals, related = map(np.concatenate, zip(*organizations, strict=True))
    weights = expected = np.array([EXPECTED.get(signal, 0.0) for signal in SIGNALS])
    for _ in range(10):
        chances = logistic(signals @ weights)
        slope = signals.T @ (chances - related) + PENALTY * (weights - expected)
        curvature = signals.T * (chances * (1 - chances)) @ signals + PENALTY * np.eye(len(weights))
        weights = weights - np.linalg.solve(curvature, slope)
    return weights.astype(np.float32)


def leave_out(golds: Sequence[Gold], folds: int) -> None:
    """Gives each organization weights that were fitted without it."""
    every = list(map(cases, golds))
    for fold in range(folds):
        weights = fit_weights([each for at, each in enumerate(every) if at % folds != fold])
        for gold in golds[fold::folds]:
            gold.judge.weights = weights
