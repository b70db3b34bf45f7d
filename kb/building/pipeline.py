"""`build` and `count`: each makes a new file beside the knowledge base and renames it."""

import shutil
import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from kb import store
from kb.building import provenance
from kb.building.memory import Budget
from kb.building.parsing import Input, identify_inputs, parse_inputs
from kb.building.parts import Parsed
from kb.building.summary import BuildSummary, CountSummary
from kb.building.tables import DumpKind, make_tables
from kb.building.workspace import Workspace, guard_target, open_workspace, take_stock
from kb.classes import check_inputs, classify
from kb.counts import add_tweet_counts
from kb.download import fetch_dump, is_wiki_name
from kb.dump.files import find_dump_files
from kb.dump.site import Site, check_same_wiki, read_site
from kb.errors import TwikifyError
from kb.index import write_index
from kb.terminal import log
from kb.tweets import read_texts
from kb.wikitext.templates import DISAMBIGUATION_BY_LANGUAGE

Paths = str | Path | Iterable[str | Path]

INDEX_BYTES_PER_SENSE = 80


@dataclass(frozen=True)
class Extras:
    """What a build takes besides the dump."""

    tweets: Sequence[str] = ()
    text_column: str | None = None
    yago: Sequence[Path] = ()
    wordnet: Path | None = None

    def check(self) -> None:
        """Fails now, and not after hours of parsing."""
        check_inputs(self.yago, self.wordnet)
        if files := [path for path in self.tweets if path != "-"]:
            next(read_texts(files, self.text_column), None)


def build(
    dumps: Paths,
    path: str | Path = "kb.duckdb",
    *,
    tweets: Paths = (),
    yago: Paths = (),
    wordnet: str | Path | None = None,
    mirror: str | None = None,
    dump_kind: DumpKind | None = None,
    text_column: str | None = None,
    memory_limit: str | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    force: bool = False,
) -> BuildSummary:
    """Builds a knowledge base at `path` from dump files, folders of parts or a wiki's name.

    A run that fails leaves the old file as it was, and the same call resumes it.
    """
    started = time.monotonic()
    budget = Budget.of(memory_limit, workers)
    yago_paths = [Path(file) for file in _listed(yago)]
    extras = Extras(_listed(tweets), text_column, yago_paths, Path(wordnet) if wordnet else None)
    extras.check()
    with open_workspace(path, budget) as workspace:
        with guard_target(workspace.target, force):
            pass
        names = _listed(dumps)
        if any(map(_is_download, names)):
            dump_kind = dump_kind or "whole"
        inputs = open_inputs(names, workspace, mirror)
        parsed = parse_inputs(inputs, workspace, scheduler)
        summary = make_draft(workspace, inputs, parsed, extras, dump_kind)
        with guard_target(workspace.target, force):
            workspace.replace_target()
        shutil.rmtree(workspace.parts)
    return replace(summary, path=Path(path), seconds=time.monotonic() - started)


def count(
    tweets: Paths,
    path: str | Path = "kb.duckdb",
    *,
    text_column: str | None = None,
    memory_limit: str | None = None,
    workers: int | None = None,
) -> CountSummary:
    """Replaces the tweet counts of the knowledge base at `path`, and keeps all else in it."""
    started = time.monotonic()
    budget = Budget.of(memory_limit, workers)
    extras = Extras(_listed(tweets), text_column)
    store.connect(path).close()  # a missing file is refused before a folder is made for it
    # While this connection is open, nobody can write what the copy would lack.
    with open_workspace(path, budget) as workspace, store.connect(path):
        workspace.copy_target()
        with workspace.open_draft() as con:
            build_id, tweet_count = _count_tweets(con, workspace, extras)
            phrases = len(con.table("tweet_ngrams"))
            _write_index(con, workspace, build_id)
        workspace.replace_target()
    return CountSummary(Path(path), build_id, tweet_count, phrases, time.monotonic() - started)


def make_draft(
    workspace: Workspace,
    inputs: list[Input],
    parsed: list[Parsed],
    extras: Extras,
    dump_kind: DumpKind | None,
) -> BuildSummary:
    """All that follows parsing: the dump's tables, types, tweet counts, views and the index."""
    with workspace.open_draft() as con:
        account = make_tables(con, parsed, inputs[0].site, dump_kind)
        provenance.record_origin(con, inputs, account, extras.yago)
        provenance.record(con, settings={**asdict(workspace.budget), "wordnet": extras.wordnet})
        log.info("Finding types and synsets.")
        classify(con, extras.yago, extras.wordnet)
        build_id, tweet_count = _count_tweets(con, workspace, extras)
        for name in store.sql_names("views"):
            store.run_sql(con, name)
        provenance.record(con, **take_stock(con))
        rows = {table: len(con.table(table)) for table in ("entities", "senses", "links")}
        _write_index(con, workspace, build_id)
    return BuildSummary(workspace.target, build_id, account, rows, tweet_count)


def open_inputs(names: list[str], workspace: Workspace, mirror: str | None) -> list[Input]:
    paths = []
    for name in names:
        if _is_download(name):
            paths += fetch_dump(name, workspace.target.parent / "dumps", mirror)
        else:
            paths.append(Path(name))
    files = find_dump_files(paths)
    if any(file.path.resolve() == workspace.target for file in files):
        raise TwikifyError(f"--kb {workspace.target} is the dump itself; name another file.")
    sites = [read_site(file) for file in files]
    check_same_wiki(files, sites)
    if not sites[0].is_english:
        _say_what_is_english_only(sites[0])
    return identify_inputs(files, sites, workspace.budget.cores)


def _is_download(name: str) -> bool:
    return not Path(name).exists() and is_wiki_name(name)


def _say_what_is_english_only(site: Site) -> None:
    unknown = "" if site.language in DISAMBIGUATION_BY_LANGUAGE else "disambiguation templates, "
    log.warning(
        "This wiki's language is %s. Titles, redirects, anchors and links are read in any "
        "language, but %sentity types, synsets and the name model are English only.",
        site.language,
        unknown,
    )


def _count_tweets(con: store.Connection, workspace: Workspace, extras: Extras) -> tuple[str, int]:
    tweet_count = add_tweet_counts(con, extras.tweets, extras.text_column, workspace.budget.cores)
    return provenance.record_tweets(con, extras.tweets, tweet_count), tweet_count


def _write_index(con: store.Connection, workspace: Workspace, build_id: str) -> None:
    log.info("Writing the index.")
    con.execute("CHECKPOINT")
    array_bytes = INDEX_BYTES_PER_SENSE * len(con.table("senses"))
    workspace.budget.warn_unless_it_holds(array_bytes)
    workspace.limit_duckdb(con, held_outside=array_bytes)
    write_index(con, workspace.target, build_id)


def _listed(paths: Paths) -> list[str]:
    return [str(path) for path in ([paths] if isinstance(paths, str | Path) else paths)]
