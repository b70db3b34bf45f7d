"""CSV and TSV as people and spreadsheets save them.

The header is the first row that names a column we need. That tells the delimiter and where a
title ends, so nothing is guessed from the data.
"""

import csv
import io
from collections import Counter
from collections.abc import Generator, Iterator, Set
from contextlib import closing
from dataclasses import dataclass
from itertools import islice

import pyarrow as pa
import pyarrow.compute as pc

from kb.tweets import locations
from kb.tweets.opened import BATCH_ROWS, OpenedFile
from kb.tweets.text import NOT_UTF8, BadTable, listed, plain_name

DELIMITERS = ",\t;|"
LINES_TO_SEARCH = 20
SMALL_FILE_BYTES = 256 << 10  # read in less time than two queries take to start

csv.field_size_limit(2**31 - 1)  # texts have a limit of their own


@dataclass(frozen=True)
class Header:
    names: list[str]
    delimiter: str
    line: int  # counted from 1
    spaced: bool  # a space follows each delimiter


def open_delimited(location: str, needed: Set[str]) -> OpenedFile:
    header = find_header(location, needed)
    schema = pa.schema([(name, pa.string()) for name in header.names])
    return OpenedFile(schema, map(without_repeated_header, _tables(location, header)))


def find_header(location: str, needed: Set[str]) -> Header:
    """The row with one of the `needed` plain names, or else the first row."""
    with closing(lines_of(location)) as lines:
        top = list(islice(lines, LINES_TO_SEARCH))
    candidates = [
        header for delimiter in DELIMITERS for header in _possible_headers(top, delimiter)
    ]
    if not candidates:
        raise BadTable("it is empty; it needs at least a row of column names")
    named = [header for header in candidates if needed & set(map(plain_name, header.names))]
    header = min(named or candidates, key=lambda header: (header.line, -len(header.names)))
    counts = Counter(name.casefold() for name in header.names)
    if repeated := [name for name in header.names if counts[name.casefold()] > 1]:
        raise BadTable(f"its columns {listed(repeated)} have one name; rename them")
    return header


def lines_of(location: str) -> Generator[str, None, None]:
    with io.TextIOWrapper(locations.open_stream(location), "utf-8-sig", newline="") as file:
        try:
            yield from file
        except UnicodeDecodeError:
            raise BadTable(NOT_UTF8) from None


def careful_rows(
    location: str, header: Header, *, quoted: bool = True, typed: bool = False
) -> Iterator[list[str | None]]:
    """The rows below the header, with null for an empty cell.

    In a `typed` file, a row may end early and a space may follow the delimiter.
    """
    reader = csv.reader(
        islice(lines_of(location), header.line, None),
        delimiter=header.delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=typed or header.spaced,
        strict=True,
    )
    width, line = len(header.names), header.line + 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)) or cells == [""]:
                if any(map(str.strip, cells[width:])) or (len(cells) < width and not typed):
                    raise BadTable(
                        f"line {line:,} has {len(cells)} cell(s) but the header has {width}; "
                        f"complete it, or put quotes around a text that holds {header.delimiter!r} "
                        "or a line break"
                    )
                yield [cell or None for cell in cells[:width]] + [None] * (width - len(cells))
            line = header.line + reader.line_num + 1
    except csv.Error:
        raise BadTable(
            f"a quote on line {line:,} does not enclose its whole cell; "
            "put the cell in quotes and double those inside it"
        ) from None


def as_table(rows: list[list[str | None]], names: list[str]) -> pa.Table:
    columns = zip(*rows, strict=True) if rows else [[]] * len(names)
    return pa.table([pa.array(column, pa.string()) for column in columns], names)


def without_repeated_header(table: pa.Table) -> pa.Table:
    """Files joined end to end repeat their header. In a single column, that may be a tweet."""
    if table.num_columns == 1:
        return table
    repeats = pc.ends_with(table.column(0), table.column_names[0])  # after any byte-order mark
    for name in table.column_names[1:]:
        if not pc.any(repeats).as_py():
            return table
        repeats = pc.and_(repeats, pc.equal(table[name], name))
    return table.filter(pc.invert(repeats.fill_null(False)))


def _possible_headers(top: list[str], delimiter: str) -> Iterator[Header]:
    """Rows that have only a title above them: narrower rows, or rows set off by an empty one."""
    reader = csv.reader(top, delimiter=delimiter)
    widest = previous = 0
    for cells in reader:
        filled = sum(bool(cell.strip()) for cell in cells)
        if filled > widest or (filled == widest > previous == 0):
            names = [cell.strip() or f"column_{place}" for place, cell in enumerate(cells, 1)]
            spaced = filled > 1 and all(cell.startswith(" ") for cell in cells[1:])
            yield Header(names, delimiter, reader.line_num, spaced)
        widest, previous = max(widest, filled), filled


def _tables(location: str, header: Header) -> Iterator[pa.Table]:
    """DuckDB reads large, regular files. It gets a trial first, as rows cannot be taken back."""
    large = locations.file_info(location).size > SMALL_FILE_BYTES
    plain = header.line == 1 and not header.spaced
    if large and plain and _is_sound(_regular_tables(location, header)):
        yield from _regular_tables(location, header)
        return
    # This way also takes mixed line ends, and the many TSV files that have no quoting at all.
    quoted = header.delimiter != "\t" or _is_sound(careful_rows(location, header))
    rows = careful_rows(location, header, quoted=quoted)
    while batch := list(islice(rows, BATCH_ROWS)):
        yield as_table(batch, header.names)


def _regular_tables(location: str, header: Header) -> Iterator[pa.Table]:
    from kb.tweets.engine import query_file

    columns = {f"c{place}": "VARCHAR" for place in range(len(header.names))}
    for table in query_file(
        "csv_rows",
        location,
        columns=columns,
        delimiter=header.delimiter,
        one_column=len(columns) == 1,
    ):
        yield table.rename_columns(header.names)


def _is_sound(parts: Iterator[object]) -> bool:
    try:
        for _ in parts:
            pass
    except BadTable:
        return False
    return True
