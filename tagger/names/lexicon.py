"""What unlabelled tweets tell of each word: where it stands, its topic and its letter case."""

import functools
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from kb.text.matcher import PhraseTable
from kb.text.tokens import tokenize

# The columns of `Lexicon.vectors`.
NEIGHBOURS = slice(0, 64)  # words that stand between the same words are alike here
TOPIC = slice(64, 96)  # words that occur in the same tweets are alike here
HABITS = slice(96, 104)  # frequency and letter case
WIDTH = HABITS.stop
SCALE = 32  # of the stored integers


@dataclass(frozen=True)
class Lexicon:
    words: pa.Array  # the commonest first
    vectors: np.ndarray  # int8; a row for each word, and a last one of zeros for all others

    def rows(self, keys: np.ndarray) -> np.ndarray:
        """The row of each token's key; -1, the row of zeros, for an unknown word."""
        return self._table.find(keys)

    @functools.cached_property
    def _table(self) -> PhraseTable:
        tokens = tokenize(self.words)
        return PhraseTable.of_keys(tokens.key[tokens.starts[:-1]])
