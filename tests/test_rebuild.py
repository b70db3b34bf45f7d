"""A build that is killed, fails or meets other people loses nothing."""

import errno
import os
import resource
import signal
import subprocess
import sys
from contextlib import contextmanager

import duckdb
import pytest
import wikis
from distributed import Client, LocalCluster
from wikis import page, rows

import kb
from kb import store
from kb.building import parts
from kb.building.memory import Budget
from kb.building.workspace import open_workspace
from kb.dump import files

KILLED_BUILD = """
import os, signal, sys
import kb
from kb.building import parts, workspace
from kb.dump import files

files.PACKED_SHARD_BYTES = (20_000, 20_000)
dump, path, owner, name, calls = sys.argv[1:]
owner = {"parts": parts, "workspace": workspace}[owner]
survive, countdown = getattr(owner, name), iter(range(int(calls)))

def die_in_the_end(*arguments):
    if next(countdown, None) is None:
        os.kill(os.getpid(), signal.SIGKILL)
    return survive(*arguments)

setattr(owner, name, die_in_the_end)
kb.build(dump, path, workers=1)
"""

ANALYST = """
import duckdb, sys
con = duckdb.connect(sys.argv[1], read_only=sys.argv[2] == "reading")
con.execute(sys.argv[3])
print("ready", flush=True)
sys.stdin.readline()
print(con.execute("SELECT title FROM entities").fetchall(), flush=True)
"""


@pytest.fixture
def old(tmp_path):
    return wikis.build(tmp_path, [page("Old")])


@pytest.fixture
def new_dump(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "PACKED_SHARD_BYTES", (20_000, 20_000))
    xml = wikis.dump(wikis.bulky_pages(60))
    return wikis.write(tmp_path / "new.xml.bz2", wikis.multistream(xml, 20_000))


def is_old(path):
    return rows(path, "SELECT title FROM entities") == [("Old",)]


@contextmanager
def analyst(path, mode, statement="SELECT 1"):
    path.chmod(0o644)
    command = [sys.executable, "-c", ANALYST, path, mode, statement]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        assert process.stdout.readline() == "ready\n"
        yield process


@pytest.mark.parametrize(
    ("moment", "resumed"),
    [(("parts", "write_parts", "3"), "3 of 7"), (("workspace", "publish", "0"), "7 of 7")],
)
def test_a_killed_build_resumes_and_gives_the_same_tables(
    old, new_dump, tmp_path, twikify, moment, resumed
):
    killed = subprocess.run([sys.executable, "-c", KILLED_BUILD, new_dump, old, *moment])
    assert killed.returncode == -signal.SIGKILL
    assert is_old(old)
    assert f"Resumed: {resumed} shards" in twikify("build", new_dump, "--kb", old).stderr
    kb.build(new_dump, tmp_path / "unbroken.duckdb")
    assert wikis.tables(old) == wikis.tables(tmp_path / "unbroken.duckdb")
    assert list(tmp_path.glob(".*")) == []


def test_a_corrupt_block_is_named_and_the_sound_files_are_not_parsed_again(old, new_dump, twikify):
    sound, other = new_dump.read_bytes(), old.with_name("wiki.xml")
    new_dump.write_bytes(sound[:70_000] + b"?" + sound[70_001:])
    result = twikify("build", other, new_dump, "--kb", old)
    assert f"{new_dump} has a corrupt block at byte" in result.stderr
    assert is_old(old)
    new_dump.write_bytes(sound)
    assert "Resumed: 1 of 8" in twikify("build", other, new_dump, "--kb", old).stderr


def test_a_full_disk_while_parsing_is_named(old, new_dump, monkeypatch):
    def no_room(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(parts.pq, "write_table", no_room)
    with pytest.raises(kb.TwikifyError, match="No space left"):
        kb.build(new_dump, old)
    assert is_old(old)


def test_a_database_that_cannot_grow_is_named(old, new_dump):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, limits[1]))
    try:
        with pytest.raises(kb.TwikifyError, match=r"Cannot write .*File too large"):
            kb.build(new_dump, old)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert is_old(old)


