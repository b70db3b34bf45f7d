"""`twikify sql`: one query, a script on standard input, a bundled example, or a prompt."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

import duckdb

from kb.errors import TwikifyError
from kb.store import Connection, sql_names, sql_text
from kb.terminal import Style, check_typed, log, print_tuples, printable
from tagger.query.session import is_complete, open_session, refuse_writing

MOST_TABLE_ROWS = 1000
_ROWS_AT_ONCE = 2048
_WITH_RESULTS = ("SELECT", "EXPLAIN", "PRAGMA", "CALL", "EXECUTE", "MULTI")  # MULTI is a PIVOT
_GREETING = (
    "Read-only DuckDB SQL. End a query with a semicolon, and leave with Ctrl-D.\n"
    "`help` lists the tables, views and macros."
)
_HELP = "FROM schema_guide;"
_REMEDIES = {
    "with name mentions does not exist": "The view mentions needs --tagged PATH.",
    "with name org_labels does not exist": "The view org_labels needs --tagged PATH.",
    "with name tagged_tweets does not exist": "The view tagged_tweets needs --tagged PATH.",
    '"previous" does not exist': "The catalog previous needs --previous FILE.",
    "read-only mode": "The knowledge base is read-only; keep your own rows in a TEMP table.",
}


def run_queries(
    kb: Path,
    query: str | None,
    style: Style = "table",
    tagged: Sequence[str] = (),
    previous: Path | None = None,
    example: str | None = None,
    *,
    show: bool = False,
) -> None:
    """`show` prints the example's SQL in place of its result."""
    if example and query:
        raise TwikifyError("Give a query or --example, not both.")
    if show and not example:
        raise TwikifyError("--show prints an example's SQL; name one with --example.")
    if example == "list":
        rows = [(name, _heading(sql)) for name, sql in examples().items()]
        print_tuples(["example", "answers"], rows, style)
        return
    if example and (query := examples().get(example)) is None:
        raise TwikifyError(f"There is no example {example}; `--example list` names them.")
    if show:
        print(query, end="")
        return
    with open_session(kb, tagged, previous) as con:
        if query is None and sys.stdin.isatty():
            _prompt(con, style)
        else:
            _run(con, _piped_script() if query is None else query, style)


def examples() -> dict[str, str]:
    return {name.removeprefix("examples/"): sql_text(name) for name in sql_names("examples")}


def _heading(sql: str) -> str:
    return sql.partition("\n")[0].removeprefix("-- ")


def _piped_script() -> str:
    try:
        return sys.stdin.buffer.read().decode("utf-8-sig")
    except UnicodeDecodeError:
        raise TwikifyError("The SQL on standard input is not UTF-8; save it as that.") from None


def _prompt(con: Connection, style: Style) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401  (gives `input` editing and history)

    log.info(_GREETING)
    script = ""
    while True:
        try:
            script += input("     ... " if script.strip() else "twikify> ") + "\n"
            word = script.strip(" .;\n").lower()
            if word in ("exit", "quit"):
                return
            if word in ("help", "tables", "schema"):
                script = _HELP
            if not is_complete(script):
                continue
            _run(con, script, style)
        except TwikifyError as error:
            log.error("%s", error)
        except KeyboardInterrupt:
            con.interrupt()
            print()
        except EOFError:
            print()
            return
        script = ""


def _run(con: Connection, script: str, style: Style) -> None:
    check_typed(script)
    refuse_writing(script)
    try:
        for statement in con.extract_statements(script):
            con.execute(statement)
            if statement.type.name == "EXPLAIN" and style == "table":
                print(*map(printable, con.fetchall()[-1][1].splitlines()), sep="\n")
            elif statement.type.name in _WITH_RESULTS:
                _print_result(con, style)
    except duckdb.Error as error:
        remedies = (remedy for sign, remedy in _REMEDIES.items() if sign in str(error))
        raise TwikifyError(next(remedies, str(error))) from None
    except OverflowError as error:
        raise TwikifyError(f"A value cannot be shown ({error}); cast it to VARCHAR.") from None


def _print_result(con: Connection, style: Style) -> None:
    names = [column[0] for column in con.description]
    if style == "json" and len(set(names)) < len(names):
        raise TwikifyError("JSON cannot hold two columns of one name; rename one with AS.")
    rows = chain.from_iterable(iter(lambda: con.fetchmany(_ROWS_AT_ONCE), []))
    print_tuples(names, islice(rows, MOST_TABLE_ROWS if style == "table" else None), style)
    if next(rows, None):
        log.warning("Only the first %d rows are shown; --csv and --json give all.", MOST_TABLE_ROWS)
