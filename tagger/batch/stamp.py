"""What a tagged file records of its making, in its Parquet metadata."""

import json
from dataclasses import dataclass

import pyarrow as pa
import pyarrow.parquet as pq

from kb.errors import refuse_newer_format
from kb.tweets import locations
from kb.tweets.sources import Source

FORMAT_VERSION = 1
STAMP_KEY = b"twikify"


@dataclass(frozen=True)
class Input:
    location: str
    size: int
    modified_ns: int

    @classmethod
    def of(cls, source: Source) -> "Input":
        return cls(source.location, source.size, source.modified_ns)


@dataclass(frozen=True)
class Stamp:
    inputs: list[Input]
    place: str | None  # the file's path within its output folder; None for an output of one file
    settings: dict[str, str]  # all else that the result depends on, with build id and model
    text_column: str
    prefix: str

    def to_metadata(self) -> dict[bytes, bytes]:
        fields = {"format_version": FORMAT_VERSION, **vars(self)}
        return {STAMP_KEY: json.dumps(fields, default=vars).encode()}


def read_stamp(location: str) -> Stamp | None:
    """The stamp of the file at `location`, or None if twikify did not write that file."""
    try:
        with locations.open_file(locations.absolute(location)) as file:
            fields = json.loads((pq.read_metadata(file).metadata or {})[STAMP_KEY])
        refuse_newer_format(locations.shown(location), fields.pop("format_version"), FORMAT_VERSION)
        return Stamp(**fields | {"inputs": [Input(**each) for each in fields["inputs"]]})
    except (OSError, pa.ArrowException, KeyError, TypeError, ValueError):
        return None
