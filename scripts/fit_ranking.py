"""Fits and scores the ranking of links: python scripts/fit_ranking.py DATA KB

Names are given by the labels, so that only the ranking is measured. Prints the weights for
tagger/names/ranking.py, fitted to the training split, and an ablation on every split.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from scipy.optimize import minimize

from kb.index import open_index
from kb.index.entities import CONCEPT, resolve_titles
from kb.store import connect
from kb.terminal import print_rows
from kb.text.tokens import tokenize
from tagger.gold import is_at_handle, read_gold
from tagger.names import ranking
from tagger.names.candidates import Candidates
from tagger.names.features import find_evidence
from tagger.names.linking import rank_links
from tagger.names.model import load_model
from tagger.names.spans import window_starts, without_overlaps
from tagger.names.syntax_graph import rank_by_syntax
from tagger.training.examples import token_run

TRAIN, OTHERS = "neel2016-train", ["neel2016-dev", "neel2016-test", "brian-test"]
PRIOR = ["bias", "anchor_probability"]
ABLATION = {
    "prior alone": PRIOR,
    "prior and syntax score": [*PRIOR, "syntax_score"],
    "prior and semantic graph": [*PRIOR, "related_neighbours"],
    "prior, syntax score and semantic graph": [*PRIOR, "syntax_score", "related_neighbours"],
    "best's evidence": list(ranking.WEIGHTS),
    "best's evidence and syntax score": [*ranking.WEIGHTS, "syntax_score"],
}


class Choices(NamedTuple):
    candidates: Candidates
    evidence: dict[str, np.ndarray]
    is_right: np.ndarray  # by candidate
    is_concept: np.ndarray
    links: np.ndarray  # by candidate: how often the phrase links to it
    is_labelled: np.ndarray  # by spot; the others are context

    def ambiguous(self) -> np.ndarray:
        """The spots with several candidates, of which one is right and is not a concept."""
        has_right = np.bincount(self.candidates.spot, self.is_right & ~self.is_concept) > 0
        return has_right & (np.diff(self.candidates.starts) > 1)


def read_choices(path: Path, kb_path: Path) -> Choices:
    gold, index, model = read_gold(str(path)), open_index(kb_path), load_model()
    tokens = tokenize(pa.array(gold.texts))
    known = resolve_titles(kb_path, {name.title for row in gold.names for name in row} - {None})
    rows = [
        (*token_run(tokens, text, name), known[name.title].entity if name.title in known else -1)
        for text, names in enumerate(gold.names)
        for name in sorted(names, key=lambda name: name.start)
        if not is_at_handle(gold.texts[text], name.start)
    ]
    first, end, entity = np.array([row for row in rows if row[0] < row[1]]).T
    apart = without_overlaps(first, end, end - first)
    first, end, entity = first[apart], end[apart], entity[apart]

    ngrams, features = find_evidence(index, model.lexicon, tokens)
    chances = model.read(tokens, features).name_chances(first, end) + 1e-9
    links = rank_links(index, tokens, ngrams, first, end, chances)
    candidates = links.candidates
    wanted = np.full(len(candidates.starts), -2)  # the last is for names without a phrase
    wanted[links.spot] = entity
    syntax = rank_by_syntax(index, tokens, window_starts(tokens), candidates)
    return Choices(
        candidates,
        links.evidence | {"syntax_score": candidates.shares(syntax.score)},
        candidates.entity == wanted[candidates.spot],
        links.sort == CONCEPT,
        _link_counts(kb_path, tokens, candidates),
        wanted[:-1] != -2,
    )


def _link_counts(kb_path: Path, tokens, candidates: Candidates) -> np.ndarray:
    spots = candidates.spots.where(candidates.spot)
    phrases = tokens.text(spots.first, spots.end)
    asked = pa.table([np.arange(len(phrases)), phrases, candidates.entity], ["row", "text", "id"])
    con = connect(kb_path)
    con.register("asked", asked)
    query = """SELECT coalesce(links, 0) AS links FROM asked
        LEFT JOIN senses ON phrase = normalize_phrase(text) AND entity_id = id ORDER BY row"""
    return con.sql(query).fetchnumpy()["links"]


def fit(choices: Choices, names: list[str]) -> dict[str, float]:
    columns = np.column_stack([choices.evidence[name] for name in names])
    counts = choices.is_labelled[choices.candidates.spot]

    def loss_and_gradient(weights: np.ndarray) -> tuple[float, np.ndarray]:
        belief = beliefs(choices, dict(zip(names, weights, strict=True)))
        wanted = np.bincount(choices.candidates.spot, belief * choices.is_right)
        unlinked = 1 - np.bincount(choices.candidates.spot, belief)
        likelihood = np.where(wanted > 0, wanted, unlinked)[choices.is_labelled]
        gradient = ((belief - choices.is_right) * counts) @ columns
        return -np.log(likelihood + 1e-12).sum() + weights @ weights, gradient + 2 * weights

    found = minimize(loss_and_gradient, np.zeros(len(names)), jac=True, method="L-BFGS-B")
    return dict(zip(names, found.x.round(2).tolist(), strict=True))


def beliefs(choices: Choices, weights: dict[str, float]) -> np.ndarray:
    return ranking.beliefs(choices.candidates, choices.evidence, weights)


def accuracy(choices: Choices, merit: np.ndarray, is_linked: np.ndarray | bool = True) -> float:
    winner = choices.candidates.winners(merit)[choices.ambiguous()]
    return float(np.mean((choices.is_right & is_linked)[winner]))


def accuracy_as_shipped(choices: Choices) -> float:
    belief = beliefs(choices, ranking.WEIGHTS)
    is_linked = ranking.is_believable(choices.candidates, belief) & ~choices.is_concept
    return accuracy(choices, belief, is_linked)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("kb", type=Path)
    arguments = parser.parse_args()
    sets = {
        name: read_choices(arguments.data / f"tweets/links/{name}.parquet", arguments.kb)
        for name in [TRAIN, *OTHERS]
    }
    print("WEIGHTS =", fit(sets[TRAIN], list(ranking.WEIGHTS)))
    print("Ambiguous names:", {name: int(each.ambiguous().sum()) for name, each in sets.items()})

    rows = {"the most linked title": [accuracy(each, each.links) for each in sets.values()]}
    for title, names in ABLATION.items():
        weights = fit(sets[TRAIN], names)
        rows[title] = [accuracy(each, beliefs(each, weights)) for each in sets.values()]
    rows["as shipped, a null counting as an error"] = list(map(accuracy_as_shipped, sets.values()))
    table = [{"ranking": title, **dict(zip(sets, row, strict=True))} for title, row in rows.items()]
    print_rows(pa.Table.from_pylist(table))


if __name__ == "__main__":
    main()
