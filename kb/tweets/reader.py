"""Reads any number of tweet files as one stream of even batches with one schema."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import pyarrow as pa

from kb.errors import TwikifyError
from kb.terminal import log
from kb.tweets.formats import open_file, reading
from kb.tweets.locations import shown
from kb.tweets.opened import BATCH_BYTES, BATCH_ROWS
from kb.tweets.schemas import conformed, merged_schema
from kb.tweets.sources import Paths, Source, find_sources
from kb.tweets.text import (
    WHOLE_TEXT,
    BadTable,
    check_texts,
    find_text_column,
    needs_whole_text,
    plain_texts,
    text_names,
    with_whole_text,
)


@dataclass(frozen=True)
class BadRows:
    """Records of one file that held no tweet."""

    location: str
    count: int
    first: int

    def __str__(self) -> str:
        return (
            f"Left out {self.count:,} record(s) of {shown(self.location)} that are not valid JSON "
            f"in UTF-8 or hold no tweet; the first is number {self.first:,}."
        )


class TweetFile:
    """One file's tweets, with its Hive partition's columns and the whole text of payloads."""

    def __init__(self, source: Source, text_column: str | None = None) -> None:
        self.source = source
        with reading(source.location):
            self._file = open_file(source.location, text_names(text_column))
            self.schema, self.rows = self._file.schema, self._file.rows
            self._join_text = needs_whole_text(self.schema, text_column)
            self.partition = {
                key: value
                for key, value in source.partition.items()
                if key not in self.schema.names
            }
            if self._join_text:
                self.schema = self.schema.append(pa.field(WHOLE_TEXT, pa.string()))
            self.text_column = find_text_column(self.schema, text_column)
        for key in self.partition:
            self.schema = self.schema.append(pa.field(key, pa.string()))

    def tables(self) -> Iterator[pa.Table]:
        rows = 0
        with reading(self.source.location):
            for table in self._file.tables:
                table = with_whole_text(table) if self._join_text else table
                for key, value in self.partition.items():
                    constant = pa.repeat(pa.scalar(value, pa.string()), len(table))
                    table = table.append_column(key, constant)
                check_texts(table[self.text_column], rows)
                rows += len(table)
                yield table
            self.source.check_unchanged()

    def bad_rows(self) -> list[BadRows]:
        rows = self._file.bad_rows
        return [BadRows(self.source.location, len(rows), rows[0])] if rows else []


class Tweets:
    """Files read one after another, their columns merged by name."""

    def __init__(self, files: Iterable[TweetFile], text_column: str | None = None) -> None:
        self._wanted = text_column
        self.bad_rows: list[BadRows] = []
        files = iter(files)
        self._first = next(files)  # the only one kept open, as there may be thousands
        self.sources = [self._first.source]
        self.schema, self.text_column = self._first.schema, self._first.text_column
        self.rows = self._first.rows  # None unless every file tells
        for file in files:
            self.rows = None if self.rows is None or file.rows is None else self.rows + file.rows
            self.sources.append(file.source)
            self._merge(file)

    def batches(self) -> Iterator[pa.Table]:
        return even_batches(self._tables(), self.text_column)

    def _merge(self, file: TweetFile) -> None:
        try:
            if not self.schema.equals(file.schema):
                self.schema = merged_schema(self.schema, file.schema)
            if file.text_column != self.text_column:
                self.schema = merged_schema(self.schema, pa.schema([(WHOLE_TEXT, pa.string())]))
                self.text_column = WHOLE_TEXT
        except BadTable as error:
            raise TwikifyError(f"Cannot merge {shown(file.source.location)}: {error}.") from None

    def _tables(self) -> Iterator[pa.Table]:
        rest = (TweetFile(source, self._wanted) for source in self.sources[1:])
        for file in chain([self._first], rest):
            for table in file.tables():
                if self.text_column not in table.column_names:
                    table = table.append_column(self.text_column, table[file.text_column])
                with reading(file.source.location):
                    table = conformed(table, self.schema)
                yield table
            self.bad_rows += file.bad_rows()


def read_texts(paths: Paths, text_column: str | None = None) -> Iterator[pa.StringArray]:
    """The texts alone, in batches; the files need have no other column in common."""

    def tables() -> Iterator[pa.Table]:
        for source in find_sources(paths):
            file = TweetFile(source, text_column)
            for table in file.tables():
                yield pa.table({"text": plain_texts(table[file.text_column])})
            _report(file.bad_rows())

    return (plain_texts(batch["text"]) for batch in even_batches(tables(), "text"))


def read_table(paths: Paths, text_column: str | None = None) -> tuple[pa.Table, str]:
    """All tweets in one table, and the name of its text column, which holds plain strings."""
    tweets = Tweets((TweetFile(source, text_column) for source in find_sources(paths)), text_column)
    table = pa.concat_tables([tweets.schema.empty_table(), *tweets.batches()])
    _report(tweets.bad_rows)
    name = tweets.text_column
    texts = table[name].cast(pa.string())
    return table.set_column(table.column_names.index(name), name, texts), name


def even_batches(tables: Iterable[pa.Table], text_column: str) -> Iterator[pa.Table]:
    """Cuts large tables and joins small ones, so that each batch is about as much work."""
    pieces: list[pa.Table] = []
    load = 0.0  # as a share of a full batch
    for table in tables:
        for start in range(0, len(table), BATCH_ROWS):
            for piece, weight in _halved(table.slice(start, BATCH_ROWS), text_column):
                pieces.append(piece)
                load += weight
                if load >= 0.5:
                    yield pa.concat_tables(pieces)
                    pieces, load = [], 0.0
    if pieces:
        yield pa.concat_tables(pieces)


def _halved(table: pa.Table, text_column: str) -> Iterator[tuple[pa.Table, float]]:
    """Parts of `table` whose text fits in a batch, each with the share of a batch that it fills."""
    size = plain_texts(table[text_column]).nbytes
    if size <= BATCH_BYTES or len(table) == 1:
        yield table, max(len(table) / BATCH_ROWS, size / BATCH_BYTES)
    else:
        yield from _halved(table.slice(0, len(table) // 2), text_column)
        yield from _halved(table.slice(len(table) // 2), text_column)


def _report(bad_rows: Sequence[BadRows]) -> None:
    for rows in bad_rows:
        log.warning("%s", rows)