def test_a_cluster_that_loses_a_worker_gives_the_same_tables(new_dump, tmp_path):
    last_words = tmp_path / "died"

    def die_at_the_first_shard():
        def die(*arguments):
            last_words.touch()
            os._exit(1)

        parts.write_parts = die

    options = {"host": "127.0.0.1", "dashboard_address": None, "n_workers": 1}
    options["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(threads_per_worker=1, **options) as cluster, Client(cluster) as client:
        client.run(die_at_the_first_shard)
        kb.build(new_dump, tmp_path / "there.duckdb", scheduler=cluster.scheduler_address)
    assert last_words.exists()
    kb.build(new_dump, tmp_path / "here.duckdb")
    assert wikis.tables(tmp_path / "there.duckdb") == wikis.tables(tmp_path / "here.duckdb")


def test_a_second_build_to_one_path_is_refused(old, new_dump):
    with open_workspace(old, Budget.of(None, None)) as first:
        with pytest.raises(kb.TwikifyError, match="Another build"):
            kb.build(new_dump, old)
        assert first.scratch.exists()


def test_a_reader_keeps_the_old_tables_through_a_rebuild(old, new_dump):
    with analyst(old, "reading") as reader, store.connect(old) as in_this_process:
        kb.build(new_dump, old)
        assert reader.communicate("\n")[0] == "[('Old',)]\n"
        assert len(in_this_process.table("entities")) == 1
        assert not is_old(old)


def test_an_open_writer_stops_a_rebuild_but_not_tagging(old, new_dump):
    with analyst(old, "writing") as writer:
        with pytest.raises(kb.TwikifyError, match=f"locked by process {writer.pid}"):
            kb.build(new_dump, old, force=True)
        with store.connect(old, past_lock=True) as con:
            assert len(con.table("entities")) == 1


def test_own_tables_outlive_count_and_stop_a_rebuild_until_forced(old, new_dump, demo_data):
    additions = "CREATE TABLE notes AS SELECT 7 AS note; CREATE MACRO twice(x) AS 2 * x"
    with analyst(old, "writing", additions) as writer:
        writer.kill()  # so that the table is in the write-ahead log alone
    with pytest.raises(kb.TwikifyError, match="holds notes, twice, which a rebuild would lose"):
        kb.build(new_dump, old)
    kb.count(demo_data / "tweets.csv", old)
    assert rows(old, "SELECT twice(note) FROM notes") == [(14,)]
    with analyst(old, "writing", "INSERT INTO notes VALUES (8)") as writer:
        writer.kill()
    kb.build(new_dump, old, force=True)
    assert len(rows(old, "FROM entities")) == 60


def test_a_correction_made_in_place_stops_a_rebuild(old, new_dump):
    with analyst(old, "writing", "UPDATE entities SET type = 'ORG'") as writer:
        writer.communicate("\n")
    with pytest.raises(kb.TwikifyError, match="has edits to entities, which a rebuild would lose"):
        kb.build(new_dump, old)
    assert rows(old, "SELECT type FROM entities") == [("ORG",)]


def test_a_file_of_someone_else_is_not_replaced(tmp_path, new_dump):
    database, text = tmp_path / "sales.duckdb", wikis.write(tmp_path / "notes.txt", b"mine")
    with duckdb.connect(database) as con:
        con.execute("CREATE TABLE sales AS SELECT 1")
    for path in database, text:
        before = path.read_bytes()
        with pytest.raises(kb.TwikifyError, match="--force"):
            kb.build(new_dump, path)
        assert path.read_bytes() == before
    with pytest.raises(kb.TwikifyError, match="is the dump itself"):
        kb.build(new_dump, new_dump, force=True)


def test_a_newer_format_is_refused(old):
    old.chmod(0o644)
    with duckdb.connect(old) as con:
        con.execute("UPDATE provenance SET value = '99' WHERE key = 'format_version'")
    with pytest.raises(kb.TwikifyError, match="upgrade twikify"):
        store.connect(old)
