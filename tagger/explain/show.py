"""`twikify explain`: an explanation as tables, as JSON or as a page."""

from pathlib import Path

import networkx as nx

from kb.terminal import log, print_json, print_section
from tagger.explain.explanation import explain
from tagger.explain.tables import tables
from tagger.pages.target import check_target
from tagger.settings import NameSettings


def show_explanation(
    text: str,
    kb: Path,
    settings: NameSettings,
    html: Path | None = None,
    json: bool = False,
    *,
    force: bool = False,
) -> None:
    if html:
        check_target(html, force)
    explanation = explain(text, kb, settings)
    if json:
        print_json({name: _as_data(value) for name, value in vars(explanation).items()})
    else:
        for title, rows in tables(explanation).items():
            print_section(title, rows)
        if not explanation.mentions:
            log.info("The text gets no tags.")
    if html:
        from tagger.explain.page import write_explanation  # Matplotlib is slow to import

        by_paper = explanation
        if settings.method != "nertuw":  # which alone builds a syntax graph
            by_paper = explain(text, kb, NameSettings("nertuw"))
        write_explanation(explanation, by_paper.syntax_graph, html)


def _as_data(value: object) -> object:
    return nx.node_link_data(value, edges="edges") if isinstance(value, nx.Graph) else value
