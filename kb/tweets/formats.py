"""Opens one file by its format."""

import io
import sys
from collections.abc import Iterator, Set
from contextlib import contextmanager

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from kb.tweets import locations
from kb.tweets.delimited import find_header, lines_of, open_delimited
from kb.tweets.opened import BATCH_BYTES, BATCH_ROWS, OpenedFile
from kb.tweets.sources import SPREADSHEETS, STANDARD_INPUT, UnreadableInput, format_of
from kb.tweets.text import NOT_UTF8, BadTable, plain_name

PARQUET_BYTES_AT_ONCE = 16 * BATCH_BYTES


def open_file(location: str, needed: Set[str]) -> OpenedFile:
    """`needed` are the plain names that the text's column may have."""
    match format_of(location):
        case "delimited":
            return open_delimited(location, needed)
        case "lines" if location != STANDARD_INPUT and _has_header(location, needed):
            return open_delimited(location, needed)  # a spreadsheet's "tab-delimited text"
        case "lines":
            return OpenedFile(pa.schema([("text", pa.string())]), _lines(location))
        case "json":
            from kb.tweets.json_records import open_json

            return open_json(location, needed)
    return open_parquet(location)


@contextmanager
def reading(location: str) -> Iterator[None]:
    """Turns whatever is wrong with the file at `location` into a sentence that names it."""
    try:
        yield
    except BadTable as error:
        raise UnreadableInput(location, str(error)) from None
    except FileNotFoundError:
        raise UnreadableInput(location, "there is no such file; check the name") from None
    except (OSError, pa.ArrowInvalid, pa.ArrowNotImplementedError) as error:
        cause = str(error).strip().splitlines()[0].rsplit("] ", 1)[-1].rstrip(".")
        raise UnreadableInput(location, f"{cause}; mend the file or fetch it again") from None


def open_parquet(location: str) -> OpenedFile:
    try:
        # Buffered, so that one huge row group is never in memory whole.
        file = pq.ParquetFile(locations.open_file(location), buffer_size=1 << 20, pre_buffer=False)
    except pa.ArrowInvalid:
        raise BadTable(_why_not_parquet(location)) from None
    return OpenedFile(file.schema_arrow, _parquet_tables(file), file.metadata.num_rows)


def _why_not_parquet(location: str) -> str:
    suffix = locations.suffix_of(location)
    if suffix in SPREADSHEETS:
        return "it is a spreadsheet; save it as CSV UTF-8"
    if suffix in (".zip", ".tar", ".tgz", ".7z", ".bz2", ".xz", ".gzip"):
        return f"it is packed as {suffix}; unpack it, or pack each file as .gz or .zst"
    return (
        "it is not a whole Parquet file; wait if it is still being written, "
        "or else give it the suffix of its format (.csv, .tsv, .jsonl, .json or .txt)"
    )


def _parquet_tables(file: pq.ParquetFile) -> Iterator[pa.Table]:
    for group in range(file.num_row_groups):
        size = file.metadata.row_group(group)
        fitting = PARQUET_BYTES_AT_ONCE * size.num_rows // max(size.total_byte_size, 1)
        rows = max(1, min(BATCH_ROWS, fitting))
        for batch in file.iter_batches(rows, [group], use_threads=False):
            yield pa.Table.from_batches([batch])


def _has_header(location: str, needed: Set[str]) -> bool:
    if not any(line.strip() for line in lines_of(location)):
        return False
    header = find_header(location, needed)
    return header.delimiter == "\t" and bool(needed & set(map(plain_name, header.names)))


def _lines(location: str) -> Iterator[pa.Table]:
    """One tweet a line, empty ones too, so that the output's rows are the input's lines."""
    stream = sys.stdin.buffer if location == STANDARD_INPUT else locations.open_stream(location)
    file = io.TextIOWrapper(stream, "utf-8-sig")
    try:
        first = True
        while lines := file.readlines(BATCH_BYTES):
            if first and lines[0].startswith('{"'):
                raise BadTable("its lines are JSON, not plain text; save them as a .jsonl file")
            first = False
            yield pa.table({"text": pc.utf8_rtrim(pa.array(lines, pa.string()), "\n")})
    except UnicodeDecodeError:
        raise BadTable(NOT_UTF8) from None
    finally:
        if not file.closed:
            file.detach()  # standard input is not ours to close
