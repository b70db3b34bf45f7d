"""The one runner: gives shards of work to threads, processes or a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sized
from concurrent import futures
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Literal, TypeVar

from kb import machine
from kb.errors import TwikifyError
from kb.progress import progress

Shard = TypeVar("Shard")
Result = TypeVar("Result")
PoolKind = Literal["threads", "processes"]

SHARDS_IN_FLIGHT_PER_WORKER = 3
SECONDS_TO_WAIT_FOR_CLUSTER = 30


@dataclass(frozen=True)
class Pool:
    """Workers. Without an executor, the caller is the only one."""

    executor: futures.Executor | None = None
    size: int = 1

    def map(
        self,
        function: Callable[[Shard], Result],
        shards: Iterable[Shard],
        ahead: int = SHARDS_IN_FLIGHT_PER_WORKER,
    ) -> Iterator[Result]:
        """Yields results in order, drawing at most `ahead` shards for each worker beyond them."""
        if self.executor is None:
            yield from map(function, shards)
            return
        pending: deque[futures.Future[Result]] = deque()
        try:
            for shard in shards:
                pending.append(self.executor.submit(function, shard))
                if len(pending) >= ahead * self.size:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()


def run_shards(
    function: Callable[[Shard], Result],
    shards: Iterable[Shard],
    *,
    pool: PoolKind,
    workers: int | None = None,
    scheduler: str | None = None,
    label: str,
    total: int | None = None,
) -> Iterator[Result]:
    """Yields `function(shard)` for each shard, in order, and shows progress.

    `total` is the number of shards to expect from a generator.
    """
    if isinstance(shards, Sized):
        total = len(shards)
        workers = min(workers or machine.cores(), max(total, 1))
    with open_pool(pool, workers, scheduler) as opened, progress(label, total) as advance:
        for result in opened.map(function, shards):
            advance(1)
            yield result


@contextmanager
def open_pool(kind: PoolKind, workers: int | None, scheduler: str | None = None) -> Iterator[Pool]:
    """Yields the cluster's workers if there is a scheduler, and otherwise this machine's."""
    size = workers or machine.cores()
    if scheduler:
        with _cluster(scheduler) as pool:
            yield pool
    elif size == 1:
        yield Pool()
    else:
        with _threads(size) if kind == "threads" else _processes(size) as executor:
            yield Pool(executor, size)


@contextmanager
def _threads(size: int) -> Iterator[futures.Executor]:
    executor = futures.ThreadPoolExecutor(size)
    try:
        yield executor
    finally:
        executor.shutdown(cancel_futures=True)


@contextmanager
def _processes(size: int) -> Iterator[futures.Executor]:
    # Forked workers start at once, and need no `__main__` guard in the caller's script.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    stop_order, send_stop_order = context.Pipe(duplex=False)
    with futures.ProcessPoolExecutor(size, context, _start_worker, (stop_order,)) as executor:
        try:
            yield executor
        except futures.BrokenExecutor:
            raise TwikifyError(
                "A worker process died, most likely for lack of memory; "
                "run again with fewer --workers."
            ) from None
        except BaseException:
            send_stop_order.send(True)
            raise


def _start_worker(stop_order: Connection) -> None:
    """Leaves Ctrl-C to the parent, and ends this worker when the parent says so or dies."""
    parent = multiprocessing.parent_process()
    assert parent is not None

    def exit_with_parent() -> None:
        wait([stop_order, parent.sentinel])
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=exit_with_parent, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[Pool]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise TwikifyError("--scheduler needs Dask; install twikify[dask].") from None
    try:
        client = Client(address, timeout=SECONDS_TO_WAIT_FOR_CLUSTER, set_as_default=False)
    except (OSError, ValueError):
        raise TwikifyError(f"No Dask scheduler answers at {address}; check the address.") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=SECONDS_TO_WAIT_FOR_CLUSTER)
        except TimeoutError:
            raise TwikifyError(f"The scheduler at {address} has no workers; start some.") from None
        try:
            yield Pool(client.get_executor(pure=False), sum(client.nthreads().values()))
        except (KilledWorker, futures.CancelledError):
            raise TwikifyError(
                f"The cluster at {address} lost its scheduler or several workers; "
                "see its logs and run again."
            ) from None
