"""An explanation's steps in order, in columns that fit a terminal."""

from itertools import groupby
from operator import itemgetter

from kb.inspect.queries import Row
from tagger.explain.explanation import Explanation

WINNER = "*"
_LEAST_WEAKNESS_SHOWN = 0.3


def tables(explanation: Explanation) -> dict[str, list[Row]]:
    ngrams = [
        {"n-gram": row["phrase"], **_columns(row, "link_probability", "outcome")}
        for row in explanation.ngrams
    ]
    spans = [
        {"text": row["text"], "": WINNER * row["chosen"]}
        | _rounded(row, "chance", "PER", "ORG", "LOC", "MISC")
        for row in explanation.spans
    ]
    tags = [
        _columns(row, "text", "type", "score", "title", "basis") for row in explanation.mentions
    ]
    types = {
        row["title"]: _columns(row, "title", "type", "keywords", "synsets")
        for row in explanation.mentions
        if row["keywords"] or row["synsets"]
    }
    return {
        "N-grams that the wiki knows": ngrams,
        "Spans that the model takes for names (* chosen)": spans,
        "Candidates (* wins its phrase)": _candidates(explanation.candidates),
        "Tags": tags,
        "Infobox keywords and WordNet classes behind the types": list(types.values()),
        "Names left out": [_columns(row, *row) for row in explanation.left_out],
    }


def _candidates(candidates: list[Row]) -> list[Row]:
    rows = []
    for _, group in groupby(candidates, itemgetter("start_char", "end_char")):
        rivals = sorted(group, key=lambda row: (not row["winner"], -row["belief"]))
        rows += [_candidate(row, rivals[0]) for row in rivals]
    return rows


def _candidate(row: Row, winner: Row) -> Row:
    shown = {
        "phrase": row["phrase"],
        "": WINNER * row["winner"],
        "title": row["title"],
        "type": row["type"] or "concept",
    }
    ranking = _rounded(row, "prior", "rank", "belief")
    if "merits" in row:
        return shown | ranking | {"held back by": _weakness(row, winner)}
    return shown | {"anchor": row["anchor_probability"], "syntax": row["syntax_score"]} | ranking


def _weakness(row: Row, winner: Row) -> str | None:
    """Where a loser falls furthest behind the winner, or what counts most against the winner."""
    standard = {} if row is winner else winner["merits"]
    leads = {name: merit - standard.get(name, 0) for name, merit in row["merits"].items()}
    lead, name = min((lead, name) for name, lead in leads.items() if name != "bias")
    return f"{name.replace('_', ' ')} {lead:.1f}" if lead <= -_LEAST_WEAKNESS_SHOWN else None


def _rounded(row: Row, *names: str) -> Row:
    return {name: round(row[name], 3) for name in names}


def _columns(row: Row, *names: str) -> Row:
    return {name.replace("_", " "): row[name] for name in names}
