"""Times organization labels, beside tagging alone and scikit-learn's LabelSpreading.

    python scripts/benchmark_orgs.py DATA --kb sample.duckdb

The tweets are those of million.parquet with a name put into each, so every one must be judged.
"""

import argparse
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.semi_supervised import LabelSpreading
from timing import Measurement, measure

from kb import store
from tagger.orgs.labeller import OrgLabeller
from tagger.orgs.tweets import Tweets
from tagger.settings import OrgMethod, OrgSettings

SECTIONS = ["one-name", "many-names", "peer"]
SEEDS = 100
CORES = 2
WELL_KNOWN = """
    SELECT title FROM entities WHERE type = 'ORG' AND regexp_full_match(title, '\\w+( \\w+)?')
    ORDER BY inlinks DESC, title LIMIT ?
"""


class Benchmark:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options = options
        self.texts = pq.read_table(options.data / "tweets" / "million.parquet")["text"]
        self.tweets, self.orgs, self.seeds, self.out = (
            scratch / f"{name}.parquet" for name in ("tweets", "orgs", "seeds", "out")
        )
        self.write(self.names(1), 3000)
        for method in get_args(OrgMethod):  # compiles the kernels, if need be
            self.tag(method)

    def one_name(self) -> None:
        for count in (self.options.tweets // 10, self.options.tweets):
            self.write(self.names(1), count)
            alone = self.tag()
            report(f"{count:,} tweets, names alone", alone)
            for method in get_args(OrgMethod):
                run = self.tag(method)
                added = 1e6 * (run.wall - alone.wall) / count
                report(f"{count:,} tweets, {method}", run, f"labels add {added:.1f} µs a tweet")

    def many_names(self) -> None:
        count, orgs = self.options.many_tweets, self.options.orgs
        self.write(self.names(orgs), count)
        alone, run = self.tag(), self.tag("best")
        report(f"{count:,} tweets, names alone", alone)
        report(f"with {orgs} organizations", run, f"{run.wall / alone.wall:.2f}x names alone")

    def peer(self) -> None:
        """From texts to labels in this process, on one thread."""
        self.write(self.names(1), self.options.peer_tweets)
        texts, seeds = pq.read_table(self.tweets)["text"], pq.read_table(self.seeds)
        started = time.perf_counter()
        features = TfidfVectorizer(stop_words="english").fit_transform(
            seeds["text"].to_pylist() + texts.to_pylist()
        )
        labels = np.append(np.asarray(seeds["related"]), np.full(len(texts), -1))
        LabelSpreading(kernel="knn", n_neighbors=10).fit(features, labels)
        theirs = time.perf_counter() - started
        print(f"{f'{len(texts):,} tweets, LabelSpreading':36}{theirs:8.2f} s")
        for method in get_args(OrgMethod):
            labeller = OrgLabeller(self.options.kb, OrgSettings(self.orgs, self.seeds, method))
            mentions = Tweets.of(texts).mentions
            labeller.label(texts[:3000], mentions[:3000])  # loads the kernels
            started = time.perf_counter()
            labeller.label(texts, mentions)
            ours = time.perf_counter() - started
            print(f"{f'{len(texts):,} tweets, {method}':36}{ours:8.2f} s  {theirs / ours:.0f}x")

    def names(self, count: int) -> list[str]:
        with store.connect(self.options.kb) as con:
            return [title for (title,) in con.execute(WELL_KNOWN, [count]).fetchall()]

    def write(self, names: Sequence[str], count: int) -> None:
        """The tweets, the orgs file and seeds. Seeds with a link are called related."""
        pq.write_table(pa.table({"org": names, "query": names, "title": names}), self.orgs)
        pq.write_table(self.named(names, count).select(["text"]), self.tweets)
        seeds = self.named(names, SEEDS * len(names))
        related = pc.match_substring(seeds["text"], "http")
        pq.write_table(seeds.append_column("related", related), self.seeds)

    def named(self, names: Sequence[str], count: int) -> pa.Table:
        """Random tweets, each with one of the names after its third word."""
        random = np.random.default_rng(count)
        texts = self.texts.take(
            random.permutation(max(count, len(self.texts)))[:count] % len(self.texts)
        )
        orgs = pa.array(names).take(random.integers(len(names), size=count))
        parts = pc.extract_regex(texts, r"(?s)^(?P<start>(?:\S+ ){0,3})(?P<end>.*)")
        start, end = (pc.struct_field(parts, side).cast(pa.string()) for side in (0, 1))
        return pa.table(
            {"org": orgs, "text": pc.binary_join_element_wise(start, orgs, " ", end, "")}
        )

    def tag(self, method: str | None = None) -> Measurement:
        self.out.unlink(missing_ok=True)
        command = [sys.executable, "-m", "cli", "tag", self.tweets, "-o", self.out]
        command += ["--kb", self.options.kb]
        if method:
            command += ["--orgs", self.orgs, "--seeds", self.seeds, "--org-method", method]
        return measure(command, CORES)


def report(what: str, run: Measurement, note: str = "") -> None:
    print(
        f"{what:36}{run.wall:8.2f} s{run.cpu:8.1f} CPU-s{run.peak_mb:7.0f} MB  {note}", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--kb", type=Path, required=True)
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS)
    parser.add_argument("--tweets", type=int, default=1_000_000, help="for one name")
    parser.add_argument("--many-tweets", type=int, default=5_000_000)
    parser.add_argument("--orgs", type=int, default=200)
    parser.add_argument("--peer-tweets", type=int, default=20_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(options, Path(scratch))
        for section in options.only:
            getattr(benchmark, section.replace("-", "_"))()


if __name__ == "__main__":
    main()
