"""One organization's tweets, and the same with their tokens and the places of its names."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa

from kb.text.arrays import group_numbers, group_starts, ranges
from kb.text.matcher import ABSENT, PhraseTable
from kb.text.stop_words import STOP_WORDS
from kb.text.tokens import HANDLE, HASHTAG, URL, tokenize
from tagger.columns import MENTIONS
from tagger.names.finder import NameFinder
from tagger.orgs.spotting import NameSpotter

CHUNK_BYTES = 1 << 20  # of text, read at once
_STOP_WORDS = PhraseTable.of(pa.array(sorted(STOP_WORDS)))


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

    def chunks(self, rows: np.ndarray | None = None) -> Iterator["Tweets"]:
        """All the tweets, or those in `rows`, a few at a time."""
        step = max(1, CHUNK_BYTES * len(self) // max(1, self.texts.nbytes))
        for start in range(0, len(self if rows is None else rows), step):
            part = slice(start, start + step)
            yield (
                Tweets(self.texts[part], self.mentions[part])
                if rows is None
                else self.take(rows[part])
            )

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
        self.spot_in_tag, self.spot_names = np.divmod(self.spots.phrase, spotter.count)
        self.spot_in_tag = self.spot_in_tag > 0
        self.in_name = np.zeros(len(self.token_rows), bool)
        self.in_name[ranges(spots.first, spots.end - spots.first)] = True

    def __len__(self) -> int:
        return len(self.tweets)

    def starts(self, rows: np.ndarray) -> np.ndarray:
        """Where each tweet's things start, given the tweet of each thing in order."""
        return group_starts(np.bincount(rows, minlength=len(self)))

    def spot_mentions(self) -> tuple[np.ndarray, np.ndarray]:
        """The mention in which each spot ends, or -1, and whether that is longer than the spot."""
        mentions, shift = self.tweets.mentions.flatten(), self.tweets.mention_rows << 32
        starts, ends = (
            np.asarray(mentions.field(f"{end}_char")) + shift for end in ("start", "end")
        )
        places = self.tokens.start_char[self.spots.end - 1] + (self.spot_rows << 32)
        at = np.searchsorted(starts, places, "right") - 1
        at = np.where(np.append(ends, 0)[at] > places, at, -1)
        length = self.tokens.end_char[self.spots.end - 1] - self.tokens.start_char[self.spots.first]
        return at, np.append(ends - starts, 0)[at] > length + 1

    @cached_property
    def is_stop_word(self) -> np.ndarray:
        return _STOP_WORDS.find(self.tokens.key) != ABSENT

    @cached_property
    def content_words(self) -> np.ndarray:
        """The tokens that are words, hashtags or handles, and not stop words."""
        kind = self.tokens.kind
        is_word = (kind <= HASHTAG) | ((kind >= HANDLE) & (kind != URL))
        return np.flatnonzero(is_word & ~self.is_stop_word)

    @cached_property
    def beside(self) -> np.ndarray:
        """Two rows: the token before each spot and the one after it; -1 at the tweet's edge."""
        before, after = self.spots.first - 1, self.spots.end
        before = np.where(before < self.tokens.starts[self.spot_rows], -1, before)
        return np.stack(
            [before, np.where(after < self.tokens.starts[self.spot_rows + 1], after, -1)]
        )


def with_mentions(texts: pa.Array, finder: NameFinder) -> Tweets:
    mentions = [finder.find(chunk.texts.cast(pa.string())) for chunk in Tweets.of(texts).chunks()]
    return Tweets.of(texts, pa.chunked_array(mentions, MENTIONS))


def _whole(array: pa.Array | pa.ChunkedArray) -> pa.Array:
    return array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array
