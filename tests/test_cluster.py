"""A real Dask scheduler and worker processes, on this machine."""

import os
import signal
import socket
import subprocess
import sys
import time

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from distributed import Client, LocalCluster, get_task_stream

from kb import shards, store


@pytest.fixture(scope="module")
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": None}
    options["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as running:
        yield running


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_build_on_the_cluster_equals_a_local_one(cluster, twikify, demo_kb, demo_data, tmp_path):
    path, address = tmp_path / "kb.duckdb", cluster.scheduler_address
    with Client(cluster) as client, get_task_stream(client) as stream:
        twikify("build", demo_data / "wiki.xml", "--kb", path, "--scheduler", address)
    assert stream.data
    for table in ("entities", "senses", "links"):
        with store.connect(path) as there, store.connect(demo_kb) as here:
            query = f"FROM {table} ORDER BY ALL"
            assert there.sql(query).fetchall() == here.sql(query).fetchall()


def test_tagging_equals_a_local_run_though_a_worker_is_killed(
    cluster, twikify, demo_kb, demo_data, tmp_path
):
    (tmp_path / "in").mkdir()
    for day, count in enumerate([10_000] + [500] * 40):
        texts = [f"Steve Jobs of Apple met Meryl Streep {day} {n}" for n in range(count)]
        pq.write_table(pa.table({"text": texts}), tmp_path / "in" / f"{day}.parquet")
    (tmp_path / "in/bad.parquet").write_text("not Parquet")
    words = ["tag", tmp_path / "in", "--kb", demo_kb, "--orgs", demo_data / "orgs.csv"]
    twikify(*words, "-o", tmp_path / "local")

    command = [sys.executable, "-m", "cli", *words, "-o", "out"]
    command += ["--scheduler", cluster.scheduler_address]
    with Client(cluster) as client:
        victim = min(client.run(os.getpid).values())
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE) as run:
        while run.poll() is None and not any(tmp_path.glob("out/*.parquet")):
            time.sleep(0.002)
        assert run.poll() is None, run.stderr.read()
        os.kill(victim, signal.SIGKILL)
        assert b"bad.parquet" in run.communicate()[1]
    assert run.returncode == 3
    assert contents(tmp_path / "out") == contents(tmp_path / "local")


def test_a_scheduler_that_does_not_answer_is_a_sentence(
    twikify, demo_kb, demo_data, tmp_path, monkeypatch
):
    monkeypatch.setattr(shards, "SECONDS_TO_WAIT_FOR_CLUSTER", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        words = ["tag", demo_data / "tweets.csv", "-o", tmp_path, "--kb", demo_kb]
        result = twikify(*words, "--scheduler", address)
    assert result.exit_code == 1 and "No Dask scheduler answers" in result.stderr
