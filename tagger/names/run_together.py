"""@handles and #hashtags that resolve to an entity. They need no context, and so no model."""

import numpy as np

from kb.index import Index
from kb.index.entities import CONCEPT, MISC
from kb.index.phrases import IS_REDIRECT, IS_TITLE
from kb.text.matcher import ABSENT
from kb.text.tokens import HANDLE, HASHTAG, Tokens
from tagger.names.ngrams import split_hashtags
from tagger.names.spans import Names, overlaps

_WELL_KNOWN, _NOT_EVERYDAY = 0.98, 0.45  # link probabilities
_ONE_MEANING, _MAIN_MEANING = 0.9, 0.6  # anchor probabilities
_USUALLY_CAPITALIZED = 0.7
_SCORE_BY_TEMPLATE, _SCORE_BY_NAME = 0.95, 0.6


def with_handles_and_hashtags(index: Index, tokens: Tokens, names: Names) -> Names:
    """Adds those that are a name without its spaces, and handles in a Twitter template."""
    first = np.flatnonzero((tokens.kind == HANDLE) | (tokens.kind == HASHTAG))
    if not len(first):
        return names
    keys, is_handle = tokens.key[first], tokens.kind[first] == HANDLE
    by_template = np.where(is_handle, index.entities.by_handle.find(keys), ABSENT)
    entity = np.where(by_template == ABSENT, _by_name(index, keys, is_handle), by_template)
    score = np.where(by_template == ABSENT, _SCORE_BY_NAME, _SCORE_BY_TEMPLATE)
    found = np.flatnonzero(entity != ABSENT)
    if not len(found):
        return names
    first, entity = first[found], entity[found]
    resolved = Names(first, first + 1, index.entities.type[entity], entity, score[found])
    is_new = ~overlaps(resolved.first, resolved.end, names.first, names.end)
    return names.together_with(resolved.where(is_new & (resolved.type != CONCEPT)))


def _by_name(index: Index, keys: np.ndarray, is_handle: np.ndarray) -> np.ndarray:
    phrases, found = index.phrases, np.full(len(keys), ABSENT)
    phrase = phrases.run_together.find(keys)
    known = np.flatnonzero(phrase != ABSENT)
    phrase, is_handle = phrase[known], is_handle[known]
    is_word = split_hashtags(phrases, keys[known]) == ABSENT
    likeliest = phrases.candidate_starts[phrase]
    entity = phrases.entity[likeliest]
    # Anyone can register a namesake's handle, and any slogan is some song's title.
    must_be_well_known = is_handle | is_word | (index.entities.type[entity] == MISC)
    least_link = np.where(must_be_well_known, _WELL_KNOWN, _NOT_EVERYDAY)
    least_anchor = np.where(is_handle, _ONE_MEANING, _MAIN_MEANING)
    is_sure = (
        (phrases.link_probability[phrase] >= least_link)
        & (phrases.anchor_probability[likeliest] >= least_anchor)
        & (phrases.flags[likeliest] & (IS_TITLE | IS_REDIRECT) > 0)
        & (is_handle | ~is_word | (phrases.capitalized_in_tweets[phrase] >= _USUALLY_CAPITALIZED))
    )
    found[known[is_sure]] = entity[is_sure]
    return found
