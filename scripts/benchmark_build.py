"""Times `twikify build` and `count`, beside `bzip2 -dc` and Wikipedia2Vec in the same run.

    python scripts/benchmark_build.py DATA --wikipedia2vec VENV/bin/wikipedia2vec

DATA holds wikipedia/ and tweets/million.parquet. VENV is made by `pip install wikipedia2vec`.
Each figure is for a whole process, with kernels cached.
"""

import argparse
import bz2
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from synthetic_wiki import Shape, write_dump
from timing import Measurement, measure

SECTIONS = ["real", "packings", "stubs", "tweets", "wikipedia2vec", "scale"]
TWIKIFY = [sys.executable, "-m", "cli"]
# The sample wiki has a fiftieth of English Wikipedia's pages, and a hundredth of its links.
SAMPLE_SCALE = 0.022
ENGLISH_XML_BYTES = 100e9

PARSE = """
import shutil, sys
from kb.building import memory, pipeline, workspace

with workspace.open_workspace(sys.argv[1], memory.Budget.of(None, None)) as space:
    pipeline.parse_inputs(pipeline.open_inputs(sys.argv[2:], space, None), space, None)
    shutil.rmtree(space.parts)
"""


class Benchmark:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options, self.scratch = options, scratch
        self.kb_path = scratch / "kb" / "kb.duckdb"
        folder = options.data / "wikipedia"
        self.parts = sorted(folder.glob("real-part*.xml.bz2"))
        self.stubs_path = folder / "rebuilt-stubs-multistream.xml.bz2"
        self.tweets_path = options.data / "tweets" / "million.parquet"
        if options.megabytes:
            self.parts = [self.slice(part, options.megabytes) for part in self.parts]
            self.stubs_path = self.slice(self.stubs_path, options.megabytes)
        self.build([self.slice(self.parts[0], 1)])  # compiles the kernels, if need be

    def real(self) -> None:
        pairs = [
            (self.unpack(self.parts), self.build(self.parts)) for _ in range(self.options.tries)
        ]
        peer, ours = (min(runs) for runs in zip(*pairs, strict=True))
        report("bzip2 -dc, the real parts", peer)
        report("  build", ours, f"{ours.wall / peer.wall:.2f}x bzip2 (target 1.5x)")
        for limit in self.options.memory_limits:
            run = self.build(self.parts, "--memory-limit", limit)
            report(f"  build --memory-limit {limit}", run, f"{run.wall / peer.wall:.2f}x bzip2")
        # What follows parsing depends on the wiki's shape: see benchmark_full_size.py.
        run = measure([sys.executable, "-c", PARSE, self.kb_path, *self.parts], self.options.cores)
        size = self.plain.stat().st_size
        minutes = run.wall * ENGLISH_XML_BYTES / size / 60
        note = f"projection for {ENGLISH_XML_BYTES / 1e9:.0f} GB: {minutes:,.0f} min"
        report(f"  start-up and parsing, {size / 1e6:,.0f} MB of XML", run, note)

    def packings(self) -> None:
        subprocess.run(["bzip2", "--keep", self.plain], check=True)
        one_stream = self.plain.with_suffix(".xml.bz2")
        self.compare("the real parts as one stream", [one_stream])
        run = self.build([self.plain])
        report("build, as one plain file", run, f"{run.cpu / run.wall:.2f} cores busy")

    def stubs(self) -> None:
        self.compare("rebuilt-stubs", [self.stubs_path])

    def tweets(self) -> None:
        sample = [*self.parts, self.stubs_path]
        report("build, the sample wiki", self.build(sample))
        report("  with --tweets", self.build(sample, "--tweets", self.tweets_path))
        command = [*TWIKIFY, "count", self.tweets_path, "--kb", self.kb_path]
        report("  count", measure(command, self.options.cores))

    def wikipedia2vec(self) -> None:
        if not self.options.wikipedia2vec:
            print("Wikipedia2Vec: left out; give --wikipedia2vec")
            return
        dump = self.slice(self.parts[0], self.options.peer_megabytes)
        bzip2, ours = self.compare(f"the first {self.options.peer_megabytes} MB of XML", [dump])
        pages, words, links, mentions = (self.scratch / f"peer-{number}" for number in range(4))
        seconds = 0.0
        for step, *files in [
            ("build-dump-db", dump, pages),
            ("build-dictionary", pages, words),
            ("build-link-graph", pages, words, links),
            ("build-mention-db", pages, words, mentions),
        ]:
            command = [self.options.wikipedia2vec, step, *files, "--pool-size", self.options.cores]
            report(f"  wikipedia2vec {step}", run := measure(command, self.options.cores))
            seconds += run.wall
        print(
            f"  Wikipedia2Vec in all: {seconds:.1f} s, {seconds / bzip2.wall:.1f}x bzip2, "
            f"{seconds / ours.wall:.1f}x build"
        )

    def scale(self) -> None:
        dump, first, limit = self.scratch / "generated.xml", None, self.options.scale_memory_limit
        for times in 1, 10:
            shape = Shape().scaled(times * self.options.scale)
            write_dump(shape, dump)
            run = self.build([dump], "--memory-limit", limit)
            first = first or run
            print(f"{shape}, {dump.stat().st_size / 1e6:,.0f} MB of XML")
            note = f"{run.wall / first.wall:.1f}x the time"
            report(f"  build {times}x, --memory-limit {limit}", run, note)
            dump.unlink()

    def compare(self, name: str, dumps: Sequence[Path]) -> tuple[Measurement, Measurement]:
        peer, ours = self.unpack(dumps), self.build(dumps)
        report(f"bzip2 -dc, {name}", peer)
        note = f"{ours.wall / peer.wall:.2f}x bzip2, {ours.cpu / ours.wall:.2f} cores busy"
        report("  build", ours, note)
        return peer, ours

    def unpack(self, dumps: Sequence[Path]) -> Measurement:
        return measure(["bzip2", "-dc", *dumps], self.options.cores)

    def build(self, dumps: Sequence[Path], *options: object) -> Measurement:
        shutil.rmtree(self.kb_path.parent, ignore_errors=True)
        command = [*TWIKIFY, "build", *dumps, "--kb", self.kb_path, *options]
        return measure(command, self.options.cores)

    @cached_property
    def plain(self) -> Path:
        path = self.scratch / "real.xml"
        with path.open("wb") as file:
            subprocess.run(["bzip2", "-dc", *self.parts], stdout=file, check=True)
        return path

    def slice(self, dump: Path, megabytes: int) -> Path:
        """A dump of the pages in the first `megabytes` of XML."""
        with bz2.open(dump) as file:
            xml = file.read(megabytes * 10**6)
        path = self.scratch / f"{megabytes}-{dump.name}"
        path.write_bytes(bz2.compress(xml[: xml.rindex(b"<page>")] + b"</mediawiki>\n"))
        return path


def report(name: str, run: Measurement, note: str = "") -> None:
    print(
        f"{name:<44}{run.wall:8.2f} s{run.cpu:8.2f} CPU s{run.peak_mb:7,.0f} MB  {note}", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    add = parser.add_argument
    add("data", type=Path)
    add("--wikipedia2vec", type=Path, help="its command")
    add("--cores", type=int, default=2)
    add("--tries", type=int, default=2, help="the section real reports the fastest of these")
    add("--megabytes", type=int, help="cut each dump to this much XML, for a trial")
    add("--peer-megabytes", type=int, default=40, help="of XML, for Wikipedia2Vec")
    add("--memory-limits", nargs="*", default=["700MB"], help="for the section real")
    add(
        "--scale", type=float, default=SAMPLE_SCALE, help="the 1x wiki's share of English Wikipedia"
    )
    add("--scale-memory-limit", default="1500MB")
    add("--sections", nargs="+", choices=SECTIONS, default=SECTIONS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(options, Path(scratch))
        for section in options.sections:
            getattr(benchmark, section)()


if __name__ == "__main__":
    main()
