"""The cores and memory that this process may use, which in a container are not the host's."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

CGROUPS = Path("/sys/fs/cgroup")
OWN_CGROUPS = Path("/proc/self/cgroup")


def cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    quotas = [*_limits("", "cpu.max"), *_limits("cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us")]
    return min([allowed or 1, *(math.ceil(quota / period) for quota, period in quotas)])


def memory_bytes() -> int:
    installed = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    limits = [*_limits("", "memory.max"), *_limits("memory", "memory.limit_in_bytes")]
    return min([installed, *(limit for (limit,) in limits)])


def _limits(controller: str, *names: str) -> Iterator[list[int]]:
    """Yields the numbers in the named files, for our control group and each one above it.

    Version 2 of control groups has one hierarchy, whose controller is "".
    """
    memberships = OWN_CGROUPS.read_text().splitlines() if OWN_CGROUPS.exists() else []
    for membership in memberships:
        _, controllers, path = membership.split(":", 2)
        if controller not in controllers.split(","):
            continue
        group = Path(path.lstrip("/"))
        for level in [group, *group.parents]:
            with suppress(OSError):
                folder = CGROUPS / controller / level
                words = [word for name in names for word in (folder / name).read_text().split()]
                if all(word.isdigit() for word in words):  # "max" and -1 mean no limit
                    yield [int(word) for word in words]
