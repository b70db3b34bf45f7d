import itertools
import multiprocessing
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from kb import TwikifyError, machine
from kb.shards import run_shards

SLEEPERS = """
import os, time
from kb.shards import run_shards

def sleep(shard):
    os.write(1, b"asleep\\n")
    time.sleep(600)

if __name__ == "__main__":
    list(run_shards(sleep, [1, 2], pool="processes", workers=2, label="Sleeping"))
"""


def slower_when_early(number):
    time.sleep(0.02 / (number + 1))
    return number


@pytest.mark.parametrize("pool", ["threads", "processes"])
def test_results_come_in_order_and_shards_are_drawn_as_needed(pool):
    shards = itertools.count()
    results = run_shards(slower_when_early, shards, pool=pool, workers=2, label="Counting")
    assert list(itertools.islice(results, 10)) == list(range(10))
    results.close()
    assert next(shards) < 20
    assert not multiprocessing.active_children()


def test_a_dead_worker_is_a_sentence():
    with pytest.raises(TwikifyError, match="worker process died"):
        list(run_shards(os._exit, [1, 1], pool="processes", workers=2, label="Dying"))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_workers_end_with_their_parent(tmp_path, stop):
    (tmp_path / "sleepers.py").write_text(SLEEPERS)
    command = [sys.executable, tmp_path / "sleepers.py"]
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        assert [parent.stdout.readline() for _ in range(2)] == [b"asleep\n"] * 2
        parent.send_signal(stop)
        # The workers share the pipe, so it ends only when the last of them has.
        assert parent.communicate(timeout=30)[0] == b""


@pytest.mark.parametrize(
    ("membership", "files"),
    [
        (
            "0::/pod/job",
            {"pod/cpu.max": "50000 100000", "pod/job/cpu.max": "max 100000", "memory.max": "4096"},
        ),
        (
            "2:cpu,cpuacct:/job\n1:memory:/job",
            {
                "cpu/cpu.cfs_quota_us": "100000",
                "cpu/cpu.cfs_period_us": "100000",
                "memory/job/memory.limit_in_bytes": "4096",
            },
        ),
    ],
)
def test_a_containers_limits_count(tmp_path, monkeypatch, membership, files):
    for name, content in {"own": membership, **files}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content + "\n")
    monkeypatch.setattr(machine, "CGROUPS", tmp_path)
    monkeypatch.setattr(machine, "OWN_CGROUPS", tmp_path / "own")
    assert (machine.cores(), machine.memory_bytes()) == (1, 4096)
