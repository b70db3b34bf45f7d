"""Label propagation with clamped seeds (Zhu and Ghahramani 2002) on a nearest-neighbour graph."""

import numpy as np
from scipy import sparse

from kb.kernels import kernel

NEIGHBOURS = 10
SIGMA = 0.45
# A feature leads to at most this many nodes, those where it weighs most, so that finding a tweet's
# neighbours costs the same however large the graph is.
NODES_PER_FEATURE = 64
# Every node also has one faint edge to a node that holds its prior. It settles the components that
# no seed reaches, and makes the iteration converge at a known rate.
PRIOR_EDGE = 0.003
TOLERANCE = 1e-5
MAX_ITERATIONS = 1000
SPREADING_STEPS = 5


@kernel
def _nearest(starts, columns, values, node_starts, nodes, node_values, node_count, count):  # type: ignore[no-untyped-def]
    """For each row, the `count` nodes of the largest dot product; unused places hold 0."""
    best_nodes = np.zeros((len(starts) - 1, count), np.int32)
    best = np.zeros((len(starts) - 1, count), np.float32)
    sums = np.zeros(node_count, np.float32)
    touched = np.empty(node_count + 1, np.int32)
    for row in range(len(starts) - 1):
        found = 0
        for at in range(starts[row], starts[row + 1]):
            for posting in range(node_starts[columns[at]], node_starts[columns[at] + 1]):
                node = nodes[posting]
                touched[found] = node
                found += sums[node] == 0
                sums[node] += values[at] * node_values[posting]
        for node in touched[:found]:
            place = count
            while place > 0 and best[row, place - 1] < sums[node]:
                place -= 1
                if place + 1 < count:
                    best[row, place + 1] = best[row, place]
                    best_nodes[row, place + 1] = best_nodes[row, place]
            if place < count:
                best[row, place], best_nodes[row, place] = sums[node], node
            sums[node] = 0
    return best_nodes, best


class Neighbours:
    """Finds the most similar nodes. Rows have unit length and positive values."""

    def __init__(self, nodes: sparse.csr_array) -> None:
        self.nodes = nodes
        postings = nodes.tocsc()
        for feature in np.flatnonzero(np.diff(postings.indptr) > NODES_PER_FEATURE):
            values = postings.data[postings.indptr[feature] : postings.indptr[feature + 1]]
            values[np.argsort(-values, kind="stable")[NODES_PER_FEATURE:]] = 0
        postings.eliminate_zeros()
        self._postings = (postings.indptr, postings.indices, postings.data, nodes.shape[0])

    def nearest(self, rows: sparse.csr_array, count: int) -> tuple[np.ndarray, np.ndarray]:
        """Each row's nearest nodes and their cosines, which are 0 in unused places."""
        return _nearest(rows.indptr, rows.indices, rows.data, *self._postings, count)

    def as_edges(self, nodes: np.ndarray, weights: np.ndarray) -> sparse.csr_array:
        starts = np.arange(0, weights.size + 1, weights.shape[1])
        shape = (len(nodes), self.nodes.shape[0])
        return sparse.csr_array((weights.ravel(), nodes.ravel(), starts), shape=shape)

    def edges(self, rows: sparse.csr_array, count: int = NEIGHBOURS) -> sparse.csr_array:
        """Edge weights from each row to its nearest nodes."""
        nodes, cosines = self.nearest(rows, count)
        # The paper prints exp(-cos²/σ²), which falls as tweets get closer; it means 1 - cos.
        return self.as_edges(nodes, np.exp(-((1 - cosines) ** 2) / SIGMA**2) * (cosines > 0))

    def graph(self) -> sparse.csr_array:
        """The symmetric graph among the nodes, without loops."""
        edges = self.edges(self.nodes, NEIGHBOURS + 1)
        edges.data[edges.indices == np.repeat(np.arange(edges.shape[0]), NEIGHBOURS + 1)] = 0
        edges.eliminate_zeros()
        return edges.maximum(edges.T).tocsr()


def neighbours_mean(edges: sparse.csr_array, chances: np.ndarray, prior: float) -> np.ndarray:
    """One step of propagation; it also labels tweets that are not in the graph."""
    return (edges @ chances + PRIOR_EDGE * prior) / (edges.sum(axis=1) + PRIOR_EDGE)


def propagate(graph: sparse.csr_array, labels: np.ndarray, prior: float) -> np.ndarray:
    """Each node's chance of being positive. `labels` is +1, -1, or 0 for unlabelled."""
    seeds = labels != 0
    chances = np.where(seeds, labels > 0, prior)
    degrees = graph.sum(axis=1) + PRIOR_EDGE
    for _ in range(MAX_ITERATIONS):
        spread = np.where(seeds, chances, (graph @ chances + PRIOR_EDGE * prior) / degrees)
        change, chances = np.abs(spread - chances).max(), spread
        if change < TOLERANCE:
            break
    return chances


def spread(
    graph: sparse.csr_array, own: np.ndarray, own_edge: float, clamped: np.ndarray | None = None
) -> np.ndarray:
    """Propagation in which each node has a value, or a row of them, and an edge back to that."""
    pull = (1 / (graph.sum(axis=1) + own_edge)).astype(np.float32)
    if clamped is not None:
        pull[clamped] = 0
    steps = sparse.diags_array(pull) @ graph
    kept = ((1 - steps.sum(axis=1)) * own.T).T
    values = own
    for _ in range(SPREADING_STEPS):
        values = steps @ values + kept
    return values
