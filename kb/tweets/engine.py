"""The DuckDB that parses CSV and JSON files."""

import functools
import glob
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import duckdb
import pyarrow as pa

from kb import store
from kb.tweets import locations
from kb.tweets.opened import BATCH_ROWS
from kb.tweets.text import BadTable

_sql_text = functools.cache(store.sql_text)


def query_file(
    name: str, location: str, rows: int = BATCH_ROWS, **params: Any
) -> Iterator[pa.Table]:
    """Streams the result of sql/tweets/`name`.sql on the file at `location`."""
    with _relation(name, location, params) as relation:
        for batch in relation.to_arrow_reader(rows):
            yield pa.Table.from_batches([batch])


def column_types(name: str, location: str, **params: Any) -> dict[str, str]:
    """The columns that `query_file` would give, with their DuckDB types."""
    with _relation(name, location, params) as relation:
        return dict(zip(relation.columns, map(str, relation.types), strict=True))


@functools.lru_cache
def arrow_schema(named_types: tuple[tuple[str, str], ...]) -> pa.Schema:
    """The schema in which columns of these DuckDB types arrive."""
    columns = dict(named_types)
    with _shared_database(os.getpid()).cursor() as con:
        nothing = (duckdb.ConstantExpression(None).cast(con.sqltype(k)) for k in columns.values())
        return con.values(tuple(nothing)).to_arrow_table().rename_columns(list(columns)).schema


@contextmanager
def _relation(name: str, location: str, params: dict[str, Any]) -> Iterator[Any]:
    with _connect(location) as con:
        try:
            yield con.sql(
                _sql_text(f"tweets/{name}"), params=params | {"path": glob.escape(location)}
            )
        except (duckdb.Error, OSError) as error:
            raise BadTable(_cause(str(error), location)) from None


def _cause(complaint: str, location: str) -> str:
    if "expected records" in complaint:
        return 'not all of it is JSON objects in UTF-8; save each tweet so, as {"text": "..."}'
    if "maximum_object_size" in complaint:
        return "one of its records is too large or never ends; save one tweet a line, as .jsonl"
    complaint = complaint.splitlines()[0].split(" Error: ", 1)[-1]
    complaint = complaint.replace(f' in file "{location}"', "").split(". ")[0]
    return f"{complaint.rstrip('. ')}; mend the file or fetch it again"


def _connect(location: str) -> store.Connection:
    if not locations.scheme(location):
        return _shared_database(os.getpid()).cursor()
    from fsspec.implementations.arrow import ArrowFSWrapper

    con = _database()
    con.register_filesystem(ArrowFSWrapper(locations.locate(location)[0]))
    return con


@functools.cache
def _shared_database(process_id: int) -> store.Connection:
    """One for each process: starting it takes ten times as long as reading a small file."""
    return _database()


def _database() -> store.Connection:
    con = store.memory_connection()
    con.execute("SET threads = 1")  # the caller's workers have the cores
    return con
