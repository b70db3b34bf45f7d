"""Stochastic gradient descent for the name model: Adam, with noise and a running average."""

import numpy as np

from kb.kernels import vector_kernel
from kb.text.arrays import group_starts, ranges
from kb.text.tokens import Tokens
from tagger.names.features import ABSENT_FEATURE, MATCH, WORD, Features
from tagger.names.lexicon import SCALE, Lexicon
from tagger.names.model import breaks
from tagger.names.network import REACH, Weights, weight_shapes
from tagger.training.gradients import Batch, add_gradients

EMBEDDING, HIDDEN = 64, 96
TEXTS_PER_STEP = 64
WORD_DROPOUT, FEATURE_DROPOUT, MATCH_DROPOUT, VECTOR_DROPOUT = 0.05, 0.3, 0.1, 0.03
AVERAGED_STEPS = 300
_EPSILON = np.float32(1e-3)
_SPELLING = slice(WORD, MATCH)
_KNOWLEDGE = slice(MATCH, None)


def _random_weights(random: np.random.Generator) -> Weights:
    shapes = weight_shapes(EMBEDDING, HIDDEN)
    weights = Weights(*(np.zeros(shape, np.float32) for shape in shapes))
    for matrix in (weights.projection, weights.hidden, weights.output):
        matrix[:] = random.normal(0, len(matrix) ** -0.5, matrix.shape)
    weights.output_bias[:] = -3
    return weights


class Learner:
    """Weights decay toward those that it starts from, or from scratch toward zero."""

    def __init__(
        self, lexicon: Lexicon, start: Weights | None, random: np.random.Generator
    ) -> None:
        weights = start or _random_weights(random)
        self._home = start or Weights(*map(np.zeros_like, weights))
        self._vectors = lexicon.vectors / np.float32(SCALE)
        self._random = random
        self._weights, self.average = (Weights(*map(np.copy, weights)) for _ in range(2))
        self._gradients, self._momentum, self._variance = (
            Weights(*map(np.zeros_like, weights)) for _ in range(3)
        )
        self._steps = 0
        self._masks: dict[float, np.ndarray] = {}

    def pass_over(
        self, tokens: Tokens, features: Features, target: np.ndarray, rate: float, decay: float
    ) -> None:
        """Learns from each text once, in random order. `target` is as in `Batch`."""
        order, stops = self._random.permutation(len(tokens.starts) - 1), breaks(tokens)
        for start in range(0, len(order), TEXTS_PER_STEP):
            batch = self._batch(features, stops, target, order[start : start + TEXTS_PER_STEP])
            add_gradients(self._weights, batch, self._gradients, self._dropout)
            self._step(rate, decay)

    def _batch(
        self, features: Features, stops: np.ndarray, target: np.ndarray, texts: np.ndarray
    ) -> Batch:
        lengths = features.starts[texts + 1] - features.starts[texts]
        padded_starts = group_starts(lengths + REACH) + REACH
        rows = ranges(padded_starts[:-1], lengths)
        token = np.zeros(padded_starts[-1], np.int64)
        token[rows] = ranges(features.starts[texts], lengths)
        is_token = np.zeros(len(token), np.bool_)
        is_token[rows] = True

        # Names in new tweets are often unknown to the lexicon and the wiki: practise without them.
        word, ids, draw = features.word[token], features.ids[token], self._random.random
        word[(draw(len(word)) < WORD_DROPOUT) & (ids[:, WORD] == ABSENT_FEATURE)] = -1
        ids[:, _SPELLING] *= draw(ids[:, _SPELLING].shape) >= FEATURE_DROPOUT
        ids[rows[(draw(len(texts)) < MATCH_DROPOUT).repeat(lengths)], _KNOWLEDGE] = ABSENT_FEATURE
        vectors = self._vectors[word]
        vectors *= self._dropout(vectors.shape, VECTOR_DROPOUT)
        can_be_named = is_token & features.can_be_named[token]
        return Batch(vectors, ids, is_token, can_be_named, stops[token], target[token])

    def _dropout(self, shape: tuple, rate: float) -> np.ndarray:
        """A mask with a mean of one. It is cut from a long one, as drawing it would cost more."""
        size = shape[0] * shape[1]
        if len(self._masks.get(rate, ())) <= 2 * size:
            kept = self._random.random(8 * size + 1) >= rate
            self._masks[rate] = kept / np.float32(1 - rate)
        start = self._random.integers(len(self._masks[rate]) - size)
        return self._masks[rate][start : start + size].reshape(shape)

    def _step(self, rate: float, decay: float) -> None:
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        newest_share = max(1 / AVERAGED_STEPS, 9 / (self._steps + 10))
        state = self._weights, self._home, self._gradients, self._momentum, self._variance
        for arrays in zip(*state, self.average, strict=True):
            flat = tuple(array.reshape(-1) for array in arrays)
            _adam(flat, np.float32(rate), np.float32(decay), np.float32(newest_share))


@vector_kernel
def _adam(
    state: tuple[np.ndarray, ...],
    rate: np.float32,
    decay: np.float32,
    newest_share: np.float32,
) -> None:
    """One update with decoupled weight decay. It leaves the gradients at zero."""
    weights, home, gradients, momentum, variance, average = state
    for at in range(len(weights)):
        # The offset keeps idle entries from decaying into denormal numbers, which are slow.
        gradient, gradients[at] = gradients[at] + np.float32(1e-12), 0
        momentum[at] += np.float32(0.1) * (gradient - momentum[at])
        variance[at] += np.float32(0.001) * (gradient * gradient - variance[at])
        step = momentum[at] / (np.sqrt(variance[at]) + _EPSILON)
        weights[at] -= rate * (step + decay * (weights[at] - home[at]))
        average[at] += newest_share * (weights[at] - average[at])
