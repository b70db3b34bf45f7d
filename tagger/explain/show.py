"""`twikify explain`: an explanation as tables, as JSON or as a page."""

from pathlib import Path

import networkx as nx

from kb.inspect.queries import Row
from kb.terminal import log, print_json, print_section
from tagger.explain.explanation import Explanation, explain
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
    tables = _tables(explanation)
    if json:
        print_json({name: _as_data(value) for name, value in vars(explanation).items()})
    else:
        for title, rows in tables.items():
            print_section(title, rows)
        if not explanation.mentions:
            log.info("The text gets no tags.")
    if html:
        from tagger.explain.page import write_explanation  # Matplotlib is slow to import

        write_explanation(explanation, tables, html)


def _tables(explanation: Explanation) -> dict[str, list[Row]]:
    """The steps in order, in columns that fit a terminal."""
    ngrams = [
        {
            "n-gram": row["phrase"],
            "link probability": row["link_probability"],
            "outcome": row["outcome"],
        }
        for row in explanation.ngrams
    ]
    candidates = [
        {
            "phrase": row["phrase"],
            "": "*" if row["winner"] else "",
            "title": row["title"],
            "type": row["type"] or "concept",
            "anchor": row["anchor_probability"],
            "syntax": row["syntax_score"],
            **{name: row[name] for name in ("prior", "rank", "belief")},
        }
        for row in explanation.candidates
    ]
    mentions = [
        {name: row[name] for name in ("text", "title", "type", "score", "keywords", "synsets")}
        for row in explanation.mentions
    ]
    return {
        "N-grams that the wiki knows": ngrams,
        "Candidates (* wins its phrase; concepts only give context)": candidates,
        "Tags, and the infobox keywords and synsets behind their types": mentions,
    }


def _as_data(value: object) -> object:
    return nx.node_link_data(value, edges="edges") if isinstance(value, nx.Graph) else value
