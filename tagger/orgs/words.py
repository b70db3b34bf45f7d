"""What the dictionary and the shipped word vectors tell of words."""

import functools
import re
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kb.kernels import vector_kernel
from kb.text.stop_words import STOP_WORDS
from kb.wordnet import load_wordnet
from tagger.names.lexicon import Lexicon

MEANINGS = Path(__file__).parent.parent / "data" / "meanings.npz"
MEANING_LENGTH = 127  # of each stored vector


def words_of(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", normalize("NFC", name).lower())


def is_everyday(phrase: str) -> bool:
    """Whether all its words are in common use, in lower case, for things that are not names."""
    return _lower_case_words(1).issuperset(words_of(phrase))


def is_dictionary_word(phrase: str) -> bool:
    """Whether it has a meaning in lower case, however rare."""
    return phrase.lower() in _lower_case_words(0)


@functools.cache
def _lower_case_words(least_uses: int) -> frozenset[str]:
    wanted = ~pc.field("capitalized") & (pc.field("tagged") >= least_uses)
    words = load_wordnet().all_words.filter(wanted)
    return STOP_WORDS.union(words["word"].unique().to_pylist())


@functools.cache
def meanings() -> Lexicon:
    """Words of like meaning have like vectors. `scripts/make_meanings.py` makes the file."""
    with np.load(MEANINGS) as arrays:
        words = pa.array(arrays["words"].tobytes().split(b"\n"), pa.string())
        return Lexicon(words, arrays["vectors"])


class Words(NamedTuple):
    """Tweet i has the words `starts[i]:starts[i + 1]`."""

    starts: np.ndarray
    keys: np.ndarray
    rows: np.ndarray  # in `meanings`

    @classmethod
    def of(cls, starts: np.ndarray, keys: np.ndarray) -> "Words":
        return cls(starts, keys, meanings().rows(keys))

    @property
    def rarities(self) -> np.ndarray:
        return _rarities()[self.rows]

    def total(self, values: np.ndarray) -> np.ndarray:
        """Each tweet's sum of a value for each word, in which rare words count more."""
        so_far = np.append(0, np.cumsum(values * self.rarities, dtype=np.float64))
        return np.diff(so_far[self.starts])

    def topics(self) -> np.ndarray:
        """What each tweet is about, as a unit vector."""
        return unit(weighted_sums(self.starts, self.rows, self.rarities, meanings().vectors))


def likeness(rows: np.ndarray, topic: np.ndarray) -> np.ndarray:
    """The cosine of `topic` with each of some rows of `meanings`; 0 for an unknown word."""
    return _dot_products(rows, meanings().vectors, (topic / MEANING_LENGTH).astype(np.float32))


def unit(vectors: np.ndarray) -> np.ndarray:
    """Scales to length 1 along the last axis. Zeros stay zeros."""
    return vectors / (np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None] + 1e-6)


@functools.cache
def _rarities() -> np.ndarray:
    """Near 0 for the 20 commonest words, rising with the logarithm of rank to 1."""
    ranks = np.arange(1, len(meanings().vectors) + 1, dtype=np.float32)
    return np.clip(np.log10(ranks / 20) / 2.5, 0.05, 1)


@vector_kernel
def weighted_sums(
    starts: np.ndarray, rows: np.ndarray, weights: np.ndarray, vectors: np.ndarray
) -> np.ndarray:
    """Each text's sum of the vectors of its words."""
    sums = np.zeros((len(starts) - 1, vectors.shape[1]), np.float32)
    for text in range(len(sums)):
        total = sums[text]
        for word in range(starts[text], starts[text + 1]):
            vector, weight = vectors[rows[word]], weights[word]
            for axis in range(len(total)):
                total[axis] += weight * np.float32(vector[axis])
    return sums


@vector_kernel
def _dot_products(rows: np.ndarray, vectors: np.ndarray, other: np.ndarray) -> np.ndarray:
    products = np.empty(len(rows), np.float32)
    for word, row in enumerate(rows):
        vector, total = vectors[row], np.float32(0)
        for axis in range(len(other)):
            total += np.float32(vector[axis]) * other[axis]
        products[word] = total
    return products
