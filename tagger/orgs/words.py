"""What the dictionary and unlabelled tweets tell of words."""

import functools
import re

import numpy as np
import pyarrow.compute as pc

from kb.text.stop_words import STOP_WORDS
from kb.wordnet import load_wordnet


def words_of(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.lower())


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
