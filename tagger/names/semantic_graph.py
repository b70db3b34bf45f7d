"""NERTUW's fourth step: candidates that Wikipedia's links relate to each other rise together."""

from typing import NamedTuple

import numpy as np

from kb.index import Index
from kb.text.arrays import ranges
from tagger.names.candidates import Candidates
from tagger.names.pagerank import Graphs, weighted_pagerank

DAMPING = 0.5
LEAST_SIMILARITY = 0.3
SIMILARITY_OF_LINKED_ARTICLES = 0.6
_NEIGHBOURS = 6  # a phrase is compared with this many on each side


class SemanticGraphs(NamedTuple):
    graphs: Graphs  # the nodes are the candidates

    @property
    def rank(self) -> np.ndarray:
        return weighted_pagerank(self.graphs, DAMPING)

    def support(self) -> np.ndarray:
        """The priors of each node's neighbours, weighted by relatedness, as a logarithm."""
        graphs = self.graphs
        from_far_ends = (graphs.weight * graphs.prior[end] for end in (graphs.right, graphs.left))
        return np.log1p(graphs.sum_by_node(*from_far_ends))


def rank_by_semantics(
    index: Index, windows: np.ndarray, candidates: Candidates, prior: np.ndarray
) -> SemanticGraphs:
    spot_starts = candidates.spots.first.searchsorted(windows)
    left, right = _pairs(candidates, spot_starts)
    weight = similarity(index, candidates.entity[left], candidates.entity[right])
    related = np.flatnonzero(weight > LEAST_SIMILARITY)
    left, right, node_starts = left[related], right[related], candidates.starts[spot_starts]
    edge_starts = left.searchsorted(node_starts)
    prior = prior.astype(np.float64)
    return SemanticGraphs(Graphs(node_starts, edge_starts, prior, left, right, weight[related]))


def similarity(index: Index, left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """Milne and Witten's relatedness of pairs of entities, or more if one links to the other."""
    related = index.links.linked(left, right) * SIMILARITY_OF_LINKED_ARTICLES
    jaccard = index.links.overlap(left, right)
    some = np.flatnonzero(jaccard)
    if not len(some):
        return related
    sizes = index.entities.inlinks[left[some]] + 1.0, index.entities.inlinks[right[some]] + 1.0
    fewer, more = np.minimum(*sizes), np.maximum(*sizes)
    shared = np.minimum(jaccard[some] / (1 + jaccard[some]) * (fewer + more), fewer)
    distance = np.log(more / shared) / np.log((len(index.entities.type) + 1) / fewer)
    related[some] = np.maximum(related[some], 1 - distance)
    return related


def _pairs(candidates: Candidates, spot_starts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each candidate with those of the next few phrases in its window, repeats aside."""
    spot = candidates.spot
    window_end = spot_starts[spot_starts.searchsorted(spot, side="right")]
    first = candidates.starts[spot + 1]
    sizes = candidates.starts[np.minimum(spot + 1 + _NEIGHBOURS, window_end)] - first
    left, right = np.arange(len(spot)).repeat(sizes), ranges(first, sizes)
    phrase = candidates.spots.phrase[spot]
    differ = phrase[left] != phrase[right]
    return left[differ], right[differ]
