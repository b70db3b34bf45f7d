"""The phrase under which the knowledge base knows a name that the model has found."""

import functools

import numpy as np
import pyarrow as pa

from kb.index.phrases import Phrases
from kb.text import tokens as token
from kb.text.matcher import ABSENT, MOST_TOKENS, Spots, phrase_keys
from kb.text.tokens import Tokens


def phrases_of_names(
    phrases: Phrases,
    tokens: Tokens,
    spots: Spots,
    first: np.ndarray,
    end: np.ndarray,
    is_person: np.ndarray,
) -> np.ndarray:
    """Each name's phrase, or ABSENT."""
    spot_spans = np.append(spots.first * MOST_TOKENS + spots.end, np.iinfo(np.int64).max)
    spot_phrases = np.append(spots.phrase, ABSENT)

    def spotted(first: np.ndarray, end: np.ndarray, possible: np.ndarray | bool) -> np.ndarray:
        span = first * MOST_TOKENS + end
        at = spot_spans.searchsorted(span)
        return np.where(possible & (spot_spans[at] == span), spot_phrases[at], ABSENT)

    phrase = spotted(first, end, True)
    kind = np.append(tokens.kind, token.URL)
    length = end - first
    others = [
        spotted(first, end + 1, kind[end] == token.CLITIC),  # McDonald for McDonald's
        spotted(first, end - 1, (length > 1) & (kind[end - 1] >= token.CLITIC)),  # Apple Inc.
        spotted(first - 1, end, tokens.key[first - 1] == _key_of_the()),  # Beatles
        spotted(first + 1, end, is_person & (length > 2)),  # President Barack Obama
        np.where(length == 1, phrases.run_together.find(tokens.key[first]), ABSENT),  # JayZ
    ]
    for other in others:
        phrase = np.where(phrase == ABSENT, other, phrase)
    return phrase


@functools.cache
def _key_of_the() -> np.uint64:
    return phrase_keys(pa.array(["the"]))[0]
