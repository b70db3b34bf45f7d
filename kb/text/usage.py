"""How often phrases occur in tweets, and how often they are written as names."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kb.text import tokens as token
from kb.text.arrays import group_numbers, group_starts
from kb.text.matcher import span_keys
from kb.text.tokens import Tokens

# How a text uses capitals. Only in ORDINARY text do they mark names.
ALL_LOWER, ORDINARY, HEADLINE, ALL_CAPITALS = range(4)


def writing_styles(tokens: Tokens) -> np.ndarray:
    """The style of the text that each token is in."""
    is_word = (tokens.kind == token.WORD) & (tokens.case != token.NO_CASE)

    def per_text(chosen: np.ndarray) -> np.ndarray:
        so_far = group_starts(chosen & is_word)[tokens.starts]
        return so_far[1:] - so_far[:-1]

    words = per_text(is_word)
    capitalized = per_text(tokens.case > token.LOWER)
    style = (capitalized > 0).astype(np.uint8)
    style[(words >= 5) & (capitalized >= 0.7 * words)] = HEADLINE
    style[(words >= 3) & (per_text(tokens.case >= token.INITIAL) >= 0.7 * words)] = ALL_CAPITALS
    return style[group_numbers(tokens.starts)]


def count_spans(tokens: Tokens, first: np.ndarray, end: np.ndarray) -> pa.Table:
    """One row for each distinct phrase among the runs of tokens `first:end`."""
    last = end - 1
    telling = (writing_styles(tokens)[last] == ORDINARY) & (tokens.kind[last] == token.WORD)
    telling &= (tokens.flags[last] & token.OPENS_SENTENCE == 0) & (tokens.case[last] > 0)
    capitalized = (tokens.case[first] != token.LOWER) & (tokens.case[last] != token.LOWER)

    encoded = pc.dictionary_encode(pa.array(span_keys(tokens, first, end)))
    numbers, size = encoded.indices.to_numpy(), len(encoded.dictionary)
    example = np.empty(size, np.int64)
    example[numbers] = np.arange(len(numbers))
    return pa.table(
        {
            "key": encoded.dictionary,
            "spelling": tokens.text(first[example], end[example]),
            "count": np.bincount(numbers, minlength=size),
            "capitalized": np.bincount(numbers[telling & capitalized], minlength=size),
            "uncapitalized": np.bincount(numbers[telling & ~capitalized], minlength=size),
        }
    )
