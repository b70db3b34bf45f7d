"""What the name model sees of each token, besides its word vector.

Evidence from the knowledge base comes as shares and scaled probabilities, never as counts, so a
model serves wikis of any size. Stored models depend on this numbering: a change needs a new format.
"""

import itertools
from typing import NamedTuple

import numpy as np

from kb.index import Index
from kb.index.entities import CONCEPT, ROLES, TYPES
from kb.index.phrases import IS_REDIRECT, IS_TITLE
from kb.kernels import kernel
from kb.text import tokens as token
from kb.text.arrays import group_starts, ranges
from kb.text.matcher import Spots
from kb.text.tokens import Tokens
from kb.text.usage import writing_styles
from tagger.names.lexicon import Lexicon
from tagger.names.ngrams import Ngrams, find_ngrams
from tagger.names.spans import without_overlaps

LEAST_LINK_PROBABILITY = 0.01  # low, since the model weighs it
UNTYPED_NAME = len(TYPES)  # no type is known, but Wikipedia writes it with capitals
_SORTS = UNTYPED_NAME + 1
_PLACES = 4  # in a phrase: first, inside, last, alone
_COMMONEST_WORDS = 1000
_AFFIXES = 4096
_LINK_PROBABILITY_STEPS = np.array([0.05, 0.2, 0.45, 0.8, 0.98], np.float32)
_SHARE_STEPS = np.array([0, 0.15, 0.4, 0.65, 0.85], np.float32)  # below the first: unknown
_ROLE_LEVEL = np.searchsorted([20, 60, 110, 170], np.arange(256), side="right").astype(np.int16)

# How many values each feature has. A token may also lack a feature.
SIZES = {
    "shape": 9 * 6 * 2,
    "case_in_style": 6 * 4 * 2,
    "word": _COMMONEST_WORDS,
    "length": 12,
    "prefix": _AFFIXES,
    "suffix": _AFFIXES,
    "long_suffix": _AFFIXES,
    "match": _PLACES * _SORTS,
    "match_link_probability": 2 * 2 * 6,
    "match_in_tweets": 2 * 2 * 6,
    "match_source": 2 * _SORTS * 3 * 2,
    "match_case": 2 * _SORTS * 3,
    "name_match": _PLACES * _SORTS * 2,
    "word_match": _SORTS * 2,
    **{f"role_{role}": 4 for role in range(ROLES)},
}
COLUMNS = {name: column for column, name in enumerate(SIZES)}
ABSENT_FEATURE = 0
*_starts, FEATURES = itertools.accumulate(SIZES.values(), initial=1)
_FIRST_ID = dict(zip(SIZES, _starts, strict=True))
_FIRST_AFFIX_ID, _FIRST_AFFIX_COLUMN = _FIRST_ID["prefix"], COLUMNS["prefix"]


class Features(NamedTuple):
    starts: np.ndarray  # by text, as in Tokens
    word: np.ndarray  # by token: a row of the lexicon
    ids: np.ndarray  # a row for each token, a column for each of SIZES
    can_be_named: np.ndarray  # false for handles and addresses


def find_evidence(index: Index, lexicon: Lexicon, tokens: Tokens) -> tuple[Ngrams, Features]:
    ngrams = find_ngrams(index.phrases, tokens, LEAST_LINK_PROBABILITY)
    can_be_named = tokens.kind < token.HANDLE
    word = np.where(can_be_named, lexicon.rows(tokens.key), -1)
    ids = np.zeros((len(word), len(SIZES)), np.int16)

    def put(name: str, rows: np.ndarray | slice, values: np.ndarray) -> None:
        ids[rows, COLUMNS[name]] = values + _FIRST_ID[name]

    everywhere, case = slice(None), tokens.case.astype(np.int16)
    has_digit, opens = (tokens.flags & flag > 0 for flag in (token.HAS_DIGIT, token.OPENS_SENTENCE))
    put("shape", everywhere, (tokens.kind * 6 + case) * 2 + has_digit)
    put("case_in_style", everywhere, (case * 4 + writing_styles(tokens)) * 2 + opens)
    is_common = (word >= 0) & (word < _COMMONEST_WORDS)
    put("word", is_common, word[is_common])

    rare = np.flatnonzero((tokens.kind <= token.HASHTAG) & ~is_common)
    put("length", rare, np.minimum(tokens.end_char[rare] - tokens.start_char[rare], 12) - 1)
    _hash_affixes(tokens, rare, ids)
    words = np.flatnonzero(tokens.kind <= token.HASHTAG)
    levels = _ROLE_LEVEL.take(index.name_words.of(tokens.key[words]))
    first_ids = np.arange(ROLES, dtype=np.int16) * 4 + (_FIRST_ID["role_0"] - 1)
    ids[words, COLUMNS["role_0"] :] = (levels + first_ids) * (levels > 0)

    for name, rows, values in _match_features(index, tokens, ngrams):
        put(name, rows, values)
    return ngrams, Features(tokens.starts, word, ids, can_be_named)


