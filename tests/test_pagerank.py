import networkx as nx
import numpy as np
import pytest

from kb.text.arrays import group_starts
from tagger.names.pagerank import Graphs, pagerank, weighted_pagerank


def random_graphs(seed):
    """With isolated nodes, several components and priors of zero."""
    random = np.random.default_rng(seed)
    graphs = [nx.gnp_random_graph(size, 0.15, seed=seed) for size in (1, 12, 0, 40, 3)]
    for graph in graphs:
        for node in graph:
            graph.nodes[node]["prior"] = random.random() * (node % 4 != 3)
        for edge in graph.edges:
            graph.edges[edge]["weight"] = random.uniform(0.1, 1)
    return graphs


def as_batch(graphs):
    whole = nx.disjoint_union_all(graphs)
    left, right, weight = map(np.array, zip(*whole.edges(data="weight"), strict=True))
    return Graphs(
        group_starts(np.array([len(graph) for graph in graphs])),
        group_starts(np.array([len(graph.edges) for graph in graphs])),
        np.array([prior for _, prior in whole.nodes(data="prior")]),
        left,
        right,
        weight,
    )


def networkx_ranks(graphs, damping):
    ranks = [
        nx.pagerank(graph, damping, dict(graph.nodes(data="prior")), max_iter=1000, tol=1e-12)
        for graph in graphs
    ]
    return [rank[node] for rank in ranks for node in sorted(rank)]


def xing_ghorbani(graph):
    directed = graph.to_directed()
    inward, outward = directed.in_degree(weight="weight"), directed.out_degree(weight="weight")
    weights = {
        (source, target): weight
        * (inward[target] / sum(inward[each] for each in directed[source]))
        * (outward[target] / sum(outward[each] for each in directed[source]))
        for source, target, weight in directed.edges(data="weight")
    }
    nx.set_edge_attributes(directed, weights, "weight")
    return directed


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("damping", [0.5, 0.85])
def test_ranks_agree_with_networkx(seed, damping):
    graphs = random_graphs(seed)
    batch = as_batch(graphs)
    assert pagerank(batch, damping) == pytest.approx(networkx_ranks(graphs, damping), abs=1e-4)
    expected = networkx_ranks(map(xing_ghorbani, graphs), damping)
    assert weighted_pagerank(batch, damping) == pytest.approx(expected, abs=1e-4)
