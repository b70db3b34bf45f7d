"""Parses one shard of a dump into Parquet parts: its pages, its articles and its links."""

import json
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from kb.atomic import atomic_path
from kb.dump.files import Shard
from kb.dump.pages import MalformedXmlError, find_pages, read_strings
from kb.dump.site import Site
from kb.wikitext import read_wikitext
from kb.wikitext.strings import change_where, flags, matches
from kb.wikitext.targets import read_targets

PART_KINDS = ("pages", "articles", "links")
PAGE_KINDS = pa.array(["redirect", "article", "disambiguation"])

_REDIRECT = r"(?i)^\s*#redirect\s*:?\s*\[\["
_FIRST_TARGET = r"\[\[\s*(?P<target>[^|\]]*?)\s*[|\]]"


@dataclass(frozen=True)
class Task:
    shard: Shard
    site: Site
    folder: Path  # holds the parts of this file's content, and no other's
    first_key: int  # pages get keys from here on, which no other shard uses


@dataclass(frozen=True)
class Parsed:
    """What a finished shard left on disk."""

    stem: Path
    pages_read: int
    skipped: dict[str, int]
    links: int
    was_done_before: bool = False

    def part(self, kind: str) -> Path:
        return self.stem.with_suffix(f".{kind}.parquet")

    def has_parts(self) -> bool:
        return all(self.part(kind).exists() for kind in PART_KINDS)


def parse_shard(task: Task) -> Parsed:
    stem = task.folder / f"{task.shard.start}-{task.shard.end}"
    receipt = stem.with_suffix(".json")
    if receipt.exists():
        earlier = Parsed(stem, **json.loads(receipt.read_text()), was_done_before=True)
        if earlier.has_parts():
            return earlier
    try:
        pages, texts, skipped = _read_pages(task)
    except MalformedXmlError as error:
        raise task.shard.file.bad(f"{error} after byte {task.shard.start:,}") from None
    tables = _extract(pages, texts, task.site)
    counts: dict[str, Any] = {
        "pages_read": len(pages) + skipped.total(),
        "skipped": dict(+skipped),
        "links": len(tables["links"]),
    }
    parsed = Parsed(stem, **counts)
    write_parts(parsed, tables)
    with atomic_path(receipt, sweep=False) as temporary:
        temporary.write_text(json.dumps(counts))
    return parsed


def write_parts(parsed: Parsed, tables: dict[str, pa.Table]) -> None:
    with ExitStack() as stack:
        for kind, table in tables.items():
            temporary = stack.enter_context(atomic_path(parsed.part(kind), sweep=False))
            pq.write_table(
                table,
                temporary,
                use_dictionary=["page_key"],
                write_statistics=False,
                compression="lz4",
            )


def _read_pages(task: Task) -> tuple[pa.Table, pa.StringArray, Counter[str]]:
    """The pages worth keeping, the texts of those that do not redirect, and the rest's count."""
    xml = np.frombuffer(task.shard.read().toreadonly(), np.uint8)
    pages = find_pages(xml)
    skipped: Counter[str] = Counter()

    def skip(reason: str, chosen: np.ndarray) -> np.ndarray:
        skipped[reason] = int(chosen.sum())
        return pages.compress(~chosen)

    pages = skip("other namespace", pages["namespace"] != 0)
    pages = skip("no revision", ~pages["has_revision"])
    pages = skip("not wikitext", ~pages["is_wikitext"])
    pages = skip("deleted text", pages["is_deleted"] & ~pages["is_redirect"])
    texts = read_strings(xml, pages["text"])
    is_empty = ~matches(texts, r"\S") & ~pages["is_redirect"]
    pages = skip("empty text", is_empty)
    if is_empty.any():
        texts = texts.filter(~is_empty)

    is_redirect = pages["is_redirect"] | matches(texts, _REDIRECT)
    targets = read_strings(xml, pages["redirect"])
    is_unnamed = is_redirect & flags(pc.equal(targets, ""))
    targets = change_where(targets, is_unnamed, lambda _: _first_targets(texts.filter(is_unnamed)))
    titles = pc.replace_substring(read_strings(xml, pages["title"]), "_", " ")
    table = pa.table(
        {
            "page_key": task.first_key + np.arange(len(pages)),
            "page_id": pages["page_id"],
            "title": pc.utf8_normalize(titles, "NFC"),
            "timestamp": pages["timestamp"],
            "revision_id": pages["revision_id"],
            "is_redirect": is_redirect,
            "target": read_targets(targets, task.site).titles,
        }
    )
    return table, texts.filter(~is_redirect), skipped


def _first_targets(texts: pa.StringArray) -> pa.StringArray:
    return pc.struct_field(pc.extract_regex(texts, _FIRST_TARGET), "target").fill_null("")


def _extract(pages: pa.Table, texts: pa.StringArray, site: Site) -> dict[str, pa.Table]:
    has_text = ~pages["is_redirect"].to_numpy()
    keys = pages["page_key"].to_numpy()[has_text]
    reading = read_wikitext(pages["title"].combine_chunks().filter(has_text), texts, site)
    kinds = np.zeros(len(pages), np.int8)
    kinds[has_text] = 1 + reading.is_disambiguation
    link_keys = keys[reading.links["page"].to_numpy()]
    return {
        "pages": pages.drop_columns("is_redirect").append_column("kind", PAGE_KINDS.take(kinds)),
        "articles": reading.articles.append_column("page_key", [keys]),
        "links": reading.links.drop_columns("page").append_column("page_key", [link_keys]),
    }
