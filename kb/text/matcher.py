"""Finds known phrases in tokenized text.

A phrase is known by its key: a hash of its tokens that ignores letter case, accents, joiners and
the punctuation around it. So "Coca-Cola", "coca cola" and "COCA COLA!" are one phrase.
"""

from typing import NamedTuple

import numpy as np

from kb.kernels import kernel
from kb.text.arrays import Strings
from kb.text.tokens import CLITIC, HANDLE, HASHTAG, JOINER, OPENS_LINE, Tokens, tokenize

ABSENT = -1
MOST_TOKENS = 12  # longer phrases are never matched
_ID_BITS = np.uint64(32)
_ID_MASK = np.uint64(0xFFFFFFFF)


class Spots(NamedTuple):
    """Runs of tokens `first:end` that are phrases, ordered by `first` and then by `end`."""

    first: np.ndarray
    end: np.ndarray
    phrase: np.ndarray

    def where(self, chosen: np.ndarray) -> "Spots":
        return Spots(self.first[chosen], self.end[chosen], self.phrase[chosen])


class PhraseTable(NamedTuple):
    """A hash table from phrase keys to numbers, in flat arrays that can be memory-mapped."""

    slots: np.ndarray  # half of a key and its number plus one; 0 is free
    prefixes: np.ndarray  # a bit for each run of tokens that some longer phrase starts with

    @classmethod
    def with_room_for(cls, phrases: int) -> "PhraseTable":
        return cls(np.zeros(phrases * 3 // 2 + 8, np.uint64), np.zeros(phrases + 8, np.uint8))

    @classmethod
    def of(cls, phrases: Strings) -> "PhraseTable":
        """Numbers the phrases by their position. Of two with one key, the first counts."""
        table = cls.with_room_for(len(phrases))
        table.add(phrases, np.arange(len(phrases)))
        return table.frozen()

    @classmethod
    def of_keys(cls, keys: np.ndarray, numbers: np.ndarray | None = None) -> "PhraseTable":
        """Like `of`, for a table that is only asked to `find`."""
        table = cls.with_room_for(len(keys))._replace(prefixes=np.zeros(1, np.uint8))
        table.add_keys(keys, np.arange(len(keys)) if numbers is None else numbers)
        return table.frozen()

    def frozen(self) -> "PhraseTable":
        """A read-only view, which shares its compiled kernels with memory-mapped tables."""
        views = [array.view() for array in self]
        for view in views:
            view.flags.writeable = False
        return PhraseTable(*views)

    def add(self, phrases: Strings, numbers: np.ndarray) -> np.ndarray:
        """Returns the number that each phrase ends up with; ABSENT if it cannot be matched."""
        tokens = tokenize(phrases)
        keys = _keys(tokens, tokens.starts[:-1], tokens.starts[1:], self.prefixes)
        return self.add_keys(keys, numbers)

    def add_keys(self, keys: np.ndarray, numbers: np.ndarray) -> np.ndarray:
        numbers = numbers.astype(np.int64)
        _insert(self.slots, keys, numbers)
        return numbers

    def find(self, keys: np.ndarray) -> np.ndarray:
        """The number of each key, or ABSENT. A word's key is also its key as a phrase."""
        numbers = np.empty(len(keys), np.int64)
        _find_all(self.slots, keys, numbers)
        return numbers

    def spot(self, tokens: Tokens) -> Spots:
        """Every occurrence of every phrase, overlapping ones too."""
        room = len(tokens.key) * 2
        while True:
            spots = np.empty((3, room), np.int64)
            found = _spot(self.slots, self.prefixes, tokens, spots)
            if found <= room:
                return Spots(*spots[:, :found])
            room = found


def phrase_keys(phrases: Strings) -> np.ndarray:
    """The key of each phrase; 0 if it cannot be matched."""
    tokens = tokenize(phrases)
    return span_keys(tokens, tokens.starts[:-1], tokens.starts[1:])


def span_keys(tokens: Tokens, first: np.ndarray, end: np.ndarray) -> np.ndarray:
    """The key of each run of tokens `first:end`; 0 if it cannot be matched."""
    return _keys(tokens, first, end, np.zeros(1, np.uint8))


def _keys(tokens: Tokens, first: np.ndarray, end: np.ndarray, prefixes: np.ndarray) -> np.ndarray:
    keys = np.zeros(len(first), np.uint64)
    _hash_spans(tokens, first, end, prefixes, keys)
    return keys


@kernel
def _hash_spans(
    tokens: Tokens, firsts: np.ndarray, ends: np.ndarray, prefixes: np.ndarray, keys: np.ndarray
) -> None:
    """Also sets the bits of the spans' prefixes."""
    for span in range(len(keys)):
        first, end = firsts[span], ends[span]
        while first < end and CLITIC <= tokens.kind[first] < HANDLE:
            first += 1
        while first < end and CLITIC < tokens.kind[end - 1] < HANDLE:
            end -= 1
        if not 0 < end - first <= MOST_TOKENS or tokens.kind[first] > HASHTAG:
            continue
        key = tokens.key[first]
        for token in range(first + 1, end):
            if not tokens.flags[token] & JOINER:
                byte, bit = _prefix_bit(key, len(prefixes))
                prefixes[byte] |= bit
                key = _extend(key, tokens.key[token])
        keys[span] = key


@kernel
def _spot(slots: np.ndarray, prefixes: np.ndarray, tokens: Tokens, spots: np.ndarray) -> int:
    """Returns how many spots there are, and writes those that fit."""
    found = 0
    for text in range(len(tokens.starts) - 1):
        text_end = tokens.starts[text + 1]
        for first in range(tokens.starts[text], text_end):
            if tokens.kind[first] > HASHTAG:
                continue
            key = tokens.key[first]
            for last in range(first, min(first + MOST_TOKENS, text_end)):
                if tokens.flags[last] & JOINER:
                    continue
                if last > first:
                    if tokens.kind[last] >= HANDLE or tokens.flags[last] & OPENS_LINE:
                        break
                    key = _extend(key, tokens.key[last])
                phrase = _number(slots[_slot(slots, key)])
                if phrase != ABSENT:
                    if found < spots.shape[1]:
                        spots[0, found], spots[1, found], spots[2, found] = first, last + 1, phrase
                    found += 1
                byte, bit = _prefix_bit(key, len(prefixes))
                if not prefixes[byte] & bit:
                    break
    return found


@kernel
def _insert(slots: np.ndarray, keys: np.ndarray, numbers: np.ndarray) -> None:
    for row, key in enumerate(keys):
        slot = _slot(slots, key)
        if key and not slots[slot]:
            slots[slot] = key << _ID_BITS | np.uint64(numbers[row] + 1)
        numbers[row] = _number(slots[slot])


@kernel
def _find_all(slots: np.ndarray, keys: np.ndarray, numbers: np.ndarray) -> None:
    for row, key in enumerate(keys):
        numbers[row] = _number(slots[_slot(slots, key)])


@kernel
def _slot(slots: np.ndarray, key: np.uint64) -> int:
    """The slot that holds `key`, or the free one where it would go."""
    slot = _place(key, len(slots))
    while slots[slot] and slots[slot] >> _ID_BITS != key & _ID_MASK:
        slot = slot + 1 if slot + 1 < len(slots) else 0
    return slot


@kernel
def _number(slot_content: np.uint64) -> int:
    return int(np.int64(slot_content & _ID_MASK)) - 1


@kernel
def _prefix_bit(key: np.uint64, size: int) -> tuple[int, int]:
    return _place(key, size), 1 << int(np.int64(key & np.uint64(7)))


@kernel
def _place(key: np.uint64, size: int) -> int:
    """Spreads keys evenly over `range(size)`."""
    spread = key * np.uint64(0x9E3779B97F4A7C15) >> _ID_BITS
    return int(np.int64(spread * np.uint64(size) >> _ID_BITS))


@kernel
def _extend(key: np.uint64, token_key: np.uint64) -> np.uint64:
    key = (key ^ key >> np.uint64(29)) * np.uint64(0xBF58476D1CE4E5B9)
    return (key ^ key >> _ID_BITS) + token_key
