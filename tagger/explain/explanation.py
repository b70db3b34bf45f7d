"""Puts names to the arrays that tagging one text produced. Nothing is computed anew."""

from dataclasses import dataclass
from pathlib import Path

import networkx as nx
import numpy as np
import pyarrow as pa

from kb.index import Index
from kb.index.entities import TYPES
from kb.inspect.queries import Row, fetch_rows
from kb.store import Connection, connect
from kb.text.tokens import NUMBER
from kb.tweets.text import check_texts
from tagger.names.finder import NameFinder, Trace
from tagger.names.pagerank import Graphs
from tagger.settings import NameSettings


@dataclass(frozen=True)
class Explanation:
    text: str
    method: str
    ngrams: list[Row]
    candidates: list[Row]
    mentions: list[Row]  # as `tag` writes them, and the evidence for their types
    syntax_graph: nx.Graph  # of WordNet synsets; empty if the method builds none
    semantic_graph: nx.Graph  # of positions in `candidates`


def explain(text: str, kb: Path, settings: NameSettings) -> Explanation:
    texts = pa.array([text], pa.string())
    check_texts(pa.chunked_array([texts]))
    finder = NameFinder(kb, settings)
    trace = finder.trace(texts)
    candidates = _candidates(trace, finder.index)
    with connect(kb, past_lock=True) as con:
        mentions = [_with_type_evidence(con, mention) for mention in trace.mentions[0].as_py()]
        syntax_graph = _syntax_graph(con, trace, candidates)
    semantic_graph = _graph(trace.analysis.semantic.graphs, candidates)
    return Explanation(
        text, settings.method, _ngrams(trace), candidates, mentions, syntax_graph, semantic_graph
    )


def _ngrams(trace: Trace) -> list[Row]:
    ngrams, tokens = trace.analysis.ngrams, trace.tokens
    spots = ngrams.spots
    is_number = (spots.end - spots.first == 1) & (tokens.kind[spots.first] == NUMBER)
    outcome = np.select(
        [ngrams.longest, ngrams.kept, is_number],
        ["kept", "overlaps a longer one", "pruned: a bare number"],
        "pruned: low link probability",
    )
    columns = {
        "phrase": tokens.text(spots.first, spots.end),
        "start_char": tokens.start_char[spots.first],
        "link_probability": ngrams.link_probability,
        "outcome": outcome,
    }
    return pa.table(columns).to_pylist()


def _candidates(trace: Trace, index: Index) -> list[Row]:
    analysis, candidates = trace.analysis, trace.analysis.candidates
    spots, size = candidates.spots.where(candidates.spot), len(candidates.entity)
    columns = {
        "phrase": trace.tokens.text(spots.first, spots.end),
        "start_char": trace.tokens.start_char[spots.first],
        "title": index.entities.titles(candidates.entity),
        "type": pa.array(TYPES).take(index.entities.type[candidates.entity]),
        "anchor_probability": candidates.anchor_probability,
        "syntax_score": analysis.syntax.score if analysis.syntax else pa.nulls(size),
        "prior": analysis.semantic.graphs.prior,
        "rank": analysis.semantic.rank,
        "belief": analysis.belief,
        "winner": np.isin(np.arange(size), candidates.winners(analysis.belief)),
    }
    return pa.table(columns).to_pylist()


def _with_type_evidence(con: Connection, mention: Row) -> Row:
    [evidence] = fetch_rows(con, "inspect/type_evidence", **mention)
    return mention | evidence


def _syntax_graph(con: Connection, trace: Trace, candidates: list[Row]) -> nx.Graph:
    syntax = trace.analysis.syntax
    if syntax is None:
        return nx.Graph()
    names = con.sql("SELECT name FROM synsets ORDER BY synset_id").to_arrow_table()["name"]
    nodes = [
        {"synset": name, "rank": rank, "words": [], "titles": []}
        for name, rank in zip(
            names.take(syntax.synset).to_pylist(), syntax.rank.tolist(), strict=True
        )
    ]
    seeds = syntax.seeds
    words = trace.tokens.text(seeds.token, seeds.token + 1).to_pylist()
    for node, candidate, word in zip(seeds.node, seeds.candidate, words, strict=True):
        if candidate < 0:
            nodes[node]["words"].append(word)
        else:
            nodes[node]["titles"].append(candidates[candidate]["title"])
    return _graph(syntax.graphs, nodes)


def _graph(graphs: Graphs, nodes: list[Row]) -> nx.Graph:
    graph = nx.Graph()
    graph.add_nodes_from(enumerate(nodes))
    edges = zip(graphs.left.tolist(), graphs.right.tolist(), graphs.weight.tolist(), strict=True)
    graph.add_weighted_edges_from(edges)
    return graph
