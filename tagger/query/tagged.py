"""Tagged Parquet files as the views `tagged_tweets`, `mentions` and `org_labels`."""

import glob
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa

from kb.store import Connection, run_sql
from kb.tweets.formats import open_parquet, reading
from kb.tweets.locations import scheme
from kb.tweets.sources import Source, find_sources, format_of
from kb.tweets.text import BadTable, find_text_column, is_list, plain_name
from tagger.batch.stamp import read_stamp
from tagger.columns import MENTIONS, ORGANIZATIONS

_TIME_NAMES = ("createdat", "postedat", "timestamp", "timestampms", "datetime", "date", "time")
_NO_ORGANIZATIONS = "NULL::STRUCT(org VARCHAR, related BOOLEAN, score FLOAT, basis VARCHAR)[]"
# An input column with one of these names is seen as tweet_NAME.
_TAKEN_NAMES = {
    *(field.name for column in (MENTIONS, ORGANIZATIONS) for field in column.value_type),
    *("mentions", "organizations", "tweet_text", "posted_at"),
}


def add_tagged_views(con: Connection, paths: Sequence[str | Path]) -> int:
    """Creates the views for these files, folders or globs, and returns the number of files."""
    sources = find_sources(paths)
    alike = defaultdict(list)
    for source in sources:
        with reading(source.location):
            alike[_view_columns(source), bool(source.partition)].append(source.location)
    parts = []
    for number, ((columns, in_hive), files) in enumerate(alike.items()):
        # A view takes no parameters, but it can read a variable.
        con.execute(f"SET VARIABLE tagged_{number} = $1", [list(map(glob.escape, files))])
        parts.append(
            f"SELECT {columns} FROM read_parquet(getvariable('tagged_{number}'), "
            f"union_by_name = true, hive_partitioning = {in_hive}, hive_types_autocast = false)"
        )
    run_sql(con, "inspect/read_time")
    con.execute("CREATE TEMP VIEW tagged_tweets AS " + " UNION ALL BY NAME ".join(parts))
    run_sql(con, "inspect/tagged_views")
    return len(sources)


def _view_columns(source: Source) -> str:
    """The select list that gives one file's columns the names that all files share."""
    location = source.location
    if scheme(location):
        raise BadTable("tagged files are queried on this machine; copy them here first")
    if format_of(location) not in ("parquet", None):
        raise BadTable("it is not tagged Parquet; name the output of `twikify tag`")
    schema, stamp = open_parquet(location).schema, read_stamp(location)
    for key in source.partition:
        if key not in schema.names:
            schema = schema.append(pa.field(key, pa.string()))
    prefix = stamp.prefix if stamp else ""
    mentions, organizations = f"{prefix}mentions", f"{prefix}organizations"
    if not _has_column(schema, mentions, MENTIONS):
        raise BadTable("it has no tags; name the output of `twikify tag`")
    text = stamp.text_column if stamp else find_text_column(schema)
    ours = {text: "tweet_text", mentions: "mentions"}
    if _has_column(schema, organizations, ORGANIZATIONS):
        ours[organizations] = "organizations"
    columns = [
        f"{_quoted(name)} AS {_quoted(ours.get(name) or _free_name(name, schema))}"
        for name in schema.names
    ]
    columns.append(f"{_time_of(schema)} AS posted_at")
    if organizations not in ours:
        columns.append(f"{_NO_ORGANIZATIONS} AS organizations")
    return ", ".join(columns)


def _has_column(schema: pa.Schema, name: str, wanted: pa.ListType) -> bool:
    if name not in schema.names or not is_list(kind := schema.field(name).type):
        return False
    return pa.types.is_struct(kind.value_type) and kind.value_type.names == wanted.value_type.names


def _free_name(name: str, schema: pa.Schema) -> str:
    if name.lower() not in _TAKEN_NAMES:
        return name
    while name.lower() in _TAKEN_NAMES or name in schema.names:
        name = f"tweet_{name}"
    return name


def _time_of(schema: pa.Schema) -> str:
    """Reads the column with a usual name, or else the only one that holds times."""
    by_name = {plain_name(field.name): field for field in schema}
    usual = [by_name[name] for name in _TIME_NAMES if name in by_name]
    timed = [field for field in schema if _holds_times(field)]
    if not usual and len(timed) != 1:
        return "NULL::TIMESTAMP"
    field = (usual or timed)[0]
    column = _quoted(field.name)
    return f"{column}::TIMESTAMP" if _holds_times(field) else f"time_of_text({column}::VARCHAR)"


def _holds_times(field: pa.Field) -> bool:
    return bool(pa.types.is_timestamp(field.type) or pa.types.is_date(field.type))


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
