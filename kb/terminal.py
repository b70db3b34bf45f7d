"""Messages and tables for people, in which their own text stays text."""

from __future__ import annotations

import csv
import json
import logging
import math
import re
import sys
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import chain
from typing import TYPE_CHECKING, Any, Literal

from kb.errors import TwikifyError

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


def check_typed(text: str) -> None:
    """Refuses an argument whose bytes the shell did not pass as UTF-8."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise TwikifyError("The argument is not UTF-8; set your terminal to that.") from None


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
    print(_as_json(value, indent=2))


def print_rows(table: pa.Table, style: Style = "table", title: str | None = None) -> None:
    rows = zip(*(column.to_pylist() for column in table.columns), strict=True)
    print_tuples(table.column_names, rows, style, title)


def print_tuples(
    names: list[str], rows: Iterable[tuple], style: Style, title: str | None = None
) -> None:
    """Writes to standard output, each row as it arrives unless the style is a table."""
    if style == "json":
        print("[", end="")
        for number, row in enumerate(rows):
            print(",\n " if number else "\n ", _as_json(dict(zip(names, row, strict=True))), end="")
        print("\n]")
    elif style == "csv":
        _write_csv(chain([names], rows))
    else:
        _draw_table(names, list(rows), title)


def print_section(title: str, rows: list[dict[str, Any]]) -> None:
    """Writes one of several tables, unless it is empty."""
    if rows:
        _draw_table(list(rows[0]), [tuple(row.values()) for row in rows], title)
        print()


def _as_json(value: Any, indent: int | None = None) -> str:
    return json.dumps(_json_value(value), indent=indent, default=str)


def _json_value(value: Any) -> Any:
    """JSON has no NaN, and DuckDB's sums are decimals."""
    if isinstance(value, dict):
        return {str(key): _json_value(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_json_value(item) for item in value]
    if isinstance(value, Decimal):
        return int(value) if value == value.to_integral_value() else float(value)
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _write_csv(rows: Iterable[Sequence[Any]]) -> None:
    on_screen = sys.stdout.isatty()
    plain = csv.writer(sys.stdout, lineterminator="\n")
    # Python before 3.13 leaves a lone carriage return unquoted, and that would start a new row.
    quoted = csv.writer(sys.stdout, lineterminator="\n", quoting=csv.QUOTE_ALL)
    for row in rows:
        cells = [_csv_cell(value, on_screen) for value in row]
        has_return = any(isinstance(cell, str) and "\r" in cell for cell in cells)
        (quoted if has_return else plain).writerow(cells)


def _csv_cell(value: Any, on_screen: bool) -> Any:
    if isinstance(value, str):
        return spreadsheet_text(printable(value) if on_screen else value)
    return _as_json(value) if isinstance(value, bool | list | tuple | dict) else value


def _draw_table(names: list[str], rows: list[tuple], title: str | None) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    drawn = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column, name in enumerate(names):
        numeric = any(type(row[column]) in (int, float, Decimal) for row in rows)
        drawn.add_column(
            Text(printable(name)), justify="right" if numeric else "left", overflow="fold"
        )
    for row in rows:
        drawn.add_row(*(Text(table_cell(value)) for value in row))
    # A pipe has no width, and folded cells would defeat grep.
    console = Console(width=None if sys.stdout.isatty() else 10_000)
    if title:
        console.print(Text(printable(title), style="bold"))
    with console.capture() as lines:
        console.print(drawn)
    print(*(line.rstrip() for line in lines.get().splitlines()), sep="\n")


def table_cell(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.3g}" if 0 < abs(value) < 0.001 else f"{value:.3f}"
    if isinstance(value, list):
        return ", ".join(map(table_cell, value))
    if isinstance(value, dict):
        return "{" + ", ".join(table_cell(f"{k}: {table_cell(v)}") for k, v in value.items()) + "}"
    return printable(str(value))
