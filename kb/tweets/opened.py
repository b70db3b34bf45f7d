"""What the reader of each format returns."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import pyarrow as pa

# Large enough to hide Python's cost for each batch, small enough to share out evenly.
BATCH_ROWS = 4096
BATCH_BYTES = 1 << 20


@dataclass
class OpenedFile:
    schema: pa.Schema
    tables: Iterator[pa.Table]  # lazy: a file can be opened for its schema alone
    rows: int | None = None  # where the format tells
    bad_rows: list[int] = field(default_factory=list)  # numbers of rows left out, once all are read
