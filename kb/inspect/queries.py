"""Small results as Python rows, and DuckDB's complaints as ours."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import duckdb

from kb.errors import TwikifyError
from kb.store import Connection, run_sql

Row = dict[str, Any]


def fetch_rows(con: Connection, name: str, /, **parameters: Any) -> list[Row]:
    """The result of sql/NAME.sql."""
    result = run_sql(con, name, **parameters)
    columns = [column[0] for column in result.description]
    return [dict(zip(columns, row, strict=True)) for row in result.fetchall()]


@contextmanager
def plain_errors() -> Iterator[None]:
    """For where a user's query or file is the likely cause."""
    try:
        yield
    except duckdb.Error as error:
        raise TwikifyError(str(error)) from None
