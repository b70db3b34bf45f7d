"""Fits the score of `--method nertuw` on a training split: python scripts/fit_nertuw.py GOLD KB

Prints the weights for tagger/names/nertuw.py, and the F1 that each pair of thresholds gives.
"""

import sys

import numpy as np
import pyarrow as pa
from sklearn.linear_model import LogisticRegression

from kb.index.entities import CONCEPT, TYPES
from tagger.evaluate import find_all, score_mentions
from tagger.gold import Gold, read_gold
from tagger.names import nertuw
from tagger.names.finder import NameFinder
from tagger.names.spans import text_numbers
from tagger.settings import NameSettings


def fit(finder: NameFinder, gold: Gold) -> dict[str, float]:
    tokens, analysis, _ = finder.trace(pa.array(gold.texts))
    spots, winner = analysis.candidates.spots, analysis.candidates.winners(analysis.belief)
    kind = finder.index.entities.type[analysis.candidates.entity[winner]]
    ranked = analysis.belief[winner], analysis.semantic.support()[winner]
    evidence = nertuw.score_evidence(finder.index, tokens, spots, kind, *ranked)
    wanted = {(text, *name[:3]) for text, names in enumerate(gold.names) for name in names}
    found = zip(
        text_numbers(tokens, spots.first),
        tokens.start_char[spots.first],
        tokens.end_char[spots.end - 1],
        np.array(TYPES)[kind],
        strict=True,
    )
    is_right, is_name = np.array([each in wanted for each in found]), kind != CONCEPT
    columns = np.column_stack(list(evidence.values()))
    model = LogisticRegression(fit_intercept=False).fit(columns[is_name], is_right[is_name])
    return dict(zip(evidence, model.coef_[0].round(2).tolist(), strict=True))


def main(gold_path: str, kb_path: str) -> None:
    finder, gold = NameFinder(kb_path, NameSettings("nertuw")), read_gold(gold_path)
    for nertuw.LEAST_LINK_PROBABILITY in (0.1, 0.3, 0.45, 0.6):
        nertuw.SCORE_WEIGHTS = fit(finder, gold)
        print(f"link probability {nertuw.LEAST_LINK_PROBABILITY}: {nertuw.SCORE_WEIGHTS}")
        for nertuw.LEAST_SCORE in (0.1, 0.15, 0.2, 0.3):
            scores = score_mentions(gold, find_all(finder, pa.array(gold.texts)), kb_path)
            print(f"  score {nertuw.LEAST_SCORE}: F1 {scores['names'][0]['f1']:.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
