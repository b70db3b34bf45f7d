"""Reads and extends the seeds file.

A file without the column `seeds_format` has format 1, so nobody types a version. A later format
will name itself in that column.
"""

import csv
import io
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from kb.errors import TwikifyError
from kb.terminal import log, spreadsheet_text
from kb.text.tokens import tokenize
from kb.tweets.delimited import Header, find_header
from kb.tweets.text import plain_name
from kb.user_tables import read_user_table
from tagger.orgs.duplicates import Prints
from tagger.orgs.organizations import Organization, org_key

SEEDS_FORMAT = 1
COLUMNS = ("org", "text", "related")
_ANSWERS = dict.fromkeys(("true", "t", "yes", "y", "1", "1.0"), True) | dict.fromkeys(
    ("false", "f", "no", "n", "0", "0.0"), False
)


class Seed(NamedTuple):
    org: str
    text: str
    related: bool | None  # None is a question that nobody has answered yet


def read_seeds(path: Path, organizations: Sequence[Organization]) -> list[Seed]:
    """The answered rows for known organizations. The others are reported."""
    table = read_user_table(path, COLUMNS, ("seeds_format",))
    for version in table["seeds_format"].drop_null().unique().to_pylist():
        if version not in (str(SEEDS_FORMAT), str(float(SEEDS_FORMAT))):
            raise TwikifyError(
                f"{path} has seeds format {version}, and this twikify reads {SEEDS_FORMAT}; "
                "upgrade twikify."
            )
    rows = [_seed(row, path) for row in table.to_pylist()]
    answered = [seed for seed in rows if seed.related is not None]
    if blank := len(rows) - len(answered):
        log.warning("Left out %d row(s) of %s that have no answer under `related`.", blank, path)

    names = {org_key(organization.name): organization.name for organization in organizations}
    unknown = Counter(seed.org for seed in answered if org_key(seed.org) not in names)
    for org, count in unknown.items():
        log.warning(
            "Left out %d seed(s) of %s for the unknown organization %r; "
            "add it to the orgs file or correct its name.",
            *(count, path, org),
        )
    return [s._replace(org=names[org_key(s.org)]) for s in answered if s.org not in unknown]


def parse_answer(cell: object, place: str) -> bool | None:
    answer = "" if cell is None else str(cell).strip().lower()
    if answer and answer not in _ANSWERS:
        raise TwikifyError(f"In {place}, `related` is {cell!r}; write true/false, yes/no or 1/0.")
    return _ANSWERS.get(answer)


def copies(seeds: Sequence[Seed]) -> dict[tuple[str, int], list[Seed]]:
    """Groups the seeds that are one tweet for one organization."""
    prints = Prints.of(tokenize(pa.array([seed.text for seed in seeds], pa.string())))
    groups: dict[tuple[str, int], list[Seed]] = {}
    for seed, key in zip(seeds, prints.whole.tolist(), strict=True):
        groups.setdefault((seed.org, key), []).append(seed)
    return groups


def consistent(seeds: Sequence[Seed], *, report: bool = True) -> list[Seed]:
    """Each tweet once, without those that are marked both ways."""
    kept = []
    for first, *others in copies(seeds).values():
        if all(other.related == first.related for other in others):
            kept.append(first)
        elif report:
            log.warning(
                "Left out contradictory seeds for %r: %r is marked both related and unrelated; "
                "delete the wrong row.",
                *(first.org, first.text[:80]),
            )
    return kept


def append_seeds(path: Path, seeds: Iterable[Seed]) -> None:
    """Adds rows in the file's own column order and delimiter, and has them on disk at once."""
    is_new = not path.exists() or path.stat().st_size == 0
    header = (
        Header(list(COLUMNS), ",", 1, False) if is_new else find_header(str(path), set(COLUMNS))
    )
    text = io.StringIO()
    if is_new:
        text.write("\ufeff" + ",".join(COLUMNS) + "\n")  # the mark tells spreadsheets it is UTF-8
    elif not path.read_bytes().endswith((b"\n", b"\r")):
        text.write("\n")
    # Quoted, no cell is cut into a formula by a spreadsheet that is set to another delimiter.
    writer = csv.writer(
        text, delimiter=header.delimiter, lineterminator="\n", quoting=csv.QUOTE_ALL
    )
    for seed in seeds:
        cells = {
            "org": spreadsheet_text(seed.org),
            "text": spreadsheet_text(seed.text.strip()),
            "related": "" if seed.related is None else str(seed.related).lower(),
        }
        writer.writerow(cells.get(plain_name(name), "") for name in header.names)
    with path.open("ab") as file:
        file.write(text.getvalue().encode())
        file.flush()
        os.fsync(file.fileno())


def _seed(row: dict[str, str | None], path: Path) -> Seed:
    org, text, answer = (_unguarded(row[column] or "") for column in COLUMNS)
    if not org or not text:
        lacking = "a text" if org else "an org"
        raise TwikifyError(f"In {path}, the row with {(text or org)[:60]!r} needs {lacking}.")
    return Seed(org, text, parse_answer(answer, f"{path}, the row with {text[:60]!r}"))


def _unguarded(cell: str) -> str:
    """Undoes `spreadsheet_text`."""
    return cell[1:] if cell and spreadsheet_text(cell[1:]) == cell else cell
