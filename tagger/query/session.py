"""A connection for users' own SQL, through which no file can be changed."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import duckdb

from kb.errors import TwikifyError
from kb.inspect.queries import plain_errors
from kb.store import Connection, connect

# DuckDB guards a read-only database, but would let these write to any file, even from a WITH.
_WRITING_KEYWORDS = {b"ATTACH", b"COPY", b"EXPORT", b"INSTALL"}


@contextmanager
def open_session(kb: Path, tagged: Sequence[str], previous: Path | None) -> Iterator[Connection]:
    with connect(kb) as con, tempfile.TemporaryDirectory(prefix="twikify-") as spill:
        with plain_errors():
            if previous:
                connect(previous).close()  # refuses what is no knowledge base of our format
                con.execute("ATTACH $1 AS previous (READ_ONLY)", [str(previous.absolute())])
            if tagged:
                from tagger.query.tagged import add_tagged_views  # Arrow is slow to import

                add_tagged_views(con, tagged)
        con.execute("SET temp_directory = $1", [spill])
        con.execute("SET allowed_configs = ['TimeZone', 'threads', 'memory_limit']")
        con.execute("SET allow_persistent_secrets = false; SET lock_configuration = true")
        yield con


def refuse_writing(script: str) -> None:
    if "json_execute_serialized_sql" in script.lower():  # it would run a COPY unseen
        raise TwikifyError(
            "`twikify sql` only reads, and cannot check serialized SQL; write it out."
        )
    for kind, token in _tokens(script):
        if kind == duckdb.token_type.keyword and token.upper() in _WRITING_KEYWORDS:
            raise TwikifyError(
                f"`twikify sql` only reads, so it refuses {token.upper().decode()}; save a result "
                "with --csv > FILE, see another build with --previous, and put a column of that "
                "name in double quotes."
            )


def is_complete(script: str) -> bool:
    """Whether `script` ends in a semicolon that is in no string or comment."""
    code = [token for kind, token in _tokens(script) if kind != duckdb.token_type.comment]
    return code[-1:] == [b";"]


def _tokens(script: str) -> Iterator[tuple[duckdb.token_type, bytes]]:
    encoded = script.encode()  # DuckDB counts bytes
    tokens = duckdb.tokenize(script)
    ends = [start for start, _ in tokens[1:]] + [len(encoded)]
    for (start, kind), end in zip(tokens, ends, strict=False):
        yield kind, encoded[start:end].strip()
