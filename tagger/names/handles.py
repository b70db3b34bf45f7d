"""The @handles that resolve to an entity. Most belong to private people, and are left out."""

import numpy as np

from kb.index import Index
from kb.index.entities import CONCEPT
from kb.index.phrases import IS_REDIRECT, IS_TITLE, Phrases
from kb.text import tokens as token
from kb.text.matcher import ABSENT
from kb.text.tokens import Tokens
from tagger.names.spans import Names

# Anyone can register a name, so the name must be well known and mean one thing.
_LEAST_LINK_PROBABILITY = 0.98
_LEAST_ANCHOR_PROBABILITY = 0.9
_SCORE_BY_TEMPLATE, _SCORE_BY_NAME = 0.95, 0.8


def with_handles(index: Index, tokens: Tokens, names: Names) -> Names:
    """Adds those that an article's Twitter template has, or that are a name without its spaces."""
    handles = np.flatnonzero(tokens.kind == token.HANDLE)
    if not len(handles):
        return names
    by_template = index.entities.by_handle.find(tokens.key[handles])
    entity = by_template.copy()
    unclaimed = np.flatnonzero(by_template == ABSENT)
    entity[unclaimed] = _by_name(index.phrases, tokens.key[handles[unclaimed]])
    found = np.flatnonzero(entity != ABSENT)
    score = np.where(by_template[found] == ABSENT, _SCORE_BY_NAME, _SCORE_BY_TEMPLATE)
    first, entity = handles[found], entity[found]
    resolved = Names(first, first + 1, index.entities.type[entity], entity, score)
    return names.together_with(resolved.where(resolved.type != CONCEPT))


def _by_name(phrases: Phrases, keys: np.ndarray) -> np.ndarray:
    phrase = phrases.run_together.find(keys)
    known = np.flatnonzero(phrase != ABSENT)
    likeliest = phrases.candidate_starts[phrase[known]]
    is_sure = (
        (phrases.link_probability[phrase[known]] >= _LEAST_LINK_PROBABILITY)
        & (phrases.anchor_probability[likeliest] >= _LEAST_ANCHOR_PROBABILITY)
        & (phrases.flags[likeliest] & (IS_TITLE | IS_REDIRECT) > 0)
    )
    entity = np.full(len(keys), ABSENT)
    entity[known[is_sure]] = phrases.entity[likeliest[is_sure]]
    return entity
