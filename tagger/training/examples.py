"""Labelled tweets as tokens with the tags that their labels allow."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from kb.index import Index
from kb.index.entities import TYPES
from kb.text import tokens as token
from kb.text.arrays import group_numbers
from kb.text.tokens import Tokens
from tagger.gold import Gold, GoldName
from tagger.names.features import Features, find_evidence
from tagger.names.lexicon import Lexicon
from tagger.names.tag_chain import OUTSIDE, name_tags

# The shares of tweets that are rewritten in each pass, so that the model cannot lean on case.
LOWER_CASED, UPPER_CASED, TITLE_CASED = 0.15, 0.03, 0.04


class Examples(NamedTuple):
    tokens: Tokens
    allowed: np.ndarray  # a row of tags for each token; several where the labels leave it open


def examples_from(sets: list[Gold]) -> Examples:
    """A set that never uses some type is no evidence against that type."""
    tokens = token.tokenize(pa.array([text for gold in sets for text in gold.texts], pa.string()))
    allowed = np.zeros((len(tokens.key), OUTSIDE + 1), np.bool_)
    text = 0
    for gold in sets:
        used = {name.type for names in gold.names for name in names}
        unlabelled = np.append(np.repeat([kind not in used for kind in TYPES[1:]], 4), True)
        if None in used:
            unlabelled[:OUTSIDE] = False
        for names in gold.names:
            allowed[tokens.starts[text] : tokens.starts[text + 1]] = unlabelled
            _allow_names(tokens, text, names, allowed)
            text += 1
    return Examples(tokens, allowed)


def token_run(tokens: Tokens, text: int, name: GoldName) -> tuple[int, int]:
    """The tokens `first:end` that a name overlaps."""
    start, stop = tokens.starts[text], tokens.starts[text + 1]
    first = start + tokens.end_char[start:stop].searchsorted(name.start, side="right")
    return first, start + tokens.start_char[start:stop].searchsorted(name.end)


def _allow_names(tokens: Tokens, text: int, names: list[GoldName], allowed: np.ndarray) -> None:
    done = 0
    for name in sorted(names, key=lambda name: (name.start, -name.end)):
        first, end = token_run(tokens, text, name)
        if first < done or first >= end:  # nested in the name before, or only spaces
            continue
        done = end
        fits = (tokens.start_char[first], tokens.end_char[end - 1]) == (name.start, name.end)
        has_break = (tokens.flags[first + 1 : end] & token.OPENS_LINE).any()
        if not fits or has_break or (tokens.kind[first:end] >= token.HANDLE).any():
            allowed[first:end] = True  # the model could not give this name, so anything goes
            continue
        allowed[first:end] = False
        for kind in [TYPES.index(name.type)] if name.type else range(1, len(TYPES)):
            allowed[np.arange(first, end), name_tags(end - first, kind)] = True


def noisy_features(
    tokens: Tokens, index: Index, lexicon: Lexicon, random: np.random.Generator
) -> Features:
    """Features as if some of the tweets had been typed in another case."""
    draw = random.random(len(tokens.starts) - 1)[group_numbers(tokens.starts)]
    change = np.searchsorted(np.cumsum([LOWER_CASED, UPPER_CASED, TITLE_CASED]), draw)
    is_letter = tokens.end_char - tokens.start_char == 1
    upper, title = (np.where(is_letter, token.INITIAL, case) for case in (token.UPPER, token.TITLE))
    title = np.where(tokens.case == token.LOWER, title, tokens.case)
    changed = np.choose(change, [token.LOWER, upper, title, tokens.case])
    has_case = (tokens.case != token.NO_CASE) & (tokens.kind <= token.HASHTAG)
    tokens = tokens._replace(case=np.where(has_case, changed, tokens.case).astype(np.uint8))
    return find_evidence(index, lexicon, tokens)[1]
