"""Runs all that follows parsing on generated parts of English Wikipedia's size, or a share of it.

The knowledge base is kept, for the benchmarks of tagging and lookups.
"""

import argparse
import logging
import multiprocessing
import resource
import shutil
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
from synthetic_wiki import Shape, write_all_parts

from kb import store
from kb.building.memory import Budget
from kb.building.parsing import Input
from kb.building.pipeline import Extras, make_draft
from kb.building.workspace import open_workspace
from kb.dump.files import DumpFile
from kb.dump.site import Site
from kb.terminal import log


class Watch(logging.Handler):
    """Prints the build's messages with the time and the peaks of memory and disk since the last."""

    def __init__(self, scratch: Path, slowest_only: float) -> None:
        super().__init__()
        self.scratch, self.slowest_only, self.started = scratch, slowest_only, time.monotonic()
        self.memory = self.disk = self.most_disk = 0
        threading.Thread(target=self._sample, daemon=True).start()

    def _sample(self) -> None:
        while True:
            self.memory = max(self.memory, psutil.Process().memory_info().rss)
            self.disk = max(self.disk, size_of(self.scratch))
            self.most_disk = max(self.most_disk, self.disk)
            time.sleep(0.1)

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno > logging.DEBUG or record.args[-1] >= self.slowest_only:
            print(
                f"{time.monotonic() - self.started:5.0f} s {time.process_time():5.0f} CPU-s "
                f"{self.memory / 1e6:6,.0f} MB memory "
                f"{self.disk / 1e6:7,.0f} MB disk  {record.getMessage()}",
                flush=True,
            )
            self.memory, self.disk = psutil.Process().memory_info().rss, size_of(self.scratch)


def size_of(folder: Path) -> int:
    size = 0
    with suppress(OSError):  # spill files come and go
        for file in folder.rglob("*"):
            size += file.stat().st_size
    return size


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kb", type=Path, help="where to keep the knowledge base")
    parser.add_argument("--scale", type=float, default=0.1, help="1 is English Wikipedia")
    parser.add_argument("--memory-limit", help="as for `twikify build`")
    parser.add_argument("--tweets", action="append", default=[])
    arguments = parser.parse_args()
    shape, budget = Shape().scaled(arguments.scale), Budget.of(arguments.memory_limit, None)

    with open_workspace(arguments.kb, budget) as workspace:
        started = time.monotonic()
        # In a process of its own, so that its memory is not counted as the build's.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as generator:
            parsed = generator.submit(
                write_all_parts, shape, workspace.parts / f"generated-{arguments.scale}"
            ).result()
        parts_bytes = size_of(workspace.parts)
        print(
            f"{shape}: {parts_bytes / 1e6:,.0f} MB of parts in {time.monotonic() - started:.0f} s"
        )

        watch = Watch(workspace.scratch, slowest_only=5 * arguments.scale)
        log.addHandler(watch)
        log.setLevel(logging.DEBUG)
        source = Input(DumpFile(Path(__file__), 0, "plain"), Site(name="generated"), "")
        summary = make_draft(workspace, [source], parsed, Extras(arguments.tweets), None)
        workspace.replace_target()
        log.info("Done.")
        seconds = time.monotonic() - watch.started
        shutil.rmtree(workspace.parts)

    usage = resource.getrusage(resource.RUSAGE_SELF)
    [index] = arguments.kb.parent.glob(f"{arguments.kb.name}.*.index")
    with store.connect(arguments.kb) as con:
        # Phrases are stored in order, so counting their changes takes no memory.
        phrases = con.sql("SELECT phrase <> lag(phrase, 1, '') OVER () AS is_new FROM senses")
        [(phrase_count,)] = phrases.sum("is_new::INTEGER").fetchall()
    print(f"{summary.account}\nrows: {summary.rows}, distinct phrases: {phrase_count:,}")
    print(f"time after parsing: {seconds:.0f} s, {usage.ru_utime + usage.ru_stime:.0f} CPU-s")
    print(
        f"peak memory: {usage.ru_maxrss * 1024 / 1e6:,.0f} MB of {budget.memory_bytes / 1e6:,.0f}"
    )
    print(f"peak disk, with the parts: {(parts_bytes + watch.most_disk) / 1e6:,.0f} MB")
    for file in arguments.kb, index:
        print(f"{file.name}: {file.stat().st_size / 1e6:,.0f} MB")


if __name__ == "__main__":
    main()
