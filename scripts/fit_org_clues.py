"""Fits the shipped weights of the organization clues: python scripts/fit_org_clues.py DATA --kb KB

Run it again after a change to the clues or the name model. `score_orgs.py` validates the fit.
"""

import argparse
import json
from pathlib import Path

from org_sets import cases, fit_weights, read_sets

from tagger.orgs.best import SIGNALS, WEIGHTS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--kb", type=Path, required=True)
    options = parser.parse_args()
    sets = read_sets(options.data, options.kb)
    weights = fit_weights([cases(gold) for golds in sets.values() for gold in golds])
    named = {name: round(weight, 2) for name, weight in zip(SIGNALS, weights.tolist(), strict=True)}
    WEIGHTS.write_text(json.dumps(named, indent=2) + "\n")


if __name__ == "__main__":
    main()
