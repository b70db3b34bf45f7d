"""NERTUW's first step: the n-grams that Wikipedia knows, pruned by link probability."""

from typing import NamedTuple

import numpy as np

from kb.index.phrases import Phrases
from kb.text import tokens as token
from kb.text.matcher import ABSENT, MOST_TOKENS, Spots
from kb.text.tokens import Tokens
from tagger.names.spans import without_overlaps


class Ngrams(NamedTuple):
    spots: Spots
    link_probability: np.ndarray
    kept: np.ndarray  # its link probability reaches the threshold
    longest: np.ndarray  # it is kept, and no longer kept n-gram overlaps it


def find_ngrams(phrases: Phrases, tokens: Tokens, threshold: float) -> Ngrams:
    spots = _with_hashtags(phrases, tokens, phrases.table.spot(tokens))
    link_probability = phrases.link_probability[spots.phrase]
    is_number = (spots.end - spots.first == 1) & (tokens.kind[spots.first] == token.NUMBER)
    kept = (link_probability >= threshold) & ~is_number
    first, end = spots.first[kept], spots.end[kept]
    longest = kept.copy()
    longest[kept] = without_overlaps(first, end, end - first)
    return Ngrams(spots, link_probability, kept, longest)


def _with_hashtags(phrases: Phrases, tokens: Tokens, spots: Spots) -> Spots:
    """Reads #barackobama as "barack obama", unless it is better known as one word."""
    hashtags = np.flatnonzero(tokens.kind == token.HASHTAG)
    if not len(hashtags):
        return spots
    as_word = phrases.table.find(tokens.key[hashtags])
    as_words = phrases.run_together.find(tokens.key[hashtags])
    better = (as_word == ABSENT) | (phrases.links[as_words] > phrases.links[as_word])
    split = Spots(hashtags, hashtags + 1, as_words).where(better & (as_words != ABSENT))
    both = Spots(*map(np.concatenate, zip(split, spots, strict=True)))
    _, first_of_each_span = np.unique(both.first * MOST_TOKENS + both.end, return_index=True)
    return both.where(first_of_each_span)
