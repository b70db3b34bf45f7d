"""Times a whole process, for the benchmarks."""

import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from typing import NamedTuple

import psutil

SECONDS_BETWEEN_LOOKS = 0.2  # at its memory; each look takes a little of the measured cores


class Measurement(NamedTuple):
    wall: float
    cpu: float
    peak_mb: float  # resident memory of the process and its children together


def measure(command: Sequence[object], cores: int | None = None) -> Measurement:
    """Runs `command` to its end, on the first `cores` cores, and discards what it prints."""
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    before, started, peak = os.times(), time.perf_counter(), 0
    with tempfile.TemporaryFile("w+") as errors:
        process = subprocess.Popen(
            [str(word) for word in command],
            stdout=subprocess.DEVNULL,
            stderr=errors,
            preexec_fn=lambda: os.sched_setaffinity(0, allowed),
        )
        waiter = threading.Thread(target=process.wait)
        waiter.start()
        while waiter.is_alive():
            peak = max(peak, _resident_bytes(process.pid))
            waiter.join(SECONDS_BETWEEN_LOOKS)
        wall, after = time.perf_counter() - started, os.times()
        if process.returncode:
            errors.seek(0)
            raise RuntimeError(f"{command} failed:\n{errors.read()}")
    cpu = after.children_user + after.children_system
    cpu -= before.children_user + before.children_system
    return Measurement(wall, cpu, peak / 1e6)


def _resident_bytes(pid: int) -> int:
    try:
        process = psutil.Process(pid)
        return sum(each.memory_info().rss for each in [process, *process.children(recursive=True)])
    except psutil.NoSuchProcess:
        return 0
