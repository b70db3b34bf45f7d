"""One step's gradients, by backpropagation through the network of tagger.names.network."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from kb.kernels import vector_kernel
from tagger.names.features import ABSENT_FEATURE
from tagger.names.network import GATE_THRESHOLD, REACH, TagScores, Weights, sum_features
from tagger.names.tag_chain import OUTSIDE, solve_chain

EMBEDDING_DROPOUT, HIDDEN_DROPOUT = 0.1, 0.1
GATE_LOSS = 0.3
_WINDOW = np.arange(-REACH, REACH + 1)


class Batch(NamedTuple):
    """Tokens of several texts, with REACH rows of padding around each text."""

    vectors: np.ndarray
    ids: np.ndarray
    is_token: np.ndarray  # not padding
    can_be_named: np.ndarray
    breaks: np.ndarray
    # By tag: whether the labels allow it or, as numbers, the chance that a teacher gives it.
    target: np.ndarray


def add_gradients(
    weights: Weights,
    batch: Batch,
    gradients: Weights,
    dropout: Callable[[tuple, float], np.ndarray],
) -> None:
    """Of the negative log-likelihood of the target, for both the tags and the gate."""
    embedded = batch.vectors @ weights.projection
    sum_features(weights.features, batch.ids, embedded)
    passes = (embedded > 0) * dropout(embedded.shape, EMBEDDING_DROPOUT)
    passes[~batch.is_token] = 0
    embedded *= passes

    votes = embedded @ weights.gate.T
    gate = weights.gate_bias + np.roll(votes[:, 0], 1) + votes[:, 1] + np.roll(votes[:, 2], -1)
    is_needed = batch.target[:, OUTSIDE] < 0.98
    rows = np.flatnonzero(batch.can_be_named & (is_needed | (gate > GATE_THRESHOLD - 1.5)))
    windows = embedded[rows[:, None] + _WINDOW].reshape(len(rows), len(weights.hidden))
    hidden = windows @ weights.hidden + weights.hidden_bias
    hidden_passes = (hidden > 0) * dropout(hidden.shape, HIDDEN_DROPOUT)
    hidden *= hidden_passes
    tags = TagScores(rows, hidden @ weights.output + weights.output_bias)

    wanted = batch.target[rows]
    if wanted.dtype == np.bool_:
        wanted = solve_chain(tags, batch.breaks, wanted).chance
    by_tags = (solve_chain(tags, batch.breaks).chance - wanted)[:, :OUTSIDE].astype(np.float32)
    by_gate = expit(gate)
    by_gate[rows] -= 1 - wanted[:, OUTSIDE]
    by_gate *= batch.can_be_named * np.float32(GATE_LOSS)
    by_votes = np.column_stack([np.roll(by_gate, -1), by_gate, np.roll(by_gate, 1)])

    by_hidden = by_tags @ weights.output.T * hidden_passes
    by_embedded = by_votes @ weights.gate
    by_windows = (by_hidden @ weights.hidden.T).reshape(len(rows), len(_WINDOW), embedded.shape[1])
    for place, offset in enumerate(_WINDOW):
        by_embedded[rows + offset] += by_windows[:, place]
    by_embedded *= passes

    gradients.output[:] += hidden.T @ by_tags
    gradients.output_bias[:] += by_tags.sum(axis=0)
    gradients.hidden[:] += windows.T @ by_hidden
    gradients.hidden_bias[:] += by_hidden.sum(axis=0)
    gradients.gate[:] += by_votes.T @ embedded
    gradients.gate_bias[:] += by_gate.sum()
    gradients.projection[:] += batch.vectors.T @ by_embedded
    _spread_to_features(batch.ids, by_embedded, gradients.features)


@vector_kernel
def _spread_to_features(ids: np.ndarray, by_embedded: np.ndarray, table: np.ndarray) -> None:
    for token in range(len(ids)):
        for feature in ids[token]:
            if feature != ABSENT_FEATURE:
                for unit in range(table.shape[1]):
                    table[feature, unit] += by_embedded[token, unit]
