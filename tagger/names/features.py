"""What the name model sees of each token, besides its word vector.

Evidence from the knowledge base comes as shares and scaled probabilities, never as counts, so a
model serves wikis of any size. Stored models depend on this numbering: a change needs a new format.
"""

from typing import NamedTuple

import numpy as np

from kb.index import Index
from kb.index.entities import CONCEPT, ROLES, TYPES, Entities
from kb.index.phrases import IS_REDIRECT, IS_TITLE, Phrases
from kb.kernels import kernel
from kb.text.arrays import group_starts
from kb.text.tokens import HANDLE, HAS_DIGIT, HASHTAG, LOWER, OPENS_SENTENCE, Tokens
from kb.text.usage import writing_styles
from tagger.names.lexicon import Lexicon
from tagger.names.ngrams import Ngrams, find_ngrams

LEAST_LINK_PROBABILITY = 0.01  # low, since the model weighs it
UNTYPED_NAME = len(TYPES)  # no type is known, but Wikipedia writes it with capitals
_NAME_CAPITALIZED = 0.8  # the share of its links that shows so
_SORTS = UNTYPED_NAME + 1
_PLACES = 4  # in a phrase: first, inside, last, alone
_COMMONEST_WORDS = 1000
_AFFIXES = 4096
_LINK_PROBABILITY_STEPS = (0.05, 0.2, 0.45, 0.8, 0.98)
_SHARE_STEPS = (0.0, 0.15, 0.4, 0.65, 0.85)  # below the first: unknown
_ROLE_LEVEL = np.searchsorted([20, 60, 110, 170], np.arange(256), side="right")

_sizes: list[int] = []


def _column(values: int) -> int:
    """Adds a feature with this many values. A token may also lack it."""
    _sizes.append(values)
    return len(_sizes) - 1


SHAPE = _column(9 * 6 * 2)
CASE_IN_STYLE = _column(6 * 4 * 2)
WORD = _column(_COMMONEST_WORDS)
LENGTH = _column(12)
PREFIX, SUFFIX, LONG_SUFFIX = (_column(_AFFIXES) for _ in range(3))
# Of the longest known phrase that the token is in:
MATCH = _column(_PLACES * _SORTS)
MATCH_LINK_PROBABILITY = _column(2 * 2 * 6)
MATCH_IN_TWEETS = _column(2 * 2 * 6)
MATCH_SOURCE = _column(2 * _SORTS * 3 * 2)
MATCH_CASE = _column(2 * _SORTS * 3)
MATCH_RIVAL = _column(_SORTS * _SORTS)  # the second likeliest sense, if it is of another sort
NAME_MATCH = _column(_PLACES * _SORTS * 2)  # of the longest that looks like a name
WORD_MATCH = _column(_SORTS * 2)  # of the word on its own
FIRST_ROLE, *_ = [_column(4) for _ in range(ROLES)]  # how typical it is of each kind of title

ABSENT_FEATURE = 0
_FIRST_ID = group_starts(np.array(_sizes)) + 1
FEATURES = int(_FIRST_ID[-1])


class Features(NamedTuple):
    starts: np.ndarray  # by text, as in Tokens
    word: np.ndarray  # by token: a row of the lexicon
    ids: np.ndarray  # a row for each token, a column for each feature
    can_be_named: np.ndarray  # false for handles and addresses


def find_evidence(index: Index, lexicon: Lexicon, tokens: Tokens) -> tuple[Ngrams, Features]:
    ngrams = find_ngrams(index.phrases, tokens, LEAST_LINK_PROBABILITY)
    can_be_named = tokens.kind < HANDLE
    word = np.where(can_be_named, lexicon.rows(tokens.key), -1)
    ids = np.zeros((len(word), len(_sizes)), np.int16)
    _describe_words(tokens, word, writing_styles(tokens), index.name_words.of(tokens.key), ids)
    name_lengths = np.zeros(len(word), np.int8)
    _describe_matches(index.phrases, index.entities, tokens.case, ngrams, name_lengths, ids)
    return ngrams, Features(tokens.starts, word, ids, can_be_named)


def entity_sorts(index: Index, phrase: np.ndarray, entity: np.ndarray) -> np.ndarray:
    """The type of each entity, or UNTYPED_NAME for one that its phrase shows to be no concept."""
    return _sort(index.entities.type[entity], index.phrases.capitalized_in_wiki[phrase])


@kernel
def _sort(kind: np.ndarray, capitalized_in_wiki: np.ndarray) -> np.ndarray:
    return kind + UNTYPED_NAME * ((kind == CONCEPT) & (capitalized_in_wiki > _NAME_CAPITALIZED))


