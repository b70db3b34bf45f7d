"""The features in which `best` learns. The dense ones let a few seeds go far."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from tagger.names.lexicon import NEIGHBOURS, TOPIC
from tagger.names.model import load_model
from tagger.orgs.clues import Evidence
from tagger.orgs.features import (
    Bags,
    Vocabulary,
    context_words,
    neighbours,
    shapes,
    words_and_grams,
)
from tagger.orgs.tweets import Reading
from tagger.orgs.words import unit, weighted_sums

THEMES = 16


class Features(NamedTuple):
    """Blocks of columns, with a row for each tweet. All but the clues have rows of unit length."""

    grams: sparse.csr_array
    neighbours: sparse.csr_array
    shapes: sparse.csr_array
    topics: np.ndarray  # by what its words mean
    company: np.ndarray  # by the tweets that its words occur in, which also tells the language
    word_before: np.ndarray
    clues: np.ndarray
    themes: np.ndarray  # the main differences among the tweets at hand


LENGTHS = {"grams": 0.7, "neighbours": 0.4, "shapes": 0.2, "topics": 0.35, "company": 0.45}
LENGTHS |= {"word_before": 0.25, "clues": 0.22, "themes": 0.55}
THEME_LENGTHS = {"grams": 1.0, "neighbours": 0.55, "shapes": 0.25, "topics": 0.6, "company": 0.5}


class Matrix:
    """Some blocks side by side, each scaled to its length. They are never copied into one."""

    def __init__(self, features: Features, lengths: dict[str, float] = LENGTHS) -> None:
        self._blocks = [getattr(features, name) for name in lengths]
        self._lengths = np.array(list(lengths.values()), np.float32)
        self._cuts = np.cumsum([block.shape[1] for block in self._blocks])

    def times(self, weights: np.ndarray) -> np.ndarray:
        parts = np.split(weights.astype(np.float32, copy=False), self._cuts[:-1])
        scaled = zip(self._blocks, parts, self._lengths, strict=True)
        return np.sum([length * (block @ part) for block, part, length in scaled], axis=0)

    def transposed_times(self, values: np.ndarray) -> np.ndarray:
        values = values.astype(np.float32, copy=False)
        scaled = zip(self._blocks, self._lengths, strict=True)
        return np.concatenate([block.T @ (length * values) for block, length in scaled])

    def rows(self, rows: np.ndarray) -> sparse.csr_array:
        scaled = zip(self._blocks, self._lengths, strict=True)
        return sparse.hstack([sparse.csr_array(b[rows]) * length for b, length in scaled], "csr")


class Space:
    """Learns vocabularies and themes from a sample, without its labels."""

    def __init__(self, sample: Reading, evidence: Evidence) -> None:
        self._evidence = evidence
        bags = _bags(sample)
        self._vocabularies = list(map(Vocabulary, bags))
        plain = self._without_themes(sample, bags)
        self._axes, self._centre = _main_axes(Matrix(plain, THEME_LENGTHS), len(sample))
        self.sample = self._with_themes(plain)

    def features(self, reading: Reading) -> Features:
        return self._with_themes(self._without_themes(reading, _bags(reading)))

    def _without_themes(self, reading: Reading, bags: Sequence[Bags]) -> Features:
        grams, beside, shaped = map(Vocabulary.vectors, self._vocabularies, bags)
        words = context_words(reading, reading.in_name)
        topics = words.topics()
        clues = self._evidence.clues(reading, words, topics)
        return Features(grams, beside, shaped, topics, *_usage(reading), clues, np.empty(0))

    def _with_themes(self, features: Features) -> Features:
        scores = Matrix(features, THEME_LENGTHS).times(self._axes)
        return features._replace(themes=unit(scores - self._centre))


def _bags(reading: Reading) -> list[Bags]:
    return [words_and_grams(reading), neighbours(reading), shapes(reading)]


def _usage(reading: Reading) -> tuple[np.ndarray, np.ndarray]:
    """The company that each tweet's words keep, and the kind of word before its name.

    By the second, "Tom Ford" is like "Harrison Ford".
    """
    lexicon, before = load_model().lexicon, reading.beside[0]
    rows = lexicon.rows(reading.tokens.key)
    alike = np.ones(len(rows), np.float32)
    company = weighted_sums(reading.tokens.starts, rows, alike, lexicon.vectors[:, TOPIC])
    spots = np.flatnonzero((before >= 0) & ~reading.in_name[before])
    row_before = np.full(len(reading), -1)
    row_before[reading.spot_rows[spots]] = rows[before[spots]]
    return unit(company), unit(lexicon.vectors[row_before, NEIGHBOURS].astype(np.float32))


def _main_axes(matrix: Matrix, rows: int) -> tuple[np.ndarray, np.ndarray]:
    """Latent semantic analysis by power iteration: the axes, and the rows' mean along them."""
    scores = np.random.default_rng(0).standard_normal((rows, THEMES + 4), np.float32)
    for _ in range(3):
        scores = matrix.times(matrix.transposed_times(scores - scores.mean(axis=0)))
        scores = np.linalg.qr(scores - scores.mean(axis=0))[0]
    axes = matrix.transposed_times(scores - scores.mean(axis=0))
    spreads, turn = np.linalg.eigh(axes.T @ axes)
    axes = axes @ (turn / np.sqrt(np.maximum(spreads, 1e-4)))[:, -THEMES:]
    return axes, matrix.times(axes).mean(axis=0)
