"""Names as runs of tokens, and the choice among runs that overlap."""

from typing import NamedTuple

import numpy as np

from kb.kernels import kernel
from kb.text.arrays import group_numbers, group_starts
from kb.text.tokens import Tokens

NO_ENTITY = -1
# Graphs are made for this many tokens at a time, which bounds the cost of a long post.
WINDOW_TOKENS = 64


class Names(NamedTuple):
    """The names of a batch: runs of tokens `first:end`, in order and not overlapping."""

    first: np.ndarray
    end: np.ndarray
    type: np.ndarray  # a position in TYPES
    entity: np.ndarray  # or NO_ENTITY
    score: np.ndarray

    def where(self, chosen: np.ndarray) -> "Names":
        return Names(*(column[chosen] for column in self))

    def together_with(self, others: "Names") -> "Names":
        joined = Names(*map(np.concatenate, zip(self, others, strict=True)))
        return joined.where(joined.first.argsort())


def without_overlaps(first: np.ndarray, end: np.ndarray, merit: np.ndarray) -> np.ndarray:
    """Chooses runs greedily, by falling merit and then from the left. Returns a mask."""
    chosen = np.zeros(len(first), np.bool_)
    taken = np.zeros(end.max(initial=0), np.bool_)
    _choose(first, end, (-merit).argsort(kind="stable"), taken, chosen)
    return chosen


def overlaps(
    first: np.ndarray, end: np.ndarray, other_first: np.ndarray, other_end: np.ndarray
) -> np.ndarray:
    """Whether each run shares a token with one of the others, which are in order and apart."""
    return other_first.searchsorted(end) > other_end.searchsorted(first, side="right")


def text_numbers(tokens: Tokens, token: np.ndarray) -> np.ndarray:
    """The text that each of some tokens is in."""
    return tokens.starts.searchsorted(token, side="right") - 1


def window_starts(tokens: Tokens) -> np.ndarray:
    """Cuts the tokens into windows of context. A tweet is one window; a long post is several."""
    sizes = tokens.starts[1:] - tokens.starts[:-1]
    if sizes.max(initial=0) <= WINDOW_TOKENS:
        return tokens.starts
    first_window = group_starts(-(-sizes // WINDOW_TOKENS))
    text = group_numbers(first_window)
    starts = tokens.starts[text] + (np.arange(len(text)) - first_window[text]) * WINDOW_TOKENS
    return np.concatenate([starts, tokens.starts[-1:]])


@kernel
def _choose(
    first: np.ndarray, end: np.ndarray, order: np.ndarray, taken: np.ndarray, chosen: np.ndarray
) -> None:
    for run in order:
        free = True
        for token in range(first[run], end[run]):
            free &= not taken[token]
        if free:
            chosen[run] = True
            for token in range(first[run], end[run]):
                taken[token] = True
