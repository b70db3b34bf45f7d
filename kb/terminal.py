"""Messages and tables for people, in which their own text stays text."""

from __future__ import annotations

import csv
import json
import logging
import re
import sys
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    import pyarrow as pa

Style = Literal["table", "csv", "json"]

log = logging.getLogger("twikify")

# Control codes drive the terminal, and direction overrides reorder what stands around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")


def printable(text: str) -> str:
    """Returns `text` on one line and at its own length, unable to control a terminal."""
    return _UNPRINTABLE.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)


def spreadsheet_text(text: str) -> str:
    """Puts an apostrophe before a cell that a spreadsheet would run, or that starts with one."""
    return "'" + text if text.startswith(_FORMULA_STARTS) else text


class _StandardError(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # Looked up each time, since a progress bar swaps the stream while it is shown.
        lines = record.getMessage().split("\n")
        print("\n".join(map(printable, lines)), file=sys.stderr, flush=True)


def show_messages() -> None:
    """Sends the library's messages to standard error."""
    log.handlers = [_StandardError()]
    log.setLevel(logging.INFO)


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2, default=str))


def print_rows(table: pa.Table, style: Style = "table", title: str | None = None) -> None:
    """Writes `table` to standard output."""
    if style == "json":
        print_json(table.to_pylist())
        return
    rows = zip(*(column.to_pylist() for column in table.columns), strict=True)
    if style == "csv":
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(map(_csv_cell, table.column_names))
        writer.writerows(map(_csv_cell, row) for row in rows)
    else:
        _draw_table(table, rows, title)


def _csv_cell(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return spreadsheet_text(printable(value) if sys.stdout.isatty() else value)


def _draw_table(table: pa.Table, rows: Any, title: str | None) -> None:
    import pyarrow as pa
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    drawn = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for field in table.schema:
        numeric = pa.types.is_integer(field.type) or pa.types.is_floating(field.type)
        drawn.add_column(
            Text(printable(field.name)), justify="right" if numeric else "left", overflow="fold"
        )
    for row in rows:
        drawn.add_row(*(Text(_table_cell(value)) for value in row))
    # A pipe has no width, and folded cells would defeat grep.
    console = Console(width=None if sys.stdout.isatty() else 10_000)
    if title:
        console.print(Text(printable(title), style="bold"))
    console.print(drawn)


def _table_cell(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.3g}" if 0 < abs(value) < 0.001 else f"{value:.3f}"
    if isinstance(value, list):
        return ", ".join(map(_table_cell, value))
    return printable(str(value))
