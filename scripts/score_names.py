"""Scores names on the labelled sets: python scripts/score_names.py DATA WORK

WORK holds the knowledge bases, which are built there if they are missing.
"""

import argparse
import csv
import sys
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from timing import measure
from wiki_variants import knowledge_base

from kb.terminal import print_rows
from tagger.evaluate import find_all, score_mentions
from tagger.gold import Gold, is_at_handle, read_gold
from tagger.names.finder import NameFinder
from tagger.settings import NameSettings

TESTS = ["msm2013-test", "wnut16-test", "tweebank-test", "wnut17-test"]
DEVS = ["msm2013-train", "tweebank-dev", "twitter2015-dev", "wnut17-dev"]
VARIANTS = ["demo", "eighth", "half", "all", "junk", "no-tweets", "keyword-feed"]


class Scorer:
    def __init__(self, data: Path, work: Path) -> None:
        self.data, self.work = data, work

    def path(self, name: str) -> Path:
        [path] = self.data.glob(f"tweets/*/{name}.parquet")
        return path

    def found(self, texts: list[str], variant: str = "all", **settings) -> list[list[dict]]:
        kb_path = knowledge_base(self.data, self.work, variant)
        return find_all(NameFinder(kb_path, NameSettings(**settings)), pa.array(texts))

    def scores(self, name: str, variant: str = "all", lower: bool = False, **settings) -> dict:
        gold = read_gold(str(self.path(name)))
        if lower:  # letter by letter, so that offsets hold
            gold = Gold(["".join(c.lower()[0] for c in text) for text in gold.texts], gold.names)
        found = self.found(gold.texts, variant, **settings)
        return score_mentions(gold, found, knowledge_base(self.data, self.work, variant))

    def f1_row(self, title: str, sets: list[str], **options) -> dict:
        return {"": title} | {name: self.scores(name, **options)["names"][0]["f1"] for name in sets}


def by_method(scorer: Scorer) -> list[dict]:
    return [
        scorer.f1_row("best", TESTS + DEVS),
        scorer.f1_row("best, lower-cased", TESTS + DEVS, lower=True),
        scorer.f1_row("nertuw", TESTS + DEVS, method="nertuw"),
    ]


def by_wiki(scorer: Scorer) -> list[dict]:
    return [scorer.f1_row(variant, TESTS, variant=variant) for variant in VARIANTS]


def links(scorer: Scorer) -> list[dict]:
    return [
        {"set": name, "method": method, **row}
        for name in ("neel2016-train", "neel2016-dev", "neel2016-test", "brian-test")
        for method in ("best", "nertuw")
        for row in scorer.scores(name, method=method)["links"]
    ]


def brands(scorer: Scorer) -> list[dict]:
    """How many of the tweets about a brand have a link on its name."""
    with scorer.path("weps3").with_name("weps3-orgs.csv").open(encoding="utf-8") as file:
        query = {row["org"]: row["query"].lower() for row in csv.DictReader(file)}
    tweets = [row for row in pq.read_table(scorer.path("weps3")).to_pylist() if row["related"]]

    def linked_share(variant: str, method: str) -> float:
        found = scorer.found([row["text"] for row in tweets], variant, method=method)
        return np.mean(
            [
                any(each["title"] and query[row["org"]] in each["text"].lower() for each in names)
                for row, names in zip(tweets, found, strict=True)
            ]
        )

    return [
        {"counts": variant}
        | {method: linked_share(variant, method) for method in ("best", "nertuw")}
        for variant in ("all", "no-tweets", "keyword-feed")
    ]


def calibration(scorer: Scorer) -> list[dict]:
    """How often names of each score have the right span and type, over the dev sets."""
    pairs = []
    for gold in (read_gold(str(scorer.path(name))) for name in DEVS):
        for text, wanted, found in zip(*gold, scorer.found(gold.texts), strict=True):
            right = {name[:3] for name in wanted}
            pairs += [
                (each["score"], (each["start_char"], each["end_char"], each["type"]) in right)
                for each in found
                if not is_at_handle(text, each["start_char"])
            ]
    score, is_right = np.array(pairs).T
    band = np.minimum(score * 5, 4).astype(int)
    return [
        {
            "score": f"{each / 5:.1f} to {(each + 1) / 5:.1f}",
            "names": int(np.sum(band == each)),
            "mean score": score[band == each].mean(),
            "right": is_right[band == each].mean(),
        }
        for each in np.unique(band)
    ]


def training(scorer: Scorer) -> list[dict]:
    model, kb_path = scorer.work / "trained.npz", knowledge_base(scorer.data, scorer.work, "all")
    command = [sys.executable, "-m", "cli", "train", scorer.path("msm2013-train"), "--kb", kb_path]
    return [
        {"seconds": measure([*command, "-o", model, "--start-from", start]).wall}
        | scorer.f1_row(f"from {start}", ["msm2013-test"], model=model)
        for start in ("shipped", "scratch")
    ]


def main() -> None:
    sections = {
        each.__name__: each for each in (by_method, by_wiki, links, brands, calibration, training)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--sections", nargs="+", choices=sections, default=list(sections))
    arguments = parser.parse_args()
    scorer = Scorer(arguments.data, arguments.work)
    for name in arguments.sections:
        print_rows(pa.Table.from_pylist(sections[name](scorer)), title=name)


if __name__ == "__main__":
    main()
