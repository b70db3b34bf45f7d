"""Puts names to the arrays that tagging one text produced. Nothing is computed anew."""

from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path

import networkx as nx
import numpy as np
import pyarrow as pa

from kb.errors import TwikifyError
from kb.index import Index
from kb.index.entities import TYPES
from kb.inspect.queries import Row, fetch_rows
from kb.store import Connection, connect
from kb.terminal import check_typed
from kb.text.tokens import HANDLE, HASHTAG
from kb.tweets.text import MAX_TEXT_CHARACTERS
from tagger.names.best import LEAST_CHANCE
from tagger.names.finder import NameFinder, Trace
from tagger.names.pagerank import Graphs
from tagger.names.ranking import WEIGHTS
from tagger.settings import NameSettings

_LEAST_CHANCE_SHOWN = 0.05
_identity = itemgetter("start_char", "text", "title", "type")


@dataclass(frozen=True)
class Explanation:
    text: str
    method: str
    ngrams: list[Row]
    spans: list[Row]  # what the name model took for a possible name; empty if there is no model
    candidates: list[Row]
    mentions: list[Row]  # as `tag` writes them, and the evidence for their links and types
    left_out: list[Row]  # names that the minimum score or an override removed
    syntax_graph: nx.Graph  # of WordNet synsets; empty if the method builds none
    semantic_graph: nx.Graph  # of positions in `candidates`


def explain(text: str, kb: Path, settings: NameSettings) -> Explanation:
    check_typed(text)
    if len(text) > MAX_TEXT_CHARACTERS:
        raise TwikifyError(f"A text has at most {MAX_TEXT_CHARACTERS:,} characters; shorten it.")
    finder = NameFinder(kb, settings)
    trace = finder.trace(pa.array([text], pa.string()))
    candidates = _candidates(trace, finder.index)
    found = _found_names(trace, finder.index)
    with connect(kb, past_lock=True) as con:
        mentions = [
            mention
            | {"basis": _basis(mention, found, candidates)}
            | fetch_rows(con, "inspect/type_evidence", **mention)[0]
            for mention in trace.mentions[0].as_py()
        ]
        syntax_graph = _syntax_graph(con, trace, candidates)
    semantic_graph = _graph(trace.analysis.semantic.graphs, candidates)
    steps = (
        _ngrams(trace),
        _spans(trace),
        candidates,
        mentions,
        _left_out(found, mentions, settings),
    )
    return Explanation(text, settings.method, *steps, syntax_graph, semantic_graph)


def _ngrams(trace: Trace) -> list[Row]:
    ngrams, tokens = trace.analysis.ngrams, trace.tokens
    spots = ngrams.spots
    outcome = np.select(
        [ngrams.longest, ngrams.kept, ngrams.trivial],
        ["kept", "overlaps a longer one", "pruned: number, letter or stop word"],
        "pruned: low link probability",
    )
    columns = {
        "phrase": tokens.text(spots.first, spots.end),
        "start_char": tokens.start_char[spots.first],
        "link_probability": ngrams.link_probability,
        "outcome": outcome,
    }
    return pa.table(columns).to_pylist()


def _spans(trace: Trace) -> list[Row]:
    chain, names, tokens = trace.analysis.chain, trace.analysis.names, trace.tokens
    if chain is None:
        return []
    first, end = chain.likely_spans()
    chances = chain.name_chances(first, end)
    found = set(zip(names.first, names.end, strict=True))
    columns = {
        "text": tokens.text(first, end),
        "start_char": tokens.start_char[first],
        "chance": chances.sum(axis=1),
        **dict(zip(TYPES[1:], chances.T, strict=True)),
        "chosen": [span in found for span in zip(first, end, strict=True)],
    }
    rows = pa.table(columns).to_pylist()
    return [row for row in rows if row["chance"] >= _LEAST_CHANCE_SHOWN]


def _candidates(trace: Trace, index: Index) -> list[Row]:
    analysis, candidates = trace.analysis, trace.analysis.candidates
    spots, size = candidates.spots.where(candidates.spot), len(candidates.entity)
    columns = {
        "phrase": trace.tokens.text(spots.first, spots.end),
        "start_char": trace.tokens.start_char[spots.first],
        "end_char": trace.tokens.end_char[spots.end - 1],
        "title": index.entities.titles(candidates.entity),
        "type": pa.array(TYPES).take(index.entities.type[candidates.entity]),
        "anchor_probability": candidates.anchor_probability,
        "syntax_score": analysis.syntax.score if analysis.syntax else pa.nulls(size),
        "prior": analysis.semantic.graphs.prior,
        "rank": analysis.semantic.rank,
        "belief": analysis.belief,
        "winner": np.isin(np.arange(size), candidates.winners(analysis.belief)),
    }
    if analysis.evidence:
        merits = [WEIGHTS[name] * column for name, column in analysis.evidence.items()]
        columns["merits"] = pa.StructArray.from_arrays(merits, list(analysis.evidence))
    return pa.table(columns).to_pylist()


def _found_names(trace: Trace, index: Index) -> dict[tuple, Row]:
    """The method's names, before the user's minimum score and overrides."""
    names, tokens = trace.analysis.names, trace.tokens
    columns = {
        "start_char": tokens.start_char[names.first],
        "text": tokens.text(names.first, names.end),
        "title": index.entities.titles(names.entity),
        "type": pa.array(TYPES).take(names.type),
        "score": names.score,
        "is_handle": tokens.kind[names.first] == HANDLE,
        "is_added_hashtag": _added_hashtags(trace),
    }
    return {_identity(row): row for row in pa.table(columns).to_pylist()}


def _added_hashtags(trace: Trace) -> np.ndarray:
    """Marks the hashtags that are names by their spelling, where the model's chance fell short."""
    chain, names = trace.analysis.chain, trace.analysis.names
    added = np.zeros(len(names.first), np.bool_)
    if chain is not None:
        added = (trace.tokens.kind[names.first] == HASHTAG) & (names.end - names.first == 1)
        scored = np.flatnonzero(added & np.isin(names.first, chain.token))
        chances = chain.name_chances(names.first[scored], names.end[scored])
        added[scored] = chances.sum(axis=1) < LEAST_CHANCE
    return added


def _basis(mention: Row, found: dict[tuple, Row], candidates: list[Row]) -> str:
    """What gave a mention its link, or left it without."""
    name = found.get(_identity(mention))
    if name is None:
        return "override"
    if name["is_handle"]:
        return "handle"
    if name["is_added_hashtag"]:
        return "hashtag"
    start, end = mention["start_char"], mention["end_char"]
    own = [row for row in candidates if row["start_char"] < end and start < row["end_char"]]
    if mention["title"]:
        has_won = any(row["winner"] and row["title"] == mention["title"] for row in own)
        return "winner" if has_won else "full name in the text"
    return "no candidate fits" if own else "no candidates"


def _left_out(found: dict[tuple, Row], mentions: list[Row], settings: NameSettings) -> list[Row]:
    tagged = set(map(_identity, mentions))
    return [
        {key: name[key] for key in ("text", "title", "type", "score")}
        | {"removed_by": "minimum score" if name["score"] < settings.min_score else "override"}
        for identity, name in found.items()
        if identity not in tagged
    ]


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
