"""PageRank with priors, on a batch of small undirected graphs."""

from typing import NamedTuple

import numpy as np

from kb.kernels import kernel

_TOLERANCE = 1e-5
_MOST_ROUNDS = 100


class Graphs(NamedTuple):
    """Graph i has the nodes node_starts[i]:node_starts[i + 1], and likewise edges."""

    node_starts: np.ndarray
    edge_starts: np.ndarray
    prior: np.ndarray  # by node; at any scale
    left: np.ndarray  # by edge: a node, numbered through the whole batch
    right: np.ndarray
    weight: np.ndarray


def pagerank(graphs: Graphs, damping: float) -> np.ndarray:
    """A walker follows edges in proportion to their weights, and restarts by the priors."""
    return _walk(graphs, graphs.weight, graphs.weight, damping)


def weighted_pagerank(graphs: Graphs, damping: float) -> np.ndarray:
    """Xing and Ghorbani's form, in which a node passes more to its better connected neighbours.

    They weigh a step by the target's share of inlinks times its share of outlinks. Without
    directions both are its share of weighted degree, and the shares' divisor cancels out.
    """
    degree = _sum_by_node(graphs, graphs.weight, graphs.weight)
    to_right, to_left = (graphs.weight * degree[end] ** 2 for end in (graphs.right, graphs.left))
    return _walk(graphs, to_right, to_left, damping)


def _sum_by_node(graphs: Graphs, at_left: np.ndarray, at_right: np.ndarray) -> np.ndarray:
    nodes = len(graphs.prior)
    return np.bincount(graphs.left, at_left, nodes) + np.bincount(graphs.right, at_right, nodes)


def _walk(graphs: Graphs, to_right: np.ndarray, to_left: np.ndarray, damping: float) -> np.ndarray:
    outgoing = _sum_by_node(graphs, to_right, to_left)
    rank, spare = np.empty((2, len(graphs.prior)))
    step_right = damping * to_right / outgoing[graphs.left]
    step_left = damping * to_left / outgoing[graphs.right]
    _iterate(graphs, step_right, step_left, rank, spare)
    return rank


@kernel
def _iterate(
    graphs: Graphs, to_right: np.ndarray, to_left: np.ndarray, rank: np.ndarray, spare: np.ndarray
) -> None:
    """Solves rank = prior + steps · rank. Scaled to a sum of one, that is PageRank."""
    for graph in range(len(graphs.node_starts) - 1):
        first, end = graphs.node_starts[graph], graphs.node_starts[graph + 1]
        for node in range(first, end):
            rank[node] = spare[node] = graphs.prior[node]
        total = 0.0
        for _ in range(_MOST_ROUNDS):
            for edge in range(graphs.edge_starts[graph], graphs.edge_starts[graph + 1]):
                left, right = graphs.left[edge], graphs.right[edge]
                spare[right] += to_right[edge] * rank[left]
                spare[left] += to_left[edge] * rank[right]
            before, total = total, 0.0
            for node in range(first, end):
                rank[node], spare[node] = spare[node], graphs.prior[node]
                total += rank[node]
            if total - before <= _TOLERANCE * total:  # ranks only grow
                break
        for node in range(first, end):
            rank[node] = rank[node] / total if total else 0.0
