"""Makes the `organizations` column."""

import hashlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pyarrow as pa

from kb import store
from kb.errors import TwikifyError
from kb.shards import Pool
from kb.terminal import log
from kb.text.arrays import group_starts
from kb.tweets import read_table
from kb.tweets.text import BadTable
from tagger.columns import ORGANIZATIONS
from tagger.names.finder import NameFinder
from tagger.orgs.finding import TweetFinder, find_org_column
from tagger.orgs.judge import ALONE, SAMPLE, Examples, Judge
from tagger.orgs.organizations import read_organizations
from tagger.orgs.profiles import read_profiles
from tagger.orgs.seeds import Seed, consistent, read_seeds
from tagger.orgs.tweets import Tweets, with_mentions
from tagger.orgs.verdicts import Basis, Verdicts
from tagger.settings import OrgSettings

_BASES = pa.array([basis.text for basis in Basis])


class OrgLabeller:
    """Holds the organizations and their seeds. `label` may be called from several threads."""

    def __init__(
        self, kb_path: Path, settings: OrgSettings, names: NameFinder | None = None
    ) -> None:
        self._settings, self._names = settings, names or NameFinder(kb_path)
        organizations = read_organizations(settings.orgs)
        seeds = consistent(read_seeds(settings.seeds, organizations)) if settings.seeds else []
        with store.connect(kb_path, past_lock=True) as con:
            self.profiles = read_profiles(con, organizations)
        self.finder = TweetFinder(self.profiles)
        self.judges = [Judge(profile) for profile in self.profiles]
        by_org: dict[str, list[Seed]] = {each.name: [] for each in organizations}
        for seed in sorted(seeds):  # so that the order of the file's rows does not matter
            by_org[seed.org].append(seed)
        self.seeds = list(by_org.values())
        self._examples: dict[int, Examples] = {}
        self._warn_of_gaps()
        self.fingerprint = {
            "orgs": _digest(organizations),
            "seeds": _digest(self.seeds),
            "org_method": settings.method,
            "org_column": settings.column or "",
        }

    def label(
        self,
        texts: pa.Array,
        mentions: pa.Array,
        named_orgs: pa.Array | None = None,
        pool: Pool = ALONE,
    ) -> pa.ListArray:
        """Judges the tweets together. `named_orgs` says which organization each is judged for."""
        tweets = Tweets.of(texts, mentions)
        threads = pool if isinstance(pool.executor, ThreadPoolExecutor) else ALONE
        rows = self.finder.find(tweets, named_orgs, threads)

        def judge(org: int, workers: Pool = ALONE) -> Verdicts:
            if len(rows[org]) == 0:
                return Verdicts.alike(0, np.nan, Basis.NO_EVIDENCE)
            its_tweets, method = tweets.take(rows[org]), self._settings.method
            return self.judges[org].judge(its_tweets, self.examples(org), method, workers)

        # Workers take small organizations whole, and share the tweets of a large one.
        large = max(SAMPLE, sum(map(len, rows)) / (4 * threads.size))
        small = [org for org, its_rows in enumerate(rows) if len(its_rows) <= large]
        done = dict(zip(small, threads.map(judge, small), strict=True))
        verdicts = [done[org] if org in done else judge(org, threads) for org in range(len(rows))]
        return self._column(len(tweets), rows, Verdicts.joined(verdicts))

    def examples(self, org: int) -> Examples:
        if org not in self._examples:
            texts = pa.array([seed.text for seed in self.seeds[org]], pa.string())
            related = np.array([seed.related for seed in self.seeds[org]], bool)
            self._examples[org] = Examples(with_mentions(texts, self._names), related)
        return self._examples[org]

    def read_and_find(
        self, inputs: Sequence[str], text_column: str | None
    ) -> tuple[Tweets, list[np.ndarray]]:
        """The tweets of some files, and each organization's rows among them."""
        table, text = read_table(inputs, text_column)
        try:
            column = find_org_column(table.schema, self._settings.column)
        except BadTable as error:
            raise TwikifyError(f"Cannot use {inputs[0]}: {error}.") from None
        tweets = with_mentions(table[text], self._names)
        return tweets, self.finder.find(tweets, table[column] if column else None)

    def _warn_of_gaps(self) -> None:
        is_best = self._settings.method == "best"
        for judge, seeds in zip(self.judges, self.seeds, strict=True):
            title, article = judge.profile.organization.title, judge.profile.article
            if not seeds and not is_best:
                log.warning(
                    "%r has no seeds, so --org-method %s cannot label its tweets; "
                    "add some with `twikify label`, or use --org-method best.",
                    *(judge.name, self._settings.method),
                )
            elif not seeds and not article:
                log.warning(
                    "%r has no article in the knowledge base and no seeds, so its labels are "
                    "guesses from its name; %s its title, or add seeds with `twikify label`.",
                    *(judge.name, "check" if title else "give"),
                )
            elif title and is_best and not judge.profile.has_title:
                log.warning(
                    "The knowledge base has no article %r, so %r is judged %s; check its title.",
                    *(title, judge.name, f"by {article.title!r}" if article else "by its seeds"),
                )

    def _column(self, count: int, rows: list[np.ndarray], verdicts: Verdicts) -> pa.ListArray:
        all_rows = np.concatenate(rows)
        order = np.argsort(all_rows, kind="stable")
        orgs = np.arange(len(rows)).repeat([len(each) for each in rows])[order]
        chances, bases = verdicts.take(order)
        scores, unknown = chances.astype(np.float32), np.isnan(chances)
        fields = [
            pa.array([each.organization.name for each in self.profiles]).take(orgs),
            pa.array(scores >= 0.5, mask=unknown),
            pa.array(scores, mask=unknown),
            _BASES.take(bases),
        ]
        starts = group_starts(np.bincount(all_rows, minlength=count)).astype(np.int32)
        labels = pa.StructArray.from_arrays(fields, fields=list(ORGANIZATIONS.value_type))
        return pa.ListArray.from_arrays(starts, labels, ORGANIZATIONS)


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]
