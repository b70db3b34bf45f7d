"""Finds retweets and near-duplicates, so that they count once and get one label."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from kb.kernels import kernel
from kb.text.matcher import phrase_keys
from kb.text.tokens import CLITIC, HANDLE, URL, WORD, Tokens

END_WORDS = 6  # near-duplicates open or close with the same few words,
SHARED_WORDS = 0.85  # this much of the shorter one is in the longer one,
LENGTH_RATIO = 0.65  # and it is not much shorter
_RETWEET_MARKS = tuple(phrase_keys(pa.array(["rt", "mt", "via"])))
_WORD_SET_PARTS = 4


class Prints(NamedTuple):
    """Hashes of each tweet. Near-duplicates must also agree on the words beside the name."""

    whole: np.ndarray  # blind to case, punctuation, links and "RT @name"
    opening: np.ndarray  # these are also blind to numbers and to other handles and hashtags
    closing: np.ndarray
    word_set: np.ndarray  # a bit for each word

    @classmethod
    def of(cls, tokens: Tokens, in_name: np.ndarray | None = None) -> "Prints":
        count = len(tokens.starts) - 1
        whole, opening, closing = np.zeros((3, count), np.uint64)
        prints = cls(whole, opening, closing, np.zeros((count, _WORD_SET_PARTS), np.uint64))
        _take_prints(
            tokens, np.zeros(len(tokens.key), bool) if in_name is None else in_name, prints
        )
        return prints


def originals(prints: Prints, seeds: int = 0) -> np.ndarray:
    """For each tweet, the first that it repeats, or itself. The first `seeds` stay apart."""
    rows = np.arange(len(prints.whole))
    same = _first_with_same(prints.whole)
    original = same.copy()
    sizes = np.bitwise_count(prints.word_set).sum(axis=1)
    for keys in (prints.opening, prints.closing):
        earlier = _first_with_same(keys)
        asked = np.flatnonzero(
            (earlier < original) & (same == rows) & (keys != 0) & (rows >= seeds)
        )
        other = earlier[asked]
        shared = np.bitwise_count(prints.word_set[asked] & prints.word_set[other]).sum(axis=1)
        shorter, longer = np.sort([sizes[asked], sizes[other]], axis=0)
        alike = (shared >= SHARED_WORDS * shorter) & (shorter >= LENGTH_RATIO * longer)
        original[asked[alike]] = other[alike]
    while np.any(original[original] != original):
        original = original[original]
    return original


def _first_with_same(keys: np.ndarray) -> np.ndarray:
    _, first, group = np.unique(keys, return_index=True, return_inverse=True)
    return first[group]


@kernel
def _take_prints(tokens: Tokens, in_name: np.ndarray, prints: Prints) -> None:
    words = np.empty(len(tokens.key), np.int64)
    for row in range(len(prints.whole)):
        count, after_mark = 0, False
        for token in range(tokens.starts[row], tokens.starts[row + 1]):
            kind, key = tokens.kind[token], tokens.key[token]
            is_credit = after_mark and kind == HANDLE
            after_mark = kind == WORD and key in _RETWEET_MARKS
            if after_mark or is_credit or kind == URL or CLITIC <= kind < HANDLE:
                continue
            prints.whole[row] = _extend(prints.whole[row], key)
            if kind == WORD or in_name[token]:
                words[count] = token
                count += 1
        if count >= END_WORDS:
            _print_words(tokens.key, in_name, words[:count], prints, row)


@kernel
def _print_words(
    keys: np.ndarray, in_name: np.ndarray, words: np.ndarray, prints: Prints, row: int
) -> None:
    around_name = np.uint64(0)
    for at, word in enumerate(words):
        bit = _extend(np.uint64(0), keys[word]) % np.uint64(64 * _WORD_SET_PARTS)
        prints.word_set[row, bit >> np.uint64(6)] |= np.uint64(1) << (bit & np.uint64(63))
        if in_name[word] and not around_name:
            for beside in words[max(0, at - 1) : at + 2]:
                around_name = _extend(around_name, keys[beside])
    prints.opening[row] = prints.closing[row] = around_name
    for at in range(END_WORDS):
        prints.opening[row] = _extend(prints.opening[row], keys[words[at]])
        prints.closing[row] = _extend(prints.closing[row], keys[words[-1 - at]])


@kernel
def _extend(state: np.uint64, key: np.uint64) -> np.uint64:
    mixed = (state + key) * np.uint64(0x9E3779B97F4A7C15)
    return mixed ^ mixed >> np.uint64(31)
