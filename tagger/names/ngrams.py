"""NERTUW's first step: the n-grams that Wikipedia knows, pruned by link probability."""

import functools
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from kb.index.phrases import Phrases
from kb.text import tokens as token
from kb.text.matcher import ABSENT, MOST_TOKENS, PhraseTable, Spots
from kb.text.stop_words import STOP_WORDS
from kb.text.tokens import Tokens
from tagger.names.spans import without_overlaps


class Ngrams(NamedTuple):
    spots: Spots
    link_probability: np.ndarray
    trivial: np.ndarray  # a bare number, letter or stop word
    kept: np.ndarray  # it is not trivial, and its link probability reaches the threshold
    longest: np.ndarray  # it is kept, and no longer kept n-gram overlaps it


def find_ngrams(phrases: Phrases, tokens: Tokens, threshold: float) -> Ngrams:
    spots = _with_hashtags(phrases, tokens, phrases.table.spot(tokens))
    link_probability = phrases.link_probability[spots.phrase]
    trivial = _is_trivial(tokens, spots)
    kept = (link_probability >= threshold) & ~trivial
    first, end = spots.first[kept], spots.end[kept]
    longest = kept.copy()
    longest[kept] = without_overlaps(first, end, end - first)
    return Ngrams(spots, link_probability, trivial, kept, longest)


def _is_trivial(tokens: Tokens, spots: Spots) -> np.ndarray:
    """Capitals make "US" and "WHO" more than stop words."""
    word = spots.first
    is_letter = tokens.end_char[word] - tokens.start_char[word] == 1
    is_stop_word = _stop_words().find(tokens.key[word]) != ABSENT
    is_stop_word &= tokens.case[word] != token.UPPER
    return (spots.end - word == 1) & (
        is_letter | is_stop_word | (tokens.kind[word] == token.NUMBER)
    )


@functools.cache
def _stop_words() -> PhraseTable:
    return PhraseTable.of(pa.array(sorted(STOP_WORDS)))


def split_hashtags(phrases: Phrases, keys: np.ndarray) -> np.ndarray:
    """Reads #barackobama as "barack obama". ABSENT for one that is better known as one word."""
    as_word, as_words = phrases.table.find(keys), phrases.run_together.find(keys)
    better = (as_word == ABSENT) | (phrases.links[as_words] > phrases.links[as_word])
    return np.where(better, as_words, ABSENT)


def _with_hashtags(phrases: Phrases, tokens: Tokens, spots: Spots) -> Spots:
    hashtags = np.flatnonzero(tokens.kind == token.HASHTAG)
    if not len(hashtags):
        return spots
    split = Spots(hashtags, hashtags + 1, split_hashtags(phrases, tokens.key[hashtags]))
    split = split.where(split.phrase != ABSENT)
    both = Spots(*map(np.concatenate, zip(split, spots, strict=True)))
    _, first_of_each_span = np.unique(both.first * MOST_TOKENS + both.end, return_index=True)
    return both.where(first_of_each_span)
