"""Times every way into the tagger, beside spaCy's NER in the same run.

    python scripts/benchmark_tagging.py DATA --kb sample.duckdb --spacy-python PYTHON

DATA holds tweets/million.parquet. PYTHON has spaCy and en_core_web_sm.
"""

import argparse
import json
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
from pyarrow import csv
from timing import Measurement, measure

from tagger import Tagger

QUICK_SECTIONS = ["million", "startup", "api", "formats", "small-files", "long-posts", "full-size"]
SLOW_SECTIONS = ["ten-million", "compile"]
SLICE = 200_000
SPACY_TWEETS = 5000
TWIKIFY = [sys.executable, "-m", "cli"]

SPACY = """
import json, sys, spacy
nlp = spacy.load("en_core_web_sm", enable=["ner"])
for doc in nlp.pipe(json.load(open(sys.argv[1]))[: int(sys.argv[2])], batch_size=256):
    doc.ents
"""
ONE_KERNEL = """
import numba

@numba.njit(cache=True)
def double(number):
    return 2 * number

double(1)
"""


class Benchmark:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options, self.scratch = options, scratch
        self.million_path = options.data / "tweets" / "million.parquet"
        self.tweets = pq.read_table(self.million_path)
        self.tag(self.sample(1000))  # compiles the kernels and makes the index, if need be

    def million(self) -> None:
        one, two = (self.tag(self.million_path, cores=cores) for cores in (1, 2))
        report("million, 1 core", one, len(self.tweets))
        report("million, 2 cores", two, len(self.tweets), f"{one.wall / two.wall:.2f}x one core")
        if self.options.spacy_python:
            texts = self.scratch / "texts.json"
            texts.write_text(json.dumps(self.spread(SPACY_TWEETS)["text"].to_pylist()))
            command = [self.options.spacy_python, "-c", SPACY, texts]
            loading = min(measure([*command, 1], 1).wall for _ in range(2))
            whole = measure([*command, SPACY_TWEETS], 1)
            spacy = whole._replace(wall=whole.wall - loading)
            ratio = (len(self.tweets) / one.wall) / (SPACY_TWEETS / spacy.wall)
            report("spaCy NER, 1 core, less loading", spacy, SPACY_TWEETS, f"we are {ratio:.0f}x")

    def startup(self) -> None:
        (self.scratch / "kernel.py").write_text(ONE_KERNEL)
        report("--help", fastest([*TWIKIFY, "--help"]))
        kernel = fastest([sys.executable, self.scratch / "kernel.py"])
        report("Python loading one cached kernel", kernel)
        for count in (1, 1000):
            run = fastest(self.command(self.sample(count)))
            report(f"tag, {count:,} tweet(s)", run, note=f"{run.wall - kernel.wall:+.2f} s on that")

    def api(self) -> None:
        tagger = Tagger(self.options.kb, method=self.options.method, workers=1)
        texts = self.spread(SLICE)["text"].to_pylist()
        for count, calls in ((1, 2000), (1000, 20), (SLICE, 1)):
            seconds = []
            for call in range(calls):
                tweets = texts[call] if count == 1 else texts[call * count : (call + 1) * count]
                started = time.perf_counter()
                tagger.tag(tweets)
                seconds.append(time.perf_counter() - started)
            median = statistics.median(seconds)
            name = f"API, {count:,} text(s) a call, 1 core"
            print(f"{name:<40}{median * 1000:8.2f} ms{count / median:11,.0f} tweets/s")

    def formats(self) -> None:
        parquet = self.sample(SLICE)
        report(f"{SLICE:,} as Parquet, 1 core", base := self.tag(parquet), SLICE)
        for suffix in ("csv", "tsv", "jsonl", "jsonl.gz", "json", "txt"):
            path = self.scratch / f"tweets.{suffix}"
            tweets = duckdb.read_parquet(str(parquet))
            if suffix == "txt":
                lines = (" ".join(text.split()) for (text,) in tweets.select("text").fetchall())
                path.write_text("\n".join(lines), encoding="utf-8")
            elif suffix.endswith("sv"):
                tweets.write_csv(str(path), sep="," if suffix == "csv" else "\t")
            else:
                tweets.query("t", f"COPY t TO '{path}' (FORMAT json, ARRAY {suffix == 'json'})")
            run = self.tag(path)
            report(f"  as .{suffix}", run, SLICE, f"{run.wall / base.wall:.2f}x Parquet's time")

    def small_files(self) -> None:
        tweets = self.spread(SLICE)
        for suffix, write in (("parquet", pq.write_table), ("csv", csv.write_csv)):
            folder = self.scratch / f"small-{suffix}"
            folder.mkdir()
            for number in range(2000):
                write(tweets.slice(number * 100, 100), folder / f"{number}.{suffix}")
            shutil.rmtree(self.scratch / "out", ignore_errors=True)
            report(f"2,000 .{suffix} to a folder, 1 core", self.tag(folder, "out"), SLICE)
            report("  again, with nothing to do", self.tag(folder, "out"))
            report("  to one file", self.tag(folder), SLICE)

    def long_posts(self) -> None:
        characters = " ".join(self.spread(SLICE)["text"].to_pylist())
        times = []
        for length in (250, 25_000, 100_000):
            posts = [
                characters[start : start + length] for start in range(0, len(characters), length)
            ]
            pq.write_table(pa.table({"text": posts}), self.scratch / "posts.parquet")
            times.append(run := self.tag(self.scratch / "posts.parquet"))
            note = f"{run.wall / times[0].wall:.2f}x the first"
            report(f"one text in posts of {length:,}, 1 core", run, note=note)

    def full_size(self) -> None:
        if not (full := self.options.full_kb):
            return
        one, many = self.sample(1), self.sample(SLICE)
        starts = [fastest(self.command(one, kb=kb)) for kb in (self.options.kb, full)]
        runs = [fastest(self.command(many, kb=kb), 2, cores=1) for kb in (self.options.kb, full)]
        growth = f"{starts[1].wall - starts[0].wall:+.2f} s on the sample's"
        report("full-size knowledge base, 1 tweet", starts[1], note=growth)
        small, large = (run.wall - start.wall for run, start in zip(runs, starts, strict=True))
        report(f"  {SLICE:,}, 1 core", runs[1], SLICE, f"{large / small:.2f}x the sample's time")

    def ten_million(self) -> None:
        path = self.scratch / "ten-million.parquet"
        pq.write_table(pa.concat_tables([self.tweets] * 10), path, row_group_size=10_000_000)
        report("ten million in one row group, 2 cores", self.tag(path, cores=2), 10_000_000)

    def compile(self) -> None:
        empty_cache = ["env", f"NUMBA_CACHE_DIR={self.scratch / 'kernels'}"]
        report("first run, compiling", measure([*empty_cache, *self.command(self.sample(1))]))

    def spread(self, count: int) -> pa.Table:
        """Tweets from all over the corpus, whose parts differ in length."""
        return self.tweets.take(pa.arange(0, count * (step := len(self.tweets) // count), step))

    def sample(self, count: int) -> Path:
        path = self.scratch / f"{count}.parquet"
        pq.write_table(self.spread(count), path)
        return path

    def command(self, path: Path, out: str = "out.parquet", kb: Path | None = None) -> list[object]:
        options = ["--kb", kb or self.options.kb, "--method", self.options.method]
        return [*TWIKIFY, "tag", path, "-o", self.scratch / out, *options]

    def tag(self, path: Path, out: str = "out.parquet", cores: int = 1) -> Measurement:
        return measure(self.command(path, out), cores)


def fastest(command: Sequence[object], tries: int = 3, cores: int | None = None) -> Measurement:
    return min(measure(command, cores) for _ in range(tries))


def report(name: str, run: Measurement, tweets: int = 0, note: str = "") -> None:
    rate = f"{tweets / run.wall:,.0f} tweets/s" if tweets else ""
    figures = f"{run.wall:8.2f} s {rate:>20}{run.cpu:8.2f} CPU s{run.peak_mb:7,.0f} MB"
    print(f"{name:<40}{figures}  {note}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("--kb", type=Path, required=True)
    parser.add_argument("--full-kb", type=Path, help="one of English Wikipedia's size")
    parser.add_argument("--spacy-python", type=Path)
    parser.add_argument("--method", default="best")
    sections = QUICK_SECTIONS + SLOW_SECTIONS
    parser.add_argument("--sections", nargs="+", choices=sections, default=QUICK_SECTIONS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(options, Path(scratch))
        for section in options.sections:
            getattr(benchmark, section.replace("-", "_"))()


if __name__ == "__main__":
    main()
