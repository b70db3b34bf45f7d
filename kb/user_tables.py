"""Reads the small tables that users keep themselves: organizations, seeds and overrides."""

import os
from collections.abc import Sequence

import pyarrow as pa
import pyarrow.compute as pc

from kb.tweets import locations
from kb.tweets.delimited import as_table, careful_rows, find_header, without_repeated_header
from kb.tweets.formats import open_parquet, reading
from kb.tweets.sources import format_of
from kb.tweets.text import BadTable, listed, plain_name


def read_user_table(
    path: str | os.PathLike[str], required: Sequence[str], optional: Sequence[str] = ()
) -> pa.Table:
    """The named columns of a CSV or Parquet file, as trimmed strings, without empty rows.

    Names match in any letter case. Empty cells and missing optional columns are null.
    """
    location = locations.absolute(path)
    with reading(location):
        table = _read(location, required)
        columns = {name: _column(table, name, name in required) for name in (*required, *optional)}
    filled = pc.is_valid(pc.coalesce(*columns.values()))
    return pa.table(columns).filter(filled)


def _read(location: str, required: Sequence[str]) -> pa.Table:
    if format_of(location) == "parquet":
        file = open_parquet(location)
        return pa.concat_tables([file.schema.empty_table(), *file.tables])
    header = find_header(location, set(map(plain_name, required)))
    rows = list(careful_rows(location, header, typed=True))
    return without_repeated_header(as_table(rows, header.names))


def _column(table: pa.Table, name: str, required: bool) -> pa.Array:
    found = [each for each in table.column_names if plain_name(each) == plain_name(name)]
    if len(found) > 1:
        raise BadTable(f"its columns {listed(found)} have one name; rename one")
    if found:
        cells = pc.utf8_trim_whitespace(table[found[0]].cast(pa.string()).combine_chunks())
        return pc.if_else(pc.equal(cells, ""), None, cells)
    if required:
        raise BadTable(f"it has no column {name!r} among {listed(table.column_names)}; add one")
    return pa.nulls(len(table), pa.string())
