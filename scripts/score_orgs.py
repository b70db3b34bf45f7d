"""Scores organization labels on weps3 and replab2013.

    python scripts/score_orgs.py DATA --kb sample.duckdb

Each organization is judged with clue weights that were fitted without it, unlike in `twikify eval`.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow.compute as pc
from org_sets import NO_ROWS, leave_out, read_sets

from kb.terminal import print_section
from tagger.orgs.choosing import Chooser
from tagger.orgs.finding import TweetFinder
from tagger.orgs.protocol import Gold, measures, score_gold
from tagger.orgs.verdicts import Basis, Verdicts
from tagger.settings import OrgMethod

SEEDS, CHOSEN, FILES, BINS = 100, 40, 10, 10
Rows = Iterator[dict[str, Any]]


def seeded(golds: Sequence[Gold], draws: int) -> Rows:
    """The paper's protocol, with 100 random seeds."""
    for method in ("best", "tsvm", "lp"):
        rows = score_gold(golds, method, SEEDS, draws).to_pylist()
        yield from (row for row in rows if method == "lp" or row["method"] == method)


def unseeded(golds: Sequence[Gold], draws: int) -> Rows:
    """No seeds."""
    yield from score_gold(golds, "best", 0, 1).to_pylist()


def chosen(golds: Sequence[Gold], draws: int) -> Rows:
    """Chosen labels against random ones, scored on a third of the tweets that is never offered."""

    def accuracies(gold: Gold, draw: int) -> dict[str, float]:
        order = np.random.default_rng(draw).permutation(len(gold.related))
        hidden, offered = np.split(order, [len(order) // 3])
        chooser = Chooser(gold.judge, gold.tweets.take(offered), gold.examples(NO_ROWS))
        rows = offered[chooser.tweet_rows]
        sheet, asked = rows[chooser.batch(CHOSEN)], []
        while len(asked) < CHOSEN and (row := chooser.next()) is not None:
            chooser.answer(row, bool(gold.related[rows[row]]))
            asked.append(rows[row])

        def score(seeds: np.ndarray, method: OrgMethod) -> float:
            batch = np.concatenate([hidden, np.setdiff1d(offered, seeds)])
            return accuracy(gold, gold.chances(seeds, batch, method)[: len(hidden)], hidden)

        return {
            "best, 40 chosen one by one": score(np.array(asked), "best"),
            "best, 40 chosen for a sheet": score(sheet, "best"),
            "best, 40 random": score(offered[:CHOSEN], "best"),
            "tsvm, 100 random": score(offered[:SEEDS], "tsvm"),
        }

    return averaged(golds, accuracies, min(draws, 2))


def nightly(golds: Sequence[Gold], draws: int) -> Rows:
    """The same tweets, judged in other batches."""

    def accuracies(gold: Gold, draw: int) -> dict[str, float]:
        seeds, rows = list(gold.draws(SEEDS, draw + 1))[-1]
        whole = gold.chances(seeds, np.concatenate([rows, seeds]), "best")[: len(rows)]

        def in_files(seeds: np.ndarray, files: int) -> float:
            parts = [gold.chances(seeds, part, "best") for part in np.array_split(rows, files)]
            return accuracy(gold, np.concatenate(parts), rows)

        return {
            "100 seeds, a batch that holds them": accuracy(gold, whole, rows),
            "100 seeds, a batch without them": in_files(seeds, 1),
            "100 seeds, ten files": in_files(seeds, FILES),
            "no seeds, one file": in_files(NO_ROWS, 1),
            "no seeds, ten files": in_files(NO_ROWS, FILES),
        }

    return averaged(golds, accuracies, 1)


def finding(golds: Sequence[Gold], draws: int) -> Rows:
    """The share of related tweets that are judged for their organization without --org-column."""
    finder = TweetFinder([gold.judge.profile for gold in golds])
    found = substring = for_others = 0
    for org, gold in enumerate(golds):
        rows, query = finder.find(gold.tweets), gold.judge.profile.organization.queries[0]
        found += gold.related[rows.pop(org)].sum()
        for_others += sum(map(len, rows))
        has_query = pc.match_substring(gold.tweets.texts, query, ignore_case=True)
        substring += gold.related[np.asarray(has_query)].sum()
    related = sum(gold.related.sum() for gold in golds)
    yield {
        "found": float(found / related),
        "query as a substring": float(substring / related),
        "also judged for another": for_others / sum(len(gold.related) for gold in golds),
    }


def calibration(golds: Sequence[Gold], draws: int) -> Rows:
    """The mean gap between `score` and the share that is related, in ten bins of `score`."""
    for method, count in (
        ("best", 0),
        ("best", 10),
        ("best", SEEDS),
        ("tsvm", SEEDS),
        ("lp", SEEDS),
    ):
        (chances, _), related = judged(golds, method, count)
        bins = np.minimum(chances * BINS, BINS - 1).astype(int)
        yield {
            "method": method,
            "seeds": count,
            "accuracy by tweet": measures(chances, related)[0],
            "calibration error": float(
                np.abs(np.bincount(bins, chances - related)).sum() / len(bins)
            ),
            "Brier score": float(np.mean((chances - related) ** 2)),
        }


def bases(golds: Sequence[Gold], draws: int) -> Rows:
    """How often each `basis` decides, and how often it is right."""
    for count in (0, SEEDS):
        (chances, given), related = judged(golds, "best", count)
        for basis in np.unique(given):
            its = given == basis
            right = measures(chances[its], related[its])[0]
            yield {
                "seeds": count,
                "basis": Basis(basis).text,
                "share": float(its.mean()),
                "right": right,
            }


def judged(
    golds: Sequence[Gold], method: OrgMethod, seed_count: int
) -> tuple[Verdicts, np.ndarray]:
    verdicts, related = [], []
    for gold in golds:
        seeds, rows = next(gold.draws(seed_count, 1))
        verdicts.append(gold.judge.judge(gold.tweets.take(rows), gold.examples(seeds), method))
        related.append(gold.related[rows])
    return Verdicts.joined(verdicts), np.concatenate(related)


def accuracy(gold: Gold, chances: np.ndarray, rows: np.ndarray) -> float:
    return measures(chances, gold.related[rows])[0]


def averaged(
    golds: Sequence[Gold], accuracies: Callable[[Gold, int], dict[str, float]], draws: int
) -> Rows:
    results = [(gold, accuracies(gold, draw)) for gold in golds for draw in range(draws)]
    for case in results[0][1]:
        yield {
            "case": case,
            "all": float(np.mean([each[case] for _, each in results])),
            "ambiguous": float(
                np.mean([each[case] for gold, each in results if gold.is_ambiguous])
            ),
        }


SECTIONS = {
    section.__name__: section
    for section in (seeded, unseeded, chosen, nightly, finding, calibration, bases)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--kb", type=Path, required=True)
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--draws", type=int, default=5)
    parser.add_argument("--folds", type=int, default=10, help="of organizations")
    options = parser.parse_args()
    sets = read_sets(options.data, options.kb)
    leave_out([gold for golds in sets.values() for gold in golds], options.folds)
    for section in map(SECTIONS.__getitem__, options.only):
        rows = [{"set": name} | row for name in sets for row in section(sets[name], options.draws)]
        print_section(section.__doc__ or "", rows)


if __name__ == "__main__":
    main()
