"""Turns tweets into sparse vectors: the paper's features, and those of the name's surroundings."""

from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc
from scipy import sparse

from kb.kernels import kernel
from kb.text.arrays import group_starts, utf8_buffers
from kb.text.matcher import ABSENT, PhraseTable
from tagger.orgs.tweets import Reading
from tagger.orgs.words import Words

GRAM = 4


class Bags(NamedTuple):
    """Tweet i has the features `keys[starts[i]:starts[i + 1]]`."""

    starts: np.ndarray
    keys: np.ndarray


def context_words(reading: Reading, is_name: np.ndarray) -> Words:
    """The content words, without the tokens that are the name."""
    words = reading.content_words
    words = words[~is_name[words]]
    return Words.of(reading.starts(reading.token_rows[words]), reading.tokens.key[words])


def words_and_grams(reading: Reading) -> Bags:
    """The paper's features: words other than stop words, and each word's character 4-grams."""
    words = reading.content_words
    utf8, offsets = utf8_buffers(pc.utf8_lower(reading.tokens.text(words, words + 1)))
    keys, counts = _words_and_grams(utf8, offsets, reading.tokens.key[words])
    return Bags(group_starts(counts)[reading.starts(reading.token_rows[words])], keys)


def neighbours(reading: Reading) -> Bags:
    """The name as written, and the tokens on each side of it."""
    keys = reading.tokens.key
    before, after = np.where(reading.beside < 0, np.uint64(0), keys[reading.beside])
    return _for_each_spot(reading, before, after, keys[reading.spots.first])


def shapes(reading: Reading) -> Bags:
    """The letter case and kind of the name and of the tokens on each side of it."""
    tokens, first = reading.tokens, reading.spots.first
    beside = tokens.kind[reading.beside] * 16 + tokens.case[reading.beside] * 2
    beside = beside + reading.is_stop_word[reading.beside]
    before, after = np.where(reading.beside < 0, 255, beside)
    return _for_each_spot(reading, before, after, tokens.case[first], tokens.kind[first])


def _for_each_spot(reading: Reading, *values: np.ndarray) -> Bags:
    keys = np.stack([each.astype(np.uint64) for each in values], axis=1)
    keys = keys * np.uint64(8) + np.arange(1, len(values) + 1, dtype=np.uint64)
    return Bags(reading.starts(reading.spot_rows) * len(values), keys.ravel())


class Vocabulary:
    """The features of the tweets that a model learns from, weighted by their rarity."""

    def __init__(self, bags: Bags) -> None:
        table = PhraseTable.with_room_for(len(bags.keys))
        firsts = table.add_keys(bags.keys, np.arange(len(bags.keys)))
        distinct = bags.keys[firsts == np.arange(len(firsts))]
        table = PhraseTable.with_room_for(2 * len(distinct))
        table.add_keys(distinct, np.arange(len(distinct)))
        self._table = table.frozen()
        # The last weight is that of a feature never seen.
        self._weights = np.ones(len(distinct) + 1, np.float32)
        holders = np.bincount(self.vectors(bags).indices, minlength=len(self._weights))
        self._weights += np.log(len(bags.starts) / (1 + holders))

    def vectors(self, bags: Bags) -> sparse.csr_array:
        """Rows of unit length, counting the unknown features, which have no column."""
        rows = _weigh(bags.starts, self._table.find(bags.keys), self._weights)
        return sparse.csr_array(rows, shape=(len(bags.starts) - 1, len(self._weights) - 1))


@kernel
def _words_and_grams(
    utf8: np.ndarray, offsets: np.ndarray, word_keys: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each word's key and its grams' keys, end to end, and how many keys each word has."""
    keys, counts = np.empty(len(utf8), np.uint64), np.empty(len(word_keys), np.int64)
    found = 0
    for word, word_key in enumerate(word_keys):
        first, gram, letters, end = found, np.uint64(0), 0, offsets[word + 1]
        keys[found] = word_key
        found += 1
        for at in range(offsets[word], end):
            if utf8[at] & 0xC0 != 0x80:  # a new letter takes 16 bits, and pushes the oldest out
                gram, letter = gram << np.uint64(64 // GRAM), np.uint64(utf8[at])
                letters += 1
            else:
                letter = (letter << np.uint64(6) | np.uint64(utf8[at] & 0x3F)) & np.uint64(0xFFFF)
            if at + 1 == end or utf8[at + 1] & 0xC0 != 0x80:
                gram |= letter
                if letters >= GRAM:
                    mixed = gram * np.uint64(0x9E3779B97F4A7C15)
                    keys[found] = mixed ^ mixed >> np.uint64(32)
                    found += 1
        counts[word] = found - first
    return keys[:found], counts


@kernel
def _weigh(
    starts: np.ndarray, columns: np.ndarray, weights: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The values, columns and row starts of a matrix in which a repeated feature counts once."""
    values, kept = np.empty(len(columns), np.float32), np.empty(len(columns), np.int32)
    row_starts, last_row = np.zeros(len(starts), np.int32), np.full(len(weights), -1, np.int32)
    found = 0
    for row in range(len(starts) - 1):
        squares = 0.0
        for column in columns[starts[row] : starts[row + 1]]:
            if column == ABSENT:
                squares += weights[-1] ** 2
            elif last_row[column] != row:
                last_row[column], kept[found], values[found] = row, column, weights[column]
                squares += weights[column] ** 2
                found += 1
        scale = 1 / np.sqrt(squares)
        for at in range(row_starts[row], found):
            values[at] *= scale
        row_starts[row + 1] = found
    return values[:found], kept[:found], row_starts
