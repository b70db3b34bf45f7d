"""Turns the files, folders and globs that a user names into a list of tweet files."""

import os
import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from pyarrow import fs

from kb.errors import TwikifyError
from kb.terminal import log
from kb.tweets import locations
from kb.tweets.locations import shown, suffix_of

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

STANDARD_INPUT = "-"
FORMATS = {
    **dict.fromkeys([".parquet", ".parq", ".pq"], "parquet"),
    **dict.fromkeys([".csv", ".tsv", ".tab"], "delimited"),
    **dict.fromkeys([".json", ".jsonl", ".ndjson"], "json"),
    ".txt": "lines",
}
SPREADSHEETS = (".xlsx", ".xls", ".ods", ".numbers")
# A Parquet file is packed inside, and some writers say so in its name.
_PACKED = re.compile(r"\.(gz|zst)$|(?<=\.parquet)\.(gzip|snappy)$", re.IGNORECASE)
_GLOB = re.compile(r"[*?\[]")
_HIVE_NULL = "__HIVE_DEFAULT_PARTITION__"


class UnreadableInput(TwikifyError):
    """A fault of one input, which need not stop the others."""

    def __init__(self, location: str, cause: str) -> None:
        super().__init__(location, cause)
        self.location, self.cause = location, cause

    def __str__(self) -> str:
        name = "standard input" if self.location == STANDARD_INPUT else shown(self.location)
        return f"Cannot read {name}: {self.cause}."


@dataclass(frozen=True)
class Source:
    """One file of tweets, as it was when we found it."""

    location: str
    root: str = ""  # the folder it was found through; Hive's key=value folders lie below that
    size: int = 0
    modified_ns: int = 0
    named: bool = True  # by itself, rather than through a folder or glob

    @property
    def partition(self) -> dict[str, str | None]:
        return partition_of(self.location.removeprefix(self.root))

    def check_unchanged(self) -> None:
        if self.location == STANDARD_INPUT:
            return
        now = locations.file_info(self.location)
        if (now.size, now.mtime_ns) != (self.size, self.modified_ns):
            raise UnreadableInput(self.location, "it is still being written; run again later")


def format_of(location: str) -> str | None:
    if location == STANDARD_INPUT:
        return "lines"
    return FORMATS.get(suffix_of(_PACKED.sub("", location)))


def without_suffixes(location: str) -> str:
    return posixpath.splitext(_PACKED.sub("", location))[0] if format_of(location) else location


def partition_of(location: str) -> dict[str, str | None]:
    """The columns that Hive's key=value folders give the file at `location`."""
    pairs = (folder.split("=", 1) for folder in location.split("/")[:-1] if "=" in folder[1:])
    return {unquote(key): None if value == _HIVE_NULL else unquote(value) for key, value in pairs}


def find_sources(paths: Paths) -> list[Source]:
    """Lists the files in the order named, each once; a folder's files are sorted."""
    sources: dict[str, Source] = {}
    for path in [paths] if isinstance(paths, str | os.PathLike) else paths:
        found = [Source(STANDARD_INPUT)] if str(path) == STANDARD_INPUT else _expand(path)
        for source in found:
            sources.setdefault(real_location(source.location), source)
    if not sources:
        raise TwikifyError("No tweets were named; give a file, a folder or a glob.")
    return list(sources.values())


def real_location(location: str) -> str:
    return location if locations.scheme(location) else os.path.realpath(location)


def _expand(path: str | os.PathLike[str]) -> list[Source]:
    location = locations.absolute(path)
    info = locations.file_info(location)
    if info.is_file:
        folder, files = posixpath.dirname(location), {location: info}
    elif info.type == fs.FileType.Directory:
        folder, files = location, _tweet_files(location, locations.files_under(location))
    elif wildcard := _GLOB.search(location, _start_of_typed_part(location)):
        folder = posixpath.dirname(location[: wildcard.start()])
        files = _tweet_files(folder, dict(_glob(location)), location.endswith(".txt"))
    elif info.type == fs.FileType.Unknown:
        raise TwikifyError(f"{path} is not a file; to read a pipe, send its lines to - instead.")
    else:
        raise TwikifyError(f"There is no file or folder {path}; check the name.")
    if not files:
        raise TwikifyError(f"{path} holds no Parquet, CSV, TSV or JSON files; check the name.")
    while "=" in posixpath.basename(folder):
        folder = posixpath.dirname(folder)
    return [
        Source(name, folder, each.size, each.mtime_ns, info.is_file) for name, each in files.items()
    ]


def _start_of_typed_part(location: str) -> int:
    """Brackets in the name of the current folder are no wildcards."""
    here = str(Path.cwd())
    return len(here) if locations.is_within(location, here) else 0


def _glob(pattern: str) -> Iterator[tuple[str, fs.FileInfo]]:
    import glob

    from fsspec.implementations.arrow import ArrowFSWrapper

    if locations.scheme(pattern):
        system, path = locations.locate(pattern)
        matches = [locations.S3 + match for match in ArrowFSWrapper(system).glob(path)]
    else:
        typed = _start_of_typed_part(pattern)
        matches = glob.glob(glob.escape(pattern[:typed]) + pattern[typed:], recursive=True)  # noqa: PTH207
    for match in sorted(matches):
        info = locations.file_info(match)
        if info.is_file:
            yield match, info
        elif info.type == fs.FileType.Directory and "**" not in pattern:
            yield from locations.files_under(match).items()


def _tweet_files(
    folder: str, files: dict[str, fs.FileInfo], text_files: bool = False
) -> dict[str, fs.FileInfo]:
    """Leaves out markers, checksums and the like, and tells of the other files it leaves out."""
    visible = [name for name in files if not _is_hidden(name.removeprefix(folder))]
    kept = {name: files[name] for name in visible if _holds_tweets(name, text_files)}
    if kept and (others := [name for name in visible if name not in kept]):
        log.info("Left out %d file(s) of other formats, such as %s.", len(others), shown(others[0]))
    return kept


def _is_hidden(path: str) -> bool:
    return any(part.startswith((".", "_")) and "=" not in part for part in path.split("/"))


def _holds_tweets(location: str, text_files: bool) -> bool:
    if not suffix_of(location):  # Hive and Athena name their Parquet files so
        try:
            with locations.open_file(location) as file:
                return bool(file.read(4) == b"PAR1")
        except OSError:
            return True  # so that it is named among the inputs that failed
    found = format_of(location)
    return found is not None and (found != "lines" or text_files)
