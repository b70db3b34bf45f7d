"""From the scores of single tokens to the chances of whole names.

The tags of a text are weighed as one sequence, among those in which every name is opened, kept
to one type and closed: a conditional random field, solved by the forward-backward algorithm.
"""

from typing import NamedTuple

import numpy as np

from kb.kernels import kernel
from kb.text.matcher import MOST_TOKENS
from tagger.names.network import TAGS, TagScores

FIRST, INSIDE, LAST, ALONE = range(4)  # a tag is 4 * (type - 1) + place
OUTSIDE = TAGS
NAME_TYPES = TAGS // 4
_LEAST_BOUNDARY_CHANCE = 0.1


class Chain(NamedTuple):
    """A row for each token that passed the gate. The others are outside all names."""

    token: np.ndarray
    potential: np.ndarray  # TAGS and OUTSIDE, scaled so that a name's chance is their product
    before: np.ndarray  # the forward weight of no name being open before the token
    after: np.ndarray  # the backward weight of none being open after it
    chance: np.ndarray  # of each of TAGS and OUTSIDE

    def likely_spans(self) -> tuple[np.ndarray, np.ndarray]:
        """Runs of tokens `first:end` whose ends are both plausible."""
        spans = np.empty((2, len(self.token) * MOST_TOKENS), np.int64)
        found = _likely_spans(self.token, self.chance, spans)
        return spans[0, :found], spans[1, :found]

    def name_chances(self, first: np.ndarray, end: np.ndarray) -> np.ndarray:
        """For each run of tokens, the chance that it is a name of each type."""
        chances = np.zeros((len(first), NAME_TYPES))
        _name_chances(self, self.token.searchsorted(first), end - first, chances)
        return chances


def name_tags(length: int, kind: int) -> np.ndarray:
    """The tags of the tokens of one name, whose type is a position in TYPES."""
    places = [ALONE] if length == 1 else [FIRST, *[INSIDE] * (length - 2), LAST]
    return np.add(places, 4 * (kind - 1))


def solve_chain(tags: TagScores, breaks: np.ndarray, allowed: np.ndarray | None = None) -> Chain:
    """No name goes on into a token that `breaks` marks. `allowed` may rule out tags of each row."""
    rows = len(tags.token)
    potential = np.ones((rows, TAGS + 1))
    potential[:, :TAGS] = np.exp(tags.scores.clip(-30, 30))
    if allowed is not None:
        potential *= allowed
    is_last = np.ones(rows, np.bool_)
    is_last[:-1] = (tags.token[1:] != tags.token[:-1] + 1) | breaks[tags.token[1:]]
    chain = Chain(tags.token, potential, np.empty(rows), np.empty(rows), np.empty_like(potential))
    opened = np.zeros((rows + 1, NAME_TYPES))
    _forward(is_last, chain, opened)
    _backward(is_last, chain, opened, np.zeros(NAME_TYPES))
    return chain


@kernel
def _forward(is_last: np.ndarray, chain: Chain, opened: np.ndarray) -> None:
    """`opened` gets the weight of a name of each type being open before each token."""
    potential, closed = chain.potential, 1.0
    for row in range(len(is_last)):
        chain.before[row] = closed
        closes, stays_open = closed * potential[row, OUTSIDE], 0.0
        for kind in range(NAME_TYPES):
            tag, is_open = 4 * kind, opened[row, kind]
            if is_last[row]:
                potential[row, tag + FIRST] = potential[row, tag + INSIDE] = 0
            closes += closed * potential[row, tag + ALONE] + is_open * potential[row, tag + LAST]
            opened[row + 1, kind] = (
                closed * potential[row, tag + FIRST] + is_open * potential[row, tag + INSIDE]
            )
            stays_open += opened[row + 1, kind]
        scale = 1 / (closes + stays_open)
        closed = 1.0 if is_last[row] else closes * scale
        for kind in range(NAME_TYPES):
            opened[row + 1, kind] *= scale
        for tag in range(TAGS + 1):
            potential[row, tag] *= scale


@kernel
def _backward(is_last: np.ndarray, chain: Chain, opened: np.ndarray, goes_on: np.ndarray) -> None:
    """`goes_on` holds the weight of what follows a token, given an open name of each type."""
    potential, chance, closed = chain.potential, chain.chance, 1.0
    for row in range(len(is_last) - 1, -1, -1):
        after = chain.after[row] = 1.0 if is_last[row] else closed
        closed = potential[row, OUTSIDE] * after
        chance[row, OUTSIDE] = chain.before[row] * closed
        for kind in range(NAME_TYPES):
            tag = 4 * kind
            first = potential[row, tag + FIRST] * goes_on[kind]
            inside = potential[row, tag + INSIDE] * goes_on[kind]
            last, alone = potential[row, tag + LAST] * after, potential[row, tag + ALONE] * after
            chance[row, tag + FIRST] = chain.before[row] * first
            chance[row, tag + ALONE] = chain.before[row] * alone
            chance[row, tag + INSIDE] = opened[row, kind] * inside
            chance[row, tag + LAST] = opened[row, kind] * last
            closed += first + alone
            goes_on[kind] = inside + last


@kernel
def _likely_spans(token: np.ndarray, chance: np.ndarray, spans: np.ndarray) -> int:
    found = 0
    for first in range(len(token)):
        if not _may_be(chance, first, FIRST):
            continue
        for last in range(first, min(first + MOST_TOKENS, len(token))):
            if token[last] - token[first] == last - first and _may_be(chance, last, LAST):
                spans[0, found], spans[1, found] = token[first], token[last] + 1
                found += 1
    return found


@kernel
def _may_be(chance: np.ndarray, row: int, end_of_name: int) -> bool:
    total = 0.0
    for tag in range(0, TAGS, 4):
        total += chance[row, tag + end_of_name] + chance[row, tag + ALONE]
    return total > _LEAST_BOUNDARY_CHANCE


@kernel
def _name_chances(chain: Chain, rows: np.ndarray, lengths: np.ndarray, out: np.ndarray) -> None:
    potential = chain.potential
    for span in range(len(rows)):
        first, last = rows[span], rows[span] + lengths[span] - 1
        if last >= len(chain.token) or chain.token[last] - chain.token[first] != last - first:
            continue
        for kind in range(NAME_TYPES):
            tag = 4 * kind
            product = potential[first, tag + ALONE]
            if last > first:
                product = potential[first, tag + FIRST] * potential[last, tag + LAST]
            for row in range(first + 1, last):
                product *= potential[row, tag + INSIDE]
            out[span, kind] = chain.before[first] * product * chain.after[last]
