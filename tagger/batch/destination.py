"""Writes a Parquet file, here or on S3, that readers see whole or not at all."""

import posixpath
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from pyarrow import fs

from kb import atomic
from kb.tweets import locations

ROW_GROUP_BYTES = 16 << 20
ROW_GROUP_ROWS = 128 << 10
SECONDS_UNTIL_UPLOAD_IS_ABANDONED = 24 * 3600


def write_parquet(location: str, schema: pa.Schema, tables: Iterable[pa.Table]) -> None:
    """Writes the columns of `schema`, holding no more than a row group in memory."""
    with (
        _atomic_stream(location) as stream,
        pq.ParquetWriter(stream, schema, compression="zstd") as writer,  # as quick as Snappy
    ):
        group: list[pa.Table] = []
        size = 0
        for table in tables:
            group.append(_without_unused_words(table))
            size += group[-1].nbytes
            if size >= ROW_GROUP_BYTES:
                writer.write_table(pa.concat_tables(group), ROW_GROUP_ROWS)
                group, size = [], 0
        if group:
            writer.write_table(pa.concat_tables(group), ROW_GROUP_ROWS)


def _without_unused_words(table: pa.Table) -> pa.Table:
    """A batch of a dictionary column has its whole file's dictionary, and would be written so."""
    for place, field in enumerate(table.schema):
        if pa.types.is_dictionary(field.type) and not field.type.ordered:
            column = table.column(place)
            if any(len(chunk.dictionary) > len(chunk) for chunk in column.chunks):
                used = column.cast(field.type.value_type).dictionary_encode().cast(field.type)
                table = table.set_column(place, field, used)
    return table


def remove_abandoned(out_folder: str) -> None:
    """Deletes what killed runs were writing in a folder. S3 has no locks, so there age decides."""
    if not locations.scheme(out_folder):
        atomic.remove_abandoned(Path(out_folder))
        return
    system, path = locations.locate(out_folder)
    for info in system.get_file_info(fs.FileSelector(path, allow_not_found=True)):
        if (
            atomic.is_temporary(info.base_name)
            and time.time() - info.mtime.timestamp() > SECONDS_UNTIL_UPLOAD_IS_ABANDONED
        ):
            system.delete_file(info.path)


@contextmanager
def _atomic_stream(location: str) -> Iterator[pa.NativeFile]:
    if not locations.scheme(location):
        with (
            atomic.atomic_path(Path(location), sweep=False) as file,
            pa.OSFile(str(file), "wb") as stream,
        ):
            yield stream
        return
    # Closing an upload publishes it, even after an error; so it goes to a hidden name first.
    system, path = locations.locate(location)
    temporary = posixpath.join(posixpath.dirname(path), atomic.temporary_name())
    try:
        with system.open_output_stream(temporary) as stream:
            yield stream
        system.copy_file(temporary, path)
    except OSError as error:
        raise atomic.cannot_write(location, error) from error
    finally:
        with suppress(OSError):
            system.delete_file(temporary)
