"""How often phrases occur in tweets, and how often they are written as names."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kb.kernels import kernel
from kb.text import tokens as token
from kb.text.matcher import span_keys
from kb.text.tokens import Tokens

# How a text uses capitals. Only in ORDINARY text do they mark names.
ALL_LOWER, ORDINARY, HEADLINE, ALL_CAPITALS = range(4)


def writing_styles(tokens: Tokens) -> np.ndarray:
    """The style of the text that each token is in."""
    styles = np.empty(len(tokens.kind), np.uint8)
    _find_styles(tokens.starts, tokens.kind, tokens.case, styles)
    return styles


@kernel
def _find_styles(
    starts: np.ndarray, kind: np.ndarray, case: np.ndarray, styles: np.ndarray
) -> None:
    for text in range(len(starts) - 1):
        words = capitalized = in_capitals = 0
        for at in range(starts[text], starts[text + 1]):
            is_word = kind[at] == token.WORD
            words += is_word & (case[at] != token.NO_CASE)
            capitalized += is_word & (case[at] > token.LOWER)
            in_capitals += is_word & (case[at] >= token.INITIAL)
        style = ORDINARY if capitalized else ALL_LOWER
        if words >= 3 and in_capitals >= 0.7 * words:
            style = ALL_CAPITALS
        elif words >= 5 and capitalized >= 0.7 * words:
            style = HEADLINE
        for at in range(starts[text], starts[text + 1]):
            styles[at] = style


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