@kernel
def _describe_words(
    tokens: Tokens, word: np.ndarray, style: np.ndarray, roles: np.ndarray, ids: np.ndarray
) -> None:
    for at in range(len(word)):
        kind, case, flags = tokens.kind[at], tokens.case[at], tokens.flags[at]
        _put(ids, at, SHAPE, (kind * 6 + case) * 2 + (flags & HAS_DIGIT > 0))
        _put(ids, at, CASE_IN_STYLE, (case * 4 + style[at]) * 2 + (flags & OPENS_SENTENCE > 0))
        if 0 <= word[at] < _COMMONEST_WORDS:
            _put(ids, at, WORD, word[at])
        elif kind <= HASHTAG:
            start, end = tokens.start_byte[at], tokens.end_byte[at]
            _put(ids, at, LENGTH, min(tokens.end_char[at] - tokens.start_char[at], 12) - 1)
            _put(ids, at, PREFIX, _affix(tokens.utf8, start, min(start + 3, end)))
            _put(ids, at, SUFFIX, _affix(tokens.utf8, max(end - 2, start), end))
            _put(ids, at, LONG_SUFFIX, _affix(tokens.utf8, max(end - 4, start), end))
        for role in range(ROLES if kind <= HASHTAG else 0):
            level = _ROLE_LEVEL[roles[at, role]]
            if level:
                _put(ids, at, FIRST_ROLE + role, level - 1)


@kernel
def _describe_matches(
    phrases: Phrases,
    entities: Entities,
    case: np.ndarray,
    ngrams: Ngrams,
    name_lengths: np.ndarray,
    ids: np.ndarray,
) -> None:
    """`name_lengths` notes for each token the longest name that it is in."""
    for spot, phrase in enumerate(ngrams.spots.phrase):
        if not ngrams.kept[spot]:
            continue
        first, end = ngrams.spots.first[spot], ngrams.spots.end[spot]
        likeliest, in_wiki = phrases.candidate_starts[phrase], phrases.capitalized_in_wiki[phrase]
        entity, flags = phrases.entity[likeliest], phrases.flags[likeliest]
        rival = sort = _sort(entities.type[entity], in_wiki)
        is_sure = phrases.anchor_probability[likeliest] > 0.75
        if not is_sure and likeliest + 1 < phrases.candidate_starts[phrase + 1]:
            rival = _sort(entities.type[phrases.entity[likeliest + 1]], in_wiki)
        is_own_name = flags & (IS_TITLE | IS_REDIRECT) > 0
        source = 2 if flags & IS_TITLE and not entities.qualified[entity] else int(is_own_name)
        is_long, is_name = end - first > 1, sort != CONCEPT
        capital_ends = int(case[first] > LOWER) + int(case[end - 1] > LOWER)
        link = _step(_LINK_PROBABILITY_STEPS, ngrams.link_probability[spot])
        in_tweets = _step(_SHARE_STEPS, phrases.capitalized_in_tweets[phrase])
        # A longer concept, or a song named like an everyday phrase, may hide a name.
        looks_like_name = is_name and (capital_ends == 2 or not 1 <= in_tweets <= 2)

        for at in range(first, end):
            place = 3 if not is_long else 0 if at == first else 2 if at == end - 1 else 1
            if not is_long:
                _put(ids, at, WORD_MATCH, sort * 2 + is_sure)
            if looks_like_name and end - first > name_lengths[at]:
                name_lengths[at] = end - first
                _put(ids, at, NAME_MATCH, (place * _SORTS + sort) * 2 + is_own_name)
            if ngrams.longest[spot]:
                _put(ids, at, MATCH, place * _SORTS + sort)
                _put(ids, at, MATCH_LINK_PROBABILITY, (is_long * 2 + is_name) * 6 + link)
                _put(ids, at, MATCH_IN_TWEETS, (is_long * 2 + is_name) * 6 + in_tweets)
                _put(ids, at, MATCH_SOURCE, ((is_long * _SORTS + sort) * 3 + source) * 2 + is_sure)
                _put(ids, at, MATCH_CASE, (is_long * _SORTS + sort) * 3 + capital_ends)
                if rival != sort:
                    _put(ids, at, MATCH_RIVAL, sort * _SORTS + rival)


@kernel
def _put(ids: np.ndarray, token: int, column: int, value: int) -> None:
    ids[token, column] = _FIRST_ID[column] + value


@kernel
def _step(steps: tuple[float, ...], value: float) -> int:
    passed = 0
    for step in steps:
        passed += value > step
    return passed


@kernel
def _affix(utf8: np.ndarray, start: int, end: int) -> int:
    hashed = 0
    for at in range(start, end):
        hashed = hashed * 263 + (utf8[at] | 0x20)  # ASCII in lower case
    return (hashed * 2654435761 >> 16) % _AFFIXES
