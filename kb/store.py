"""Opens the knowledge base, and runs the project's SQL files."""

import re
import time
from importlib import resources
from pathlib import Path
from typing import Any

import duckdb

from kb.errors import TwikifyError, refuse_newer_format
from kb.terminal import log

FORMAT_VERSION = 1
CATALOG = "knowledge_base"

Connection = duckdb.DuckDBPyConnection


class LockedError(TwikifyError):
    """Someone holds DuckDB's write lock on the knowledge base."""


class ForeignFileError(TwikifyError):
    """The file is not a knowledge base."""


def connect(path: str | Path, *, past_lock: bool = False) -> Connection:
    """A read-only connection whose default catalog is the knowledge base.

    `past_lock` also reads while an analyst holds the write lock, at some cost in speed.
    """
    path = Path(path)
    if not path.is_file():
        raise TwikifyError(
            f"There is no knowledge base at {path}; make one with `twikify build`, "
            "or name yours with --kb."
        )
    con = memory_connection()
    try:
        try:
            _attach(con, path, str(path.absolute()))
        except LockedError:
            if not past_lock:
                raise
            _attach(con, path, _address_without_lock(con, path))
        _check_format(con, path)
    except BaseException:
        con.close()
        raise
    return con


def memory_connection() -> Connection:
    """A fresh DuckDB that stays offline and draws nothing on the terminal."""
    con = duckdb.connect(config={"autoinstall_known_extensions": False})
    con.execute("SET enable_progress_bar = false")
    return con


def provenance(con: Connection) -> dict[str, str]:
    return dict(con.execute("SELECT key, value FROM provenance").fetchall())


def build_id(con: Connection) -> str:
    return provenance(con)["build_id"]


def sql_text(name: str) -> str:
    """The text of sql/NAME.sql."""
    return resources.files("kb.sql").joinpath(f"{name}.sql").read_text(encoding="utf-8")


def sql_names(folder: str) -> list[str]:
    """The names of the files in sql/FOLDER, in order, as `run_sql` takes them."""
    files = resources.files("kb.sql").joinpath(folder).iterdir()
    return sorted(f"{folder}/{file.name[:-4]}" for file in files if file.name.endswith(".sql"))


def run_sql(con: Connection, name: str, /, **parameters: Any) -> Connection:
    """Runs the statements of sql/NAME.sql, each with the $parameters that it mentions.

    The last statement's result can be fetched from the returned connection.
    """
    for number, statement in enumerate(con.extract_statements(sql_text(name)), 1):
        started = time.perf_counter()
        con.execute(statement, {key: parameters[key] for key in statement.named_parameters})
        log.debug("%s, statement %d: %.2f s", name, number, time.perf_counter() - started)
    return con


def _attach(con: Connection, path: Path, address: str) -> None:
    # Attaching, unlike connecting, sees a rebuilt file while this process has the old one open.
    try:
        con.execute(f"ATTACH $address AS {CATALOG} (TYPE duckdb, READ_ONLY)", {"address": address})
    except duckdb.Error as error:
        raise _explain(path, str(error)) from None
    con.execute(f"USE {CATALOG}")


def _explain(path: Path, complaint: str) -> TwikifyError:
    if "Could not set lock" in complaint or "file handle conflict" in complaint:
        process = re.search(r"PID (\d+)", complaint)
        holder = f"process {process[1]}" if process else "another connection"
        return LockedError(
            f"{path} is locked by {holder}, which has it open for writing; "
            "close that, or reopen it read-only (duckdb -readonly)."
        )
    if "not a valid DuckDB" in complaint:
        return _foreign(path)
    return ForeignFileError(
        f"Cannot open {path} ({complaint.splitlines()[0].rstrip('.')}); "
        "mend that, or make it anew with `twikify build --force`."
    )


def _foreign(path: Path) -> ForeignFileError:
    return ForeignFileError(f"{path} is not a twikify knowledge base; name another with --kb.")


def _address_without_lock(con: Connection, path: Path) -> str:
    """DuckDB takes no lock on a file that it reads through fsspec."""
    from fsspec.implementations.local import LocalFileSystem

    class Unlocked(LocalFileSystem):
        protocol = ("unlocked",)

        @classmethod
        def _strip_protocol(cls, address: str) -> str:
            return address.removeprefix("unlocked://")

    con.register_filesystem(Unlocked())
    return f"unlocked://{path.absolute()}"


def _check_format(con: Connection, path: Path) -> None:
    try:
        version = int(provenance(con)["format_version"])
    except (duckdb.ProgrammingError, KeyError, ValueError):
        raise _foreign(path) from None
    refuse_newer_format(path, version, FORMAT_VERSION)
