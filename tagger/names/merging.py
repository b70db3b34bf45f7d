"""NERTUW's last step: names that Wikipedia lacks are put together from parts that it has."""

import numpy as np

from kb.index import Index
from kb.index.entities import GIVEN_NAME, LOC, PER
from kb.text import tokens as token
from kb.text.arrays import ranges
from kb.text.tokens import Tokens
from kb.text.usage import HEADLINE, writing_styles
from tagger.names.spans import NO_ENTITY, Names

_GIVEN_NAME_SHARE = 0.4 * 255
_COMMON_WORD_CAPITALIZED = 0.5
_SCORE_OF_ASSEMBLED_PERSON = 0.7
_SCORE_OF_MERGED = 0.3


def merge_adjacent(index: Index, tokens: Tokens, names: Names) -> Names:
    return _merge_runs(tokens, _with_unknown_people(index, tokens, names))


def _follows_directly(tokens: Tokens, following: np.ndarray) -> np.ndarray:
    """Whether each token is a plain word that goes on from the word before it."""
    is_plain = (tokens.kind[following] == token.WORD) & (tokens.kind[following - 1] == token.WORD)
    return is_plain & (tokens.flags[following] & token.OPENS_SENTENCE == 0)


def _with_unknown_people(index: Index, tokens: Tokens, names: Names) -> Names:
    """A given name from Wikipedia's titles and a surname make a person without an article."""
    is_capitalized = (tokens.case == token.TITLE) | (tokens.case == token.MIXED)
    given = np.flatnonzero(is_capitalized[:-1] & is_capitalized[1:])
    given = given[_follows_directly(tokens, given + 1)]
    given = given[index.name_words.of(tokens.key[given])[:, GIVEN_NAME] >= _GIVEN_NAME_SHARE]

    phrase = index.phrases.table.find(tokens.key[given + 1])
    capitalized = np.where(phrase < 0, -1, index.phrases.capitalized_in_tweets[phrase])
    is_common = (capitalized >= 0) & (capitalized < _COMMON_WORD_CAPITALIZED)
    in_longer_name = np.zeros(len(tokens.key), np.bool_)
    longer = names.where(names.end - names.first > 1)
    in_longer_name[ranges(longer.first, longer.end - longer.first)] = True
    is_free = ~in_longer_name[given] & ~in_longer_name[given + 1]
    given = given[is_free & ~(is_common & (writing_styles(tokens)[given] >= HEADLINE))]
    given = given[~np.isin(given - 1, given)]

    size = len(given)
    people = Names(
        given,
        given + 2,
        np.full(size, PER, np.uint8),
        np.full(size, NO_ENTITY),
        np.full(size, _SCORE_OF_ASSEMBLED_PERSON),
    )
    return names.where(~np.isin(names.first, [given, given + 1])).together_with(people)


def _merge_runs(tokens: Tokens, names: Names) -> Names:
    """Joins one-word names that stand side by side. They make a new name, which has no link.

    Of different types the last wins, being the head of "Chicago Tribune". Two places stay apart,
    as in "London England", and so do names that are already several words long.
    """
    is_word = names.end - names.first == 1
    is_place = names.type == LOC
    continues = np.zeros(len(names.first) + 1, np.bool_)
    continues[1:-1] = (
        (names.first[1:] == names.end[:-1])
        & _follows_directly(tokens, names.first[1:])
        & (is_word[1:] & is_word[:-1])
        & ~(is_place[1:] & is_place[:-1])
    )
    first, last = names.where(~continues[:-1]), names.where(~continues[1:])
    is_merged = first.first != last.first
    return Names(
        first.first,
        last.end,
        last.type,
        np.where(is_merged, NO_ENTITY, last.entity),
        np.where(is_merged, _SCORE_OF_MERGED, last.score),
    )
