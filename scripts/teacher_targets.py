"""Joins the teacher's chances for single tokens with what Wikipedia knows and the teacher lacks."""

import numpy as np

from kb.index import Index
from kb.index.entities import CONCEPT
from kb.index.phrases import IS_REDIRECT, IS_TITLE, UNKNOWN_SHARE
from kb.text import tokens as token
from kb.text.tokens import Tokens
from tagger.names.model import breaks
from tagger.names.network import TagScores
from tagger.names.ngrams import find_ngrams
from tagger.names.tag_chain import OUTSIDE, name_tags, solve_chain

# The chain multiplies the chances of a name's tokens, which are not independent.
TEMPERING = 0.75
LOG_ODDS_OF_A_KNOWN_NAME = 3.0


def teacher_targets(wiki: Index, tokens: Tokens, chances: np.ndarray) -> np.ndarray:
    """The chance of each token's tags, among well-formed taggings."""
    scores = np.log((chances[:, :OUTSIDE] + 1e-7) / (chances[:, OUTSIDE:] + 1e-7)) * TEMPERING
    for first, end, kind in zip(*_known_names(wiki, tokens), strict=True):
        bonus = LOG_ODDS_OF_A_KNOWN_NAME / (end - first)
        scores[np.arange(first, end), name_tags(end - first, kind)] += bonus
    rows = np.flatnonzero(tokens.kind < token.HANDLE)
    targets = np.zeros(chances.shape, np.float32)
    targets[:, OUTSIDE] = 1
    targets[rows] = solve_chain(TagScores(rows, scores[rows]), breaks(tokens)).chance
    return targets


def _known_names(wiki: Index, tokens: Tokens) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Titles of several words that have a type and are written as names."""
    phrases, ngrams = wiki.phrases, find_ngrams(wiki.phrases, tokens, 0.45)
    first, end, phrase = ngrams.spots.where(ngrams.longest)
    likeliest = phrases.candidate_starts[phrase]
    kind = wiki.entities.type[phrases.entity[likeliest]]
    in_tweets = phrases.capitalized_in_tweets[phrase]
    has_capitals = np.minimum(tokens.case[first], tokens.case[end - 1]) > token.LOWER
    is_sure = (
        (kind != CONCEPT)
        & (phrases.flags[likeliest] & (IS_TITLE | IS_REDIRECT) > 0)
        & (phrases.anchor_probability[likeliest] > 0.5)
        & (phrases.table.find(tokens.key[first]) != phrase)  # several words, or run together
        & ((in_tweets > 0.6) | has_capitals & ((in_tweets == UNKNOWN_SHARE) | (in_tweets > 0.3)))
    )
    return first[is_sure], end[is_sure], kind[is_sure]
