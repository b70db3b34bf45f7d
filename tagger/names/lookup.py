"""The phrase under which the knowledge base knows a name that the model has found."""

import functools

import numpy as np
import pyarrow as pa

from kb.index.phrases import Phrases
from kb.kernels import kernel
from kb.text.matcher import ABSENT, Spots, phrase_keys
from kb.text.tokens import CLITIC, Tokens

_EXACT, _WITH_CLITIC, _WITHOUT_MARK, _WITH_ARTICLE, _WITHOUT_TITLE, _NO_FIT = range(6)


def phrases_of_names(
    phrases: Phrases,
    tokens: Tokens,
    spots: Spots,
    first: np.ndarray,
    end: np.ndarray,
    is_person: np.ndarray,
) -> np.ndarray:
    """Each name's phrase, or ABSENT."""
    phrase = np.where(end - first == 1, phrases.run_together.find(tokens.key[first]), ABSENT)
    follows_the = tokens.key[first - 1] == _key_of_the()
    _take_closest_spots(spots, tokens.kind, first, end, follows_the, is_person, phrase)
    return phrase


@functools.cache
def _key_of_the() -> np.uint64:
    return phrase_keys(pa.array(["the"]))[0]


@kernel
def _take_closest_spots(
    spots: Spots,
    kind: np.ndarray,
    firsts: np.ndarray,
    ends: np.ndarray,
    follows_the: np.ndarray,
    is_person: np.ndarray,
    phrase: np.ndarray,
) -> None:
    nearby = 0
    for name in range(len(phrase)):
        first, end, closest = firsts[name], ends[name], _NO_FIT
        while nearby < len(spots.first) and spots.first[nearby] < first - 1:
            nearby += 1
        for spot in range(nearby, len(spots.first)):
            if spots.first[spot] > first + 1:
                break
            shift, fit = (spots.first[spot] - first, spots.end[spot] - end), _NO_FIT
            if shift == (0, 0):
                fit = _EXACT
            elif shift == (0, 1) and kind[end] == CLITIC:  # McDonald for McDonald's
                fit = _WITH_CLITIC
            elif shift == (0, -1) and kind[end - 1] >= CLITIC:  # Apple Inc.
                fit = _WITHOUT_MARK
            elif shift == (-1, 0) and follows_the[name]:  # Beatles
                fit = _WITH_ARTICLE
            elif shift == (1, 0) and is_person[name] and end - first > 2:  # President Barack Obama
                fit = _WITHOUT_TITLE
            if fit < closest:
                closest, phrase[name] = fit, spots.phrase[spot]
