"""Draws the syntax graph and the semantic graph, as NERTUW's two figures do."""

import heapq
import textwrap
from pathlib import Path

import networkx as nx
import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure

from kb.inspect.queries import Row
from kb.terminal import printable
from tagger.explain.explanation import Explanation
from tagger.explain.tables import tables
from tagger.pages.render import write_page

MOST_NODES = 30  # what one can read in a figure
_PATHS_PER_CLASS = 3
_BOX_INCHES = np.array([1.9, 0.75])
_WORD, _CHOSEN, _OTHER = "#fdebc8", "#bcd5fb", "#eef0f4"


def write_explanation(explanation: Explanation, syntax_graph: nx.Graph, path: Path) -> None:
    syntax = _supporting_paths(syntax_graph)
    semantic = _leading_candidates(explanation.semantic_graph)
    write_page(
        "explanation.html",
        path,
        explanation=explanation,
        tables=tables(explanation),
        colours={"word": _WORD, "chosen": _CHOSEN, "other": _OTHER},
        syntax_nodes=len(syntax),
        all_syntax_nodes=len(syntax_graph),
        syntax_figure=_draw(syntax, {n: _synset_box(syntax.nodes[n]) for n in syntax}),
        semantic_nodes=len(semantic),
        semantic_figure=_draw(semantic, {n: _entity_box(semantic.nodes[n]) for n in semantic}),
    )


def _supporting_paths(graph: nx.Graph) -> nx.Graph:
    """The shortest paths from candidates' synsets to the senses of words: as many as fit."""
    senses = [node for node, words in graph.nodes(data="words") if words]
    classes = [node for node, titles in graph.nodes(data="titles") if titles]
    classes = heapq.nlargest(MOST_NODES, classes, key=lambda node: graph.nodes[node]["rank"])
    paths = []
    for node in classes:
        reached = nx.single_source_shortest_path(graph, node, cutoff=4)
        found = sorted((reached[sense] for sense in senses if sense in reached), key=len)
        paths += found[:_PATHS_PER_CLASS]
    shown: set[int] = set()
    for path in sorted(paths, key=len) + [[node] for node in classes]:
        if len(shown.union(path)) <= MOST_NODES:
            shown.update(path)
    return graph.subgraph(shown)


def _leading_candidates(graph: nx.Graph) -> nx.Graph:
    return graph.subgraph(heapq.nlargest(MOST_NODES, graph, key=lambda n: graph.nodes[n]["belief"]))


def _synset_box(node: Row) -> tuple[str, str]:
    """A synset's label and colour."""
    sources = [f"“{word}”" for word in node["words"]] + node["titles"]
    colour = _CHOSEN if node["titles"] else _WORD if node["words"] else _OTHER
    return _label(node["synset"], ", ".join(dict.fromkeys(sources))), colour


def _entity_box(node: Row) -> tuple[str, str]:
    label = _label(node["title"], f"“{node['phrase']}” {node['belief']:.0%}")
    return label, _CHOSEN if node["winner"] else _OTHER


def _label(*lines: str) -> str:
    return "\n".join(textwrap.fill(printable(line), 26, max_lines=2) for line in lines if line)


def _draw(graph: nx.Graph, boxes: dict[int, tuple[str, str]]) -> Figure | None:
    if not graph:
        return None
    inches = 12, 1.5 + 0.2 * len(graph)
    figure = Figure(figsize=inches)
    axes = figure.add_axes((0.04, 0.02, 0.92, 0.96))
    axes.set_axis_off()
    places = _lay_out(graph, np.array(inches))
    weights = nx.get_edge_attributes(graph, "weight")
    widths = [2 * weight for weight in weights.values()]
    nx.draw_networkx_edges(graph, places, list(weights), widths, "#9aa5b4", ax=axes)
    numbers = {edge: f"{weight:.2f}" for edge, weight in weights.items() if weight < 1}
    axes.update_datalim(list(places.values()))
    axes.autoscale_view()
    with rc_context({"text.parse_math": False}):  # or two dollar signs would make a formula
        nx.draw_networkx_edge_labels(
            graph, places, numbers, 0.4, font_size=8, rotate=False, ax=axes
        )
        for node, (label, colour) in boxes.items():
            box = {"boxstyle": "round,pad=0.35", "facecolor": colour, "edgecolor": "#9aa5b4"}
            x, y = places[node]
            axes.text(x, y, label, size=9, ha="center", va="center", bbox=box)
    return figure


def _lay_out(graph: nx.Graph, inches: np.ndarray) -> dict[int, np.ndarray]:
    # Unconnected nodes count as a few edges apart, which keeps the components side by side.
    hops = dict(nx.all_pairs_shortest_path_length(graph))
    apart = max(max(row.values()) for row in hops.values()) / 2 + 1
    distances = {one: {other: hops[one].get(other, apart) for other in graph} for one in graph}
    places = np.array(list(nx.kamada_kawai_layout(graph, distances).values()))
    places *= 0.8 * inches / _BOX_INCHES / np.maximum(np.ptp(places, axis=0), 0.5)
    for _ in range(100):  # boxes, now of size 1, push each other away until none overlap
        gaps = places[:, None] - places
        overlap = np.maximum(1 - np.abs(gaps).max(axis=2, keepdims=True), 0)
        places += (0.2 * overlap * np.sign(gaps)).sum(axis=1)
    return dict(zip(graph, places, strict=True))
