"""Real processes that are killed, overlap, run out of disk or lose their knowledge base."""

import os
import pty
import resource
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import kb
from tagger import Tagger


@pytest.fixture
def start(demo_kb, tmp_path):
    processes = []

    def run(*words, kb_path=demo_kb, launcher=(), **options):
        command = [*launcher, sys.executable, "-m", "cli", "tag", *words, "--kb", kb_path]
        options = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        processes.append(subprocess.Popen(command, cwd=tmp_path, **options))
        return processes[-1]

    yield run
    for process in processes:
        process.kill()
        process.wait()


@pytest.fixture
def archive(tmp_path):
    (tmp_path / "in").mkdir()
    for day in range(40):
        texts = [f"Steve Jobs met Meryl Streep {day} {n}" for n in range(1000)]
        pq.write_table(pa.table({"text": texts}), tmp_path / "in" / f"{day}.parquet")
    return tmp_path / "in"


def wait_for(folder, pattern):
    deadline = time.monotonic() + 120
    while not any(folder.glob(pattern)):
        assert time.monotonic() < deadline
        time.sleep(0.002)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_after_a_kill_overlapping_reruns_give_an_unbroken_runs_output(
    start, archive, twikify, demo_kb, tmp_path
):
    twikify("tag", archive, "-o", tmp_path / "unbroken", "--kb", demo_kb)
    killed = start("in", "-o", "out")
    wait_for(tmp_path / "out", "*.parquet")
    killed.kill()
    killed.wait()
    assert all(pq.read_table(path).num_rows == 1000 for path in tmp_path.glob("out/*.parquet"))
    reruns = [start("in", "-o", "out") for _ in range(2)]
    assert [rerun.wait() for rerun in reruns] == [0, 0]
    assert contents(tmp_path / "out") == contents(tmp_path / "unbroken")


@pytest.mark.parametrize(("stop", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_stopped_run_leaves_nothing(start, tmp_path, stop, code):
    waiting = start("-", "-o", "out.parquet")
    wait_for(tmp_path, ".*")
    waiting.send_signal(stop)
    assert waiting.wait(30) == code
    assert b"Traceback" not in waiting.stderr.read()
    assert contents(tmp_path) == {}


def test_only_a_dead_runs_temporary_file_is_cleaned_up(start, twikify, demo_kb, tmp_path):
    def other_run():
        twikify("tag", "-", "-o", tmp_path / "other.parquet", "--kb", demo_kb, input="a")
        return len(contents(tmp_path))

    waiting = start("-", "-o", "out.parquet")
    wait_for(tmp_path, ".*")
    assert other_run() == 2
    waiting.kill()
    waiting.wait()
    assert other_run() == 1


def test_a_full_disk_keeps_the_old_output(start, archive, twikify, demo_kb, tmp_path):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

    twikify("tag", archive / "0.parquet", "-o", tmp_path / "out/all.parquet", "--kb", demo_kb)
    before = contents(tmp_path / "out")
    full = start("in", "-o", "out/all.parquet", preexec_fn=fill_disk)
    (message,) = full.communicate()[1].decode().splitlines()
    assert full.returncode == 1 and "Cannot write" in message
    assert contents(tmp_path / "out") == before


def test_tagging_goes_on_beside_an_analyst_and_through_a_rebuild(demo_data, tmp_path):
    path = tmp_path / "kb.duckdb"
    kb.build([demo_data / "wiki.xml"], path, workers=1)
    analyst = f"import duckdb; con = duckdb.connect({str(path)!r}); print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", analyst], **pipes) as holder:
        holder.stdout.readline()
        tagger = Tagger(path, orgs=demo_data / "orgs.csv")
        holder.communicate(b"\n")
    before = tagger.tag("Steve Jobs of Apple")
    assert before["mentions"][0][0]["title"].as_py() == "Steve Jobs"

    wiki = (demo_data / "wiki.xml").read_text(encoding="utf-8").replace("Steve Jobs", "Ann Other")
    (tmp_path / "other.xml").write_text(wiki, encoding="utf-8")
    kb.build([tmp_path / "other.xml"], path, workers=1)
    assert tagger.tag("Steve Jobs of Apple") == before
    assert Tagger(path).tag("Ann Other")["mentions"][0][0]["title"].as_py() == "Ann Other"


def test_a_knowledge_base_in_a_read_only_folder_is_indexed_once(start, demo_kb, tmp_path):
    launcher = []
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("root ignores permissions")
        launcher = ["setpriv", "--bounding-set=-dac_override"]
    (folder := tmp_path / "shared").mkdir()
    path = shutil.copy(demo_kb, folder)
    folder.chmod(0o555)
    env = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}

    def messages():
        run = start("-", "-o", "out.parquet", kb_path=path, launcher=launcher, env=env)
        return run.communicate(b"Steve Jobs")[1]

    assert [b"Indexing" in messages() for _ in range(2)] == [True, False]
    assert pq.read_table(tmp_path / "out.parquet")["mentions"][0][0]["page_id"].is_valid
    assert list(contents(folder)) == [demo_kb.name]


def test_a_terminal_gets_a_bar_and_a_log_gets_plain_lines(start, archive):
    screen, terminal = pty.openpty()
    start("in", "-o", "a.parquet", stderr=terminal, env=os.environ | {"TERM": "xterm"})
    os.close(terminal)
    drawn = b""
    with suppress(OSError):  # Linux's way to say that the terminal has closed
        while chunk := os.read(screen, 4096):
            drawn += chunk
    os.close(screen)
    assert b"%" in drawn and b"\x1b[" in drawn
    logged = start("in", "-o", "b.parquet").communicate()[1].decode()
    assert "Tagged 40,000 tweets" in logged and "\x1b" not in logged and "\r" not in logged