def entity_sorts(index: Index, phrase: np.ndarray, entity: np.ndarray) -> np.ndarray:
    """The type of each entity, or UNTYPED_NAME for one that its phrase shows to be no concept."""
    types = index.entities.type[entity].astype(np.int64)
    types[(types == CONCEPT) & (index.phrases.capitalized_in_wiki[phrase] > 0.8)] = UNTYPED_NAME
    return types


def _match_features(
    index: Index, tokens: Tokens, ngrams: Ngrams
) -> list[tuple[str, np.ndarray, np.ndarray]]:
    """For each feature of the known phrases: its name, the tokens that have it and their values."""
    phrases, spots = index.phrases, ngrams.spots.where(ngrams.kept)
    likeliest = phrases.candidate_starts[spots.phrase]
    entity, flags = phrases.entity[likeliest], phrases.flags[likeliest]
    sort = entity_sorts(index, spots.phrase, entity)
    length = spots.end - spots.first
    is_long, is_name = length > 1, sort != CONCEPT
    long_and_name, long_and_sort = is_long * 2 + is_name, is_long * _SORTS + sort

    link = _LINK_PROBABILITY_STEPS.searchsorted(ngrams.link_probability[ngrams.kept])
    in_tweets = _SHARE_STEPS.searchsorted(phrases.capitalized_in_tweets[spots.phrase])
    is_main_title = (flags & IS_TITLE > 0) & ~index.entities.qualified[entity]
    source = np.where(is_main_title, 2, flags & (IS_TITLE | IS_REDIRECT) > 0)
    is_sure = phrases.anchor_probability[likeliest] > 0.75
    capital_ends = np.add(
        *(tokens.case[at] > token.LOWER for at in (spots.first, spots.end - 1)), dtype=int
    )

    longest = np.flatnonzero(ngrams.longest[ngrams.kept])
    rows, spot, place = _tokens_of(spots, longest)
    found = [
        ("match", rows, place * _SORTS + sort[spot]),
        ("match_link_probability", rows, (long_and_name * 6 + link)[spot]),
        ("match_in_tweets", rows, (long_and_name * 6 + in_tweets)[spot]),
        ("match_source", rows, ((long_and_sort * 3 + source) * 2 + is_sure)[spot]),
        ("match_case", rows, (long_and_sort * 3 + capital_ends)[spot]),
        ("word_match", spots.first[~is_long], (sort * 2 + is_sure)[~is_long]),
    ]
    # A longer concept, or a song named like an everyday phrase, may hide a name.
    is_everyday = (in_tweets == 1) | (in_tweets == 2)
    names = np.flatnonzero(is_name & (~is_everyday | (capital_ends == 2)))
    names = names[without_overlaps(spots.first[names], spots.end[names], length[names])]
    rows, spot, place = _tokens_of(spots, names)
    return [*found, ("name_match", rows, (place * _SORTS + sort[spot]) * 2 + (source[spot] > 0))]


def _tokens_of(spots: Spots, chosen: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The tokens of the chosen spots, with each one's spot and its place in it."""
    lengths = spots.end[chosen] - spots.first[chosen]
    starts = group_starts(lengths)
    place = np.ones(starts[-1], np.int64)
    place[starts[:-1]] = 0
    place[starts[1:] - 1] = 2 + (lengths == 1)
    return ranges(spots.first[chosen], lengths), chosen.repeat(lengths), place


@kernel
def _hash_affixes(tokens: Tokens, rows: np.ndarray, ids: np.ndarray) -> None:
    for row in rows:
        start, end = tokens.start_byte[row], tokens.end_byte[row]
        affixes = (
            (start, min(start + 3, end)),
            (max(end - 2, start), end),
            (max(end - 4, start), end),
        )
        for which, (first, last) in enumerate(affixes):
            hashed = 0
            for at in range(first, last):
                hashed = hashed * 263 + (tokens.utf8[at] | 0x20)  # ASCII in lower case
            bucket = (hashed * 2654435761 >> 16) % _AFFIXES
            ids[row, _FIRST_AFFIX_COLUMN + which] = _FIRST_AFFIX_ID + which * _AFFIXES + bucket
