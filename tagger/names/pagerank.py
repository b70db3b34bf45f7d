"""PageRank with priors, on a batch of small undirected graphs."""

import math
from typing import NamedTuple

import numpy as np

from kb.kernels import kernel

_TOLERANCE = 1e-5


class Graphs(NamedTuple):
    """Graph i has the nodes node_starts[i]:node_starts[i + 1], and likewise edges."""

    node_starts: np.ndarray
    edge_starts: np.ndarray
    prior: np.ndarray  # by node; at any scale
    left: np.ndarray  # by edge: a node, numbered through the whole batch
    right: np.ndarray
    weight: np.ndarray

    def sum_by_node(self, at_left: np.ndarray, at_right: np.ndarray) -> np.ndarray:
        """Adds up what the edges bring to each of their ends."""
        nodes = len(self.prior)
        return np.bincount(self.left, at_left, nodes) + np.bincount(self.right, at_right, nodes)


def pagerank(graphs: Graphs, damping: float) -> np.ndarray:
    """A walker follows edges in proportion to their weights, and restarts by the priors."""
    return _walk(graphs, graphs.weight, graphs.weight, damping)


def weighted_pagerank(graphs: Graphs, damping: float) -> np.ndarray:
    """Xing and Ghorbani's form, in which a node passes more to its better connected neighbours.

    They weigh a step by the target's share of inlinks times its share of outlinks. Without
    directions both are its share of weighted degree, and the shares' divisor cancels out.
    """
    degree = graphs.sum_by_node(graphs.weight, graphs.weight)
    to_right, to_left = (graphs.weight * degree[end] ** 2 for end in (graphs.right, graphs.left))
    return _walk(graphs, to_right, to_left, damping)


def _walk(graphs: Graphs, to_right: np.ndarray, to_left: np.ndarray, damping: float) -> np.ndarray:
    outgoing = graphs.sum_by_node(to_right, to_left)
    steps = damping * to_right / outgoing[graphs.left], damping * to_left / outgoing[graphs.right]
    # These walks are reversible, so their eigenvalues are real. Momentum then shrinks the error by
    # a known factor in each round, which is far better than the damping.
    shrinks = (1 - math.sqrt(1 - damping**2)) / damping
    rounds = math.ceil(math.log(_TOLERANCE, shrinks))
    rank, earlier, stepped = np.zeros((3, len(graphs.prior)))
    _iterate(graphs, *steps, shrinks**2, rounds, rank, earlier, stepped)
    return rank


@kernel
def _iterate(
    graphs: Graphs,
    to_right: np.ndarray,
    to_left: np.ndarray,
    momentum: float,
    rounds: int,
    rank: np.ndarray,
    earlier: np.ndarray,
    stepped: np.ndarray,
) -> None:
    """Solves rank = prior + steps · rank. Scaled to a sum of one, that is PageRank."""
    for graph in range(len(graphs.node_starts) - 1):
        first, end = graphs.node_starts[graph], graphs.node_starts[graph + 1]
        for _ in range(rounds):
            for edge in range(graphs.edge_starts[graph], graphs.edge_starts[graph + 1]):
                left, right = graphs.left[edge], graphs.right[edge]
                stepped[right] += to_right[edge] * rank[left]
                stepped[left] += to_left[edge] * rank[right]
            for node in range(first, end):
                plain = graphs.prior[node] + stepped[node]
                rank[node], earlier[node] = plain + momentum * (plain - earlier[node]), rank[node]
                stepped[node] = 0
        total = 0.0
        for node in range(first, end):
            rank[node] = max(rank[node], 0)
            total += rank[node]
        for node in range(first, end):
            rank[node] = rank[node] / total if total else 0.0
