"""A surname stands for the full name that is in the same text."""

import numpy as np

from kb.index.entities import PER
from kb.text.tokens import Tokens
from tagger.names.spans import Names, text_numbers

_ODD = np.uint64(0x9E3779B97F4A7C15)


def with_surnames_resolved(tokens: Tokens, names: Names) -> Names:
    """Of several people with one surname, the nearest before it is meant, or else the first."""
    is_word = names.end - names.first == 1
    people, words = np.flatnonzero(~is_word & (names.type == PER)), np.flatnonzero(is_word)
    if not (len(people) and len(words)):
        return names
    last_word = tokens.key[names.end - 1] + text_numbers(tokens, names.first).view(np.uint64) * _ODD
    group = np.unique(last_word, return_inverse=True)[1]
    place = group * len(group) + np.arange(len(group))
    people = people[place[people].argsort()]
    following = place[people].searchsorted(place[words])
    before, after = people[(following - 1).clip(0)], people[following.clip(max=len(people) - 1)]
    person = np.where(group[before] == group[words], before, after)
    is_surname = group[person] == group[words]
    meant = np.arange(len(group))
    meant[words[is_surname]] = person[is_surname]
    return names._replace(
        type=names.type[meant],
        entity=names.entity[meant],
        score=np.where(names.type[meant] == names.type, names.score, names.score[meant] / 2),
    )
