"""JSON and JSON Lines: plain records, or the pages in which the API wraps its tweets."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator, Set
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from kb.tweets import locations
from kb.tweets.engine import arrow_schema, column_types, query_file
from kb.tweets.opened import BATCH_ROWS, OpenedFile
from kb.tweets.text import (
    BadTable,
    as_rows,
    is_list,
    nested_field,
    plain_name,
    spread,
    with_whole_text,
)

PAGES_PER_BATCH = 40
_PAGE_KEYS = {"data", "statuses"}
_OF_THE_PAGE_ALONE = ("includes", "errors", "meta", "search_metadata", "__twarc")
# A record is a page at most, unless it is the whole file. DuckDB's buffers are twice the limit.
LARGEST_RECORD, LARGEST_DOCUMENT = 16 << 20, 512 << 20
_BETWEEN_RECORDS = re.compile(rb"\}\r?\n\{")
# DuckDB takes values of mixed kinds for JSON, and "10:30:00" for a time. We keep both as text.
_KEPT_AS_TEXT = re.compile(r"\b(JSON|TIME|UUID)(?=$|[,)\[])")
# One fraction among a key's values makes floats of them all, which would round ids.
_ID_KEY = re.compile(r"(^|_)(id|ID)$|[a-z]I[dD]$")
_JSON_SUFFIX = re.compile(r"\.json(\.\w+)?$", re.IGNORECASE)


def open_json(location: str, needed: Set[str]) -> OpenedFile:
    start = _start_of(location, 4096)
    if start in (b"", b"[]"):
        return _no_tweets()
    options = _options(location, start)
    columns = _columns(location, options)
    if _are_empty_pages(columns):
        return _no_tweets()
    schema = arrow_schema(tuple(columns.items()))
    envelope = _envelope(schema, needed)
    bad_rows: list[int] = []

    def unwrap(records: pa.Table) -> pa.Table:
        return _tweets_of_pages(records, envelope) if envelope else records

    def tables() -> Iterator[pa.Table]:
        rows = PAGES_PER_BATCH if envelope and is_list(schema.field(envelope).type) else BATCH_ROWS
        seen = 0
        for records in query_file("json_rows", location, rows, columns=columns, **options):
            empty = _empty_rows(records, envelope)
            bad_rows.extend(seen + row + 1 for row in pc.indices_nonzero(empty).to_pylist())
            seen += len(records)
            yield unwrap(records.filter(pc.invert(empty)) if empty.true_count else records)

    return OpenedFile(unwrap(schema.empty_table()).schema, tables(), bad_rows=bad_rows)


def _no_tweets() -> OpenedFile:
    """A night on which nothing was found."""
    return OpenedFile(pa.schema([("text", pa.string())]), iter(()))


def _are_empty_pages(columns: dict[str, str]) -> bool:
    """Whether the API answered each search with its paging details and no tweet."""
    if "search_metadata" in columns:
        return columns.get("statuses") == "VARCHAR[]"  # lists with no item to tell their type
    return "meta" in columns and set(columns) <= {"meta", "__twarc"}


def _options(location: str, start: bytes) -> dict[str, Any]:
    """Only where records are known to be lines can DuckDB go on past a broken one."""
    if _JSON_SUFFIX.search(location) or start.startswith((b"[", b"{\n", b"{\r")):
        has_many = start.startswith(b"[") or _BETWEEN_RECORDS.search(
            _start_of(location, LARGEST_RECORD)
        )
        return {
            "format": "auto",
            "largest_record": LARGEST_RECORD if has_many else LARGEST_DOCUMENT,
        }
    return {"format": "newline_delimited", "largest_record": LARGEST_RECORD}


def _start_of(location: str, size: int) -> bytes:
    with locations.open_stream(location) as file:
        return bytes(file.read(size)).removeprefix(BOM_UTF8).strip()


def _columns(location: str, options: dict[str, Any]) -> dict[str, str]:
    types = column_types("json_columns", location, **options)
    folded = set(map(str.casefold, types))
    for name in types:  # DuckDB renames the second of two keys that differ only in letter case
        key = name.removesuffix("_1")
        if key not in types and key.casefold() in folded:
            raise BadTable(f"it spells the key {key!r} in more than one letter case; use one")
    return {name: _exact_type(name, kind) for name, kind in types.items()}


def _exact_type(name: str, kind: str) -> str:
    is_float_id = kind == "DOUBLE" and _ID_KEY.search(name)
    return "VARCHAR" if is_float_id else _KEPT_AS_TEXT.sub("VARCHAR", kind)


def _envelope(schema: pa.Schema, needed: Set[str]) -> str | None:
    """The key that holds the tweets, such as `data` or `statuses`, if records are not tweets."""
    holders, has_own_text = [], False
    for field in schema:
        kind = field.type.value_type if is_list(field.type) else field.type
        if not pa.types.is_struct(kind):
            has_own_text |= plain_name(field.name) in needed
        elif needed & set(map(plain_name, kind.names)) and field.name != "errors":
            holders.append(field.name)
    if has_own_text and any(is_list(schema.field(key).type) for key in _PAGE_KEYS & set(holders)):
        raise BadTable("it mixes single tweets with pages of tweets; put each kind in its own file")
    return holders[0] if len(holders) == 1 and not has_own_text else None


def _tweets_of_pages(pages: pa.Table, envelope: str) -> pa.Table:
    """One row for each tweet, with what its page says of it, such as the rule that matched."""
    rows = as_rows(pages)
    held = rows.field(envelope)
    tweets = pa.Table.from_struct_array(spread(held))
    around = pages.select(
        [name for name in pages.column_names if name not in (envelope, *_OF_THE_PAGE_ALONE)]
    )
    if is_list(held.type):
        around = around.take(pc.list_parent_indices(held))
    for name, column in zip(around.column_names, around.columns, strict=True):
        tweets = tweets.append_column(
            f"page_{name}" if name in tweets.column_names else name, column
        )
    included = nested_field(rows, "includes.tweets")
    return with_whole_text(tweets, spread(included)) if is_list(included.type) else tweets


def _empty_rows(records: pa.Table, envelope: str | None) -> pa.BooleanArray:
    """Lines that are not JSON, and pages that hold only an error."""
    empty = pa.repeat(True, len(records))
    for column in [records[envelope]] if envelope else records.columns:
        empty = pc.and_(empty, column.is_null().combine_chunks())
    return empty
