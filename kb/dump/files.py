"""Finds a dump's files and cuts them into shards."""

import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from kb.dump import bzip2
from kb.errors import TwikifyError
from kb.terminal import log

Packing = Literal["plain", "gzip", "bzip2"]

PAGE = b"<page>"
ENDING = b"</mediawiki>"
READ_BYTES = 1 << 18
HEADER_BYTES = 1 << 17
LARGEST_SHARD_XML_BYTES = 1 << 30
# Shards depend on the file alone, so a build resumes with any number of workers.
SHARDS_PER_FILE = 12
PACKED_SHARD_BYTES = (1 << 20, 4 << 20)
USUAL_PACKING_RATIO = 4

_PART_NAME = re.compile(r"[^.].*(?<!-rss)\.xml(-p\d+p\d+)?(\.(bz2|gz|7z|xz|zst|zip|part))*", re.I)
_INDEX_NAME = re.compile(r"index\d*\.txt")


class BadDumpError(TwikifyError):
    """A file of the dump cannot be read to its end."""

    def __init__(self, path: Path, fault: str) -> None:
        super().__init__(path, fault)
        self.path = path

    def __str__(self) -> str:
        return "{} {}".format(*self.args)


@dataclass(frozen=True)
class DumpFile:
    path: Path
    size: int
    packing: Packing

    def header(self) -> bytes:
        """The XML before the first page."""
        xml = b""
        for _, content in self.contents(0, 0):
            xml += content
            if PAGE in xml or len(xml) > HEADER_BYTES:
                break
        return xml[:HEADER_BYTES].partition(PAGE)[0].partition(ENDING)[0]

    def shard_starts(self) -> range:
        scale = USUAL_PACKING_RATIO if self.packing == "plain" else 1
        smallest, largest = (scale * size for size in PACKED_SHARD_BYTES)
        return range(0, self.size, min(max(self.size // SHARDS_PER_FILE, smallest), largest))

    def shards(self) -> Iterator["Shard"]:
        starts = self.shard_starts()
        if self.packing == "gzip":
            return self._unpacked_shards(starts)
        # The last comes first, so that a cut-off file is noticed at once.
        return (Shard(self, start, start + starts.step) for start in [starts[-1], *starts[:-1]])

    def _unpacked_shards(self, starts: range) -> Iterator["Shard"]:
        """gzip can only be read from its start, so one reader feeds all the workers."""
        contents = self.contents(0, 0)
        xml = bytearray()
        for start in starts:
            end = start + starts.step
            for offset, content in contents:
                xml = self.join(xml, content)
                if offset >= end and start != starts[-1]:
                    break
            if start == starts[-1]:
                self.check_ending(xml)
            cut = len(xml) if start == starts[-1] else max(xml.rfind(PAGE), 0)
            yield Shard(self, start, end, bytes(memoryview(xml)[:cut]))
            xml = xml[cut:]

    def contents(self, start: int, end: int) -> Iterator[tuple[int, bytearray]]:
        """Pieces of XML from `start` to the file's end, each with its offset in the file."""
        with self.path.open("rb") as file:
            if self.packing == "bzip2":
                try:
                    yield from bzip2.unpack_from(file, start, end)
                except bzip2.DamagedBlockError as error:
                    raise self.bad(f"has a corrupt block at byte {error.args[0]:,}") from None
            elif self.packing == "gzip":
                try:
                    with gzip.open(file) as unpacked:
                        while content := unpacked.read(READ_BYTES):
                            yield file.tell(), bytearray(content)
                except (EOFError, gzip.BadGzipFile, zlib.error):
                    raise self.bad("is cut off or corrupt") from None
            else:
                file.seek(start)
                yield start, bytearray(file.read(end - start))
                while content := file.read(READ_BYTES):
                    yield file.tell() - len(content), bytearray(content)

    def join(self, xml: bytearray, content: bytearray) -> bytearray:
        """Reuses one of the two, since a shard's XML is large."""
        if len(xml) + len(content) > LARGEST_SHARD_XML_BYTES:
            raise BadDumpError(
                self.path,
                "has a page of about 1 GB or more; "
                "use a dump of current revisions, such as pages-articles.",
            )
        if not xml:
            return content
        xml += content
        return xml

    def check_ending(self, xml: bytearray) -> None:
        if xml.rfind(ENDING) <= xml.rfind(PAGE):
            raise self.bad("is cut off before </mediawiki>")

    def bad(self, fault: str) -> BadDumpError:
        return BadDumpError(self.path, f"{fault}; download it again.")


@dataclass(frozen=True)
class Shard:
    """A byte range of a file. It owns the pages that start in it."""

    file: DumpFile
    start: int
    end: int
    unpacked: bytes | None = field(default=None, repr=False)

    def read(self) -> memoryview:
        """The XML from the shard's first page to the next shard's, so no byte is left unread."""
        if self.unpacked is not None:
            return memoryview(self.unpacked)
        xml, own_size = bytearray(), 0
        for offset, content in self.file.contents(self.start, self.end):
            searched = max(own_size, len(xml) - len(PAGE))
            xml = self.file.join(xml, content)
            if offset < self.end:
                own_size = len(xml)
            elif len(xml) >= own_size + len(PAGE):
                if (first := self._first_page(xml, own_size)) is None:
                    return memoryview(b"")
                if (next_page := xml.find(PAGE, searched)) >= 0:
                    return memoryview(xml)[first:next_page]
        if (first := self._first_page(xml, own_size)) is None:
            return memoryview(b"")
        self.file.check_ending(xml)
        return memoryview(xml)[first:]

    def _first_page(self, xml: bytearray, own_size: int) -> int | None:
        first = xml.find(PAGE, 0, own_size + len(PAGE) - 1) if self.start else 0
        return first if first >= 0 else None


def find_dump_files(paths: Iterable[Path]) -> list[DumpFile]:
    """The given files and the parts in the given folders, without multistream indexes."""
    files = []
    for path in paths:
        if path.is_dir():
            parts = [_open(part) for part in sorted(path.iterdir()) if _is_part(part)]
            if not parts:
                raise TwikifyError(f"{path} holds no .xml, .xml.bz2 or .xml.gz; name a dump.")
            files += parts
        elif _INDEX_NAME.search(path.name):
            log.info("Leaving out %s: a multistream index is not needed.", path)
        else:
            files.append(_open(path))
    if not files:
        raise TwikifyError("No dump was given; name a pages-articles .xml.bz2 file.")
    return files


def _is_part(path: Path) -> bool:
    if path.is_dir() or path.name.startswith("."):
        return False
    if _PART_NAME.fullmatch(path.name):
        return True
    return path.suffix in (".bz2", ".gz") and b"<mediawiki" in _open(path).header()


def _open(path: Path) -> DumpFile:
    if not path.exists():
        raise TwikifyError(f"There is no file {path}; check the path.")
    if not path.is_file():
        raise TwikifyError(f"{path} is a pipe or a device; name the dump itself, packed or not.")
    with path.open("rb") as file:
        magic = file.read(3)
    packing: Packing = "bzip2" if magic == b"BZh" else "gzip" if magic == b"\x1f\x8b\b" else "plain"
    return DumpFile(path.absolute(), path.stat().st_size, packing)
