"""One organization's tweets, and the same with their tokens and the places of its names."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pyarrow as pa

from kb.text.arrays import group_numbers, group_starts, ranges
from kb.text.tokens import tokenize
from tagger.columns import MENTIONS
from tagger.orgs.spotting import NameSpotter
from tagger.settings import NameSettings

CHUNK_BYTES = 1 << 20  # of text, read at once


@dataclass(frozen=True)
class Tweets:
    texts: pa.Array
    mentions: pa.Array

    @classmethod
    def of(cls, texts: pa.Array, mentions: pa.Array | None = None) -> "Tweets":
        """From arrays or chunked arrays."""
        if mentions is None:
            mentions = pa.array([[]], MENTIONS).take(np.zeros(len(texts), np.int32))
        return cls(_whole(texts.cast(pa.large_string())).fill_null(""), _whole(mentions))

    def __len__(self) -> int:
        return len(self.texts)

    def __add__(self, other: "Tweets") -> "Tweets":
        return Tweets(
            pa.concat_arrays([self.texts, other.texts]),
            pa.concat_arrays([self.mentions, other.mentions]),
        )

    def take(self, rows: np.ndarray) -> "Tweets":
        return Tweets(self.texts.take(rows), self.mentions.take(rows))

    def chunks(self) -> Iterator["Tweets"]:
        step = max(1, CHUNK_BYTES * len(self) // max(1, self.texts.nbytes))
        for start in range(0, len(self), step):
            yield Tweets(self.texts[start : start + step], self.mentions[start : start + step])

    @cached_property
    def mention_rows(self) -> np.ndarray:
        """The tweet that each mention is in."""
        return self.mentions.value_parent_indices().to_numpy()


class Reading:
    """Some tweets, tokenized, with the spots where an organization's names stand."""

    def __init__(self, tweets: Tweets, spotter: NameSpotter) -> None:
        self.tweets = tweets
        self.tokens = tokenize(tweets.texts)
        self.token_rows = group_numbers(self.tokens.starts)
        spots = spotter.spot(self.tokens)
        self.spots = spots.where(np.argsort(spots.first, kind="stable"))
        self.spot_rows = self.token_rows[self.spots.first]
        self.in_name = np.zeros(len(self.token_rows), bool)
        self.in_name[ranges(spots.first, spots.end - spots.first)] = True

    def __len__(self) -> int:
        return len(self.tweets)

    def starts(self, rows: np.ndarray) -> np.ndarray:
        """Where each tweet's things start, given the tweet of each thing in order."""
        return group_starts(np.bincount(rows, minlength=len(self)))

    @cached_property
    def beside(self) -> np.ndarray:
        """Two rows: the token before each spot and the one after it; -1 at the tweet's edge."""
        before, after = self.spots.first - 1, self.spots.end
        before = np.where(before < self.tokens.starts[self.spot_rows], -1, before)
        return np.stack(
            [before, np.where(after < self.tokens.starts[self.spot_rows + 1], after, -1)]
        )


def with_mentions(texts: pa.Array, kb_path: Path) -> Tweets:
    """The tweets with the names that `tag` finds in them by default."""
    from tagger.names.finder import NameFinder

    finder, tweets = NameFinder(kb_path, NameSettings()), Tweets.of(texts)
    mentions = [finder.find(chunk.texts.cast(pa.string())) for chunk in tweets.chunks()]
    return Tweets.of(texts, pa.chunked_array(mentions, MENTIONS))


def _whole(array: pa.Array | pa.ChunkedArray) -> pa.Array:
    return array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array
