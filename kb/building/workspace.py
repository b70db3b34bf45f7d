"""The hidden folder where a new knowledge base is made, and the guarded rename that ends it."""

import fcntl
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

from kb import store
from kb.atomic import cannot_write, publish
from kb.building.memory import Budget
from kb.errors import TwikifyError

OLDEST_READER = "v1.2.0"
READ_ONLY = 0o444


@dataclass(frozen=True)
class Workspace:
    target: Path
    budget: Budget

    @property
    def folder(self) -> Path:
        return self.target.with_name(f".{self.target.name}.building")

    @property
    def parts(self) -> Path:
        """Outlives a failed build, so that the next one resumes."""
        return self.folder / "parts"

    @property
    def scratch(self) -> Path:
        return self.folder / "scratch"

    @property
    def draft(self) -> Path:
        return self.scratch / "draft.duckdb"

    @contextmanager
    def open_draft(self) -> Iterator[store.Connection]:
        with store.memory_connection() as con:
            con.execute("SET temp_directory = ?", [str(self.scratch / "spill")])
            con.execute("SET preserve_insertion_order = false")
            self.limit_duckdb(con)
            # A draft is never recovered, so it needs no log.
            options = f"STORAGE_VERSION '{OLDEST_READER}', RECOVERY_MODE no_wal_writes"
            con.execute(f"ATTACH ? AS {store.CATALOG} ({options})", [str(self.draft)])
            con.execute(f"USE {store.CATALOG}")
            try:
                yield con
            except BaseException:
                con.interrupt()  # or closing would wait for the query's end
                raise
            con.execute("CHECKPOINT")  # closing would hide a failure to write

    def limit_duckdb(self, con: store.Connection, held_outside: int = 0) -> None:
        for name, value in self.budget.duckdb_settings(held_outside).items():
            con.execute(f"SET {name} = ?", [value])

    def copy_target(self) -> None:
        """Starts the draft from the knowledge base, with all that anyone has added to it."""
        shutil.copyfile(self.target, self.draft)
        if _log_of(self.target).exists():
            shutil.copyfile(_log_of(self.target), _log_of(self.draft))

    def replace_target(self) -> None:
        self.draft.chmod(self.draft.stat().st_mode & READ_ONLY)
        # DuckDB would replay the old file's log into the new one.
        _log_of(self.target).unlink(missing_ok=True)
        publish(self.draft, self.target)


@contextmanager
def open_workspace(path: str | Path, budget: Budget) -> Iterator[Workspace]:
    """Admits one run at a time, and turns a full disk or memory into a sentence."""
    workspace = Workspace(Path(path).resolve(), budget)
    if workspace.target.is_dir():
        raise TwikifyError(f"{path} is a folder; name a file with --kb.")
    with _explained_failures(workspace), _one_at_a_time(workspace):
        shutil.rmtree(workspace.scratch, ignore_errors=True)
        workspace.scratch.mkdir(parents=True)
        try:
            yield workspace
        finally:
            shutil.rmtree(workspace.scratch, ignore_errors=True)
            for folder in [*workspace.parts.glob("*"), workspace.parts, workspace.folder]:
                with suppress(OSError):
                    folder.rmdir()


@contextmanager
def guard_target(target: Path, force: bool) -> Iterator[None]:
    """Refuses a file whose replacement would lose someone's work, and keeps writers off it.

    Even with `force`, an open writer is refused: its later changes would go to a deleted file.
    """
    with ExitStack() as stack:
        if target.exists() and target.stat().st_size:
            try:
                con = stack.enter_context(store.connect(target))
            except store.LockedError:
                raise
            except store.ForeignFileError:
                if not force:
                    raise TwikifyError(
                        f"{target} is not a sound twikify knowledge base; "
                        "name another with --kb, or replace it with --force."
                    ) from None
            else:
                if not force:
                    _refuse_to_lose_work(con, target)
        yield


def take_stock(con: store.Connection) -> dict[str, Any]:
    """Facts for the provenance, by which the next build tells what someone has changed."""
    return {"contents": _contents(con), "fingerprints": _fingerprints(con)}


def _contents(con: store.Connection) -> list[str]:
    return [name for (name,) in store.run_sql(con, "build/contents").fetchall()]


def _fingerprints(con: store.Connection) -> dict[str, str]:
    return dict(store.run_sql(con, "build/fingerprints").fetchall())


def _refuse_to_lose_work(con: store.Connection, target: Path) -> None:
    facts = store.provenance(con)
    if added := _additions(con, json.loads(facts.get("contents", "[]"))):
        raise TwikifyError(
            f"{target} holds {', '.join(added)}, which a rebuild would lose; "
            "move that to a database of your own, or give it up with --force."
        )
    if edited := _edited_tables(con, json.loads(facts.get("fingerprints", "{}"))):
        raise TwikifyError(
            f"{target} has edits to {', '.join(edited)}, which a rebuild would lose; "
            "keep corrections in a file for `tag --overrides`, then build with --force."
        )


def _additions(con: store.Connection, built: list[str]) -> list[str]:
    """A new table is named once, and a new column of ours with its table."""
    built_tables = {name.partition(".")[0] for name in built}
    added = {
        name if name.partition(".")[0] in built_tables else name.rpartition(".")[0] or name
        for name in set(_contents(con)) - set(built)
    }
    return sorted(added)


def _edited_tables(con: store.Connection, built: dict[str, str]) -> list[str]:
    try:
        found = _fingerprints(con)
    except duckdb.CatalogException:
        return ["its tables"]
    comparable = found["probe"] == built.get("probe")
    return sorted(table for table in found if comparable and found[table] != built.get(table))


@contextmanager
def _one_at_a_time(workspace: Workspace) -> Iterator[None]:
    workspace.target.parent.mkdir(parents=True, exist_ok=True)
    path = workspace.target.with_name(f".{workspace.target.name}.lock")
    with path.open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            is_ours = os.fstat(lock.fileno()).st_nlink > 0  # its holder may just have deleted it
        except BlockingIOError:
            is_ours = False
        if not is_ours:
            raise TwikifyError(
                f"Another build or count is writing {workspace.target}; wait for it to end."
            )
        try:
            yield
        finally:
            path.unlink(missing_ok=True)


@contextmanager
def _explained_failures(workspace: Workspace) -> Iterator[None]:
    folder = workspace.target.parent
    try:
        yield
    except (duckdb.Error, MemoryError) as error:
        complaint = str(error)
        if any(sign in complaint for sign in ("No space left", "quota", "max_temp_directory_size")):
            raise TwikifyError(
                f"The disk of {folder} is full; make room and run the same command to resume."
            ) from None
        if "File too large" in complaint or "Could not write" in complaint:
            cause = complaint.splitlines()[0].rpartition(": ")[2]
            raise cannot_write(workspace.target, OSError(cause)) from None
        if isinstance(error, duckdb.OutOfMemoryException | MemoryError):
            raise TwikifyError(
                "The build ran out of memory; run it again with a higher --memory-limit "
                "or fewer --workers, and it will resume."
            ) from None
        raise
    except OSError as error:
        if error.filename and not str(error.filename).startswith(str(folder / ".")):
            raise  # about an input
        raise cannot_write(workspace.target, error) from None


def _log_of(database: Path) -> Path:
    return database.with_name(f"{database.name}.wal")
