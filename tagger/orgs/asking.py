"""`twikify label`: asks about tweets in the terminal, or by way of a spreadsheet."""

import contextlib
import os
import sys
import termios
import tty
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from kb.atomic import atomic_path
from kb.errors import TwikifyError
from kb.terminal import log, printable
from tagger.orgs.choosing import Chooser
from tagger.orgs.labeller import OrgLabeller
from tagger.orgs.organizations import org_key, read_organizations
from tagger.orgs.seeds import Seed, append_seeds, copies, read_seeds
from tagger.settings import OrgSettings

KEYS = "[y] related  [n] unrelated  [s] skip  [u] undo  [q] quit"
_ANSWERS = {"y": True, "n": False, "s": None}
_QUIT = ("q", "\x03", "\x04", "")  # also Ctrl-C, Ctrl-D and the end of piped keys


class _Step(NamedTuple):
    """What it takes to undo an answer."""

    chooser: int
    row: int
    size_before: int
    size_after: int


def label_tweets(
    kb_path: Path,
    settings: OrgSettings,
    inputs: Sequence[str],
    *,
    only: Sequence[str] = (),
    count: int = 40,
    export: Path | None = None,
    answers: Path | None = None,
    text_column: str | None = None,
) -> None:
    """Asks about `count` tweets per organization, exports them, or imports a sheet's `answers`."""
    seeds = settings.seeds
    if seeds is None or seeds.suffix.lower() != ".csv":
        raise TwikifyError("Answers are added to a CSV file; give --seeds a name ending in .csv.")
    if answers:
        if export:
            raise TwikifyError("Give --export or --import, not both.")
        _import_answers(answers, seeds, settings.orgs)
        return
    if not inputs or (not export and "-" in inputs):
        raise TwikifyError(
            "Name a file of tweets to ask about, or a filled-in sheet with --import."
        )
    if export and export.suffix.lower() != ".csv":
        raise TwikifyError("The sheet is a CSV file; give --export a name ending in .csv.")
    if export and export.exists():
        raise TwikifyError(
            f"{export} exists and may hold answers; remove it or choose another name."
        )

    labeller = OrgLabeller(kb_path, settings if _size(seeds) else replace(settings, seeds=None))
    choosers = _choosers(labeller, inputs, only, text_column)
    if export:
        _export_questions(choosers, count, export)
    else:
        _ask(choosers, count, seeds)


def _choosers(
    labeller: OrgLabeller, inputs: Sequence[str], only: Sequence[str], text_column: str | None
) -> list[Chooser]:
    names = [org_key(judge.name) for judge in labeller.judges]
    for name in only:
        if org_key(name) not in names:
            raise TwikifyError(f"The orgs file has no organization {name!r}; check --org.")
    tweets, rows = labeller.read_and_find(inputs, text_column)
    choosers = []
    for org, judge in enumerate(labeller.judges):
        if only and names[org] not in map(org_key, only):
            continue
        if len(rows[org]):
            choosers.append(Chooser(judge, tweets.take(rows[org]), labeller.examples(org)))
        else:
            log.warning("None of these tweets names %r.", judge.name)
    return choosers


def _ask(choosers: list[Chooser], count: int, seeds: Path) -> None:
    console = Console(highlight=False, soft_wrap=True)
    append_seeds(seeds, [])  # a file that cannot be written fails now, before any work is done
    steps: list[_Step] = []
    at, again = 0, None
    with _single_keys() as read_key:
        while at < len(choosers):
            chooser = choosers[at]
            row = again if again is not None else chooser.next()
            if row is None or chooser.answers >= count:
                console.print(Text(f"\n{printable(chooser.name)}: {_progress(chooser)}"))
                at += 1
                continue
            _show(console, chooser, row, count)
            key, again = read_key(), None
            if key in _QUIT:
                break
            if key in _ANSWERS:
                before = _size(seeds)
                if key != "s":
                    append_seeds(seeds, [Seed(chooser.name, chooser.text(row), _ANSWERS[key])])
                steps.append(_Step(at, row, before, _size(seeds)))
                chooser.answer(row, _ANSWERS[key])
            elif steps and steps[-1].size_after == _size(seeds):
                at, again, size, _ = steps.pop()
                os.truncate(seeds, size)
                choosers[at].forget(again)
            else:
                log.warning(
                    "Cannot undo: the seeds file has changed." if steps else "Nothing to undo."
                )
                again = row
    log.info("Added %d answer(s) to %s.", sum(chooser.answers for chooser in choosers), seeds)


def _show(console: Console, chooser: Chooser, row: int, count: int) -> None:
    heading = f"\n{printable(chooser.name)}, {chooser.answers + 1} of {count}"
    console.print(Text.assemble((heading, "bold"), "  ", (_progress(chooser), "dim")))
    tweet = Text(printable(chooser.text(row)))
    for start, end in chooser.name_spans(row):
        tweet.stylize("bold reverse", start, end)
    console.print(tweet)
    console.print(Text(KEYS, "dim"))


def _progress(chooser: Chooser) -> str:
    settled, changed = chooser.settled(), chooser.lately_changed()
    return f"{settled:.0%} of labels settled, {changed:.0%} changed by the latest answers"


@contextlib.contextmanager
def _single_keys() -> Iterator[Callable[[], str]]:
    """Yields a function that waits for a key with a meaning. A terminal needs no Enter."""

    def read_key() -> str:
        try:
            while (key := sys.stdin.read(1).lower()) not in (*_ANSWERS, *_QUIT, "u"):
                pass
        except KeyboardInterrupt:
            return "q"
        return key

    if not sys.stdin.isatty():
        yield read_key
        return
    before = termios.tcgetattr(sys.stdin)
    try:
        tty.setcbreak(sys.stdin, termios.TCSANOW)
        yield read_key
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, before)


def _export_questions(choosers: list[Chooser], count: int, sheet: Path) -> None:
    questions = []
    while choosers:
        chooser = choosers.pop(0)  # each lets go of its features when it is done
        questions += [Seed(chooser.name, chooser.text(row), None) for row in chooser.batch(count)]
    with atomic_path(sheet) as temporary:
        append_seeds(temporary, questions)
    log.info(
        "Wrote %d tweet(s) to %s. Put yes or no under `related`, then add them with --import.",
        *(len(questions), sheet),
    )


def _import_answers(sheet: Path, seeds: Path, orgs: Path) -> None:
    organizations = read_organizations(orgs)
    old = read_seeds(seeds, organizations) if _size(seeds) else []
    known, added = set(old), []
    for group in copies([*old, *read_seeds(sheet, organizations)]).values():
        if len({seed.related for seed in group}) > 1 and not known.issuperset(group):
            log.warning("Left out %r: it is marked both related and unrelated.", group[0].text[:80])
        elif group[0] not in known:
            added.append(group[0])
    append_seeds(seeds, added)
    log.info("Added %d answer(s) to %s.", len(added), seeds)


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
