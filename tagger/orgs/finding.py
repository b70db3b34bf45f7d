"""Decides which tweets are judged for which organization."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from kb.shards import Pool
from kb.terminal import log
from kb.text.tokens import tokenize
from kb.tweets.text import BadTable, listed, plain_name
from tagger.orgs.organizations import org_key
from tagger.orgs.profiles import Profile
from tagger.orgs.spotting import NameSpotter
from tagger.orgs.tweets import Tweets


class TweetFinder:
    def __init__(self, profiles: Sequence[Profile]) -> None:
        self._orgs = {org_key(each.organization.name): org for org, each in enumerate(profiles)}
        names = [(n.text, org) for org, each in enumerate(profiles) for n in each.names if n.finds]
        self._spotter = NameSpotter([text for text, _ in names])
        owners = np.array([org for _, org in names])
        self._name_owners = _pairs(
            np.concatenate([self._spotter.as_words, self._spotter.as_tag]),
            np.tile(owners, 2),
            (2 * len(names), len(profiles)),
        )
        titles = pa.array([each.article and each.article.title for each in profiles], pa.string())
        self._titles = titles.drop_null().unique()
        self._title_owners = _pairs(
            _positions(titles, self._titles),
            np.arange(len(profiles)),
            (len(self._titles), len(profiles)),
        )

    def find(
        self, tweets: Tweets, named_orgs: pa.Array | None = None, workers: Pool | None = None
    ) -> list[np.ndarray]:
        """Each organization's rows, in order: those that name it, or that `named_orgs` gives it."""
        if named_orgs is not None:
            found = self._by_column(named_orgs)
        else:
            nothing = sparse.csr_array((0, len(self._orgs)), dtype=bool)
            found = sparse.vstack(
                [nothing, *(workers or Pool()).map(self._by_name, tweets.chunks())], format="csr"
            )
        by_org = found.tocsc()
        return np.split(by_org.indices, by_org.indptr[1:-1])

    def _by_name(self, tweets: Tweets) -> sparse.csr_array:
        tokens = tokenize(tweets.texts)
        spots = self._spotter.spot(tokens)
        rows = np.searchsorted(tokens.starts, spots.first, "right") - 1
        named = _pairs(rows, spots.phrase, (len(tweets), self._name_owners.shape[0]))
        titles = _positions(tweets.mentions.flatten().field("title"), self._titles)
        linked = _pairs(tweets.mention_rows, titles, (len(tweets), len(self._titles)))
        return named @ self._name_owners + linked @ self._title_owners

    def _by_column(self, named_orgs: pa.Array) -> sparse.csr_array:
        named_orgs = named_orgs.cast(pa.string())
        values = named_orgs.unique().drop_null()
        keys = [org_key(value) for value in values.to_pylist()]
        # The last entry is for rows that name nothing.
        orgs = np.array([*(self._orgs.get(key, -1) for key in keys), -1])
        if unknown := [values[at].as_py() for at, key in enumerate(keys) if key and orgs[at] < 0]:
            log.warning(
                "The org column names %d organization(s) that are not in the orgs file, "
                "such as %r; their tweets get no label.",
                *(len(unknown), unknown[0]),
            )
        rows = np.arange(len(named_orgs))
        return _pairs(rows, orgs[_positions(named_orgs, values)], (len(rows), len(self._orgs)))


def find_org_column(schema: pa.Schema, wanted: str | None) -> str | None:
    if not wanted:
        return None
    for name in sorted(schema.names, key=lambda name: name != wanted):
        if plain_name(name) == plain_name(wanted):
            return str(name)
    raise BadTable(f"it has no column {wanted!r} among {listed(schema.names)}; check --org-column")


def _positions(values: pa.Array, among: pa.Array) -> np.ndarray:
    return np.asarray(pc.index_in(values, among).fill_null(-1))


def _pairs(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> sparse.csr_array:
    """A matrix that is true at each pair in which neither is -1."""
    real = (rows >= 0) & (columns >= 0)
    return sparse.csr_array((real[real], (rows[real], columns[real])), shape=shape)
