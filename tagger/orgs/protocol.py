"""Scores organization labels as Zhang et al. do: random seeds, averaged over organizations."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from kb import store
from kb.errors import TwikifyError
from kb.terminal import log
from kb.tweets.text import plain_name
from tagger.names.finder import NameFinder
from tagger.orgs.finding import TweetFinder
from tagger.orgs.judge import Examples, Judge
from tagger.orgs.organizations import Organization, org_key, read_organizations
from tagger.orgs.profiles import read_profiles
from tagger.orgs.seeds import parse_answer
from tagger.orgs.tweets import Tweets, with_mentions
from tagger.orgs.verdicts import seed_share
from tagger.settings import OrgMethod

AMBIGUOUS = (0.1, 0.9)  # the share of related tweets
MEASURES = (
    "accuracy",
    *(f"{kind}_{name}" for kind in ("related", "unrelated") for name in ("p", "r", "f")),
)


class Gold(NamedTuple):
    """One organization's labelled tweets."""

    judge: Judge
    tweets: Tweets
    related: np.ndarray

    @property
    def is_ambiguous(self) -> bool:
        return AMBIGUOUS[0] <= self.related.mean() <= AMBIGUOUS[1]

    def draws(self, seed_count: int, count: int) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """The rows of the seeds and of the tweets to score."""
        for draw in range(count if seed_count else 1):
            order = np.random.default_rng(draw).permutation(len(self.related))
            yield order[:seed_count], np.sort(order[seed_count:])

    def chances(self, seeds: np.ndarray, rows: np.ndarray, method: OrgMethod) -> np.ndarray:
        return self.judge.judge(self.tweets.take(rows), self.examples(seeds), method).chances

    def examples(self, rows: np.ndarray) -> Examples:
        return Examples(self.tweets.take(rows), self.related[rows])


def score_org_labels(
    table: pa.Table,
    texts: pa.Array,
    kb_path: Path,
    orgs: Path | None,
    method: OrgMethod,
    seed_count: int,
    draws: int,
) -> pa.Table:
    """Rows for the method and the baseline, on all names and on the ambiguous ones."""
    tweets = with_mentions(texts, NameFinder(kb_path)) if method == "best" else Tweets.of(texts)
    golds = read_gold(table, tweets, kb_path, orgs)
    enough = [gold for gold in golds if len(gold.related) > seed_count]
    if not enough:
        raise TwikifyError(
            f"No organization has more than {seed_count} labelled tweets; lower --seed-count."
        )
    if few := len(golds) - len(enough):
        log.warning("Left out %d organization(s) with %d tweets or fewer.", few, seed_count)
    return score_gold(enough, method, seed_count, draws)


def read_gold(table: pa.Table, tweets: Tweets, kb_path: Path, orgs: Path | None) -> list[Gold]:
    """Without an orgs file, each organization's name is its query."""
    columns = {plain_name(name): table[name] for name in table.column_names}
    if "org" not in columns:
        raise TwikifyError("The labelled tweets have `related` but no column `org`; add one.")
    names = columns["org"].cast(pa.string())
    if orgs:
        organizations = read_organizations(orgs)
    else:
        distinct = {org_key(name): name for name in names.unique().drop_null().to_pylist()}
        organizations = [Organization(name, (name,)) for name in distinct.values()]
    with store.connect(kb_path, past_lock=True) as con:
        profiles = read_profiles(con, organizations)
    answers = [parse_answer(cell, "the labelled tweets") for cell in columns["related"].to_pylist()]
    related, answered = np.array(answers, bool), np.array([a is not None for a in answers])
    found = [rows[answered[rows]] for rows in TweetFinder(profiles).find(tweets, names)]
    return [
        Gold(Judge(profile), tweets.take(rows), related[rows])
        for profile, rows in zip(profiles, found, strict=True)
        if len(rows)
    ]


def score_gold(golds: Sequence[Gold], method: OrgMethod, seed_count: int, draws: int) -> pa.Table:
    baseline = "majority of seeds" if seed_count else "all related"
    # By organization, then method or baseline, then measure.
    scores = np.array([_score(gold, method, seed_count, draws) for gold in golds])
    ambiguous = np.array([gold.is_ambiguous for gold in golds])
    return pa.Table.from_pylist(
        [
            {"method": name, "names": names, "orgs": len(chosen)}
            | dict(zip(MEASURES, chosen[:, at].mean(axis=0).tolist(), strict=True))
            for names, chosen in (("all", scores), ("ambiguous", scores[ambiguous]))
            for at, name in enumerate((method, baseline))
            if len(chosen)
        ]
    )


def measures(chances: np.ndarray, related: np.ndarray) -> list[float]:
    """The MEASURES. A missing label is wrong; as in the paper, 0 out of 0 is 1."""
    values = [float(np.mean(np.where(related, chances >= 0.5, chances < 0.5)))]
    for said, true in ((chances >= 0.5, related), (chances < 0.5, ~related)):
        right = np.sum(said & true)
        precision, recall = (right / of.sum() if of.any() else 1.0 for of in (said, true))
        values += [precision, recall, 2 * precision * recall / (precision + recall or 1)]
    return values


def _score(gold: Gold, method: OrgMethod, seed_count: int, draws: int) -> np.ndarray:
    results = []
    for seeds, rows in gold.draws(seed_count, draws):
        majority = np.full(len(rows), seed_share(np.where(gold.related[seeds], 1, -1)))
        said = gold.chances(seeds, rows, method), majority
        results.append([measures(chances, gold.related[rows]) for chances in said])
    return np.mean(results, axis=0)
