"""NERTUW's second step: the entities that each phrase can mean."""

from typing import NamedTuple

import numpy as np

from kb.index.phrases import MOST_CANDIDATES, Phrases
from kb.text.arrays import group_numbers, group_starts, ranges
from kb.text.matcher import Spots


class Candidates(NamedTuple):
    """Every spot has at least one candidate, and its most linked comes first."""

    spots: Spots
    starts: np.ndarray  # spot i has the candidates starts[i]:starts[i + 1]
    # By candidate:
    spot: np.ndarray
    entity: np.ndarray
    anchor_probability: np.ndarray
    flags: np.ndarray  # whether it came from a title, a redirect or a disambiguation page

    def shares(self, values: np.ndarray) -> np.ndarray:
        """Each candidate's part of its spot's total, or an equal part of a total of zero."""
        values = values + 1e-30
        return values / np.bincount(self.spot, values)[self.spot]

    def greatest(self, values: np.ndarray) -> np.ndarray:
        """For each candidate, the greatest value of its spot."""
        return np.maximum.reduceat(values, self.starts[:-1])[self.spot]

    def winners(self, merit: np.ndarray) -> np.ndarray:
        """Each spot's candidate of greatest merit."""
        best = np.flatnonzero(merit == self.greatest(merit))
        return best[best.searchsorted(self.starts[:-1])]


def find_candidates(
    phrases: Phrases, spots: Spots, most: int | np.ndarray = MOST_CANDIDATES
) -> Candidates:
    firsts = phrases.candidate_starts[spots.phrase]
    sizes = np.minimum(phrases.candidate_starts[spots.phrase + 1] - firsts, most)
    starts, rows = group_starts(sizes), ranges(firsts, sizes)
    return Candidates(
        spots,
        starts,
        group_numbers(starts),
        phrases.entity[rows].astype(np.int64),
        phrases.anchor_probability[rows],
        phrases.flags[rows],
    )
