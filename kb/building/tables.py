"""Runs the SQL steps that turn Parquet parts into the knowledge base's tables."""

import glob
import shutil
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from kb.building.parts import PART_KINDS, Parsed
from kb.dump.site import Site
from kb.errors import TwikifyError
from kb.store import Connection, run_sql
from kb.terminal import log

DumpKind = Literal["whole", "partial"]

SAMPLED_LINKS = 200_000
# Editors mend dangling redirects, so a whole wiki has next to none. Red links are another matter:
# a twentieth of all links on English Wikipedia, and most on a small wiki.
MOST_DANGLING_REDIRECTS = 0.02
TOLERATED_REDIRECTS = 3
LEAST_LIVE_LINKS = 0.6
LEAST_LIVE_LINKS_WITH_MAIN_PAGE = 0.1


@dataclass(frozen=True)
class Account:
    """What became of the dump's pages. Read equals kept plus skipped."""

    pages_read: int
    kept: dict[str, int]
    skipped: dict[str, int]
    dump_kind: DumpKind
    live_link_share: float


def make_tables(
    con: Connection, parsed: list[Parsed], site: Site, dump_kind: DumpKind | None
) -> Account:
    run_sql(con, "schema")
    pages_read = sum(shard.pages_read for shard in parsed)
    link_count = sum(shard.links for shard in parsed)
    files = {kind: [glob.escape(str(shard.part(kind))) for shard in parsed] for kind in PART_KINDS}
    run_sql(con, "build/parts", files=files, pages=pages_read, links=link_count)

    kept = dict(run_sql(con, "build/pages").fetchall())
    skipped = sum((Counter(shard.skipped) for shard in parsed), Counter())
    skipped += Counter({"older copy": len(con.table("older_copies"))})
    assert pages_read == sum(kept.values()) + skipped.total()
    if "article" not in kept:
        for folder in {shard.stem.parent for shard in parsed}:
            shutil.rmtree(folder)  # there is nothing to resume
        raise TwikifyError(
            f"None of the dump's {pages_read:,} pages is an article with text; "
            "use a pages-articles dump."
        )

    judged_kind, live_link_share = _judge(con, site, link_count)
    dump_kind = dump_kind or judged_kind
    log.info("Following redirects and counting links.")
    run_sql(con, "build/titles", is_partial=dump_kind == "partial")
    run_sql(con, "build/links")
    run_sql(con, "build/senses")
    return Account(pages_read, kept, dict(sorted(skipped.items())), dump_kind, live_link_share)


def _judge(con: Connection, site: Site, link_count: int) -> tuple[DumpKind, float]:
    """Whether the dump is a whole wiki, and the share of its links that lead to its own pages."""
    every = 1 + link_count // SAMPLED_LINKS
    evidence = run_sql(con, "build/completeness", sample_every=every, main_page=site.main_page)
    [(links, live_links, redirects, live_redirects, has_main_page)] = evidence.fetchall()
    share = live_links / links if links else 1.0
    least_share = LEAST_LIVE_LINKS_WITH_MAIN_PAGE if has_main_page else LEAST_LIVE_LINKS
    most_dangling = MOST_DANGLING_REDIRECTS * redirects + TOLERATED_REDIRECTS
    is_whole = share >= least_share and redirects - live_redirects <= most_dangling
    return "whole" if is_whole else "partial", share
