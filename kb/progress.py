"""Progress on standard error: a bar for a terminal, an occasional plain line for a log."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from kb.terminal import log, printable

Advance = Callable[[float], None]

SECONDS_BETWEEN_LINES = 10.0
SECONDS_BETWEEN_REDRAWS = 0.1


@contextmanager
def progress(label: str, total: float | None = None) -> Iterator[Advance]:
    """Yields a function to call with each amount of work done."""
    if sys.stderr.isatty() and log.isEnabledFor(logging.INFO):
        with _bar(label, total) as redraw:
            yield _throttled(redraw, SECONDS_BETWEEN_REDRAWS)
        return

    def write_line(done: float) -> None:
        log.info("%s: %s", label, f"{done / total:.0%}" if total else f"{done:,.0f} done")

    yield _throttled(write_line, SECONDS_BETWEEN_LINES)


def _throttled(show: Callable[[float], None], seconds: float) -> Advance:
    done, shown_at = 0.0, time.monotonic()

    def advance(amount: float) -> None:
        nonlocal done, shown_at
        done += amount
        if time.monotonic() - shown_at >= seconds:
            show(done)
            shown_at = time.monotonic()

    return advance


@contextmanager
def _bar(label: str, total: float | None) -> Iterator[Callable[[float], None]]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    # No thread redraws it, so worker processes can be forked safely while it is shown.
    with Progress(
        console=Console(stderr=True), auto_refresh=False, transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task(escape(printable(label)), total=total)
        yield lambda done: bar.update(task, completed=done, refresh=True)
