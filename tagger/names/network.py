"""The small network that scores each token's place in a name.

Each token's word vector and features are summed into one embedding. A linear gate over three
embeddings dismisses most tokens; the rest pass through one hidden layer that sees a wider window.
The kernels take a text at a time in a fixed order, which BLAS would not, so that a text's scores
do not depend on its batch.
"""

from typing import NamedTuple

import numpy as np

from kb.kernels import vector_kernel
from tagger.names.features import ABSENT_FEATURE, FEATURES, Features
from tagger.names.lexicon import WIDTH

REACH = 2  # tokens on each side that the hidden layer sees
GATE_THRESHOLD = -3.0  # the log-odds of being in a name below which a token is dismissed
TAGS = 16  # four places in a name, for each of four types; being outside scores zero


class Weights(NamedTuple):
    projection: np.ndarray  # lexicon columns x embedding
    features: np.ndarray  # feature ids x embedding
    gate: np.ndarray  # 3 tokens x embedding
    gate_bias: np.ndarray  # one number
    hidden: np.ndarray  # (the window's tokens x embedding) x hidden units
    hidden_bias: np.ndarray
    output: np.ndarray  # hidden units x TAGS
    output_bias: np.ndarray


class TagScores(NamedTuple):
    token: np.ndarray  # those that passed the gate
    scores: np.ndarray  # a row of TAGS for each


def weight_shapes(embedding: int, hidden: int) -> list[tuple[int, ...]]:
    """The shape of each of `Weights`, for layers of these sizes."""
    return [
        *[(WIDTH, embedding), (FEATURES, embedding), (3, embedding), (1,)],
        *[((2 * REACH + 1) * embedding, hidden), (hidden,), (hidden, TAGS), (TAGS,)],
    ]


def project_words(weights: Weights, vectors: np.ndarray) -> np.ndarray:
    """Each word's part of the embedding."""
    projected = np.zeros((len(vectors), weights.projection.shape[1]), np.float32)
    _project(vectors, weights.projection, np.empty(vectors.shape[1], np.uint64), projected)
    return projected


def score_tags(weights: Weights, words: np.ndarray, features: Features) -> TagScores:
    """`words` is from `project_words`."""
    size = len(features.word)
    longest = (features.starts[1:] - features.starts[:-1]).max(initial=0)
    embeddings = np.empty((longest + 2 * REACH, words.shape[1]), np.float32)
    scratch = (
        np.empty(len(weights.hidden_bias), np.float32),
        np.empty(len(weights.hidden), np.uint64),
    )
    out = TagScores(np.empty(size, np.int64), np.empty((size, TAGS), np.float32))
    passed = _score_texts(weights, words, features, embeddings, *scratch, out)
    return TagScores(out.token[:passed], out.scores[:passed])


@vector_kernel
def _score_texts(
    weights: Weights,
    words: np.ndarray,
    features: Features,
    embeddings: np.ndarray,
    hidden: np.ndarray,
    active: np.ndarray,
    out: TagScores,
) -> int:
    width, flat, gate = words.shape[1], embeddings.ravel(), weights.gate.ravel()
    passed = 0
    for text in range(len(features.starts) - 1):
        first, end = features.starts[text], features.starts[text + 1]
        _embed(
            weights.features, words, features.word[first:end], features.ids[first:end], embeddings
        )
        for token in range(first, end):
            window = flat[(token - first) * width : (token - first + 2 * REACH + 1) * width]
            log_odds = weights.gate_bias[0] + _dot(window[(REACH - 1) * width :], gate)
            if log_odds <= GATE_THRESHOLD or not features.can_be_named[token]:
                continue
            _copy(weights.hidden_bias, hidden)
            _add_product(window, weights.hidden, active, hidden)
            _rectify(hidden)
            _copy(weights.output_bias, out.scores[passed])
            _add_product(hidden, weights.output, active, out.scores[passed])
            out.token[passed] = token
            passed += 1
    return passed


@vector_kernel
def _embed(
    table: np.ndarray, words: np.ndarray, word: np.ndarray, ids: np.ndarray, embeddings: np.ndarray
) -> None:
    """Writes one text's embeddings, between REACH rows of zeros on each side."""
    for row in range(len(word) + 2 * REACH):
        _copy(words[word[row - REACH] if REACH <= row < len(word) + REACH else -1], embeddings[row])
    inner = embeddings[REACH : REACH + len(word)]
    sum_features(table, ids, inner)
    _rectify(inner.ravel())


@vector_kernel
def sum_features(table: np.ndarray, ids: np.ndarray, embeddings: np.ndarray) -> None:
    """Adds to each token's embedding the rows of its features."""
    for token in range(len(ids)):
        for column in range(ids.shape[1]):
            feature = ids[token, column]
            if feature != ABSENT_FEATURE:
                for unit in range(table.shape[1]):
                    embeddings[token, unit] += table[feature, unit]


@vector_kernel
def _project(vectors: np.ndarray, matrix: np.ndarray, active: np.ndarray, out: np.ndarray) -> None:
    for row in range(len(vectors)):
        _add_product(vectors[row], matrix, active, out[row])


@vector_kernel
def _add_product(
    vector: np.ndarray, matrix: np.ndarray, active: np.ndarray, out: np.ndarray
) -> None:
    """Adds `vector @ matrix` to `out`, skipping the zeros that make up most of `vector`."""
    count = 0
    for row in range(len(vector)):
        active[count] = row
        count += vector[row] != 0
    for at in range(0, count - 3, 4):  # four rows for each pass over `out`
        a, b, c, d = active[at], active[at + 1], active[at + 2], active[at + 3]
        by_a, by_b, by_c, by_d = vector[a], vector[b], vector[c], vector[d]
        for unit in range(len(out)):
            out[unit] += (by_a * matrix[a, unit] + by_b * matrix[b, unit]) + (
                by_c * matrix[c, unit] + by_d * matrix[d, unit]
            )
    for at in range(count - count % 4, count):
        a = active[at]
        by_a = vector[a]
        for unit in range(len(out)):
            out[unit] += by_a * matrix[a, unit]


@vector_kernel
def _dot(values: np.ndarray, weights: np.ndarray) -> float:
    total = np.float32(0)
    for at in range(len(weights)):
        total += values[at] * weights[at]
    return float(total)


@vector_kernel
def _copy(source: np.ndarray, target: np.ndarray) -> None:
    for at in range(len(target)):
        target[at] = source[at]


@vector_kernel
def _rectify(values: np.ndarray) -> None:
    for at in range(len(values)):
        values[at] = max(values[at], np.float32(0))
