"""Makes the `organizations` column."""

import hashlib
from pathlib import Path

import numpy as np
import pyarrow as pa

from kb import store
from kb.text.arrays import group_starts
from tagger.columns import ORGANIZATIONS
from tagger.orgs.finding import TweetFinder
from tagger.orgs.judge import Judge
from tagger.orgs.organizations import read_organizations
from tagger.orgs.profiles import read_profiles
from tagger.orgs.seeds import Seed, consistent, read_seeds
from tagger.orgs.tweets import Tweets
from tagger.orgs.verdicts import Basis, Verdicts
from tagger.settings import OrgSettings

_BASES = pa.array([basis.text for basis in Basis])


class OrgLabeller:
    """Holds the organizations and their seeds. `label` may be called from several threads."""

    def __init__(self, kb_path: Path, settings: OrgSettings) -> None:
        self._method = settings.method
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
        self.fingerprint = {
            "orgs": _digest(organizations),
            "seeds": _digest(self.seeds),
            "org_method": settings.method,
            "org_column": settings.column or "",
        }

    def label(
        self, texts: pa.Array, mentions: pa.Array, named_orgs: pa.Array | None = None
    ) -> pa.ListArray:
        """Judges the tweets together. `named_orgs` says which organization each is judged for."""
        tweets = Tweets.of(texts, mentions)
        rows = self.finder.find(tweets, named_orgs)
        verdicts = [self._judge(org, tweets, its_rows) for org, its_rows in enumerate(rows)]
        return self._column(len(tweets), rows, Verdicts.joined(verdicts))

    def _judge(self, org: int, tweets: Tweets, rows: np.ndarray) -> Verdicts:
        if len(rows) == 0:
            return Verdicts.alike(0, np.nan, Basis.NO_EVIDENCE)
        seeds = Tweets.of(pa.array([seed.text for seed in self.seeds[org]], pa.string()))
        related = np.array([seed.related for seed in self.seeds[org]], bool)
        return self.judges[org].judge(tweets.take(rows), seeds, related, self._method)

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
