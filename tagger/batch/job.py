"""`twikify tag`: plans the outputs, and writes those that are due."""

import os
import posixpath
import time
from collections.abc import Iterator
from pathlib import Path

from kb.errors import TwikifyError
from kb.progress import progress
from kb.shards import open_pool
from kb.terminal import log
from kb.tweets import locations
from kb.tweets.locations import shown
from kb.tweets.sources import Paths, find_sources
from tagger.batch.destination import remove_abandoned
from tagger.batch.pipeline import Pipeline, default_threads
from tagger.batch.plan import Output, plan_outputs, without_outputs
from tagger.batch.shard import Outcome, OutputWriter
from tagger.batch.summary import Summary
from tagger.settings import NameSettings, OrgSettings

# An output with more of the work than this would leave workers idle if one of them had it alone.
LARGE_SHARE = 1 / 16
THREADS_PER_CORE_FOR_SMALL_FILES = 3  # much of their time is spent waiting for the disk or for S3


def tag_files(
    inputs: Paths,
    out: str | os.PathLike[str],
    kb_path: str | os.PathLike[str] = "kb.duckdb",
    *,
    names: NameSettings | None = None,
    orgs: OrgSettings | None = None,
    text_column: str | None = None,
    prefix: str = "",
    retag: bool = False,
    dry_run: bool = False,
    force: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Summary:
    """Tags `inputs` into one .parquet file, or into a folder that mirrors them.

    Of several inputs, those that cannot be read are in the summary's `failed`.
    """
    started = time.perf_counter()
    summary = Summary(os.fspath(out), dry_run)
    destination = locations.absolute(out)
    sources = without_outputs(find_sources(inputs), destination)
    writer = OutputWriter(
        Pipeline(Path(kb_path), names or NameSettings(), orgs, prefix), text_column
    )
    outputs = plan_outputs(sources, destination, writer.settings)
    due = list(_choose(outputs, summary, retag, force))
    if not dry_run:
        for folder in {posixpath.dirname(output.location) for output in outputs}:
            remove_abandoned(folder)
        for outcome in _write_all(writer, due, workers, scheduler):
            if outcome.failures and len(sources) == 1:
                raise outcome.failures[0]
            summary.add_outcome(outcome)
    if summary.other_settings:
        log.warning(
            "%d output(s) were made with another knowledge base, model, seeds or settings; "
            "--retag redoes them.",
            summary.other_settings,
        )
    summary.seconds = round(time.perf_counter() - started, 3)
    return summary


def _choose(outputs: list[Output], summary: Summary, retag: bool, force: bool) -> Iterator[Output]:
    """Yields the outputs to write, and accounts for the others."""
    for output in outputs:
        action = "keep"
        if output.state == "up to date":
            summary.up_to_date += 1
        elif output.state == "other settings" and not retag:
            summary.other_settings += 1
        elif output.state == "not ours" and not force:
            message = (
                f"{shown(output.location)} was not written by twikify; "
                "choose another place with -o, or replace it with --force."
            )
            if len(outputs) == 1:
                raise TwikifyError(message)
            summary.add_failure(output.sources[0].location, message)
        else:
            action = "tag"
            yield output
        summary.add_step(output, action)


def _write_all(
    writer: OutputWriter, outputs: list[Output], workers: int | None, scheduler: str | None
) -> Iterator[Outcome]:
    """Workers take small outputs whole, and share the batches of a large one."""
    threshold = LARGE_SHARE * sum(output.size for output in outputs)
    if small := [output for output in outputs if output.size < threshold]:
        threads = workers or default_threads(THREADS_PER_CORE_FOR_SMALL_FILES)
        with (
            open_pool("threads", threads, scheduler) as pool,
            progress("Tagging files", sum(output.size for output in small)) as advance,
        ):
            try:
                for outcome in pool.map(writer.write, small):
                    advance(outcome.output.size)
                    yield outcome
            except BaseException:
                writer.stopped = True
                raise
    if large := [output for output in outputs if output.size >= threshold]:
        with open_pool("threads", workers or default_threads(), scheduler) as pool:
            yield from (writer.write(output, pool) for output in large)
