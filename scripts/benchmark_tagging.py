"""Times every way into the tagger, beside spaCy's NER in the same run.

    python scripts/benchmark_tagging.py DATA --kb sample.duckdb --spacy-python PYTHON

DATA holds tweets/million.parquet. PYTHON has spaCy and en_core_web_sm, as this one does:

    micromamba create -p spacy -c conda-forge spacy-model-en_core_web_sm click

Each figure is for a whole process, except the API's.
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
from timing import Measurement, measure

from tagger import Tagger

SECTIONS = ["corpus", "startup", "api", "formats", "small-files", "long-posts", "full-size"]
SECTIONS += ["ten-times", "compile"]
TWEETS_IN_A_SMALL_FILE = 100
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
        self.corpus_path = options.data / "tweets" / "million.parquet"
        self.tweets = pq.read_table(self.corpus_path)
        if options.tweets < len(self.tweets):
            self.corpus_path, self.tweets = self.sample(options.tweets), self.spread(options.tweets)
        self.part = min(options.part, len(self.tweets))
        self.corpus_on_two_cores: Measurement | None = None
        self.tag(self.sample(1000))  # compiles the kernels and makes the index, if need be

    def corpus(self) -> None:
        count = len(self.tweets)
        one = self.tag(self.corpus_path, tries=self.options.tries)
        two = self.tag(self.corpus_path, cores=2, tries=self.options.tries)
        self.corpus_on_two_cores = two
        report(f"{count:,} in one file, 1 core", one, count)
        report("  2 cores", two, count, f"{one.wall / two.wall:.2f}x as fast (target 1.8x)")
        if not self.options.spacy_python:
            print("spaCy: left out; give --spacy-python")
            return
        texts, some = self.scratch / "texts.json", self.options.spacy_tweets
        texts.write_text(json.dumps(self.spread(some)["text"].to_pylist()))
        command = [self.options.spacy_python, "-c", SPACY, texts]
        loading = fastest([*command, 1], 2, cores=1)
        whole = fastest([*command, some], self.options.tries, cores=1)
        spacy = whole._replace(wall=whole.wall - loading.wall, cpu=whole.cpu - loading.cpu)
        note = f"we are {(count / one.wall) / (some / spacy.wall):.0f}x as fast (target 50x)"
        report(f"spaCy NER, {some:,}, 1 core, less loading", spacy, some, note)

    def startup(self) -> None:
        (self.scratch / "kernel.py").write_text(ONE_KERNEL)
        report("--help", fastest([*TWIKIFY, "--help"]), note="(target 0.3 s)")
        kernel = fastest([sys.executable, self.scratch / "kernel.py"])
        report("Python loading one cached kernel", kernel)
        one = fastest(self.command(self.sample(1)))
        report("tag, 1 tweet", one, note=f"{one.wall - kernel.wall:+.2f} s on that (target +1 s)")
        report("tag, 1,000 tweets", fastest(self.command(self.sample(1000))))

    def api(self) -> None:
        tagger = Tagger(self.options.kb, method=self.options.method, workers=1)
        texts = self.spread(self.part)["text"].to_pylist()
        tagger.tag(texts[:1000])
        for count, calls in ((1, 2000), (1000, 20), (self.part, 1)):
            seconds = []
            for start in range(0, len(texts), count)[:calls]:
                tweets = texts[start] if count == 1 else texts[start : start + count]
                started = time.perf_counter()
                tagger.tag(tweets)
                seconds.append(time.perf_counter() - started)
            median = statistics.median(seconds)
            name = f"API, {count:,} a call, 1 core, median"
            target = "  (target 1 ms)" * (count == 1)
            print(f"{name:<44}{median * 1000:8.2f} ms{count / median:11,.0f} tweets/s{target}")

    def formats(self) -> None:
        report(f"{self.part:,} as Parquet, 1 core", base := self.tag(self.sample()), self.part)
        for suffix in ("csv", "tsv", "jsonl", "jsonl.gz", "json", "txt", "-"):
            path = self.scratch / f"tweets.{'txt' if suffix == '-' else suffix}"
            save(self.spread(self.part), path)
            if suffix == "-":
                run = measure(["sh", "-c", 'exec "$@" < "$0"', path, *self.command("-")], 1)
            else:
                run = self.tag(path)
            name = "  from standard input" if suffix == "-" else f"  as .{suffix}"
            report(name, run, self.part, f"{run.wall / base.wall:.2f}x Parquet's time")

    def small_files(self) -> None:
        tweets = self.spread(self.part)
        starts = range(0, self.part, TWEETS_IN_A_SMALL_FILE)
        for suffix in ("parquet", "csv", "jsonl"):
            folder = self.scratch / f"small-{suffix}"
            folder.mkdir()
            for start in starts:
                save(tweets.slice(start, TWEETS_IN_A_SMALL_FILE), folder / f"{start}.{suffix}")
            name = f"{len(starts):,} .{suffix} files to a folder, 1 core"
            report(name, self.tag(folder, "out"), self.part)
            report("  again, with nothing to do", self.tag(folder, "out"))
            report("  to one file", self.tag(folder), self.part)
            shutil.rmtree(self.scratch / "out")

    def long_posts(self) -> None:
        text, path = (
            " ".join(self.spread(self.part)["text"].to_pylist()),
            self.scratch / "p.parquet",
        )
        runs = []
        for length in (250, 25_000, 100_000):
            posts = [text[start : start + length] for start in range(0, len(text), length)]
            save(pa.table({"text": posts}), path)
            runs.append(run := self.tag(path))
            note = f"{run.wall / runs[0].wall:.2f}x the first's time"
            report(f"the same text in posts of {length:,}, 1 core", run, note=note)

    def full_size(self) -> None:
        if not self.options.full_kb:
            print("full-size knowledge base: left out; give --full-kb")
            return
        one, many, kbs = self.sample(1), self.sample(), (self.options.kb, self.options.full_kb)
        starts = [fastest(self.command(one, kb=kb), cores=1) for kb in kbs]
        runs = [fastest(self.command(many, kb=kb), 2, cores=1) for kb in kbs]
        note = f"{starts[1].wall - starts[0].wall:+.2f} s on the sample's (target +1 s)"
        report("full-size knowledge base, 1 tweet", starts[1], note=note)
        small, large = (run.wall - start.wall for run, start in zip(runs, starts, strict=True))
        note = f"{large / small:.2f}x the sample's time, less start-up (target 2x)"
        report(f"  {self.part:,}, 1 core", runs[1], self.part, note)

    def ten_times(self) -> None:
        once = self.corpus_on_two_cores or self.tag(self.corpus_path, cores=2)
        path, count = self.scratch / "ten-times.parquet", 10 * len(self.tweets)
        pq.write_table(pa.concat_tables([self.tweets] * 10), path, row_group_size=count)
        run = self.tag(path, cores=2)
        note = f"{run.peak_mb / once.peak_mb:.2f}x the memory of a tenth"
        report(f"{count:,} in one row group, 2 cores", run, count, note)

    def compile(self) -> None:
        empty_cache = ["env", f"NUMBA_CACHE_DIR={self.scratch / 'kernels'}"]
        run = measure([*empty_cache, *self.command(self.sample(1000))])
        report("first run, compiling", run, note="(target 60 s)")

    def spread(self, count: int) -> pa.Table:
        """Tweets from all over the corpus, whose parts differ in length."""
        step = len(self.tweets) // count
        return self.tweets.take(pa.arange(0, count * step, step))

    def sample(self, count: int | None = None) -> Path:
        count = count or self.part
        save(self.spread(count), path := self.scratch / f"{count}.parquet")
        return path

    def command(
        self, tweets: Path | str, out: str = "out.parquet", kb: Path | None = None
    ) -> list[object]:
        options = ["--kb", kb or self.options.kb, "--method", self.options.method]
        return [*TWIKIFY, "tag", tweets, "-o", self.scratch / out, *options]

    def tag(
        self, tweets: Path, out: str = "out.parquet", cores: int = 1, tries: int = 1
    ) -> Measurement:
        return fastest(self.command(tweets, out), tries, cores)


def save(tweets: pa.Table, path: Path) -> None:
    """Writes `tweets` in the format that the suffix names."""
    match path.suffixes[0]:
        case ".parquet":
            pq.write_table(tweets, path)
        case ".txt":
            lines = (" ".join(text.split()) for text in tweets["text"].to_pylist())
            path.write_text("\n".join(lines), encoding="utf-8")
        case ".csv" | ".tsv":
            duckdb.from_arrow(tweets).write_csv(str(path), sep="\t" if "t" in path.suffix else ",")
        case _:
            copy = f"COPY t TO '{path}' (FORMAT json, ARRAY {path.suffix == '.json'})"
            duckdb.from_arrow(tweets).query("t", copy)


def fastest(command: Sequence[object], tries: int = 3, cores: int | None = None) -> Measurement:
    return min(measure(command, cores) for _ in range(tries))


def report(name: str, run: Measurement, tweets: int = 0, note: str = "") -> None:
    rate = f"{tweets / run.wall:,.0f} tweets/s" if tweets else ""
    figures = f"{run.wall:8.2f} s {rate:>20}{run.cpu:8.2f} CPU s{run.peak_mb:7,.0f} MB"
    print(f"{name:<44}{figures}  {note}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    add = parser.add_argument
    add("data", type=Path)
    add("--kb", type=Path, required=True)
    add("--full-kb", type=Path, help="of English Wikipedia's size, from benchmark_full_size.py")
    add("--spacy-python", type=Path)
    add("--method", default="best")
    add("--tweets", type=int, default=1_000_000, help="for the sections corpus and ten-times")
    add("--part", type=int, default=200_000, help="tweets for the other sections")
    add("--spacy-tweets", type=int, default=5000)
    add("--tries", type=int, default=2, help="the section corpus reports the fastest of these")
    add("--sections", nargs="+", choices=SECTIONS, default=SECTIONS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(options, Path(scratch))
        for section in options.sections:
            getattr(benchmark, section.replace("-", "_"))()


if __name__ == "__main__":
    main()
